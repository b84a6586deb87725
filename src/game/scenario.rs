//! Fixed tapes of rolls, and what their author claims about them.

use std::collections::BTreeMap;

use super::{Event, Roll, Seat, Square};

/// A fixed tape of rolls, and where it is played from.
#[derive(Clone, Debug, PartialEq)]
pub struct Scenario {
    pub id: String,
    pub name: String,
    pub note: Option<String>,
    /// The tokens that do not begin on the rules' start square.
    pub start: BTreeMap<Seat, Place>,
    pub first: Seat,
    pub rolls: Vec<Roll>,
    pub expect: Expect,
}

/// A square as a scenario names it. Counting from the finish keeps it true when the board grows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    On(Square),
    BeforeFinish(usize),
}

/// What the author claims about a scenario. The outer `None` makes no claim.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Expect {
    /// The scenario's point: events that its moves show, in this order.
    pub shows: Vec<Event>,
    pub finals: Option<Vec<Place>>,
    pub positions: BTreeMap<Seat, Place>,
    pub next: Option<Option<Seat>>,
    pub winner: Option<Option<Seat>>,
}

impl Scenario {
    /// In one game.
    pub const MOST: usize = 100;
    /// In all of a game's scenarios together.
    pub const MOST_ROLLS: usize = 10_000;

    /// A tape played from the start, with no claims.
    pub fn plain(id: &str, rolls: Vec<Roll>) -> Self {
        Self {
            id: id.to_owned(),
            name: Self::name_from(id),
            note: None,
            start: BTreeMap::new(),
            first: 0,
            rolls,
            expect: Expect::default(),
        }
    }

    pub fn default_id(index: usize) -> String {
        if index == 0 { "main".to_owned() } else { format!("scenario-{}", index + 1) }
    }

    fn name_from(id: &str) -> String {
        let words = id.replace('-', " ");
        match words.trim() {
            "" => id.to_owned(),
            words => crate::text::capitalized(words),
        }
    }

    pub fn is_staged(&self) -> bool {
        !self.start.is_empty()
    }
}

impl Place {
    pub fn square(self, finish: Square) -> Square {
        match self {
            Self::On(square) => square,
            Self::BeforeFinish(distance) => finish - distance,
        }
    }

    /// For a board that may have shrunk since the place was checked: `None` if it now lies before square 0.
    pub fn on_a_board(self, finish: Square) -> Option<Square> {
        match self {
            Self::On(square) => Some(square),
            Self::BeforeFinish(distance) => finish.checked_sub(distance),
        }
    }

    /// Another square, written in the same manner as this one.
    pub fn moved_to(self, square: Square, finish: Square) -> Self {
        match self {
            Self::On(_) => Self::On(square),
            Self::BeforeFinish(_) => Self::BeforeFinish(finish - square),
        }
    }
}
