//! What the player moves about on the board: the tokens, and the marks of a move.

use maud::{Markup, html};

use super::aside::crowds_aside;
use super::geometry::{Point, point, rounded};
use super::label::Labels;
use super::layout::{Layout, START_LABEL, TOKEN};
use super::palette::PAPER;
use super::token::token;
use crate::game::{Game, Players, Seat, Square};

/// For each number of tokens on a square: their size, and their places.
const CROWDS: [(f64, &[(f64, f64)]); Players::MOST] = [
    (56.0, &[(50.0, 67.0)]),
    (48.0, &[(26.0, 67.0), (74.0, 67.0)]),
    (46.0, &[(23.0, 58.0), (50.0, 77.0), (77.0, 58.0)]),
    (46.0, &[(23.0, 60.0), (53.0, 77.0), (77.0, 55.0), (77.0, 23.0)]),
    (46.0, &[(23.0, 52.0), (77.0, 23.0), (77.0, 77.0), (43.0, 77.0), (59.0, 51.0)]),
    (37.0, &[(20.0, 53.0), (50.0, 53.0), (80.0, 53.0), (20.0, 81.0), (50.0, 81.0), (80.0, 81.0)]),
    (36.0, &[(81.0, 22.0), (19.0, 52.0), (50.0, 52.0), (81.0, 52.0), (19.0, 81.0), (50.0, 81.0), (81.0, 81.0)]),
    (
        32.0,
        &[
            (82.0, 22.0),
            (22.0, 52.0),
            (52.0, 52.0),
            (82.0, 52.0),
            (16.0, 82.0),
            (39.0, 82.0),
            (61.0, 82.0),
            (84.0, 82.0),
        ],
    ),
];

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

pub fn tokens(game: &Game, layout: &Layout, labels: &Labels) -> Markup {
    html! {
        g #tokens data-played {
            @for (seat, label) in game.players.labels().iter().enumerate() {
                @let (at, scale) = layout.place(labels, seat, &vec![game.rules.start; game.players.count()]);
                g data-token=(game.players.name(seat)) transform=(format!("translate({at}) scale({scale})")) {
                    (token(seat, label))
                }
            }
        }
    }
}

impl Layout<'_> {
    /// For `count` tokens on one square. They keep within it and clear of its number, and overlap at their edges
    /// before they grow too small to be told apart.
    pub fn crowd(&self, count: usize) -> Vec<Slot> {
        let (size, places): (f64, &[(f64, f64)]) = match count {
            // Where squares are small, one or two may lean out a little.
            1 if self.zoom > 1.0 => (68.0, &[(50.0, 69.0)]),
            2 if self.zoom > 1.0 => (58.0, &[(21.0, 69.0), (79.0, 69.0)]),
            _ => CROWDS[count - 1],
        };
        places.iter().map(|&(x, y)| Slot::new(point(x, y), size / TOKEN)).collect()
    }

    /// For one token, two and so on, beside what a square shows. None, if it shows nothing.
    pub fn aside(&self, labels: &Labels, square: Square) -> Vec<Vec<Slot>> {
        let Some(label) = labels.get(&square).filter(|label| !label.rows.is_empty()) else { return Vec::new() };
        let slots =
            |(size, places): (f64, Vec<Point>)| places.into_iter().map(|at| Slot::new(at, size / TOKEN)).collect();
        // Among very many squares, a token that is not seen is worse than words that are covered.
        let least = if self.zoom < 2.0 { 0.0 } else { 36.0 };
        crowds_aside(label, self.number(square), least).into_iter().map(slots).collect()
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

    /// A token's place and scale, among tokens on `positions`. On a bare square, each of two players keeps to one side.
    pub fn place(&self, labels: &Labels, seat: Seat, positions: &[Square]) -> (Point, f64) {
        let (players, square) = (positions.len(), positions[seat]);
        let here = |positions: &[Square]| positions.iter().filter(|&&other| other == square).count();
        let (count, before) = (here(positions), here(&positions[..seat]));
        let Slot(x, y, percent) = match self.aside(labels, square).get(count - 1) {
            _ if square == 0 => self.waiting(players)[seat],
            Some(slots) => slots[before],
            None if players < 3 => self.crowd(players)[seat],
            None => self.crowd(count)[before],
        };
        (self.area(square).corner + point(x.into(), y.into()), f64::from(percent) / 100.0)
    }
}

impl Slot {
    fn new(at: Point, scale: f64) -> Self {
        Self(at.x.round() as i32, at.y.round() as i32, (scale * 100.0).round() as i32)
    }
}
