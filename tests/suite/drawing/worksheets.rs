use std::collections::BTreeSet;

use scraper::{Html, Selector};
use serde_json::{Value, json};
use snakes::{ClassSet, Export, Part};

use super::{exported, texts};
use crate::harness::{Folder, assert_has, board_of, load, preset};

fn set(file: &Value, copies: usize, seed: u64, part: Option<Part>) -> String {
    exported(file, Export::Worksheet { set: Some(ClassSet { copies, seed }), part })
}

/// The rolls of one scenario on each sheet of one half.
fn tapes(markup: &str, half: &str, id: &str) -> Vec<Vec<String>> {
    let [tables, rolls] = [&format!("{half} [data-copy] [data-transcript={id}]"), "[data-field=roll]"]
        .map(|selector| Selector::parse(selector).unwrap());
    let document = Html::parse_document(markup);
    let tables = document.select(&tables);
    tables.map(|table| table.select(&rolls).map(|cell| cell.attr("data-value").unwrap().to_owned()).collect()).collect()
}

#[test]
fn each_pupil_has_her_own_tape_that_makes_the_same_point_and_a_key_to_it() {
    let lesson = preset("lesson");
    let markup = set(&lesson, 30, 1, None);
    assert_eq!(BTreeSet::from_iter(tapes(&markup, "#questions", "main")).len(), 30);
    assert_eq!(texts(&markup, "#key [data-copy='30'] h1 small"), ["Answer key to sheet 30"]);
    for (index, scenario) in lesson["scenarios"].as_array().unwrap().iter().enumerate() {
        let id = scenario["id"].as_str().unwrap();
        assert_eq!(tapes(&markup, "#questions", id), tapes(&markup, "#key", id));
        for tape in tapes(&markup, "#key", id) {
            let mut file = lesson.clone();
            file["scenarios"][index]["rolls"] = tape.iter().map(|roll| roll.parse::<u64>().unwrap()).collect();
            file["scenarios"][index]["expect"] = json!({ "shows": scenario["expect"]["shows"] });
            let game = load(&file);
            assert_eq!(snakes::author::repair(&game).game, game, "{id}: {tape:?}");
            assert!(tape.len() <= scenario["rolls"].as_array().unwrap().len() + 2);
        }
    }
}

#[test]
fn the_same_seed_gives_the_same_set_in_either_half() {
    let main = |seed, part, half| tapes(&set(&preset("lesson"), 3, seed, part), half, "main");
    assert_eq!(main(5, Some(Part::Questions), "#questions"), main(5, Some(Part::Key), "#key"));
    assert_ne!(main(5, None, "#key"), main(6, None, "#key"));
}

#[test]
fn if_fewer_sheets_exist_it_says_how_many_and_makes_them_all() {
    let climb = |id: &str| json!({ "id": id, "rolls": [2], "expect": { "shows": ["climb"] } });
    let board = json!({ "rows": 4, "columns": 4, "ladders": { "2": 9, "5": 11 } });
    let folder = Folder::with(
        "a.json",
        json!({ "board": board, "rules": { "die": [2, 5] }, "scenarios": [climb("a"), climb("b")] }).to_string(),
    );
    let ran = folder.run("export worksheet a.json --copies 30 -o -").exits(0).says("only 4 different sheets exist");
    let [a, b] = ["a", "b"].map(|id| tapes(&ran.out, "#questions", id).concat());
    assert_eq!(BTreeSet::from_iter(a.iter().zip(&b)).len(), 4);
    assert!(a.len() == 4 && a[0] != a[1] && b[0] != b[1]);
    for (flags, why) in [("--copies 0", "1 to 500 sheets"), ("--copies 9999", "not 9,999"), ("--seed 2", "--copies")] {
        folder.run(&format!("export worksheet a.json {flags}")).exits(2).says(why);
    }
}

#[test]
fn a_worksheet_gives_each_answer_with_its_roll_and_keeps_what_follows_for_the_key() {
    let file = json!({
        "board": { "rows": 4, "columns": 4, "actions": { "2": 3 } },
        "questions": ["Why?"],
        "scenarios": [{ "rolls": [2, "4x"], "expect": { "shows": ["step", "wrong"] } }],
    });
    let markup = exported(&file, Export::WORKSHEET);
    assert_has(&texts(&markup, ".task")[0], "the roll says how it was answered");
    assert_has(&texts(&markup, "#questions [data-field=roll]")[1], "wrong");
    assert_eq!(texts(&markup, "#questions [data-field=to], #key [data-field=to]"), ["", "", "5", "0"]);
    let rolls = texts(&set(&file, 5, 1, Some(Part::Key)), "[data-field=roll]");
    assert!(rolls.len() == 10 && rolls.chunks(2).all(|tape| tape[1].contains("wrong")), "{rolls:?}");
}

#[test]
fn a_long_game_for_four_has_other_tapes_that_end_in_a_win() {
    let mut file = board_of("chutes", json!({}));
    file["players"] = json!(["A", "B", "C", "D"]);
    let rolls: Vec<_> = (0..400).map(|turn| 1 + turn * turn / 7 % 6).collect();
    file["scenarios"] = json!([{ "rolls": rolls, "expect": { "shows": ["climb", "slide", "win"] } }]);
    let keys = set(&file, 10, 1, Some(Part::Key));
    assert_eq!(BTreeSet::from_iter(tapes(&keys, "#key", "main")).len(), 10);
    assert_eq!(texts(&keys, "tr:last-child [data-field=to]"), ["100"; 10]);
}
