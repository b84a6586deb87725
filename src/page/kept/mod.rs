//! The list of the games that a browser has kept.

use std::collections::BTreeSet;

use maud::{Markup, html};

use super::embed::seal;
use crate::game::{Card, Game};
use crate::i18n::{Catalog, say};

pub fn list(game: &Game, catalog: &Catalog) -> Markup {
    html! {
        details #games data-prints=(prints(game)) hidden { summary { (say!(catalog, "kept-heading")) } div {} }
    }
}

/// The player copies it for each game.
pub fn offer() -> Markup {
    html! { template #game-offer { button tabindex="0" { b {} " " small {} } } }
}

/// A fingerprint: a sample of checksums of the game's texts. Two games share about as many of these as they do of their texts.
fn prints(game: &Game) -> String {
    let texts = game.words.values().chain(&game.deck);
    let identity = |words: &Card| words.picture.iter().fold(words.text.clone(), |text, picture| text + &picture.id());
    let prints: BTreeSet<String> = texts.map(|words| seal(&identity(words).into())[3..].to_owned()).collect();
    Vec::from_iter(prints.into_iter().take(24)).join(" ")
}
