//! The words on the squares, as a list, and the card that the player copies them to.

use maud::{Markup, html};

use super::lesson::Answers;
use super::widgets::button;
use super::widgets::picture;
use crate::formula;
use crate::game::{Card, Game};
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
                            (picture(words, catalog)) (text(&words.text))
                            @if answers == Answers::Shown { (answer_line(words, catalog)) }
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
        @for (square, words) in game.words.iter().filter(|(_, words)| words.answer.is_some()) {
            p.words {
                b { (square) } " "
                span { (picture(words, catalog)) bdi { (formula::markup(&words.text)) } (answer_line(words, catalog)) }
            }
        }
    }
}

/// Speech needs a formula's plain form.
fn text(text: &str) -> Markup {
    let plain = formula::plain(text);
    html! { bdi data-spoken=[(plain != text).then_some(&plain)] { (formula::markup(text)) } }
}

/// The answer and why it is right, which are shown and hidden as one.
pub fn answer_line(card: &Card, catalog: &Catalog) -> Markup {
    html! {
        @if card.answer.is_some() || card.explanation.is_some() {
            span.answer {
                @if let Some(answer) = &card.answer { " " (say!(catalog, "words-answer")) " " (text(answer)) }
                @if let Some(why) = &card.explanation { " " span.explanation dir="auto" { (formula::markup(why)) } }
            }
        }
    }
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
