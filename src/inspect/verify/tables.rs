//! What a reader sees in print against the engine's results.

use serde::Deserialize;
use serde_json::Value;

use super::data::number;
use crate::engine::Trace;
use crate::game::{ConnectionKind, Game};
use crate::inspect::document::{Document, text_of};
use crate::odds::Odds;
use crate::page::{displayable, odds::tables as odds_tables};
use crate::text::quoted;
use crate::wording::moves::{self, COLUMNS, Close, Deed};
use crate::wording::odds::headlines;

pub fn faults(document: &Document, game: &Game, traces: &[Trace], play: &Value) -> Vec<String> {
    let mut faults = Vec::new();
    for (index, trace) in traces.iter().enumerate() {
        let found = document.rows(&format!("#transcript [data-transcript='{}'] tbody tr", trace.id));
        let right = transcript_rows(game, trace, play, &play["scenarios"][index]["moves"]);
        let columns: Vec<&str> = ["number"].into_iter().chain(COLUMNS.map(|(_, heading)| heading)).collect();
        faults.extend(compare(&format!("scenario \"{}\"", trace.id), &columns, &found, &right));
    }

    for kind in [ConnectionKind::Climb, ConnectionKind::Slide] {
        let found = document.rows(&format!("#rules table.{} tbody tr", kind.noun()));
        let right = game.board.connections().filter(|connection| connection.kind == kind);
        let right: Vec<_> =
            right.map(|connection| vec![connection.from.to_string(), connection.to.to_string()]).collect();
        faults.extend(compare(&format!("the {}s", kind.noun()), &["From", "To"], &found, &right));
    }
    faults
}

pub fn odds_faults(document: &Document, game: &Game, odds: &Odds) -> Vec<String> {
    let mut faults = Vec::new();
    for headline in headlines(game, odds) {
        let found = document.first(&format!("#odds [data-figure='{}']", headline.key)).map(text_of);
        if let Some((found, right)) = found.zip(headline.figure).filter(|(found, right)| found != right) {
            faults.push(format!("the odds: {} is {}, but should be {right}", headline.heading, quoted(&found)));
        }
    }
    for table in odds_tables(odds) {
        let found = document.rows(&format!("#odds table.{} tbody tr", table.class));
        faults.extend(compare(&format!("the odds' {}", table.class), table.headings, &found, &table.rows));
    }
    faults
}

/// The engine's moves in the page's own words, or in today's where the page has lost them.
fn transcript_rows(game: &Game, trace: &Trace, play: &Value, recorded: &Value) -> Vec<Vec<String>> {
    let row = |(index, played)| {
        let deed = Deed::deserialize(&play["deeds"][number(&recorded[index]["deed"])]);
        let close = Close::deserialize(&play["closes"][number(&recorded[index]["close"])]);
        let cells = match (deed, close) {
            (Ok(deed), Ok(close)) => moves::cells(played, &deed, &close),
            _ => moves::row(game, played),
        };
        [format!("{}", index + 1_usize)].into_iter().chain(cells).collect()
    };
    trace.moves.iter().enumerate().map(row).collect()
}

fn compare(table: &str, columns: &[&str], found: &[Vec<String>], right: &[Vec<String>]) -> Vec<String> {
    if found.len() != right.len() {
        return vec![format!("{table}: there are {} rows, but should be {}", found.len(), right.len())];
    }
    let words = |cell: &str| displayable(cell).split_whitespace().collect::<Vec<_>>().join(" ");
    let mut faults = Vec::new();
    for (row, (found, right)) in (1..).zip(found.iter().zip(right)) {
        for (index, (column, right)) in columns.iter().zip(right).enumerate() {
            let found = found.get(index).map_or("", String::as_str);
            if words(found) != words(right) {
                let (found, right) = (quoted(found), quoted(right));
                faults.push(format!("{table}, row {row}: the cell under {column} is {found}, but should be {right}"));
            }
        }
    }
    faults
}
