//! Changes to connections and to squares' words.

use serde_json::{Value, json};

use super::change::with;
use crate::game::file::written;
use crate::game::{Connection, ConnectionKind, Game, Square};

pub fn connect(game: &Game, from: Square, to: Square) -> Value {
    with_connections(game, game.board.connections().chain([Connection::between(from, to)]))
}

pub fn disconnect(game: &Game, start: Square) -> Value {
    with_connections(game, game.board.connections().filter(|connection| connection.from != start))
}

/// An end that passes the other turns a ladder into a snake.
pub fn move_end(game: &Game, start: Square, from: Square, to: Square) -> Value {
    let (moved, others): (Vec<_>, Vec<_>) = game.board.connections().partition(|connection| connection.from == start);
    let end = |square| if square == from { to } else { square };
    let moved = moved.iter().map(|connection| Connection::between(end(connection.from), end(connection.to)));

    // Words stay with any other connection that has them, and trade places with those in their way.
    let is_shared = |square| others.iter().any(|other| other.from == square || other.to == square);
    let mut game = game.clone();
    let can_travel = to != 0 && !is_shared(from) && !(is_shared(to) && game.words.contains_key(&to));
    if let Some(words) = can_travel.then(|| game.words.remove(&from)).flatten() {
        let displaced = game.words.insert(to, words);
        game.words.extend(displaced.map(|words| (from, words)));
    }
    with_connections(&game, others.iter().copied().chain(moved))
}

/// As pairs, so that two from one square both reach `load`.
fn with_connections(game: &Game, connections: impl Iterator<Item = Connection>) -> Value {
    let (ladders, snakes): (Vec<_>, Vec<_>) = connections.partition(|one| one.kind == ConnectionKind::Climb);
    let pairs = |connections: Vec<Connection>| connections.iter().map(|one| json!([one.from, one.to])).collect();
    with(with(written(game), "board.ladders", pairs(ladders)), "board.snakes", pairs(snakes))
}

/// `part` is `text` or `answer`.
pub fn write(game: &Game, square: Square, part: &str, words: &str) -> Value {
    let old = game.words.get(&square).map_or(json!({}), |old| json!({ "text": old.text, "answer": old.answer }));
    with(written(game), &format!("board.squares.{square}"), with(old, part, json!(words)))
}
