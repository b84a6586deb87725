//! Every situation that one token can be in, and the rolls between them.

use super::step::{End, Then, step, streaks};
use crate::game::{Game, Square, Throw};

/// A square and a streak in one number. With no streak it is the square itself.
pub type State = usize;

pub struct Space<'a> {
    pub game: &'a Game,
    pub throws: Vec<Throw>,
}

/// One throw from one state.
pub struct Transition {
    pub throw: Throw,
    pub landing: Option<Square>,
    pub target: Target,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Target {
    State(State),
    Finish,
    /// Back to where the turn began, which a state does not record.
    Undone,
}

impl<'a> Space<'a> {
    pub fn new(game: &'a Game) -> Self {
        Self { game, throws: game.rules.throws() }
    }

    pub fn size(&self) -> usize {
        self.squares() * streaks(&self.game.rules)
    }

    /// The squares that a token can roll from: 0 up to the finish. These are also the states in which
    /// a turn begins.
    pub fn squares(&self) -> usize {
        self.game.board.finish()
    }

    pub fn start(&self) -> State {
        self.game.rules.start
    }

    pub fn begins_turn(&self, state: State) -> bool {
        state < self.squares()
    }

    pub fn square(&self, state: State) -> Square {
        state % self.squares()
    }

    pub fn streak(&self, state: State) -> usize {
        state / self.squares()
    }

    pub fn state(&self, square: Square, streak: usize) -> State {
        streak * self.squares() + square
    }

    /// The number of equally likely falls of the dice.
    pub fn outcomes(&self) -> u64 {
        self.throws.iter().map(|throw| throw.ways).sum()
    }

    pub fn transitions(&self, state: State) -> impl Iterator<Item = Transition> + '_ {
        self.throws.iter().map(move |&throw| self.transition(state, throw))
    }

    pub fn transition(&self, state: State, throw: Throw) -> Transition {
        let from = self.square(state);
        let (effect, then) = step(self.game, from, self.streak(state), throw.faces);
        let to = effect.end.square(from, from);
        let target = match then {
            _ if effect.end == End::WhereTheTurnBegan => Target::Undone,
            Then::Wins => Target::Finish,
            Then::RollsAgain { streak } => Target::State(self.state(to, streak)),
            Then::Passes => Target::State(to),
        };
        Transition { throw, landing: effect.landing, target }
    }
}
