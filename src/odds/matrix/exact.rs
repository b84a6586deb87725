//! The matrix in fractions. The states in the middle of a turn are eliminated one by one, in whole numbers.

use std::collections::BTreeMap;

use dashu_int::UBig;
use dashu_int::ops::{BitTest, Gcd};

use crate::engine::{Reach, Space, State};
use crate::odds::standing::Standing;
use crate::odds::{Figure, Fraction, Why};

/// In bits of the weights that are written. It bounds the time, and the size of the result.
const MOST_WORK: u64 = 400_000_000;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Goal {
    /// A state from which the turn goes on, by its place in the order of elimination.
    MidTurn(usize),
    /// A place of a [`Turn`](crate::odds::turn::Turn).
    End(usize),
}

/// A weight for each goal. A chance is a weight over the sum of them all.
#[derive(Default)]
struct Row(BTreeMap<Goal, UBig>);

type Chances = Vec<(usize, Fraction)>;

/// Gives the row of any place that is reached.
pub fn rows<'a>(space: &'a Space, reach: &Reach) -> Figure<impl FnMut(usize) -> Figure<Chances> + use<'a>> {
    let standing = Standing::new(space);
    let mut mid_turn: Vec<State> = (space.openings()..space.size()).filter(|&state| reach.reached[state]).collect();
    // In this order nearly every roll leads to a state that is done already.
    mid_turn.sort_by_key(|&state| std::cmp::Reverse((space.square(state), state)));
    let places: BTreeMap<State, usize> = mid_turn.iter().copied().zip(0..).collect();
    let (mut done, mut work) = (Vec::new(), 0);
    for (place, &state) in mid_turn.iter().enumerate() {
        let mut row = Row::of_one_roll(space, &standing, state, &places);
        row.pass_through(&done, 0, &mut work)?;
        // Coming back here only tries again.
        row.0.remove(&Goal::MidTurn(place));
        done.push(row);
    }
    for place in (0..done.len()).rev() {
        let (row, later) = done[place..].split_at_mut(1);
        row[0].pass_through(later, place + 1, &mut work)?;
    }
    Ok(move |place| {
        if place == space.openings() {
            return Ok(vec![(place, Fraction { numerator: UBig::ONE, denominator: UBig::ONE })]);
        }
        let mut row = Row::of_one_roll(space, &standing, place, &places);
        row.pass_through(&done, 0, &mut work)?;
        Ok(row.into_chances())
    })
}

impl Row {
    fn of_one_roll(space: &Space, standing: &Standing, state: State, places: &BTreeMap<State, usize>) -> Self {
        let mut row = Self::default();
        for (next, weight) in standing.edges(state) {
            let mid_turn = next.and_then(|next| places.get(&next));
            let goal = mid_turn.map_or(Goal::End(next.unwrap_or(space.openings())), |&place| Goal::MidTurn(place));
            *row.0.entry(goal).or_default() += weight;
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

    fn into_chances(self) -> Chances {
        let total = self.total();
        let in_lowest_terms = |(goal, weight): (Goal, UBig)| {
            let (Goal::End(place) | Goal::MidTurn(place), common) = (goal, (&weight).gcd(&total));
            (place, Fraction { numerator: weight / &common, denominator: &total / common })
        };
        self.0.into_iter().map(in_lowest_terms).collect()
    }
}
