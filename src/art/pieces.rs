//! What the player moves about on the board: the tokens, and the marks of a move.

use maud::{Markup, html};

use super::geometry::{Point, point, rounded};
use super::layout::{Layout, START_LABEL, TOKEN};
use super::palette::PAPER;
use super::token::token;
use crate::game::{Game, Seat};

/// A token's place within a square or the start area: x, y, and its size in percent.
#[derive(Clone, Copy, serde::Serialize)]
pub struct Slot(i32, i32, i32);

/// Hidden until the player places them.
pub fn marks(game: &Game, layout: &Layout) -> Markup {
    let above = layout.past_the_finish();
    let at = above.centre() + point(0.0, 7.5 * layout.zoom);
    html! {
        g.marks fill="none" visibility="hidden" data-played {
            rect.left rx="9" {}
            rect.tentative rx="7" {}
            rect.final rx="5" {}
            g.past {
                (above.drawn(8.0, PAPER))
                text x=(rounded(at.x, 0)) y=(rounded(at.y, 0)) font-size=(rounded(21.0 * layout.zoom, 0)) text-anchor="middle" {}
            }
            @if game.offers_practice() { rect.guess rx="40" {} }
        }
    }
}

pub fn tokens(game: &Game, layout: &Layout) -> Markup {
    html! {
        g #tokens data-played {
            @for (seat, label) in game.players.labels().iter().enumerate() {
                g data-token=(game.players.name(seat)) transform=(layout.opening_place(seat, game.players.count())) {
                    (token(seat, label))
                }
            }
        }
    }
}

impl Layout<'_> {
    /// For `count` tokens on one square. They keep below its number. Where squares are small they grow, and lean
    /// out of it, so that they can still be told apart.
    pub fn crowd(&self, count: usize) -> Vec<Slot> {
        let rows = if count <= 3 { 1 } else { 2 };
        let columns = count.div_ceil(rows);
        let (pitch, middle, row_pitch) = match (self.zoom > 1.0, rows) {
            (false, 1) => ((96.0 / columns as f64).min(56.0), 67.0, 0.0),
            (false, _) => ((96.0 / columns as f64).min(31.0), 67.0, 31.0),
            (true, 1) => ([68.0, 58.0, 49.0][columns - 1], 69.0, 0.0),
            (true, _) => (if columns < 4 { 49.0 } else { 32.0 }, 78.0, 41.0),
        };
        let slot = |index: usize| {
            let (row, column) = (index / columns, index % columns);
            let in_row = columns.min(count - row * columns);
            let (across, down) = (column as f64 - (in_row - 1) as f64 / 2.0, row as f64 - (rows - 1) as f64 / 2.0);
            Slot::new(point(50.0 + across * pitch, middle + down * row_pitch), pitch / TOKEN)
        };
        (0..count).map(slot).collect()
    }

    /// For each of `players` seats in the start area.
    pub fn waiting(&self, players: usize) -> Vec<Slot> {
        let Some(area) = self.start_area() else { return Vec::new() };
        let label = START_LABEL * self.zoom;
        let pitch = ((area.size.x - label - 6.0) / players as f64).min(TOKEN * self.zoom);
        let slot =
            |seat| Slot::new(point(label + (seat as f64 + 0.5) * pitch, area.size.y / 2.0), 0.94 * pitch / TOKEN);
        (0..players).map(slot).collect()
    }

    /// A token's place before the first roll, as an SVG transform.
    pub fn opening_place(&self, seat: Seat, players: usize) -> String {
        let (corner, Slot(x, y, percent)) = match self.start_area() {
            Some(area) => (area.corner, self.waiting(players)[seat]),
            None => (self.corner(1), self.crowd(players)[seat]),
        };
        format!("translate({}) scale({})", corner + point(x.into(), y.into()), f64::from(percent) / 100.0)
    }
}

impl Slot {
    fn new(at: Point, scale: f64) -> Self {
        Self(at.x.round() as i32, at.y.round() as i32, (scale * 100.0).round() as i32)
    }
}
