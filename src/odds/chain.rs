//! The engine's states as a network for the solver.

use super::solver::Network;
use super::standing::Standing;
use crate::engine::{Reach, Space, State};

pub struct Chain<'a> {
    pub space: &'a Space<'a>,
    pub reach: &'a Reach,
    /// The network's nodes: the states that a token can get to, but does not come back to for ever.
    pub states: Vec<State>,
    pub start: Option<usize>,
    pub network: Network,
    pub standing: Standing<'a>,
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

        let (standing, mut network) = (Standing::new(space), Network::default());
        for &state in &states {
            network.add_node(standing.edges(state).map(|(next, weight)| (next.and_then(|next| node_of[next]), weight)));
        }
        Self { space, reach, start: node_of[space.start()], states, network, standing }
    }

    pub fn winning_weight(&self, state: State) -> u64 {
        self.standing.edges(state).filter(|(next, _)| next.is_none()).map(|(_, weight)| weight).sum()
    }

    pub fn nodes_where(&self, holds: impl Fn(State) -> bool) -> Vec<usize> {
        (0..self.states.len()).filter(|&node| holds(self.states[node])).collect()
    }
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
