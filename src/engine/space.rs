//! Every situation that one token can be in, and the rolls between them.

use super::effect::{Effect, End};
use super::step::{Then, Token, can_undo, step, streaks};
use crate::game::{Action, Game, Roll, Square, Throw};

/// A square, and how the last roll left the turn, in one number. When the turn has just passed, it is the square.
pub type State = usize;

pub struct Space<'a> {
    pub game: &'a Game,
    pub throws: Vec<Throw>,
    /// Each has a state for every square. Those in which a turn begins come first.
    phases: Vec<Then>,
    /// How many equally likely answers are right, and how many wrong.
    answers: [u64; 2],
}

/// One roll from one state, or a turn that is missed.
#[derive(Clone, Copy)]
pub struct Transition {
    pub played: Option<(Roll, Effect)>,
    /// Out of [`Space::outcomes`].
    pub ways: u64,
    pub target: Target,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Target {
    State(State),
    Finish,
    /// Back to where the streak began, which a state does not record.
    Undone,
}

impl<'a> Space<'a> {
    pub fn new(game: &'a Game) -> Self {
        let has = |action| game.board.has(action);
        // Only a square can give another roll with no streak.
        let shortest_streak = if has(Action::RollAgain) { 0 } else { 1 };
        let again = (shortest_streak..streaks(&game.rules)).map(|streak| Then::RollsAgain { streak });
        let phases = [Then::Passes].into_iter().chain(has(Action::MissTurn).then_some(Then::Misses)).chain(again);
        let right = game.assume.right_percent as u64;
        // Small weights keep exact fractions quick.
        let common = (1..=right).rfind(|factor| right.is_multiple_of(*factor) && 100 % factor == 0).unwrap_or(1);
        let answers = if game.asks() { [right / common, (100 - right) / common] } else { [1, 0] };
        Self { game, throws: game.rules.throws(), phases: phases.collect(), answers }
    }

    pub fn size(&self) -> usize {
        self.squares() * self.phases.len()
    }

    /// The squares that a token can roll from: 0 up to the finish.
    pub fn squares(&self) -> usize {
        self.game.board.finish()
    }

    /// How many states begin a turn: one for each square, and then, if turns can be missed, one more for each.
    pub fn openings(&self) -> usize {
        self.squares() * self.phases.iter().filter(|phase| !phase.rolls_again()).count()
    }

    pub fn start(&self) -> State {
        self.game.rules.start
    }

    pub fn begins_turn(&self, state: State) -> bool {
        !self.phase(state).rolls_again()
    }

    pub fn is_missed(&self, state: State) -> bool {
        self.phase(state) == Then::Misses
    }

    pub fn square(&self, state: State) -> Square {
        state % self.squares()
    }

    pub fn streak(&self, state: State) -> usize {
        self.phase(state).streak()
    }

    fn phase(&self, state: State) -> Then {
        self.phases[state / self.squares()]
    }

    fn state(&self, square: Square, then: Then) -> State {
        self.phases.iter().position(|&phase| phase == then).unwrap_or(0) * self.squares() + square
    }

    /// The number of equally likely falls of the dice, with their answers.
    pub fn outcomes(&self) -> u64 {
        self.throws.iter().map(|throw| throw.ways).sum::<u64>() * self.answers.iter().sum::<u64>()
    }

    pub fn transitions(&self, state: State) -> impl Iterator<Item = Transition> + '_ {
        self.throws.iter().flat_map(move |&throw| self.transitions_by(state, throw))
    }

    /// One for each answer, if it asks.
    pub fn transitions_by(&self, state: State, throw: Throw) -> impl Iterator<Item = Transition> + use<> {
        let [right, wrong] = self.answers.map(|answers| throw.ways * answers);
        let first = self.transition(state, throw.faces.into(), right + wrong);
        let second = first.asks().then(|| self.transition(state, Roll::wrong(throw.faces), wrong));
        [if first.asks() { Transition { ways: right, ..first } } else { first }].into_iter().chain(second)
    }

    fn transition(&self, state: State, roll: Roll, ways: u64) -> Transition {
        let from = self.square(state);
        if self.is_missed(state) {
            return Transition { played: None, ways, target: Target::State(from) };
        }
        let (effect, then) = step(self.game, from, self.phase(state).stage(self.game), roll);
        let target = match then {
            _ if effect.end == End::WhereTheTurnBegan => Target::Undone,
            Then::Wins => Target::Finish,
            _ => Target::State(self.state(Token::on(from).after(&self.game.rules, effect.end, then).square(), then)),
        };
        Transition { played: Some((roll, effect)), ways, target }
    }

    /// Whether a token in this state can begin a later turn on the same square without moving: because it misses
    /// a turn, or because the extra rolls that the square gave it are undone.
    pub fn can_settle(&self, state: State) -> bool {
        let is_given_by_a_square = self.phase(state) == Then::RollsAgain { streak: 0 };
        let can_lose_its_rolls = is_given_by_a_square && can_undo(&self.game.rules) && self.can_be_undone(state);
        self.is_missed(state) || can_lose_its_rolls
    }

    fn can_be_undone(&self, state: State) -> bool {
        self.transitions(state).any(|roll| match roll.target {
            Target::State(next) => self.streak(next) > 0 && self.can_be_undone(next),
            target => target == Target::Undone,
        })
    }
}

impl Transition {
    pub fn asks(&self) -> bool {
        self.played.is_some_and(|(_, effect)| effect.answer.is_some())
    }
}
