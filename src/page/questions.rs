//! Questions on the page: their list, which the player also deals from, and the parts of the panel that ask them.

use maud::{Markup, html};

use super::pictures::picture;
use super::widgets::{button, token_frame};
use super::words::answer_line;
use crate::game::Game;
use crate::wording::prompts::Prompt;
use crate::wording::{Catalog, say};

pub const PROMPTS: &[Prompt] = &[
    ("whoseQuestion", "question-whose"),
    ("askedAgain", "question-reopened"),
    ("correction", "question-correction"),
    ("answerRight", "move-right"),
    ("answerWrong", "move-wrong"),
    ("missed", "question-missed-heading"),
];

/// Whether the page puts questions to its players. A tape has its answers already.
pub fn are_put(game: &Game) -> bool {
    game.page.live && game.asks()
}

/// The squares' own questions are shown with their words, so here they are only for the player.
pub fn list(game: &Game, catalog: &Catalog) -> Markup {
    let each = |texts: &[String]| html! { @for text in texts { " " bdi { (text) } } };
    html! {
        section #deck data-right-percent=(game.assume.right_percent) hidden[game.deck.is_empty()] {
            h2 { (say!(catalog, "question-list-heading")) }
            ol {
                @for (square, card) in game.questions() {
                    li data-on=[square] hidden[square.is_some()] {
                        (picture(card, catalog)) bdi { (card.text) }
                        @if !card.choices.is_empty() { span.options { (each(&card.choices)) } }
                        @if let Some(answer) = &card.answer { (answer_line(answer, catalog)) }
                        @if !card.also.is_empty() { span.also hidden { (each(&card.also)) } }
                    }
                }
            }
        }
    }
}

pub fn sheets(game: &Game, catalog: &Catalog) -> Markup {
    let answer_label = say!(catalog, "words-answer");
    html! {
        div.sheet #question hidden tabindex="-1" role="group" aria-labelledby="prompt" {
            p.prompt #prompt dir="auto" aria-live="polite" {}
            div.options {}
            p.typing {
                input #typed type="text" dir="auto" autocomplete="off" autocapitalize="off" spellcheck="false"
                    enterkeyhint="done" aria-describedby="prompt" aria-label=(say!(catalog, "question-field"))
                    placeholder=(say!(catalog, "question-field"));
                (button("check", say!(catalog, "question-check")))
            }
            p.answer tabindex="-1" { small { (answer_label) } " " bdi {} }
            p.judging {
                @if game.words.is_empty() { (button("reveal", say!(catalog, "button-reveal"))) }
                (button("right", say!(catalog, "question-right")))
                (button("wrong", say!(catalog, "question-wrong")))
            }
            (button("go-on", say!(catalog, "question-go-on")))
        }
        div.sheet #verdict hidden {
            p.prompt dir="auto" {}
            p.response { small { (say!(catalog, "question-response")) } " " bdi {} }
            p.answer { small { (answer_label) } " " bdi {} }
        }
    }
}

pub fn marks(catalog: &Catalog) -> Markup {
    html! { ul #marks aria-label=(say!(catalog, "question-marks-label")) {} }
}

pub fn missed(catalog: &Catalog) -> Markup {
    html! {
        details #missed hidden {
            summary { (say!(catalog, "question-list-heading")) }
            (button("print-missed", say!(catalog, "question-print")))
            ol tabindex="0" {}
        }
    }
}

/// The player copies it for each seat.
pub fn mark() -> Markup {
    html! { template #mark { li { (token_frame()) bdi {} " " b {} } } }
}
