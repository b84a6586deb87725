//! An arrow on the frame, where each row begins.

use maud::{Markup, html};

use super::geometry::{Point, SIDE, disc, point, polyline, rounded};
use super::layout::Layout;
use super::theme::artwork;

/// How far along and aside each corner lies, in radii.
const ARROW: [(f64, f64); 7] =
    [(-0.6, -0.22), (-0.05, -0.22), (-0.05, -0.6), (0.7, 0.0), (-0.05, 0.6), (-0.05, 0.22), (-0.6, 0.22)];
/// Small arrows are drawn larger and then shrunk, because paths have whole numbers.
const FINENESS: f64 = 4.0;
/// On a board of one column, they point up it, so many rows apart.
const UPWARD_GAP: usize = 4;

pub fn arrows(layout: &Layout) -> Markup {
    let Some(radius) = layout.arrow_radius() else { return html! {} };
    let (board, plate) = (layout.board, artwork(layout.look.theme).plate);
    let placed = (0..board.rows).step_by(if board.columns == 1 { UPWARD_GAP } else { 1 }).map(|row| {
        let y = layout.size.y - (row as f64 + 0.5) * SIDE;
        match row % 2 {
            _ if board.columns == 1 => (point(-radius, y), point(0.0, -1.0)),
            0 => (point(-radius, y), point(1.0, 0.0)),
            _ => (point(layout.size.x + radius, y), point(-1.0, 0.0)),
        }
    });
    let (radius, placed) = (radius * FINENESS, placed.map(|(centre, along)| (centre * FINENESS, along)));
    let arrow = |(centre, along): (Point, Point)| {
        polyline(&ARROW.map(|(ahead, aside)| centre + (along * ahead + along.across() * aside) * radius))
    };
    html! {
        g.arrows transform={ "scale(" (FINENESS.recip()) ")" } {
            path d=(placed.clone().map(|(centre, _)| disc(centre, radius)).collect::<String>()) fill=(plate.fill)
                stroke=(plate.edge) stroke-width=(rounded(radius / 6.0, 0)) {}
            path d=(placed.map(arrow).collect::<String>()) fill=(plate.ink) {}
        }
    }
}
