//! The figures that are solutions of linear systems.

use super::chain::Chain;
use super::figure::{Figure, Why};
use super::solver::{Fraction, Progress, SMALLEST, Solver, exact_flow_totals};
use crate::engine::{State, Transition};
use crate::game::Square;

/// Each list is by state.
pub struct Means<'a> {
    chain: &'a Chain<'a>,
    /// Infinite for a state that a trapped token keeps coming back to.
    visits: Vec<f64>,
    turns_left: Vec<f64>,
    pub finish_chance: Vec<f64>,
    can_get_trapped: Vec<bool>,
    /// A smaller figure may have lost digits to underflow.
    floor: f64,
}

impl<'a> Means<'a> {
    pub fn solve(chain: &'a Chain, progress: Progress) -> Figure<Self> {
        let Chain { space, reach, states, .. } = chain;
        let solver = Solver::<f64>::new(&chain.network, progress)?;
        let by_node =
            |weight: &dyn Fn(State) -> u64| states.iter().map(|&state| weight(state) as f64).collect::<Vec<_>>();
        let whole_if = |state, condition| if condition { chain.standing.whole_weight(state) } else { 0 };
        let visits = solver.flow(&by_node(&|state| whole_if(state, state == space.start())));
        let turns_left = solver.ahead(&by_node(&|state| whole_if(state, space.begins_turn(state))));
        let finish_chance = solver.ahead(&by_node(&|state| chain.winning_weight(state)));

        let largest: f64 = visits.iter().chain(&turns_left).sum();
        if largest.is_nan() || largest > 1.0 / SMALLEST {
            return Err(Why::OutOfRange);
        }
        let by_state = |by_node: Vec<f64>, if_recurrent: f64| {
            let mut all: Vec<f64> =
                reach.reached.iter().map(|&reached| if reached { if_recurrent } else { 0.0 }).collect();
            states.iter().zip(by_node).for_each(|(&state, value)| all[state] = value);
            all
        };
        Ok(Self {
            chain,
            floor: SMALLEST * visits.iter().sum::<f64>().max(1.0),
            // Above 0 even after an underflow, so that 0 always means never.
            visits: by_state(visits.into_iter().map(|visits| visits.max(f64::MIN_POSITIVE)).collect(), f64::INFINITY),
            turns_left: by_state(turns_left, f64::INFINITY),
            finish_chance: by_state(finish_chance, 0.0),
            can_get_trapped: reach.backward.reachable_from(reach.traps.iter().copied()),
        })
    }

    fn checked(&self, value: f64) -> Figure {
        match value {
            f64::INFINITY => Err(Why::Endless),
            _ if 0.0 < value && value < self.floor => Err(Why::OutOfRange),
            _ => Ok(value),
        }
    }

    /// For a board that can be won.
    pub fn finish_probability(&self) -> Figure {
        self.checked(self.finish_chance[self.chain.space.start()].clamp(f64::MIN_POSITIVE, 1.0))
    }

    pub fn rolls(&self) -> f64 {
        self.weighted(|state| f64::from(!self.chain.space.is_missed(state)))
    }

    pub fn questions(&self) -> f64 {
        let space = self.chain.space;
        let asking = |state| space.transitions(state).filter(Transition::asks).map(|roll| roll.ways).sum::<u64>();
        self.weighted(|state| asking(state) as f64) / space.outcomes() as f64
    }

    fn weighted(&self, weight: impl Fn(State) -> f64) -> f64 {
        self.visits.iter().enumerate().map(|(state, visits)| visits * weight(state)).sum()
    }

    pub fn turns(&self) -> f64 {
        self.visits[..self.chain.space.openings()].iter().sum()
    }

    /// The turns that begin there, or are missed there.
    pub fn visits(&self, square: Square) -> Figure {
        let space = self.chain.space;
        self.checked(self.visits[square..space.openings()].iter().step_by(space.squares()).sum())
    }

    pub fn turns_left(&self, square: Square) -> Figure {
        if self.can_get_trapped[square] { Err(Why::CanBeTrapped) } else { Ok(self.turns_left[square]) }
    }

    pub fn most_turns_left(&self) -> f64 {
        self.turns_left.iter().copied().fold(0.0, f64::max)
    }

    /// By square: how often the connection that starts there is used.
    pub fn uses(&self) -> Vec<Figure> {
        let space = self.chain.space;
        let mut uses = vec![0.0; space.squares() + 1];
        for (state, visits) in self.visits.iter().enumerate().filter(|&(_, &visits)| visits > 0.0) {
            for roll in space.transitions(state) {
                let taken = roll.played.into_iter().flat_map(|(_, effect)| effect.connections(space.game));
                taken.for_each(|connection| uses[connection.from] += visits * roll.ways as f64);
            }
        }
        uses.into_iter().map(|ways| self.checked(ways / space.outcomes() as f64)).collect()
    }

    /// For a board without traps, on which games differ in length.
    pub fn variance(&self) -> Figure {
        let mean = self.turns();
        let openings = 0..self.chain.space.openings();
        let mean_square: f64 = openings.map(|s| self.visits[s] * (2.0 * self.turns_left[s] - 1.0)).sum();
        let difference = mean_square - mean * mean;
        // Subtracting is safe only while it cancels few digits.
        let variance = if difference > mean_square / 100.0 { difference } else { self.variance_without_subtracting() };
        Some(variance).filter(|&v| mean_square.is_finite() && v > mean_square * 1e-12).ok_or(Why::OutOfRange)
    }

    /// Each roll changes the expected length of the game, and the squares of those changes add up to the variance.
    fn variance_without_subtracting(&self) -> f64 {
        let Chain { space, states, network, .. } = self.chain;
        let squared_changes = states.iter().enumerate().map(|(node, &state)| {
            let (here, spent) = (self.turns_left[state], f64::from(space.begins_turn(state)));
            let going_nowhere = self.chain.standing.whole_weight(state) - network.leaving(node);
            let onward = network.edges(node).map(|(to, weight)| (self.turns_left[states[to]], weight));
            let all = onward.chain([(0.0, network.leak(node)), (here, going_nowhere)]);
            self.visits[state] * all.map(|(there, weight)| weight as f64 * (there - here + spent).powi(2)).sum::<f64>()
        });
        squared_changes.sum::<f64>() / self.chain.standing.whole_weight(space.start()) as f64
    }
}

/// The mean rolls and the mean turns, for a board without traps.
pub fn exact_means(chain: &Chain, progress: Progress) -> Figure<[Fraction; 2]> {
    let source = (chain.start.ok_or(Why::CannotBeWon)?, chain.standing.whole_weight(chain.space.start()));
    let rolls = chain.nodes_where(|state| !chain.space.is_missed(state));
    let turns = chain.nodes_where(|state| chain.space.begins_turn(state));
    exact_flow_totals(&chain.network, source, [&rolls, &turns], progress)
}
