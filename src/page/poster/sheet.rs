//! What the poster's and the cards' sheets have in common.

use maud::{Markup, html};

use crate::draw::poster::{Scheme, with_emoji_marked};
use crate::game::{Game, Theme};
use crate::i18n::Catalog;
use crate::page::join;
use crate::page::pictures::logo;

/// With the theme's colours, and then a kind of file's `own` rules.
pub fn style(game: &Game, own: &[&str]) -> String {
    let Scheme { accent, dark, .. } = Scheme::of(game.look.theme);
    let colours = format!(":root {{--accent: {accent};color: {dark};}}\n");
    let ink = if game.look.theme == Theme::Ink { include_str!("ink.css") } else { "" };
    join::sheets([include_str!("sheet.css"), &colours, ink].iter().chain(own).copied())
}

pub fn heading(game: &Game, text: &str, catalog: &Catalog) -> Markup {
    html! { header { h2 { (text) } p { bdi { (with_emoji_marked(&game.title)) } } (logo(game, catalog)) } }
}
