//! The squares, their numbers, and the finish's star.

use std::collections::BTreeMap;

use maud::{Markup, html};

use super::geometry::{Point, SIDE, point, polyline, rounded};
use super::label::Labels;
use super::layout::Layout;
use super::palette::{INK, PAPER};
use super::theme::artwork;
use super::tint::Tint;
use crate::game::Square;

/// From the middle of a square, and clear of its corners.
const RAYS: &str = "l48 10v22zl32 48H10zl-10 48h-22zl-48 32V10zl-48-10v-22zl-32-48h22zl10-48h22zl48-32v22z";

pub fn squares(layout: &Layout) -> Markup {
    let (line, radius) = artwork(layout.look.theme).grid;
    // Between very small squares, a line of the usual width would be lost in a copy.
    let width = rounded(line.width * (layout.zoom / 1.5).clamp(1.0, 2.0), 1);
    let finish = layout.board.finish();
    html! {
        @for (tint, squares) in by_tint(layout, 1..=finish) {
            g class=[tint.class()] fill=(tint.colour()) stroke=(line.colour) stroke-width=[(width != 1.0).then_some(width)] {
                @for square in squares {
                    @let corner = layout.corner(square);
                    rect data-square=(square) x=(corner.x) y=(corner.y) width=(SIDE) height=(SIDE) rx=[radius] {}
                }
            }
        }
        @if layout.is_illustrated() {
            path d={ "M0 0" (RAYS) } transform={ "translate(" (layout.area(finish).centre()) ")" }
                fill=(Tint::of(layout, finish).sheen()) pointer-events="none" {}
        }
    }
}

pub fn by_tint(layout: &Layout, squares: impl Iterator<Item = Square>) -> impl Iterator<Item = (Tint, Vec<Square>)> {
    let mut groups = BTreeMap::new();
    for square in squares {
        let tint = Tint::of(layout, square);
        groups.entry(tint.index).or_insert((tint, Vec::new())).1.push(square);
    }
    groups.into_values()
}

/// Each in the ink of its square.
pub fn numbers(layout: &Layout) -> Markup {
    let inks = |square| (square, Tint::of(layout, square).ink(), Tint::of(layout, square).halo());
    let inks: Vec<_> = (1..=layout.board.finish()).map(inks).collect();
    let runs = html! {
        @for run in inks.chunk_by(|one, next| one.1 == next.1) {
            @let texts = html! { @for &(square, ..) in run { (number(layout, square)) } };
            @if let (_, Some(ink), Some(halo)) = run[0] { g fill=(ink) stroke=(halo) { (texts) } } @else { (texts) }
        }
    };
    lettered(layout, runs)
}

/// For a grid that has colours of its own.
pub fn plain_numbers(layout: &Layout) -> Markup {
    lettered(layout, html! { @for square in 1..=layout.board.finish() { (number(layout, square)) } })
}

fn lettered(layout: &Layout, numbers: Markup) -> Markup {
    let size = layout.number_size;
    html! { g.numbers font-size=(size) fill=(INK) stroke=(PAPER) stroke-width=(size / 5.0) paint-order="stroke" { (numbers) } }
}

fn number(layout: &Layout, square: Square) -> Markup {
    let number = layout.number(square);
    let at = layout.corner(square) + point(number.corner.x, number.far_corner().y);
    html! { text x=(at.x) y=(at.y) { (square) } }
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
        let [fill, edge] = artwork(layout.look.theme).star;
        html! { path.star d=(outline) fill=(fill) stroke=(edge) stroke-width="3" {} }
    }
}
