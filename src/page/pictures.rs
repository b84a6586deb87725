//! An author's pictures, where they stand among the text of a page.

use maud::{Markup, html};

use crate::draw;
use crate::game::{Card, Game};
use crate::i18n::{Catalog, say};

/// The picture of a square or a card, if it has one.
pub fn picture(words: &Card, catalog: &Catalog) -> Markup {
    html! {
        @if let Some(picture) = &words.picture {
            (draw::framed(picture, &if words.text.is_empty() { say!(catalog, "picture-label") } else { words.text.clone() }))
        }
    }
}

pub fn logo(game: &Game, catalog: &Catalog) -> Markup {
    html! { @if let Some(logo) = &game.look.logo { span.logo { (draw::framed(logo, &say!(catalog, "picture-logo-label"))) } } }
}
