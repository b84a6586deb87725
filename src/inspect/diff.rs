//! What changed between two games, and what follows from it.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use crate::engine::{Move, Trace, trace};
use crate::game::{ConnectionKind, Game, Square, file};
use crate::json::one_line;
use crate::odds::{Figure, Odds, Progress};
use crate::text::{quoted, shortened};
use crate::wording::odds::{number, percent};

/// One line for each change. There is none exactly when the games are equal.
pub fn changes(old: &Game, new: &Game) -> Vec<String> {
    let (was, is) = (file::written(old), file::written(new));
    let mut lines = keys_changed(&was, &is, &["board", "rules", "scenarios", "page"], |key| key.to_owned());
    if (old.board.rows, old.board.columns) != (new.board.rows, new.board.columns) {
        let size = |game: &Game| format!("{} by {}", game.board.rows, game.board.columns);
        lines.push(format!("the board is now {}, not {}", size(new), size(old)));
    }
    lines.extend(connections_changed(old, new));
    for section in ["rules", "page"] {
        lines.extend(keys_changed(&was[section], &is[section], &[], |key| format!("{section}.{key}")));
    }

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

/// What becomes of the scenarios that both games have, and of the odds.
pub fn consequences(old: &Game, new: &Game, progress: Progress) -> Vec<String> {
    let mut lines = Vec::new();
    let mut compared = 0;
    for scenario in &new.scenarios {
        if let Some(earlier) = old.scenarios.iter().find(|earlier| earlier.id == scenario.id) {
            compared += 1;
            let difference = trace_difference(&trace(old, earlier), &trace(new, scenario), new);
            lines.extend(difference.map(|difference| format!("{} ({}) {difference}", scenario.name, scenario.id)));
        }
    }
    if lines.is_empty() && compared > 0 {
        lines.push("the scenarios play as before".to_owned());
    }
    if (&old.board, &old.rules, old.players.count()) != (&new.board, &new.rules, new.players.count()) {
        lines.extend(odds_difference(old, new, progress));
    }
    lines
}

/// Players are compared by seat, so that a new name is no difference.
fn trace_difference(old: &Trace, new: &Trace, game: &Game) -> Option<String> {
    let essence = |played: &Move| (played.seat, played.from, played.faces, played.effect, played.to);
    let close = |trace: &Trace| trace.moves.last().map(|last| last.next.ok_or(last.seat));
    let moves = old.moves.len().max(new.moves.len());
    let first = (0..moves).find(|&index| old.moves.get(index).map(essence) != new.moves.get(index).map(essence));
    let from_where = match first {
        Some(index) => format!("from move {}", index + 1),
        None if close(old) != close(new) => "after its last move".to_owned(),
        None => return None,
    };

    let ending = |(seat, (name, is)): (usize, &(String, Square))| match old.positions.get(seat) {
        Some((_, was)) => (was != is).then(|| format!("{name} ends on {is}, not {was}")),
        None => (*is != new.opening[seat]).then(|| format!("{name} ends on {is}")),
    };
    let mut endings: Vec<String> = new.positions.iter().enumerate().filter_map(ending).collect();
    if close(old) != close(new) {
        endings.extend(close(new).map(|close| match close {
            Ok(next) if old.winner.is_some() => format!("nobody wins, with {} next", game.players.name(next)),
            Ok(next) => format!("{} is next", game.players.name(next)),
            Err(winner) => format!("{} wins", game.players.name(winner)),
        }));
    }
    if endings.is_empty() {
        endings.push("it ends as before".to_owned());
    }
    for kind in [ConnectionKind::Climb, ConnectionKind::Slide] {
        let shows = |trace: &Trace| trace.moves.iter().flat_map(|played| &played.connections).any(|c| c.kind == kind);
        endings.extend((shows(old) && !shows(new)).then(|| format!("it no longer takes a {}", kind.noun())));
    }
    Some(format!("differs {from_where}: {}", endings.join("; ")))
}

fn odds_difference(old: &Game, new: &Game, progress: Progress) -> Vec<String> {
    // Side by side, so that two slow boards take no longer than one.
    let (was, is) = std::thread::scope(|scope| {
        let was = scope.spawn(|| Odds::of(old, &|_, _| {}));
        let is = Odds::of(new, progress);
        (was.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)), is)
    });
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
    if was.finish_probability != is.finish_probability {
        lines.push(line("one token's chance of finishing", was.finish_probability, is.finish_probability, &percent));
    }
    lines
}
