//! The squares, their numbers, and the finish's star.

use maud::{Markup, html};

use super::geometry::{Point, SIDE, point, polyline};
use super::label::Labels;
use super::layout::Layout;
use super::palette::{INK, PAPER};
use crate::game::Square;

const TINTS: [&str; 5] = [PAPER, "#d9edd5", "#fde0c8", "#d6e8f6", "#ffd95e"];

#[derive(Clone, Copy, PartialEq)]
pub struct Tint(usize);

impl Tint {
    pub fn of(layout: &Layout, square: Square) -> Self {
        Self(match layout.board.row_and_column(square) {
            _ if square == layout.board.finish() => TINTS.len() - 1,
            (row, column) if (row + column) % 2 == 0 => 0,
            (row, column) => 1 + (row + column) / 2 % 3,
        })
    }

    pub fn class(self) -> String {
        format!("tint{}", self.0)
    }

    pub fn colour(self) -> &'static str {
        TINTS[self.0]
    }
}

pub fn squares(layout: &Layout) -> Markup {
    html! {
        @for tint in (0..TINTS.len()).map(Tint) {
            g class=(tint.class()) fill=(tint.colour()) stroke="#b9a58a" {
                @for square in (1..=layout.board.finish()).filter(|&square| Tint::of(layout, square) == tint) {
                    @let corner = layout.corner(square);
                    rect data-square=(square) x=(corner.x) y=(corner.y) width=(SIDE) height=(SIDE) {}
                }
            }
        }
    }
}

pub fn numbers(layout: &Layout) -> Markup {
    let size = layout.number_size;
    html! {
        g.numbers font-size=(size) fill=(INK) stroke=(PAPER) stroke-width=(size / 5.0) paint-order="stroke" {
            @for square in 1..=layout.board.finish() {
                @let number = layout.number(square);
                @let at = layout.corner(square) + point(number.corner.x, number.far_corner().y);
                text x=(at.x) y=(at.y) { (square) }
            }
        }
    }
}

#[derive(Clone, Copy)]
pub struct Star {
    /// From the corner of the finish.
    pub centre: Point,
    pub radius: f64,
}

impl Star {
    /// It makes way for words, and for ladders, which can only come from below or from the board's middle.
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

    pub fn drawn(self, layout: &Layout) -> Markup {
        let centre = layout.corner(layout.board.finish()) + self.centre;
        let corner = |index: u32| {
            let angle = f64::from(index) * std::f64::consts::PI / 5.0;
            centre
                + point(libm::sin(angle), -libm::cos(angle))
                    * self.radius
                    * if index.is_multiple_of(2) { 1.0 } else { 0.48 }
        };
        let outline = polyline(&(0..10).map(corner).collect::<Vec<_>>()) + "z";
        html! { path.star d=(outline) fill="#fff6d6" stroke="#a86f00" stroke-width="3" {} }
    }
}
