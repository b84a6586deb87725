//! Boards that others have published results for, each credited in the fixture, and some that two
//! separate solvers agreed on.

use serde_json::{Value, json};

use crate::harness::*;

#[test]
fn known_answers_hold() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("../fixtures/known-answers.json")).unwrap();
    assert_eq!(cases.len(), 20);
    for case in cases {
        let folder = Folder::with("snakes.json", changed(preset_board(&case), case["game"].clone()).to_string());
        let mut found = folder.run("analyze --exact --json").json();
        let moves = folder.run("trace --json").json()["scenarios"][0]["moves"].clone();
        found["moves"] =
            moves.as_array().into_iter().flatten().map(|played| json!([played["actor"], played["to"]])).collect();
        let connections = found["connections"].as_array().unwrap().iter();
        found["uses"] = connections.map(|each| (each["from"].to_string(), each["mean_uses"].clone())).collect();

        for (path, right) in case["answer"].as_object().unwrap() {
            println!("{}: {path}", case["name"]);
            let found = found.pointer(&format!("/{}", path.replace('.', "/"))).unwrap();
            match right.as_f64() {
                Some(right) => assert_close(found.as_f64().unwrap(), right),
                None => assert_eq!(found, right),
            }
        }
    }
}

fn preset_board(case: &Value) -> Value {
    case["board_of"].as_str().map_or(json!({}), |name| board_of(name, json!({})))
}
