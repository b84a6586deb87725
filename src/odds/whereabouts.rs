//! Where a token is as the turns go by.

use super::figure::Figure;
use super::turn::Turn;
use super::{Odds, round_step};
use crate::engine::{Reach, Space};
use crate::game::Game;

/// In the units of [`Turn::work`].
const MOST_WORK: u64 = 4_000_000_000;
/// For a game that cannot be won, or is too long to follow to its end.
const TURNS_WITH_NO_END: usize = 100;

pub struct Whereabouts {
    /// The turns from one stop to the next.
    pub step: usize,
    /// From turn 0: the chance of each square, and last that of having finished.
    pub stops: Vec<Vec<f64>>,
}

impl Whereabouts {
    /// Until 95% of the games that finish are over and on to a round number, in at most `most` steps.
    pub fn follow(game: &Game, odds: &Odds, most: usize) -> Figure<Self> {
        let space = Space::new(game);
        let turn = Turn::new(&space, &Reach::new(&space))?;
        let finish = turn.openings.len();
        let wanted =
            odds.over_by(0.95).map_or(TURNS_WITH_NO_END, |turns| turns.next_multiple_of(round_step(turns / 5)));
        let turns = (MOST_WORK / turn.work()).clamp(1, wanted as u64) as usize;
        let step = round_step(turns.div_ceil(most));

        let [mut now, mut next] = turn.lists(space.start());
        let mut stops = vec![by_square(&space, &turn, &now)];
        for taken in 1..=turns.next_multiple_of(step) {
            turn.take(&mut now, &mut next);
            next[finish] += now[finish];
            // What is possible stays above 0, and clear of the subnormal numbers that slow the processor.
            for (now, &next) in now.iter_mut().zip(&next) {
                *now = if next > 0.0 { next.clamp(1e-200, 1.0) } else { 0.0 };
            }
            if taken % step == 0 {
                stops.push(settled(by_square(&space, &turn, &now)));
            }
        }
        Ok(Self { step, stops })
    }
}

/// A token that must miss a turn is on its square like any other.
fn by_square(space: &Space, turn: &Turn, chances: &[f64]) -> Vec<f64> {
    let squares = turn.openings.iter().map(|&state| space.square(state)).chain([space.squares()]);
    let mut on = vec![0.0; space.squares() + 1];
    squares.zip(chances).for_each(|(square, chance)| on[square] += chance);
    on
}

/// Finishing is certain just when no other square is possible, whatever the sums round to.
fn settled(mut chances: Vec<f64>) -> Vec<f64> {
    let is_the_only_one = chances.iter().filter(|&&chance| chance > 0.0).count() == 1;
    for chance in chances.iter_mut().filter(|chance| **chance > 0.0) {
        *chance = if is_the_only_one { 1.0 } else { chance.min(1.0 - f64::EPSILON) };
    }
    chances
}
