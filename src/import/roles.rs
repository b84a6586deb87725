//! What a column of a sheet holds, as its header, its cells or its author says.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::limits::MOST_COLUMNS;
use crate::diagnostic::Shape;
use crate::i18n::{Message, message};

/// By column, from 0. One that is not here is reported as unread.
pub type Roles = BTreeMap<usize, ColumnRole>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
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

impl ColumnRole {
    pub fn is_a_square(self) -> bool {
        matches!(self, Self::Square | Self::From | Self::To | Self::Bottom | Self::Top)
    }

    pub(super) fn purpose(self, column: String, has_ends: bool) -> Option<Message> {
        Some(match self {
            Self::Ignore => return None,
            Self::Question => message!("problem-column-question", column = column),
            Self::Also => message!("problem-column-also", column = column),
            Self::Wrong | Self::Choice | Self::Choices => message!("problem-column-choice", column = column),
            Self::Explanation => message!("problem-column-explanation", column = column),
            Self::Picture => message!("problem-column-picture", column = column),
            Self::From if has_ends => message!("problem-column-from", column = column),
            Self::From | Self::Square => message!("problem-column-square", column = column),
            Self::To => message!("problem-column-to", column = column),
            Self::Bottom => message!("problem-column-bottom", column = column),
            Self::Top => message!("problem-column-top", column = column),
            Self::Words => message!("problem-column-text", column = column),
            Self::EndWords if has_ends => message!("problem-column-end-text", column = column),
            Self::EndWords | Self::Answer => message!("problem-column-answer", column = column),
            Self::Kind => message!("problem-column-kind", column = column),
            Self::Action => message!("problem-column-action", column = column),
        })
    }
}

/// What the author says of a sheet or a text, in place of what the reader would decide.
#[derive(Clone, Debug, Default)]
pub struct Options {
    pub shape: Option<Shape>,
    /// From column A on. Those past the end are ignored.
    pub columns: Option<Vec<ColumnRole>>,
    /// Whether a row of headers stands over those columns. With `None`, only known headers count.
    pub has_header: Option<bool>,
}

impl Options {
    /// Columns make a board if any holds squares, and else questions. A list has none.
    pub(super) fn asked_shape(&self) -> Option<Shape> {
        let has_squares = |columns: &Vec<ColumnRole>| columns.iter().any(|role| role.is_a_square());
        match self.columns.as_ref().filter(|_| self.shape != Some(Shape::List)).map(has_squares) {
            Some(true) => Some(Shape::Board),
            Some(false) => Some(Shape::Questions),
            None => self.shape,
        }
    }

    pub(super) fn roles(&self) -> Option<Roles> {
        let given = self.columns.as_ref()?.iter().copied().chain(std::iter::repeat(ColumnRole::Ignore));
        Some(given.take(MOST_COLUMNS as usize).enumerate().collect())
    }
}
