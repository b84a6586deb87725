//! The engine's states as a network for the solver.
//!
//! An undone turn returns to a square that a state does not record. But seen from that square it is
//! just a turn that went nowhere. So the network keeps only the turns that stand: each edge is
//! weighted by the chance that the rest of its turn is not undone.

use super::solver::Network;
use crate::engine::{Reach, Space, State, Target};

pub struct Chain<'a> {
    pub space: &'a Space<'a>,
    pub reach: &'a Reach,
    /// The network's nodes: the states that a token can get to, but does not come back to for ever.
    pub states: Vec<State>,
    pub start: Option<usize>,
    pub network: Network,
    /// By state: the chance that its turn will stand, out of `certain`.
    stands: Vec<u64>,
    certain: u64,
}

impl<'a> Chain<'a> {
    pub fn new(space: &'a Space, reach: &'a Reach) -> Self {
        let recurrent = recurrent_states(reach);
        let mut states: Vec<State> = (0..space.size()).filter(|&s| reach.reached[s] && !recurrent[s]).collect();
        // In this order nearly every roll leads forward, a void third roll too.
        states.sort_by_key(|&state| (space.square(state), std::cmp::Reverse(state)));
        let mut node_of = vec![None; space.size()];
        for (node, &state) in states.iter().enumerate() {
            node_of[state] = Some(node);
        }

        let (stands, certain) = chances_of_standing(space);
        let mut network = Network::default();
        for &state in &states {
            network.add_node(space.transitions(state).filter_map(|roll| match roll.target {
                Target::State(next) => Some((node_of[next], roll.throw.ways * stands[next])),
                Target::Finish => Some((None, roll.throw.ways * certain)),
                Target::Undone => None,
            }));
        }
        Self { space, reach, start: node_of[space.start()], states, network, stands, certain }
    }

    /// The weight of all the rolls from a state, those that go nowhere included.
    pub fn whole_weight(&self, state: State) -> u64 {
        self.space.outcomes() * self.stands[state]
    }

    pub fn winning_weight(&self, state: State) -> u64 {
        let winning = self.space.transitions(state).filter(|roll| roll.target == Target::Finish);
        winning.map(|roll| roll.throw.ways * self.certain).sum()
    }

    pub fn nodes_that_begin_a_turn(&self) -> Vec<usize> {
        (0..self.states.len()).filter(|&node| self.space.begins_turn(self.states[node])).collect()
    }
}

fn chances_of_standing(space: &Space) -> (Vec<u64>, u64) {
    let last = space.size() - 1;
    if space.transitions(last).all(|roll| roll.target != Target::Undone) {
        return (vec![1; space.size()], 1);
    }
    // At most two more rolls decide it, so these are whole numbers.
    let certain = space.outcomes().pow(2);
    let mut stands = vec![certain; space.size()];
    for state in (space.squares()..=last).rev() {
        let weight = |target| match target {
            Target::State(next) => stands[next],
            Target::Finish => certain,
            Target::Undone => 0,
        };
        stands[state] =
            space.transitions(state).map(|roll| roll.throw.ways * weight(roll.target)).sum::<u64>() / space.outcomes();
    }
    (stands, certain)
}

/// The states that a token, once there, comes back to for ever.
fn recurrent_states(reach: &Reach) -> Vec<bool> {
    let size = reach.reached.len();
    let trapped: Vec<State> = (0..size).filter(|&state| reach.reached[state] && !reach.can_finish[state]).collect();
    if trapped.is_empty() {
        return vec![false; size];
    }
    // Mark backward from each state in turn, and keep those that were not marked yet. A root that
    // leads on to a closed class comes before that class's own root, so a second pass in reverse
    // leaves one root in each closed class and no other.
    let roots = |candidates: Vec<State>| {
        let mut marked = vec![false; size];
        candidates.into_iter().filter(|&state| reach.backward.mark_from(state, &mut marked)).collect::<Vec<_>>()
    };
    let closed_classes = roots(roots(trapped).into_iter().rev().collect());
    reach.backward.reversed().reachable_from(closed_classes)
}
