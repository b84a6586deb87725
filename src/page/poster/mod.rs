//! The board to print, and play at a table.

use crate::game::Game;

pub fn poster(_game: &Game) -> String {
    String::new()
}
