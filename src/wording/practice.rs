//! Why a prediction missed, told from the move's own record.

use std::collections::BTreeMap;

use crate::engine::{Move, Outcome};
use crate::game::{ConnectionKind, Event, Game, Square};

/// The id of the message for each likely wrong guess, and for any other.
pub struct Misses {
    pub likely: BTreeMap<Square, &'static str>,
    pub other: &'static str,
}

pub fn misses(game: &Game, played: &Move) -> Misses {
    let board = &game.board;
    let other = match played.outcome {
        Outcome::Waiting => "practice-miss-waiting",
        Outcome::Penalty => "practice-miss-third",
        Outcome::Stayed => "practice-miss-stay",
        Outcome::Bounced => "practice-miss-bounce",
        Outcome::Moved if played.shows.contains(&Event::Overshoot) => "practice-miss-past-finish",
        Outcome::Moved | Outcome::Returned => "practice-miss",
    };

    // A later entry replaces an earlier one, so the most telling reasons come last.
    let mut likely = BTreeMap::new();
    if let (Outcome::Moved, Some(landing)) = (played.outcome, played.landing) {
        for passed in (played.from + 1..landing).filter_map(|square| board.connection_from(square)) {
            likely.insert(passed.to, "practice-miss-passing");
        }
    }
    for reversed in board.connections().filter(|connection| Some(connection.to) == played.landing).take(8) {
        likely.insert(reversed.from, "practice-miss-reversed");
    }
    if let Some(unused) = played.connections.last().and_then(|last| board.connection_from(last.to)) {
        likely.insert(unused.to, "practice-miss-chain");
    }
    for taken in &played.connections {
        let id = if taken.kind == ConnectionKind::Climb { "practice-miss-ladder" } else { "practice-miss-snake" };
        likely.insert(taken.from, id);
    }
    Misses { likely, other }
}
