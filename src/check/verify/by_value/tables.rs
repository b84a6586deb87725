//! The numbers and names in the printed tables against the engine's.

use scraper::ElementRef;

use super::figures::whole_numbers;
use crate::engine::{Move, traces};
use crate::game::{ConnectionKind, Faces, Game};
use crate::gamefile::{Document, text_of};
use crate::page::displayable;
use crate::text::{joined, quoted};

const FIELDS: [&str; 6] = ["actor", "from", "roll", "tentative", "connection", "to"];

pub fn faults(document: &Document, game: &Game) -> Vec<String> {
    let mut faults = Vec::new();
    for trace in traces(game) {
        let table = format!("scenario \"{}\"", trace.id);
        let rows = document.all(&format!("#transcript [data-transcript='{}'] tbody tr", trace.id));
        faults.extend(count_fault(&table, rows.len(), trace.moves.len()));
        for (number, (row, played)) in (1..).zip(rows.into_iter().zip(&trace.moves)) {
            let wrong = FIELDS.into_iter().filter_map(|field| cell_fault(row, field, played, game));
            faults.extend(wrong.map(|fault| format!("{table}, row {number}: {fault}")));
        }
    }
    for (kind, class) in [(ConnectionKind::Climb, "ladder"), (ConnectionKind::Slide, "snake")] {
        let rows = document.rows(&format!("#rules table.{class} tbody tr"));
        let right: Vec<_> = game.board.connections().filter(|connection| connection.kind == kind).collect();
        faults.extend(count_fault(&format!("the {class}s"), rows.len(), right.len()));
        for (number, (row, connection)) in (1..).zip(rows.iter().zip(right)) {
            let fault = numbers_fault(&row.join(" "), &[connection.from, connection.to]);
            faults.extend(fault.map(|fault| format!("the {class}s, row {number} {fault}")));
        }
    }
    faults
}

pub fn count_fault(table: &str, found: usize, right: usize) -> Option<String> {
    (found != right).then(|| format!("{table}: there are {found} rows, but should be {right}"))
}

fn cell_fault(row: ElementRef, field: &str, played: &Move, game: &Game) -> Option<String> {
    let Some(cell) = row.child_elements().find(|cell| cell.attr("data-field") == Some(field)) else {
        return Some(format!("the cell \"{field}\" is missing"));
    };
    let text = text_of(cell);
    let shown = match field {
        "actor" => (plain(&text) != plain(&played.actor)).then(|| should_be(&text, &played.actor)),
        _ => numbers_fault(&text, &numbers(field, played, game)),
    };
    let value = cell.attr("data-value").and_then(|value| value_fault(value, field, played, game));
    shown.or(value).map(|fault| format!("the cell \"{field}\" {fault}"))
}

/// Those that a cell shows, in any language.
fn numbers(field: &str, played: &Move, game: &Game) -> Vec<usize> {
    match (field, played.faces) {
        ("from", _) => vec![played.from],
        ("roll", Faces::One(_)) => vec![played.roll],
        ("roll", faces) => [vec![played.roll], faces.to_vec()].concat(),
        ("tentative", _) => played
            .tentative
            .into_iter()
            .chain(played.landing.filter(|_| played.effect.turns_on(game).is_some()))
            .collect(),
        ("connection", _) => {
            played.connections.iter().flat_map(|connection| [connection.from, connection.to]).collect()
        }
        _ => vec![played.to],
    }
}

fn value_fault(value: &str, field: &str, played: &Move, game: &Game) -> Option<String> {
    let right = match (field, played.connections.first().map(|connection| connection.kind)) {
        ("actor", _) => played.actor.clone(),
        ("connection", Some(ConnectionKind::Climb)) => "climb".to_owned(),
        ("connection", Some(ConnectionKind::Slide)) => "slide".to_owned(),
        ("connection", None) => "none".to_owned(),
        _ => joined(numbers(field, played, game).first(), ""),
    };
    (plain(value) != plain(&right)).then(|| format!("has a value that {}", should_be(value, &right)))
}

fn numbers_fault(text: &str, right: &[usize]) -> Option<String> {
    let shown = if right.is_empty() { "no number".to_owned() } else { joined(right, ", ") };
    (whole_numbers(text) != right).then(|| format!("is {}, but should show {shown}", quoted(text)))
}

fn should_be(found: &str, right: &str) -> String {
    format!("is {}, but should be {}", quoted(found), quoted(right))
}

/// A name without its spacing, or the marks that isolate its direction.
fn plain(name: &str) -> String {
    joined(displayable(name).replace(['\u{2068}', '\u{2069}'], "").split_whitespace(), " ")
}
