//! `repair` against brute force.

use proptest::prelude::*;
use serde_json::{Value, json};
use snakes::author::repair;

use super::{file_of, shown, shows_in_order};
use crate::harness::*;

/// A tape, as places among the dice's falls, and the square on which A is staged.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Setup(Vec<usize>, Option<u64>);

#[derive(Debug)]
struct Case {
    file: Value,
    falls: Vec<Value>,
    stages: std::ops::Range<u64>,
    wanted: Vec<String>,
}

impl Case {
    fn scenario(&self, Setup(tape, staged): &Setup) -> Value {
        let rolls: Vec<&Value> = tape.iter().map(|&fall| &self.falls[fall]).collect();
        json!({ "rolls": rolls, "start": staged.map(|square| json!({ "A": square })) })
    }

    /// Whether any of them shows the events, with no roll after a win.
    fn any_will_do(&self, setups: &[Setup]) -> bool {
        setups.chunks(100).any(|setups| {
            let scenarios: Vec<Value> = setups.iter().map(|setup| self.scenario(setup)).collect();
            let traces = load(&changed(self.file.clone(), json!({ "scenarios": scenarios }))).traces();
            let will_do = |(trace, setup): (&snakes::Trace, &Setup)| {
                trace.moves.len() == setup.0.len() && shows_in_order(&shown(trace), &self.wanted)
            };
            traces.iter().zip(setups).any(will_do)
        })
    }

    /// Those, and all that are one change from any of them.
    fn widened(&self, setups: &[Setup]) -> Vec<Setup> {
        let mut all = setups.to_vec();
        for Setup(tape, staged) in setups {
            all.extend(
                self.stages.clone().filter(|_| staged.is_some()).map(|square| Setup(tape.clone(), Some(square))),
            );
            for at in 0..=tape.len() {
                let (before, from, after) = (&tape[..at], &tape[at..], tape.get(at + 1..).unwrap_or_default());
                all.push(Setup([before, after].concat(), *staged));
                for fall in 0..self.falls.len() {
                    all.extend([from, after].map(|rest| Setup([before, &[fall], rest].concat(), *staged)));
                }
            }
        }
        all.sort();
        all.dedup();
        all
    }
}

fn case(games: impl Strategy<Value = Value>) -> impl Strategy<Value = (Case, Setup)> {
    let is_small = |file: &Value| {
        let (faces, dice) = (file["rules"]["die"].as_array().unwrap().len(), &file["rules"]["dice_per_roll"]);
        let has_moves = load(file).traces()[0].moves.len() > 1;
        has_moves && (faces <= 2 || *dice == 1) && file["players"].as_array().unwrap().len() <= 3
    };
    let draws = (prop::collection::vec(0..60_usize, 0..5), prop::option::of(0..60_u64));
    let picks = prop::collection::vec(0..60_usize, 1..4);
    (games.prop_filter("too large", is_small), draws, picks).prop_map(|(file, (tape, staged), picks)| {
        let mut faces = file["rules"]["die"].as_array().unwrap().clone();
        faces.dedup();
        let pairs = faces.iter().flat_map(|a| faces.iter().map(move |b| json!([a, b])));
        let mut falls = if file["rules"]["dice_per_roll"] == 1 { faces.clone() } else { pairs.collect() };
        if file["rules"]["ask"].as_str().is_some_and(|ask| ask != "never") {
            let wrong = |fall: &Value| json!(format!("{}x", rolls_in(&json!([fall]))[0]));
            falls.extend(Vec::from_iter(falls.iter().map(wrong)));
        }
        let [rows, columns] = ["rows", "columns"].map(|side| file["board"][side].as_u64().unwrap());
        let stages = file["rules"]["start"].as_u64().unwrap()..rows * columns;
        // Events that this game has, in an order that it may not have.
        let events = [shown(&load(&file).traces()[0]).concat(), vec!["climb".to_owned()]].concat();
        let wanted = picks.iter().map(|pick| events[pick % events.len()].clone()).collect();
        let staged = staged.map(|draw| stages.start + draw % (stages.end - stages.start));
        let setup = Setup(tape.iter().map(|draw| draw % falls.len()).collect(), staged);
        (Case { file, falls, stages, wanted }, setup)
    })
}

fn changes_between(old: &Value, new: &Value) -> usize {
    let [old_tape, new_tape] = [old, new].map(|scenario| scenario["rolls"].as_array().unwrap());
    let mut row: Vec<usize> = (0..=new_tape.len()).collect();
    for (done, old_roll) in old_tape.iter().enumerate() {
        let mut next = vec![done + 1];
        for (at, new_roll) in new_tape.iter().enumerate() {
            next.push((row[at] + usize::from(old_roll != new_roll)).min(row[at + 1] + 1).min(next[at] + 1));
        }
        row = next;
    }
    row[new_tape.len()] + usize::from(old["start"]["A"] != new["start"]["A"])
}

#[test]
fn no_nearer_scenario_shows_the_events_and_none_shows_what_is_called_impossible() {
    let (proved, impossible) = held_against_brute_force(any_game(), 250);
    assert!(proved >= 80 && impossible >= 20, "{proved} were proved nearest, and {impossible} impossible");
}

#[test]
fn repair_is_nearest_with_actions_and_answers_too() {
    let (proved, impossible) = held_against_brute_force(any_learning_game(), 100);
    assert!(proved >= 30 && impossible >= 5, "{proved} were proved nearest, and {impossible} impossible");
}

/// How many repairs were proved nearest, and how many impossible.
fn held_against_brute_force(games: impl Strategy<Value = Value>, cases: usize) -> (usize, usize) {
    let (mut proved, mut impossible) = (0, 0);
    for (case, setup) in samples(case(games)).take(cases) {
        let old = changed(case.scenario(&setup), json!({ "expect": { "shows": case.wanted } }));
        let file = changed(case.file.clone(), json!({ "scenarios": [old] }));
        let repaired = repair(&load(&file));
        let said = repaired.report.to_string();
        assert!(!said.contains("gave up") && !said.contains("its limit"), "{said}{file}");
        let new = &file_of(&repaired.game)["scenarios"][0];
        let trace = &load(&file_of(&repaired.game)).traces()[0];
        let is_mended = repaired.unmended.is_empty();
        assert_eq!(shows_in_order(&shown(trace), &case.wanted), is_mended, "{file}");
        assert_eq!(trace.moves.len(), new["rolls"].as_array().unwrap().len(), "{file}");

        let fewest = if is_mended { changes_between(&old, new) } else { usize::MAX };
        let only_lost_idle_rolls = shows_in_order(&shown(&load(&file).traces()[0]), &case.wanted);
        if fewest > 0 && !only_lost_idle_rolls {
            let nearer = (1..fewest.min(3)).fold(vec![setup], |setups, _| case.widened(&setups));
            assert!(!case.any_will_do(&nearer), "{new} is not the nearest in {file}");
            proved += usize::from(fewest <= 3);
            impossible += usize::from(!is_mended);
        }
    }
    (proved, impossible)
}
