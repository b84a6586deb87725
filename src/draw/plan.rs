//! Where everything on the squares goes, in the order in which that is settled.

use super::dodging::dodge;
use super::label::Labels;
use super::labelling::labels;
use super::layout::Layout;
use super::route::{Routes, routes};
use super::signs::{Badges, badges};
use super::squares::Star;
use crate::game::Game;

pub struct Plan {
    pub labels: Labels,
    pub badges: Badges,
    pub star: Star,
    pub routes: Routes,
}

impl Plan {
    pub fn new(game: &Game, layout: &Layout) -> Self {
        let mut labels = labels(game, layout);
        let (badges, star) = (badges(layout, &labels), Star::new(layout, &labels));
        let routes = routes(layout, &labels, &badges, star);
        dodge(&mut labels, game, layout, &routes);
        Self { labels, badges, star, routes }
    }
}

/// As the board shows them.
pub fn settled_labels(game: &Game, layout: &Layout) -> Labels {
    if game.words.is_empty() { Labels::new() } else { Plan::new(game, layout).labels }
}
