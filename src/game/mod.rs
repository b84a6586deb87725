//! The checked vocabulary. Only `load` makes a [`Game`], so whoever holds one may trust it.

mod board;
mod dice;
pub mod file;
mod players;
mod rules;
mod scenario;

pub use board::{Board, Connection, ConnectionKind};
pub use dice::{Dice, Faces};
pub use players::{Players, Seat, seat_letter};
pub use rules::{Keyword, Overshoot, RollAgain, Rules, ThirdInARow, Throw};
pub use scenario::{Expect, Place, Scenario};

/// A square's number. 0 is off the board.
pub type Square = usize;

/// The newest game file format that this version reads, and the one it writes.
pub const FORMAT: usize = 1;

/// The title of a game that gives none.
pub const PLAIN_TITLE: &str = "Snakes and ladders";

/// A board, its rules, its players and its scenarios, all checked.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub(crate) title: String,
    pub(crate) intro: Option<String>,
    pub(crate) board: Board,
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
}

impl Game {
    /// Practice is on scenarios, so it needs one.
    pub(crate) fn offers_practice(&self) -> bool {
        self.page.practice && !self.scenarios.is_empty()
    }
}
