//! Whatever a teacher brings, as a game: read by `gamefile`, and given ladders and snakes by `author` if it has none.

use serde_json::json;

use super::placing::spread;
use super::{Import, Options};
use crate::author::{Length, Order, design};
use crate::diagnostic::{Report, Shape};
use crate::export::game_file;
use crate::game::{Board, Connection, Game};
use crate::gamefile::{Loaded, Loader};

/// A larger board would take long to lay out, so it repeats the layout of its first rows.
const MOST_SQUARES_AT_ONCE: usize = 144;

impl Loader<'_> {
    /// Reads a game in any form: a game file, a table, a list, questions, or a page. Messages call it `name`. A list
    /// or a deck gets the ladders and snakes of its size.
    pub fn read(&self, name: &str, bytes: &[u8]) -> Result<Loaded, Report> {
        let (loaded, import) = Import::read(self, name, bytes, &Options { shape: self.shape, ..Options::default() });
        import.complete(name, loaded?)
    }
}

impl Import {
    /// Gives a list or a deck its ladders and snakes, and the items their squares.
    pub fn complete(&self, name: &str, mut loaded: Loaded) -> Result<Loaded, Report> {
        if let Some(shape @ (Shape::List | Shape::Questions)) = self.shape() {
            self.retell(&mut loaded.game);
            if loaded.game.board.connections().next().is_none() {
                lay_out(name, &mut loaded.game, shape)?;
            }
            spread(&self.items, &mut loaded.game)?;
        }
        Ok(loaded)
    }
}

/// Gives the game the usual layout, but for what would start on one of its actions.
fn lay_out(name: &str, game: &mut Game, shape: Shape) -> Result<(), Report> {
    let mut connections = usual_layout(game.board.rows, game.board.columns, shape)?;
    connections.retain(|one| game.board.action_on(one.from).is_none());
    let mut board = Board::new(game.board.rows, game.board.columns, &connections);
    board.actions.clone_from(&game.board.actions);
    game.board = board;
    // The layout knows nothing of her actions, and together they may make a turn that never ends.
    if !game.board.actions.is_empty() {
        Loader::new().game_file(&format!("{name} (with its ladders and snakes)"), &game_file(game))?;
    }
    Ok(())
}

/// Ladders and snakes that leave a game about as long as on an empty board. It is given no game, so that no change
/// to one can move them: posters of these boards hang on walls.
fn usual_layout(rows: usize, columns: usize, shape: Shape) -> Result<Vec<Connection>, Report> {
    // An even number of rows, so that each band runs the same way as the first.
    let most_rows = (MOST_SQUARES_AT_ONCE / columns / 2 * 2).max(4);
    let band_rows = if rows * columns > MOST_SQUARES_AT_ONCE { rows.min(most_rows) } else { rows };
    // Wrong answers make a game longer, so a bank's board is drawn for a game that asks.
    let deck: &[&str] = if shape == Shape::Questions { &["?"] } else { &[] };
    let plain = json!({ "board": { "rows": band_rows, "columns": columns }, "questions": deck });
    let plain = Loader::new().game_file("", &plain.to_string())?.game;
    let band = design(&plain, &Order::new(Length::Similar), &|_, _| {})?.game.board;
    let moved = |offset| band.connections().map(move |one| Connection::between(one.from + offset, one.to + offset));
    let fits = |one: &Connection| one.from < rows * columns && one.to <= rows * columns;
    Ok((0..rows * columns).step_by(band.finish()).flat_map(moved).filter(fits).collect())
}

/// Whether the board is just what a list or a bank of its size gets.
#[cfg(feature = "cli")]
pub fn has_the_usual_layout(game: &Game) -> bool {
    let Board { rows, columns, .. } = game.board;
    let shape = if game.deck.is_empty() { Shape::List } else { Shape::Questions };
    usual_layout(rows, columns, shape).is_ok_and(|usual| Board::new(rows, columns, &usual) == game.board)
}
