//! One reader for each form in which people keep a board, told apart by content. They all make the same tree.
//!
//! A workbook or a text becomes a [`Sheet`](sheet::Sheet) of cells, which is read as a table or as counted lines. Those
//! and loose JSON fill [`Findings`](findings::Findings), which become the tree of a game file.

mod cell;
mod counted;
mod delimited;
mod entry;
mod findings;
mod foreign;
mod limits;
mod loose;
mod sheet;
mod size;
mod spaced;
mod table;
mod vocabulary;
mod workbook;

pub use limits::WORKBOOK_LIMIT;
pub use size::settle_size;
pub use vocabulary::is_a_header_of_words;
pub use workbook::is_workbook;

use super::decode::{GAME_LIMIT, decode, decode_by_guess, too_large};
use super::tree::Node;
use super::{board, syntax};
use crate::diagnostic::{Diagnostic, Report};
use crate::text::quoted;
use crate::wording::message;
use sheet::Sheet;

/// The tree of a game, from a file in any form.
pub fn read(name: &str, bytes: &[u8], report: &mut Report) -> Option<Node> {
    if is_workbook(bytes) {
        let sheet = workbook::read(bytes).map_err(|refusal| report.add(refusal.of(name))).ok()?;
        return from_sheet(name, sheet, report);
    }
    if bytes.len() > GAME_LIMIT {
        return report.fail(too_large(name));
    }
    let text = decode(name, bytes).or_else(|fault| {
        // Spreadsheet programs save in code pages. JSON has no such excuse.
        let (text, encoding) =
            decode_by_guess(bytes).filter(|(text, _)| !syntax::is_meant_as_json(text)).ok_or(fault)?;
        report.add(encoding_assumed(name, &text, encoding));
        Ok(text)
    });
    match text {
        Ok(text) if !text.contains('\0') && !text.starts_with("{\\rtf") && syntax::is_meant_as_json(&text) => {
            json(name, &text, report)
        }
        Ok(text) => plain_text(name, &text, report),
        Err(_) if bytes.contains(&0) => report.fail(foreign::refusal(name)),
        Err(fault) => {
            *report = fault;
            None
        }
    }
}

/// The tree of a game file, and of no other form.
pub fn game_file(name: &str, text: &str, report: &mut Report) -> Option<Node> {
    let whole = report.add_source(name, text);
    syntax::parse_file(text, whole, report).map(board::wrap_if_alone)
}

fn json(name: &str, text: &str, report: &mut Report) -> Option<Node> {
    let root = game_file(name, text, report)?;
    Some(if loose::is_loose(&root) { loose::read(&root, report) } else { root })
}

fn plain_text(name: &str, text: &str, report: &mut Report) -> Option<Node> {
    let text = syntax::without_fence(text);
    if syntax::has_json_inside(&text) && !text.contains(" = ") {
        return game_file(name, &text, report);
    }
    if foreign::is_foreign(&text) {
        *report = foreign::refusal(name).into();
        return None;
    }
    let sheet = delimited::read(name, &text, report)?;
    from_sheet(name, sheet, report)
}

fn from_sheet(name: &str, sheet: Sheet, report: &mut Report) -> Option<Node> {
    if let Some(tab) = sheet.tab.as_ref().filter(|_| sheet.is_one_of_several) {
        report.add(Diagnostic::note(message!("problem-sheet-one-of-several", sheet = quoted(tab), name = name)));
    }
    let (whole, rows) = sheet.into_rows(name, report);
    let read = if counted::is_counted(&rows) { counted::read } else { table::read };
    read(whole, &rows, report)
}

fn encoding_assumed(name: &str, text: &str, encoding: &str) -> Diagnostic {
    let is_break = |c: char| c.is_ascii() && !c.is_alphanumeric();
    let sample = quoted(text.split(is_break).find(|word| !word.is_ascii()).unwrap_or_default());
    Diagnostic::note(message!("problem-sheet-code-page", name = name, encoding = encoding))
        .advice(message!("problem-sheet-encoding", text = sample))
}
