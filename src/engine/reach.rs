//! Where a token can get to at all, however unlikely.

use std::collections::VecDeque;

use super::space::{Space, State, Target};
use crate::game::{Faces, Square};

pub struct Reach {
    /// By state: whether a token can get there from the start.
    pub reached: Vec<bool>,
    /// By state: whether it is reached and the finish can be reached from it.
    pub can_finish: Vec<bool>,
    /// The squares on which a turn can begin, but from which the finish cannot be reached.
    pub traps: Vec<Square>,
    /// A tape that finishes in the fewest rolls.
    pub shortest_game: Option<Vec<Faces>>,
    /// The rolls between reached states, reversed.
    pub backward: Graph,
}

/// For each node, those one step away.
pub struct Graph(Vec<Vec<u32>>);

impl Reach {
    /// An undone turn leads to a state already passed, so it opens no way and is left out.
    pub fn new(space: &Space) -> Self {
        let mut reached = vec![false; space.size()];
        let mut first_reached_by: Vec<Option<(State, Faces)>> = vec![None; space.size()];
        let mut backward = Graph(vec![Vec::new(); space.size()]);
        let mut winning = Vec::new();
        let mut queue = VecDeque::from([space.start()]);
        reached[space.start()] = true;
        while let Some(state) = queue.pop_front() {
            for transition in space.transitions(state) {
                let roll = (state, transition.throw.faces);
                match transition.target {
                    Target::Finish => winning.push(roll),
                    Target::State(next) => {
                        backward.0[next].push(state as u32);
                        if !std::mem::replace(&mut reached[next], true) {
                            first_reached_by[next] = Some(roll);
                            queue.push_back(next);
                        }
                    }
                    Target::Undone => {}
                }
            }
        }

        let shortest_game = winning.first().map(|&last| {
            let rolls = std::iter::successors(Some(last), |&(state, _)| first_reached_by[state]);
            let mut tape: Vec<Faces> = rolls.map(|(_, faces)| faces).collect();
            tape.reverse();
            tape
        });
        let can_finish = backward.reachable_from(winning.iter().map(|&(state, _)| state));
        let traps = (0..space.squares()).filter(|&square| reached[square] && !can_finish[square]).collect();
        Self { reached, can_finish, traps, shortest_game, backward }
    }

    pub fn can_be_won(&self) -> bool {
        self.shortest_game.is_some()
    }
}

impl Graph {
    pub fn reachable_from(&self, roots: impl IntoIterator<Item = usize>) -> Vec<bool> {
        let mut marked = vec![false; self.0.len()];
        for root in roots {
            self.mark_from(root, &mut marked);
        }
        marked
    }

    /// Marks all that `root` leads to by way of unmarked nodes. False if it was marked already.
    pub fn mark_from(&self, root: usize, marked: &mut [bool]) -> bool {
        let is_new = !marked[root];
        let mut stack = vec![root];
        while let Some(node) = stack.pop() {
            if !std::mem::replace(&mut marked[node], true) {
                stack.extend(self.0[node].iter().map(|&next| next as usize).filter(|&next| !marked[next]));
            }
        }
        is_new
    }

    pub fn reversed(&self) -> Self {
        let mut reversed = vec![Vec::new(); self.0.len()];
        for (node, neighbours) in self.0.iter().enumerate() {
            for &neighbour in neighbours {
                reversed[neighbour as usize].push(node as u32);
            }
        }
        Self(reversed)
    }
}
