//! A web page as the lines that it shows, if they are a list or questions.

use crate::diagnostic::Shape;
use crate::gamefile::Document;
use crate::gamefile::decode::{GAME_LIMIT, decode};
use crate::import::text::{delimited, html};

/// `None` for a page of ours, even a damaged one, for one past the limits, and for one with no list or questions.
pub fn lines_of(name: &str, bytes: &[u8]) -> Option<String> {
    let html = (bytes.len() <= GAME_LIMIT).then(|| decode(name, bytes).ok()).flatten()?;
    if html.contains("content=\"snakes ") || html.starts_with("<?xml") && !html.contains("<html") {
        return None;
    }
    let page = Document::of_text(name, &html).ok().filter(|page| page.first("script#game, .game").is_none())?;
    let lines = html::markdown(page.first("body")?);
    let rows = delimited::lines(&lines, false).sheet.rows();
    let is_a_game = super::fit(&rows).0 == Shape::Questions || page.first("li, td").is_some();
    is_a_game.then_some(lines)
}
