//! Which column of a table holds what: by its header where that is known, and else by its place.

use std::collections::{BTreeMap, BTreeSet};

use super::action::action_in_cell;
use super::guess;
use crate::diagnostic::{Diagnostic, Fix, Report, Shape, Span};
use crate::game::ConnectionKind;
use crate::import::bank::QuizColumns;
use crate::import::card::CardCells;
use crate::import::cell::{Cell, column_letters};
use crate::import::sheet::Row;
use crate::import::text::spaced::is_arrow;
use crate::import::vocabulary::{Header, QuizHeader, vocabulary};
use crate::wording::{Message, Value, message};

pub struct Columns<'a> {
    header: Option<&'a Row>,
    roles: BTreeMap<Header, usize>,
    quiz: Option<QuizColumns>,
    /// Whether a known header stands over any squares.
    is_known: bool,
    /// What a header such as `Snake head` says of every row.
    pub kind: Option<(ConnectionKind, Span)>,
}

impl<'a> Columns<'a> {
    pub fn of(header: Option<&'a Row>, rows: &[&Row]) -> Result<Self, Diagnostic> {
        let quiz =
            header.filter(|header| Self::question(header).is_some()).and_then(|header| QuizColumns::of(header, rows));
        let mut columns = Self { header, roles: BTreeMap::new(), quiz, is_known: false, kind: None };
        if let Some(header) = header {
            columns.read_header(header, rows)?;
        }
        columns.is_known = columns.roles.keys().any(|role| role.is_a_square());
        if !rows.is_empty() {
            let asking = columns.asking();
            guess::the_rest(&mut columns.roles, &asking, header, rows)?;
        }
        columns.refuse_a_list_of_each_kind()?;
        Ok(columns)
    }

    /// The column of questions, if the headers are known and name one. Two of them hold the words of both ends.
    pub fn question(header: &Row) -> Option<usize> {
        let mut asking =
            header.cells.iter().filter(|cell| vocabulary().meaning(&cell.text) == Some(QuizHeader::Question));
        let first = asking.next().filter(|first| asking.all(|other| other.text != first.text))?;
        let is_over_words =
            |cell: &Cell| matches!(vocabulary().meaning(&cell.text), Some(Header::Text | Header::Answer));
        let has_answers =
            QuizColumns::of(header, &[]).is_some_and(|quiz| quiz.has_answers() && quiz.question == first.column);
        let has_other_words = header.cells.iter().any(|cell| cell.column != first.column && is_over_words(cell));
        (header.is_header() && (has_answers || has_other_words && is_over_words(first))).then_some(first.column)
    }

    /// The columns that make a card.
    fn asking(&self) -> Vec<usize> {
        self.quiz.iter().flat_map(|quiz| quiz.further().into_iter().chain(quiz.right).chain([quiz.question])).collect()
    }

    pub fn card(&self, row: &Row) -> Option<Result<CardCells, Diagnostic>> {
        self.quiz.as_ref().filter(|quiz| row.at(quiz.question).is_some_and(|cell| !cell.is_dash()))?.card(row)
    }

    fn name(&self, role: Header) -> Option<&'a Cell> {
        self.header?.at(*self.roles.get(&role)?)
    }

    /// Under `Snake | Ladder`, the two numbers of a row are not the ends of one thing.
    fn refuse_a_list_of_each_kind(&self) -> Result<(), Diagnostic> {
        let kind = |role| self.name(role).filter(|name| vocabulary().meaning::<ConnectionKind>(&name.text).is_some());
        let Some((first, second)) = kind(Header::From).zip(kind(Header::To)) else { return Ok(()) };
        Err(guess::unclear(message!("problem-sheet-two-lists"), first.span.through(second.span)))
    }

    /// Beside a square, numbers may as well be points or steps.
    fn doubtful_end(&self) -> Option<Diagnostic> {
        let name = self.name(Header::To).filter(|_| self.roles.contains_key(&Header::Square))?;
        let is_known = !vocabulary().header(&name.text, &[]).0.is_empty();
        (!is_known).then(|| {
            let warning = Diagnostic::warning(message!("problem-sheet-doubtful-end", text = name.quoted()));
            warning.at(name.span).advice(message!("problem-sheet-unclear"))
        })
    }

    /// Whether only its kind can say which way a row leads, and its cell for that is empty.
    pub fn lacks_a_kind(&self, row: &Row) -> bool {
        let cells = self.cells(row);
        let has = |role| cells.get(&role).is_some_and(|cell| !cell.is_dash());
        self.roles.contains_key(&Header::Kind) && !has(Header::Kind) && has(Header::Top) && has(Header::Bottom)
    }

    fn read_header(&mut self, header: &Row, rows: &[&Row]) -> Result<(), Diagnostic> {
        let neighbours = header.texts();
        // A and B are more likely to be names of columns than words.
        let is_a_word = |cell: &&Cell| cell.text.chars().count() > 1 || header.is_header();
        let asking = self.asking();
        let holds_an_action =
            |column| rows.iter().filter_map(|row| action_in_cell(&row.at(column)?.text)).next().is_some();
        for cell in header.cells.iter().filter(is_a_word).filter(|cell| !asking.contains(&cell.column)) {
            let (meanings, kind) = vocabulary().header(&cell.text, &neighbours);
            let role = match meanings[..] {
                [] => continue,
                // An action may also be what someone did to earn a ladder.
                [Header::Action] if !holds_an_action(cell.column) => continue,
                // The same header over the words of both ends.
                [Header::Text] if self.name(Header::Text).is_some_and(|first| first.text == cell.text) => {
                    Header::EndText
                }
                [role] => role,
                _ => {
                    return Err(guess::unclear(
                        message!("problem-sheet-two-meanings", text = cell.quoted()),
                        cell.span,
                    ));
                }
            };
            let is_same_end = |other: Header| {
                let end = |role| match role {
                    Header::Bottom => Header::From,
                    Header::Top => Header::To,
                    role => role,
                };
                end(other) == end(role)
            };
            if let Some(first) =
                self.roles.iter().find(|(other, _)| is_same_end(**other)).and_then(|(_, &at)| header.at(at))
            {
                let same = message!("problem-sheet-same-header", first = first.quoted(), second = cell.quoted());
                return Err(guess::unclear(same, cell.span).at(first.span));
            }
            self.roles.insert(role, cell.column);
            self.kind = self.kind.or(kind.map(|kind| (kind, cell.span)));
        }
        Ok(())
    }

    /// An answer with no question beside it belongs to the row's words.
    pub fn cells<'r>(&self, row: &'r Row) -> BTreeMap<Header, &'r Cell> {
        let unasked = self.quiz.as_ref().filter(|_| self.card(row).is_none());
        let answer = unasked.and_then(|quiz| Some((Header::Answer, quiz.right?)));
        let roles = self.roles.iter().map(|(&role, &column)| (role, column)).chain(answer);
        roles.filter_map(|(role, column)| Some((role, row.at(column)?))).collect()
    }

    /// Numbers under headers that say nothing of squares may as well be prices.
    fn unknown_headers(&self) -> Option<Diagnostic> {
        let name = self.name(Header::From).filter(|name| !self.is_known && name.text.chars().count() > 1)?;
        let unknown = message!("problem-sheet-unknown-headers", text = self.header?.quoted());
        let warning = Diagnostic::warning(unknown).at(name.span).advice(message!("problem-sheet-unclear"));
        Some(warning.fix(Fix::ReadAs(Shape::List)))
    }

    /// Whether the table goes through the squares, so that a number with nothing beside it is no slip.
    pub fn lists_squares(&self, rows: &[&Row]) -> bool {
        let square = |row: &Row| row.at(*self.roles.get(&Header::From)?)?.number();
        let counts_up = rows.windows(2).all(|pair| square(pair[0]).and_then(|n| n.checked_add(1)) == square(pair[1]));
        self.roles.contains_key(&Header::Square) || rows.len() > 3 && counts_up
    }

    /// Names the columns that are not read, and gives the sentence that says what the others are taken for.
    pub fn describe(&self, rows: &[&Row], report: &mut Report) -> Option<Message> {
        self.doubtful_end().into_iter().chain(self.unknown_headers()).for_each(|warning| report.add(warning));
        let cells = || rows.iter().flat_map(|row| &row.cells).filter(|cell| !cell.is_dash());
        let role = |column: usize| self.roles.iter().find(|(_, at)| **at == column).map(|(role, _)| *role);
        let has_ends = cells().any(|cell| matches!(role(cell.column), Some(Header::To | Header::Top)));
        let (asking, mut uses, mut unread) = (self.asking(), Vec::new(), Vec::new());
        for column in cells().map(|cell| cell.column).collect::<BTreeSet<_>>() {
            let first = cells().find(|cell| cell.column == column && !is_arrow(&cell.text));
            match (role(column), self.header.and_then(|header| header.at(column)), first) {
                (Some(role), ..) => uses.push(purpose(role, column_letters(column), has_ends)),
                _ if asking.contains(&column) => uses.extend(self.quiz.iter().map(|quiz| quiz.purpose(column))),
                (None, _, None) => {}
                (None, Some(name), _) => unread.push(format!("{} ({})", column_letters(column), name.quoted())),
                (None, None, Some(first))
                    if first.number().is_some() && self.roles.values().any(|&read| read > column) =>
                {
                    unread.push(column_letters(column))
                }
                (None, None, Some(first)) => {
                    let stray = first.unread().advice(message!("problem-sheet-stray-cell-advice"));
                    report.add(if self.is_known { stray } else { stray.fix(Fix::ReadAs(Shape::List)) });
                }
            }
        }
        if !unread.is_empty() {
            let is_most = unread.len() > uses.len();
            let unread = message!("problem-sheet-unread-columns", columns = Value::list("list-and", unread));
            report.add(if is_most {
                Diagnostic::warning(unread).fix(Fix::ReadAs(Shape::List))
            } else {
                Diagnostic::note(unread)
            });
        }
        (!uses.is_empty()).then(|| message!("problem-sheet-columns", uses = Value::list("list-and", uses)))
    }
}

fn purpose(role: Header, column: String, has_ends: bool) -> Message {
    match role {
        Header::From if has_ends => message!("problem-column-from", column = column),
        Header::From | Header::Square => message!("problem-column-square", column = column),
        Header::To => message!("problem-column-to", column = column),
        Header::Bottom => message!("problem-column-bottom", column = column),
        Header::Top => message!("problem-column-top", column = column),
        Header::Text => message!("problem-column-text", column = column),
        Header::EndText if has_ends => message!("problem-column-end-text", column = column),
        Header::EndText | Header::Answer => message!("problem-column-answer", column = column),
        Header::Kind => message!("problem-column-kind", column = column),
        Header::Action => message!("problem-column-action", column = column),
    }
}
