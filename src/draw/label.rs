//! What a square shows of its words and its picture. Places are measured from the square's corner.

use std::collections::BTreeMap;

use super::geometry::Area;
use super::letters::Measure;
use crate::game::{Picture, Square};

pub const BUBBLE_REACH: f64 = 16.0;

pub type Labels = BTreeMap<Square, Label>;

pub struct Label {
    /// None, if there is no picture and the words cannot be read here.
    pub rows: Vec<Row>,
    /// That of the letters.
    pub size: f64,
    pub runs_leftward: bool,
    pub strip: Option<Strip>,
    /// Ladders and snakes would hide too much of its picture, and so pass under it.
    pub is_raised: bool,
}

impl Label {
    /// Whether it has words that it does not show.
    pub fn has_a_bubble(&self) -> bool {
        self.rows.last().is_none_or(|row| matches!(row.shown, Shown::Bubble))
    }
}

/// The part of a square that its words leave to ladders and snakes. It is on the side where they leave the
/// square, so that they need not pass under the words.
#[derive(Clone, Copy, PartialEq)]
pub enum Strip {
    Upper,
    Lower,
    /// On a square with a picture, which would draw the eye from an end at the edge. The picture makes way instead.
    Middle,
}

pub struct Row {
    pub area: Area,
    pub shown: Shown,
}

pub enum Shown {
    Letters(String, Measure),
    /// The one that the words begin with, at this size.
    Emoji(String, f64),
    Picture(Picture),
    /// Beside a picture, in place of words that have no room.
    Bubble,
}
