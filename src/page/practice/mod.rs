//! The fields in which a learner predicts a scenario's next move.

use maud::{Markup, html};

use crate::game::Game;
use crate::i18n::prompts::Prompt;
use crate::i18n::{Catalog, say};

pub const PROMPTS: &[Prompt] = &[
    ("invite", "practice-opening"),
    ("guessed", "practice-guessed"),
    ("noGuess", "practice-no-guess"),
    ("notASquare", "practice-not-a-square"),
    ("guessedRight", "practice-right"),
    ("seenBefore", "practice-seen-before"),
    ("score", "practice-score"),
    ("scoreSkipped", "practice-score-skipped"),
    ("ending", "practice-ending"),
    ("cleared", "practice-begun-afresh"),
];

pub fn fields(game: &Game, starts_on: bool, catalog: &Catalog) -> Markup {
    // In a game that asks, `#question` is the card.
    let prompt = if game.asks() { "coming" } else { "question" };
    html! {
        div #exercise {
            p #answer hidden {
                b id=(prompt) {}
                " "
                label {
                    (say!(catalog, "practice-field")) " "
                    input #guess type="text" inputmode="numeric" autocomplete="off" aria-describedby=(prompt);
                }
                " "
                button #skip tabindex="0" { (say!(catalog, "practice-skip")) }
            }
            label {
                input #practice type="checkbox" checked[starts_on];
                " " (say!(catalog, "practice-offer"))
            }
            " "
            small #score data-right="0" data-total="0" data-skipped="0" {}
            button #afresh tabindex="0" hidden { (say!(catalog, "practice-afresh")) }
        }
    }
}
