//! Anki's text export: lines such as `#separator:tab`, and then a note on each row.

use super::markup::plain_text;
use crate::diagnostic::{Diagnostic, Report};
use crate::import::card::{CardCells, left_out};
use crate::import::cell::{Cell, column_letters};
use crate::import::findings::Findings;
use crate::import::sheet::Row;
use crate::wording::message;

const SEPARATORS: [(&str, u8); 6] =
    [("tab", b'\t'), ("comma", b','), ("semicolon", b';'), ("pipe", b'|'), ("colon", b':'), ("space", b' ')];
const KEYS: [&str; 6] = ["separator", "html", "columns", "tags", "notetype", "deck"];

/// `None` unless the text begins as an export does.
pub fn separator(text: &str) -> Option<u8> {
    let stated: Vec<(String, &str)> = text.trim_start().lines().map_while(statement).collect();
    let named = |value: &str| {
        SEPARATORS.iter().find(|(name, own)| name.eq_ignore_ascii_case(value) || value.as_bytes() == [*own])
    };
    let separator = stated.iter().find(|(key, _)| key == "separator").and_then(|(_, value)| named(value));
    (!stated.is_empty()).then(|| separator.map_or(b'\t', |&(_, separator)| separator))
}

fn statement(line: &str) -> Option<(String, &str)> {
    let (key, value) = line.strip_prefix('#')?.split_once(':')?;
    let key = key.to_lowercase();
    (KEYS.contains(&&*key) || key.ends_with(" column")).then_some((key, value.trim()))
}

pub fn read(rows: &[Row], findings: &mut Findings, report: &mut Report) {
    let lines: Vec<String> =
        rows.iter().take_while(|row| row.cells[0].text.starts_with('#')).map(|row| row.texts().join(":")).collect();
    let stated: Vec<(String, &str)> = lines.iter().map_while(|line| statement(line)).collect();
    let is_html = stated.iter().any(|(key, value)| key == "html" && value.eq_ignore_ascii_case("true"));
    // A note's identity, type, deck and tags have columns of their own.
    let is_a_field =
        |column: &usize| !stated.iter().any(|(key, value)| key.ends_with(" column") && value.parse() == Ok(column + 1));
    let fields: Vec<usize> = (0..).filter(is_a_field).take(2).collect();
    let (mut unread, mut unanswered) = (None, None);
    for row in &rows[stated.len()..] {
        let field = |index: usize| {
            let cell = row.at(fields[index])?;
            let text = if is_html { plain_text(&cell.text) } else { cell.text.clone() };
            Some(cell.with(&without_sounds(&text))).filter(|cell| !cell.text.is_empty())
        };
        unread = unread.or(row.cells.iter().find(|cell| cell.column > fields[1] && is_a_field(&cell.column)));
        let card = match field(0) {
            Some(front) => cloze(&front).unwrap_or_else(|| Ok(CardCells::plain(Some(&front), field(1).as_ref()))),
            None => Err(left_out(&row.as_cell(), message!("problem-left-out-no-question"))),
        };
        unanswered = unanswered.or_else(|| card.as_ref().ok().filter(|card| card.answer.is_none())?.text.clone());
        findings.ask(card, report);
    }
    if let Some(front) = unanswered {
        report.add(Diagnostic::note(message!("problem-bank-no-answer", text = front.quoted())).at(front.span));
    }
    if let Some(cell) = unread {
        report.add(
            Diagnostic::note(message!("problem-sheet-unread-columns", columns = column_letters(cell.column)))
                .at(cell.span),
        );
    }
}

fn without_sounds(text: &str) -> String {
    let mut parts = text.split("[sound:");
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |kept, part| kept + part.split_once(']').map_or(part, |(_, rest)| rest))
}

/// `Bees make {{c1::honey}}.`
fn cloze(front: &Cell) -> Option<Result<CardCells, Diagnostic>> {
    let (before, rest) = front.text.split_once("{{c")?;
    let (inside, after) = rest.split_once("}}")?;
    let answer = inside.split("::").nth(1)?;
    Some(if after.contains("{{c") {
        Err(left_out(front, message!("problem-left-out-kind")))
    } else {
        Ok(CardCells::plain(
            Some(&front.with(&format!("{before}{}{after}", CardCells::GAP))),
            Some(&front.with(answer)),
        ))
    })
}
