//! `repair --write`.

use crate::harness::*;

const FILE: &str = r#"// Week 3
{
  Board: { rows: 5, columns: 5, ladders: { "3": 13, /* short */ "8": 17 }, snakes: [[14, 6] /* long */, [22, 12]] },
  'players': ['Ana', 'Ben'], // the class's choice
  "scenarios": [
    { "rolls": [3, /* up */ 1, 3], // then down
      "expect": { "shows": ["climb", "slide"], "positions": { "Ana": 6, "Ben": 1 } } },
    { "rolls": [ // to come
      ], "expect": { "shows": ["climb"] } },
  ],
  "page": { "live": True },
}
"#;

fn mended() -> String {
    edited(&edited(FILE, "1, 3]", "1, 1]"), "// to come\n", "// to come\n        3\n")
}

#[test]
fn only_what_is_mended_changes() {
    let dressings: [fn(&str) -> String; 3] = [
        str::to_owned,
        |text| format!("\u{feff}{}", text.replace('\n', "\r\n")),
        |text| format!("```json\n{text}```\n"),
    ];
    for dressed in dressings {
        let folder = Folder::with("snakes.json", dressed(FILE));
        assert_eq!(folder.run("repair --write").exits(0).says("Changed snakes.json").out, "");
        assert_eq!(folder.read("snakes.json"), dressed(&mended()));
        assert!(!folder.run("repair --write").exits(0).err.contains("Changed"));
    }
}

#[test]
fn edits_are_written_too_and_no_comment_is_lost() {
    for edits in [
        "--unset board.ladders.8",
        "--unset board.ladders.3",
        "--set board.snakes.14=5",
        "--set rules.die=2",
        "--set rules.dice_per_roll=2",
        "--unset scenarios.main",
        "--unset scenarios --unset page",
        "--set title=Ünï --set scenarios.more={rolls:[1]} --set board.squares.4=Hello",
        "--set scenarios.main.rolls=[1,1,1,1,1,1]",
    ] {
        let folder = Folder::with("snakes.json", FILE);
        let printed = folder.run(&format!("repair {edits}")).exits(0).out;
        folder.run(&format!("repair --write {edits}")).exits(0);
        let written = folder.read("snakes.json");
        assert_eq!(snakes::Game::load(written.as_bytes()).unwrap().to_file(), printed, "{edits}");
        for comment in ["// Week 3", "/* short */", "/* long */", "// the class's", "/* up */", "// then", "// to come"]
        {
            assert_has(&written, comment);
        }
    }
}

#[test]
fn a_list_of_connections_keeps_its_form() {
    let file = r#"{ "board": { "rows": 5, "columns": 5, "ladders": [
        { "top": 11, "bottom": 3, "text": "Hi" }, // early
        [8, 17] // late
    ] } }"#;
    for (edit, old, new) in [
        ("--set board.ladders.3=13", "11", "13"),
        ("--set board.ladders.8=19", "17", "19"),
        ("--set board.ladders.9=21", "17] // late", "17], // late\n      [9, 21]"),
        ("--unset board.ladders.8", ", // early\n        [8, 17] // late\n    ] } }", " // early\n    ] } }\n// late"),
    ] {
        let folder = Folder::with("snakes.json", file);
        folder.run(&format!("repair --write {edit}")).exits(0);
        assert_eq!(folder.read("snakes.json"), edited(file, old, new));
        assert_eq!(folder.names_in(""), ["snakes.json"]);
    }
    let folder = Folder::with("snakes.json", file);
    folder.run("repair --write --unset board.ladders.3").exits(0).says("its layout could not stay");
    assert_eq!(folder.read("snakes.kept-1.json"), file);
}

#[test]
fn the_advised_command_runs_also_the_second_time_and_for_a_point_that_was_never_stated() {
    let folder = Folder::new();
    folder.run("build --unset scenarios.main.expect.shows -o mailed.html").exits(0);
    for name in ["mended.json", "mended-2.json"] {
        let command = format!("repair mailed.html --set board.ladders.3=13 -o {name}");
        let built = folder.run("build mailed.html --set board.ladders.3=13 -o new.html").exits(0);
        built.says("no longer shows \"slide\"").says(&format!("snakes {command}"));
        folder.run(&command).exits(0).says("roll 3 is now 1");
    }
}

#[test]
fn strict_json_stays_strict() {
    for edits in
        ["--unset board.ladders.8", "--unset board.ladders.3", "--unset scenarios.overshoot", "--set board.snakes={}"]
    {
        let folder = Folder::with("snakes.json", serde_json::to_string_pretty(&preset("lesson")).unwrap());
        folder.run(&format!("repair --write {edits}")).says("Changed");
        serde_json::from_str::<serde_json::Value>(&folder.read("snakes.json")).unwrap();
    }
}

#[test]
fn a_tape_that_no_longer_loads_is_mended_in_place() {
    let folder = Folder::with("snakes.json", edited(FILE, "'players'", "rules: { die: 2 }, 'players'"));
    folder.run("build").exits(2);
    folder.run("repair --write").exits(0);
    folder.run("build --strict").exits(0);
}

#[test]
fn an_edit_mends_a_file_that_is_not_valid_without_it() {
    let sound = edited(&mended(), "'players'", "rules: { overshoot: \"stay\" }, 'players'");
    for (right, wrong, edit) in [
        ("\"stay\"", "\"sty\"", "--set rules.overshoot=stay"),
        ("\"8\": 17", "\"8\": 71", "--set board.ladders.8=17"),
        ("\"stay\"", "\"stay\", dye: 4", "--unset rules.dye"),
    ] {
        let folder = Folder::with("e.json", edited(&sound, right, wrong));
        folder.run(&format!("repair e.json {edit} --write")).exits(0).says("Changed e.json");
        assert_eq!((folder.read("e.json"), folder.names_in("").len()), (sound.clone(), 1));
    }
}

#[test]
fn only_a_game_file_is_changed_in_place() {
    let folder = Folder::new();
    folder.run("build -o page.html").exits(0);
    let page = folder.read("page.html");
    folder.run("repair page.html --write --set board.ladders.3=13").exits(2).says("-o mended.json");
    assert_eq!(folder.read("page.html"), page);
    folder.run("repair --write").exits(2).says("the lesson preset");
    folder.run_with_input("repair - --write", FILE).exits(2).says("standard input");
}
