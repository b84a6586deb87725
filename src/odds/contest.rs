//! The match. Tokens never affect each other, so it follows from one token's distribution.

use super::figure::{Figure, TIE, TOLERANCE, Why};
use super::length::Length;
use super::token::LoneToken;

pub struct Contest<'a> {
    pub token: &'a LoneToken<'a>,
    pub length: Figure<&'a Length>,
    pub players: usize,
}

impl Contest<'_> {
    pub fn win_chances(&self) -> Vec<Figure> {
        (0..self.players).map(|seat| self.win_chance(seat)).collect()
    }

    fn win_chance(&self, seat: usize) -> Figure {
        if self.players == 1 {
            return self.token.finish_probability();
        }
        let (never, length) = (self.never()?, self.length?);
        let unaccounted = length.tail() * power(never + length.tail(), self.players - 1);
        let turns = length.chances.iter().zip(length.later.windows(2));
        // Those before this seat have had the turn, those after it have not.
        let wins = turns.map(|(finishes, later)| {
            finishes * power(never + later[1], seat) * power(never + later[0], self.players - 1 - seat)
        });
        Some(wins.rev().sum::<f64>().min(1.0))
            .filter(|chance| unaccounted <= chance * TOLERANCE)
            .ok_or(length.cut_short)
    }

    /// All players' turns together.
    pub fn mean_turns(&self) -> Figure {
        let means = self.token.finite_means()?;
        if self.players == 1 {
            return Ok(means.turns());
        }
        let length = self.length?;
        let unaccounted = self.players as f64 * power(length.tail(), self.players) * means.most_turns_left();
        let mean: f64 = length.later.windows(2).rev().map(|later| self.goes_on(0.0, later).sum::<f64>()).sum();
        Some(mean).filter(|mean| unaccounted <= mean * TOLERANCE).ok_or(length.cut_short)
    }

    /// All players' questions together. In rounds, one serves them all.
    pub fn mean_questions(&self) -> Figure {
        if !self.token.chain.space.game.asks() {
            return Ok(0.0);
        }
        if self.token.chain.space.game.has_rounds() {
            return self.mean_rounds();
        }
        if self.players == 1 {
            return Ok(self.token.finite_means()?.questions());
        }
        let length = self.mean_turns().and(self.length)?;
        // A token's own questions already allow for its having finished, so only the others' chances count.
        let others_go_on = |later: &[f64]| -> f64 {
            (0..self.players).map(|seat| power(later[1], seat) * power(later[0], self.players - 1 - seat)).sum()
        };
        let rounds = length.questions.iter().zip(length.later.windows(2));
        Ok(rounds.rev().map(|(own, later)| own * others_go_on(later)).sum())
    }

    /// A round is begun if no token has finished.
    fn mean_rounds(&self) -> Figure {
        let turns = self.mean_turns()?;
        if self.players == 1 {
            return Ok(turns);
        }
        Ok(self.length?.later.iter().rev().map(|&later| power(later, self.players)).sum())
    }

    /// The first counts of all players' turns by which a tenth, and nine tenths, of matches are over.
    pub fn usual_turns(&self) -> [Figure<usize>; 2] {
        [0.1, 0.9].map(|share| self.turns_until_over(share))
    }

    fn turns_until_over(&self, share: f64) -> Figure<usize> {
        let (never, length) = (self.never()?, self.length?);
        let (rest, endless) = (1.0 - share, power(never, self.players));
        // A share that is only ever approached is never reached, whatever rounding says.
        let is_only_approached = endless > rest - TIE && !length.stops();
        if endless > rest + TIE || is_only_approached {
            return Err(Why::TooFewMatchesEnd);
        }
        let all = length.later.windows(2).flat_map(|later| self.goes_on(never, later));
        let mut all = all.chain([power(never + length.tail(), self.players)]);
        all.position(|goes_on| goes_on <= rest * (1.0 + TIE)).ok_or(length.cut_short)
    }

    /// For each seat, the chance that its turn in a round comes. `later` is one token's chance of finishing after
    /// the round before, and after this one.
    fn goes_on(&self, never: f64, later: &[f64]) -> impl Iterator<Item = f64> {
        (0..self.players).map(move |seat| power(never + later[1], seat) * power(never + later[0], self.players - seat))
    }

    /// One token's chance of never finishing.
    fn never(&self) -> Figure {
        Ok(1.0 - self.token.finish_probability()?)
    }
}

/// Unlike `powi`, the same on every platform.
fn power(base: f64, exponent: usize) -> f64 {
    std::iter::repeat_n(base, exponent).product()
}
