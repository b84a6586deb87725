//! What a scenario is, and how it ends.

use super::{Catalog, Count, message, say};
use crate::engine::Trace;
use crate::game::{Game, Scenario, Square};

/// `A on 23, roll 2`.
pub fn setup(game: &Game, scenario: &Scenario, catalog: &Catalog) -> String {
    let rolls = match &scenario.rolls[..] {
        [roll] => say!(catalog, "scenario-one-roll", roll = roll.to_string()),
        few @ ([_, _] | [_, _, _]) => say!(catalog, "scenario-few-rolls", rolls = catalog.series(few)),
        many => say!(catalog, "scenario-many-rolls", count = Count(many.len())),
    };
    catalog.series(&[staged_tokens(game, scenario, catalog), vec![rolls]].concat())
}

/// Whether the scenario is staged. `main` is the trace of the page's first scenario.
pub fn origin(game: &Game, scenario: &Scenario, trace: &Trace, main: &Trace, catalog: &Catalog) -> String {
    if !scenario.is_staged() {
        return say!(catalog, "scenario-from-start");
    }
    let has_main_tape = !game.scenarios[0].is_staged();
    let is_set_up = |positions: &[Square]| scenario.start.keys().all(|&seat| positions[seat] == trace.opening[seat]);
    let mut positions = main.opening.clone();
    let is_reached = is_set_up(&positions)
        || main.moves.iter().any(|played| {
            positions[played.seat] = played.to;
            is_set_up(&positions)
        });
    let id = if has_main_tape && !is_reached { "scenario-staged-unreached" } else { "scenario-staged" };
    say!(catalog, id, tokens = catalog.all_of(staged_tokens(game, scenario, catalog)))
}

/// The template of the status when a scenario is loaded.
pub fn opening(scenario: &Scenario, catalog: &Catalog) -> String {
    catalog.template(&message!(if scenario.is_staged() { "scenario-staged-opening" } else { "scenario-opening" }))
}

pub fn tape(scenario: &Scenario, catalog: &Catalog) -> String {
    match &scenario.rolls[..] {
        [] => say!(catalog, "scenario-tape-empty"),
        rolls => say!(catalog, "scenario-tape", rolls = catalog.series(rolls)),
    }
}

pub fn ending(trace: &Trace, catalog: &Catalog) -> String {
    let tokens: Vec<String> = trace.positions.iter().map(|(name, square)| token(name, *square, catalog)).collect();
    let tokens = catalog.series(&tokens);
    match (&trace.winner, trace.next.as_deref().unwrap_or_default()) {
        (Some(winner), _) => say!(catalog, "scenario-end-winner", tokens = tokens, winner = catalog.isolated(winner)),
        (None, next) => say!(catalog, "scenario-end-no-winner", tokens = tokens, next = catalog.isolated(next)),
    }
}

fn staged_tokens(game: &Game, scenario: &Scenario, catalog: &Catalog) -> Vec<String> {
    let finish = game.board.finish();
    scenario.start.iter().map(|(&seat, place)| token(game.players.name(seat), place.square(finish), catalog)).collect()
}

fn token(name: &str, square: Square, catalog: &Catalog) -> String {
    say!(catalog, "scenario-token", name = catalog.isolated(name), square = square)
}
