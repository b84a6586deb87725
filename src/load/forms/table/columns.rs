//! Which column of a table holds what: by its header where that is known, and else by its place.

use std::collections::{BTreeMap, BTreeSet};

use super::guess;
use crate::diagnostic::{Diagnostic, Report, Span};
use crate::game::ConnectionKind;
use crate::load::forms::cell::{Cell, column_letters};
use crate::load::forms::sheet::Row;
use crate::load::forms::spaced::is_arrow;
use crate::load::forms::vocabulary::{Header, vocabulary};
use crate::text::quoted;
use crate::wording::{Message, Value, message};

pub struct Columns<'a> {
    header: Option<&'a Row>,
    roles: BTreeMap<Header, usize>,
    /// What a header such as `Snake head` says of every row.
    pub kind: Option<(ConnectionKind, Span)>,
}

impl<'a> Columns<'a> {
    pub fn of(header: Option<&'a Row>, rows: &[&Row]) -> Result<Self, Diagnostic> {
        let mut columns = Self { header, roles: BTreeMap::new(), kind: None };
        if let Some(header) = header {
            columns.read_header(header)?;
        }
        if !rows.is_empty() {
            guess::the_rest(&mut columns.roles, header, rows)?;
        }
        columns.refuse_a_list_of_each_kind()?;
        Ok(columns)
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
            let warning = Diagnostic::warning(message!("problem-sheet-doubtful-end", text = quoted(&name.text)));
            warning.at(name.span).advice(message!("problem-sheet-unclear"))
        })
    }

    /// Whether only its kind can say which way a row leads, and its cell for that is empty.
    pub fn lacks_a_kind(&self, row: &Row) -> bool {
        let cells = self.cells(row);
        let has = |role| cells.get(&role).is_some_and(|cell| !cell.is_dash());
        self.roles.contains_key(&Header::Kind) && !has(Header::Kind) && has(Header::Top) && has(Header::Bottom)
    }

    fn read_header(&mut self, header: &Row) -> Result<(), Diagnostic> {
        let neighbours = header.texts();
        // A and B are more likely to be names of columns than words.
        let is_a_word = |cell: &&Cell| cell.text.chars().count() > 1 || header.is_header();
        for cell in header.cells.iter().filter(is_a_word) {
            let (meanings, kind) = vocabulary().header(&cell.text, &neighbours);
            let role = match meanings[..] {
                [] => continue,
                // The same header over the words of both ends.
                [Header::Text] if self.name(Header::Text).is_some_and(|first| first.text == cell.text) => {
                    Header::EndText
                }
                [role] => role,
                _ => {
                    return Err(guess::unclear(
                        message!("problem-sheet-two-meanings", text = quoted(&cell.text)),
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
                let same =
                    message!("problem-sheet-same-header", first = quoted(&first.text), second = quoted(&cell.text));
                return Err(guess::unclear(same, cell.span).at(first.span));
            }
            self.roles.insert(role, cell.column);
            self.kind = self.kind.or(kind.map(|kind| (kind, cell.span)));
        }
        Ok(())
    }

    pub fn cells<'r>(&self, row: &'r Row) -> BTreeMap<Header, &'r Cell> {
        self.roles.iter().filter_map(|(&role, &column)| Some((role, row.at(column)?))).collect()
    }

    /// Whether the table goes through the squares, so that a number with nothing beside it is no slip.
    pub fn lists_squares(&self, rows: &[&Row]) -> bool {
        let square = |row: &Row| row.at(*self.roles.get(&Header::From)?)?.number();
        let counts_up = rows.windows(2).all(|pair| square(pair[0]).and_then(|n| n.checked_add(1)) == square(pair[1]));
        self.roles.contains_key(&Header::Square) || rows.len() > 3 && counts_up
    }

    /// Names the columns that are not read, and gives the sentence that says what the others are taken for.
    pub fn describe(&self, rows: &[&Row], report: &mut Report) -> Option<Message> {
        self.doubtful_end().into_iter().for_each(|warning| report.add(warning));
        let cells = || rows.iter().flat_map(|row| &row.cells).filter(|cell| !cell.is_dash());
        let role = |column: usize| self.roles.iter().find(|(_, at)| **at == column).map(|(role, _)| *role);
        let has_ends = cells().any(|cell| matches!(role(cell.column), Some(Header::To | Header::Top)));
        let (mut uses, mut unread) = (Vec::new(), Vec::new());
        for column in cells().map(|cell| cell.column).collect::<BTreeSet<_>>() {
            let first = cells().find(|cell| cell.column == column && !is_arrow(&cell.text));
            match (role(column), self.header.and_then(|header| header.at(column)), first) {
                (Some(role), ..) => uses.push(purpose(role, column_letters(column), has_ends)),
                (None, _, None) => {}
                (None, Some(name), _) => unread.push(format!("{} ({})", column_letters(column), quoted(&name.text))),
                _ if self.roles.values().any(|&read| read > column) => unread.push(column_letters(column)),
                (None, None, Some(first)) => {
                    report.add(first.unread().advice(message!("problem-sheet-stray-cell-advice")))
                }
            }
        }
        if !unread.is_empty() {
            report.add(Diagnostic::note(message!(
                "problem-sheet-unread-columns",
                columns = Value::list("list-and", unread)
            )));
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
    }
}
