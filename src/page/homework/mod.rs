//! What a SCORM package adds to its page: the pupil's standing in the course, and the scripts that report it.

use maud::{Markup, html};

use super::quiz;
use super::widgets::button;
use crate::game::Game;
use crate::i18n::prompts::Prompt;
use crate::i18n::{Catalog, say};

pub const PROMPTS: &[Prompt] = &[
    ("grade", "course-grade"),
    ("gradeSoFar", "course-grade-so-far"),
    ("scenariosLeft", "course-scenarios-left"),
    ("winLeft", "course-win-left"),
    ("complete", "course-complete"),
    ("review", "course-review"),
    ("unreachable", "course-unreachable"),
    ("elsewhere", "course-elsewhere"),
    ("unsaved", "course-failed"),
    ("saved", "course-saved"),
];

pub const HOMEWORK_PROMPTS: &[Prompt] = &[
    ("questionsLeft", "course-questions-left"),
    ("rightSoFar", "course-right-so-far"),
    ("pupil", "course-pupil"),
    ("rival", "course-rival"),
    ("takeRest", "course-take-rest"),
    ("nextQuestion", "course-next-question"),
    ("alone", "course-alone"),
    ("againstComputer", "course-against-computer"),
];

pub fn notice(catalog: &Catalog) -> Markup {
    html! { p #unrecorded role="alert" hidden { span {} " " (button("retry", say!(catalog, "course-retry"))) } }
}

pub fn progress(game: &Game) -> Markup {
    html! {
        @if grades_answers(game) { button #rest tabindex="0" hidden {} }
        p #progress hidden {}
    }
}

fn grades_answers(game: &Game) -> bool {
    quiz::are_put(game) && game.has_question(|card| card.answer.is_some())
}

macro_rules! files {
    ($($name:literal),*) => { &[$(include_str!($name)),*][..] };
}

/// These find out who the pupil is, before any other script shows what is kept.
pub const OPENING_SCRIPTS: &[&str] = &[include_str!("session.js"), include_str!("pupil.js")];

/// The reporter, and the kind of work that the game sets.
pub fn scripts(game: &Game) -> Vec<&'static str> {
    let work = if grades_answers(game) {
        files!("ledger.js", "interactions.js", "homework.js")
    } else if game.scenarios.is_empty() {
        files!("win.js")
    } else if game.offers_practice() {
        files!("scenarios.js", "guesses.js")
    } else {
        files!("scenarios.js", "watching.js")
    };
    let games = if game.page.live { files!("kept-games.js") } else { &[] };
    let seat = if quiz::are_put(game) { files!("seat.js") } else { &[] };
    [files!("../earlier/course-records.js", "delivery.js", "report.js"), games, seat, work].concat()
}
