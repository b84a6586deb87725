//! The rules for people at a table, and the pieces that they cut out.

use maud::{Markup, html};

use super::cutouts::{counter, die_net, fits_a_cube};
use crate::draw;
use crate::engine::{Reach, Space};
use crate::game::{Game, Players};
use crate::i18n::rules::poster::Topic;
use crate::i18n::{self, Catalog, say};
use crate::print::sheet::with_emoji_marked;

pub fn rules(game: &Game, catalog: &Catalog, has_bubbles: bool) -> Markup {
    let traps = Reach::new(&Space::new(game)).traps;
    html! {
        div #rules {
            @if let Some(intro) = &game.intro { p.intro dir="auto" { (with_emoji_marked(intro)) } }
            dl {
                @for Topic { heading, signs, sentences } in i18n::rules::poster::rules(game, catalog, &traps, has_bubbles) {
                    dt { (heading) }
                    dd {
                        @for (action, meaning) in signs { p.legend { (draw::legend(game.look.theme, action)) span { (meaning) } } }
                        (sentences.join(" "))
                    }
                }
            }
        }
    }
}

/// There are counters for a full table, and those of the game's own players have their labels.
pub fn cutouts(game: &Game, catalog: &Catalog) -> Markup {
    let (dice, labels) = (&game.rules.dice, game.players.labels());
    html! {
        div #cutouts {
            h3 { (say!(catalog, "poster-cutouts-heading")) }
            (pieces(&say!(catalog, "poster-cutouts-counters"), false, html! {
                @for seat in 0..Players::MOST { (counter(game.look.theme, seat, labels.get(seat).map_or("", String::as_str))) }
            }))
            @if fits_a_cube(&dice.faces) {
                (pieces(&say!(catalog, "poster-cutouts-die"), dice.per_roll > 1, html! {
                    @for _ in 0..dice.per_roll { (die_net(&dice.faces)) }
                }))
            } @else {
                (pieces(&say!(catalog, "poster-cutouts-cards"), false, html! {
                    @for face in &dice.faces { span.card data-face=(face) { (face) } }
                }))
            }
        }
    }
}

fn pieces(instruction: &str, is_a_pair: bool, pieces: Markup) -> Markup {
    html! { div.pair[is_a_pair] { p { (instruction) } div.pieces aria-hidden="true" { (pieces) } } }
}
