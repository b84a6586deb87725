//! The positions that the scenarios pass through, and where each control leads from them.

use crate::engine::{Move, Trace};
use crate::game::{Game, Scenario, Square};

/// Of all the scenarios together. Each costs some 500 bytes.
pub const MOST_MOVES: usize = 100;

pub struct Stop<'a> {
    pub scenario: &'a Scenario,
    pub trace: &'a Trace,
    /// How many moves have been played.
    pub step: usize,
    /// Roll was pressed with no move left. It differs from the stop before only in its sentence.
    pub is_spent: bool,
    pub positions: Vec<Square>,
    /// The indices of the stops that Roll and Back lead to.
    pub roll: usize,
    pub back: usize,
}

impl Stop<'_> {
    pub fn played(&self) -> Option<&Move> {
        self.trace.moves.get(self.step.checked_sub(1)?)
    }

    pub fn is_opening(&self) -> bool {
        self.step == 0 && !self.is_spent
    }
}

pub fn stops<'a>(game: &'a Game, traces: &'a [Trace]) -> Vec<Stop<'a>> {
    let longest = longest(traces);
    let mut stops = Vec::new();
    for (scenario, trace) in game.scenarios.iter().zip(traces) {
        let (first, moves) = (stops.len(), trace.moves.len().min(longest));
        let mut positions = trace.opening.clone();
        for presses in 0..=moves + 1 {
            let step = presses.min(moves);
            if let Some(played) = trace.moves[..step].last() {
                positions[played.seat] = played.to;
            }
            let (roll, back) = (first + step + 1, first + step.saturating_sub(1));
            let positions = positions.clone();
            stops.push(Stop { scenario, trace, step, is_spent: presses > moves, positions, roll, back });
        }
    }
    stops
}

/// The most moves of any one scenario. Only the longest are cut, so that each can be tried.
fn longest(traces: &[Trace]) -> usize {
    let total = |most: usize| traces.iter().map(|trace| trace.moves.len().min(most)).sum::<usize>();
    (1..=MOST_MOVES).rfind(|&most| total(most) <= MOST_MOVES).unwrap_or(1)
}
