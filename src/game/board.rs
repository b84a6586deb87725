//! The grid, and what moves a token on it: ladders, snakes and actions.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};

use super::Square;

/// The grid, with its ladders and snakes.
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub rows: usize,
    pub columns: usize,
    /// None is on the finish, or where a connection starts.
    pub actions: BTreeMap<Square, Action>,
    /// For each square, where the connection that starts on it ends.
    leads_to: Vec<Option<Square>>,
    is_an_end: Vec<bool>,
}

/// A ladder or a snake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Connection {
    /// Which of the two it is.
    pub kind: ConnectionKind,
    /// The ladder's foot or the snake's head.
    pub from: Square,
    /// The ladder's top or the snake's tail.
    pub to: Square,
}

/// The direction of a [`Connection`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum ConnectionKind {
    /// Up a ladder.
    Climb,
    /// Down a snake.
    Slide,
}

impl Connection {
    pub(crate) fn between(from: Square, to: Square) -> Self {
        let kind = if to > from { ConnectionKind::Climb } else { ConnectionKind::Slide };
        Self { kind, from, to }
    }
}

impl ConnectionKind {
    pub(crate) fn noun(self) -> &'static str {
        match self {
            Self::Climb => "ladder",
            Self::Slide => "snake",
        }
    }
}

impl Board {
    pub const LONGEST_SIDE: usize = 100;

    pub fn new(rows: usize, columns: usize, connections: &[Connection]) -> Self {
        let mut leads_to = vec![None; rows * columns + 1];
        let mut is_an_end = vec![false; rows * columns + 1];
        for connection in connections {
            leads_to[connection.from] = Some(connection.to);
            is_an_end[connection.to] = true;
        }
        Self { rows, columns, actions: BTreeMap::new(), leads_to, is_an_end }
    }

    pub fn finish(&self) -> Square {
        self.rows * self.columns
    }

    pub fn connection_from(&self, square: Square) -> Option<Connection> {
        self.leads_to[square].map(|to| Connection::between(square, to))
    }

    pub fn action_on(&self, square: Square) -> Option<Action> {
        self.actions.get(&square).copied()
    }

    pub fn has(&self, action: Action) -> bool {
        self.actions.values().any(|&own| own == action)
    }

    /// Where the connection or the step on `square` leads. Tokens begin on `start`.
    pub fn onward(&self, square: Square, start: Square) -> Option<Square> {
        self.leads_to[square].or_else(|| self.action_on(square)?.target(square, start))
    }

    pub fn a_connection_ends_on(&self, square: Square) -> bool {
        self.is_an_end[square]
    }

    /// Every connection, by its start square.
    pub fn connections(&self) -> impl Iterator<Item = Connection> + '_ {
        (1..self.finish()).filter_map(|square| self.connection_from(square))
    }

    /// A square's row from the bottom and column from the left, both from 0.
    pub fn row_and_column(&self, square: Square) -> (usize, usize) {
        let (row, along) = ((square - 1) / self.columns, (square - 1) % self.columns);
        (row, if row % 2 == 0 { along } else { self.columns - 1 - along })
    }

    /// The square in a row and a column, if the board has those.
    pub fn square_at(&self, row: usize, column: usize) -> Option<Square> {
        let along = if row.is_multiple_of(2) { column } else { self.columns.checked_sub(column + 1)? };
        (row < self.rows && column < self.columns).then_some(row * self.columns + along + 1)
    }
}

/// What a landing on a square does, where no ladder or snake starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// The token goes this far on, or back.
    Step(isize),
    /// The token goes back to where tokens start.
    Start,
    /// The turn ends, and the player's next one is passed over.
    MissTurn,
    /// The same player rolls again.
    RollAgain,
}

impl Action {
    /// Those that a game file names with a word.
    pub(crate) const WORDS: [(&str, Self); 3] =
        [("start", Self::Start), ("miss-turn", Self::MissTurn), ("roll-again", Self::RollAgain)];

    /// Where it takes a token from `square`, if it moves one. Tokens begin on `start`.
    pub(crate) fn target(self, square: Square, start: Square) -> Option<Square> {
        match self {
            Self::Step(distance) => square.checked_add_signed(distance),
            Self::Start => Some(start),
            Self::MissTurn | Self::RollAgain => None,
        }
    }
}

/// As a game file writes it: a number, or a word.
impl Serialize for Action {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Step(distance) => distance.serialize(out),
            _ => Self::WORDS.iter().find(|(_, action)| action == self).map(|(word, _)| word).serialize(out),
        }
    }
}
