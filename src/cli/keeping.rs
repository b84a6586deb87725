//! Whether a file that is in the way is somebody's work, or can be made again.

use super::work::{is_a_sheet_lost, is_much_lost, is_much_lost_from_print};
use crate::export::{Export, is_intact};
use crate::game::Game;
use crate::gamefile::Document;

pub const ANOTHER_GAME: &str = "it held another game";
pub const UNREADABLE: &str = "it could not be read";
const MUCH_IS_LOST: &str = "much of what it held is not in the new one";

/// Why `old` must not be lost to `new`, a file of this `kind` that was made from `game`. It ends the sentence
/// "Kept it, because".
pub fn reason_to_keep(old: &[u8], new: &[u8], kind: &Export, game: &Game) -> Option<&'static str> {
    let [old_text, new_text] = [old, new].map(String::from_utf8_lossy);
    if old_text.lines().eq(new_text.lines()) {
        return None;
    }
    if !kind.is_kind_of(old) {
        return Some(match Export::Page.is_kind_of(old) {
            true => "it was a page, which may be the only copy of its game",
            false => "it was not what this command writes",
        });
    }
    let (old, new) = (document_in(&old_text), document_in(&new_text));
    match is_intact(old) {
        None => Some("it has no checksum to show that nobody edited it"),
        Some(false) => Some("it was edited by hand"),
        Some(true) if Export::Page.is_kind_of(old.as_bytes()) => loss_of_a_game(old, game),
        Some(true) => loss_of_a_print(old, new),
    }
}

/// A package holds its page uncompressed.
fn document_in(text: &str) -> &str {
    let ends = text.find("<!DOCTYPE html>").zip(text.rfind("</html>"));
    ends.and_then(|(start, end)| text.get(start..end + "</html>".len())).unwrap_or(text)
}

fn loss_of_a_game(page: &str, new: &Game) -> Option<&'static str> {
    match Game::load(page.as_bytes()) {
        Err(_) => Some(UNREADABLE),
        Ok(old) if old.title != new.title && old.board != new.board => Some(ANOTHER_GAME),
        Ok(old) => is_much_lost(&old, new).then_some(MUCH_IS_LOST),
    }
}

fn loss_of_a_print(old: &str, new: &str) -> Option<&'static str> {
    let [Ok(old), Ok(new)] = [old, new].map(|text| Document::of_text("", text)) else { return Some(UNREADABLE) };
    if is_a_sheet_lost(&old, &new) {
        return Some("it was for another set of worksheets");
    }
    is_much_lost_from_print(&old, &new).then_some(MUCH_IS_LOST)
}
