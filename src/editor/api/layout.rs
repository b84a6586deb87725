//! The board's size, the game's length, and laying the board out afresh.

use serde::Serialize;

use super::change::{Change, DesignGoal};
use super::locale::Locale;
use super::outcome::{Changed, Offer, Refusal, Rewrite};
use super::scenarios;
use crate::author::{self, Length, Order};
use crate::diagnostic::Fix;
use crate::game::{Assume, Board, Game};
use crate::i18n::{Catalog, Count, Decimal, message};
use crate::odds::{Durations, Why, match_minutes, match_questions};
use crate::review::short_deck;
use crate::text::joined;
use crate::{Edit, Loader};

pub fn design(game: &Game, goal: &DesignGoal, locale: &Locale) -> Result<Changed, Refusal> {
    let order = goal.order(locale)?;
    let as_long = as_many_minutes(game, &order).and_then(|order| author::design(game, &order, &|_, _| {}).ok());
    let lay_out = if goal.minutes.is_some() { author::adjust } else { author::design };
    let design = as_long.map_or_else(|| lay_out(game, &order, &|_, _| {}), Ok).map_err(|report| {
        let mut fixes = report.diagnostics.iter().filter_map(|fault| fault.fix.as_deref());
        Refusal { offer: fixes.find_map(|fix| goal.on_another_board(fix, locale)), ..locale.refusal(&report) }
    })?;
    let mut changed = scenarios::mended(design.game, &design.report, &design.unmended, locale);
    let is_afresh = goal.minutes.is_none() || goal.size.is_some() || changed.notes.is_empty();
    changed.notes.splice(..0, is_afresh.then(|| locale.say(message!("editor-laid-out"))));
    Ok(changed)
}

impl DesignGoal {
    fn order(&self, locale: &Locale) -> Result<Order, Refusal> {
        let mut order = Order::new(match self.minutes.as_ref().map(|minutes| minutes.parse::<f64>()) {
            None => Length::Similar,
            Some(Ok(minutes)) if minutes > 0.0 => Length::Minutes(minutes),
            Some(_) => return Err(locale.refuse(message!("editor-needs-minutes"))),
        });
        let count = |typed: &str| (!typed.is_empty()).then(|| locale.number(typed)).transpose();
        (order.size, order.seed) = (self.size, self.seed);
        order.ladders = count(&self.ladders)?.map(|count| count as usize);
        order.snakes = count(&self.snakes)?.map(|count| count as usize);
        Ok(order)
    }

    /// A button that asks for the same layout on a board where it is possible.
    fn on_another_board(&self, fix: &Fix, locale: &Locale) -> Option<Box<Offer>> {
        let &Fix::Design { rows, columns, ladders, snakes } = fix else { return None };
        let (ladders, snakes) = (joined(ladders, ""), joined(snakes, ""));
        let change = Change::Design(Self { size: Some((rows, columns)), ladders, snakes, ..self.clone() });
        Some(Box::new(Offer {
            label: locale.say(message!("editor-fit-offer", rows = rows, columns = columns)),
            change,
        }))
    }
}

/// Another layout aims at the minutes that are on show, so that they do not drift from one to the next.
fn as_many_minutes(game: &Game, order: &Order) -> Option<Order> {
    let is_another = order.length == Length::Similar && order.size.is_none();
    let minutes = is_another.then(|| match_minutes(game).ok())??;
    Some(Order { length: Length::Minutes(minutes.round()), ..*order })
}

pub fn resize(game: &Game, rows: &str, columns: &str, locale: &Locale) -> Result<Rewrite, Refusal> {
    let sized = |game: &Game| Rewrite::of(game).set("board.rows", rows).set("board.columns", columns);
    let size = [("board.rows", locale.number(rows)?), ("board.columns", locale.number(columns)?)];
    let edits = size.map(|(path, count)| Edit::set(path, &count.to_string()));
    let empty = Loader::new()
        .edits(&edits)
        .read("game", br#"{ "board": {} }"#)
        .map_err(|report| locale.refusal(&report))?
        .game
        .board;
    let (rows, columns, finish) = (empty.rows, empty.columns, empty.finish());

    let mut game = game.clone();
    let old_finish = game.board.finish();
    if !game.board.a_connection_ends_on(old_finish) && !game.words.contains_key(&finish) {
        let last_words = game.words.remove(&old_finish);
        game.words.extend(last_words.map(|words| (finish, words)));
    }

    let reasons = misfits(&game, finish, &locale.catalog);
    if reasons.is_empty() {
        return Ok(sized(&game));
    }
    Err(match afresh(&game, (rows, columns), locale) {
        Ok(offer) => Refusal { reasons, offer: Some(Box::new(offer)) },
        Err(obstacle) => Refusal { reasons: [reasons, obstacle.reasons].concat(), offer: None },
    })
}

/// The same numbers lie elsewhere on a board of another width, and leave the top of a larger one bare.
pub fn after_resizing(before: &Game, game: &Game, locale: &Locale) -> Option<Refusal> {
    let Board { rows, columns, .. } = game.board;
    let is_askew = columns != before.board.columns || rows > before.board.rows;
    game.board.connections().next().filter(|_| is_askew)?;
    let offer = afresh(game, (rows, columns), locale).ok()?;
    Some(Refusal { offer: Some(Box::new(offer)), ..locale.refuse(message!("editor-resized")) })
}

fn afresh(game: &Game, (rows, columns): (usize, usize), locale: &Locale) -> Result<Offer, Refusal> {
    let goal = DesignGoal { size: Some((rows, columns)), ..DesignGoal::default() };
    goal.order(locale)?.base(game).map_err(|report| locale.refusal(&report))?;
    let label = locale.say(message!("editor-resize-offer", rows = rows, columns = columns));
    Ok(Offer { label, change: Change::Design(goal) })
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

/// How long a game takes.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LengthView {
    turns: Option<f64>,
    minutes: Option<usize>,
    headline: String,
    /// How many questions it asks, or that the deck is too short.
    asked: String,
    detail: String,
}

pub fn length(game: &Game, locale: &Locale) -> LengthView {
    let (Durations { mean_turns, match_turns, usual_turns }, questions) = (Durations::of(game), match_questions(game));
    let minutes = match_turns.and_then(|turns| Ok(game.assume.minutes(turns, questions?)));
    let headline = match minutes {
        Ok(..0.75) => message!("editor-length-short"),
        Ok(minutes) => message!("editor-length", minutes = whole(minutes)),
        Err(Why::TooLong | Why::TooMuchWork | Why::OutOfRange) => message!("editor-length-unknown"),
        Err(_) => message!("editor-length-endless"),
    };

    let Assume { right_percent, seconds_per_turn, seconds_per_question } = game.assume;
    let [seconds, question] = [seconds_per_turn, seconds_per_question]
        .map(|seconds| Decimal(seconds, if seconds.fract() > 0.0 { 1 } else { 0 }));
    let detail = match usual_turns.map(|turns| turns.map(|turns| whole(game.assume.minutes(turns as f64, 0.0)))) {
        // The usual range counts only turns, so it would mislead when questions take time too.
        _ if game.asks() => {
            message!(
                "editor-length-pace-asking",
                seconds = seconds,
                question = question,
                percent = Count(right_percent)
            )
        }
        [Ok(least), Ok(most)] if least.0 < most.0 => {
            message!("editor-length-usual", least = least, most = most, seconds = seconds)
        }
        _ => message!("editor-length-pace", seconds = seconds),
    };
    let asked = questions.ok().filter(|_| game.asks()).map(|mean| message!("editor-length-asks", count = whole(mean)));
    let shortage = short_deck(game).map(|note| locale.notes(&note.into()).concat());
    LengthView {
        turns: mean_turns.ok(),
        minutes: minutes.ok().map(|minutes| whole(minutes).0),
        headline: locale.say(headline),
        asked: shortage.or(asked.map(|asked| locale.say(asked))).unwrap_or_default(),
        detail: if minutes.is_ok() { locale.say(detail) } else { String::new() },
    }
}

fn whole(number: f64) -> Count {
    Count(number.round().clamp(1.0, u32::MAX.into()) as usize)
}
