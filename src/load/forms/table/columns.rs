//! Which column of a table holds what: by its header where that is known, and else by its place.

use std::collections::{BTreeMap, BTreeSet};

use super::guess;
use crate::diagnostic::{Diagnostic, Report, Span};
use crate::game::ConnectionKind;
use crate::load::forms::cell::{Cell, column_letters};
use crate::load::forms::draft::Draft;
use crate::load::forms::sheet::Row;
use crate::load::forms::spaced::is_arrow;
use crate::load::forms::vocabulary::{Header, vocabulary};
use crate::text::{listed, quoted};
use crate::wording::message;

pub const ONE_BELOW_THE_OTHER: &str = "if these are two lists side by side, put one below the other";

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
        let names = format!("{} and {}", quoted(&first.text), quoted(&second.text));
        Err(Diagnostic::error(format!("the columns {names} do not say where each starts and ends"))
            .at(first.span.through(second.span))
            .hint("give each ladder or snake a row, under the headers from and to"))
    }

    /// Beside a square, numbers may as well be points or steps.
    fn doubtful_end(&self) -> Option<Diagnostic> {
        let name = self.name(Header::To).filter(|_| self.roles.contains_key(&Header::Square))?;
        let is_known = !vocabulary().header(&name.text, &[]).0.is_empty();
        (!is_known).then(|| {
            Diagnostic::warning(format!("the column {} is taken for the squares to go to", quoted(&name.text)))
                .at(name.span)
                .plainly(message!("problem-sheet-unclear"))
                .hint("if that is right, call it \"to\"; if not, remove it")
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
        let is_a_word = |cell: &&Cell| cell.text.chars().count() > 1 || super::is_header(header);
        for cell in header.cells.iter().filter(is_a_word) {
            let fault = |what: &str| {
                Diagnostic::error(format!("{}: the header {} {what}", header.place(), quoted(&cell.text))).at(cell.span)
            };
            let (meanings, kind) = vocabulary().header(&cell.text, &neighbours);
            let role = match meanings[..] {
                [] => continue,
                // The same header over the words of both ends.
                [Header::Text] if self.name(Header::Text).is_some_and(|first| first.text == cell.text) => {
                    Header::EndText
                }
                [role] => role,
                _ => {
                    return Err(fault("means different things in different languages")
                        .hint("use one of from, to, square, text, answer and kind"));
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
                let hint =
                    if role.is_a_square() { ONE_BELOW_THE_OTHER } else { "rename the column that is not to be read" };
                return Err(fault(&format!("means the same as {}", quoted(&first.text))).at(first.span).hint(hint));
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

    /// Says what each column was taken for, and which were not read.
    pub fn describe(&self, rows: &[&Row], draft: &mut Draft, report: &mut Report) {
        self.doubtful_end().into_iter().for_each(|warning| report.add(warning));
        let cells = || rows.iter().flat_map(|row| &row.cells);
        let filled: BTreeSet<usize> = cells().filter(|cell| !cell.is_dash()).map(|cell| cell.column).collect();
        let mut read: Vec<(usize, Header)> = self.roles.iter().map(|(&role, &column)| (column, role)).collect();
        read.retain(|(column, _)| filled.contains(column));
        read.sort();
        let uses =
            read.iter().map(|&(column, role)| format!("{} is {}", column_letters(column), self.purpose(role, rows)));
        let under = self.header.map(|header| format!("under the headers in {}, ", header.place())).unwrap_or_default();
        let mut remarks = vec![format!("{under}column {}", listed(uses, "and"))];

        let mut unread = Vec::new();
        for column in filled.into_iter().filter(|column| read.iter().all(|(own, _)| own != column)) {
            let Some(first) = cells().find(|cell| cell.column == column && !is_arrow(&cell.text)) else { continue };
            let letters = column_letters(column);
            if !draft.unread.contains(&letters) {
                draft.unread.push(letters.clone());
            }
            match self.header.and_then(|header| header.at(column)) {
                Some(name) => unread.push(format!("column {letters} ({})", quoted(&name.text))),
                None if read.iter().any(|&(own, _)| own > column) => unread.push(format!("column {letters}")),
                None => report.add(
                    Diagnostic::warning(format!("column {letters} is not read: it has no header"))
                        .at(first.span)
                        .plainly(message!("problem-sheet-unread", text = quoted(&first.text)))
                        .hint("if this is the rest of the cell before it, put quotes around that cell's words"),
                ),
            }
        }
        remarks.extend((!unread.is_empty()).then(|| format!("not read: {}", listed(unread, "and"))));
        let by_height = self.roles.get(&Header::Top).zip(self.roles.get(&Header::Bottom));
        if by_height.is_some_and(|(top, bottom)| top < bottom)
            && self.kind.is_none()
            && !self.roles.contains_key(&Header::Kind)
        {
            remarks
                .push("a row leads from its bottom to its top, unless a column \"kind\" calls it a snake".to_owned());
        }
        remarks.retain(|remark| !read.is_empty() && !draft.remarks.contains(remark) && draft.remarks.len() < 8);
        draft.remarks.extend(remarks);
    }

    fn purpose(&self, role: Header, rows: &[&Row]) -> &'static str {
        let has_an_end = |row: &&&Row| self.cells(row).keys().any(|role| matches!(role, Header::To | Header::Top));
        let with_end_text = || rows.iter().filter(|row| self.cells(row).contains_key(&Header::EndText));
        match role {
            Header::From if rows.iter().any(|row| has_an_end(&row)) => "the start",
            Header::From | Header::Square => "the square",
            Header::To => "the end",
            Header::Bottom => "the bottom",
            Header::Top => "the top",
            Header::Text => "the words",
            Header::EndText if with_end_text().all(|row| has_an_end(&row)) => "the words at the end",
            Header::EndText if with_end_text().any(|row| has_an_end(&row)) => "the words at the end, or the answer",
            Header::EndText | Header::Answer => "the answer",
            Header::Kind => "the kind",
        }
    }
}
