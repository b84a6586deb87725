//! What changed between two games, and what follows from it.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use crate::engine::{Move, Trace, trace};
use crate::game::{Card, Event, Game, Picture, Square, file};
use crate::i18n::Catalog;
use crate::i18n::english::{number, percent};
use crate::json::one_line;
use crate::odds::{Figure, Odds, Progress};
use crate::review::any_event;
use crate::text::{quoted, shortened};

/// One line for each change. There is none exactly when the games are equal.
pub fn changes(old: &Game, new: &Game) -> Vec<String> {
    let (was, is) = (file::written(old), file::written(new));
    let mut lines = keys_changed(
        &was,
        &is,
        &["board", "questions", "deck", "rules", "assume", "look", "scenarios", "page"],
        |key| key.to_owned(),
    );
    if (old.board.rows, old.board.columns) != (new.board.rows, new.board.columns) {
        let size = |game: &Game| format!("{} by {}", game.board.rows, game.board.columns);
        lines.push(format!("the board is now {}, not {}", size(new), size(old)));
    }
    lines.extend(connections_changed(old, new));
    let [was_done, is_done] = [&was, &is].map(|file| &file["board"]["actions"]);
    lines.extend(keys_changed(was_done, is_done, &[], |square| format!("the action on {square}")));
    lines.extend(words_changed(old, new));
    lines.extend(deck_changed(&old.deck, &new.deck));
    for section in ["deck", "rules", "assume", "page"] {
        lines.extend(keys_changed(&was[section], &is[section], &[], |key| format!("{section}.{key}")));
    }

    let look = |game: &Game| {
        let colors = Vec::from_iter(game.look.colors.iter().map(ToString::to_string));
        json!({ "theme": game.look.theme, "colors": Some(colors).filter(|colors| !colors.is_empty()) })
    };
    lines.extend(keys_changed(&look(old), &look(new), &[], |key| format!("look.{key}")));
    lines.extend(picture_changed(old.look.logo.as_ref(), new.look.logo.as_ref(), "the logo"));

    let ids = |game: &Game| game.scenarios.iter().map(|scenario| scenario.id.clone()).collect::<Vec<_>>();
    let (old_ids, new_ids) = (ids(old), ids(new));
    lines
        .extend(old_ids.iter().filter(|id| !new_ids.contains(id)).map(|id| format!("scenario {} is gone", quoted(id))));
    for (index, id) in new_ids.iter().enumerate() {
        match old_ids.iter().position(|old_id| old_id == id) {
            None => lines.push(format!("scenario {} is new", quoted(id))),
            Some(old_index) => {
                let name = |key: &str| format!("scenarios.{id}.{key}");
                lines.extend(keys_changed(&was["scenarios"][old_index], &is["scenarios"][index], &[], name));
            }
        }
    }
    if !old_ids.iter().filter(|id| new_ids.contains(id)).eq(new_ids.iter().filter(|id| old_ids.contains(id))) {
        lines.push("the scenarios are in another order".to_owned());
    }
    lines
}

fn keys_changed(old: &Value, new: &Value, skipped: &[&str], name: impl Fn(&str) -> String) -> Vec<String> {
    let keys: BTreeSet<&String> =
        [old, new].into_iter().filter_map(Value::as_object).flat_map(|map| map.keys()).collect();
    let shown = |value: &Value| shortened(&one_line(value), 100);
    let changed = keys.into_iter().filter(|key| !skipped.contains(&key.as_str()) && old[key] != new[key]);
    changed
        .map(|key| match (&old[key], &new[key]) {
            (Value::Null, new) => format!("{} is new: {}", name(key), shown(new)),
            (_, Value::Null) => format!("{} is gone", name(key)),
            (old, new) if shown(old) == shown(new) => format!("{} has changed", name(key)),
            (old, new) => format!("{} is now {}, not {}", name(key), shown(new), shown(old)),
        })
        .collect()
}

fn connections_changed(old: &Game, new: &Game) -> Vec<String> {
    let by_start =
        |game: &Game| game.board.connections().map(|c| ((c.from, c.kind.noun()), c.to)).collect::<BTreeMap<_, _>>();
    let (old, new) = (by_start(old), by_start(new));
    let starts: BTreeSet<_> = old.keys().chain(new.keys()).collect();
    let line = |start @ (from, noun): &(usize, &str)| match (old.get(start), new.get(start)) {
        (Some(was), Some(is)) if was != is => Some(format!("{noun} {from} now leads to {is}, not {was}")),
        (Some(was), None) => Some(format!("{noun} {from} to {was} is gone")),
        (None, Some(is)) => Some(format!("{noun} {from} to {is} is new")),
        _ => None,
    };
    starts.into_iter().filter_map(line).collect()
}

fn words_changed(old: &Game, new: &Game) -> Vec<String> {
    let squares: BTreeSet<&Square> = old.words.keys().chain(new.words.keys()).collect();
    let lines = |square| parts_changed(old.words.get(square), new.words.get(square), &format!("square {square}"));
    squares.into_iter().flat_map(lines).collect()
}

/// A card is known by its text, so that one more at the top does not change all the others.
fn deck_changed(old: &[Card], new: &[Card]) -> Vec<String> {
    let name = |card: &Card| match (card.text.as_str(), &card.answer) {
        ("", Some(answer)) => format!("the question with the answer {}", quoted(answer)),
        ("", None) => "a question with only a picture".to_owned(),
        (text, _) => format!("the question {}", quoted(text)),
    };
    let mut unmatched: BTreeMap<usize, &Card> = old.iter().enumerate().collect();
    let (mut lines, mut old_places) = (Vec::new(), Vec::new());
    for card in new {
        let same = unmatched.iter().find(|(_, earlier)| **earlier == card);
        match same.or_else(|| unmatched.iter().find(|(_, earlier)| earlier.text == card.text)) {
            Some((&place, _)) => {
                old_places.push(place);
                lines.extend(parts_changed(unmatched.remove(&place), Some(card), &name(card)));
            }
            None => lines.push(format!("{} is new", name(card))),
        }
    }
    lines.extend(unmatched.into_values().map(|card| format!("{} is gone", name(card))));
    lines.extend((!old_places.is_sorted()).then(|| "the questions are in another order".to_owned()));
    lines
}

fn parts_changed(old: Option<&Card>, new: Option<&Card>, whose: &str) -> Vec<String> {
    let parts = |card: Option<&Card>| {
        let Some(card) = card else { return Value::Null };
        let Card { text, picture: _, answer, also, also_backwards, choices, explanation, exact, within, shuffle } =
            card;
        let [also, backwards, choices] =
            [also, also_backwards, choices].map(|list| Some(list).filter(|list| !list.is_empty()));
        json!({
            "text": Some(text).filter(|text| !text.is_empty()),
            "answer": answer,
            "list of other answers": also,
            "list of other answers backwards": backwards,
            "list of choices": choices,
            "explanation": explanation,
            "setting \"exact\"": exact.then_some(true),
            "setting \"within\"": within,
            "setting \"shuffle\"": (!shuffle).then_some(false),
        })
    };
    let mut lines = keys_changed(&parts(old), &parts(new), &[], |part| format!("the {part} of {whose}"));
    let [was, is] = [old, new].map(|words| words?.picture.as_ref());
    lines.extend(picture_changed(was, is, &format!("the picture of {whose}")));
    lines
}

fn picture_changed(old: Option<&Picture>, new: Option<&Picture>, name: &str) -> Option<String> {
    match (old, new) {
        _ if old == new => None,
        (None, _) => Some(format!("{name} is new")),
        (_, None) => Some(format!("{name} is gone")),
        _ => Some(format!("{name} has changed")),
    }
}

/// What follows from the changes.
pub struct Consequences {
    /// What becomes of the scenarios that both games have, and of the odds.
    pub lines: Vec<String>,
    /// The ids of the scenarios that no longer show all their events, each with those events if the new game does not
    /// state them.
    pub to_repair: Vec<(String, Option<Vec<Event>>)>,
}

pub fn consequences(old: &Game, new: &Game, progress: Progress) -> Consequences {
    let (mut lines, mut to_repair) = (Vec::new(), Vec::new());
    let mut compared = 0;
    for scenario in &new.scenarios {
        let Some(earlier) = old.scenarios.iter().find(|earlier| earlier.id == scenario.id) else { continue };
        compared += 1;
        let (was, is) = (trace(old, earlier), trace(new, scenario));
        let stated = &scenario.expect.shows;
        let (lost_point, lost_incidentally) = (is.lacks(stated), is.lacks(&was.point()));
        let is_broken = if stated.is_empty() { !lost_incidentally.is_empty() } else { lost_point != was.lacks(stated) };
        let lost_point = if is_broken { lost_point } else { Vec::new() };
        let lost_implied_point = is_broken && stated.is_empty();
        if !lost_point.is_empty() || lost_implied_point {
            to_repair.push((scenario.id.clone(), stated.is_empty().then(|| was.point())));
        }
        let said = trace_difference(&was, &is, new).into_iter().chain(losses([lost_point, lost_incidentally].concat()));
        lines.extend(said.map(|what| format!("{} ({}) {what}", scenario.name, scenario.id)));
    }
    if lines.is_empty() && compared > 0 {
        lines.push("the scenarios play as before".to_owned());
    }
    let asking = |game: &Game| Vec::from_iter((1..=game.board.finish()).filter(|&landing| game.asks_on(landing)));
    // All that the odds depend on.
    let [was, is] = [old, new].map(|game| (&game.board, &game.rules, game.players.count(), asking(game), game.assume));
    if was != is {
        lines.extend(odds_difference(old, new, progress));
    }
    Consequences { lines, to_repair }
}

fn losses(lost: Vec<Event>) -> Option<String> {
    let events = (!lost.is_empty()).then(|| any_event(&lost).as_in_a_file())?;
    Some(format!("no longer shows {}", Catalog::english().show(events)))
}

/// Players are compared by seat, so that a new name is no difference.
fn trace_difference(old: &Trace, new: &Trace, game: &Game) -> Option<String> {
    let key = |played: &Move| (played.seat, played.from, played.faces, played.effect, played.to);
    // The seat that is next, or else the one that won.
    let conclusion = |trace: &Trace| trace.moves.last().map(|last| last.next.ok_or(last.seat));
    let moves = old.moves.len().max(new.moves.len());
    let first = (0..moves).find(|&index| old.moves.get(index).map(key) != new.moves.get(index).map(key));
    let from_where = match first {
        Some(index) => format!("from move {}", index + 1),
        None if conclusion(old) != conclusion(new) => "after its last move".to_owned(),
        None => return None,
    };

    let ending = |(seat, (name, is)): (usize, &(String, Square))| match old.positions.get(seat) {
        Some((_, was)) => (was != is).then(|| format!("{name} ends on {is}, not {was}")),
        None => (*is != new.opening[seat]).then(|| format!("{name} ends on {is}")),
    };
    let mut endings: Vec<String> = new.positions.iter().enumerate().filter_map(ending).collect();
    if conclusion(old) != conclusion(new) {
        endings.extend(conclusion(new).map(|conclusion| match conclusion {
            Ok(next) if old.winner.is_some() => format!("nobody wins, with {} next", game.players.name(next)),
            Ok(next) => format!("{} is next", game.players.name(next)),
            Err(winner) => format!("{} wins", game.players.name(winner)),
        }));
    }
    if endings.is_empty() {
        endings.push("it ends as before".to_owned());
    }
    Some(format!("differs {from_where}: {}", endings.join("; ")))
}

fn odds_difference(old: &Game, new: &Game, progress: Progress) -> Vec<String> {
    let [was, is] = [old, new].map(|game| Odds::of(game, progress));
    let line = |what: &str, was: Figure, is: Figure, show: &dyn Fn(f64) -> String| {
        let [was, is] = [was, is].map(|figure| figure.map_or_else(|why| format!("no figure ({why})"), show));
        if was == is { format!("{what} stays at {is}") } else { format!("{what} goes from {was} to {is}") }
    };
    let mut lines = vec![
        line("the mean length for one token", was.mean_turns, is.mean_turns, &|turns| {
            format!("{} turns", number(turns))
        }),
        line("the first player's chance of winning", was.win_chances[0], is.win_chances[0], &percent),
    ];
    if old.asks() || new.asks() {
        let minutes = |game: &Game, odds: &Odds| Ok(game.assume.minutes(odds.match_turns?, odds.match_questions?));
        lines.push(line("the mean number of questions in a match", was.match_questions, is.match_questions, &number));
        lines.push(line("its mean length", minutes(old, &was), minutes(new, &is), &|it| {
            format!("{} minutes", number(it))
        }));
    }
    if was.finish_probability != is.finish_probability {
        lines.push(line("one token's chance of finishing", was.finish_probability, is.finish_probability, &percent));
    }
    lines
}
