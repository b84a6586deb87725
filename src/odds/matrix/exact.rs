//! The matrix in fractions. The states in the middle of a turn are eliminated one by one, in whole numbers.

use std::collections::BTreeMap;

use dashu_int::UBig;
use dashu_int::ops::{BitTest, Gcd};

use crate::engine::{Reach, Space, State, Target};
use crate::game::Square;
use crate::odds::{Figure, Fraction, Why};

/// In bits of the weights that are written. It bounds the time, and the size of the result.
const MOST_WORK: u64 = 400_000_000;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Goal {
    /// A state from which the turn goes on, by its place in the order of elimination.
    MidTurn(usize),
    End(Square),
    Undone,
}

/// A weight for each goal. A chance is a weight over the sum of them all.
#[derive(Default)]
struct Row(BTreeMap<Goal, UBig>);

pub fn rows(space: &Space, reach: &Reach, squares: &[Square]) -> Figure<Vec<Vec<(Square, Fraction)>>> {
    let mut mid_turn: Vec<State> = (space.squares()..space.size()).filter(|&state| reach.reached[state]).collect();
    // In this order nearly every roll leads to a state that is done already.
    mid_turn.sort_by_key(|&state| std::cmp::Reverse((space.square(state), state)));
    let places: BTreeMap<State, usize> = mid_turn.iter().copied().zip(0..).collect();
    let (mut done, mut work) = (Vec::new(), 0);
    for (place, &state) in mid_turn.iter().enumerate() {
        let mut row = Row::of_one_roll(space, state, &places);
        row.pass_through(&done, 0, &mut work)?;
        // Coming back here only tries again.
        row.0.remove(&Goal::MidTurn(place));
        done.push(row);
    }
    for place in (0..done.len()).rev() {
        let (row, later) = done[place..].split_at_mut(1);
        row[0].pass_through(later, place + 1, &mut work)?;
    }
    let row_of = |&square: &Square| {
        if square == space.squares() {
            return Ok(vec![(square, Fraction { numerator: UBig::ONE, denominator: UBig::ONE })]);
        }
        let mut row = Row::of_one_roll(space, square, &places);
        row.pass_through(&done, 0, &mut work)?;
        Ok(row.into_chances(square))
    };
    squares.iter().map(row_of).collect()
}

impl Row {
    fn of_one_roll(space: &Space, state: State, places: &BTreeMap<State, usize>) -> Self {
        let mut row = Self::default();
        for roll in space.transitions(state) {
            let goal = match roll.target {
                Target::State(next) => places.get(&next).map_or(Goal::End(next), |&place| Goal::MidTurn(place)),
                Target::Finish => Goal::End(space.squares()),
                Target::Undone => Goal::Undone,
            };
            *row.0.entry(goal).or_default() += roll.throw.ways;
        }
        row
    }

    /// Replaces each goal that has a row in `rows`, which begin at the place `first`, by where that row leads.
    fn pass_through(&mut self, rows: &[Self], first: usize, work: &mut u64) -> Figure<()> {
        while let Some(entry) = self.0.first_entry()
            && let Goal::MidTurn(place) = *entry.key()
            && let Some(onward) = rows.get(place - first)
        {
            let (weight, total) = (entry.remove(), onward.total());
            self.0.values_mut().for_each(|own| *own *= &total);
            onward.0.iter().for_each(|(&goal, share)| *self.0.entry(goal).or_default() += share * &weight);
            let common = self.0.values().fold(self.total(), |common, weight| common.gcd(weight));
            self.0.values_mut().for_each(|weight| *weight /= &common);
            *work += self.0.values().map(|weight| weight.bit_len() as u64).sum::<u64>();
            if *work > MOST_WORK {
                return Err(Why::TooMuchWork);
            }
        }
        Ok(())
    }

    fn total(&self) -> UBig {
        self.0.values().sum()
    }

    fn into_chances(self, began: Square) -> Vec<(Square, Fraction)> {
        let total = self.total();
        let mut weights: BTreeMap<Square, UBig> = BTreeMap::new();
        for (goal, weight) in self.0 {
            *weights.entry(if let Goal::End(square) = goal { square } else { began }).or_default() += weight;
        }
        let in_lowest_terms = |(square, weight): (Square, UBig)| {
            let common = (&weight).gcd(&total);
            (square, Fraction { numerator: weight / &common, denominator: &total / common })
        };
        weights.into_iter().map(in_lowest_terms).collect()
    }
}
