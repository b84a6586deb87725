//! The deck to print and cut out, and its key on sheets of its own.

use maud::{Markup, html};

use super::choices::{answer, choices};
use super::sheet::{STYLE, heading};
use crate::game::{Game, Words};
use crate::page::{document, join};
use crate::text::shortened;
use crate::wording::{Catalog, say};

/// On a card, in characters.
const LONGEST_TITLE: usize = 36;

pub fn cards(game: &Game) -> String {
    let catalog = &Catalog::of(game);
    let numbered = || (1..).zip(&game.deck);
    let title = shortened(&game.title, LONGEST_TITLE);
    let body = html! {
        main {
            p.hint { (say!(catalog, "cards-print-hint")) }
            h1 { bdi { (game.title) } }
            div #cards.sheet {
                @for (number, card) in numbered() { (drawn(number, card, &title, catalog)) }
            }
            @if game.deck.iter().any(|card| card.answer.is_some()) {
                section #key.sheet {
                    (heading(game, &say!(catalog, "cards-key-heading")))
                    p { (say!(catalog, "poster-answers-note")) }
                    dl.entries {
                        @for (number, card) in numbered().filter(|(_, card)| card.answer.is_some()) {
                            div { dt { (number) } (answer(card, catalog)) }
                        }
                    }
                }
            }
        }
    };
    document(game, &join::sheets([STYLE, include_str!("cards.css")].into_iter()), body)
}

fn drawn(number: usize, card: &Words, title: &str, catalog: &Catalog) -> Markup {
    // A choice takes a line however short it is.
    let choices_length: usize = card.choices.iter().map(|choice| choice.chars().count().max(24)).sum();
    let size = match card.text.chars().count() + choices_length {
        0..70 => "large",
        70..170 => "medium",
        _ => "small",
    };
    html! {
        div class=(size) data-card=(number) {
            p.corner { b { (number) } " " bdi { (title) } }
            div { p.question dir="auto" { (card.text) } (choices(card, catalog)) }
        }
    }
}
