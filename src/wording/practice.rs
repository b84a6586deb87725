//! Why a prediction missed, told from the move's own record.

use std::collections::BTreeMap;

use super::prompts::Prompt;
use crate::engine::{Move, Outcome};
use crate::game::{ConnectionKind, Game, Square};

pub const PROMPTS: &[Prompt] = &[
    ("question", "{actor} is on {from} and rolls {faces}."),
    ("right", "Right, {guess}: {sentence}"),
    ("wrong", "Not {guess}, {why}: {sentence}"),
    ("notASquare", "That guess is not a square's number, so it is not marked: {sentence}"),
    ("guessed", "Your guess is {guess}; press Roll to check it."),
    ("score", "First attempts: {right} of {total} right"),
];

pub const OFFER: &str = "Practice: predict each roll";
pub const QUESTION: &str = "Type or tap the final square";

/// The reason for each likely wrong guess, and for any other.
#[derive(serde::Serialize)]
pub struct Misses {
    likely: BTreeMap<Square, &'static str>,
    other: &'static str,
}

pub fn misses(game: &Game, played: &Move) -> Misses {
    let board = &game.board;
    let (sum, finish) = (played.from + played.roll, board.finish());
    let other = match played.outcome {
        Outcome::Waiting => "because that roll does not let a token enter",
        Outcome::Penalty => "because a third such roll in a row is not walked",
        Outcome::Stayed => "because that roll overshoots, and the finish must be exact",
        Outcome::Bounced => "because that roll overshoots and bounces back",
        Outcome::Moved if sum > finish => "because that roll overshoots, which wins here",
        Outcome::Moved => "so count the roll again from {from}",
    };

    // A later entry replaces an earlier one, so the most telling reasons come last.
    let mut likely = BTreeMap::new();
    if played.outcome == Outcome::Moved {
        for passed in (played.from + 1..sum.min(finish)).filter_map(|square| board.connection_from(square)) {
            likely.insert(passed.to, "because passing a ladder or a snake does nothing");
        }
    }
    for reversed in board.connections().filter(|connection| Some(connection.to) == played.landing).take(8) {
        likely.insert(reversed.from, "because a ladder or a snake works one way only");
    }
    if let Some(unused) = played.connections.last().and_then(|last| board.connection_from(last.to)) {
        likely.insert(unused.to, "because a move takes only one connection");
    }
    for taken in &played.connections {
        likely.insert(
            taken.from,
            match taken.kind {
                ConnectionKind::Climb => "because you stopped on the ladder's foot, where a token climbs on",
                ConnectionKind::Slide => "because you stopped on the snake's head, where a token slides on",
            },
        );
    }
    Misses { likely, other }
}
