use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};
use snakes::{Loaded, Loader, Purpose};

use super::{shown, shows_in_order};
use crate::harness::*;

/// The table of events in the manual, read from `trace --json` and the game file alone.
fn by_the_manual(file: &Value, played: &Value, others: &[u64], rolls_next: bool) -> Vec<&'static str> {
    let board = &file["board"];
    let finish = board["rows"].as_u64().unwrap() * board["columns"].as_u64().unwrap();
    let connections = || ["ladders", "snakes"].into_iter().flat_map(|kind| board[kind].as_object().unwrap());
    let starts = |square: u64| connections().any(|(from, _)| *from == square.to_string());
    let ends = |square: u64| connections().any(|(_, to)| *to == square);
    let [from, tentative, landing, to] = ["from", "tentative", "landing", "to"].map(|key| played[key].as_u64());
    let taken = played["connections"].as_array().unwrap();
    let wins = to == Some(finish);
    let table = [
        ("pass", landing.is_some() && (from.unwrap() + 1..tentative.unwrap()).any(starts)),
        ("overshoot", tentative > Some(finish)),
        ("exact", tentative == Some(finish)),
        ("climb", taken.iter().any(|connection| connection["kind"] == "climb")),
        ("slide", taken.iter().any(|connection| connection["kind"] == "slide")),
        ("chain", taken.len() >= 2),
        ("no-chain", !taken.is_empty() && starts(to.unwrap())),
        ("endpoint", landing.is_some_and(|square| square < finish && ends(square) && !starts(square))),
        ("waiting", played["outcome"] == "waiting"),
        ("penalty", played["outcome"] == "penalty"),
        ("share", to != Some(0) && others.contains(&to.unwrap())),
        ("six", played["faces"] == json!([6]) && file["rules"]["roll_again_on"] == json!([]) && !wins),
        ("again", rolls_next && !wins && played["outcome"] != "penalty"),
        ("win", wins),
    ];
    table.into_iter().filter(|&(_, holds)| holds).map(|(event, _)| event).collect()
}

#[test]
fn each_move_shows_what_the_manual_says() {
    let mut seen = std::collections::BTreeSet::new();
    for file in samples(any_game()).take(400) {
        let trace = json!(load(&file).traces()[0]);
        let names = file["players"].as_array().unwrap();
        let mut positions = vec![file["rules"]["start"].as_u64().unwrap(); names.len()];
        for played in trace["moves"].as_array().unwrap() {
            let seat = names.iter().position(|name| *name == played["actor"]).unwrap();
            positions[seat] = played["to"].as_u64().unwrap();
            let others = [&positions[..seat], &positions[seat + 1..]].concat();
            let earns = match &file["rules"]["roll_again_on"] {
                Value::Array(rolls) => rolls.contains(&played["roll"]),
                _ => played["faces"][0] == played["faces"][1],
            };
            let events = by_the_manual(&file, played, &others, earns);
            assert_eq!(played["shows"], json!(events), "{played} in {file}");
            seen.extend(events);
        }
    }
    assert_eq!(seen.len(), 14, "only {seen:?} were tried");
}

fn warnings(file: &Value) -> Vec<snakes::Problem> {
    let loaded = Loader::new().read("game", file.to_string().as_bytes()).unwrap();
    loaded.reviewed(Purpose::Study).unwrap().report.problems()
}

#[test]
fn a_scenario_warns_exactly_when_its_events_are_not_shown_in_order() {
    let events = select(&["pass", "climb", "slide", "endpoint", "share", "again", "overshoot", "win"][..]);
    for_all(300, (any_game(), prop::collection::vec(events, 1..5)), |(mut file, wanted)| {
        file["scenarios"][0]["expect"] = json!({ "shows": wanted });
        let wanted: Vec<String> = wanted.into_iter().map(Into::into).collect();
        let holds = shows_in_order(&shown(&load(&file).traces()[0]), &wanted);
        let warns = warnings(&file).iter().any(|problem| problem.id.is_some_and(|id| id.starts_with("problem-point")));
        assert_eq!(warns, !holds, "{file}");
    });
}

fn lesson_with(scenario: Value) -> Value {
    changed(preset("lesson"), json!({ "scenarios": [scenario] }))
}

#[test]
fn one_move_supplies_different_events_in_any_order_but_none_twice() {
    let lost = |shows: Value| {
        let scenario = json!({ "start": { "A": 23 }, "rolls": [2], "expect": { "shows": shows } });
        warnings(&lesson_with(scenario)).len()
    };
    assert_eq!([lost(json!(["exact", "win"])), lost(json!(["win", "exact"])), lost(json!(["win", "win"]))], [0, 0, 1]);
}

#[test]
fn a_lost_event_does_not_take_the_later_ones_with_it() {
    let shows = ["climb", "slide", "six", "climb"];
    let scenario = json!({ "start": { "A": 11 }, "rolls": [3, 6, 2], "expect": { "shows": shows } });
    assert_eq!(
        warnings(&lesson_with(scenario))[0].message,
        r#"scenario "main" no longer shows "climb" (a climb up a ladder)"#
    );
}

#[test]
fn an_unknown_event_is_an_error_and_a_known_one_is_written_back() {
    let file = |shows| lesson_with(json!({ "rolls": [3], "expect": { "shows": shows } })).to_string();
    Folder::with("a.json", file(json!(["clmb"]))).run("build a.json").exits(2).says(r#"did you mean "climb"?"#);
    let game = snakes::Game::load(file(json!(["Climb ", "no-chain"])).as_bytes()).unwrap();
    assert_eq!(super::file_of(&game)["scenarios"][0]["expect"], json!({ "shows": ["climb", "no-chain"] }));
}

#[test]
fn the_presets_state_their_point_and_keep_it() {
    for name in ["lesson", "classic"] {
        assert!(preset(name)["scenarios"].as_array().unwrap().iter().all(|it| it["expect"]["shows"][0].is_string()));
        assert_eq!(warnings(&preset(name)), []);
    }
}

#[test]
fn new_finals_do_not_hide_a_lost_snake() {
    let edits = "--set board.ladders.3=13 --set scenarios.main.expect.finals=[13,1,16,7,18,11]";
    Folder::new()
        .run(&format!("build --strict {edits}"))
        .exits(1)
        .says(r#"no longer shows "slide""#)
        .says("snakes repair");
}

#[test]
fn a_point_that_is_lost_with_the_same_moves_is_named_by_the_warning_and_by_diff() {
    let folder = Folder::with("c.json", preset("classic").to_string());
    folder.run("build c.json --strict --unset board.ladders.6").exits(1).says(r#"no longer shows "no-chain""#);
    let ran = folder.run("diff c.json c.json --unset board.ladders.6").exits(1).prints(r#"no longer shows "no-chain""#);
    assert!(!ran.prints("snakes repair c.json --unset board.ladders.6 -o mended.json").out.contains("as before"));
}

#[test]
fn a_square_is_counted_from_the_finish_only_if_it_follows_from_it() {
    let hint = |edit: &str| Folder::new().run(&format!("trace --preset classic --set {edit}")).exits(0).err;
    assert_has(&hint("rules.overshoot=bounce"), r#""positions": { "A": 54 }"#);
    assert_has(&hint("rules.overshoot=win"), r#""positions": { "A": "finish" }"#);
    assert_has(&hint("scenarios.overshoot.start.A=finish-3"), r#""positions": { "A": "finish-3" }"#);
    assert_has(&hint("scenarios.overshoot.start.A=97"), r#""positions": { "A": 97 }"#);
}

#[test]
fn someone_who_never_sees_the_file_reads_names_and_no_keywords() {
    let edit = snakes::Edit::unset("board.ladders.6");
    let report = Loaded::preset("classic", &[edit]).unwrap().reviewed(Purpose::Page).unwrap().report;
    let said = r#"Scenario "One connection per move" no longer shows only one ladder or snake in a move."#;
    assert_eq!(report.problems_in("en")[0].message, said);
}
