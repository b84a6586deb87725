//! What lies around the grid, and how much room it takes.

use super::geometry::{Area, FRAME, SIDE, point, rounded};
use super::layout::{FINISH_LABEL, Layout};
use crate::game::Theme;

/// The height of the pictures above and below the board.
pub const PARADE: f64 = 60.0;
/// How much of a theme's ground shows beside the frame, and beyond those pictures.
const SCENERY: (f64, f64) = (36.0, 9.0);
const ARROW_RADIUS: f64 = 10.5;

impl Layout<'_> {
    /// Whether pictures stand around the board.
    pub fn is_illustrated(&self) -> bool {
        self.look.theme != Theme::Plain || self.is_printed()
    }

    /// Whether the board has a ground of its own. A poster's is that of its sheet.
    pub fn has_scenery(&self) -> bool {
        self.is_illustrated() && !self.is_printed()
    }

    pub fn start_holds_its_picture(&self) -> bool {
        self.is_printed() && self.start_area().is_some()
    }

    /// Of the arrows that show which way each row runs. A plain lesson has none.
    pub fn arrow_radius(&self) -> Option<f64> {
        (self.is_live || self.is_illustrated()).then(|| rounded(ARROW_RADIUS * self.zoom, 0).min(0.4 * SIDE))
    }

    /// Above the finish: its label, and an overshoot.
    pub fn past_the_finish(&self) -> Area {
        let size = FINISH_LABEL * self.zoom;
        let x = self.corner(self.board.finish()).x.min(self.size.x - size.x).max(0.0);
        Area { corner: point(x, -FRAME - 4.0 - size.y), size }
    }

    /// Under square 1, where tokens begin on it: its label.
    pub fn before_the_start(&self) -> Area {
        Area { corner: point(0.0, self.size.y + FRAME + 7.0), size: FINISH_LABEL * self.zoom }
    }

    /// Of the grid, or of what is above or below it if that is wider.
    pub fn width(&self) -> f64 {
        let above = FINISH_LABEL.x * self.zoom * if self.is_illustrated() { 2.0 } else { 1.0 };
        self.start_area().map_or(0.0, |area| area.size.x).max(above).max(self.size.x)
    }

    /// Of the start area, or of the pictures that stand in its place.
    pub fn bottom(&self) -> f64 {
        let pictures = if self.is_illustrated() { FRAME + 4.0 + PARADE * self.zoom } else { 0.0 };
        self.start_area().map_or(self.size.y + pictures, |area| area.far_corner().y)
    }

    pub fn view(&self) -> Area {
        let top = if self.is_illustrated() {
            -FRAME - 3.0 - PARADE * self.zoom
        } else {
            self.past_the_finish().corner.y - 3.0
        };
        let (beside, beyond) = match self.arrow_radius() {
            _ if self.has_scenery() => (FRAME + SCENERY.0 * self.zoom, SCENERY.1 * self.zoom),
            // The ribbons' tails reach no further than the arrows would, if the squares left them room.
            Some(_) => (rounded(2.3 * ARROW_RADIUS * self.zoom, 0), 0.0),
            None => (FRAME + 1.0, 0.0),
        };
        let corner = point(-beside, top - beyond);
        Area { corner, size: point(self.width() + beside, self.bottom() + FRAME + 1.0 + beyond) - corner }
    }
}
