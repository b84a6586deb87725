//! Shares a sheet among the board, the title and the guide. The board takes all that it can, and they take the rest.

use crate::draw::geometry::{Area, Point, point, rounded};
use crate::draw::layout::Layout;
use crate::draw::layout::paper::{BORDER, LEAST_TITLE, MARGIN, Paper};
use crate::game::Game;

const GAP: f64 = 2.0;
const TALLEST_TITLE: f64 = 52.0;
/// The least and the most of a guide's height under the board, and of its width beside it.
const GUIDE_BELOW: (f64, f64) = (14.0, 50.0);
const GUIDE_BESIDE: (f64, f64) = (24.0, 62.0);

/// The shape of ordinary paper. A3 has the shape of A4.
#[derive(Clone, Copy)]
pub enum Shape {
    A4,
    Letter,
}

impl Shape {
    /// Upright, within the margins.
    fn size(self) -> Point {
        match self {
            Self::A4 => point(194.0, 281.0),
            Self::Letter => point(200.0, 263.4),
        }
    }
}

pub struct Plan {
    pub(super) size: Point,
    pub(super) title: Area,
    pub(super) board: Area,
    /// Empty if the board leaves no room, and two if it leaves much on each side.
    pub(super) guides: Vec<Area>,
}

impl Plan {
    pub fn for_sheet(game: &Game, paper: Paper, shape: Shape) -> Self {
        Self::new(game, paper, if paper.is_landscape() { shape.size().swapped() } else { shape.size() })
    }

    pub(super) fn new(game: &Game, paper: Paper, size: Point) -> Self {
        let (picture, room) = (Layout::for_poster(game, paper).view().size, Paper::room(size));
        let board = picture * picture.scale_to_fit(room);
        let (title, below, padding) = heights(room.y - board.y);
        let band = |y: f64, height: f64| Area { corner: point(BORDER, y), size: point(size.x - 2.0 * BORDER, height) };
        let top = MARGIN + title + 2.0 * padding;

        let spare = size.x - 2.0 * BORDER - board.x;
        let (sides, beside) = widths(spare);
        let gap = (spare - sides * beside) / (sides + 2.0);
        let left = BORDER + if sides == 2.0 { beside + 2.0 * gap } else { gap };
        let column = |x: f64| Area { corner: point(x, top + GAP), size: point(beside, board.y - 2.0 * GAP) };
        let guides = [
            (sides == 2.0, column(BORDER + gap)),
            (sides > 0.0, column(left + board.x + gap)),
            (below > 0.0, band(size.y - BORDER - padding - below, below)),
        ];
        let guides = guides.into_iter().filter_map(|(is_there, area)| is_there.then_some(area)).collect();
        Self {
            size,
            title: band(MARGIN + padding, title),
            board: Area { corner: point(left, top), size: board },
            guides,
        }
    }

    /// The board's place, as a value for CSS's `inset`.
    pub fn inset(&self) -> String {
        let (near, far) = (self.board.corner, self.size - self.board.far_corner());
        let shares = [near.y / self.size.y, far.x / self.size.x, far.y / self.size.y, near.x / self.size.x];
        shares.map(|share| format!("{}%", rounded(100.0 * share, 2))).join(" ")
    }
}

/// The heights of the title, of a guide under the board, and of the padding around each.
fn heights(spare: f64) -> (f64, f64, f64) {
    let (least, most) = GUIDE_BELOW;
    let both = LEAST_TITLE + spare;
    let below = if spare < least { 0.0 } else { (0.4 * both).clamp(least, most) };
    let title = (both - below).min(TALLEST_TITLE);
    (title, below, (both - title - below) / 4.0)
}

/// How many sides of the board have a guide, and its width. The second side is used only if one would leave much room.
fn widths(spare: f64) -> (f64, f64) {
    let (least, most) = GUIDE_BESIDE;
    match spare - GAP {
        room if room < least => (0.0, 0.0),
        room if room < most + least => (1.0, room.min(most)),
        room => (2.0, (room / 2.0 - GAP).min(most)),
    }
}
