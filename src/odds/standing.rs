//! The rolls of the turns that stand, which are those that a third roll in a row does not undo.
//!
//! An undone turn returns to a square that a state does not record. But seen from the state in which its streak began,
//! it is just one that ended there. So each roll is weighted by the chance that the rest of its streak is not undone,
//! and what is then missing leads from that state to its own square.

use crate::engine::{Space, State, Target, can_undo};

pub struct Standing<'a> {
    space: &'a Space<'a>,
    /// By state: the chance that its streak will stand, out of `certain`. Where none has begun, it is certain.
    stands: Vec<u64>,
    certain: u64,
}

impl<'a> Standing<'a> {
    pub fn new(space: &'a Space) -> Self {
        // At most two more rolls decide it, so the chances are whole numbers.
        let certain = if can_undo(&space.game.rules) { space.outcomes().pow(2) } else { 1 };
        let mut standing = Self { space, stands: vec![certain; space.size()], certain };
        for state in (0..space.size()).rev().filter(|&state| certain > 1 && space.streak(state) > 0) {
            standing.stands[state] = standing.rolls(state).map(|(_, weight)| weight).sum::<u64>() / space.outcomes();
        }
        standing
    }

    /// Where a state leads, with weights that add up to [`Self::whole_weight`]. `None` is the finish.
    pub fn edges(&self, state: State) -> impl Iterator<Item = (Option<State>, u64)> + '_ {
        let undone = Some(self.undone_weight(state)).filter(|&weight| weight > 0);
        self.rolls(state).chain(undone.map(|weight| (Some(self.space.square(state)), weight)))
    }

    pub fn whole_weight(&self, state: State) -> u64 {
        self.space.outcomes() * self.stands[state]
    }

    /// The weight of the streaks that begin in this state and are undone.
    pub fn undone_weight(&self, state: State) -> u64 {
        let standing = || self.rolls(state).map(|(_, weight)| weight).sum::<u64>();
        if self.certain > 1 { self.whole_weight(state) - standing() } else { 0 }
    }

    fn rolls(&self, state: State) -> impl Iterator<Item = (Option<State>, u64)> + '_ {
        self.space.transitions(state).filter_map(|roll| match roll.target {
            Target::State(next) => Some((Some(next), roll.ways * self.stands[next])),
            Target::Finish => Some((None, roll.ways * self.certain)),
            Target::Undone => None,
        })
    }
}
