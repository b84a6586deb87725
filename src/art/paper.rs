//! The poster's first sheet, in millimetres. It is planned for the least paper that it can be printed on, so the
//! board is never smaller than planned.

use super::geometry::{FRAME, Point, SIDE, point};
use super::paragraph::Paragraph;
use crate::game::Game;

/// What A4 and Letter have in common, within margins of 8 mm.
const USUAL: Point = point(194.0, 263.0);
/// The same for A3 and Tabloid.
const LARGE: Point = point(262.0, 400.0);
const LEAST_TITLE: f64 = 13.0;
const TITLE_LEADING: f64 = 1.25;
pub const FINISH_HEIGHT: f64 = 8.0;
/// It holds six counters of 18 mm, beside its caption.
pub const START_AREA: Point = point(134.0, 23.0);

#[derive(Clone, Copy, PartialEq)]
pub struct Paper {
    pub is_landscape: bool,
    pub is_large: bool,
}

impl Paper {
    /// The usual size, the way round that makes the board larger.
    pub fn of(game: &Game) -> Self {
        let [portrait, landscape] = [false, true].map(|is_landscape| Self { is_landscape, is_large: false });
        if landscape.scale(game) > portrait.scale(game) { landscape } else { portrait }
    }

    fn size(self) -> Point {
        let upright = if self.is_large { LARGE } else { USUAL };
        if self.is_landscape { point(upright.y, upright.x) } else { upright }
    }

    /// The largest letters in which a title takes nothing from a picture of this size.
    pub fn title_size(self, picture: Point, title: &str) -> f64 {
        let room = point(self.size().x, self.size().y - picture.y * self.scale_of(picture));
        let title = Paragraph::new(title);
        let fits = |size: &f64| {
            let lines = ((room.y / size / TITLE_LEADING) as usize).min(if *size > 11.0 { 1 } else { 3 });
            title.wrap(vec![room.x / size / title.measure.boldness(); lines]).is_some()
        };
        (4..=18).rev().map(f64::from).find(fits).unwrap_or(3.0)
    }

    /// About how many millimetres one of the drawing's units can have.
    pub(super) fn scale(self, game: &Game) -> f64 {
        let grid = point(game.board.columns as f64, game.board.rows as f64) * SIDE + point(2.0, 4.0) * (FRAME + 1.0);
        let start = if game.rules.start == 0 { START_AREA.y } else { 0.0 };
        (self.size().x / grid.x).min((self.size().y - LEAST_TITLE - FINISH_HEIGHT - start) / grid.y)
    }

    /// Exactly how many, for a whole picture of this size.
    pub(super) fn scale_of(self, picture: Point) -> f64 {
        (self.size().x / picture.x).min((self.size().y - LEAST_TITLE) / picture.y)
    }
}
