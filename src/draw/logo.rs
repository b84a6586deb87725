//! The game's logo, above a figure. A page and a poster have it beside their heading.

use super::geometry::{Area, point};
use crate::game::Picture;

/// As shares of the board's width.
const TALLEST: f64 = 0.14;
const WIDEST: f64 = 0.6;
const MARGIN: f64 = 0.015;

/// The logo's place, and the view that holds it too.
pub fn above(view: Area, logo: &Picture) -> (Area, Area) {
    // A board of one long row must not be all logo.
    let side = view.size.x.min(2.0 * view.size.y);
    let shape = point(logo.width as f64, logo.height as f64);
    let size = shape * (WIDEST * side / shape.x).min(TALLEST * side / shape.y);
    let band = point(0.0, (size.y + 2.0 * MARGIN * side).ceil());
    let place = Area { corner: point(view.centre().x, view.corner.y) - (band + size) * 0.5, size };
    (place, Area { corner: view.corner - band, size: view.size + band })
}
