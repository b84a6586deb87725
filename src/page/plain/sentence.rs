//! What is said at a position: the same as the player's status there.

use super::stops::Stop;
use crate::engine::Move;
use crate::game::{Game, Seat};
use crate::wording::moves::Narrator;
use crate::wording::{Catalog, fill, say, scenarios};

pub fn sentence(game: &Game, stop: &Stop, catalog: &Catalog) -> String {
    let is_at_the_end = stop.step == stop.trace.moves.len();
    match (stop.is_spent, stop.played(), &stop.trace.winner) {
        (false, Some(played), _) => of_move(&Narrator::of_tapes(game, catalog), played, is_at_the_end),
        (false, None, _) => {
            let first = catalog.isolated(game.players.name(stop.scenario.first));
            fill(&scenarios::opening(stop.scenario, catalog), |_| first.clone())
        }
        (true, ..) if !is_at_the_end => say!(catalog, "plain-cut", move = stop.step),
        (true, _, Some(winner)) => say!(catalog, "status-already-won", winner = catalog.isolated(winner)),
        (true, _, None) => say!(catalog, "status-tape-spent"),
    }
}

fn of_move(narrator: &Narrator, played: &Move, is_last: bool) -> String {
    let name = |seat: Seat| narrator.catalog.isolated(narrator.game.players.name(seat));
    let templates = [narrator.move_words(played.effect).status, narrator.turn_words_on_tape(played, is_last).status];
    fill(&templates.join(" "), |slot| match slot {
        "actor" => name(played.seat),
        "next" => name(played.next.unwrap_or_default()),
        "from" => played.from.to_string(),
        "roll" => played.roll.to_string(),
        "faces" => played.faces.to_string(),
        "tentative" => played.tentative.unwrap_or_default().to_string(),
        "landing" => played.landing.unwrap_or_default().to_string(),
        "to" => played.to.to_string(),
        unknown => format!("{{{unknown}}}"),
    })
}
