//! One token's game: its figures from the means and from the distribution, or why one is missing.

use super::chain::Chain;
use super::figure::{Figure, Why};
use super::length::{Effort, Length};
use super::means::Means;
use super::{Progress, SquareOdds};
use crate::engine::Reach;
use crate::game::Connection;

pub struct LoneToken<'a> {
    pub chain: &'a Chain<'a>,
    means: Figure<Means<'a>>,
}

impl<'a> LoneToken<'a> {
    pub fn solve(chain: &'a Chain, progress: Progress) -> Self {
        Self { chain, means: Means::solve(chain, &|done| progress("solving for the means", done)) }
    }

    fn means(&self) -> Figure<&Means<'a>> {
        self.means.as_ref().map_err(|why| *why)
    }

    /// The means over whole games, which are finite only if every game ends.
    pub fn finite_means(&self) -> Figure<&Means<'a>> {
        always_finishes(self.chain.reach).and(self.means())
    }

    pub fn finish_probability(&self) -> Figure {
        match always_finishes(self.chain.reach) {
            Ok(()) => Ok(1.0),
            Err(Why::CannotBeWon) => Ok(0.0),
            Err(_) => self.means()?.finish_probability(),
        }
    }

    pub fn length(&self, effort: Effort, progress: Progress) -> Figure<Length> {
        let (space, from_the_start) = (self.chain.space, self.finish_probability()?);
        let finish_chance = match always_finishes(self.chain.reach) {
            Err(Why::CanBeTrapped) => self.means()?.finish_chance.clone(),
            _ => vec![from_the_start; space.openings()],
        };
        Length::follow(self.chain, &finish_chance, effort, &|done| progress("following the game turn by turn", done))
    }

    pub fn variance(&self, length: Figure<&Length>) -> Figure {
        let means = self.finite_means()?;
        if length.is_ok_and(Length::is_always_the_same) { Ok(0.0) } else { means.variance() }
    }

    pub fn uses(&self) -> Vec<(Connection, Figure)> {
        let by_square = self.means().map(Means::uses);
        let of = |connection: Connection| by_square.as_ref().map_or_else(|why| Err(*why), |uses| uses[connection.from]);
        self.chain.space.game.board.connections().map(|connection| (connection, of(connection))).collect()
    }

    /// Those on which a turn can begin.
    pub fn squares(&self) -> Vec<SquareOdds> {
        let reached = (0..self.chain.space.squares()).filter(|&square| self.chain.reach.reached[square]);
        let odds_of = |square| SquareOdds {
            square,
            visits: self.means().and_then(|means| means.visits(square)),
            turns_left: self.means().and_then(|means| means.turns_left(square)),
        };
        reached.map(odds_of).collect()
    }
}

pub fn always_finishes(reach: &Reach) -> Figure<()> {
    match (reach.can_be_won(), reach.traps.is_empty()) {
        (false, _) => Err(Why::CannotBeWon),
        (true, false) => Err(Why::CanBeTrapped),
        (true, true) => Ok(()),
    }
}
