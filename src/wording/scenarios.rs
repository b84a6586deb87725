//! What a scenario is, and how it ends.

use crate::engine::Trace;
use crate::game::{Game, Scenario, Square};
use crate::text::{counted, listed, series};

pub const LIVE_NAME: &str = "Live game";
pub const LIVE_SETUP: &str = "random rolls";
pub const LIVE_ORIGIN: &str = "Every roll is random.";
pub const WITHOUT_SCRIPT: &str = "To roll the die yourself, download this file and open it in a web browser.";

/// `A on 23, roll 2`.
pub fn setup(game: &Game, scenario: &Scenario) -> String {
    let rolls = match &scenario.rolls[..] {
        [roll] => format!("roll {roll}"),
        few @ [_, _] | few @ [_, _, _] => format!("rolls {}", series(few)),
        many => counted(many.len(), "fixed roll"),
    };
    series(&[staged_tokens(game, scenario), vec![rolls]].concat())
}

fn staged_tokens(game: &Game, scenario: &Scenario) -> Vec<String> {
    let finish = game.board.finish();
    scenario
        .start
        .iter()
        .map(|(&seat, place)| format!("{} on {}", game.players.name(seat), place.square(finish)))
        .collect()
}

/// Whether the scenario is staged. `main` is the trace of the page's first scenario.
pub fn origin(game: &Game, scenario: &Scenario, trace: &Trace, main: &Trace) -> String {
    if !scenario.is_staged() {
        return "A fixed tape, played from the start.".to_owned();
    }
    let has_main_tape = !game.scenarios[0].is_staged();
    let is_set_up = |positions: &[Square]| scenario.start.keys().all(|&seat| positions[seat] == trace.opening[seat]);
    let mut positions = main.opening.clone();
    let is_reached = is_set_up(&positions)
        || main.moves.iter().any(|played| {
            positions[played.seat] = played.to;
            is_set_up(&positions)
        });
    let contrast = if has_main_tape && !is_reached { "is not reached by the main tape" } else { "is set up by hand" };
    format!("Staged, with {}. This position {contrast}.", listed(staged_tokens(game, scenario), "and"))
}

/// The status when a scenario is loaded.
pub fn opening(scenario: &Scenario) -> &'static str {
    if scenario.is_staged() {
        "This demonstration is staged; press Roll to play it, {next} first."
    } else {
        "Press Roll to play the tape of fixed rolls, one at a time; {next} is first."
    }
}

pub fn tape(scenario: &Scenario) -> String {
    match scenario.rolls.len() {
        0 => "The tape is empty.".to_owned(),
        _ => format!("Tape: {}.", series(&scenario.rolls)),
    }
}

pub fn ending(trace: &Trace) -> String {
    let positions: Vec<String> = trace.positions.iter().map(|(name, square)| format!("{name} on {square}")).collect();
    let verdict = match (&trace.winner, &trace.next) {
        (Some(winner), _) => format!("{winner} is the winner."),
        (None, next) => {
            format!("{} is next. The demonstration is over with no winner.", next.as_deref().unwrap_or_default())
        }
    };
    format!("At the end: {}. {verdict}", series(&positions))
}
