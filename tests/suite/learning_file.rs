//! Actions, questions and wrong answers in a game file.

use serde_json::{Value, json};
use snakes::{Edit, Game, Level, Loaded, Loader, Problem, Purpose};

use crate::harness::*;

fn quiz() -> Value {
    json!({
        "board": {
            "rows": 6, "columns": 6, "ladders": { "4": 15 }, "snakes": { "21": 8 },
            "actions": { "7": "miss-turn", "12": "roll-again", "19": -3, "30": "start", "33": 3 },
            "squares": { "9": { "text": "2 + 2", "answer": "4", "choices": ["3", "4"] } },
        },
        "questions": [
            { "text": "Which animal makes honey?", "answer": "Bee", "choices": ["Wasp", "Bee", "Ant"] },
            { "text": "Half of 1?", "answer": "0.5", "also": ["1/2"] },
            "Describe your street.",
        ],
        "assume": { "right_percent": 60, "seconds_per_turn": 7.5, "seconds_per_question": 30 },
        "scenarios": [{ "rolls": [4, "3x", 6] }],
    })
}

/// The quiz after edits, each written as `PATH=VALUE` to set or as `PATH` to remove.
fn after(edits: &[&str]) -> Result<Loaded, snakes::Report> {
    let edit = |edit: &&str| edit.split_once('=').map_or_else(|| Edit::unset(edit), |(at, to)| Edit::set(at, to));
    Loader::new().edits(&edits.iter().map(edit).collect::<Vec<_>>()).read("quiz.json", quiz().to_string().as_bytes())
}

fn tidy(edits: &[&str]) -> Value {
    serde_json::from_str(&after(edits).unwrap().game.to_file()).unwrap()
}

#[test]
fn the_tidy_file_holds_all_of_it_and_asks_at_every_landing() {
    let written = tidy(&[]);
    for path in ["/board", "/questions", "/assume", "/scenarios/0/rolls"] {
        assert_eq!(written.pointer(path), quiz().pointer(path));
    }
    assert_eq!(written["rules"]["ask"], "landings");
}

#[test]
fn a_game_without_questions_says_nothing_of_them_so_that_a_deck_added_later_is_asked() {
    let file = Game::preset("habits").unwrap().to_file();
    assert!(["\"ask\"", "\"assume\"", "\"actions\"", "\"questions\""].iter().all(|key| !file.contains(key)), "{file}");
    let with_a_deck = Loader::new().edits(&[Edit::set("questions.0", "Why?")]).read("game", file.as_bytes()).unwrap();
    assert_has(&with_a_deck.game.to_file(), "\"ask\": \"landings\"");
}

#[test]
fn a_page_gives_back_the_longest_texts_whole() {
    let [text, answer, other] = ["é", "🐝", "<"].map(|letter| letter.repeat(1000));
    let card = json!({ "text": text, "answer": answer, "also": [other], "choices": [answer, other] });
    let game = load(&changed(quiz(), json!({ "questions": [card, text] })));
    assert!(Game::load(game.page().unwrap().as_bytes()).unwrap() == game);
}

#[test]
fn every_way_of_writing_means_the_same() {
    for edit in [
        "board.actions.7=Miss Turn",
        "board.actions.12=roll_again",
        "board.actions.19=−٣",
        "board.actions.33=+3",
        "board.actions.2=null",
        "questions.1.answer=0.5",
        "questions.1.also=1/2",
        "questions.1.choices=[]",
        r#"questions.0.choices=["Wasp", " Bee ", "", "Ant", null]"#,
        r#"questions.2={ "Text": "Describe your street." }"#,
        "rules.ask=LANDINGS",
        "assume.right_percent=60 %",
        "assume.seconds_per_turn=\"7.50\"",
        "scenarios.main.rolls.1=3 X",
        "scenarios.main.rolls.1=٣×",
    ] {
        assert_eq!(after(&[edit]).expect(edit).game, load(&quiz()), "{edit}");
    }
}

#[test]
fn edits_reach_every_part_of_a_card() {
    for (edits, path, right) in [
        (
            &["questions.2.answer=True"][..],
            "/questions/2",
            json!({ "text": "Describe your street.", "answer": "True" }),
        ),
        (
            &["questions.3.text=1, 2 or 3?", "questions.3.answer=2"],
            "/questions/3",
            json!({ "text": "1, 2 or 3?", "answer": "2" }),
        ),
        (&["questions.0.choices.3=[1]", "questions.0.choices.0"], "/questions/0/choices", json!(["Bee", "Ant", "[1]"])),
        (&["questions.1.also.1=0,5"], "/questions/1/also", json!(["1/2", "0,5"])),
        (&["questions.0.also.0=Honeybee"], "/questions/0/also", json!(["Honeybee"])),
        (&["questions.0", "questions.1"], "/questions", json!(["Describe your street."])),
        (&["board.actions", "board.actions.5=-2"], "/board/actions", json!({ "5": -2 })),
        (&["assume", "assume.right_percent=50"], "/assume/seconds_per_turn", json!(10)),
        (
            &["rules.dice_per_roll=2", r#"scenarios.main.rolls=["3+4x", "1+2", [5, "6x"]]"#],
            "/scenarios/0/rolls",
            json!(["3+4x", [1, 2], "5+6x"]),
        ),
    ] {
        assert_eq!(tidy(edits).pointer(path), Some(&right), "{edits:?}");
    }
}

#[test]
fn each_fault_names_its_place_and_its_cause() {
    for (edits, path, said) in [
        (&["board.actions.4=2"][..], "board.actions.4", "a ladder or a snake starts there"),
        (&["board.actions.36=start"], "board.actions.36", "the finish, 36, cannot have an action"),
        (&["board.actions.37=start"], "board.actions.37", "the board runs from 1 to 36"),
        (&["board.actions.0=miss-turn"], "board.actions.0", "the board runs from 1 to 36"),
        (&["board.actions.33=4"], "board.actions.33", "37 is past the finish, 36"),
        (&["board.actions.2=-3"], "board.actions.2", "-1 is before the start, 0"),
        (&["board.actions.2=-2", "rules.start=1"], "board.actions.2", "0 is before the start, 1"),
        (&["board.actions.2=0"], "board.actions.2", "ends where it starts"),
        (&["board.actions.1=start", "rules.start=1"], "board.actions.1", "ends where it starts"),
        (&["board.actions.2=skip"], "board.actions.2", "\"skip\" is not an action"),
        (&["board.actions.16=3", "rules.chain=true"], "board.actions.16", "the loop 16, 19, 16"),
        (&["board.actions.15=-11", "rules.chain=true"], "board.ladders.4", "the loop 4, 15, 4"),
        (&["board.actions.1=29", "rules.chain=true", "rules.start=1"], "board.actions.1", "the loop 1, 30, 1"),
        (
            &["rules.die=[1]", "rules.chain=true", "scenarios", "questions", "board.actions.13=-1"],
            "board.actions.12",
            "for ever",
        ),
        (&["questions.0.answer=bee"], "questions.0.answer", "\"bee\" is not among the choices"),
        (&["board.squares.9.answer=5"], "board.squares.9.answer", "not among the choices for \"2 + 2\""),
        (&["questions.0.answer"], "questions.0.choices", "has choices, but no answer"),
        (&["questions.1.answer"], "questions.1.also", "but no main answer"),
        (&["questions.0.choices=Wasp, Bee"], "questions.0.choices", "needs a list such as"),
        (&["assume.right_percent=0.8"], "assume.right_percent", "1 to 99, not 0.8"),
        (&["questions.0.choices=['Bee']"], "questions.0.choices", "2 to 6 choices, not 1"),
        (&["questions.0.choices=[1,2,3,4,5,6,7]"], "questions.0.choices", "2 to 6 choices, not 7"),
        (&["questions.0.choices.2=Wasp"], "questions.0.choices.2", "the choice \"Wasp\" twice"),
        (&["questions.1.text"], "questions.1", "question 2 has no text"),
        (&["questions.2= "], "questions.2", "question 3 has no text"),
        (&["questions.1.anser=1"], "questions.1.anser", "is not a key of \"questions\""),
        (&["rules.ask=always"], "rules.ask", "\"always\" is not a choice"),
        (&["assume.right_percent=100"], "assume.right_percent", "1 to 99, not 100"),
        (&["assume.seconds_per_turn=0"], "assume.seconds_per_turn", "0.1 to 3,600, not 0"),
        (&["assume.seconds_per_question=NaN"], "assume.seconds_per_question", "0 to 3,600"),
        (&["scenarios.main.rolls.1=7x"], "scenarios.main.rolls.1", "7 is not on a die"),
        (&["scenarios.main.rolls.1=3xx"], "scenarios.main.rolls.1", "\"3xx\" is not on a die"),
    ] {
        let problems = after(edits).expect_err(path).problems();
        let [Problem { message, path: found, place: Some(_), .. }] = &problems[..] else { panic!("{problems:#?}") };
        assert_eq!(found.as_deref(), Some(path), "{message}");
        assert_has(message, said);
    }
    assert!(after(&["board.actions.16=3"]).is_ok(), "without chains, steps make no loop");
}

#[test]
fn a_deck_can_reach_its_limit_but_not_pass_it() {
    let deck = |size| Game::load(json!({ "board": {}, "questions": vec!["Why?"; size] }).to_string().as_bytes());
    assert!(deck(2000).is_ok());
    assert_has(&deck(2001).unwrap_err().to_string(), "at most 2,000 questions, not 2,001");
}

#[test]
fn questions_and_a_rule_that_never_meet_are_pointed_out_with_a_fix() {
    for (edits, level, id) in [
        (&["questions", "board.squares", "rules.ask=landings"][..], Level::Warning, "problem-nothing-to-ask"),
        (&["questions", "rules.ask=connections"], Level::Warning, "problem-nowhere-to-ask"),
        (&["rules.ask=never"], Level::Note, "problem-deck-never-asked"),
    ] {
        let loaded = after(edits).unwrap();
        let [problem] = &loaded.report.problems()[..] else { panic!("{}", loaded.report) };
        assert_eq!((problem.severity, problem.id, problem.path.as_deref()), (level, Some(id), Some("rules.ask")));
        let fixed =
            Loader::new().edits(&problem.fix.as_ref().unwrap().edits()).read("game", loaded.game.to_file().as_bytes());
        assert_eq!(fixed.unwrap().report.problems(), []);
    }
}

#[test]
fn the_learning_presets_are_sound_and_follow_every_language() {
    let texts = |file: &Value| -> Vec<String> {
        let cards = file["questions"].as_array().into_iter().flatten().map(|card| &card["text"]);
        let prompts = file["board"]["squares"].as_object().into_iter().flat_map(|squares| squares.values());
        cards.chain(prompts).chain([&file["title"], &file["intro"]]).map(Value::to_string).collect()
    };
    for (name, count) in [("quiz", 32), ("speaking", 21)] {
        let english = texts(&preset(name));
        assert_eq!(english.len(), count);
        for tag in crate::languages::tags() {
            let loaded = Loaded::preset(name, &[Edit::set("language", &tag)]).unwrap().reviewed(Purpose::Page).unwrap();
            assert_eq!(loaded.report.problems(), [], "{name} in {tag}");
            let own = texts(&serde_json::from_str(&loaded.game.to_file()).unwrap());
            let kept = own.iter().filter(|text| english.contains(text)).count();
            assert_eq!(kept, if tag == "en" { count } else { 0 }, "{name} in {tag}");
        }
    }
}

#[test]
fn an_answer_that_only_looks_like_a_choice_is_that_choice() {
    let written = tidy(&["questions.0.choices.1=Thé vert", "questions.0.answer=The\u{301}\u{a0}vert"]);
    assert_eq!(written["questions"][0]["answer"], "Thé vert");
}

#[test]
fn a_deck_that_a_match_would_outlast_gets_a_note() {
    let notes = |cards: usize| {
        let loaded = Loaded::preset("chutes", &[Edit::set("questions", &json!(vec!["Why?"; cards]).to_string())]);
        loaded.unwrap().reviewed(Purpose::Page).unwrap().report.to_string()
    };
    assert_has(&notes(45), "a match asks about 46 on average, and this game has 45");
    assert_eq!(notes(46), "");
    Folder::new().run("analyze --preset chutes --set questions.0=Why?").exits(0).says("questions will come again");
}

#[test]
fn a_cards_settings_are_written_back_and_shown_by_diff() {
    let edits = [
        "questions.0.shuffle=false",
        "questions.1.within=0,25",
        "questions.2.explanation=Any street will do.",
        "board.squares.9.exact=true",
    ];
    let written = after(&edits).unwrap().game.to_file();
    let file: Value = serde_json::from_str(&written).unwrap();
    let cards = &file["questions"];
    assert_eq!(
        json!([
            cards[0]["shuffle"],
            cards[1]["within"],
            cards[2]["explanation"],
            file["board"]["squares"]["9"]["exact"]
        ]),
        json!([false, 0.25, "Any street will do.", true])
    );
    let folder = Folder::with("old.json", quiz().to_string());
    folder.write("new.json", written);
    let said = folder.run("diff old.json new.json");
    said.prints("\"shuffle\"").prints("0.25").prints("Any street").prints("\"exact\" of square 9");
}

#[test]
fn within_is_refused_unless_it_is_a_number_from_0_up_and_warned_of_where_it_does_nothing() {
    for within in ["-1", "\"1,000\"", "NaN", "1e999", "near"] {
        let problems = after(&[&format!("questions.1.within={within}")]).err().unwrap().problems_in("en");
        assert_has(&problems[0].message, "a number from 0 up");
    }
    let folder = Folder::with("quiz.json", quiz().to_string());
    for edits in ["questions.0.within=1", "questions.1.within=1 --set questions.1.exact=true"] {
        folder.run(&format!("build quiz.json --force --set {edits}")).exits(0).says("\"within\" does nothing");
    }
}
