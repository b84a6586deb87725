//! Where an action's sign and the finish's star lie on their squares.

use std::collections::BTreeMap;

use super::Layout;
use super::labels::{Labels, Strip};
use crate::draw::geometry::{Area, Point, SIDE, point};
use crate::game::Square;

/// An arrow is this much longer than a sign is high.
const LENGTH: f64 = 1.15;

/// The room that an action's sign takes.
#[derive(Clone, Copy)]
pub struct Sign {
    /// From the corner of its square.
    pub centre: Point,
    pub radius: f64,
}

impl Sign {
    /// On a square that shows no words. `is_shared` if an end or a speech bubble needs room there too.
    pub fn alone(layout: &Layout, square: Square, is_shared: bool) -> Self {
        let top = layout.number(square).far_corner().y + 5.0;
        let (x, largest) = if is_shared { (28.0, 22.0) } else { (54.0, 31.0) };
        let radius = ((SIDE - top) / 2.0 - 2.0).min(largest);
        Self { centre: point(x, if is_shared { SIDE - 4.0 - radius } else { (top + SIDE) / 2.0 - 2.0 }), radius }
    }

    /// Beside the number or, where that place is narrow or `is_taken`, under the words.
    pub fn with_words(layout: &Layout, square: Square, is_taken: bool) -> Self {
        let is_above = !is_taken && layout.number(square).far_corner().x < 52.0;
        let radius = if is_above { 19.0 } else { 15.0 };
        let y = if is_above { 3.0 + radius } else { SIDE - 3.0 - radius };
        Self { centre: point(SIDE - 3.0 - LENGTH * radius, y), radius }
    }

    pub fn area(self) -> Area {
        let reach = point(LENGTH, 1.0) * self.radius;
        Area { corner: self.centre - reach, size: reach * 2.0 }
    }
}

pub type Signs = BTreeMap<Square, Sign>;

pub fn place_signs(layout: &Layout, labels: &Labels) -> Signs {
    let sign = |square: Square| match labels.get(&square) {
        Some(label) if !label.rows.is_empty() => Sign::with_words(layout, square, label.strip == Some(Strip::Upper)),
        label => Sign::alone(layout, square, label.is_some() || layout.board.a_connection_ends_on(square)),
    };
    layout.board.actions.keys().map(|&square| (square, sign(square))).collect()
}

#[derive(Clone, Copy)]
pub struct Star {
    /// From the corner of the finish.
    pub centre: Point,
    pub radius: f64,
}

impl Star {
    /// The star makes way for words, and for ladders, which can only come from below or from the board's middle.
    pub fn new(layout: &Layout, labels: &Labels) -> Self {
        let finish = layout.board.finish();
        let label = labels.get(&finish);
        if label.is_some_and(|label| !label.rows.is_empty()) {
            return Self { centre: point(79.0, 21.0), radius: 15.0 };
        }
        let (x, radius) = match label.is_some() || layout.board.a_connection_ends_on(finish) {
            false => (56.0, 28.0),
            true if layout.corner(finish).x == 0.0 => (27.0, 23.0),
            true => (73.0, 23.0),
        };
        let top = (layout.number(finish).far_corner().y + 4.0).max(40.0);
        let radius = ((SIDE - top) / 2.0 - 2.0).min(radius);
        Self { centre: point(x, (top + SIDE) / 2.0 - 1.0), radius }
    }
}
