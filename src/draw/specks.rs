//! A small drawing on some of the squares that have nothing else.

use std::collections::BTreeSet;

use maud::{Markup, html};

use super::geometry::{Point, SIDE, point};
use super::label::{Labels, Shown};
use super::layout::Layout;
use super::motifs::Motifs;
use super::route::{REACH, Routes};
use super::squares::by_tint;
use crate::game::Square;

/// From the corner of a square.
const PLACE: Point = point(62.0, 66.0);
const RADIUS: f64 = 22.0;
/// A larger board has them further apart.
const MOST: usize = 60;

pub fn specks(layout: &Layout, labels: &Labels, routes: &Routes, motifs: &Motifs) -> Markup {
    // Among an author's pictures, a child would take one for another of them.
    let has_pictures = labels.values().flat_map(|label| &label.rows).any(|row| matches!(row.shown, Shown::Picture(_)));
    if has_pictures || !motifs.has("speck0") {
        return html! {};
    }
    let board = layout.board;
    let stretches = || routes.all.iter().flat_map(|route| route.line.windows(2));
    let is_bare = |square: &Square| {
        let at = layout.corner(*square) + PLACE;
        let is_crossed = || stretches().any(|ends| at.distance_to_segment(ends[0], ends[1]) < RADIUS + 1.3 * REACH);
        !labels.contains_key(square) && board.action_on(*square).is_none() && !is_crossed()
    };
    // Never two side by side, or they would crowd the numbers.
    let candidates = (2..board.finish()).step_by(2 * board.finish().div_ceil(2 * MOST));
    let chosen: BTreeSet<Square> = candidates.filter(is_bare).collect();
    html! {
        g fill="currentColor" stroke-linecap="round" pointer-events="none" {
            @for (tint, squares) in by_tint(layout, chosen.iter().copied()) {
                g color=(tint.tone()) {
                    @for square in squares {
                        @let kind = (square / 2 + (layout.corner(square).y / SIDE) as usize) % 3;
                        (motifs.placed(&format!("speck{kind}"), layout.corner(square) + PLACE, 0.0, 1.0))
                    }
                }
            }
        }
    }
}
