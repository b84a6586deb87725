//! Events, and the two commands that make a game from a game.

mod design;
mod events;
mod in_place;
mod nearest;
mod repair;

use serde_json::Value;
use snakes::{Game, Trace};

fn file_of(game: &Game) -> Value {
    serde_json::from_str(&game.to_file()).unwrap()
}

/// Each move's events, as `trace --json` words them.
fn shown(trace: &Trace) -> Vec<Vec<String>> {
    trace.moves.iter().map(|played| serde_json::from_value(serde_json::json!(played.shows)).unwrap()).collect()
}

/// The definition, tried every way: the first move supplies some different events, and the later moves the rest.
fn shows_in_order(moves: &[Vec<String>], wanted: &[String]) -> bool {
    let Some((first, later)) = moves.split_first() else { return wanted.is_empty() };
    let supplied =
        (0..wanted.len()).take_while(|&at| first.contains(&wanted[at]) && !wanted[..at].contains(&wanted[at]));
    (0..=supplied.count()).rev().any(|count| shows_in_order(later, &wanted[count..]))
}
