//! Where a token can get to at all, however unlikely.

use std::collections::VecDeque;

use super::space::{Space, State, Target};
use crate::game::{Action, Game, Roll, Square};

pub struct Reach {
    /// By state: whether a token can get there from the start.
    pub reached: Vec<bool>,
    /// By state: whether it is reached and the finish can be reached from it.
    pub can_finish: Vec<bool>,
    /// The squares on which a token can come to rest, but from which the finish cannot be reached.
    pub traps: Vec<Square>,
    /// A tape that finishes in the fewest rolls.
    pub shortest_game: Option<Vec<Roll>>,
    /// The rolls between reached states, reversed.
    pub backward: Graph,
}

/// For each node, those one step away.
pub struct Graph(Vec<Vec<u32>>);

impl Reach {
    /// An undone turn leads to a square already passed, so it opens no way and is left out.
    pub fn new(space: &Space) -> Self {
        let mut reached = vec![false; space.size()];
        let mut first_reached_by: Vec<Option<(State, Roll)>> = vec![None; space.size()];
        let mut backward = Graph(vec![Vec::new(); space.size()]);
        let mut winning = Vec::new();
        let mut queue = VecDeque::from([space.start()]);
        reached[space.start()] = true;
        while let Some(state) = queue.pop_front() {
            for transition in space.transitions(state) {
                let roll = transition.played.map(|(roll, _)| (state, roll));
                match transition.target {
                    Target::Finish => winning.extend(roll),
                    Target::State(next) => {
                        backward.0[next].push(state as u32);
                        // Settling takes no roll, so the settled state is reached by the same one.
                        let settled = (!reached[next] && space.can_settle(next)).then(|| space.square(next));
                        if let Some(square) = settled {
                            backward.0[square].push(next as u32);
                        }
                        for new in [next].into_iter().chain(settled) {
                            if !std::mem::replace(&mut reached[new], true) {
                                first_reached_by[new] = roll;
                                queue.push_back(new);
                            }
                        }
                    }
                    Target::Undone => {}
                }
            }
        }

        let shortest_game = winning.first().map(|&last| {
            let rolls = std::iter::successors(Some(last), |&(state, _)| first_reached_by[state]);
            let mut tape: Vec<Roll> = rolls.map(|(_, roll)| roll).collect();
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

/// A square whose `roll-again` begins a turn that no roll and no answer can end.
pub fn endless_turn(game: &Game) -> Option<Square> {
    if !game.board.has(Action::RollAgain) {
        return None;
    }
    let space = Space::new(game);
    let mut backward = Graph(vec![Vec::new(); space.size()]);
    let mut ending = Vec::new();
    let mid_turn = space.openings()..space.size();
    for state in mid_turn.clone() {
        for roll in space.transitions(state) {
            match roll.target {
                Target::State(next) if !space.begins_turn(next) => backward.0[next].push(state as u32),
                _ => ending.push(state),
            }
        }
    }
    let can_end = backward.reachable_from(ending);
    let endless = mid_turn.filter(|&state| !can_end[state]).map(|state| space.square(state));
    endless.min_by_key(|&square| game.board.action_on(square) != Some(Action::RollAgain))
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
