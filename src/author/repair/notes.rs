//! What a repair says.

use super::mend::{Failure, Mended};
use super::tape::Change;
use crate::diagnostic::{Diagnostic, Level};
use crate::game::{Event, Game, Scenario};
use crate::review::{Voice, voiced};
use crate::text::{series, shortened};
use crate::wording::{Message, message};

/// With more changes than these, the whole tape is easier to read.
const MOST_LISTED: usize = 6;

pub fn changes(game: &Game, old: &Scenario, mended: &Mended) -> Vec<Diagnostic> {
    let note = |sentence: &dyn Fn(String) -> Message| voiced(Level::Note, |voice| sentence(voice.scenario(old)));
    let is_new_tape = mended.changes.len() > MOST_LISTED || old.rolls.is_empty();
    let listed = mended.changes.iter().filter(|change| !is_new_tape || matches!(change, Change::Moved { .. }));
    let mut notes: Vec<Diagnostic> = listed.map(|change| note(&|scenario| told(game, scenario, change))).collect();
    if is_new_tape && !mended.scenario.rolls.is_empty() && mended.scenario.rolls != old.rolls {
        let rolls = shortened(&series(&mended.scenario.rolls), 400);
        notes.push(note(&|scenario| message!("problem-repair-new-tape", scenario = scenario, rolls = &rolls)));
    }
    if !mended.is_nearest {
        notes.push(note(&|scenario| message!("problem-repair-not-nearest", scenario = scenario)));
    }
    let claims = |scenario: &Scenario| crate::game::Expect { shows: Vec::new(), ..scenario.expect.clone() };
    if notes.is_empty() && claims(&mended.scenario) != claims(old) {
        notes.push(note(&|scenario| message!("problem-repair-refreshed", scenario = scenario)));
    }
    notes
}

fn told(game: &Game, scenario: String, change: &Change) -> Message {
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
    let name = |voice: Voice| voice.scenario(scenario);
    let mut given_up = Vec::new();
    let mut faults = Vec::new();
    for &(event, ref failure) in failures {
        match failure {
            Failure::Obstacle(why) => {
                let sentence = |voice: Voice| {
                    let event = voice.event(event);
                    message!("problem-repair-impossible", scenario = name(voice), event = event, why = why.clone())
                };
                faults.push(voiced(level, sentence).advice(message!("problem-repair-impossible-advice")));
            }
            &Failure::CannotFollow(earlier) => {
                let sentence = |voice: Voice| {
                    let [event, earlier] = [event, earlier].map(|event| voice.event(event));
                    message!("problem-repair-wrong-order", scenario = name(voice), event = event, earlier = earlier)
                };
                faults.push(voiced(level, sentence).advice(message!("problem-repair-wrong-order-advice")));
            }
            Failure::GaveUp => given_up.push(event),
        }
    }
    if !given_up.is_empty() {
        let sentence =
            |voice: Voice| message!("problem-repair-gave-up", scenario = name(voice), events = voice.events(&given_up));
        faults.push(voiced(level, sentence).advice(message!("problem-repair-gave-up-advice")));
    }
    faults.dedup_by(|a, b| a.message == b.message);
    faults
}
