//! What a column of a sheet holds, as its header, its cells or its author says.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ColumnRole {
    #[default]
    Ignore,
    Question,
    /// The right answer, or the key to the choices.
    Answer,
    /// Another right answer.
    Also,
    /// One wrong answer, or several in one cell.
    Wrong,
    Choice,
    /// All the choices in one cell.
    Choices,
    Explanation,
    Picture,
    /// The kind of question, or ladder or snake.
    Kind,
    Square,
    From,
    To,
    Bottom,
    Top,
    Words,
    EndWords,
    Action,
}
