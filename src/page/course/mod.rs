//! What a SCORM package adds to its page: the pupil's standing in the course, and the scripts that report it.

use maud::{Markup, html};

use super::widgets::button;
use super::{homework, quiz};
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

pub fn notice(catalog: &Catalog) -> Markup {
    html! { p #unrecorded role="alert" hidden { span {} " " (button("retry", say!(catalog, "course-retry"))) } }
}

macro_rules! files {
    ($($name:literal),*) => { &[$(include_str!($name)),*][..] };
}

/// These find out who the pupil is, before any other script shows what is kept.
pub const OPENING_SCRIPTS: &[&str] = &[include_str!("session.js"), include_str!("pupil.js")];

/// The reporter, and the kind of work that the game sets.
pub fn scripts(game: &Game) -> Vec<&'static str> {
    let work = if homework::is_graded(game) {
        let record = files!("ledger.js", "interactions.js", "answers.js");
        &[homework::ATTEMPTS, record, homework::WORK, files!("unreached.js")].concat()[..]
    } else if game.scenarios.is_empty() {
        files!("win.js")
    } else if game.offers_practice() {
        files!("../homework/grade.js", "scenarios.js", "guesses.js")
    } else {
        files!("scenarios.js", "watching.js")
    };
    let games = if game.page.live { files!("kept-games.js") } else { &[] };
    let seat = if quiz::are_put(game) { files!("../homework/seat.js", "name.js") } else { &[] };
    [files!("../earlier/course-records.js", "delivery.js", "report.js"), games, seat, work].concat()
}
