//! A game and its parts, checked. Only `gamefile` makes a [`Game`], so whoever holds one may trust it.

mod answers;
mod board;
mod card;
mod chance;
mod choices;
mod deck;
mod dice;
mod event;
pub mod file;
mod look;
mod picture;
mod players;
mod questions;
mod rules;
mod scenario;

use std::collections::BTreeMap;

pub use board::{Action, Board, Connection, ConnectionKind};
pub use card::{Card, as_seen};
pub use chance::Chance;
pub use deck::{DeckOptions, Question};
pub use dice::{Dice, Faces, Roll};
pub use event::{Event, Events};
pub use look::{Color, Look, Theme};
pub use picture::Picture;
pub use players::{Players, Seat, seat_letter};
pub use questions::Assume;
pub use rules::{Ask, Keyword, Overshoot, RollAgain, Rules, ThirdInARow, Throw};
pub use scenario::{Expect, Place, Scenario};

/// A square's number. 0 is off the board.
pub type Square = usize;

/// The newest game file format that this version reads, and the one it writes.
pub const FORMAT: usize = 1;

/// A board, its rules, its players and its scenarios, all checked.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub(crate) title: String,
    pub(crate) intro: Option<String>,
    /// A BCP 47 tag.
    pub(crate) language: String,
    /// The author's own wording, by message id, as Fluent patterns.
    pub(crate) phrases: BTreeMap<String, String>,
    pub(crate) board: Board,
    pub(crate) words: BTreeMap<Square, Card>,
    /// The cards that a landing asks, where its square has no question of its own.
    pub(crate) deck: Vec<Card>,
    pub(crate) deck_options: DeckOptions,
    pub(crate) assume: Assume,
    pub(crate) look: Look,
    pub(crate) players: Players,
    pub(crate) rules: Rules,
    pub(crate) scenarios: Vec<Scenario>,
    pub(crate) page: Features,
}

/// The optional parts of a page.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, schemars::JsonSchema)]
#[schemars(deny_unknown_fields)]
pub struct Features {
    /// Offer a game with a random die, and open on it. By default, only if there is no scenario.
    pub live: bool,
    /// Show the board's odds.
    #[schemars(default)]
    pub odds: bool,
    /// Offer to predict each roll of a scenario.
    #[schemars(default)]
    pub practice: bool,
    /// The seconds to think about a question, shown as a countdown. It marks nobody wrong. By default there is none.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = Features::SHORTEST_TIMER, max = Features::LONGEST_TIMER))]
    pub timer: Option<usize>,
    /// Offer sounds and speech in a live game. By default true.
    #[serde(skip_serializing_if = "crate::json::is_true")]
    pub sound: bool,
}

impl Features {
    pub const SHORTEST_TIMER: usize = 5;
    pub const LONGEST_TIMER: usize = 600;
}

impl Game {
    /// Whether a turn is always one roll.
    pub(crate) fn has_simple_turns(&self) -> bool {
        !(self.rules.has_extra_rolls() || self.board.has(Action::RollAgain) || self.board.has(Action::MissTurn))
    }

    /// Practice is on scenarios, so it needs one.
    pub(crate) fn offers_practice(&self) -> bool {
        self.page.practice && !self.scenarios.is_empty()
    }
}
