//! The words that are drawn with a board.

use super::{Catalog, Count, say};
use crate::draw::Captions;
use crate::game::{ConnectionKind, Game};

pub fn captions(game: &Game, catalog: &Catalog) -> Captions {
    Captions {
        description: description(game, catalog),
        start: say!(catalog, "board-start"),
        finish: say!(catalog, "board-finish"),
    }
}

pub fn description(game: &Game, catalog: &Catalog) -> String {
    let board = &game.board;
    let count = |kind: ConnectionKind| Count(board.connections().filter(|connection| connection.kind == kind).count());
    let (ladders, snakes) = (count(ConnectionKind::Climb), count(ConnectionKind::Slide));
    say!(catalog, "board-description", rows = board.rows, columns = board.columns, ladders = ladders, snakes = snakes)
}
