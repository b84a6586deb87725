//! Questions on the page: their list, and the parts of the panel that ask them.

mod data;

pub use data::{QuizData, choice_labels, wanted_language};

use maud::{Markup, html};

use super::Host;
use super::squares::answer_line;
use super::widgets::picture;
use super::widgets::{button, token_frame};
use crate::game::{Card, Game, Question};
use crate::i18n::prompts::Prompt;
use crate::i18n::{Catalog, say};
use crate::{draw, formula};

pub const PROMPTS: &[Prompt] = &[
    ("whoseQuestion", "question-whose"),
    ("askedAgain", "question-reopened"),
    ("correction", "question-correction"),
    ("answerRight", "move-right"),
    ("answerWrong", "move-wrong"),
    ("missed", "question-missed-heading"),
    ("missedWith", "question-missed-with"),
    ("missedBy", "question-missed-by"),
    ("lastTry", "question-last-try"),
    ("hint-notation", "hint-notation"),
    ("hint-form", "hint-form"),
    ("hint-unit", "hint-unit"),
    ("hint-digits", "hint-digits"),
    ("hint-accents", "hint-accents"),
    ("hint-spacing", "hint-spacing"),
    ("hint-article", "hint-article"),
    ("hint-part", "hint-part"),
    ("hint-more", "hint-more"),
];

/// Whether the page puts questions to its players. A tape has its answers already.
pub fn are_put(game: &Game) -> bool {
    game.page.live && game.asks()
}

/// The deck, for print and for a page with no script. The squares' own questions are listed with their words.
pub fn list(questions: &[Question], catalog: &Catalog) -> Markup {
    let deck = Vec::from_iter(questions.iter().filter(|question| question.square.is_none()));
    html! {
        section #deck hidden[deck.is_empty()] {
            h2 { (say!(catalog, "question-list-heading")) }
            ol {
                @for Question { card, languages, .. } in deck {
                    li {
                        (picture(card, catalog))
                        bdi lang=[languages.as_ref().map(|[asked, _]| asked)] { (formula::markup(&card.text)) }
                        @if !card.choices.is_empty() {
                            span.options { @for choice in &card.choices { " " bdi { (formula::markup(choice)) } } }
                        }
                        (answer_line(card, catalog))
                    }
                }
            }
        }
    }
}

/// Whether the page needs the marker. Homework also marks the responses in a result that is brought to it.
pub fn marks_typing(game: &Game, host: Host) -> bool {
    let is_typed = |card: &Card| card.answer.is_some() && card.choices.is_empty();
    are_put(game) && (host != Host::Anywhere || (!game.has_rounds() && game.has_question(is_typed)))
}

pub fn explains(game: &Game) -> bool {
    are_put(game) && game.has_question(|card| card.explanation.is_some())
}

pub fn has_a_timer(game: &Game) -> bool {
    are_put(game) && game.page.timer.is_some()
}

pub fn has_languages(game: &Game) -> bool {
    are_put(game) && game.deck_options.languages.is_some()
}

pub fn has_formulas(game: &Game) -> bool {
    are_put(game) && game.has_question(|card| card.texts().any(|text| formula::needs_markup(text)))
}

/// `ticks` ends the open question, in a round for a class.
pub fn sheets(game: &Game, ticks: Option<Markup>, catalog: &Catalog) -> Markup {
    let answer_label = say!(catalog, "words-answer");
    html! {
        div.sheet #question hidden tabindex="-1" role="group" aria-labelledby="prompt" {
            @if game.page.timer.is_some() { p #countdown role="timer" { b {} } }
            p.prompt #prompt dir="auto" aria-live="polite" {}
            @if has_languages(game) { p #wanted {} }
            div.options {}
            p.typing {
                input #typed type="text" dir="auto" autocomplete="off" autocapitalize="off" spellcheck="false"
                    enterkeyhint="done" maxlength=(Card::LONGEST) aria-describedby="prompt hint"
                    aria-label=(say!(catalog, "question-field"))
                    placeholder=(say!(catalog, "question-field"));
                (button("check", say!(catalog, "question-check")))
            }
            @if has_languages(game) { p #letters role="group" aria-label=(say!(catalog, "question-letters")) {} }
            p #hint role="alert" hidden {}
            p.answer tabindex="-1" { small { (answer_label) } " " bdi {} }
            label.aloud { input #aloud type="checkbox"; " " (say!(catalog, "question-aloud")) }
            p.judging {
                @if game.words.is_empty() { (button("reveal", say!(catalog, "button-reveal"))) }
                (button("right", say!(catalog, "question-right")))
                (button("wrong", say!(catalog, "question-wrong")))
            }
            (button("go-on", say!(catalog, "question-go-on")))
            @if let Some(ticks) = &ticks { (ticks) }
        }
        div.sheet #verdict hidden {
            p.prompt dir="auto" {}
            p.response { small { (say!(catalog, "question-response")) } " " bdi {} }
            p.answer { small { (answer_label) } " " bdi {} }
            @if explains(game) && ticks.is_none() { p.explanation #explanation dir="auto" aria-live="polite" {} }
        }
    }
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

/// What the player copies to show a card.
pub fn templates(game: &Game, questions: &[Question], catalog: &Catalog) -> Markup {
    html! {
        template #missed-card {
            li {
                bdi.asked {} span.options {}
                span.answer { " " (say!(catalog, "words-answer")) " " bdi {} }
                @if explains(game) { span.explanation dir="auto" {} }
            }
        }
        template #miss { p.miss { (token_frame()) span {} } }
        @if let Some(first) = questions.iter().find_map(|question| question.card.picture.as_ref()) {
            template #card-picture { (draw::framed(first, &say!(catalog, "picture-label"))) }
        }
        @if has_formulas(game) {
            template #formulas { div { @for text in data::with_formulas(questions) { span { (formula::markup(text)) } } } }
        }
    }
}
