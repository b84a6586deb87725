//! Pins the words of errors and warnings. `INSTA_UPDATE=always` rewrites the snapshots.

use crate::harness::*;

/// What `build` says about each file, with its status.
fn transcript(files: impl IntoIterator<Item = impl AsRef<[u8]>>) -> String {
    let folder = Folder::new();
    let said = |file: &[u8]| {
        folder.write("game.json", file);
        let ran = folder.run("build game.json --strict");
        assert!(!folder.path("output").exists());
        format!("{}status {}\n\n", ran.err, ran.status.unwrap())
    };
    files.into_iter().map(|file| said(file.as_ref())).collect()
}

/// A 5 by 5 game, with more in its board and more after it.
fn game(board: &str, rest: &str) -> String {
    format!("{{\n  \"board\": {{\n    \"rows\": 5, \"columns\": 5,\n    {board}\n  }},\n  {rest}\n}}\n")
}

#[test]
fn faults_in_the_board_name_their_place_and_cause() {
    let boards = [
        r#""ladders": { "20": 5, "7": 7 }, "snakes": { "4": 9, "25": 2 }"#,
        r#""ladders": { "8": 27, "0": 4 }"#,
        "\"ladders\": { \"14\": 20 },\n    \"snakes\": [[14, 6]]",
        r#""ladders": { "3": 11, "03": 17 }"#,
        r#""ladders": [[3], { "from": 3, "top": 9 }, [2.5, "x"]]"#,
        r#""Rows": 6, "chain": true"#,
    ];
    let others = [
        game(r#""ladders": { "3": 11 }, "snakes": { "11": 3 }"#, r#""rules": { "chain": true }"#),
        game(r#""snakes": { "9": 0 }"#, r#""rules": { "start": 1 }"#),
        r#"{ "board": { "rows": 5 } }"#.to_owned(),
        r#"{ "board": { "rows": 1, "columns": 1 } }"#.to_owned(),
        r#"{ "borad": {} }"#.to_owned(),
        "{}".to_owned(),
    ];
    insta::assert_snapshot!(transcript(boards.map(|board| game(board, "")).into_iter().chain(others)));
}

#[test]
fn faults_in_the_words_name_their_place_and_cause() {
    let boards = [
        r#""squares": ["Wash"]"#,
        r#""squares": { "0": "Off", "26": "Far", "four": "Wash" }"#,
        r#""squares": { "4": { "txt": "Why?" }, "5": { "answer": "So" }, "6": true }"#,
        r#""squares": { "4": "Wash" }, "ladders": [{ "from": 4, "to": 9, "text": "Dry" }]"#,
        r#""snakes": [{ "from": 30, "to": 9, "text": "One fault, not two" }]"#,
    ];
    let events = game("", r#""scenarios": [{ "rolls": [1], "expect": { "shows": ["clim", "ladder"] } }]"#);
    insta::assert_snapshot!(transcript(boards.map(|board| game(board, "")).into_iter().chain([events])));
}

#[test]
fn faults_in_the_rules_and_scenarios_name_their_place_and_cause() {
    let rests = [
        r#""format": 2, "novelty": true"#,
        r#""rules": { "overshot": "bounce", "third_in_a_row": "viod" }"#,
        r#""rules": { "roll_again_on": "doubles", "enter_on": [7] }"#,
        r#""rules": { "start": 1, "enter_on": [6] }"#,
        r#""rules": { "die": 2, "roll_again_on": [1, 2] }"#,
        r#""rules": { "die": 26, "overshoot": "bounce" }"#,
        r#""rules": { "dice": 8 }, "scenarios": [{ "rolls": [8] }]"#,
        r#""players": ["Ana", "Ana"]"#,
        r#""players": ["Ana", "Ben"], "scenarios": [{ "first": "Anna", "rolls": [7, [1, 2]] }]"#,
        r#""scenarios": [{ "id": "live", "start": { "A": "finish", "B": "finish-26" } }]"#,
        r#""scenarios": [{ "rolls": [] }, { "id": "main", "rolls": [] }]"#,
        r#""page": { "live": false }"#,
    ];
    insta::assert_snapshot!(transcript(rests.map(|rest| game("", rest))));
}

#[test]
fn files_that_are_not_json_say_why() {
    let files: [&[u8]; 13] = [
        b" \n// nothing\n",
        b"{\n  \"board\": {\n    \"rows\": 5,",
        b"{ \"title\": \"Week",
        "{\n  “board”: {}\n}".as_bytes(),
        "{ \"board”: { \"rows\": 5 } }".as_bytes(),
        b"{\n  \"board\": {}\n  \"players\": []\n}",
        b"{ \"rules\": { \"overshoot\": bounce } }",
        b"{ \"players\": [Ana, Ben] }",
        b"{ \"board\": {} }}",
        b"{\n  \"title\": \"Zo\xeb\", \"board\": {}\n}",
        b"\xff\xfe\0\0{\0\0\0",
        b"PK\x03\x04sheet",
        b"<p>Another page</p>",
    ];
    insta::assert_snapshot!(transcript(files));
}

#[test]
fn warnings_say_what_to_change() {
    let wall = r#""snakes": [[10, 5], [11, 5], [12, 5], [13, 5], [14, 5], [15, 5]]"#;
    insta::assert_snapshot!(transcript([
        game(wall, r#""scenarios": [{ "rolls": [1] }]"#),
        game(wall, ""),
        game(&format!(r#""ladders": [[2, 20]], {wall}"#), ""),
        game("", r#""rules": { "dice_per_roll": 2 }, "page": { "practice": true }"#),
        game("", r#""scenarios": [{ "start": { "A": 24 }, "rolls": [1, 2, 3] }]"#),
        game("", r#""scenarios": [{ "rolls": [1, 2], "expect": { "finals": [1, 3], "winner": "B" } }]"#),
        game("", r#""scenarios": [{ "rolls": [1], "expect": { "positions": { "A": "finish-2" } } }]"#),
    ]));
}

#[test]
fn faults_in_flags_name_their_place_and_cause() {
    let commands = [
        "build --set rules.overshoot=bonce",
        "build --set board.snakes.3=1",
        "build --set rules.overshoot",
        "build --set title.size=3 --set scenarios.mian.rolls=[1]",
        "build --set players=[Ana,Ben]",
        "build --set players=3",
        "build --preset classic --set rules.dice_per_roll=2",
        "export worksheet -o sheet.pdf",
        "build --unset board.snakes.23",
        "build --preset clasic",
        "build classic",
        "trace --rolls 3,7,x",
        "trace --scenario exakt",
        "trace --preset chutes --set rules.dice_per_roll=2 --rolls 3,4",
        "export worksheet --preset chutes",
    ];
    let folder = Folder::new();
    insta::assert_snapshot!(
        commands.map(|command| format!("$ snakes {command}\n{}", folder.run(command).exits(2).err)).concat()
    );
}

#[test]
fn a_huge_line_is_cut_short_and_keeps_its_column() {
    let file = format!("{{\"intro\": \"{0}\", \"bord\": 1, \"title\": \"{0}\"}}", "é".repeat(200_000));
    let ran =
        Folder::with("game.json", file).run("build game.json").exits(2).says("game.json:1:200015").says("\"bord\": 1");
    assert!(ran.err.len() < 700, "{}", ran.err);
}

#[test]
fn a_flood_of_faults_is_counted() {
    let file = game("", &format!("\"scenarios\": [{{ \"rolls\": {:?} }}]", [9; 5000]));
    Folder::with("snakes.json", file).run("build").exits(2).says("and 4,900 more messages");
}

#[test]
fn no_control_character_reaches_the_terminal() {
    let sly = "\u{1b}[2J\u{9b}\u{7}\u{202e}";
    let folder = Folder::with("bad.json", format!("{{ \"{sly}\": \"{sly}\" {sly} }}"));
    folder.write("key.json", format!("{{ \"board\": {{}}, \"{sly}\": 1 }}"));
    let changes = serde_json::json!({ "title": sly, "players": [sly, "B", "C"] });
    folder.write("snakes.json", changed(preset("lesson"), changes).to_string());
    folder.run("init plain.json").exits(0);
    let commands = [
        "build bad.json",
        "build key.json",
        "build",
        "trace",
        "trace --json",
        "analyze",
        "diff plain.json snakes.json",
    ];
    let more = [
        "extract output/snakes.html".to_owned(),
        "export iframe".to_owned(),
        format!("build {sly}"),
        format!("--{sly}"),
    ];
    for command in commands.map(String::from).into_iter().chain(more) {
        let Ran { out, err, .. } = folder.run(&command);
        let printed = out + &err;
        assert!(
            !printed.is_empty() && !printed.contains(|c: char| c.is_control() && c != '\n' || c == '\u{202e}'),
            "{printed:?}"
        );
    }
}

#[test]
fn colour_is_only_for_a_terminal_that_wants_it() {
    let folder = Folder::new();
    let is_coloured = |variables: &[(&str, &str)]| {
        let mut command = folder.command("build --preset none");
        command.env_remove("NO_COLOR").envs(variables.iter().copied()).output().unwrap().stderr.contains(&0x1b)
    };
    let force = ("CLICOLOR_FORCE", "1");
    assert_eq!(
        [is_coloured(&[]), is_coloured(&[force]), is_coloured(&[force, ("NO_COLOR", "1")])],
        [false, true, false]
    );
}
