//! Games to test with, and seeded random ones.

use proptest::collection::{btree_map, vec};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::strategy::ValueTree;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};
use serde_json::{Map, Value, json};
use snakes::{Faces, Game, Roll};

/// Text that would be markup, a template's slot or a terminal's command if it were not kept as text.
pub const HOSTILE: &str = "</script><b>5<6</b>&<!--\"Zoë🐍{to}\u{1b}[2J";

pub fn preset(name: &str) -> Value {
    let text = std::fs::read_to_string(super::in_project(&format!("src/gamefile/presets/{name}.json"))).unwrap();
    serde_json::from_str(&text[text.find('{').unwrap()..]).unwrap()
}

/// `base`, with the top-level keys of `changes`.
pub fn changed(mut base: Value, changes: Value) -> Value {
    base.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    base
}

/// A preset's board alone, under other rules.
pub fn board_of(name: &str, rules: Value) -> Value {
    json!({ "board": preset(name)["board"], "rules": rules })
}

pub fn load(file: &Value) -> Game {
    Game::load(file.to_string().as_bytes()).unwrap_or_else(|report| panic!("{report}in {file}"))
}

/// From `3,1` or `3+4,6+6`.
pub fn tape(rolls: &str) -> Vec<Faces> {
    let roll = |roll: &str| match roll.split_once('+') {
        Some((a, b)) => Faces::Two(a.parse().unwrap(), b.parse().unwrap()),
        None => Faces::One(roll.parse().unwrap()),
    };
    rolls.split(',').filter(|roll| !roll.is_empty()).map(roll).collect()
}

/// A game file's tape, whose rolls may be such as `4`, `[3, 4]` or `"4x"`.
pub fn rolls_in(written: &Value) -> Vec<Roll> {
    let roll = |roll: &Value| {
        let text = roll.to_string().trim_matches(['[', ']', '"']).replace(',', "+");
        let faces = tape(text.trim_end_matches('x'))[0];
        if text.ends_with('x') { Roll::wrong(faces) } else { faces.into() }
    };
    written.as_array().unwrap().iter().map(roll).collect()
}

pub fn seeded_rng() -> TestRng {
    TestRng::deterministic_rng(RngAlgorithm::ChaCha)
}

fn runner(cases: u32) -> TestRunner {
    TestRunner::new_with_rng(Config { cases, failure_persistence: None, ..Config::default() }, seeded_rng())
}

/// Checks the same `cases` values on every run, and shrinks one that fails.
#[track_caller]
pub fn for_all<S: Strategy>(cases: u32, strategy: S, check: impl Fn(S::Value)) {
    let result = runner(cases).run(&strategy, |value| {
        check(value);
        Ok(())
    });
    result.unwrap_or_else(|failure| panic!("{failure}"));
}

/// The same values on every run, for checks too slow to shrink.
pub fn samples<S: Strategy>(strategy: S) -> impl Iterator<Item = S::Value> {
    let mut runner = runner(1);
    std::iter::repeat_with(move || strategy.new_tree(&mut runner).unwrap().current())
}

/// A valid game file with a random board, a random mix of rules and one random tape.
pub fn any_game() -> impl Strategy<Value = Value> {
    let board = (1..=6_usize, 2..=7_usize).prop_flat_map(|(rows, columns)| {
        btree_map(1..rows * columns, 0..=rows * columns, 0..=rows * columns / 3).prop_map(move |ends| {
            let those = |up| ends.iter().filter(move |(from, to)| from != to && (from < to) == up);
            let map = |up| those(up).map(|(from, to)| (from.to_string(), json!(to))).collect::<Map<_, _>>();
            json!({ "rows": rows, "columns": columns, "ladders": map(true), "snakes": map(false) })
        })
    });
    let die = prop_oneof![(2..=6_usize).prop_map(|sides| (1..=sides).collect()), vec(1..=5_usize, 1..5)];
    let choices = (
        select(&["stay", "bounce", "win"][..]),
        select(&["play", "void", "undo", "restart"][..]),
        any::<bool>(),
        (0..4, 0..4),
    );
    let parts = (board, die, 1..=2_usize, choices, 1..=8_usize, vec((0..60_usize, 0..60_usize), 0..40));
    let file = parts.prop_map(|(board, die, dice, (overshoot, third, chain, (again, entry)), players, draws)| {
        let face = |draw: usize| die[draw % die.len()];
        let (first, last) = (die[0] * dice, die[die.len() - 1] * dice);
        let again = [json!([]), json!([last]), json!([first, last]), json!("doubles")][again as usize].clone();
        let rolls = draws.iter().map(|&(a, b)| if dice == 1 { json!(face(a)) } else { json!([face(a), face(b)]) });
        json!({
            "board": board,
            "players": (["Ana", "Ben", "Cy", "Dee", "Eli", "Fay", "Gus", "Al"][..players]),
            "rules": {
                "die": die, "dice_per_roll": dice, "overshoot": overshoot, "chain": chain,
                "roll_again_on": again, "third_in_a_row": third,
                "start": i32::from(entry == 0), "enter_on": if entry == 1 { vec![first] } else { vec![] },
            },
            "scenarios": [{ "rolls": rolls.collect::<Vec<_>>() }],
        })
    });
    file.prop_filter("the rules clash", |file| Game::load(file.to_string().as_bytes()).is_ok())
}

/// The same with actions, questions and wrong answers mixed in.
pub fn any_learning_game() -> impl Strategy<Value = Value> {
    let actions = vec((0..60_usize, select(&["miss-turn", "roll-again", "start", "step"][..]), 0..60_i64), 0..8);
    let asking =
        (select(&["never", "connections", "landings", "rounds"][..]), any::<bool>(), select(&[50, 75, 33, 90][..]));
    let parts = (any_game(), actions, asking, vec(0..60_usize, 0..6), vec(0..3, 40));
    let file = parts.prop_map(|(mut file, actions, (ask, has_deck, right), own, answers)| {
        let board = &mut file["board"];
        let finish = (board["rows"].as_u64().unwrap() * board["columns"].as_u64().unwrap()) as usize;
        for (draw, action, target) in actions {
            let square = 1 + draw % (finish - 1);
            let key = square.to_string();
            if board["ladders"].get(&key).or(board["snakes"].get(&key)).is_none() {
                let step = 1 + target % finish as i64 - square as i64;
                board["actions"][key] = if action == "step" { json!(step) } else { json!(action) };
            }
        }
        for draw in own {
            board["squares"][(1 + draw % finish).to_string()] = json!({ "text": "1 + 1?", "answer": "2" });
        }
        file["questions"] = if has_deck { json!([{ "text": "2 + 2?", "answer": "4" }]) } else { json!([]) };
        file["rules"]["ask"] = json!(ask);
        file["assume"] = json!({ "right_percent": right });
        for (roll, answer) in file["scenarios"][0]["rolls"].as_array_mut().unwrap().iter_mut().zip(answers) {
            if answer == 0 {
                *roll = json!(roll.to_string().trim_matches(['[', ']']).replace(',', "+") + "x");
            }
        }
        file
    });
    file.prop_filter("the rules clash", |file| Game::load(file.to_string().as_bytes()).is_ok())
}

/// One on which a token is sure to finish.
pub fn any_game_without_traps() -> impl Strategy<Value = Value> {
    any_game().prop_filter("it can trap", |file| load(file).odds()["turns"]["mean"].is_number())
}
