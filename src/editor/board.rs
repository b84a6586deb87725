//! Changes to ladders and snakes.

use serde_json::{Value, json};

use super::change::{Draft, with};
use super::refusal::{Reader, Refusal};
use crate::game::file::written;
use crate::game::{Connection, ConnectionKind, Game, Square};
use crate::wording::message;

pub fn connect(game: &Game, from: Square, to: Square) -> Value {
    with_connections(game, game.board.connections().chain([Connection::between(from, to)]))
}

pub fn disconnect(game: &Game, start: Square, reader: &Reader) -> Draft {
    let removed = game.board.connection_from(start);
    Draft {
        file: with_connections(game, game.board.connections().filter(|connection| connection.from != start)),
        notes: Vec::from_iter(removed.map(|removed| message!("editor-removed", connection = name(removed, reader)))),
    }
}

/// An end that passes the other turns a ladder into a snake.
pub fn move_end(game: &Game, start: Square, from: Square, to: Square, reader: &Reader) -> Result<Draft, Refusal> {
    let Some(old) = game.board.connection_from(start) else { return Ok(written(game).into()) };
    let end = |square| if square == from { to } else { square };
    let new = Connection::between(end(old.from), end(old.to));
    if new.from == new.to {
        return Err(reader.refuse(message!("editor-ends-meet")));
    }
    let mut notes = match (old.kind, new.kind) {
        (ConnectionKind::Slide, ConnectionKind::Climb) => vec![message!("editor-now-ladder")],
        (ConnectionKind::Climb, ConnectionKind::Slide) => vec![message!("editor-now-snake")],
        _ => Vec::new(),
    };

    // Words trade places with those in their way, but another connection keeps its own, and so does the finish.
    let others = || game.board.connections().filter(|other| other.from != start);
    let is_shared = |square| others().any(|other| other.from == square || other.to == square);
    let is_taken = game.words.contains_key(&to) && (is_shared(to) || to == game.board.finish());
    let mut moved = game.clone();
    if to != 0
        && to != from
        && !is_shared(from)
        && !is_taken
        && let Some(words) = moved.words.remove(&from)
        && let Some(displaced) = moved.words.insert(to, words)
    {
        moved.words.insert(from, displaced);
        notes.push(message!("editor-words-traded", from = from, to = to));
    }
    Ok(Draft { file: with_connections(&moved, others().chain([new])), notes })
}

pub fn name(Connection { kind, from, to }: Connection, reader: &Reader) -> String {
    let id = if kind == ConnectionKind::Climb { "editor-ladder" } else { "editor-snake" };
    reader.say(message!(id, from = from, to = to))
}

/// As pairs, so that two from one square both reach `load`.
fn with_connections(game: &Game, connections: impl Iterator<Item = Connection>) -> Value {
    let (ladders, snakes): (Vec<_>, Vec<_>) = connections.partition(|one| one.kind == ConnectionKind::Climb);
    let pairs = |connections: Vec<Connection>| connections.iter().map(|one| json!([one.from, one.to])).collect();
    with(with(written(game), "board.ladders", pairs(ladders)), "board.snakes", pairs(snakes))
}
