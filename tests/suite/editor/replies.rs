//! The engine's side alone, with no browser.

use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

use crate::harness::{any_game, assert_has, changed, for_all, load, preset};

pub fn ask(request: Value) -> Value {
    let request = changed(json!({ "language": "en" }), request).to_string();
    serde_json::from_str(&snakes::editor::answer(request.as_bytes(), &[]).0).unwrap()
}

pub fn change(game: &Value, change: &Value) -> Value {
    ask(json!({ "ask": "change", "game": game.to_string(), "change": change }))
}

#[track_caller]
pub fn after(game: &Value, made: Value) -> Value {
    let reply = change(game, &made);
    serde_json::from_str(reply["view"]["game"].as_str().unwrap_or_else(|| panic!("{reply}"))).unwrap()
}

/// The change that the form of a card sends, once some of its fields are `typed` over.
pub fn writing(game: &Value, on: &str, at: usize, typed: Value) -> Value {
    let view = &ask(json!({ "ask": "view", "game": game.to_string() }))["view"];
    let card = if on == "square" { &view["words"][at.to_string()] } else { &view["deck"][at] };
    let fields = card.get("fields").cloned().unwrap_or(json!({}));
    json!({ "kind": "write", "card": { "on": on, "at": at }, "form": changed(fields, typed) })
}

#[test]
fn a_moved_end_loses_no_words() {
    let game = json!({ "board": {
        "ladders": { "3": 11, "5": 20, "7": 20 }, "squares": { "3": "a", "4": "b", "11": "c", "20": "d" },
    } });
    for (start, from, to, squares) in [
        (3, 3, 4, json!({ "3": "b", "4": "a", "11": "c", "20": "d" })),
        (3, 11, 20, game["board"]["squares"].clone()),
        (5, 20, 30, game["board"]["squares"].clone()),
        (3, 11, 0, game["board"]["squares"].clone()),
    ] {
        let moved = after(&game, json!({ "kind": "move-end", "start": start, "from": from, "to": to }));
        assert_eq!(moved["board"]["squares"], squares, "{from} to {to}");
    }
}

#[test]
fn what_a_moved_end_does_besides_is_said() {
    let board =
        json!({ "rows": 5, "columns": 5, "ladders": { "8": 17 }, "squares": { "17": "a", "4": "b", "25": "c" } });
    let game = json!({ "board": board });
    let moving = |to| json!({ "kind": "move-end", "start": 8, "from": 17, "to": to });
    let notes =
        ["It goes down now, so the ladder has become a snake.", "The words of squares 17 and 4 have changed places."];
    assert_eq!(change(&game, &moving(4))["notes"], json!(notes));
    assert_eq!(change(&game, &moving(18))["notes"], json!([]));
    assert_eq!(after(&game, moving(25))["board"]["squares"], board["squares"]);
    assert_eq!(change(&game, &moving(25))["notes"], json!(["The words of square 17 stay where they were."]));
}

#[test]
fn a_connection_that_is_moved_onto_its_own_end_keeps_both_its_words() {
    let board = json!({ "rows": 5, "columns": 5, "ladders": { "1": 11 }, "squares": { "1": "a", "11": "b" } });
    let moved = after(&json!({ "board": board }), json!({ "kind": "move-whole", "start": 1, "from": 10, "to": 20 }));
    assert_eq!(moved["board"]["ladders"], json!({ "11": 21 }));
    assert_eq!(moved["board"]["squares"], json!({ "11": "a", "21": "b" }));
}

#[test]
fn only_a_fresh_layout_that_can_be_made_is_offered() {
    let resized = |rows: &str, columns: &str| {
        change(&preset("habits"), &json!({ "kind": "resize", "rows": rows, "columns": columns }))
    };
    let laid_out = load(&after(&preset("habits"), resized("8", "8")["suggestion"]["offer"]["change"].take()));
    assert_eq!(serde_json::from_str::<Value>(&laid_out.to_file()).unwrap()["board"]["columns"], 8);
    assert_eq!(resized("6", "6")["suggestion"], Value::Null);
    let refusal = resized("4", "3")["refusal"].take();
    assert_eq!(refusal["offer"], Value::Null);
    assert_has(&refusal.to_string(), "19 squares have words");
}

#[test]
fn the_finish_keeps_its_words_when_the_board_changes_size() {
    let game = json!({ "board": { "rows": 2, "columns": 3, "squares": { "6": "Home" } } });
    for (rows, squares) in [("1", json!({ "3": "Home" })), ("3", json!({ "9": "Home" }))] {
        assert_eq!(
            after(&game, json!({ "kind": "resize", "rows": rows, "columns": "3" }))["board"]["squares"],
            squares
        );
    }
}

#[test]
fn a_scenario_that_never_stated_its_point_is_still_mended() {
    let game = json!({ "board": preset("lesson")["board"], "scenarios": [{ "rolls": [3] }] });
    let harmless = after(&game, json!({ "kind": "connect", "from": 20, "to": 2 }));
    assert_eq!(harmless["scenarios"][0]["expect"], Value::Null);
    let spoilt = after(&game, json!({ "kind": "move-end", "start": 3, "from": 3, "to": 4 }));
    assert_eq!(after(&spoilt, json!({ "kind": "repair" }))["scenarios"][0]["rolls"], json!([4]));
}

#[test]
fn scenarios_follow_their_players_through_new_names() {
    let game = changed(preset("lesson"), json!({ "players": ["A", "Ben"] }));
    let game = after(&game, json!({ "kind": "rename", "seat": 0, "name": "B" }));
    assert_eq!(load(&game).traces()[1].winner.as_deref(), Some("B"));
    assert_eq!(after(&game, json!({ "kind": "players", "count": 4 }))["players"], json!(["B", "Ben", "C", "D"]));
    assert_has(&change(&game, &json!({ "kind": "rename", "seat": 1, "name": "B" })).to_string(), "given twice");
}

#[test]
fn a_length_out_of_reach_comes_with_a_board_that_reaches_it() {
    for (name, minutes) in [("habits", 15.0), ("habits", 40.0), ("chutes", 2.0)] {
        let reply = change(&preset(name), &json!({ "kind": "design", "minutes": minutes.to_string() }));
        assert_has(&reply["refusal"].to_string(), "Do it on a board of");
        let game = load(&after(&preset(name), reply["refusal"]["offer"]["change"].clone()));
        let reached = game.odds()["match"]["mean_turns"].as_f64().unwrap() / 6.0;
        assert!((reached / minutes - 1.0).abs() <= 0.02, "{name}: {reached}");
    }
}

fn any_change() -> impl Strategy<Value = Value> {
    let typed =
        || select(&["", "0", "1", "2", "3 1", "4+2", "6", "7", "101", "-1", "2.5", "x", "٣", "99999999999"][..]);
    let word = |words: &'static [&'static str]| select(words);
    let set = |(path, value)| json!({ "kind": "set", "path": path, "value": value });
    let part = |part, value| json!({ "kind": "scenario", "index": 0, "part": part, "value": value });
    prop_oneof![
        (0..45, 0..45).prop_map(|(from, to)| json!({ "kind": "connect", "from": from, "to": to })),
        (1..9, 0..45).prop_map(|(from, to)| json!({ "kind": "move-end", "start": from, "from": from, "to": to })),
        (
            0..45,
            word(&["square", "card"]),
            word(&["text", "answer", "wrong", "also", "explanation", "within"]),
            typed()
        )
            .prop_map(|(at, on, field, value)| {
                json!({ "kind": "write", "card": { "on": on, "at": at }, "form": { field: value } })
            }),
        (0..45, word(&["", "on", "back", "start", "miss-turn"]), typed()).prop_map(
            |(square, action, steps)| json!({ "kind": "act", "square": square, "action": action, "steps": steps })
        ),
        (0..3, typed()).prop_map(|(card, place)| json!({ "kind": "move-card", "card": card, "place": place })),
        (0..9, 0..45, 0..45)
            .prop_map(|(start, from, to)| json!({ "kind": "move-whole", "start": start, "from": from, "to": to })),
        (word(&["title", "intro"]), typed()).prop_map(set),
        typed().prop_map(|sides| json!({ "kind": "number", "path": "rules.die", "value": sides })),
        (1..14, 0..2).prop_map(|(roll, start)| {
            let (path, value) = [("rules.enter_on", json!([roll])), ("rules.start", json!(1))][start as usize].clone();
            json!({ "kind": "set", "path": path, "value": value })
        }),
        select(&[("rules.dice_per_roll", "2"), ("rules.chain", "true"), ("rules.overshoot", "bounce")][..])
            .prop_map(set),
        typed().prop_map(|faces| json!({ "kind": "faces", "value": faces })),
        typed().prop_map(|roll| json!({ "kind": "roll-again", "value": [roll] })),
        (typed(), typed()).prop_map(|(rows, columns)| json!({ "kind": "resize", "rows": rows, "columns": columns })),
        (1..=8).prop_map(|count| json!({ "kind": "players", "count": count })),
        typed().prop_map(move |rolls| part("rolls", json!(rolls))),
        typed().prop_map(move |square| part("start", json!([0, square]))),
        word(&["climb", "chain", "win", "waiting"]).prop_map(move |event| part("show", json!(event))),
    ]
}

#[test]
fn any_change_gives_a_game_or_a_reason_in_the_readers_language() {
    let other = super::same_bytes::languages().pop().unwrap();
    for_all(150, (any_game(), any_change()), |(mut game, mut made)| {
        game["scenarios"][0]["rolls"].as_array_mut().unwrap().truncate(3);
        let mut reply = change(&game, &made);
        if let Some(offered) = reply["refusal"]["offer"].get("change").cloned() {
            (reply, made) = (change(&game, &offered), offered);
        }
        if let Some(file) = reply["view"]["game"].as_str() {
            return assert_eq!(load(&serde_json::from_str(file).unwrap()).to_file(), file);
        }
        let reasons = reply["refusal"]["reasons"].as_array().unwrap();
        let told = ask(json!({ "ask": "change", "language": other, "game": game.to_string(), "change": made }));
        let is_told =
            |reason: &Value| reason == "…" || !told["refusal"]["reasons"].as_array().unwrap().contains(reason);
        assert!(!reasons.is_empty() && (other == "en" || reasons.iter().all(is_told)), "{reasons:?}");
    });
}
