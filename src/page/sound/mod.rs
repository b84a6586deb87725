//! Sounds and speech, which the browser makes.

use maud::{Markup, html};

use super::live::option;
use super::quiz;
use crate::game::Game;
use crate::i18n::{Catalog, say};

pub fn is_on(game: &Game) -> bool {
    game.page.live && game.page.sound
}

/// Whether there is anything to read aloud.
pub fn speaks(game: &Game) -> bool {
    is_on(game) && (!game.words.is_empty() || quiz::are_put(game))
}

pub fn options(game: &Game, catalog: &Catalog) -> Markup {
    html! {
        @if is_on(game) { (option("sound", say!(catalog, "option-sound"))) }
        @if speaks(game) { (option("read-aloud", say!(catalog, "option-read-aloud"))) }
    }
}
