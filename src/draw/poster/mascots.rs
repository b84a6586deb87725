//! A theme's small pictures, which the cards take in turn.

use maud::{Markup, html};

use crate::draw::geometry::Point;
use crate::draw::motifs::Motifs;
use crate::draw::theme::artwork;
use crate::game::Theme;

pub struct Mascots {
    motifs: Motifs,
    names: Vec<String>,
}

impl Mascots {
    pub fn of(theme: Theme) -> Self {
        let motifs = artwork(theme).motifs("card-");
        let names = (0..).map(|index| format!("above{index}")).take_while(|name| motifs.has(name)).collect();
        Self { motifs, names }
    }

    pub fn drawn(&self, turn: usize) -> Markup {
        let mascot = self.motifs.placed(&self.names[turn % self.names.len()], Point::default(), 0.0, 1.0);
        html! { svg.mascot viewBox="-50 -70 100 74" aria-hidden="true" stroke-linecap="round" stroke-linejoin="round" { (mascot) } }
    }

    /// Those that `cards` show.
    pub fn stored(&self, cards: &Markup) -> Markup {
        html! { div hidden { svg { (self.motifs.stored(cards)) } } }
    }
}
