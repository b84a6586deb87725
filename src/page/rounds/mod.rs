//! Rounds: one question for everybody, and a tick for each team that was right.

use maud::{Markup, html};

use super::widgets::{button, token_frame};
use super::{Host, quiz};
use crate::game::Game;
use crate::i18n::prompts::Prompt;
use crate::i18n::{Catalog, say};

pub const PROMPTS: &[Prompt] = &[
    ("roll", "button-roll"),
    ("nextRound", "round-next"),
    ("round", "round-number"),
    ("roundOpening", "round-opening"),
    ("roundAsking", "round-asking"),
    ("roundRight", "round-right"),
    ("roundNobody", "round-nobody"),
];

pub fn are_played(game: &Game) -> bool {
    game.page.live && game.has_rounds()
}

/// Whether a teacher ticks the teams. In homework a pupil answers on the screen.
pub fn are_ticked(game: &Game, host: Host) -> bool {
    are_played(game) && host == Host::Anywhere
}

/// The end of the open question's sheet.
pub fn ticks(game: &Game, catalog: &Catalog) -> Markup {
    html! {
        (button("show-answer", say!(catalog, "button-reveal")))
        div #round hidden tabindex="-1" role="group" aria-labelledby="who-was-right" {
            @if quiz::explains(game) { p.explanation #explanation dir="auto" {} }
            p #who-was-right { b { (say!(catalog, "round-who")) } }
            div #ticks {}
            (button("move", say!(catalog, "round-move")))
        }
    }
}

pub fn tick() -> Markup {
    html! { template #tick { label { input type="checkbox"; (token_frame()) span { bdi {} " " small {} } } } }
}
