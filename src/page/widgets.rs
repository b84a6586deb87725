//! Small parts that recur in a page: buttons, tokens and pictures.

use maud::{Markup, html};

use crate::game::{Card, Game};
use crate::i18n::{Catalog, say};
use crate::{draw, formula};

/// Without a `tabindex`, Safari does not focus a button on a click.
pub fn button(id: &str, text: String) -> Markup {
    html! { button id=(id) tabindex="0" { (text) } }
}

/// The player copies a token into it.
pub fn token_frame() -> Markup {
    html! { svg.token viewBox="-27 -27 54 54" aria-hidden="true" {} }
}

/// The picture of a square or a card, if it has one.
pub fn picture(words: &Card, catalog: &Catalog) -> Markup {
    html! {
        @if let Some(picture) = &words.picture {
            (draw::framed(picture, &if words.text.is_empty() { say!(catalog, "picture-label") } else { formula::plain(&words.text).into() }))
        }
    }
}

pub fn logo(game: &Game, catalog: &Catalog) -> Markup {
    html! { @if let Some(logo) = &game.look.logo { span.logo { (draw::framed(logo, &say!(catalog, "picture-logo-label"))) } } }
}
