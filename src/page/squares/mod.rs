//! The words on the squares, as a list, and the card that the player copies them to.

use maud::{Markup, html};

use super::lesson::Answers;
use super::widgets::button;
use super::widgets::picture;
use crate::game::Game;
use crate::i18n::{Catalog, say};

pub fn list(game: &Game, catalog: &Catalog, answers: Answers) -> Markup {
    html! {
        @if !game.words.is_empty() {
            section #words {
                h2 { (say!(catalog, "words-heading")) }
                @for (square, words) in &game.words {
                    // The game asks it, so the card must not give its answer away.
                    p.words.withheld[game.page.live && game.asks_on(*square)] data-words=(square) {
                        b { (square) } " "
                        span {
                            (picture(words, catalog)) bdi { (words.text) }
                            @if let Some(answer) = words.answer.as_ref().filter(|_| answers == Answers::Shown) {
                                (answer_line(answer, catalog))
                            }
                        }
                    }
                }
            }
        }
    }
}

/// The questions alone, each with its answer.
pub fn answers(game: &Game, catalog: &Catalog) -> Markup {
    html! {
        @for (square, words) in &game.words {
            @if let Some(answer) = &words.answer {
                p.words { b { (square) } " " span { (picture(words, catalog)) bdi { (words.text) } (answer_line(answer, catalog)) } }
            }
        }
    }
}

pub fn answer_line(answer: &str, catalog: &Catalog) -> Markup {
    html! { span.answer { " " (say!(catalog, "words-answer")) " " bdi { (answer) } } }
}

pub fn card(catalog: &Catalog) -> Markup {
    html! {
        div.card {
            div.face {
                div #card aria-live="polite" tabindex="0" role="group" aria-label=(say!(catalog, "words-heading")) {}
                small { (say!(catalog, "words-hint")) }
                (button("reveal", say!(catalog, "button-reveal")))
            }
        }
    }
}
