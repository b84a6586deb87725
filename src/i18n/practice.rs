//! What a learner is told before she predicts a move, and why a prediction missed, from the move's own record.

use std::collections::BTreeMap;

use crate::engine::{Answer, Move, Outcome};
use crate::game::{ConnectionKind, Event, Game, Square};

/// The id of the message for each likely wrong guess, and for any other.
pub struct Misses {
    pub likely: BTreeMap<Square, &'static str>,
    pub other: &'static str,
}

/// All that the move depends on. Nobody could predict it without knowing how its question is answered.
pub fn prompt(played: &Move) -> &'static str {
    match played.answer {
        None => "practice-question",
        Some(Answer::Right) => "practice-question-right",
        Some(Answer::Wrong) => "practice-question-wrong",
    }
}

pub fn misses(game: &Game, played: &Move) -> Misses {
    let board = &game.board;
    let step_from = |square| board.action_on(square)?.target(square, game.rules.start);
    let other = match played.outcome {
        Outcome::Waiting => "practice-miss-waiting",
        Outcome::Penalty => "practice-miss-third",
        Outcome::Stayed => "practice-miss-stay",
        Outcome::Bounced => "practice-miss-bounce",
        Outcome::Returned if game.has_rounds() => "practice-miss-no-turn",
        Outcome::Returned => "practice-miss-returned",
        Outcome::Moved if played.shows.contains(&Event::Overshoot) => "practice-miss-past-finish",
        Outcome::Moved => "practice-miss",
    };

    // A later entry replaces an earlier one, so the most telling reasons come last.
    let mut likely = BTreeMap::new();
    let Some(landing) = played.landing.filter(|_| played.outcome != Outcome::Returned) else {
        return Misses { likely, other };
    };
    for passed in (played.from + 1..landing).filter(|_| played.outcome == Outcome::Moved) {
        likely.extend(step_from(passed).map(|to| (to, "practice-miss-passing-step")));
        likely.extend(board.connection_from(passed).map(|unused| (unused.to, "practice-miss-passing")));
    }
    for reversed in board.connections().filter(|connection| connection.to == landing).take(8) {
        likely.insert(reversed.from, "practice-miss-reversed");
    }

    // Where the token ends, there may be a way on that it did not take.
    let ways_on = [board.connection_from(played.to).map(|unused| unused.to), step_from(played.to)];
    let why_not = match played.answer.filter(|_| !game.has_rounds()) {
        Some(Answer::Right) if !played.effect.is_as_usual() => "practice-miss-safe",
        Some(Answer::Wrong) if !played.effect.is_as_usual() => "practice-miss-no-climb",
        _ if played.actions.is_empty() && ways_on[0].is_some() => "practice-miss-chain",
        _ => "practice-miss-one-effect",
    };
    likely.extend(ways_on.into_iter().flatten().map(|to| (to, why_not)));

    for taken in &played.connections {
        let id = if taken.kind == ConnectionKind::Climb { "practice-miss-ladder" } else { "practice-miss-snake" };
        likely.insert(taken.from, id);
    }
    for fired in played.actions.iter().filter(|fired| step_from(fired.square).is_some()) {
        let leads_on = step_from(fired.square) > Some(fired.square);
        likely.insert(fired.square, if leads_on { "practice-miss-step-on" } else { "practice-miss-step-back" });
    }
    Misses { likely, other }
}
