//! The room that an action's sign takes on its square.

use super::geometry::{Area, Point, SIDE, point};
use super::layout::Layout;
use crate::game::Square;

/// An arrow is this much longer than a sign is high.
const LENGTH: f64 = 1.15;

#[derive(Clone, Copy)]
pub struct Badge {
    /// From the corner of its square.
    pub centre: Point,
    pub radius: f64,
}

impl Badge {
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
