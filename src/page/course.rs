//! What a SCORM package adds to its page: the pupil's standing in the course, and the scripts that report it.

use maud::{Markup, html};

use crate::game::Game;
use crate::wording::prompts::Prompt;
use crate::wording::{Catalog, say};

pub const PROMPTS: &[Prompt] = &[
    ("grade", "course-grade"),
    ("scenariosLeft", "course-scenarios-left"),
    ("winLeft", "course-win-left"),
    ("complete", "course-complete"),
    ("review", "course-review"),
    ("unreachable", "course-unreachable"),
    ("unsaved", "course-failed"),
    ("saved", "course-saved"),
];

pub fn notices(_game: &Game, catalog: &Catalog) -> Markup {
    html! {
        p #unrecorded role="alert" hidden { span {} " " button #retry tabindex="0" { (say!(catalog, "course-retry")) } }
        p #progress hidden {}
    }
}

/// The reporter, and the kind of work that the game sets.
pub fn scripts(game: &Game) -> Vec<&'static str> {
    let work: &[&str] = if game.scenarios.is_empty() {
        &[include_str!("player/course/win.js")]
    } else if game.offers_practice() {
        &[include_str!("player/course/scenarios.js"), include_str!("player/course/guesses.js")]
    } else {
        &[include_str!("player/course/scenarios.js"), include_str!("player/course/watching.js")]
    };
    [&[include_str!("player/course/session.js"), include_str!("player/course/report.js")], work].concat()
}
