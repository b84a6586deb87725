//! Whatever a teacher brings, as a game: read by `load`, and given ladders and snakes by `author` if it has none.

use crate::author::{Length, Order, design};
use crate::diagnostic::{Diagnostic, Report, Shape};
use crate::game::{Board, Card, Connection, Game, Square};
use crate::load::{self, Brought, Edit, Loaded, Shelf};
use crate::text::quoted;
use crate::wording::{Count, message};

/// A larger board would take long to lay out, so it repeats the layout of its first rows.
const MOST_SQUARES_AT_ONCE: usize = 144;

impl Loaded {
    /// As [`read`](Self::read) does, with a sheet or a text in the shape that is asked for. With none, the shape is
    /// decided from the whole input. A list or a deck gets ladders and snakes, the same ones each time.
    pub fn read_as(name: &str, bytes: &[u8], asked: Option<Shape>, edits: &[Edit]) -> Result<Self, Report> {
        Self::read_from_shelf(name, bytes, asked, edits, &load::no_shelf)
    }

    /// As [`read`](Self::read) does, for a game that names its pictures by their files. `file` gives the bytes for a
    /// name, or `None` where there are none or it is not to be read. A page's own game is given no file.
    pub fn read_with_pictures(
        name: &str,
        bytes: &[u8],
        edits: &[Edit],
        file: &dyn Fn(&str) -> Option<Vec<u8>>,
    ) -> Result<Self, Report> {
        Self::read_from_shelf(name, bytes, None, edits, &|source, written| match file(written) {
            Some(bytes) => load::picture_of(&bytes).map_err(|flaw| flaw.of(quoted(written))),
            None => load::no_shelf(source, written),
        })
    }

    pub(crate) fn read_from_shelf(
        name: &str,
        bytes: &[u8],
        asked: Option<Shape>,
        edits: &[Edit],
        shelf: Shelf,
    ) -> Result<Self, Report> {
        let mut brought = Brought::default();
        let mut loaded = load::load_as(name, bytes, asked, &mut brought, edits, shelf)?;
        if matches!(brought.shape(), Some(Shape::List | Shape::Questions)) {
            brought.retell(&mut loaded.game);
            if loaded.game.board.connections().next().is_none() {
                loaded.game = laid_out(&loaded.game)?;
            }
            spread(&brought.items, &mut loaded.game)?;
        }
        Ok(loaded)
    }
}

/// With ladders and snakes that leave the game about as long as on an empty board.
fn laid_out(game: &Game) -> Result<Game, Report> {
    let Board { rows, columns, .. } = game.board;
    let mut band = Game { scenarios: Vec::new(), words: Default::default(), ..game.clone() };
    // An even number of rows, so that each band runs the same way as the first.
    if rows * columns > MOST_SQUARES_AT_ONCE {
        band.board = Board::new(rows.min((MOST_SQUARES_AT_ONCE / columns / 2 * 2).max(4)), columns, &[]);
    }
    let band = design(&band, &Order::new(Length::Similar), &|_, _| {})?.game.board;
    let moved = |offset| band.connections().map(move |one| Connection::between(one.from + offset, one.to + offset));
    let fits = |one: &Connection| {
        one.from < rows * columns && one.to <= rows * columns && game.board.action_on(one.from).is_none()
    };
    let connections: Vec<Connection> =
        (0..rows * columns).step_by(band.finish()).flat_map(moved).filter(fits).collect();
    let mut board = Board::new(rows, columns, &connections);
    board.actions.clone_from(&game.board.actions);
    Ok(Game { board, ..game.clone() })
}

/// Writes the items in order, evenly over the squares that have no words.
pub fn spread(items: &[String], game: &mut Game) -> Result<(), Diagnostic> {
    let board = &game.board;
    // No token rests where a ladder or a snake starts, and words at either end would seem to be about it.
    let awkwardness = |&square: &Square| match square {
        _ if square == board.finish() => 4,
        _ if square == 1 => 3,
        _ if board.connection_from(square).is_some() || board.action_on(square).is_some() => 2,
        _ => u8::from(board.a_connection_ends_on(square)),
    };
    let mut free: Vec<Square> = (1..=board.finish()).filter(|square| !game.words.contains_key(square)).collect();
    if items.len() > free.len() {
        return Err(Diagnostic::error(message!(
            "problem-list-no-room",
            count = Count(items.len()),
            room = Count(free.len())
        )));
    }
    free.sort_by_key(awkwardness);
    free.truncate(items.len().max(free.partition_point(|square| awkwardness(square) == 0)));
    free.sort_unstable();
    for (index, item) in items.iter().enumerate() {
        let square = free[(2 * index + 1) * free.len() / (2 * items.len())];
        game.words.insert(square, Card { text: item.clone(), ..Card::default() });
    }
    Ok(())
}
