//! A label is what a square shows of its card. Places are measured from the square's corner.

use std::collections::BTreeMap;

use super::Layout;
use crate::draw::geometry::{Area, Point, point};
use crate::draw::text::measure::Measure;
use crate::game::{Picture, Square};

pub const BUBBLE_REACH: f64 = 16.0;

pub type Labels = BTreeMap<Square, Label>;

pub struct Label {
    /// Empty if there is no picture and the words cannot be read here.
    pub rows: Vec<Row>,
    /// The font size.
    pub size: f64,
    pub is_right_to_left: bool,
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

/// The part of a square that is kept free for the ends of ladders and snakes. It is on the side where they exit the
/// square, so that they need not pass under the words.
#[derive(Clone, Copy, PartialEq)]
pub enum Strip {
    Upper,
    Lower,
    /// For a square with a picture. An end at the edge would be overlooked, so the picture moves aside.
    Middle,
}

pub struct Row {
    pub area: Area,
    pub shown: Shown,
}

pub enum Shown {
    Letters(String, Measure),
    /// The emoji that the words begin with, and its size.
    Emoji(String, f64),
    Picture(Picture),
    /// Beside a picture, in place of words that have no room.
    Bubble,
}

/// The speech bubble's place on a square that shows no words: beside its number, or else low down and away from the star.
pub fn bubble_place(layout: &Layout, square: Square) -> Point {
    match layout.number(square).far_corner().x {
        ..62.0 => point(80.0, 18.0),
        _ if square == layout.board.finish() && layout.corner(square).x > 0.0 => point(20.0, 83.0),
        _ => point(80.0, 83.0),
    }
}
