//! The scenarios, each played to its end.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::engine::{Move, Trace};
use crate::game::{Game, Seat, Square};
use crate::i18n::{message, practice, scenarios};
use crate::page::writer::{Shown, Writer};

#[derive(Serialize)]
pub struct ScenarioData<'a> {
    id: &'a str,
    start: &'a [Square],
    first: Seat,
    opening: String,
    moves: Vec<MoveData>,
}

#[derive(Serialize)]
struct MoveData {
    actor: Seat,
    from: Square,
    faces: Vec<usize>,
    roll: usize,
    #[serde(flatten)]
    shown: Shown,
    to: Square,
    next: Option<Seat>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    skipped: Vec<Seat>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    missing: Vec<Seat>,
    turn: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    misses: Option<MissData>,
}

/// Indices into the reasons.
#[derive(Serialize)]
struct MissData {
    prompt: usize,
    likely: BTreeMap<Square, usize>,
    other: usize,
}

pub fn scenario_data<'a>(game: &'a Game, traces: &'a [Trace], writer: &mut Writer) -> Vec<ScenarioData<'a>> {
    let scenarios = game.scenarios.iter().zip(traces).map(|(scenario, trace)| ScenarioData {
        id: &scenario.id,
        start: &trace.opening,
        first: scenario.first,
        opening: scenarios::opening(scenario, writer.narrator.catalog),
        moves: (1..)
            .zip(&trace.moves)
            .map(|(step, played)| recorded(played, step == trace.moves.len(), writer))
            .collect(),
    });
    scenarios.collect()
}

fn recorded(played: &Move, is_last: bool, writer: &mut Writer) -> MoveData {
    MoveData {
        actor: played.seat,
        from: played.from,
        faces: played.faces.to_vec(),
        roll: played.roll,
        shown: writer.shown(played.effect),
        to: played.to,
        next: played.next,
        skipped: played.skipped.clone(),
        missing: played.missing.clone(),
        turn: writer.turn_words.index_of(writer.narrator.turn_words_on_tape(played, is_last)),
        misses: writer.narrator.game.offers_practice().then(|| misses(played, writer)),
    }
}

fn misses(played: &Move, writer: &mut Writer) -> MissData {
    let practice::Misses { likely, other } = practice::misses(writer.narrator.game, played);
    let mut reason = |id| writer.reasons.index_of(writer.narrator.catalog.template(&message!(id)));
    let (prompt, other) = (reason(practice::prompt(played)), reason(other));
    MissData { prompt, other, likely: likely.into_iter().map(|(guess, id)| (guess, reason(id))).collect() }
}
