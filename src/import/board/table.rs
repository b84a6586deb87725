//! A table: a title and settings, perhaps a header, and a row for each connection or square.

use super::columns::Columns;
use super::entry::Entry;
use crate::diagnostic::{Diagnostic, Fix, Report, Shape, Span};
use crate::game::ConnectionKind;
use crate::i18n::message;
use crate::import::cell::Cell;
use crate::import::findings::Findings;
use crate::import::ledger::Role;
use crate::import::roles::{ColumnRole, Roles};
use crate::import::settings::{apply_setting, is_a_size, is_setting};
use crate::import::sheet::Row;
use crate::import::vocabulary::{Setting, vocabulary};

type Listing = Option<(ConnectionKind, Span)>;

/// The rows under one header. A sheet may have several, as for its ladders and then its snakes.
#[derive(Default)]
struct Block<'a> {
    header: Option<&'a Row>,
    rows: Vec<&'a Row>,
    /// For each row, the kind that a heading over it gives.
    listings: Vec<Listing>,
}

pub fn read(
    whole: Span,
    rows: &[Row],
    given: Option<&Roles>,
    findings: &mut Findings,
    report: &mut Report,
) -> Option<()> {
    let Some(start) = start_of_table(rows) else { return no_board(whole, report) };
    // One such word is a title; it takes two to part the snakes from the ladders.
    let has_headings = rows.iter().filter_map(heading).nth(1).is_some();
    let heading = |row| heading(row).filter(|_| has_headings);
    let (above, table) = rows.split_at(start);
    for row in rows.iter().filter(|row| is_comment(row) || heading(row).is_some()) {
        findings.ledger.enter(row.span(), Role::Heading);
    }
    read_above(above.iter().filter(|row| heading(row).is_none()).collect(), findings, report);

    let mut listing = above.iter().filter_map(heading).next_back();
    let mut blocks = vec![Block::default()];
    for (index, row) in table.iter().enumerate() {
        let repeats_the_header = table[0].numbers() == 0 && row.texts() == table[0].texts();
        if row.is_header() || repeats_the_header || index == 0 && !has_a_number(row) {
            findings.ledger.enter(row.span(), Role::Heading);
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
        return no_board(whole, report);
    }
    for block in blocks {
        block.read(given, findings, report)?;
    }
    Some(())
}

/// Whether it is a setting, a comment, or a heading over the ladders or the snakes.
pub fn is_beside_the_table(row: &Row) -> bool {
    is_setting(row) || is_comment(row) || heading(row).is_some()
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
    let known = rows.iter().take_while(|row| !is_wide(row) || row.numbers() < 2).position(Row::is_header);
    let has_rows_below = |&index: &usize| rows[index..].iter().any(has_a_number);
    let is_first = |row: &Row| !is_setting(row) && if is_wide(row) { has_a_number(row) } else { row.numbers() == 1 };
    known.filter(has_rows_below).or_else(|| {
        let first = rows.iter().position(is_first)?;
        Some(rows[..first].iter().rposition(is_wide).unwrap_or(first))
    })
}

fn read_above(rows: Vec<&Row>, findings: &mut Findings, report: &mut Report) {
    let (settings, others): (Vec<&Row>, Vec<&Row>) = rows.into_iter().partition(|row| is_setting(row));
    settings.into_iter().for_each(|row| apply_setting(row, findings, report));
    // A slip such as 5-27 would be lost as a title.
    let mut titles = others.into_iter().filter(|row| !is_comment(row)).filter_map(Row::lone);
    if let Some(title) = titles.find(|title| !title.is_meant_as_number() && findings.get(Setting::Title).is_none()) {
        findings.head(title, report);
    }
}

/// A remark, or a row that is put aside, but not a square whose words begin so: `# of legs? | 17`.
fn is_comment(row: &Row) -> bool {
    let text = &row.cells[0].text;
    let rest = text.strip_prefix("# ").or_else(|| text.strip_prefix("//"));
    rest.is_some_and(|rest| row.numbers() == 0 || rest.trim_start().starts_with(char::is_numeric))
}

fn no_board(whole: Span, report: &mut Report) -> Option<()> {
    let fault = Diagnostic::error(message!("problem-sheet-no-board", name = &report.source(whole).name));
    report.fail(fault.advice(message!("problem-sheet-forms-advice")))
}

impl Block<'_> {
    fn read(&self, given: Option<&Roles>, findings: &mut Findings, report: &mut Report) -> Option<()> {
        let named = given.and_then(|given| given.iter().find(|(_, role)| **role == ColumnRole::Question));
        let asked = named.map(|(&column, _)| column).or(self.header.and_then(Columns::question));
        let is_words = |cell: &Cell| !cell.text.starts_with(char::is_numeric) && Some(cell.column) != asked;
        let is_aside = |row: &Row| is_comment(row) || row.lone().is_some_and(is_words);
        let rows: Vec<&Row> = self.rows.iter().copied().filter(|row| !is_aside(row) && !is_a_size(row)).collect();
        // With no header, these numbers may be no squares at all.
        let in_doubt =
            |fault: Diagnostic| if self.header.is_none() { fault.fix(Fix::ReadAs(Shape::List)) } else { fault };
        let mut columns = match given {
            Some(given) => Columns::given(given.clone(), self.header, &rows),
            None => Columns::of(self.header, &rows).map_err(|fault| report.add(in_doubt(fault))).ok()?,
        };
        columns.doubts.drain(..).for_each(|doubt| report.add(doubt));
        let roles = columns.roles();
        findings.take_columns(self.header, &rows, &roles, report);
        let may_be_bare = columns.lists_squares(&rows);
        for (row, listing) in self.rows.iter().zip(&self.listings).filter(|(row, _)| !is_comment(row)) {
            if is_a_size(row) {
                apply_setting(row, findings, report);
            } else if is_aside(row) && !row.cells[0].is_meant_as_number() {
                continue;
            } else if columns.lacks_a_kind(row) && columns.kind.or(*listing).is_none() {
                let fault = Diagnostic::error(message!("problem-sheet-no-kind")).at(row.span());
                report.add(fault.advice(message!("problem-sheet-no-kind-advice")));
            } else {
                let listed_as = columns.kind.or(*listing);
                let card = columns.card(row);
                let card_role = card.as_ref().map(|card| if card.is_ok() { Role::Card } else { Role::LeftOut });
                let card = card.and_then(|card| card.map_err(|problem| report.add(problem)).ok());
                let entry = Entry { span: row.span(), cells: columns.cells(row), card, listed_as, may_be_bare };
                entry.add_to(findings, report);
                for cell in &row.cells {
                    let asked = card_role.filter(|_| roles.contains_key(&cell.column));
                    let role = asked.or(cell.is_dash().then_some(Role::Separator));
                    if let Some(role) = role {
                        findings.ledger.enter(cell.span, role);
                    }
                }
            }
        }
        Some(())
    }
}
