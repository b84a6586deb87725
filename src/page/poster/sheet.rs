//! What the poster's and the cards' sheets have in common.

use maud::{Markup, html};

use crate::game::Game;

pub const STYLE: &str = include_str!("sheet.css");

pub fn heading(game: &Game, text: &str) -> Markup {
    html! { header { h2 { (text) } p { bdi { (game.title) } } } }
}
