//! One turn, taken by a whole distribution of tokens at once.

use super::figure::Figure;
use super::runs::Runs;
use super::solver::{Network, Solver};
use crate::engine::{Space, Target};
use crate::game::Square;

pub struct Turn {
    /// Finds how often each state is passed during the turn. `None` if a turn is always one roll.
    extra_rolls: Option<Solver<f64>>,
    /// The rolls that end the turn, as far as their landing.
    walks: Runs,
    /// Each landing that leads on, and where to.
    connections: Vec<(Square, Square)>,
    /// The rolls that end the turn with no landing.
    others: Runs,
    /// By square, if turns can be undone: the chance that one begun there is.
    undone: Vec<f64>,
    states: usize,
    squares: usize,
    outcomes: f64,
}

impl Turn {
    pub fn new(space: &Space) -> Figure<Self> {
        let (states, squares, outcomes) = (space.size(), space.squares(), space.outcomes() as f64);
        let (mut walks, mut others) = (Runs::default(), Runs::default());
        let mut leads_to: Vec<Square> = (0..=squares).collect();
        let mut undoing_ways = vec![0.0; states];
        for &throw in &space.throws {
            let chance = throw.ways as f64 / outcomes;
            for (state, undoing_ways) in undoing_ways.iter_mut().enumerate() {
                let roll = space.transition(state, throw);
                match (last_square(space, roll.target), roll.landing) {
                    (Some(to), Some(landing)) => {
                        walks.add(state, landing, chance);
                        leads_to[landing] = to;
                    }
                    (Some(to), None) => others.add(state, to, chance),
                    (None, _) if roll.target == Target::Undone => *undoing_ways += throw.ways as f64,
                    (None, _) => {}
                }
            }
        }
        let extra_rolls = (states > squares).then(|| Solver::new(&within_a_turn(space), &|_| {})).transpose()?;
        let undone = (extra_rolls.iter().filter(|_| undoing_ways.iter().any(|&ways| ways > 0.0)))
            .flat_map(|solver| solver.ahead(&undoing_ways).into_iter().take(squares))
            .collect();
        let connections = leads_to.into_iter().enumerate().filter(|(landing, to)| landing != to).collect();
        let (walks, others) = (walks.longest_first(), others.longest_first());
        Ok(Self { extra_rolls, walks, connections, others, undone, states, squares, outcomes })
    }

    /// From the chance of each square to that of each square a turn later, the finish last.
    pub fn take(&self, before: &[f64], after: &mut [f64]) {
        let before = &before[..self.squares];
        let passed = self.extra_rolls.as_ref().map(|solver| {
            let mut source: Vec<f64> = before.iter().map(|chance| chance * self.outcomes).collect();
            source.resize(self.states, 0.0);
            solver.flow(&source)
        });
        let passed = passed.as_deref().unwrap_or(before);

        after.fill(0.0);
        self.walks.carry(passed, after);
        // All lift off before any lands, since one connection may end where another starts.
        let lifted: Vec<f64> = self.connections.iter().map(|&(from, _)| std::mem::take(&mut after[from])).collect();
        self.connections.iter().zip(lifted).for_each(|(&(_, to), chance)| after[to] += chance);
        self.others.carry(passed, after);
        for ((after, before), undone) in after.iter_mut().zip(before).zip(&self.undone) {
            *after += before * undone;
        }
    }

    /// Roughly how long one turn takes, in multiplications within a run.
    pub fn work(&self) -> u64 {
        let runs = self.walks.work() + self.others.work();
        runs + 10 * self.connections.len() as u64 + 5 * self.extra_rolls.as_ref().map_or(0, Solver::work) + 200
    }
}

/// Where the token stands, if the turn ends here and stands.
fn last_square(space: &Space, target: Target) -> Option<Square> {
    match target {
        Target::State(state) => space.begins_turn(state).then_some(state),
        Target::Finish => Some(space.squares()),
        Target::Undone => None,
    }
}

/// The rolls that earn another. All others lead out.
fn within_a_turn(space: &Space) -> Network {
    let mut network = Network::default();
    for state in 0..space.size() {
        network.add_node(space.transitions(state).map(|roll| match roll.target {
            Target::State(next) if !space.begins_turn(next) => (Some(next), roll.throw.ways),
            _ => (None, roll.throw.ways),
        }));
    }
    network
}
