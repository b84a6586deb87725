//! The crate as another program uses it.

use serde_json::{Value, json};
use snakes::{Edit, Export, Game, Level, Loaded, Loader, Location, Part, Problem, Purpose};

use crate::harness::*;

fn read(file: &Value, edits: &[Edit]) -> Result<Loaded, snakes::Report> {
    Loader::new().edits(edits).read("game.json", format!("{file:#}").as_bytes())
}

/// The lesson's board, with other top-level keys, and with more keys in its board.
fn game(board: Value, rest: Value) -> Value {
    changed(json!({ "board": changed(preset("lesson")["board"].clone(), board) }), rest)
}

#[test]
fn the_command_line_writes_what_the_library_returns() {
    let (folder, game) = (Folder::new(), Game::preset("lesson").unwrap());
    for (command, kind) in [
        ("build", Export::Page),
        ("export svg", Export::Svg),
        ("export iframe --src a.html -o output/", Export::Iframe { src: "a.html".into() }),
        ("export worksheet", Export::WORKSHEET),
        ("export worksheet --part questions", Export::Worksheet { set: None, part: Some(Part::Questions) }),
        ("export worksheet --part key", Export::Worksheet { set: None, part: Some(Part::Key) }),
        ("export scorm", Export::Scorm),
        ("export poster", Export::POSTER),
        ("export matrix", Export::Matrix { exact: false }),
        ("export matrix --exact", Export::Matrix { exact: true }),
    ] {
        folder.run(command).exits(0);
        let written = std::fs::read(folder.path(&format!("output/snakes{}", kind.ending()))).unwrap();
        assert!(!written.is_empty() && written == game.export(&kind).unwrap().bytes, "{command}");
    }
    assert_eq!(folder.run("init -").exits(0).out, game.to_file());
}

#[test]
fn a_game_comes_with_its_warnings_as_data() {
    let file = b"{ \"board\": { \"rows\": 5, \"columns\": 5 },\n  \"scenarios\": [{ \"rolls\": [1], \"expect\": { \"finals\": [2] } }] }";
    let loaded = Loader::new().read("week3.json", file).unwrap().reviewed(Purpose::Page).unwrap();
    let [warning] = &loaded.report.problems()[..] else { panic!("{}", loaded.report) };
    assert_eq!(warning.severity, Level::Warning);
    assert_eq!(warning.place, Some(Location::Text { source: "week3.json".into(), line: 2, column: 56 }));
    assert_eq!(warning.path.as_deref(), Some("scenarios.main.expect.finals.0"));

    let printed = Folder::with("week3.json", file).run("build week3.json").exits(0).says("week3.json:2:56");
    printed.says(&warning.message).says(warning.hint.as_ref().unwrap().lines().next().unwrap());
}

#[test]
fn a_place_in_a_table_is_a_cell() {
    let table = "rows,5\ncolumns,5\nfrom,to\n3,11\n8,27\n";
    let report = Loader::new().read("board.csv", table.as_bytes()).unwrap_err();
    let fault = report.problems().into_iter().find(|problem| problem.severity == Level::Error).unwrap();
    let (source, cell) = ("board.csv".into(), "row 5, column B".into());
    assert_eq!(fault.place, Some(Location::Cell { source, cell, row: 5, column: Some("B".into()) }));
    assert_eq!(fault.path.as_deref(), Some("board.ladders.8"));
    assert_has(&report.to_string(), "board.csv, row 5, column B: the ladder 8 to 27");
    Folder::with("board.csv", table).run("build board.csv").exits(2).says("--> board.csv, row 5, column B\n");
}

#[test]
fn a_game_that_cannot_be_won_can_be_studied_but_has_no_page() {
    let loaded = read(&game(json!({}), json!({ "rules": { "die": [2] } })), &[Edit::unset("board.ladders")]).unwrap();
    assert_eq!(loaded.clone().reviewed(Purpose::Study).unwrap().report.warnings(), 1);
    assert!(loaded.game.export(&Export::Svg).is_ok());
    assert!(loaded.game.export(&Export::Page).is_err() && loaded.game.export(&Export::Scorm).is_err());
    assert_eq!(loaded.reviewed(Purpose::Page).unwrap_err().errors(), 1);
}

#[test]
fn whatever_a_control_can_get_wrong_has_a_path_and_a_sentence_without_syntax() {
    let board = |board| game(board, json!({}));
    let rules = |rules| game(json!({}), json!({ "rules": rules }));
    let players = |players| game(json!({}), json!({ "players": players }));
    let scenario = |scenario| game(json!({}), json!({ "scenarios": [{ "rolls": [] }, scenario] }));
    for (file, path, sentence) in [
        (board(json!({ "rows": 101 })), "board.rows", "A board has 1 to 100 rows, not 101."),
        (board(json!({ "ladders": { "9": 4 } })), "board.ladders.9", "The ladder 9 to 4 goes down."),
        (board(json!({ "ladders": [[2, 9], [4, 26]] })), "board.ladders.4", "26 is past the finish, 25."),
        (board(json!({ "snakes": [{ "head": 25, "tail": 2 }] })), "board.snakes.25", "starts on the finish."),
        (board(json!({ "snakes": { "3": 1 } })), "board.snakes.3", "Two connections start on 3."),
        (board(json!({ "squares": { "30": "Far" } })), "board.squares.30", "Square 30 has words"),
        (board(json!({ "squares": { "4": "x".repeat(1001) } })), "board.squares.4", "1,000 characters, not 1,001."),
        (board(json!({ "squares": { "4": { "answer": "56" } } })), "board.squares.4", "no question."),
        (game(json!({ "snakes": { "11": 3 } }), json!({ "rules": { "chain": true } })), "board.ladders.3", "3, 11, 3"),
        (players(json!(["Ana", "Ana"])), "players.1", "The name \"Ana\" is given twice."),
        (players(json!(["Ana", " "])), "players.1", "A player needs a name."),
        (players(json!([])), "players", "A game has 1 to 8 players, not 0."),
        (rules(json!({ "die": 0 })), "rules.die", "A die has 1 to 100 faces, not 0."),
        (rules(json!({ "die": 4, "roll_again_on": [6] })), "rules.roll_again_on.0", "A roll of 6 cannot occur"),
        (rules(json!({ "roll_again_on": "doubles" })), "rules.roll_again_on", "Doubles cannot occur with one die."),
        (rules(json!({ "start": 1, "enter_on": [6] })), "rules.enter_on", "Tokens start on 1"),
        (rules(json!({ "die": 30, "overshoot": "bounce" })), "rules.overshoot", "A roll of 30 could bounce off"),
        (scenario(json!({ "rolls": [1, 7] })), "scenarios.scenario-2.rolls.1", "7 is not on a die of 1 to 6."),
        (scenario(json!({ "id": "x", "rolls": [[1, 2]] })), "scenarios.x.rolls.0", "a roll is one face."),
        (scenario(json!({ "id": "x", "rolls": [], "start": { "A": 25 } })), "scenarios.x.start.a", "on the finish"),
        (scenario(json!({ "id": "x", "rolls": [], "first": "C" })), "scenarios.x.first", "There is no player \"C\"."),
    ] {
        let problems = read(&file, &[]).unwrap_err().problems_in("en");
        let [Problem { message, hint, path: found, id: Some(_), .. }] = &problems[..] else { panic!("{problems:?}") };
        assert_eq!(found.as_deref(), Some(path));
        assert_has(message, sentence);
        assert!(!hint.iter().any(|hint| hint.contains(['"', '[', '_']) || hint.contains("--")), "{hint:?}");
    }
}

#[test]
fn a_fault_in_an_edit_points_at_the_edit_and_names_no_flag() {
    let edits = [Edit::set("rules.dice_per_roll", "2"), Edit::set("board.snakes.9", "20")];
    let problems = Loaded::preset("lesson", &edits).unwrap_err().problems();
    let snake = problems.last().unwrap();
    assert_eq!(snake.place, Some(Location::Text { source: "edit".into(), line: 1, column: 14 }));
    assert_eq!(snake.path.as_deref(), Some("board.snakes.9"));
    assert!(problems.len() > 1 && !format!("{problems:?}").contains("--"), "{problems:?}");
}

#[test]
fn no_number_of_warnings_hides_an_error() {
    let phrases: serde_json::Map<_, _> = (0..200).map(|number| (format!("unknown-{number}"), json!("x"))).collect();
    let report = read(&json!({ "phrases": phrases, "board": { "rows": 0, "columns": 5 } }), &[]).unwrap_err();
    assert!(report.problems().iter().any(|problem| problem.id == Some("problem-board-rows")));
}

#[test]
fn a_game_file_at_the_limit_extracts_and_builds_again() {
    let words: serde_json::Map<_, _> = (1..=10).map(|square| (square.to_string(), json!("é".repeat(1000)))).collect();
    let with_intro = |length: usize| {
        let scenarios = vec![json!({ "rolls": [1, 2] }); 50];
        let phrases = json!({ "list-or": "{ $others } or else { $last }" });
        json!({ "intro": "x".repeat(length), "board": { "squares": words }, "scenarios": scenarios, "phrases": phrases })
    };
    let file = with_intro((1 << 20) - with_intro(0).to_string().len());
    assert_eq!(file.to_string().len(), 1 << 20);
    let game = load(&file);
    let extracted = Game::load(game.page().unwrap().as_bytes()).unwrap().to_file();
    assert!(Game::load(extracted.as_bytes()).unwrap() == game);
}

#[test]
fn a_page_that_could_not_be_built_again_is_not_built() {
    let file = json!({ "board": {}, "intro": "x".repeat(600_000) });
    let loaded = read(&file, &[Edit::set("title", &"y".repeat(600_000))]).unwrap();
    assert_eq!(loaded.game.page().unwrap_err().problems()[0].id, Some("problem-game-too-large"));
}

#[test]
fn a_page_too_large_to_mail_earns_a_warning() {
    let warnings = |length| {
        let game = load(&json!({ "board": {}, "intro": "<".repeat(length) }));
        let page = game.export(&Export::Page).unwrap();
        (page.bytes.len() > 10_000_000, page.report.problems().iter().filter_map(|problem| problem.id).collect())
    };
    assert_eq!([warnings(1000), warnings(1_000_000)], [(false, vec![]), (true, vec!["problem-too-large-to-mail"])]);
}
