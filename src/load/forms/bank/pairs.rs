//! Two plain columns: a question, and its answer.

use crate::diagnostic::{Diagnostic, Fix, Report, Shape};
use crate::load::forms::card::Card;
use crate::load::forms::cell::Cell;
use crate::load::forms::findings::Findings;
use crate::load::forms::list;
use crate::load::forms::sheet::Row;
use crate::load::forms::vocabulary::{Cue, vocabulary};
use crate::wording::message;

/// What people type between the two, where they have no columns.
const GAPS: [&str; 6] = [" - ", " – ", " — ", ": ", " = ", "? "];

pub fn read(rows: &[Row], findings: &mut Findings, report: &mut Report) {
    let rows = list::items(rows, findings, report);
    let has_columns = rows.iter().any(|row| row.cells.len() > 1);
    let mut rows = &rows[..];
    if let [first, rest @ ..] = rows
        && let Some(title) = first.lone().filter(|cell| has_columns && !cell.text.ends_with('?'))
    {
        findings.head(title, report);
        rows = rest;
    }
    if let [first, rest @ ..] = rows {
        let has_a_number = |row: &Row| row.cells.get(1).is_some_and(Cell::is_meant_as_number);
        if first.cells.len() > 1
            && first.cells.iter().all(|cell| vocabulary().meaning(&cell.text) == Some(Cue::Language))
        {
            report.add(list::taken_for_headers(first));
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
    if let Some(alone) = rows.iter().find_map(Row::lone).filter(|_| has_columns) {
        report.add(Diagnostic::note(message!("problem-bank-no-answer", text = alone.quoted())).at(alone.span));
    }
    for row in rows {
        let card = row.lone().filter(|_| !has_columns).and_then(split);
        findings.ask(Ok(card.unwrap_or_else(|| Card::plain(row.cells.first(), row.cells.get(1)))), report);
    }
}

fn is_asking(row: &Row) -> bool {
    row.cells[0].text.contains(|c: char| c.is_numeric() || "?؟=".contains(c))
}

fn split(line: &Cell) -> Option<Card> {
    let (gap, (question, answer)) = GAPS.iter().rev().find_map(|gap| Some((gap, line.text.rsplit_once(gap)?)))?;
    let question = if gap.starts_with('?') { format!("{question}?") } else { question.to_owned() };
    (answer != "?").then(|| Card::plain(Some(&line.with(&question)), Some(&line.with(answer))))
}
