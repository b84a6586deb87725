//! Holds a page against the game embedded in it. It compares values, not wording or looks, so a page
//! from an older version passes.

mod data;
mod drawing;
mod outside;
mod tables;

use serde_json::Value;

use super::document::{Document, text_of};
use crate::diagnostic::Report;
use crate::engine::traces;
use crate::odds::{Odds, Progress};
use crate::page::seal;
use crate::text::counted;

const MOST_OF_A_KIND: usize = 5;

/// One line for each fault, which begins with its kind. An intact game that this version cannot read is
/// an error, since the page may well be right.
pub fn verify(document: &Document, progress: Progress) -> Result<Vec<String>, Report> {
    let mut embedded = Vec::new();
    sealed_block(document, "game", "game", &mut embedded);
    let play = sealed_block(document, "play", "list of moves", &mut embedded);
    let (mut tables, mut drawing) = (Vec::new(), Vec::new());
    match document.load_game(&[]) {
        Ok(loaded) => {
            let (game, traces) = (&loaded.game, traces(&loaded.game));
            embedded.extend(data::faults(game, &traces, &play));
            tables = tables::faults(document, game, &traces, &play);
            drawing = drawing::faults(document, game);
            if game.page.odds {
                let odds = Odds::of(game, progress);
                tables.extend(tables::odds_faults(document, game, &odds));
                drawing.extend(drawing::heat_faults(document, &odds));
            }
        }
        Err(report) if embedded.is_empty() => return Err(report),
        Err(report) => {
            let errors = report.diagnostics.iter().map(|fault| format!("the game is not valid: {}", fault.message));
            embedded.extend(errors);
        }
    }
    let kinds = [
        ("file", Vec::from_iter((!document.is_whole).then(|| "the page is cut off before its end".to_owned()))),
        ("embedded data", embedded),
        ("table", tables),
        ("drawing", drawing),
        ("outside resource", outside::faults(document)),
    ];
    let lines = kinds.into_iter().flat_map(|(kind, mut faults)| {
        if faults.len() > MOST_OF_A_KIND + 1 {
            let more = faults.split_off(MOST_OF_A_KIND).len();
            faults.push(format!("and {}", counted(more, "more fault")));
        }
        faults.into_iter().map(move |fault| format!("{kind}: {fault}"))
    });
    Ok(lines.collect())
}

/// The block's JSON, or null if there is none.
fn sealed_block(document: &Document, id: &str, what: &str, faults: &mut Vec<String>) -> Value {
    let block = document.block(id);
    let value: Value = block.and_then(|block| serde_json::from_str(&text_of(block)).ok()).unwrap_or_default();
    if value.is_null() {
        faults.push(format!("the {what} is missing, or is not JSON"));
    } else if block.and_then(|block| block.attr("data-seal")) != Some(&seal(&value)) {
        faults.push(format!("the {what} was changed after the page was built"));
    }
    value
}
