//! Changes to ladders and snakes, and to the words and the actions of squares.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::{Value, json};

use super::change::{CardForm, Change};
use super::locale::Locale;
use super::outcome::{Offer, Refusal, Rewrite};
use crate::diagnostic::Fix;
use crate::game::{Action, Card, Connection, ConnectionKind, Game, Square};
use crate::i18n::presets::retold;
use crate::i18n::{Catalog, Count, Message, message};
use crate::import::{action_named, could_act};

pub fn connect(game: &Game, from: Square, to: Square) -> Rewrite {
    with_connections(game, game.board.connections().chain([Connection::between(from, to)]))
}

pub fn disconnect(game: &Game, start: Square, locale: &Locale) -> Rewrite {
    let removed = game.board.connections().find(|one| one.from == start);
    Rewrite {
        notes: Vec::from_iter(removed.map(|removed| message!("editor-removed", connection = name(removed, locale)))),
        ..with_connections(game, game.board.connections().filter(|connection| connection.from != start))
    }
}

pub fn move_end(game: &Game, start: Square, from: Square, to: Square, locale: &Locale) -> Result<Rewrite, Refusal> {
    moved(game, start, |end| Some(if end == from { to } else { end }), locale)
}

/// Shifts both ends as far up and across as `to` lies from `from`. A tail in the start area stays there.
pub fn move_whole(game: &Game, start: Square, from: Square, to: Square, locale: &Locale) -> Result<Rewrite, Refusal> {
    let board = &game.board;
    let place = |square: Square| (1..=board.finish()).contains(&square).then(|| board.row_and_column(square));
    let carried = |end| {
        let ((row, column), taken, put) = (place(end)?, place(from)?, place(to)?);
        board.square_at((row + put.0).checked_sub(taken.0)?, (column + put.1).checked_sub(taken.1)?)
    };
    moved(game, start, |end| if end == 0 { Some(0) } else { carried(end) }, locale)
}

/// An end that passes the other turns a ladder into a snake. Words go along, and trade places with those in their way.
fn moved(
    game: &Game,
    start: Square,
    place_of: impl Fn(Square) -> Option<Square>,
    locale: &Locale,
) -> Result<Rewrite, Refusal> {
    let Some(old) = game.board.connections().find(|one| one.from == start) else { return Ok(Rewrite::of(game)) };
    let ends = place_of(old.from).zip(place_of(old.to));
    let new = ends.map(|(from, to)| Connection::between(from, to));
    let new = new.ok_or_else(|| locale.refuse(message!("editor-off-the-board")))?;
    if new.from == new.to {
        return Err(locale.refuse(message!("editor-ends-meet")));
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

pub fn name(Connection { kind, from, to }: Connection, locale: &Locale) -> String {
    let id = if kind == ConnectionKind::Climb { "editor-ladder" } else { "editor-snake" };
    locale.say(message!(id, from = from, to = to))
}

/// They are written as pairs, so that `gamefile` sees and refuses two that start on one square.
fn with_connections(game: &Game, connections: impl Iterator<Item = Connection>) -> Rewrite {
    let (ladders, snakes): (Vec<_>, Vec<_>) = connections.partition(|one| one.kind == ConnectionKind::Climb);
    let pairs =
        |connections: Vec<Connection>| connections.iter().map(|one| json!([one.from, one.to])).collect::<Value>();
    Rewrite::of(game).set("board.ladders", pairs(ladders)).set("board.snakes", pairs(snakes))
}

pub fn write(game: &Game, square: Square, form: &CardForm, locale: &Locale) -> Result<Rewrite, Refusal> {
    let mut rewrite = Rewrite::of(game);
    let card = rewrite.game.words.entry(square).or_default();
    *card = form.card(card, locale)?;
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

/// A square's action, as its menu and the field beside it hold it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ActionView {
    /// `on`, `back` or a game file's word.
    kind: String,
    steps: usize,
    label: String,
}

/// Offers to make squares do what their words say.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ActionOffers {
    each: BTreeMap<Square, Proposal>,
    all: Option<Proposal>,
}

/// An offer, with its reason.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Proposal {
    text: String,
    offer: Offer,
}

pub fn action_views(game: &Game, locale: &Locale) -> BTreeMap<Square, ActionView> {
    let view = |action| {
        let (kind, steps) = match action {
            Action::Step(distance @ 1..) => ("on".to_owned(), distance.unsigned_abs()),
            Action::Step(distance) => ("back".to_owned(), distance.unsigned_abs()),
            word => (json!(word).as_str().unwrap_or_default().to_owned(), 1),
        };
        ActionView { kind, steps, label: locale.say(action_name(action)) }
    };
    game.board.actions.iter().map(|(&square, &action)| (square, view(action))).collect()
}

/// `kind` is `on`, `back`, a game file's word, or empty for no action.
pub fn set_action(game: &Game, square: Square, kind: &str, steps: &str, locale: &Locale) -> Result<Rewrite, Refusal> {
    let action = match kind {
        "" => Value::Null,
        "on" => json!(locale.number(steps)?),
        "back" => json!(-i64::from(locale.number(steps)?)),
        word => json!(word),
    };
    Ok(Rewrite::of(game).set(&format!("board.actions.{square}"), action))
}

/// An offer for each square whose words name an action that it lacks and could have, and one for them all.
pub fn action_offers(game: &Game, locale: &Locale) -> ActionOffers {
    let named = game.words.iter().filter_map(|(&square, words)| Some((square, action_named(&words.text)?)));
    let idle: Vec<(Square, Action)> = named.filter(|&(square, action)| could_gain(game, square, action)).collect();
    let offer = |reason: Message, label: Message, actions: &[(Square, Action)]| {
        let set = |(square, action): &(Square, Action)| (format!("board.actions.{square}"), json!(action).to_string());
        let change = Change::Fix { fix: Fix::Set(actions.iter().map(set).collect()), after: None };
        Proposal { text: locale.say(reason), offer: Offer { label: locale.say(label), change } }
    };
    let each = idle.iter().map(|&(square, action)| {
        let label = message!("editor-action-offer", action = action_name(action));
        (square, offer(message!("editor-action-idle"), label, &[(square, action)]))
    });
    let list = locale.catalog.series(&locale.catalog.runs(idle.iter().map(|&(square, _)| square)));
    let all = (!idle.is_empty())
        .then(|| offer(message!("editor-actions-idle", list = list), message!("editor-actions-offer"), &idle));
    ActionOffers { each: each.collect(), all }
}

fn could_gain(game: &Game, square: Square, action: Action) -> bool {
    could_act(game, square, action) && game.board.action_on(square) != Some(action)
}

fn action_name(action: Action) -> Message {
    match action {
        Action::Step(distance @ 1..) => message!("editor-action-on-by", count = Count(distance.unsigned_abs())),
        Action::Step(distance) => message!("editor-action-back-by", count = Count(distance.unsigned_abs())),
        Action::Start => message!("editor-action-start"),
        Action::MissTurn => message!("editor-action-miss"),
        Action::RollAgain => message!("editor-action-again"),
    }
}
