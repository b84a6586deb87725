//! Other tapes for a game's scenarios, so that each pupil of a class can have her own.

use std::cmp::Reverse;

use super::tapes::{Quest, tapes};
use crate::game::{Chance, Expect, Game, Roll, Scenario};

/// How many rolls may be tried, for all of a game's scenarios together.
const WORK: usize = 400_000;
/// By how many rolls a tape may be longer than the scenario's own, where too few are as long.
const LONGER: usize = 2;

pub struct Copies {
    /// For each sheet, its scenarios. No two sheets are the same.
    pub sheets: Vec<Vec<Scenario>>,
    /// Whether no further sheet exists, if there are fewer than were asked for.
    pub is_exhaustive: bool,
}

/// At most `count` sheets. Their tapes begin from the same squares as the game's own.
pub fn copies(game: &Game, count: usize, seed: u64) -> Copies {
    let (mut chance, mut is_exhaustive) = (Chance::new(seed), true);
    let mut longest_first: Vec<_> = game.scenarios.iter().enumerate().collect();
    longest_first.sort_by_key(|(_, scenario)| Reverse(scenario.rolls.len()));
    let mut choices = vec![Vec::new(); game.scenarios.len()];
    for (index, scenario) in longest_first {
        // Once every pupil has a tape of her own, a short scenario may as well stay short.
        let longer = if choices.iter().any(|others| others.len() == count) { 0 } else { LONGER };
        let mut tapes = tapes(game, scenario, Quest { count, longer, work: WORK / choices.len() }, &mut chance);
        chance.shuffle(&mut tapes.found);
        is_exhaustive &= tapes.is_exhaustive;
        choices[index] = tapes.found.into_iter().map(|rolls| with_rolls(scenario, rolls)).collect();
    }
    let possible = choices.iter().fold(1, |product: usize, choices| product.saturating_mul(choices.len()));
    Copies { sheets: (0..count.min(possible)).map(|number| sheet(&choices, number)).collect(), is_exhaustive }
}

/// A note may speak of the rolls, so it stays only with its own.
fn with_rolls(scenario: &Scenario, rolls: Vec<Roll>) -> Scenario {
    let note = scenario.note.clone().filter(|_| rolls == scenario.rolls);
    Scenario { rolls, note, expect: Expect::default(), ..scenario.clone() }
}

/// Counts through every combination, in an order that takes each scenario through all its tapes before any comes twice.
fn sheet(choices: &[Vec<Scenario>], number: usize) -> Vec<Scenario> {
    // The tapes so far repeat together after `period` sheets, and make `combinations` different ones.
    let mut combinations: usize = 1;
    let mut tape = |tapes: &[Scenario]| {
        let period =
            (1..=tapes.len()).map(|times| combinations.saturating_mul(times)).find(|all| all % tapes.len() == 0);
        combinations = combinations.saturating_mul(tapes.len());
        tapes[(number + number % combinations / period.unwrap_or(usize::MAX)) % tapes.len()].clone()
    };
    choices.iter().map(|tapes| tape(tapes)).collect()
}
