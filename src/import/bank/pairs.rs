//! Two plain columns: a question, and its answer.

use std::collections::BTreeSet;

use crate::diagnostic::{Diagnostic, Fix, Report, Shape};
use crate::import::card::CardCells;
use crate::import::cell::Cell;
use crate::import::findings::Findings;
use crate::import::list;
use crate::import::sheet::Row;
use crate::import::vocabulary::{Cue, vocabulary};
use crate::wording::message;

/// What people type between the two, where they have no columns. Of two that part as many lines, the first is meant.
const GAPS: [&str; 8] = [" - ", " – ", " — ", " = ", ": ", "? ", "؟ ", "？"];
const QUESTION_MARKS: [char; 3] = ['?', '؟', '？'];

/// Whether most lines go on from a question to its answer.
pub fn are_answered_in_line(rows: &[Row]) -> bool {
    let lines: Vec<Cell> = rows.iter().map(Row::as_cell).collect();
    let answered = lines.iter().filter(|line| goes_on_to_an_answer(line) || at_a_tab(line).is_some());
    lines.iter().any(goes_on_to_an_answer) && 4 * answered.count() >= 3 * rows.len().max(2)
}

fn goes_on_to_an_answer(line: &Cell) -> bool {
    line.text.rsplit_once(QUESTION_MARKS).is_some_and(|(_, rest)| rest.starts_with(' ') && is_like_an_answer(rest))
}

/// Rows of a spreadsheet may be pasted among typed lines. A tab after one word ends a list's mark.
fn at_a_tab(line: &Cell) -> Option<[Cell; 2]> {
    split(line, "\t").filter(|[question, _]| question.text.contains(' '))
}

pub fn asks(text: &str) -> bool {
    text.ends_with(QUESTION_MARKS)
}

/// A whole sentence is likelier to be more of a prompt, and so is a remark in brackets.
pub fn is_like_an_answer(text: &str) -> bool {
    !asks(text) && !text.ends_with(['.', '!', '…', ')', '।', '。', ':']) && text.contains(char::is_alphanumeric)
}

pub fn read(rows: &[Row], findings: &mut Findings, report: &mut Report) {
    let rows = list::items(rows, findings, report);
    let has_columns = rows.iter().any(|row| row.cells.len() > 1);
    let mut rows = &rows[..];
    if let [first, rest @ ..] = rows
        && let Some(title) =
            first.lone().filter(|cell| has_columns && !cell.text.ends_with('?') && !goes_on_to_an_answer(cell))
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
    let gap = (!has_columns).then(|| usual_gap(rows)).flatten();
    let halves = |row: &Row| {
        let line = row.lone()?;
        let at_its_mark =
            || ["? ", "؟ "].iter().find_map(|gap| split(line, gap)).filter(|_| goes_on_to_an_answer(line));
        at_a_tab(line).or_else(|| gap.map_or_else(|| at_its_mark().filter(|_| has_columns), |gap| split(line, gap)))
    };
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

/// The one gap that parts most lines into different questions. So `Translate: el perro` stays whole.
fn usual_gap(rows: &[Row]) -> Option<&'static str> {
    let questions = |gap| {
        let halves = rows.iter().filter_map(|row| split(&row.cells[0], gap));
        halves.map(|[question, _]| question.text).collect::<BTreeSet<_>>().len()
    };
    let typed = rows.iter().filter(|row| at_a_tab(&row.cells[0]).is_none()).count();
    let (count, gap) = GAPS.into_iter().rev().map(|gap| (questions(gap), gap)).max_by_key(|&(count, _)| count)?;
    (2 * count > typed).then_some(gap)
}

fn split(line: &Cell, gap: &str) -> Option<[Cell; 2]> {
    let at = line.text.rfind(gap)?;
    let (question, answer) = (&line.text[..at], line.text[at + gap.len()..].trim());
    let mark = gap.chars().next().filter(|mark| QUESTION_MARKS.contains(mark));
    let question: String = question.chars().chain(mark).collect();
    (!answer.is_empty() && !answer.contains(QUESTION_MARKS)).then(|| [line.with(&question), line.with(answer)])
}
