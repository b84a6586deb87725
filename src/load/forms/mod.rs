//! One reader for each form in which people keep a board, told apart by content. They all make the same tree.
//!
//! A workbook or a text becomes a [`Sheet`](sheet::Sheet) of cells, which is read as a table or as counted lines. Those
//! and loose JSON fill a [`Draft`](draft::Draft), which becomes the tree of a game file.

mod cell;
mod counted;
mod delimited;
mod draft;
mod entry;
mod foreign;
mod loose;
mod sheet;
mod size;
mod spaced;
mod table;
mod vocabulary;
mod workbook;

pub use size::settle_size;
pub use vocabulary::is_a_header_of_words;
pub use workbook::{WORKBOOK_LIMIT, is_workbook};

use super::decode::decode_by_guess;
use super::tree::Node;
use super::{GAME_LIMIT, board, decode, syntax, too_large};
use crate::diagnostic::{Diagnostic, Level, Report};
use crate::wording::message;
use sheet::Sheet;

/// The tree of a game, from a file in any form.
pub fn read(name: &str, bytes: &[u8], report: &mut Report) -> Option<Node> {
    if is_workbook(bytes) {
        let sheet = workbook::read(name, bytes).map_err(|fault| report.add(fault)).ok()?;
        return from_sheet(name, sheet, report);
    }
    if let Some(fault) = foreign::old_office_file(name, bytes) {
        return report.fail(fault.plainly(message!("problem-sheet-other-form")));
    }
    if bytes.len() > GAME_LIMIT {
        return report.fail(too_large(name));
    }
    match decode(name, bytes) {
        Ok(text) if syntax::is_meant_as_json(&text) => json(name, &text, report),
        Ok(text) => plain_text(name, &text, report),
        // Spreadsheet programs save in code pages. JSON has no such excuse.
        Err(fault) => match decode_by_guess(bytes).filter(|(text, _)| !syntax::is_meant_as_json(text)) {
            Some((text, encoding)) => {
                report.add(encoding_assumed(name, &text, encoding));
                plain_text(name, &text, report)
            }
            None => {
                *report = fault;
                None
            }
        },
    }
}

/// The tree of a game file, and of no other form.
pub fn game_file(name: &str, text: &str, report: &mut Report) -> Option<Node> {
    let whole = report.add_source(name, text);
    syntax::parse_file(text, whole, report).map(board::wrap_if_alone)
}

fn json(name: &str, text: &str, report: &mut Report) -> Option<Node> {
    let root = game_file(name, text, report)?;
    if loose::is_loose(&root) { loose::read(&root, report) } else { Some(root) }
}

fn plain_text(name: &str, text: &str, report: &mut Report) -> Option<Node> {
    let text = syntax::without_fence(text);
    if let Some((line, fault)) = foreign::other_language(&text) {
        let whole = report.add_source(name, &text);
        return report.fail(fault.at(whole.at(line)).plainly(message!("problem-sheet-other-form")));
    }
    if syntax::has_json_inside(&text) {
        return game_file(name, &text, report);
    }
    let sheet = delimited::read(name, &text, report)?;
    from_sheet(name, sheet, report)
}

fn from_sheet(name: &str, sheet: Sheet, report: &mut Report) -> Option<Node> {
    let origin = sheet.origin(name);
    let (whole, rows) = sheet.into_rows(name, report);
    let cells = rows.iter().flat_map(|row| &row.cells);
    if let Some(fault) = foreign::matrix(cells.map(|cell| (cell.number(), cell.span))) {
        return report.fail(fault);
    }
    let read = if counted::is_counted(&rows) { counted::read } else { table::read };
    read(&origin, whole, &rows, report)
}

fn encoding_assumed(name: &str, text: &str, encoding: &str) -> Diagnostic {
    let is_break = |c: char| c.is_ascii() && !c.is_alphanumeric();
    let sample = crate::text::quoted(text.split(is_break).find(|word| !word.is_ascii()).unwrap_or_default());
    Diagnostic::new(Level::Note, format!("{name} is not in UTF-8, so the encoding {encoding} is assumed"))
        .plainly(message!("problem-sheet-encoding", text = &sample))
        .hint(format!("if {sample} is not what you wrote, save the sheet as \"CSV UTF-8\", .xlsx or .ods"))
}
