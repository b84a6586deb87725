//! The notes that tell an author what a repair changed, and what it could not do.

use super::choose::Change;
use super::scenario::{Failure, Repaired};
use crate::diagnostic::{Diagnostic, Level};
use crate::game::{Event, Game, Scenario};
use crate::i18n::english::series;
use crate::i18n::{Message, Value, message};
use crate::review::{any_event, event_name, scenario_name};
use crate::text::shortened;

/// With more changes than these, the whole tape is easier to read.
const MOST_LISTED: usize = 6;

pub fn changes(game: &Game, old: &Scenario, repaired: &Repaired) -> Vec<Diagnostic> {
    let name = || scenario_name(old);
    let is_new_tape = repaired.changes.len() > MOST_LISTED || old.rolls.is_empty();
    let listed = repaired.changes.iter().filter(|change| !is_new_tape || matches!(change, Change::Moved { .. }));
    let mut notes: Vec<Message> = listed.map(|change| describe(game, name(), change)).collect();
    if is_new_tape && !repaired.scenario.rolls.is_empty() && repaired.scenario.rolls != old.rolls {
        let rolls = shortened(&series(&repaired.scenario.rolls), 400);
        notes.push(message!("problem-repair-new-tape", scenario = name(), rolls = &rolls));
    }
    if !repaired.is_minimal {
        notes.push(message!("problem-repair-not-nearest", scenario = name()));
    }
    let claims = |scenario: &Scenario| crate::game::Expect { shows: Vec::new(), ..scenario.expect.clone() };
    if notes.is_empty() && claims(&repaired.scenario) != claims(old) {
        notes.push(message!("problem-repair-refreshed", scenario = name()));
    }
    notes.into_iter().map(Diagnostic::note).collect()
}

fn describe(game: &Game, scenario: Value, change: &Change) -> Message {
    match *change {
        Change::Roll { number, old, new } => message!(
            "problem-repair-changed",
            scenario = scenario,
            number = number,
            old = old.to_string(),
            new = new.to_string()
        ),
        Change::Added { number, new } => {
            message!("problem-repair-added", scenario = scenario, number = number, new = new.to_string())
        }
        Change::Dropped { number, old } => {
            message!("problem-repair-dropped", scenario = scenario, number = number, old = old.to_string())
        }
        Change::Moved { seat, new } => {
            message!("problem-repair-moved", scenario = scenario, player = game.players.name(seat), new = new)
        }
    }
}

pub fn failures(level: Level, scenario: &Scenario, failures: &[(Event, Failure)]) -> Vec<Diagnostic> {
    let name = || scenario_name(scenario);
    let mut given_up = Vec::new();
    let mut faults = Vec::new();
    let mut add = |fault, advice| faults.push(Diagnostic::new(level, fault).advice(advice));
    for (event, failure) in failures {
        let named = event_name(*event);
        match failure {
            Failure::Obstacle(why) => add(
                message!("problem-repair-impossible", scenario = name(), event = named, why = why.clone()),
                message!("problem-repair-impossible-advice"),
            ),
            Failure::CannotFollow(earlier) => add(
                message!(
                    "problem-repair-wrong-order",
                    scenario = name(),
                    event = named,
                    earlier = event_name(*earlier)
                ),
                message!("problem-repair-wrong-order-advice"),
            ),
            Failure::GaveUp => given_up.push(*event),
        }
    }
    if !given_up.is_empty() {
        let fault = message!("problem-repair-gave-up", scenario = name(), events = any_event(&given_up));
        add(fault, message!("problem-repair-gave-up-advice"));
    }
    faults.dedup_by(|a, b| a.message == b.message);
    faults
}
