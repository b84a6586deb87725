//! Whether a file that is in the way is somebody's work, or can be made again.

use crate::export::{Export, is_intact};
use crate::game::Game;
use crate::inspect::seems_untouched;

/// Why `old` must not be lost to a file of this `kind`, made from `game`. It ends the sentence "Kept it, because".
pub fn reason_to_keep(old: &[u8], kind: &Export, game: &Game) -> Option<&'static str> {
    if !kind.is_kind_of(old) {
        return Some(match Export::Page.is_kind_of(old) {
            true => "it was a page, which may be the only copy of its game",
            false => "it was not what this command writes",
        });
    }
    let text = String::from_utf8_lossy(old);
    // A package holds its page uncompressed.
    let document =
        text.find("<!DOCTYPE html>").zip(text.rfind("</html>")).and_then(|(start, end)| text.get(start..end + 7));
    let is_another = |old: Game| old.title != game.title && old.board != game.board;
    match (is_intact(document.unwrap_or(&text)), document) {
        (Some(false), _) => Some("it was edited by hand"),
        (None, Some(document)) if !seems_untouched(document) => Some("it seems to have been edited by hand"),
        (_, Some(document)) if Game::load(document.as_bytes()).is_ok_and(is_another) => Some(ANOTHER_GAME),
        _ => None,
    }
}

pub const ANOTHER_GAME: &str = "it held another game";
