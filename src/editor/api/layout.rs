//! The board's size, and laying it out afresh.

use super::change::{Change, Wish};
use super::lessons;
use super::outcome::{Changed, Offer, Refusal, Rewrite};
use super::teacher::Teacher;
use crate::author::{self, Length, Order};
use crate::diagnostic::Fix;
use crate::game::{Board, Game};
use crate::i18n::{Catalog, message};
use crate::odds::match_minutes;
use crate::text::joined;
use crate::{Edit, Loader};

pub fn design(game: &Game, wish: &Wish, teacher: &Teacher) -> Result<Changed, Refusal> {
    let order = wish.order(game, teacher)?;
    let as_long = as_many_minutes(game, &order).and_then(|order| author::design(game, &order, &|_, _| {}).ok());
    let lay_out = if wish.minutes.is_some() { author::adjust } else { author::design };
    let design = as_long.map_or_else(|| lay_out(game, &order, &|_, _| {}), Ok).map_err(|report| {
        let mut fixes = report.diagnostics.iter().filter_map(|fault| fault.fix.as_deref());
        Refusal { offer: fixes.find_map(|fix| wish.granted_by(fix, teacher)), ..teacher.refusal(&report) }
    })?;
    let mut changed = lessons::mended(design.game, &design.report, &design.unmended, teacher);
    let is_afresh = wish.minutes.is_none() || wish.size.is_some() || changed.notes.is_empty();
    changed.notes.splice(..0, is_afresh.then(|| teacher.say(message!("editor-laid-out"))));
    Ok(changed)
}

impl Wish {
    fn order(&self, game: &Game, teacher: &Teacher) -> Result<Order, Refusal> {
        let mut order = Order::new(match self.minutes.as_ref().map(|minutes| minutes.parse::<f64>()) {
            None => Length::Similar,
            Some(Ok(minutes)) if minutes > 0.0 => lasting(minutes, game),
            Some(_) => return Err(teacher.refuse(message!("editor-needs-minutes"))),
        });
        let count = |typed: &str| (!typed.is_empty()).then(|| teacher.number(typed)).transpose();
        (order.size, order.seed) = (self.size, self.seed);
        order.ladders = count(&self.ladders)?.map(|count| count as usize);
        order.snakes = count(&self.snakes)?.map(|count| count as usize);
        Ok(order)
    }

    /// A button for the same wish on a board that allows it.
    fn granted_by(&self, fix: &Fix, teacher: &Teacher) -> Option<Box<Offer>> {
        let &Fix::Design { rows, columns, ladders, snakes } = fix else { return None };
        let (ladders, snakes) = (joined(ladders, ""), joined(snakes, ""));
        let change = Change::Design(Self { size: Some((rows, columns)), ladders, snakes, ..self.clone() });
        Some(Box::new(Offer {
            label: teacher.say(message!("editor-fit-offer", rows = rows, columns = columns)),
            change,
        }))
    }
}

/// Another layout aims at the minutes that are on show, so that they do not drift from one to the next.
fn as_many_minutes(game: &Game, order: &Order) -> Option<Order> {
    let is_another = order.length == Length::Similar && order.size.is_none();
    let minutes = is_another.then(|| match_minutes(game).ok())??;
    Some(Order { length: lasting(minutes.round(), game), ..*order })
}

fn lasting(minutes: f64, game: &Game) -> Length {
    Length::Minutes { minutes, seconds_per_turn: game.assume.seconds_per_turn }
}

pub fn resize(game: &Game, rows: &str, columns: &str, teacher: &Teacher) -> Result<Rewrite, Refusal> {
    let sized = |game: &Game| Rewrite::of(game).set("board.rows", rows).set("board.columns", columns);
    let size = [("board.rows", teacher.number(rows)?), ("board.columns", teacher.number(columns)?)];
    let edits = size.map(|(path, count)| Edit::set(path, &count.to_string()));
    let empty = Loader::new()
        .edits(&edits)
        .read("game", br#"{ "board": {} }"#)
        .map_err(|report| teacher.refusal(&report))?
        .game
        .board;
    let (rows, columns, finish) = (empty.rows, empty.columns, empty.finish());

    let mut game = game.clone();
    let old_finish = game.board.finish();
    if !game.board.a_connection_ends_on(old_finish) && !game.words.contains_key(&finish) {
        let last_words = game.words.remove(&old_finish);
        game.words.extend(last_words.map(|words| (finish, words)));
    }

    let reasons = misfits(&game, finish, &teacher.catalog);
    if reasons.is_empty() {
        return Ok(sized(&game));
    }
    Err(match afresh(&game, (rows, columns), teacher) {
        Ok(offer) => Refusal { reasons, offer: Some(Box::new(offer)) },
        Err(obstacle) => Refusal { reasons: [reasons, obstacle.reasons].concat(), offer: None },
    })
}

/// The same numbers lie elsewhere on a board of another width, and leave the top of a larger one bare.
pub fn after_resizing(before: &Game, game: &Game, teacher: &Teacher) -> Option<Refusal> {
    let Board { rows, columns, .. } = game.board;
    let is_askew = columns != before.board.columns || rows > before.board.rows;
    game.board.connections().next().filter(|_| is_askew)?;
    let offer = afresh(game, (rows, columns), teacher).ok()?;
    Some(Refusal { offer: Some(Box::new(offer)), ..teacher.refuse(message!("editor-resized")) })
}

fn afresh(game: &Game, (rows, columns): (usize, usize), teacher: &Teacher) -> Result<Offer, Refusal> {
    let wish = Wish { size: Some((rows, columns)), ..Wish::default() };
    wish.order(game, teacher)?.bare(game).map_err(|report| teacher.refusal(&report))?;
    let label = teacher.say(message!("editor-resize-offer", rows = rows, columns = columns));
    Ok(Offer { label, change: Change::Design(wish) })
}

/// What would lie off a board that ends at `finish`.
fn misfits(game: &Game, finish: usize, catalog: &Catalog) -> Vec<String> {
    const MOST_LISTED: usize = 12;
    let outside = game.board.connections().filter(|one| one.from >= finish || one.to > finish);
    // An arrow points from the start to the end in any script.
    let connections = outside.map(|one| format!("\u{2066}{}\u{2060}→\u{2060}{}\u{2069}", one.from, one.to)).collect();
    let squares = catalog.runs(game.words.keys().copied().filter(|&square| square > finish));
    let is_outside =
        |square| square >= finish || game.board.onward(square, game.rules.start).is_some_and(|to| to > finish);
    let actions = catalog.runs(game.board.actions.keys().copied().filter(|&square| is_outside(square)));

    let listed = |(id, mut items): (&'static str, Vec<String>)| {
        if items.len() > MOST_LISTED {
            items.splice(MOST_LISTED.., ["…".to_owned()]);
        }
        (!items.is_empty()).then(|| catalog.say(&message!(id, finish = finish, list = catalog.series(&items))))
    };
    [("editor-resize-connections", connections), ("editor-resize-words", squares), ("editor-resize-actions", actions)]
        .into_iter()
        .filter_map(listed)
        .collect()
}
