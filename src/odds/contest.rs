//! The match. Tokens never affect each other, so it follows from one token's distribution.

use super::figure::{Figure, TOLERANCE};
use super::length::Length;

/// Each player's chance of winning. `never` is one token's chance of never finishing.
pub fn win_chances(length: &Length, never: f64, players: usize) -> Vec<Figure> {
    let unaccounted = length.tail() * power(never + length.tail(), players - 1);
    let chance_of = |seat: usize| {
        let turns = length.chances.iter().zip(length.later.windows(2));
        // Those before this seat have had the turn, those after it have not.
        let wins = turns.map(|(finishes, later)| {
            finishes * power(never + later[1], seat) * power(never + later[0], players - 1 - seat)
        });
        Some(wins.rev().sum::<f64>().min(1.0))
            .filter(|chance| unaccounted <= chance * TOLERANCE)
            .ok_or(length.cut_short)
    };
    (0..players).map(chance_of).collect()
}

/// All players' turns together, on a board without traps.
pub fn mean_turns(length: &Length, most_turns_left: f64, players: usize) -> Figure {
    let unaccounted = players as f64 * power(length.tail(), players) * most_turns_left;
    let turns_taken =
        |later: &[f64]| (0..players).map(|seat| power(later[1], seat) * power(later[0], players - seat)).sum::<f64>();
    let mean: f64 = length.later.windows(2).rev().map(turns_taken).sum();
    Some(mean).filter(|mean| unaccounted <= mean * TOLERANCE).ok_or(length.cut_short)
}

/// Unlike `powi`, the same on every platform.
fn power(base: f64, exponent: usize) -> f64 {
    std::iter::repeat_n(base, exponent).product()
}
