//! What would mend a problem. The command line draws it as a command, and the editor as a button.

use serde::{Deserialize, Serialize};

/// A change that mends a [`Problem`](super::Problem). Paths and values are those of an [`Edit`](crate::Edit).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Fix {
    /// Gives each path a value, as `--set` does.
    Set(Vec<(String, String)>),
    /// Removes what a path leads to, as `--unset` does.
    Unset(String),
    /// Gives a path a value that belongs in the game file itself.
    Write {
        /// Its last step is the key to write.
        path: String,
        /// As JSON.
        value: String,
    },
    /// Mends the scenarios.
    Repair,
    /// Orders the same length on a board of another size.
    Design {
        /// Of the new board.
        rows: usize,
        /// Of the new board.
        columns: usize,
        /// `None` leaves the count as it was asked for.
        ladders: Option<usize>,
        /// As for the ladders.
        snakes: Option<usize>,
    },
    /// Reads the same input in another shape.
    ReadAs(Shape),
}

/// What a sheet or a text holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Shape {
    /// Ladders, snakes and words, each with its square.
    Board,
    /// One item on each line.
    List,
    /// Questions with answers, and no squares.
    Questions,
}

impl Fix {
    pub(crate) fn set(path: &str, value: &str) -> Self {
        Self::Set(vec![(path.to_owned(), value.to_owned())])
    }
}

impl Shape {
    /// As `--as` takes it.
    pub fn word(self) -> &'static str {
        match self {
            Self::Board => "board",
            Self::List => "list",
            Self::Questions => "questions",
        }
    }
}
