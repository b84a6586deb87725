//! The board's size, and laying it out afresh.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::change::{Change, Changed, with};
use super::lessons;
use super::refusal::{Reader, Refusal};
use super::settings::number;
use crate::author::{self, Length, Order};
use crate::game::Game;
use crate::game::file::written;
use crate::odds::{Durations, SECONDS_PER_TURN};
use crate::wording::{Catalog, message};

/// What to lay out. Whatever is left out or empty stays as it is.
#[derive(Clone, Default, Deserialize, Serialize)]
#[serde(default)]
pub struct Layout {
    minutes: Option<String>,
    size: Option<(usize, usize)>,
    ladders: String,
    snakes: String,
    seed: u64,
}

pub fn design(game: &Game, layout: &Layout, reader: &Reader) -> Result<Changed, Refusal> {
    let length = match layout.minutes.as_ref().map(|minutes| minutes.parse::<f64>()) {
        None => Length::Similar,
        Some(Ok(minutes)) if minutes > 0.0 => Length::Minutes { minutes, seconds_per_turn: SECONDS_PER_TURN },
        Some(_) => return Err(reader.refuse(message!("editor-needs-minutes"))),
    };
    let count =
        |typed: &str| (!typed.is_empty()).then(|| number(typed, reader).map(|count| count as usize)).transpose();
    let mut order = Order::new(length);
    (order.size, order.seed) = (layout.size, layout.seed);
    (order.ladders, order.snakes) = (count(&layout.ladders)?, count(&layout.snakes)?);
    let as_long = as_many_minutes(game, &order).and_then(|order| author::design(game, &order, &|_, _| {}).ok());
    match as_long.map_or_else(|| author::design(game, &order, &|_, _| {}), Ok) {
        Ok(design) => Ok(lessons::mended(design.game, &design.report, &design.unmended, reader)),
        Err(report) => Err(match size_that_would_do(game, &order) {
            Some(size @ (rows, columns)) => reader.refusal(&report).offering(
                reader.say(message!("editor-fit-offer", rows = rows, columns = columns)),
                Change::Design(Layout { size: Some(size), ..layout.clone() }),
            ),
            None => reader.refusal(&report),
        }),
    }
}

/// Another layout aims at the minutes that are on show, so that they do not drift from one to the next.
fn as_many_minutes(game: &Game, order: &Order) -> Option<Order> {
    let is_another = order.length == Length::Similar && order.size.is_none();
    let turns = is_another.then(|| Durations::of(game).match_turns.ok())??;
    let mut order = order.clone();
    order.length =
        Length::Minutes { minutes: (turns * SECONDS_PER_TURN / 60.0).round(), seconds_per_turn: SECONDS_PER_TURN };
    Some(order)
}

/// A square board, near this one's size, on which a length that is out of reach can be had.
fn size_that_would_do(game: &Game, order: &Order) -> Option<(usize, usize)> {
    /// Any more would be too small on paper.
    const SIDES: RangeInclusive<usize> = 3..=15;
    let Length::Minutes { minutes, seconds_per_turn } = order.length else { return None };
    let stretch = minutes * 60.0 / seconds_per_turn / Durations::of(game).match_turns.ok()?;
    // A game's length grows with the number of squares, and the layout can make up part of the difference.
    let side = |share: f64| (game.board.finish() as f64 * stretch.powf(share)).sqrt().round() as usize;
    let mut sides = [0.5, 0.75, 1.0].map(|share| side(share).clamp(*SIDES.start(), *SIDES.end())).to_vec();
    sides.dedup();
    sides.into_iter().map(|side| (side, side)).find(|&size| {
        let mut resized = order.clone();
        resized.size = Some(size);
        size != (game.board.rows, game.board.columns) && author::design(game, &resized, &|_, _| {}).is_ok()
    })
}

pub fn resize(game: &Game, rows: &str, columns: &str, reader: &Reader) -> Result<Value, Refusal> {
    let size = json!({ "rows": number(rows, reader)?, "columns": number(columns, reader)? });
    let empty = reader.checked(&json!({ "board": size }))?.board;
    let (rows, columns, finish) = (empty.rows, empty.columns, empty.finish());

    let mut game = game.clone();
    let old_finish = game.board.finish();
    if !game.board.a_connection_ends_on(old_finish) && !game.words.contains_key(&finish) {
        let last_words = game.words.remove(&old_finish);
        game.words.extend(last_words.map(|words| (finish, words)));
    }

    let reasons = misfits(&game, finish, &reader.catalog);
    if reasons.is_empty() {
        return Ok(with(with(written(&game), "board.rows", json!(rows)), "board.columns", json!(columns)));
    }
    let label = reader.say(message!("editor-resize-offer", rows = rows, columns = columns));
    let afresh = Change::Design(Layout { size: Some((rows, columns)), ..Layout::default() });
    Err(Refusal { reasons, offer: None }.offering(label, afresh))
}

/// What would lie off a board that ends at `finish`.
fn misfits(game: &Game, finish: usize, catalog: &Catalog) -> Vec<String> {
    const MOST_LISTED: usize = 12;
    let outside = game.board.connections().filter(|one| one.from >= finish || one.to > finish);
    // An arrow points from the start to the end in any script.
    let connections = outside.map(|one| format!("\u{2066}{}\u{2060}→\u{2060}{}\u{2069}", one.from, one.to)).collect();
    let squares = catalog.runs(game.words.keys().copied().filter(|&square| square > finish));

    let listed = |(id, mut items): (&'static str, Vec<String>)| {
        if items.len() > MOST_LISTED {
            items.splice(MOST_LISTED.., ["…".to_owned()]);
        }
        (!items.is_empty()).then(|| catalog.say(&message!(id, finish = finish, list = catalog.series(&items))))
    };
    [("editor-resize-connections", connections), ("editor-resize-words", squares)]
        .into_iter()
        .filter_map(listed)
        .collect()
}
