//! The paper that a poster's board is drawn for. That is the smallest it can be printed on, so the board is never
//! smaller than planned. Lengths are millimetres on a usual sheet, and larger paper enlarges them all alike.

use crate::draw::geometry::{FRAME, Point, SIDE, point};
use crate::game::Game;

/// What A4 and Letter have in common, within margins of 8 mm.
const USUAL: Point = point(194.0, 263.0);
/// How much wider A3 is, within the same margins.
const LARGE: f64 = 1.448;
/// The depth of the frame around the sheet.
pub const BORDER: f64 = 7.0;
/// What is left above the title, and beside the board. The ribbon and the rows' arrows may lie on the frame.
pub const MARGIN: f64 = 3.5;
pub const LEAST_TITLE: f64 = 18.0;
pub const FINISH_HEIGHT: f64 = 8.0;
/// The height of the mascots that stand above the board, and the width of the arrows on each side of it.
const MASCOTS: f64 = 2.0 * FINISH_HEIGHT;
const ARROWS: f64 = 0.8 * FINISH_HEIGHT;
/// The start area holds counters of 18 mm beside its caption.
pub const START_AREA: Point = point(70.0, 23.0);

#[derive(Clone, Copy, PartialEq)]
pub struct Paper {
    pub size: Point,
    pub enlargement: f64,
    /// Whether it is the second choice in a file that also has a board for usual paper.
    pub is_large: bool,
}

impl Paper {
    /// The usual size, the way round that makes the board larger.
    pub fn of(game: &Game) -> Self {
        let [portrait, landscape] = [USUAL, USUAL.swapped()].map(Self::measuring);
        if landscape.scale(game) > portrait.scale(game) { landscape } else { portrait }
    }

    /// Paper of any size, in real millimetres.
    pub fn measuring(size: Point) -> Self {
        let enlargement = (size.x.min(size.y) / USUAL.x).min(size.x.max(size.y) / USUAL.y);
        Self { size: size * enlargement.recip(), enlargement, is_large: false }
    }

    pub fn large(self) -> Self {
        Self { enlargement: LARGE, is_large: true, ..self }
    }

    pub fn is_landscape(self) -> bool {
        self.size.x > self.size.y
    }

    /// The most that the board can have, with its start and its finish.
    pub fn room(size: Point) -> Point {
        size - point(2.0 * MARGIN, MARGIN + LEAST_TITLE + BORDER)
    }

    /// About how many millimetres one of the drawing's units can have, before it is enlarged.
    pub fn scale(self, game: &Game) -> f64 {
        let grid = point(game.board.columns as f64, game.board.rows as f64) * SIDE + point(0.0, 4.0 * FRAME);
        let below = if game.rules.start == 0 { START_AREA.y } else { MASCOTS };
        grid.scale_to_fit(Self::room(self.size) - point(2.0 * ARROWS, MASCOTS + below))
    }

    /// The printed millimetres to a unit, for a drawing of this size.
    pub fn scale_of(self, picture: Point) -> f64 {
        picture.scale_to_fit(Self::room(self.size)) * self.enlargement
    }
}
