//! What lies around a poster's board: the theme's ground, the title, and a guide in pictures. Lengths are millimetres.

mod emoji;
mod guide;
mod icons;
mod lettering;
mod mascots;
mod plan;
mod scheme;
mod tiles;
mod title;

pub use emoji::with_emoji_marked;
pub use guide::Step;
pub use icons::Icon;
pub use mascots::Mascots;
pub use plan::{Plan, Shape};
pub use scheme::Scheme;
pub use tiles::{Place, TileCaptions, Tiling};

use maud::{Markup, html};

use super::geometry::{Area, Point};
use super::paper::BORDER;
use super::scenery::backdrop;
use crate::game::Look;

/// The theme is drawn in so many units to a millimetre.
const GRAIN: f64 = 5.0;

/// All of a poster's picture but its board.
pub struct Scenery<'a> {
    pub look: &'a Look,
    pub title: String,
    /// In the order that they are read.
    pub steps: Vec<Step>,
    pub runs_leftward: bool,
}

impl Scenery<'_> {
    /// It fills whatever holds it, so the plan must have nearly that shape. `owner` begins its ids.
    pub fn drawn(&self, plan: &Plan, owner: &str) -> Markup {
        let whole = Area { corner: Point::default(), size: plan.size * GRAIN };
        html! {
            svg viewBox=(format!("0 0 {}", plan.size)) preserveAspectRatio="none" aria-hidden="true" direction="ltr"
                font-family=(lettering::FONTS) font-weight="700" text-anchor="middle" stroke-linejoin="round" {
                g transform=(format!("scale({})", GRAIN.recip())) { (backdrop(self.look.theme, whole, BORDER * GRAIN, owner)) }
                (title::title(&self.title, plan.title, self.look, self.runs_leftward))
                (guide::guide(&self.steps, &plan.guides, self.look.theme, self.runs_leftward, owner))
            }
        }
    }
}
