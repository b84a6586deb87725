//! A table: a title and settings, perhaps a header, and a row for each connection or square.

mod columns;
mod guess;
mod settings;

pub use settings::{apply_setting, is_setting};

use super::cell::Cell;
use super::draft::Draft;
use super::entry::Entry;
use super::sheet::Row;
use super::vocabulary::{Header, Setting, vocabulary};
use crate::diagnostic::{Diagnostic, Report, Span};
use crate::game::ConnectionKind;
use crate::load::tree::Node;
use crate::text::quoted;
use crate::wording::message;
use columns::Columns;
use settings::is_a_size;

type Listing = Option<(ConnectionKind, Span)>;

/// The rows under one header. A sheet may have several, as for its ladders and then its snakes.
#[derive(Default)]
struct Block<'a> {
    header: Option<&'a Row>,
    rows: Vec<&'a Row>,
    /// For each row, the kind that a heading over it gives.
    listings: Vec<Listing>,
}

pub fn read(origin: &str, whole: Span, rows: &[Row], report: &mut Report) -> Option<Node> {
    let mut draft = Draft::default();
    let Some(start) = start_of_table(rows) else { return report.fail(no_board(origin, rows.first())) };
    // One such word is a title; it takes two to part the snakes from the ladders.
    let has_headings = rows.iter().filter_map(heading).nth(1).is_some();
    let heading = |row| heading(row).filter(|_| has_headings);
    let (above, table) = rows.split_at(start);
    read_above(above.iter().filter(|row| heading(row).is_none()).collect(), &mut draft, report);

    let mut listing = above.iter().filter_map(heading).next_back();
    let mut blocks = vec![Block::default()];
    for (index, row) in table.iter().enumerate() {
        let repeats_the_header = table[0].numbers() == 0 && row.texts() == table[0].texts();
        if is_header(row) || repeats_the_header || index == 0 && !has_a_number(row) {
            blocks.push(Block { header: Some(row), ..Block::default() });
        } else if let Some(kind) = heading(row) {
            listing = Some(kind);
        } else if let Some(block) = blocks.last_mut() {
            block.rows.push(row);
            block.listings.push(listing);
        }
    }
    blocks.retain(|block| !block.rows.is_empty());
    if blocks.is_empty() {
        return report.fail(no_board(origin, table.first()));
    }
    for block in blocks {
        block.read(&mut draft, report)?;
    }
    Some(draft.finish(origin, whole, report))
}

/// Whether it has two known headers, one of them for a square.
pub fn is_header(row: &Row) -> bool {
    let known = || row.cells.iter().filter_map(|cell| vocabulary().header(&cell.text, &[]).0.first().copied());
    row.numbers() == 0 && known().count() >= 2 && known().any(Header::is_a_square)
}

fn has_a_number(row: &Row) -> bool {
    row.cells.iter().any(Cell::is_meant_as_number)
}

fn heading(row: &Row) -> Listing {
    let cell = row.lone()?;
    Some((vocabulary().meaning(&cell.text)?, cell.span))
}

/// The index of the header, or with none, of the first row of numbers.
fn start_of_table(rows: &[Row]) -> Option<usize> {
    let is_wide = |row: &Row| row.cells.len() >= 2 && !is_setting(row);
    let known = rows.iter().take_while(|row| !is_wide(row) || row.numbers() < 2).position(is_header);
    let has_rows_below = |&index: &usize| rows[index..].iter().any(has_a_number);
    let is_first = |row: &Row| !is_setting(row) && if is_wide(row) { has_a_number(row) } else { row.numbers() == 1 };
    known.filter(has_rows_below).or_else(|| {
        let first = rows.iter().position(is_first)?;
        Some(rows[..first].iter().rposition(is_wide).unwrap_or(first))
    })
}

fn read_above(rows: Vec<&Row>, draft: &mut Draft, report: &mut Report) {
    let (settings, others): (Vec<&Row>, Vec<&Row>) = rows.into_iter().partition(|row| is_setting(row));
    settings.into_iter().for_each(|row| apply_setting(row, draft, report));
    for row in others.into_iter().filter(|row| !is_comment(row)) {
        match row.lone() {
            // Such as 5-27, which would be lost as a title.
            Some(cell) if cell.is_meant_as_number() && cell.number().is_none() => {
                report.add(not_read(row).hint("a start and an end each need a cell of their own"));
            }
            Some(title) if draft.get(Setting::Title).is_none() => {
                draft.set(&row.place(), Setting::Title, title, report)
            }
            _ => report.add(
                not_read(row).hint("above the table, a title and the rows title, rows, columns and language are read"),
            ),
        }
    }
}

/// A remark, or a row that is put aside, but not a square whose words begin so: `# of legs? | 17`.
fn is_comment(row: &Row) -> bool {
    let text = &row.cells[0].text;
    let rest = text.strip_prefix("# ").or_else(|| text.strip_prefix("//"));
    rest.is_some_and(|rest| row.numbers() == 0 || rest.trim_start().starts_with(char::is_numeric))
}

fn not_read(row: &Row) -> Diagnostic {
    Diagnostic::warning(format!("{} is not read", row.place()))
        .at(row.span())
        .plainly(message!("problem-sheet-unread", text = quoted(&row.cells[0].text)))
}

fn no_board(origin: &str, first: Option<&Row>) -> Diagnostic {
    let fault = Diagnostic::error(format!("no board was found in {origin}: it has no row with a square's number"));
    let hint = "give each ladder or snake a row, with its start and its end in two cells:\nfrom,to\n5,27\n34,12\n\
                or write a game file, as `snakes init` does";
    first.iter().fold(fault.hint(hint).plainly(message!("problem-sheet-no-board")), |fault, row| fault.at(row.span()))
}

impl Block<'_> {
    fn read(&self, draft: &mut Draft, report: &mut Report) -> Option<()> {
        let is_aside =
            |row: &Row| is_comment(row) || row.lone().is_some_and(|cell| !cell.text.starts_with(char::is_numeric));
        let rows: Vec<&Row> = self.rows.iter().copied().filter(|row| !is_aside(row) && !is_a_size(row)).collect();
        let columns = Columns::of(self.header, &rows)
            .map_err(|fault| report.add(fault.plainly(message!("problem-sheet-unclear"))))
            .ok()?;
        columns.describe(&rows, draft, report);
        let may_be_bare = columns.lists_squares(&rows);
        for (row, listing) in self.rows.iter().zip(&self.listings).filter(|(row, _)| !is_comment(row)) {
            if is_a_size(row) {
                apply_setting(row, draft, report);
            } else if is_aside(row) && !row.cells[0].is_meant_as_number() {
                report.add(not_read(row).hint("it has no square's number"));
            } else if columns.lacks_a_kind(row) && columns.kind.or(*listing).is_none() {
                let fault = Diagnostic::error(format!("{} has no kind, so it could lead up or down", row.place()));
                let hint = "write ladder or snake in each row; a merged cell counts only for its first";
                report.add(fault.at(row.span()).hint(hint).plainly(message!("problem-sheet-no-kind")));
            } else {
                let listed_as = columns.kind.or(*listing);
                Entry { place: row.place(), span: row.span(), cells: columns.cells(row), listed_as, may_be_bare }
                    .add_to(draft, report);
            }
        }
        Some(())
    }
}
