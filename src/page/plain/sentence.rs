//! What is said at a position: the same as the player's status there.

use super::stops::Stop;
use crate::game::Game;
use crate::i18n::moves::Narrator;
use crate::i18n::{Catalog, fill, say, scenarios};

pub fn sentence(game: &Game, stop: &Stop, catalog: &Catalog) -> String {
    let is_at_the_end = stop.step == stop.trace.moves.len();
    match (stop.is_spent, stop.played(), &stop.trace.winner) {
        (false, Some(played), _) => Narrator::of_tapes(game, catalog).status(played, is_at_the_end),
        (false, None, _) => {
            let first = catalog.isolated(game.players.name(stop.scenario.first));
            fill(&scenarios::opening(stop.scenario, catalog), |_| first.clone())
        }
        (true, ..) if !is_at_the_end => say!(catalog, "plain-cut", move = stop.step),
        (true, _, Some(winner)) => say!(catalog, "status-already-won", winner = catalog.isolated(winner)),
        (true, _, None) => say!(catalog, "status-tape-spent"),
    }
}
