//! A theme's ground and border, for an area of any size.

use maud::{Markup, html};

use super::motifs::{Motifs, transform};
use super::{Artwork, artwork};
use crate::draw::geometry::{Area, Point, point, rounded};
use crate::game::Theme;

/// The side of a patch of ground, and the length of a stretch of border, as they are drawn.
const PATCH: f64 = 240.0;
const BORDER: f64 = 40.0;

pub struct Scenery<'a> {
    pub artwork: &'a Artwork,
    pub motifs: &'a Motifs,
    pub area: Area,
    /// How much the drawings are enlarged.
    pub zoom: f64,
    /// The board, if it is part of the same picture. Mascots then stand above and below it.
    pub board: Option<Area>,
}

/// A whole sheet with a border about `border` deep. `id_prefix` begins its ids.
pub fn backdrop(theme: Theme, area: Area, border: f64, id_prefix: &str) -> Markup {
    let artwork = artwork(theme);
    let motifs = &artwork.motifs(id_prefix);
    let scenery = Scenery { artwork, motifs, area, zoom: border / BORDER, board: None }.drawn();
    html! { (scenery) (motifs.stored(&scenery)) }
}

impl Scenery<'_> {
    pub fn drawn(&self) -> Markup {
        let (ground, outline) = (self.area.drawn(18.0 * self.zoom, self.artwork.ground), self.motifs.id("outline"));
        let size = self.area.size * self.zoom.recip();
        let corners = [Point::default(), point(size.x, 0.0), size, point(0.0, size.y)];
        let ends = if self.board.is_some() { "fringe" } else { "edge" };
        let sides = || (0..4).map(|side| (corners[side], corners[(side + 1) % 4], [ends, "edge"][side % 2]));
        html! {
            g.scenery clip-path={ "url(#" (outline) ")" } stroke-linecap="round" stroke-linejoin="round" {
                (ground)
                clipPath id=(outline) { (ground) }
                g transform=(transform(self.area.corner, 0.0, self.zoom)) {
                    (self.field(size))
                    @for (start, end, name) in sides() { @if self.motifs.has(name) { (self.side(start, end, name)) } }
                    @for (start, end, _) in sides() { (self.motifs.placed("corner", start, (end - start).degrees(), 1.0)) }
                }
            }
        }
    }

    /// The ground, without the patches that the board would hide.
    fn field(&self, size: Point) -> Markup {
        let steps = |length: f64| (0..(length / PATCH).ceil() as u32).map(|step| f64::from(step) * PATCH);
        let patches = steps(size.y).flat_map(|y| steps(size.x).map(move |x| point(x, y)));
        let is_hidden =
            |at: Point| self.board.is_some_and(|board| board.distance_to(self.area.corner + at * self.zoom) == 0.0);
        let shown = patches.filter(|&at| !is_hidden(at) || !is_hidden(at + point(PATCH, PATCH)));
        html! { @for at in shown { (self.motifs.placed("field", at, 0.0, 1.0)) } }
    }

    /// A whole number of stretches, between the middles of two corners.
    fn side(&self, start: Point, end: Point, name: &str) -> Markup {
        let length = (end - start).length() - BORDER;
        let count = (length / PATCH).round().max(1.0);
        let placed = transform(start + (end - start).unit() * (BORDER / 2.0), (end - start).degrees(), 1.0);
        html! {
            g transform={ (placed) "scale(" (rounded(length / count / PATCH, 3)) " 1)" } {
                @for step in 0..count as u32 { (self.motifs.placed(name, point(f64::from(step) * PATCH, 0.0), 0.0, 1.0)) }
            }
        }
    }
}
