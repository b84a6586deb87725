//! Emoji bring their own colours, so they are marked for the theme that has none.

use maud::{Markup, html};
use unicode_segmentation::UnicodeSegmentation;

use crate::draw::letters::is_emoji;

/// An author's text, for use among HTML.
pub fn with_emoji_marked(text: &str) -> Markup {
    html! { @for letter in text.graphemes(true) { @if is_emoji(letter) { span.emoji { (letter) } } @else { (letter) } } }
}
