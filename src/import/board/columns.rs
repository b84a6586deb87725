//! Which column of a table holds what: by its header where that is known, and else by its place.

use std::collections::BTreeMap;

use super::action::action_in_cell;
use super::guess;
use crate::diagnostic::{Diagnostic, Fix, Shape, Span};
use crate::game::ConnectionKind;
use crate::i18n::message;
use crate::import::bank::{QuizColumns, headers};
use crate::import::card::CardCells;
use crate::import::cell::Cell;
use crate::import::roles::{ColumnRole, Roles};
use crate::import::sheet::Row;
use crate::import::vocabulary::{QuizHeader, Term, vocabulary};

#[derive(Default)]
pub struct Columns<'a> {
    header: Option<&'a Row>,
    roles: BTreeMap<ColumnRole, usize>,
    quiz: QuizColumns,
    /// What a header such as `Snake head` says of every row.
    pub kind: Option<(ConnectionKind, Span)>,
    pub doubts: Vec<Diagnostic>,
}

impl<'a> Columns<'a> {
    pub fn of(header: Option<&'a Row>, rows: &[&Row]) -> Result<Self, Diagnostic> {
        let asking = header.filter(|header| Self::question(header).is_some());
        let mut asking = asking.map(|header| headers::roles(header, rows)).unwrap_or_default();
        // `A` on its own is a word for "to".
        asking.retain(|_, role| !matches!(role, ColumnRole::Kind | ColumnRole::Ignore | ColumnRole::Choices));
        let mut columns = Self { header, quiz: QuizColumns::new(asking, header, rows, false), ..Self::default() };
        if let Some(header) = header {
            columns.read_header(header, rows)?;
        }
        let is_known = columns.roles.keys().any(|role| role.is_a_square());
        if !rows.is_empty() {
            guess::the_rest(&mut columns.roles, &Vec::from_iter(columns.quiz.roles.keys().copied()), header, rows)?;
        }
        columns.refuse_a_list_of_each_kind()?;
        columns.doubts =
            columns.doubtful_end().into_iter().chain(columns.unknown_headers().filter(|_| !is_known)).collect();
        Ok(columns)
    }

    /// As their author says that they are.
    pub fn given(given: Roles, header: Option<&'a Row>, rows: &[&Row]) -> Self {
        let is_on_the_board = |role| role != ColumnRole::Answer && ColumnRole::MESSAGES.iter().any(|own| own.1 == role);
        let (own, asking): (Roles, Roles) = given.into_iter().partition(|&(_, role)| is_on_the_board(role));
        // Of two columns with one role, the first is read.
        let roles = own.into_iter().rev().map(|(column, role)| (role, column)).collect();
        Self { header, roles, quiz: QuizColumns::new(asking, header, rows, false), ..Self::default() }
    }

    pub fn roles(&self) -> Roles {
        self.roles.iter().map(|(&role, &column)| (column, role)).chain(self.quiz.roles.clone()).collect()
    }

    /// The column of questions, if the headers are known and name one. Two of them hold the words of both ends.
    pub fn question(header: &Row) -> Option<usize> {
        let mut asking =
            header.cells.iter().filter(|cell| vocabulary().meaning(&cell.text) == Some(QuizHeader::Question));
        let first = asking.next().filter(|first| asking.all(|other| other.text != first.text))?;
        let is_over_words =
            |cell: &Cell| matches!(vocabulary().meaning(&cell.text), Some(ColumnRole::Words | ColumnRole::Answer));
        let roles = headers::roles(header, &[]);
        let has_answers = headers::has_answers(&roles) && roles.get(&first.column) == Some(&ColumnRole::Question);
        let has_other_words = header.cells.iter().any(|cell| cell.column != first.column && is_over_words(cell));
        (header.is_header() && (has_answers || has_other_words && is_over_words(first))).then_some(first.column)
    }

    pub fn card(&self, row: &Row) -> Option<Result<CardCells, Diagnostic>> {
        self.quiz.cells(row, ColumnRole::Question).find(|cell| !cell.is_dash()).and_then(|_| self.quiz.card(row))
    }

    fn name(&self, role: ColumnRole) -> Option<&'a Cell> {
        self.header?.at(*self.roles.get(&role)?)
    }

    /// Under `Snake | Ladder`, the two numbers of a row are not the ends of one thing.
    fn refuse_a_list_of_each_kind(&self) -> Result<(), Diagnostic> {
        let kind = |role| self.name(role).filter(|name| vocabulary().meaning::<ConnectionKind>(&name.text).is_some());
        let Some((first, second)) = kind(ColumnRole::From).zip(kind(ColumnRole::To)) else { return Ok(()) };
        Err(guess::unclear(message!("problem-sheet-two-lists"), first.span.through(second.span)))
    }

    /// Beside a square, numbers may as well be points or steps.
    fn doubtful_end(&self) -> Option<Diagnostic> {
        let name = self.name(ColumnRole::To).filter(|_| self.roles.contains_key(&ColumnRole::Square))?;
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
        self.roles.contains_key(&ColumnRole::Kind)
            && !has(ColumnRole::Kind)
            && has(ColumnRole::Top)
            && has(ColumnRole::Bottom)
    }

    fn read_header(&mut self, header: &Row, rows: &[&Row]) -> Result<(), Diagnostic> {
        let neighbours = header.texts();
        // A and B are more likely to be names of columns than words.
        let is_a_word = |cell: &&Cell| cell.text.chars().count() > 1 || header.is_header();
        let holds_an_action =
            |column| rows.iter().filter_map(|row| action_in_cell(&row.at(column)?.text)).next().is_some();
        for cell in header.cells.iter().filter(is_a_word).filter(|cell| !self.quiz.roles.contains_key(&cell.column)) {
            let (meanings, kind) = vocabulary().header(&cell.text, &neighbours);
            let role = match meanings[..] {
                [] => continue,
                // An action may also be what someone did to earn a ladder.
                [ColumnRole::Action] if !holds_an_action(cell.column) => continue,
                // The same header over the words of both ends.
                [ColumnRole::Words] if self.name(ColumnRole::Words).is_some_and(|first| first.text == cell.text) => {
                    ColumnRole::EndWords
                }
                [role] => role,
                _ => {
                    return Err(guess::unclear(
                        message!("problem-sheet-two-meanings", text = cell.quoted()),
                        cell.span,
                    ));
                }
            };
            let is_same_end = |other: ColumnRole| {
                let end = |role| match role {
                    ColumnRole::Bottom => ColumnRole::From,
                    ColumnRole::Top => ColumnRole::To,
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
    pub fn cells<'r>(&self, row: &'r Row) -> BTreeMap<ColumnRole, &'r Cell> {
        let answer = self.quiz.all(ColumnRole::Answer).next().filter(|_| self.card(row).is_none());
        let answer = answer.map(|column| (ColumnRole::Answer, column));
        let roles = self.roles.iter().map(|(&role, &column)| (role, column)).chain(answer);
        roles.filter_map(|(role, column)| Some((role, row.at(column)?))).collect()
    }

    /// Numbers under headers that say nothing of squares may as well be prices.
    fn unknown_headers(&self) -> Option<Diagnostic> {
        let name = self.name(ColumnRole::From).filter(|name| name.text.chars().count() > 1)?;
        let unknown = message!("problem-sheet-unknown-headers", text = self.header?.quoted());
        let warning = Diagnostic::warning(unknown).at(name.span).advice(message!("problem-sheet-unclear"));
        Some(warning.fix(Fix::ReadAs(Shape::List)))
    }

    /// Whether the table goes through the squares, so that a number with nothing beside it is no slip.
    pub fn lists_squares(&self, rows: &[&Row]) -> bool {
        let square = |row: &Row| row.at(*self.roles.get(&ColumnRole::From)?)?.number();
        let counts_up = rows.windows(2).all(|pair| square(pair[0]).and_then(|n| n.checked_add(1)) == square(pair[1]));
        self.roles.contains_key(&ColumnRole::Square) || rows.len() > 3 && counts_up
    }
}
