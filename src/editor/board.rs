//! Changes to ladders and snakes.

use serde_json::{Value, json};

use super::outcome::{Refusal, Rewrite};
use super::teacher::Teacher;
use crate::game::{Connection, ConnectionKind, Game, Square};
use crate::wording::message;

pub fn connect(game: &Game, from: Square, to: Square) -> Rewrite {
    with_connections(game, game.board.connections().chain([Connection::between(from, to)]))
}

pub fn disconnect(game: &Game, start: Square, teacher: &Teacher) -> Rewrite {
    let removed = game.board.connection_from(start);
    Rewrite {
        notes: Vec::from_iter(removed.map(|removed| message!("editor-removed", connection = name(removed, teacher)))),
        ..with_connections(game, game.board.connections().filter(|connection| connection.from != start))
    }
}

/// An end that passes the other turns a ladder into a snake.
pub fn move_end(game: &Game, start: Square, from: Square, to: Square, teacher: &Teacher) -> Result<Rewrite, Refusal> {
    let Some(old) = game.board.connection_from(start) else { return Ok(Rewrite::of(game)) };
    let end = |square| if square == from { to } else { square };
    let new = Connection::between(end(old.from), end(old.to));
    if new.from == new.to {
        return Err(teacher.refuse(message!("editor-ends-meet")));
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
    Ok(Rewrite { notes, ..with_connections(&moved, others().chain([new])) })
}

pub fn name(Connection { kind, from, to }: Connection, teacher: &Teacher) -> String {
    let id = if kind == ConnectionKind::Climb { "editor-ladder" } else { "editor-snake" };
    teacher.say(message!(id, from = from, to = to))
}

/// As pairs, so that two from one square both reach `load`.
fn with_connections(game: &Game, connections: impl Iterator<Item = Connection>) -> Rewrite {
    let (ladders, snakes): (Vec<_>, Vec<_>) = connections.partition(|one| one.kind == ConnectionKind::Climb);
    let pairs =
        |connections: Vec<Connection>| connections.iter().map(|one| json!([one.from, one.to])).collect::<Value>();
    Rewrite::of(game).set("board.ladders", pairs(ladders)).set("board.snakes", pairs(snakes))
}
