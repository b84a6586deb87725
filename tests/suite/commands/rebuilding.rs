//! Making a file again loses nothing, and changes nothing that was not asked for.

use serde_json::{Value, json};

use crate::harness::*;
use crate::pictures::{png, uri};

fn small(more: Value) -> Value {
    changed(json!({ "board": { "rows": 5, "columns": 5, "ladders": { "2": 9 } } }), more)
}

fn on_squares(cards: impl Iterator<Item = Value>) -> Value {
    let mut game = small(json!({}));
    game["board"]["squares"] = (10..).zip(cards).map(|(square, card): (usize, _)| (square.to_string(), card)).collect();
    game
}

fn table_of(factor: usize) -> impl Iterator<Item = Value> {
    (1..=10).map(move |n| json!({ "text": format!("What is {n} × {factor}?"), "answer": (n * factor).to_string() }))
}

fn photos(count: u8) -> Value {
    on_squares((0..count).map(|shade| json!({ "picture": uri(&png([shade * 20, 0, 0])) })))
}

const INTRO: &str = "Play this at home with somebody older, and write down each question that one of you got wrong. \
    Bring the list on Friday, when we shall go through all of them together in class.";

/// Whether making `new` over `old` keeps the old file.
fn is_kept(command: &str, old: &Value, new: &Value) -> bool {
    let folder = Folder::new();
    let make = |game: &Value| {
        folder.run_with_input(&format!("{command} - -o it"), &game.to_string()).exits(0);
        std::fs::read(folder.path("it")).unwrap()
    };
    let first = make(old);
    make(new);
    std::fs::read(folder.path("it.kept-1")).is_ok_and(|kept| kept == first)
}

#[test]
fn a_file_is_kept_when_much_of_its_authors_work_would_go() {
    let deck = |factor| small(json!({ "questions": Value::from_iter(table_of(factor)) }));
    for command in ["build", "export scorm", "export cards"] {
        assert!(is_kept(command, &deck(7), &deck(8)), "{command}");
    }
    let mut own_board = small(json!({}));
    own_board["board"]["snakes"] = json!({ "12": 3, "18": 6, "24": 15 });
    for command in ["build", "export poster", "export svg"] {
        assert!(is_kept(command, &on_squares(table_of(7)), &on_squares(table_of(8))), "{command}");
        assert!(is_kept(command, &photos(10), &photos(5)), "{command}");
        assert!(is_kept(command, &own_board, &small(json!({}))), "{command}");
    }
    let tape = |rolls: [u8; 5]| small(json!({ "scenarios": [{ "rolls": rolls }] }));
    for command in ["build", "export worksheet"] {
        assert!(is_kept(command, &tape([1, 2, 3, 4, 5]), &tape([3, 1, 1, 2, 2])), "{command}");
    }
    let phrases = json!({ "worksheet-name": "Pupil", "worksheet-date": "Day", "worksheet-key": "Solutions" });
    for more in [json!({ "intro": INTRO }), json!({ "phrases": phrases })] {
        assert!(is_kept("build", &small(more.clone()), &small(json!({}))), "{more}");
    }
}

#[test]
fn an_ordinary_edit_leaves_no_copy() {
    let old = changed(on_squares(table_of(7)), json!({ "intro": INTRO, "questions": Value::from_iter(table_of(9)) }));
    let mut new = changed(old.clone(), json!({ "intro": INTRO.replace("Friday", "Monday") }));
    new["questions"].as_array_mut().unwrap().remove(0);
    new["questions"][3]["text"] = "What are five nines?".into();
    new["board"]["squares"]["12"] = "Sing".into();
    new["board"]["ladders"]["2"] = 8.into();
    for command in ["build", "export scorm", "export cards", "export poster", "export svg"] {
        assert!(!is_kept(command, &old, &new), "{command}");
    }
    assert!(!is_kept("build", &photos(10), &photos(9)));

    let folder = Folder::new();
    for count in [23, 24] {
        folder.write("list.txt", list(count));
        folder.run("build list.txt").exits(0);
    }
    assert_eq!(folder.names_in("output"), ["list.html"], "the list outgrew its board");
}

fn list(count: usize) -> String {
    (1..=count).map(|number| format!("Sing song {number}\n")).collect()
}

fn bank(count: usize) -> String {
    (1..=count).fold("question,answer\n".to_owned(), |rows, number| format!("{rows}Why {number}?,So {number}\n"))
}

/// The boards are those of version 0.3.0.
#[test]
fn a_list_or_a_bank_gets_the_board_of_its_size_whatever_else_changes() {
    let layout = |file: &str, flags: &str| {
        let folder = Folder::with("it", file);
        folder.write("course.json", r#"{ "rules": { "die": 4, "chain": true }, "look": { "theme": "space" } }"#);
        let game = folder.run(&format!("convert it {flags}")).json();
        load(&game);
        json!([game["board"]["ladders"], game["board"]["snakes"]])
    };
    for flags in [
        "",
        "--set rules.overshoot=bounce --set rules.start=1",
        "--with course.json --set players=['Ana','Ben','Cy'] --set language=ar",
        "--set questions=['Why?'] --set rules.ask=never",
        "--set questions=['Why?'] --set assume.right_percent=30 --set board.actions.7=2",
    ] {
        assert_eq!(layout(&list(5), flags), json!([{ "2": 12, "15": 24 }, { "8": 4, "22": 11 }]), "{flags}");
        assert_eq!(layout(&bank(5), flags), json!([{ "2": 11, "4": 8 }, { "18": 12, "24": 6 }]), "{flags}");
    }
    let win = "--set rules.overshoot=win";
    assert_eq!(layout(&list(34), win), json!([{ "6": 18, "8": 26, "28": 32 }, { "12": 2, "24": 4, "30": 17 }]));
    let ladders = json!({ "4": 12, "7": 22, "14": 17, "34": 38 });
    assert_eq!(layout(&bank(34), win), json!([ladders, { "33": 6, "39": 18, "40": 15 }]));
}

#[test]
fn repair_writes_its_mends_and_what_was_set_but_nothing_that_is_shared() {
    let week = r#"{ "title": "Week", "board": { "rows": 5, "columns": 5, "ladders": { "3": 11 } }, // ours
        "scenarios": [{ "rolls": [3], "expect": { "shows": ["climb"] } }] }"#;
    let sound = edited(&edited(week, "[3]", "[1]"), "\"climb\"", "");
    let folder = Folder::with("course.json", r#"{ "rules": { "start": 1 }, "look": { "theme": "space" } }"#);
    folder.write("stale.json", week);
    folder.write("sound.json", &sound);
    let repair = "repair stale.json sound.json --with course.json --write";
    assert!(!folder.run(repair).exits(0).says("Changed stale.json").err.contains("Changed sound.json"));
    assert_eq!([folder.read("stale.json"), folder.read("sound.json")], [edited(week, "[3]", "[2]"), sound.clone()]);
    assert!(!folder.run(repair).exits(0).err.contains("Changed"));

    folder.run(&format!("{repair} --set title=Term --set look.theme=space")).exits(0);
    let own = folder.run("convert sound.json").json();
    assert_eq!(json!([own["title"], own["look"]["theme"], own["rules"]["start"]]), json!(["Term", "space", 0]));

    let leaning = r#"{ "scenarios": [{ "rolls": [1], "expect": { "shows": ["climb"] } }] }"#;
    folder.write("leaning.json", leaning);
    folder.write("board.json", r#"{ "board": { "rows": 5, "columns": 5, "ladders": { "4": 11 } } }"#);
    folder.run("repair leaning.json --with board.json --write").exits(0);
    assert_eq!(folder.read("leaning.json"), edited(leaning, "[1]", "[4]"));

    // The tape that needs mending is the shared file's.
    folder.write("tape.json", leaning);
    let before = folder.read("sound.json");
    folder.run("repair sound.json --with tape.json --write").exits(2);
    assert_eq!(folder.read("sound.json"), before);
}

#[test]
fn a_game_file_that_could_not_be_read_back_is_not_written() {
    let rows: String = (0..2000).map(|number| format!("Why {number} {}?,So\n", "x".repeat(505))).collect();
    let folder = Folder::with("bank.csv", format!("question,answer\n{rows}"));
    folder.write("game.json", "mine");
    for command in ["convert", "convert -o game.json --force", "repair -o game.json --force"] {
        let ran = folder.run(&format!("{command} bank.csv --set board.ladders.2=9")).exits(2);
        assert_eq!(ran.says("too large to open again").out, "");
    }
    assert_eq!(folder.read("game.json"), "mine");
}

#[test]
fn a_set_of_worksheets_shows_its_seed_and_its_key_outlives_another_sets() {
    let folder = Folder::new();
    let export = "export worksheet --copies 3 -o set.html";
    folder.run(&format!("{export} --seed 1234")).exits(0).says("--copies 3 --seed 1234");
    let labels = scraper::Selector::parse("[data-copy] .set").unwrap();
    let set = scraper::Html::parse_document(&folder.read("set.html"));
    let labels: Vec<String> = set.select(&labels).map(|label| label.text().collect()).collect();
    assert_eq!(labels, ["Set 1234 · Copies: 3"; 6]);

    let key = "export worksheet --copies 3 --part key";
    folder.run(key).exits(0).says("--seed 1");
    folder.run(&format!("{key} --set title=Ours")).exits(0);
    assert_eq!(folder.names_in("output"), ["snakes-worksheet-key.html"]);
    let first = folder.read("output/snakes-worksheet-key.html");
    folder.run(&format!("{key} --set title=Ours --seed 2")).exits(0).says("another set of worksheets");
    assert_eq!(folder.read("output/snakes-worksheet-key.kept-1.html"), first);
}
