//! Game files as people write and save them.

use serde_json::{Value, json};
use snakes::{Edit, Game, Loader};

use crate::harness::*;

const CLEAN: &str = r#"{
  "title": "Zoë's board",
  "board": { "rows": 5, "columns": 5, "ladders": { "3": 11 }, "snakes": { "14": 6 } },
  "rules": { "overshoot": "bounce", "chain": true },
  "scenarios": [{ "start": { "A": "finish-2" }, "rolls": [3, 1] }]
}"#;

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn every_way_of_saving_means_the_same() {
    let with_mark = format!("\u{feff}{CLEAN}");
    for (how, bytes) in [
        ("a byte order mark", with_mark.clone().into_bytes()),
        ("CRLF", CLEAN.replace('\n', "\r\n").into_bytes()),
        ("CR", format!("// note\n{CLEAN}").replace('\n', "\r").into_bytes()),
        ("UTF-16 LE", utf16(&with_mark, u16::to_le_bytes)),
        ("UTF-16 BE", utf16(&with_mark, u16::to_be_bytes)),
        ("UTF-16 LE, unmarked", utf16(CLEAN, u16::to_le_bytes)),
        ("UTF-16 BE, unmarked", utf16(CLEAN, u16::to_be_bytes)),
        ("a fence", format!("\n```json\n{CLEAN}\n```\n").into_bytes()),
        ("a fence of tildes", format!("~~~\n{CLEAN}\n~~~").into_bytes()),
        ("no-break spaces", CLEAN.replace("  ", "\u{a0}\u{a0}").into_bytes()),
    ] {
        assert_eq!(Game::load(&bytes).expect(how), Game::load(CLEAN.as_bytes()).unwrap(), "{how}");
    }
}

#[test]
fn every_way_of_writing_means_the_same() {
    for (clean, written) in [
        ("\"rows\": 5,", "\"rows\": \" 5\", /* five */"),
        ("\"columns\": 5", "\" Columns \": 5.0"),
        ("[3, 1] }]", "[\"3\", 1,], }], \"$schema\": \"x\", \"intro\": null,"),
        ("\"bounce\"", "\" BOUNCE \""),
        ("true", "True"),
        ("true }", "TRUE, \"die\": Null}"),
        ("true", "\"true\""),
        ("\"overshoot\"", "overshoot"),
        ("\"finish-2\"", "' Finish - 2'"),
        ("\"A\"", "\"a\""),
        ("\"rows\": 5", "\"rows\": \"\u{200f}٥\""),
        ("{ \"3\": 11 }", "{ \"३\": \"１１\" }"),
        ("\"finish-2\"", "\"finish-۲\""),
        ("{ \"3\": 11 }", "{ \" 3.0\": \"11\" }"),
        ("{ \"3\": 11 }", "[[3, 11]]"),
        ("{ \"3\": 11 }", "[{ \"to\": 11, \"from\": 3 }]"),
        ("{ \"3\": 11 }", "[{ \"Start\": 3, \"End\": 11 }]"),
        ("{ \"3\": 11 }", "[{ \"bottom\": 3, \"top\": 11 }]"),
        ("{ \"14\": 6 }", "[{ \"bottom\": 6, \"top\": 14 }]"),
        ("{ \"14\": 6 }", "[{ \"head\": 14, \"tail\": 6 }]"),
    ] {
        let game = Game::load(edited(CLEAN, clean, written).as_bytes());
        assert_eq!(game.expect(written), Game::load(CLEAN.as_bytes()).unwrap(), "{written}");
    }
}

#[test]
fn a_board_alone_is_a_live_game_of_a_stated_size() {
    let board = json!({ "snakes": { "14": 6 }, "ladders": { "3": 11 } });
    let whole =
        json!({ "board": changed(board.clone(), json!({ "rows": 10, "columns": 10 })), "page": { "live": true } });
    assert_eq!(load(&board), load(&whole));
    Folder::with("snakes.json", board.to_string()).run("build --strict").exits(0).says("10 by 10 is assumed");
}

#[test]
fn a_name_wins_over_a_seat_letter_and_still_does_when_written_back() {
    let scenario = json!({ "start": { "A": 5 }, "first": "A", "rolls": [1] });
    let game = load(&changed(board_of("lesson", json!({})), json!({ "players": ["B", "A"], "scenarios": [scenario] })));
    assert_eq!(game.traces()[0].positions, [("B".to_owned(), 0), ("A".to_owned(), 6)]);
    assert_eq!(Game::load(game.page().unwrap().as_bytes()).unwrap(), game);
}

#[test]
fn each_limit_can_be_reached_but_not_passed() {
    let chain = |length: usize| {
        let ladders: Vec<_> = (1..=length).map(|from| [from, from + 1]).collect();
        json!({ "board": { "ladders": ladders }, "rules": { "chain": true } })
    };
    let nested = |levels: usize| json!({ "$schema": (1..levels).fold(json!(0), |inner, _| json!([inner])) });
    let limits: [(usize, &dyn Fn(usize) -> Value); 13] = [
        (100, &|rows| json!({ "board": { "rows": rows, "columns": 100 } })),
        (100, &|columns| json!({ "board": { "rows": 1, "columns": columns } })),
        (8, &|count| json!({ "players": (0..count).map(|seat| seat.to_string()).collect::<Vec<_>>() })),
        (40, &|length| json!({ "players": ["🐍".repeat(length)] })),
        (100, &|faces| json!({ "rules": { "die": vec![1; faces] } })),
        (100, &|face| json!({ "rules": { "die": [face] } })),
        (100, &|count| json!({ "scenarios": vec![json!({ "rolls": [] }); count] })),
        (40, &|length| json!({ "scenarios": [{ "id": "a".repeat(length), "rolls": [] }] })),
        (10_000, &|rolls| json!({ "scenarios": [{ "rolls": vec![1; 5000] }, { "rolls": vec![1; rolls - 5000] }] })),
        (1000, &|length| json!({ "board": { "squares": { "1": "🐍".repeat(length) } } })),
        (1000, &|length| json!({ "board": { "squares": { "1": { "text": "?", "answer": "🐍".repeat(length) } } } })),
        (32, &chain),
        (32, &nested),
    ];
    for (index, (limit, make)) in limits.into_iter().enumerate() {
        let loads = |size| Game::load(changed(json!({ "board": {} }), make(size)).to_string().as_bytes()).is_ok();
        assert_eq!((loads(limit), loads(limit + 1)), (true, false), "limit number {index}");
    }
    let padded = |size: usize| Game::load((CLEAN.to_owned() + &" ".repeat(size - CLEAN.len())).as_bytes()).is_ok();
    assert_eq!((padded(1 << 20), padded((1 << 20) + 1)), (true, false));
}

#[test]
fn set_and_unset_change_any_form_in_the_order_given() {
    let folder = Folder::with("snakes.json", edited(CLEAN, "{ \"3\": 11 }", "[[3, 11], [8, 17]]"));
    let after = |flags: &str, path: &str| {
        let page = folder.run(&format!("build -o - {flags}")).exits(0).out;
        folder.run_with_input("extract -", &page).json().pointer(path).unwrap().clone()
    };
    for (flags, path, right) in [
        ("--set board.ladders.3=13", "/board/ladders", json!({ "3": 13, "8": 17 })),
        ("--unset Board.Ladders.8", "/board/ladders", json!({ "3": 11 })),
        ("--set board.snakes.9=2 --unset board.snakes", "/board/snakes", json!({})),
        ("--unset board.snakes --set board.snakes.9=2", "/board/snakes", json!({ "9": 2 })),
        ("--set page.odds=true", "/page/odds", json!(true)),
        ("--set title=a=b//c", "/title", json!("a=b//c")),
        ("--set title=2027", "/title", json!("2027")),
        ("--set players.1=Ben", "/players", json!(["A", "Ben"])),
        ("--set scenarios.main.rolls=[3,3]", "/scenarios/0/rolls", json!([3, 3])),
        ("--set scenarios.0.rolls.1=6", "/scenarios/0/rolls", json!([3, 6])),
        ("--set scenarios.more={\"rolls\":[1]}", "/scenarios/1/id", json!("more")),
        ("--unset scenarios.main", "/page/live", json!(true)),
    ] {
        assert_eq!(after(flags, path), right, "{flags}");
    }
}

#[test]
fn one_roll_or_event_is_a_list_of_one() {
    let with = |scenario| load(&json!({ "board": {}, "scenarios": [scenario] }));
    assert_eq!(
        with(json!({ "rolls": 3, "expect": { "finals": 3, "shows": "No-Chain" } })),
        with(json!({ "rolls": [3], "expect": { "finals": [3], "shows": ["no-chain"] } }))
    );
}

#[test]
fn a_typed_tape_may_be_in_any_scripts_digits() {
    let trace = |rolls: &str| Folder::new().run(&format!("trace --json --rolls {rolls}")).json();
    assert_eq!([trace("٣،١،٣"), trace("３，１，３")], [trace("3,1,3"), trace("3,1,3")]);
}

/// The tidy file, after edits written as `PATH=VALUE` to set or `PATH` to remove.
fn after(file: &Value, edits: &[&str]) -> Result<Value, String> {
    let edit = |edit: &&str| edit.split_once('=').map_or_else(|| Edit::unset(edit), |(at, to)| Edit::set(at, to));
    let edits: Vec<Edit> = edits.iter().map(edit).collect();
    let from = |bytes: &[u8]| {
        let loaded = Loader::new().edits(&edits).read("game", bytes).map_err(|report| report.to_string())?;
        Ok(serde_json::from_str(&loaded.game.to_file()).unwrap())
    };
    let result = from(file.to_string().as_bytes());
    assert_eq!(result.as_ref().ok(), from(load(file).page().unwrap().as_bytes()).as_ref().ok(), "from its page");
    result
}

#[test]
fn paths_mean_what_they_meant_in_the_file() {
    let scenarios = [json!({ "rolls": [1] }), json!({ "rolls": [2] }), json!({ "rolls": [3, 4, 5] })];
    let file = json!({ "board": {}, "players": ["Ana", "Ben", "Cy"], "scenarios": scenarios });
    let third = |rolls| json!([{ "id": "scenario-3", "name": "Scenario 3", "rolls": rolls }]);
    for (edits, path, right) in [
        (&["scenarios.main", "scenarios.scenario-2"][..], "/scenarios", third(json!([3, 4, 5]))),
        (
            &["scenarios.0", "scenarios.1", "scenarios.2.rolls.0", "scenarios.2.rolls.1"],
            "/scenarios",
            third(json!([5])),
        ),
        (&["scenarios.main", "scenarios.scenario-2.rolls=6"], "/scenarios/0/rolls", json!([6])),
        (&["scenarios.main", r#"scenarios.main={"rolls":[6]}"#], "/scenarios/2/id", json!("main")),
        (&["players.0", "players.1"], "/players", json!(["Cy"])),
        (&["players.0", "players.2=Di", "players.3=Ed"], "/players", json!(["Ben", "Di", "Ed"])),
    ] {
        assert_eq!(after(&file, edits).unwrap().pointer(path), Some(&right), "{edits:?}");
    }
    assert_has(&after(&file, &["players.0", "players.0"]).unwrap_err(), "an earlier edit has removed this");
    assert_has(&after(&file, &["scenarios.main", "scenarios.main"]).unwrap_err(), "has no \"main\"");
}

#[test]
fn edits_reach_words_phrases_and_events_however_they_are_written() {
    let long = "é".repeat(900);
    let ladders = json!([{ "from": 4, "to": 15, "text": "Wash" }, { "from": 6, "to": 20, "text": "Dry" }]);
    let squares = json!({ "6": "Dry", "9": long, "10": { "text": "7 × 8?", "answer": "56" } });
    let file = json!({ "board": { "ladders": ladders, "squares": squares }, "scenarios": [{ "rolls": [4] }],
        "phrases": { "list-or": "{ $others }/{ $last }" } });
    for (edit, path, right) in [
        ("board.ladders.4=16", "/board/squares/4", json!("Wash")),
        ("board.ladders.4", "/board/squares/4", json!("Wash")),
        ("board.squares.4=Rinse. Twice", "/board/squares/4", json!("Rinse. Twice")),
        ("board.squares.6=Rinse", "/board/squares/6", json!("Rinse")),
        ("board.squares.4", "/board/squares/4", Value::Null),
        ("board.squares.6", "/board/squares/6", Value::Null),
        ("board.squares.4=", "/board/squares/4", Value::Null),
        ("board.squares.٧=[1, 2]", "/board/squares/7", json!("[1, 2]")),
        ("board.squares.4.answer=True", "/board/squares/4", json!({ "text": "Wash", "answer": "True" })),
        ("board.squares.9.answer=1.50", "/board/squares/9", json!({ "text": long, "answer": "1.50" })),
        ("board.squares.10.text=8 × 7?", "/board/squares/10", json!({ "text": "8 × 7?", "answer": "56" })),
        ("board.squares.10.answer", "/board/squares/10", json!("7 × 8?")),
        ("phrases.list-and={ $others } & { $last }", "/phrases/list-and", json!("{ $others } & { $last }")),
        ("phrases.list-or", "/phrases", Value::Null),
        ("scenarios.main.expect.shows=climb", "/scenarios/0/expect/shows", json!(["climb"])),
        ("scenarios.main.expect.shows.0=climb", "/scenarios/0/expect/shows", json!(["climb"])),
    ] {
        assert_eq!(after(&file, &[edit]).unwrap().pointer(path).unwrap_or(&Value::Null), &right, "{edit}");
    }
}

#[test]
fn three_edits_of_the_lesson_go_well() {
    let folder = Folder::new();
    let larger = folder.run("trace --json --set board.rows=6 --set board.columns=6").json();
    assert_eq!(
        [&larger["scenarios"][1]["winner"], &larger["scenarios"][2]["moves"][0]["tentative"]],
        [&json!("A"), &json!(37)]
    );
    folder.run("build --strict --set board.rows=6 --set board.columns=6").exits(0);
    folder.run("build --strict --set players=[\"Ana\",\"Ben\"]").exits(0);
    folder.run("build --set players.2=C").exits(0).says("move 3 takes C to 11, not 6");
}

#[test]
fn the_expect_that_a_warning_offers_holds() {
    let folder = Folder::new();
    let warning = folder.run("build --set board.ladders.8=18").exits(0).err;
    let offered = warning.lines().filter_map(|line| line.trim().strip_prefix("\"expect\": ")).next().unwrap();
    folder
        .run(&format!(
            "build --strict --set board.ladders.8=18 --set scenarios.main.expect={}",
            offered.replace(' ', "")
        ))
        .exits(0);
}

fn laid_over(file: &str, overlay: &str, more: &[Edit]) -> Result<Value, snakes::Report> {
    let edits = [&[Edit::overlay("shared.json", overlay.as_bytes())?], more].concat();
    Ok(serde_json::from_str(&Loader::new().edits(&edits).read("game.json", file.as_bytes())?.game.to_file()).unwrap())
}

#[test]
fn a_partial_file_merges_objects_replaces_lists_and_removes_with_null() {
    let file = edited(CLEAN, "{ \"3\": 11 }", r#"[[3, 11], { "from": 8, "to": 17, "text": "Up" }]"#);
    for (overlay, path, right) in [
        (r#"{ "Rules": { "overshoot": "win" } }"#, "/rules/overshoot", json!("win")),
        (r#"{ "rules": { "overshoot": "win" } }"#, "/rules/chain", json!(true)),
        (r#"{ "rules": { "overshoot": null } }"#, "/rules/overshoot", json!("stay")),
        (r#"{ "page": { "odds": true } } // for all weeks"#, "/page/odds", json!(true)),
        (
            r#"{ "board": { "ladders": { "03": null, "5": 9, "6": null } } }"#,
            "/board/ladders",
            json!({ "5": 9, "8": 17 }),
        ),
        (r#"{ "board": { "ladders": [[2, 9]] } }"#, "/board/ladders", json!({ "2": 9 })),
        (
            r#"{ "snakes": [{ "from": 9, "to": 2, "text": "Down" }] }"#,
            "/board/squares",
            json!({ "8": "Up", "9": "Down" }),
        ),
        (
            r#"{ "board": { "squares": { "8": { "answer": "Yes" } } } }"#,
            "/board/squares/8",
            json!({ "text": "Up", "answer": "Yes" }),
        ),
        (r#"{ "title": { "pieces": ["Week ", "one"] } }"#, "/title", json!("Week one")),
        (r#"{ "scenarios": null }"#, "/page/live", json!(true)),
        (r#"{ "questions": ["Why?"] }"#, "/rules/ask", json!("landings")),
        ("{}", "/title", json!("Zoë's board")),
    ] {
        assert_eq!(laid_over(&file, overlay, &[]).expect(overlay).pointer(path), Some(&right), "{overlay}");
    }
    assert_eq!(laid_over(&file, r#"{ "title": "All" }"#, &[Edit::set("title", "Mine")]).unwrap()["title"], "Mine");
    let table = laid_over("from,to\n3,11\n", r#"{ "board": { "rows": 4, "columns": 4 } }"#, &[]).unwrap();
    assert_eq!(table["board"], json!({ "rows": 4, "columns": 4, "ladders": { "3": 11 }, "snakes": {} }));
}

#[test]
fn a_fault_in_a_partial_file_is_located_there() {
    for (overlay, said) in [
        (
            "{ \"rules\": {\n  \"overshoot\": \"sty\" } }",
            "shared.json:2:16: \"sty\" is not a choice for \"rules.overshoot\"",
        ),
        (r#"{ "overshoot": "win" }"#, "shared.json:1:3: \"overshoot\" is not a key of a game"),
        (r#"{ "rules": { "overshot": null } }"#, "shared.json:1:14: \"overshot\" is not a key"),
        (r#"{ "rules": { "die": 4, "die": 8 } }"#, "shared.json:1:24: \"die\" is given twice"),
        (r#"{ "board": { "snakes": { "3": 1 } } }"#, "shared.json:1:26: two connections start on 3"),
        (r#"{ "board": { "actions": { "24": 5 } } }"#, "shared.json:1:27: the step on square 24"),
        (r#"{ "rules": 3 }"#, "shared.json:1:12: \"rules\" needs an object"),
        (r#"{ "title": { "text": "x" } }"#, "shared.json:1:12: \"title\" needs text"),
        (r#"{ "rules": { "die": 4 "#, "shared.json:1:22: the file ends too soon"),
        ("[1]", "shared.json:1:1: a game file needs an object"),
        ("", "shared.json:1:1: this file is empty"),
    ] {
        assert_has(&laid_over(CLEAN, overlay, &[]).unwrap_err().to_string(), said);
    }
}
