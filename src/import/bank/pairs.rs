//! Two plain columns: a question, and its answer.

use crate::diagnostic::{Diagnostic, Fix, Report, Shape};
use crate::import::board::table;
use crate::import::card::CardCells;
use crate::import::cell::Cell;
use crate::import::document::{halves, is_a_header, taken_for_headers};
use crate::import::findings::Findings;
use crate::import::sheet::Row;
use crate::import::text::marks;
use crate::import::vocabulary::{Cue, vocabulary};
use crate::wording::message;

pub fn read(rows: &[Row], findings: &mut Findings, report: &mut Report) {
    let rows = items(rows, findings, report);
    let has_columns = rows.iter().any(|row| row.cells.len() > 1);
    let mut rows = &rows[..];
    if let [first, rest @ ..] = rows
        && let Some(title) =
            first.lone().filter(|cell| has_columns && !cell.text.ends_with('?') && halves(cell).is_none())
    {
        findings.head(title, report);
        rows = rest;
    }
    if let [first, rest @ ..] = rows {
        let has_a_number = |row: &Row| row.cells.get(1).is_some_and(Cell::is_meant_as_number);
        if first.cells.len() > 1
            && first.cells.iter().all(|cell| vocabulary().meaning(&cell.text) == Some(Cue::Language))
        {
            report.add(taken_for_headers(first));
            rows = rest;
        } else if rest.len() > 1 && !has_a_number(first) && rest.iter().all(has_a_number) && !is_asking(first) {
            let unknown = message!("problem-sheet-unknown-headers", text = first.quoted());
            let unknown = Diagnostic::warning(unknown).at(first.span()).advice(message!("problem-bank-headers-advice"));
            report.add(unknown.fix(Fix::ReadAs(Shape::List)));
            rows = rest;
        }
    }
    if let Some(third) = rows.iter().find_map(|row| row.cells.get(2)) {
        report.add(third.unread().advice(message!("problem-bank-headers-advice")));
    }
    // Typed lines may be pasted among a spreadsheet's rows.
    let halves = |row: &Row| halves(row.lone()?);
    if let Some(alone) = rows.iter().filter(|row| halves(row).is_none()).find_map(Row::lone) {
        report.add(Diagnostic::note(message!("problem-bank-no-answer", text = alone.quoted())).at(alone.span));
    }
    for row in rows {
        let cells = halves(row).map_or_else(|| row.cells.clone(), Vec::from);
        findings.ask(Ok(CardCells::plain(cells.first(), cells.get(1))), report);
    }
}

fn is_asking(row: &Row) -> bool {
    row.cells[0].text.contains(|c: char| c.is_numeric() || "?؟=".contains(c))
}

/// The rows below any settings, headings and headers, without their marks.
fn items(rows: &[Row], findings: &mut Findings, report: &mut Report) -> Vec<Row> {
    let rows = table::after_settings(rows, findings, report);
    let marked = marks::under_headings(rows);
    let is_marked = marked.is_some();
    let (above, items) = marked.unwrap_or_else(|| {
        let (above, items) =
            rows.split_at(rows.iter().take(1).filter(|row| is_a_header(row) || is_a_heading(row)).count());
        (above, items.to_vec())
    });
    for row in above {
        match row.lone() {
            Some(heading) if !is_a_header(row) || is_a_heading(row) || is_marked => findings.head(heading, report),
            None if !is_a_header(row) => report.add(row.as_cell().unread()),
            _ => report.add(taken_for_headers(row)),
        }
    }
    items
}

/// As Markdown marks one.
fn is_a_heading(row: &Row) -> bool {
    row.lone().is_some_and(|cell| cell.text.starts_with("# ") && !cell.text.ends_with('?'))
}
