//! Anki's text export: lines such as `#separator:tab`, and then a note on each row.

use std::collections::BTreeSet;

use super::graded::explained;
use crate::diagnostic::{Diagnostic, Report};
use crate::i18n::{Message, Value, message};
use crate::import::card::{CardCells, left_out};
use crate::import::cell::{Cell, column_letters};
use crate::import::findings::Findings;
use crate::import::ledger::Role;
use crate::import::sheet::Row;
use crate::import::text::html::Shown;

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
    let mut unread = BTreeSet::new();
    let (statements, notes) = rows.split_at(stated.len());
    statements.iter().for_each(|row| findings.ledger.enter(row.span(), Role::Heading));
    for row in notes {
        for cell in row.cells.iter().filter(|cell| !fields.contains(&cell.column)) {
            let is_unread = is_a_field(&cell.column);
            unread.extend(is_unread.then_some(cell.column));
            findings.ledger.enter(cell.span, if is_unread { Role::LeftOut } else { Role::Heading });
        }
        let [front, back] = [fields[0], fields[1]].map(|column| {
            let text = without_sounds(row.at(column).map_or("", |cell| &cell.text));
            if is_html { Shown::html(&text) } else { Shown::plain(&text) }
        });
        let place = row.as_cell();
        let card = card(&place, &front, &back, report)
            .map_err(|reason| left_out(&if front.text.is_empty() { place } else { place.with(&front.text) }, reason));
        findings.ask(card, report);
    }
    findings.note_unanswered(report);
    if !unread.is_empty() {
        let columns = Value::list("list-and", unread.into_iter().map(column_letters));
        report.add(Diagnostic::note(message!("problem-sheet-unread-columns", columns = columns)));
    }
}

fn card(place: &Cell, front: &Shown, back: &Shown, report: &mut Report) -> Result<CardCells, Message> {
    let cell = |text: &str| Some(place.with(text)).filter(|cell| !cell.text.is_empty());
    let picture = front.picture()?.and_then(cell);
    let card = match cloze(&front.text)? {
        Some((text, answer)) => {
            explained(CardCells::plain(cell(&text).as_ref(), cell(answer).as_ref()), cell(&back.text), report)
        }
        None if front.text.is_empty() && picture.is_none() => return Err(message!("problem-left-out-no-question")),
        None if back.text.is_empty() && back.has_media() => return Err(message!("problem-left-out-media")),
        None => CardCells::plain(Some(&place.with(&front.text)), cell(&back.text).as_ref()),
    };
    Ok(CardCells { picture, ..card })
}

fn without_sounds(text: &str) -> String {
    let mut parts = text.split("[sound:");
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |kept, part| kept + part.split_once(']').map_or(part, |(_, rest)| rest))
}

/// The question and the answer of `Bees make {{c1::honey::a food}}.`
fn cloze(front: &str) -> Result<Option<(String, &str)>, Message> {
    let mut gaps = front.match_indices("{{c").filter(|(at, _)| front[at + 3..].starts_with(char::is_numeric));
    let Some((start, _)) = gaps.next() else { return Ok(None) };
    let unplayable = || message!("problem-left-out-kind");
    let (_, rest) = front[start..].split_once("::").ok_or_else(unplayable)?;
    // Braces in a formula come in pairs.
    let mut depth = 0;
    let end = rest.find(|c| {
        depth += i32::from(c == '{') - i32::from(c == '}');
        depth < 0
    });
    let (inside, after) =
        end.and_then(|end| Some((&rest[..end], rest[end..].strip_prefix("}}")?))).ok_or_else(unplayable)?;
    if gaps.next().is_some() || inside.starts_with("image-occlusion:") {
        return Err(unplayable());
    }
    let (answer, hint) =
        inside.split_once("::").map_or((inside, String::new()), |(answer, hint)| (answer, format!(" ({hint})")));
    Ok(Some((format!("{}{}{hint}{after}", &front[..start], CardCells::GAP), answer)))
}
