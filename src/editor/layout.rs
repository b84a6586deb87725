//! The board's size, and laying it out afresh.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::change::{Change, Changed, with};
use super::lessons;
use super::refusal::{Offer, Reader, Refusal};
use super::settings::number;
use crate::Report;
use crate::author::{self, Design, Length, Order};
use crate::game::file::written;
use crate::game::{Board, ConnectionKind, Game};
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
    let order = layout.order(reader)?;
    let as_long = as_many_minutes(game, &order).and_then(|order| lay_out(game, &order).ok());
    let design = as_long.map_or_else(|| lay_out(game, &order), Ok).map_err(|report| {
        let would_do = |other: &Layout| other.order(reader).is_ok_and(|order| lay_out(game, &order).is_ok());
        match other_sides(game, &order)
            .into_iter()
            .map(|side| (side, layout.on(side, game)))
            .find(|(_, it)| would_do(it))
        {
            Some((side, other)) => {
                let label = reader.say(message!("editor-fit-offer", rows = side, columns = side));
                reader.refusal(&report).offering(label, Change::Design(other))
            }
            None => reader.refusal(&report),
        }
    })?;
    Ok(lessons::mended(design.game, &design.report, &design.unmended, reader))
}

fn lay_out(game: &Game, order: &Order) -> Result<Design, Report> {
    author::design(game, order, &|_, _| {})
}

impl Layout {
    fn order(&self, reader: &Reader) -> Result<Order, Refusal> {
        let mut order = Order::new(match self.minutes.as_ref().map(|minutes| minutes.parse::<f64>()) {
            None => Length::Similar,
            Some(Ok(minutes)) if minutes > 0.0 => Length::Minutes { minutes, seconds_per_turn: SECONDS_PER_TURN },
            Some(_) => return Err(reader.refuse(message!("editor-needs-minutes"))),
        });
        let count = |typed: &str| (!typed.is_empty()).then(|| number(typed, reader)).transpose();
        (order.size, order.seed) = (self.size, self.seed);
        order.ladders = count(&self.ladders)?.map(|count| count as usize);
        order.snakes = count(&self.snakes)?.map(|count| count as usize);
        Ok(order)
    }

    /// The same on a square board. A larger one gets more ladders and snakes, in step with its side.
    fn on(&self, side: usize, game: &Game) -> Self {
        let growth = side as f64 / (game.board.finish() as f64).sqrt();
        let count = |typed: &String, kind| match game.board.connections().filter(|one| one.kind == kind).count() {
            now @ 1.. if typed.is_empty() && growth > 1.0 => (now as f64 * growth).round().to_string(),
            _ => typed.clone(),
        };
        Self {
            size: Some((side, side)),
            ladders: count(&self.ladders, ConnectionKind::Climb),
            snakes: count(&self.snakes, ConnectionKind::Slide),
            ..self.clone()
        }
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

/// The sides of square boards that might allow a length which is out of reach, the nearest first.
fn other_sides(game: &Game, order: &Order) -> Vec<usize> {
    /// Any more would be too small on paper.
    const SIDES: RangeInclusive<usize> = 3..=15;
    let (Length::Minutes { minutes, seconds_per_turn }, Ok(turns)) = (order.length, Durations::of(game).match_turns)
    else {
        return Vec::new();
    };
    let stretch = minutes * 60.0 / seconds_per_turn / turns;
    // A game's length grows with the number of squares, and the layout can make up part of the difference.
    let side = |share: f64| (game.board.finish() as f64 * stretch.powf(share)).sqrt().round() as usize;
    let mut sides = [0.5, 0.75, 1.0].map(|share| side(share).clamp(*SIDES.start(), *SIDES.end())).to_vec();
    sides.dedup();
    sides.retain(|side| side * side != game.board.finish());
    sides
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
    Err(match afresh(&game, (rows, columns), reader) {
        Ok(offer) => Refusal { reasons, offer: Some(Box::new(offer)) },
        Err(obstacle) => Refusal { reasons: [reasons, obstacle.reasons].concat(), offer: None },
    })
}

/// The same numbers lie elsewhere on a board of another width, and leave the top of a larger one bare.
pub fn after_resizing(before: &Game, game: &Game, reader: &Reader) -> Option<Refusal> {
    let Board { rows, columns, .. } = game.board;
    let is_askew = columns != before.board.columns || rows > before.board.rows;
    game.board.connections().next().filter(|_| is_askew)?;
    let offer = afresh(game, (rows, columns), reader).ok()?;
    Some(Refusal { offer: Some(Box::new(offer)), ..reader.refuse(message!("editor-resized")) })
}

fn afresh(game: &Game, (rows, columns): (usize, usize), reader: &Reader) -> Result<Offer, Refusal> {
    let layout = Layout { size: Some((rows, columns)), ..Layout::default() };
    layout.order(reader)?.bare(game).map_err(|report| reader.refusal(&report))?;
    let label = reader.say(message!("editor-resize-offer", rows = rows, columns = columns));
    Ok(Offer { label, change: Change::Design(layout) })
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
