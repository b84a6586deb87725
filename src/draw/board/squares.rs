//! The squares, with their numbers, their doodles and the finish's star.

use std::collections::{BTreeMap, BTreeSet};

use maud::{Markup, html};

use super::tint::Tint;
use crate::draw::geometry::{Point, SIDE, point, polyline, rounded};
use crate::draw::layout::Layout;
use crate::draw::layout::labels::{Labels, Shown};
use crate::draw::layout::routes::{REACH, Routes};
use crate::draw::layout::signs::Star;
use crate::draw::palette::{INK, PAPER};
use crate::draw::theme::artwork;
use crate::draw::theme::motifs::Motifs;
use crate::game::Square;

/// The rays on the finish. They begin at its middle and keep clear of its corners.
const RAYS: &str = "l48 10v22zl32 48H10zl-10 48h-22zl-48 32V10zl-48-10v-22zl-32-48h22zl10-48h22zl48-32v22z";

pub fn squares(layout: &Layout) -> Markup {
    let (line, radius) = artwork(layout.look.theme).grid;
    // Between very small squares, a line of the usual width would be lost in a photocopy.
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

/// Each number is in the ink of its square.
pub fn numbers(layout: &Layout) -> Markup {
    let squares = Vec::from_iter(1..=layout.board.finish());
    let tint = |square| Tint::of(layout, square);
    let runs = html! {
        @for run in squares.chunk_by(|&one, &next| tint(one).ink() == tint(next).ink()) {
            @let texts = html! { @for &square in run { (number(layout, square)) } };
            @if let (Some(ink), Some(halo)) = (tint(run[0]).ink(), tint(run[0]).halo()) { g fill=(ink) stroke=(halo) { (texts) } } @else { (texts) }
        }
    };
    lettered(layout, runs)
}

/// The numbers in one ink, for a grid that has colours of its own.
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

pub fn star(layout: &Layout, Star { centre, radius }: Star) -> Markup {
    let centre = layout.corner(layout.board.finish()) + centre;
    let corner = |index: u32| {
        let angle = f64::from(index) * std::f64::consts::PI / 5.0;
        let share_of_radius = if index.is_multiple_of(2) { 1.0 } else { 0.48 };
        centre + point(libm::sin(angle), -libm::cos(angle)) * radius * share_of_radius
    };
    let outline = polyline(&(0..10).map(corner).collect::<Vec<_>>()) + "z";
    let [fill, edge] = artwork(layout.look.theme).star;
    html! { path.star d=(outline) fill=(fill) stroke=(edge) stroke-width="3" {} }
}

/// From the corner of a square.
const DOODLE_PLACE: Point = point(62.0, 66.0);
const DOODLE_RADIUS: f64 = 22.0;
/// A larger board has them further apart.
const MOST_DOODLES: usize = 60;

/// A small drawing on some of the squares that have nothing else.
pub fn doodles(layout: &Layout, labels: &Labels, routes: &Routes, motifs: &Motifs) -> Markup {
    // Among an author's pictures, a child would mistake a doodle for one of them.
    let has_pictures = labels.values().flat_map(|label| &label.rows).any(|row| matches!(row.shown, Shown::Picture(_)));
    if has_pictures || !motifs.has("speck0") {
        return html! {};
    }
    let board = layout.board;
    let stretches = || routes.all.iter().flat_map(|route| route.line.windows(2));
    let is_bare = |square: &Square| {
        let at = layout.corner(*square) + DOODLE_PLACE;
        let is_crossed =
            || stretches().any(|ends| at.distance_to_segment(ends[0], ends[1]) < DOODLE_RADIUS + 1.3 * REACH);
        !labels.contains_key(square) && board.action_on(*square).is_none() && !is_crossed()
    };
    // Two side by side would crowd the numbers.
    let candidates = (2..board.finish()).step_by(2 * board.finish().div_ceil(2 * MOST_DOODLES));
    let chosen: BTreeSet<Square> = candidates.filter(is_bare).collect();
    html! {
        g fill="currentColor" stroke-linecap="round" pointer-events="none" {
            @for (tint, squares) in by_tint(layout, chosen.iter().copied()) {
                g color=(tint.tone()) {
                    @for square in squares {
                        @let kind = (square / 2 + (layout.corner(square).y / SIDE) as usize) % 3;
                        (motifs.placed(&format!("speck{kind}"), layout.corner(square) + DOODLE_PLACE, 0.0, 1.0))
                    }
                }
            }
        }
    }
}
