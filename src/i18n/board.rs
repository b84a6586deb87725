//! A board in a sentence, for those who cannot see it.

use super::{Catalog, Count, say};
use crate::game::{ConnectionKind, Game};

pub fn description(game: &Game, catalog: &Catalog) -> String {
    let board = &game.board;
    let count = |kind: ConnectionKind| Count(board.connections().filter(|connection| connection.kind == kind).count());
    let (ladders, snakes) = (count(ConnectionKind::Climb), count(ConnectionKind::Slide));
    say!(catalog, "board-description", rows = board.rows, columns = board.columns, ladders = ladders, snakes = snakes)
}
