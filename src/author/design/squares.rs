//! What designing asks of a board.

use crate::game::{Board, Connection, Square};

impl Board {
    /// The same grid and actions.
    pub(super) fn with_connections(&self, connections: &[Connection]) -> Self {
        let mut board = Self::new(self.rows, self.columns, connections);
        board.actions = self.actions.clone();
        board
    }

    /// Whether a square has no action and no end.
    pub(super) fn is_bare(&self, square: Square) -> bool {
        self.action_on(square).is_none() && self.connection_from(square).is_none() && !self.a_connection_ends_on(square)
    }
}
