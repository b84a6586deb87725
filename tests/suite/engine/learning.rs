//! Squares that act, and answers that decide the move.

use serde_json::{Value, json};

use crate::harness::*;

/// A ladder from 3, a snake from 14, and actions on 2, 4, 5, 9, 11 and 19.
fn file(rules: Value) -> Value {
    let actions = json!({ "2": "miss-turn", "4": "roll-again", "5": 4, "9": -5, "11": "start", "19": 1 });
    let board = json!({ "rows": 4, "columns": 5, "ladders": { "3": 12 }, "snakes": { "14": 2 }, "actions": actions });
    json!({ "board": board, "rules": rules, "questions": [{ "text": "2 + 2?", "answer": "4" }] })
}

/// Each move's player and final square, and then who is next.
fn story(file: &Value, rolls: &str) -> String {
    let trace = load(file).play(&rolls_in(&rolls.split(',').collect())).unwrap();
    let moves = trace.moves.iter().map(|played| format!("{}{} ", played.actor, played.to));
    moves.collect::<String>() + trace.next.as_deref().unwrap_or("won")
}

#[test]
fn actions_move_the_token_and_decide_who_rolls() {
    let again = |third| json!({ "roll_again_on": [1, 2], "third_in_a_row": third });
    for (why, rules, rolls, right) in [
        ("a step is the move's one effect", json!({}), "5", "A9 B"),
        ("a chain goes on through steps to another roll", json!({ "chain": true }), "5", "A4 A"),
        ("a missed turn takes no roll", json!({}), "2,1,6,6", "A2 B1 B7 A8 B"),
        ("two who miss both miss", json!({}), "2,2,6", "A2 B2 A8 B"),
        ("a miss ends a turn that earned another roll", again("play"), "2,6", "A2 B6 B"),
        ("a slide onto an action does nothing", json!({}), "3,1,2", "A12 B1 A2 B"),
        ("but does with chains", json!({ "chain": true }), "3,1,2,6", "A12 B1 A2 B7 B"),
        ("start leads to where tokens start", json!({ "start": 1 }), "5,6,5", "A6 B7 A1 B"),
        ("a step onto the finish wins", json!({}), "3,1,1,6,6", "A12 B1 A13 B7 A20 won"),
        ("another roll is given once", json!({ "roll_again_on": [4] }), "4,2", "A4 A6 B"),
        ("the count starts afresh, and undo returns there", again("undo"), "4,2,1,1", "A4 A6 A7 A4 B"),
    ] {
        assert_eq!(story(&file(changed(rules, json!({ "ask": "never" }))), rolls), right, "{why}");
    }
    assert_eq!(story(&changed(file(json!({})), json!({ "players": ["A"] })), "2,4"), "A2 A6 A");
}

#[test]
fn an_answer_decides_the_move() {
    for (ask, rolls, right) in [
        ("connections", "3", "A12 B"),
        ("connections", "3x", "A3 B"),
        ("connections", "3,1x,2", "A12 B1 A14 B"),
        ("connections", "3,1,2x", "A12 B1 A2 B"),
        ("connections", "6,5x,3", "A6 B9 A4 B"),
        ("landings", "3x", "A0 B"),
        ("landings", "2x,4x", "A0 B0 A"),
        ("landings", "6,1,3", "A6 B1 A9 B"),
        ("landings", "6,1,3x", "A6 B1 A4 B"),
        ("landings", "6,1,5x", "A6 B1 A0 B"),
        ("landings", "3,1,6,6,2x,1,2", "A12 B1 A18 B7 A18 B8 A20 won"),
        ("never", "3x", "A12 B"),
        ("rounds", "3,6x", "A12 B0 A"),
        ("rounds", "3,1x,2", "A12 B0 A2 B"),
        ("rounds", "4,6x", "A4 A10 B"),
        ("rounds", "2,1,6x,4x", "A2 B1 B1 A2 B"),
    ] {
        assert_eq!(story(&file(json!({ "ask": ask })), rolls), right, "{ask}: {rolls}");
    }
    let sixes = json!({ "roll_again_on": [6], "chain": true });
    assert_eq!(story(&file(sixes.clone()), "6x,6"), "A0 B6 B", "a wrong answer ends the turn");
    assert_eq!(story(&file(sixes.clone()), "6,3x"), "A6 A4 B", "even on a square that gives another roll");
    assert_eq!(story(&file(sixes), "3,1,2x,6,1"), "A12 B1 A2 B7 B8 B", "but a miss still counts");
}

#[test]
fn with_no_deck_only_a_square_with_an_answer_asks() {
    let mut own = changed(file(json!({ "ask": "landings" })), json!({ "questions": [] }));
    own["board"]["squares"] = json!({ "1": "Say hello", "6": { "text": "3 + 3?", "answer": "6" } });
    assert_eq!(story(&own, "1x,6x"), "A1 B0 A");
}

#[test]
fn a_trace_gives_each_moves_answer_actions_and_events() {
    let folder = Folder::with("snakes.json", file(json!({ "chain": true })).to_string());
    let moves = folder.run("trace --rolls 5,2,6x --json").json()["scenarios"][0]["moves"].take();
    let fired =
        json!([{ "square": 5, "action": 4 }, { "square": 9, "action": -5 }, { "square": 4, "action": "roll-again" }]);
    let told =
        |index: usize| json!(["answer", "actions", "connections", "outcome", "shows"].map(|key| &moves[index][key]));
    assert_eq!(told(0), json!(["right", fired, [], "moved", ["pass", "again", "step", "extra", "right"]]));
    assert_eq!(told(2), json!(["wrong", [], [], "returned", ["pass", "six", "wrong"]]));
    assert_eq!(Folder::new().run("trace --json").json()["scenarios"][0]["moves"][0]["answer"], Value::Null);
}

#[test]
fn diff_names_changed_actions_cards_and_assumptions() {
    let folder = Folder::with("snakes.json", file(json!({})).to_string());
    let edits = "--set board.actions.5=2 --unset board.actions.2 --set questions.0.answer=four --set questions.1=Why? \
        --set assume.right_percent=50";
    let said = folder.run(&format!("diff snakes.json snakes.json {edits}")).exits(1).out;
    for line in [
        "the action on 2 is gone",
        "the action on 5 is now 2, not 4",
        r#"the answer of the question "2 + 2?" is now "four", not "4""#,
        r#"the question "Why?" is new"#,
        "assume.right_percent is now 50, not 75",
        "the mean number of questions in a match goes from",
    ] {
        assert_has(&said, line);
    }
}
