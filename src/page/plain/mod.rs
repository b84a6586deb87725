//! The scenarios, played with no script.
//!
//! Each position is a radio button, and each control is a label for the position that it leads to. The style shows
//! the chosen position's controls and sentence, and puts the tokens in their places. A keyboard steps through the
//! radio buttons with its arrows, and a screen reader reads each one's sentence.

mod sentence;
mod stops;
mod style;

use maud::{Markup, html};

use crate::draw::PIPS;
use crate::engine::Trace;
use crate::game::Game;
use crate::i18n::{Catalog, Count, say, scenarios};
use sentence::sentence;
use stops::{Stop, stops};

pub struct Plain<'a> {
    game: &'a Game,
    catalog: &'a Catalog,
    stops: Vec<Stop<'a>>,
}

impl<'a> Plain<'a> {
    pub fn new(game: &'a Game, traces: &'a [Trace], catalog: &'a Catalog) -> Self {
        Self { game, catalog, stops: stops(game, traces) }
    }

    /// They must come before the board and the controls, and have the same parent.
    pub fn radio_buttons(&self) -> Markup {
        html! {
            @for (index, stop) in self.stops.iter().enumerate() {
                @let name = if stop.is_opening() { format!("for{index} say{index}") } else { format!("say{index}") };
                input id={ "at" (index) } type="radio" name="at" aria-labelledby=(name) checked[index == 0];
            }
        }
    }

    pub fn controls(&self) -> Markup {
        let Self { game, catalog, .. } = *self;
        html! {
            @if !self.stops.is_empty() {
                div #plain {
                    p.controls {
                        @for (index, stop) in self.stops.iter().enumerate().filter(|(_, stop)| !stop.is_spent) {
                            span id={ "on" (index) } { (self.die_and_steps(stop)) }
                        }
                        (control("reset", 0, say!(catalog, "button-reset")))
                    }
                    div.said {
                        @for (index, stop) in self.stops.iter().enumerate() {
                            span id={ "say" (index) } { (sentence(game, stop, catalog)) }
                        }
                    }
                    p.choices {
                        @for (index, Stop { scenario, .. }) in self.stops.iter().enumerate().filter(|at| at.1.is_opening()) {
                            label id={ "for" (index) } for={ "at" (index) } data-plain-scenario=(scenario.id) {
                                b dir="auto" { (scenario.name) } " " small { (scenarios::setup(game, scenario, catalog)) }
                            }
                        }
                    }
                    p.keys { (say!(catalog, "plain-keys")) }
                }
            }
            p.preview {
                (say!(catalog, "page-without-script"))
                @if game.page.live { " " (say!(catalog, "plain-real-die", dice = Count(game.rules.dice.per_roll))) }
            }
        }
    }

    pub fn style(&self) -> String {
        style::of(self.game, &self.stops)
    }

    fn die_and_steps(&self, stop: &Stop) -> Markup {
        let faces = stop.played().map(|played| played.faces.to_vec());
        html! {
            @for at in 0..self.game.rules.dice.per_roll { (die(faces.as_ref().map(|faces| faces[at]))) }
            (control("roll", stop.roll, say!(self.catalog, "button-roll")))
            (control("back", stop.back, say!(self.catalog, "button-back")))
        }
    }
}

fn control(name: &str, stop: usize, text: String) -> Markup {
    html! { label for={ "at" (stop) } data-plain=(name) { (text) } }
}

fn die(face: Option<usize>) -> Markup {
    html! {
        b.die {
            @match face.map(|face| (face, PIPS.get(face.wrapping_sub(1)))) {
                Some((_, Some(pips))) => svg viewBox="0 0 12 12" { path d=(pips) {} },
                Some((face, None)) => (face),
                None => "?",
            }
        }
    }
}
