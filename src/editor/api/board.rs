//! Changes to ladders and snakes, and to the words on the squares.

use serde_json::{Value, json};

use super::change::CardForm;
use super::outcome::{Refusal, Rewrite};
use super::teacher::Teacher;
use crate::game::{Card, Connection, ConnectionKind, Game, Square};
use crate::i18n::presets::retold;
use crate::i18n::{Catalog, message};

pub fn connect(game: &Game, from: Square, to: Square) -> Rewrite {
    with_connections(game, game.board.connections().chain([Connection::between(from, to)]))
}

pub fn disconnect(game: &Game, start: Square, teacher: &Teacher) -> Rewrite {
    let removed = game.board.connections().find(|one| one.from == start);
    Rewrite {
        notes: Vec::from_iter(removed.map(|removed| message!("editor-removed", connection = name(removed, teacher)))),
        ..with_connections(game, game.board.connections().filter(|connection| connection.from != start))
    }
}

pub fn move_end(game: &Game, start: Square, from: Square, to: Square, teacher: &Teacher) -> Result<Rewrite, Refusal> {
    moved(game, start, |end| Some(if end == from { to } else { end }), teacher)
}

/// As far up and across as `to` lies from `from`. A tail in the start area stays there.
pub fn move_whole(game: &Game, start: Square, from: Square, to: Square, teacher: &Teacher) -> Result<Rewrite, Refusal> {
    let board = &game.board;
    let place = |square: Square| (1..=board.finish()).contains(&square).then(|| board.row_and_column(square));
    let carried = |end| {
        let ((row, column), taken, put) = (place(end)?, place(from)?, place(to)?);
        board.square_at((row + put.0).checked_sub(taken.0)?, (column + put.1).checked_sub(taken.1)?)
    };
    moved(game, start, |end| if end == 0 { Some(0) } else { carried(end) }, teacher)
}

/// An end that passes the other turns a ladder into a snake. Words go along, and trade places with those in their way.
fn moved(
    game: &Game,
    start: Square,
    place_of: impl Fn(Square) -> Option<Square>,
    teacher: &Teacher,
) -> Result<Rewrite, Refusal> {
    let Some(old) = game.board.connections().find(|one| one.from == start) else { return Ok(Rewrite::of(game)) };
    let ends = place_of(old.from).zip(place_of(old.to));
    let new = ends.map(|(from, to)| Connection::between(from, to));
    let new = new.ok_or_else(|| teacher.refuse(message!("editor-off-the-board")))?;
    if new.from == new.to {
        return Err(teacher.refuse(message!("editor-ends-meet")));
    }
    let mut notes = match (old.kind, new.kind) {
        (ConnectionKind::Slide, ConnectionKind::Climb) => vec![message!("editor-now-ladder")],
        (ConnectionKind::Climb, ConnectionKind::Slide) => vec![message!("editor-now-snake")],
        _ => Vec::new(),
    };

    // Another connection keeps its own words, and so do an action and the finish.
    let others = || game.board.connections().filter(|other| other.from != start);
    let is_shared = |square| {
        others().any(|other| other.from == square || other.to == square) || game.board.action_on(square).is_some()
    };
    let is_taken = |square| game.words.contains_key(&square) && (is_shared(square) || square == game.board.finish());
    let mut journeys = [(old.from, new.from), (old.to, new.to)];
    if new.from == old.to {
        journeys.reverse();
    }
    let mut moved = game.clone();
    for (from, to) in journeys.into_iter().filter(|(from, to)| from != to && game.words.contains_key(from)) {
        if to == 0 || is_shared(from) || is_taken(to) {
            notes.push(message!("editor-words-stay", square = from));
        } else if let Some(displaced) = moved.words.remove(&from).and_then(|words| moved.words.insert(to, words)) {
            moved.words.insert(from, displaced);
            notes.push(message!("editor-words-traded", from = from, to = to));
        }
    }
    Ok(Rewrite { notes, ..with_connections(&moved, others().chain([new])) })
}

pub fn name(Connection { kind, from, to }: Connection, teacher: &Teacher) -> String {
    let id = if kind == ConnectionKind::Climb { "editor-ladder" } else { "editor-snake" };
    teacher.say(message!(id, from = from, to = to))
}

/// As pairs, so that two from one square both reach `gamefile`.
fn with_connections(game: &Game, connections: impl Iterator<Item = Connection>) -> Rewrite {
    let (ladders, snakes): (Vec<_>, Vec<_>) = connections.partition(|one| one.kind == ConnectionKind::Climb);
    let pairs =
        |connections: Vec<Connection>| connections.iter().map(|one| json!([one.from, one.to])).collect::<Value>();
    Rewrite::of(game).set("board.ladders", pairs(ladders)).set("board.snakes", pairs(snakes))
}

pub fn write(game: &Game, square: Square, form: &CardForm, teacher: &Teacher) -> Result<Rewrite, Refusal> {
    let mut rewrite = Rewrite::of(game);
    let card = rewrite.game.words.entry(square).or_default();
    *card = form.card(card, teacher)?;
    Ok(rewrite)
}

/// A preset's introduction is about its words, and goes with them. Pictures stay.
pub fn clear_words(game: &Game) -> Rewrite {
    let catalog = Catalog::of(game);
    let intro = game.intro.clone().filter(|intro| retold(intro, &catalog, &catalog).is_none());
    let pictured = game.words.iter().filter(|(_, card)| card.picture.is_some());
    let words = pictured.map(|(&square, card)| (square, Card { picture: card.picture.clone(), ..Card::default() }));
    Rewrite::of(&Game { words: words.collect(), intro, ..game.clone() })
}
