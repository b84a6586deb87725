use serde_json::{Value, json};
use snakes::author::{add_scenario, repair, repair_after};
use snakes::{Event, Game};

use super::{file_of, shown, shows_in_order};
use crate::harness::*;

/// The game that `repair` prints, which must then build with no warning.
#[track_caller]
fn mended(folder: &Folder, arguments: &str) -> Value {
    let file = folder.run(&format!("repair {arguments}")).json();
    folder.run_with_input("build - --strict -o -", &file.to_string()).exits(0);
    file
}

fn asking(mut game: Value, shows: Value) -> Folder {
    game["scenarios"] = json!([{ "rolls": [], "expect": { "shows": shows } }]);
    Folder::with("snakes.json", game.to_string())
}

#[test]
fn two_rolls_mend_the_lesson_after_its_ladder_moves() {
    let folder = Folder::new();
    let main = &mended(&folder, "--set board.ladders.3=13")["scenarios"][0];
    assert_eq!(main["rolls"], json!([3, 1, 1, 6, 2, 5]));
    assert_eq!(main["expect"]["finals"], json!([13, 1, 6, 7, 17, 12]));
    folder.run("repair --set board.ladders.3=13").says("roll 3 is now 1, not 3").says("roll 6 is now 5, not 4");
}

#[test]
fn a_sound_game_comes_back_as_it_is() {
    for name in ["lesson", "classic", "chutes"] {
        let ran = Folder::new().run(&format!("repair --preset {name}")).exits(0).says("No scenario needs mending");
        assert_eq!(ran.out, Game::preset(name).unwrap().to_file());
    }
}

#[test]
fn a_staged_token_moves_where_that_is_the_least_change() {
    let scenario = &mended(&Folder::new(), "--preset classic --unset board.ladders.6")["scenarios"][0];
    assert_eq!((&scenario["start"], &scenario["rolls"]), (&json!({ "A": 42 }), &json!([4, 2, 1])));
}

#[test]
fn a_page_of_the_first_release_is_meant_to_show_what_it_showed() {
    let page = std::fs::read(in_project("tests/fixtures/format-1.html")).unwrap();
    let before = Game::load(&page).unwrap();
    let file =
        mended(&Folder::with("mailed.html", page), "mailed.html --unset board.ladders.2 --set board.ladders.3=9");
    let point: Vec<String> =
        shown(&before.traces()[0]).concat().into_iter().filter(|it| it != "pass" && it != "share").collect();
    assert_eq!(file["scenarios"][0]["expect"]["shows"], json!(point));
    assert!(shows_in_order(&shown(&load(&file).traces()[0]), &point));
}

#[test]
fn a_list_of_events_becomes_the_shortest_tape() {
    let solitaire = changed(preset("chutes"), json!({ "players": ["A"] }));
    let tape = |game, shows| mended(&asking(game, shows), "")["scenarios"][0]["rolls"].as_array().unwrap().len();
    assert_eq!(json!(tape(solitaire.clone(), json!(["win"]))), load(&solitaire).odds()["fewest_rolls"]);
    let four = changed(preset("chutes"), json!({ "players": ["A", "B", "C", "D"] }));
    assert_eq!(tape(four, json!(["climb", "share", "slide", "six", "win"])), 25);
}

#[test]
fn what_cannot_be_shown_is_named_with_its_cause_and_the_rest_is_mended() {
    for (event, edit, cause) in [
        ("slide", "board.snakes={}", "no snake"),
        ("chain", "rules.chain=false", "at most one ladder or snake"),
        ("chain", "rules.chain=true", "ends where another starts"),
        ("share", "players=[\"A\"]", "only one player"),
        ("six", "rules.die=4", "shows 6"),
        ("six", "rules.roll_again_on=6", "some rolls earn another"),
        ("again", "rules.die=6", "no roll earns another"),
        ("penalty", "rules.roll_again_on=6", "played like any other"),
        ("waiting", "rules.die=6", "any roll enters"),
        ("overshoot", "rules.die=1", "No token can get to"),
    ] {
        let folder = asking(preset("lesson"), json!([event, "climb"]));
        let ran = folder.run(&format!("repair --set {edit} --set board.ladders.2=4")).exits(1);
        let ran = ran.says(&format!("cannot show \"{event}\"")).says(cause);
        let file: Value = serde_json::from_str(&ran.out).unwrap();
        assert_eq!(file["scenarios"][0]["expect"]["shows"], json!([event, "climb"]));
        assert!(shown(&load(&file).traces()[0]).concat().contains(&"climb".to_owned()), "{event}");
    }
}

#[test]
fn an_order_that_cannot_be_is_told_from_an_event_that_cannot() {
    let four = changed(preset("classic"), json!({ "players": ["A", "B", "C", "D"] }));
    asking(four, json!(["win", "slide"]))
        .run("repair")
        .exits(1)
        .says(r#"(a slide down a snake) in the order given, after "win""#);
}

#[test]
fn giving_up_is_never_called_impossible() {
    let mut game = preset("lesson");
    // The first tape leaves room for one roll more, and the second needs three.
    let wanting = json!({ "rolls": [], "expect": { "shows": ["climb", "slide"] } });
    game["scenarios"] = json!([{ "rolls": vec![6; 9_999] }, wanting]);
    let repaired = repair(&load(&game));
    let said = repaired.report.to_string();
    assert!(said.contains("gave up") && !said.contains("cannot"), "{said}");
    assert_eq!(load(&file_of(&repaired.game)), repaired.game);
}

#[test]
fn a_tape_of_other_dice_and_a_token_off_the_board_are_mended_too() {
    let folder = Folder::new();
    let file = mended(&folder, "--preset classic --set rules.dice_per_roll=2 --set rules.overshoot=win");
    assert_eq!(file["scenarios"][0]["rolls"][0], json!([1, 3]));
    let mut far = preset("lesson");
    far["scenarios"] = json!([{ "start": { "A": 90 }, "rolls": [9], "expect": { "shows": ["exact"] } }]);
    let scenario = &mended(&Folder::with("snakes.json", far.to_string()), "")["scenarios"][0];
    assert_eq!((&scenario["start"], &scenario["rolls"]), (&json!({ "A": 19 }), &json!([6])));
    folder.run("repair --set board.ladders.3=2").exits(2).says("goes down");
}

#[test]
fn rolls_after_a_win_are_dropped_and_stale_claims_refreshed() {
    let ran = Folder::new().run("repair --set scenarios.exact.rolls=[2,5] --set scenarios.main.expect.next=B");
    assert_eq!(ran.says("roll 2 is dropped").says("now expects").out, Game::preset("lesson").unwrap().to_file());
}

#[test]
fn any_game_comes_back_sound_after_any_change_and_a_second_repair_changes_nothing() {
    let games: Vec<Value> = samples(any_game()).filter(|file| file["players"][3].is_null()).take(31).collect();
    for pair in games.windows(2) {
        let mut before = pair[0].clone();
        before["scenarios"][0]["rolls"].as_array_mut().unwrap().truncate(6);
        let after = changed(before.clone(), json!({ "board": pair[1]["board"] }));
        let Ok(after) = Game::load(after.to_string().as_bytes()) else { continue };
        let repaired = repair_after(&after, &load(&before));
        assert_eq!(load(&file_of(&repaired.game)), repaired.game);
        assert_eq!(repair_after(&after, &load(&before)).game, repaired.game);
        assert_eq!(repair(&repaired.game).game, repaired.game, "{before} on {}", pair[1]["board"]);
    }
}

#[test]
fn a_scenario_can_be_added_by_what_it_should_show() {
    let lesson = Game::preset("lesson").unwrap();
    let twice = add_scenario(&add_scenario(&lesson, " ", &[Event::Slide]).unwrap(), "Up", &[Event::Climb]).unwrap();
    let added = json!([
        { "id": "scenario-4", "name": "Scenario 4", "rolls": [3, 1, 3], "expect": { "shows": ["slide"] } },
        { "id": "scenario-5", "name": "Up", "rolls": [3], "expect": { "shows": ["climb"] } },
    ]);
    assert_eq!(json!(file_of(&twice)["scenarios"].as_array().unwrap()[3..]), added);
    let refusal = add_scenario(&lesson, "", &[Event::Again]).unwrap_err();
    assert_has(&refusal.problems_in("en")[0].message, "cannot show an extra roll. Under these rules");
}

#[cfg(unix)]
#[test]
fn the_advice_of_a_warning_and_of_diff_can_be_pasted() {
    let mut old = preset("lesson");
    old["scenarios"] = json!([{ "rolls": [3, 1, 3] }]);
    let mut new = old.clone();
    new["board"]["ladders"]["3"] = json!(13);
    let folder = Folder::with("old.json", old.to_string());
    folder.write("week 3.json", new.to_string());
    let pasted = |command: &str| {
        let said = folder.shell(&format!("{command} 2>&1")).out;
        folder.shell(said[said.find("snakes repair").unwrap()..].lines().next().unwrap()).exits(0)
    };
    pasted("snakes diff old.json 'week 3.json'").says("roll 3 is now 1");
    assert_has(&folder.read("week 3.json"), r#""shows": ["climb", "slide"]"#);
    pasted(r#"snakes trace 'week 3.json' --set 'board.snakes={"15": 2}'"#).says("roll 3 is now 2");
    folder.run("build mended.json --strict").exits(0);
}

#[test]
fn no_file_is_replaced_unasked() {
    let folder = Folder::with("a.json", preset("lesson").to_string());
    folder.write("b.json", "mine");
    for command in ["repair", "design --turns 10"] {
        folder.run(&format!("{command} a.json -o a.json --force")).exits(2).says("reads");
        folder.run(&format!("{command} a.json -o b.json")).exits(2).says("exists already");
    }
    assert_eq!(folder.read("b.json"), "mine");
    folder.run("repair a.json -o b.json --force").exits(0);
    assert_eq!(folder.read("b.json"), Game::preset("lesson").unwrap().to_file());
}
