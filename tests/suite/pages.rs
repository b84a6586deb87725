//! What can be said of a page without running it.

use std::io::Write;

use scraper::{Html, Selector};
use serde_json::{Value, json};
use snakes::Game;

use crate::harness::*;

const PRESETS: [(&str, &str); 7] = [
    ("lesson", "snakes"),
    ("classic", "classic"),
    ("chutes", "chutes"),
    ("habits", "habits"),
    ("quiz", "quiz"),
    ("class", "class"),
    ("tables", "tables"),
];

fn page_of(name: &str) -> String {
    Game::preset(name).unwrap().page().unwrap()
}

fn texts(page: &str, selector: &str) -> Vec<String> {
    Html::parse_document(page).select(&Selector::parse(selector).unwrap()).map(|found| found.text().collect()).collect()
}

fn longest_run_of_numbers(page: &str) -> usize {
    let lists = page.split(|c: char| !c.is_ascii_digit() && c != ',' && !c.is_whitespace());
    lists.map(|list| list.split(',').filter(|item| !item.trim().is_empty()).count()).max().unwrap()
}

pub fn gzipped_size(page: &str) -> usize {
    let mut zipped = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::default());
    zipped.write_all(page.as_bytes()).unwrap();
    zipped.finish().unwrap().len()
}

#[track_caller]
pub fn assert_sound_and_fit_for_mail(page: &str) {
    assert_eq!(Html::parse_document(page).errors, [""; 0]);
    assert_eq!(snakes::verify(page.as_bytes()).unwrap(), [""; 0]);
    assert!(page.bytes().all(|byte| byte == b'\n' || (b' '..=b'~').contains(&byte) || byte == b'\t'));
    assert_eq!(page.lines().find(|line| line.len() > 998), None);
    assert!(longest_run_of_numbers(page) <= 60);
    let flagged = ["atob", "eval", "unescape", "document.write", "base64", "setTimeout", "innerHTML", "Math.random"];
    // A theme's drawings are placed by reference, within the page.
    let outward = page.replace(" href=\"#", "").replace("url(#", "");
    for construct in flagged.into_iter().chain(["://", " src=", " href=", "url("]) {
        assert!(!outward.contains(construct), "{construct}");
    }
    assert!(page.starts_with("<!DOCTYPE html><!--\n"));
}

#[test]
fn the_committed_pages_are_fresh() {
    for (preset, stem) in PRESETS {
        let committed = std::fs::read_to_string(in_project(&format!("output/{stem}.html"))).unwrap();
        assert!(committed == page_of(preset), "stale: run `cargo run -- build --preset {preset}`");
    }
    let poster = std::fs::read_to_string(in_project("output/habits-poster.html")).unwrap();
    let fresh = Folder::new().run("export poster --preset habits -o -").exits(0).out;
    assert!(poster == fresh, "stale: run `cargo run -- export poster --preset habits`");
}

#[test]
fn the_presets_are_small_and_fit_for_mail() {
    for (preset, _) in PRESETS {
        assert_sound_and_fit_for_mail(&page_of(preset));
        assert_has(&page_of(preset)[..200], "download the file and open it");
        let (plain, zipped) = if preset == "lesson" { (60_000, 17_000) } else { (200_000, 55_000) };
        let sizes = (page_of(preset).len(), gzipped_size(&page_of(preset)));
        assert!(sizes.0 <= plain && sizes.1 <= zipped, "{preset}: {sizes:?}");
        Folder::new().run(&format!("build --strict --preset {preset}")).exits(0);
    }
}

#[test]
fn any_game_makes_a_sound_page_that_holds_it() {
    for_all(60, any_game(), |file| {
        let can_be_won = load(&file).odds()["fewest_rolls"].is_number();
        let game = load(&changed(file, json!({ "page": { "live": can_be_won, "odds": true, "practice": true } })));
        let page = game.page().unwrap();
        assert_sound_and_fit_for_mail(&page);
        assert!(!page.contains("NaN"));
        assert_eq!(Game::load(page.as_bytes()).unwrap(), game);
    });
}

#[test]
fn long_and_hostile_text_and_long_lists_stay_what_they_are() {
    let long = format!("{}\u{85}\u{ffff}\r\n", HOSTILE.repeat(90)) + &"🐍".repeat(500);
    let names: Vec<String> = (0..8).map(|seat| format!("{seat}{}", "\u{10fffd}".repeat(39))).collect();
    let words: String = long.chars().take(1000).collect();
    let phrase = "</script>🐍&".repeat(150);
    let odd: Vec<usize> = (3..200).step_by(2).collect();
    let game = load(&json!({
        "title": long, "intro": long, "players": names, "board": { "rows": 20, "columns": 20, "squares": { "7": { "text": words, "answer": words } } },
        "phrases": { "move-plain": phrase, "label-history": phrase, "page-source-comment": "--><b>" },
        "rules": { "die": (1..=100).collect::<Vec<_>>(), "dice_per_roll": 2, "roll_again_on": odd, "enter_on": odd, "overshoot": "win" },
        "scenarios": [{ "name": long, "note": long, "rolls": vec![[1, 1]; 200], "expect": { "finals": vec![0; 200] } }],
        "page": { "live": true, "odds": true, "practice": true },
    }));
    let page = game.page().unwrap();
    assert_sound_and_fit_for_mail(&page);
    assert_eq!(Game::load(page.as_bytes()).unwrap(), game);
    assert_eq!((texts(&page, "script[id]").len(), texts(&page, "script:not([id])").len()), (3, 1));
    assert_eq!(texts(&page, "h1"), [long.replace(['\u{1b}', '\u{85}', '\u{ffff}'], "\u{fffd}").replace('\r', " ")]);
}

#[test]
fn a_feature_leaves_its_traces_only_when_it_is_on() {
    let with = |changes| load(&changed(preset("lesson"), changes));
    let package = with(json!({})).export(&snakes::Export::Scorm).unwrap().bytes;
    let page_with = |changes| with(changes).page().unwrap();
    for (page, traces) in [
        (
            page_with(json!({ "page": { "live": true } })),
            &["getRandomValues", "localStorage", "\"live\":{", "#seats"][..],
        ),
        (page_with(json!({ "page": { "odds": true } })), &["#odds", "id=\"odds\"", "#turn"]),
        (page_with(json!({ "page": { "practice": true } })), &["guess", "#score"]),
        (page_with(json!({ "board": { "rows": 21, "columns": 5 } })), &["#window"]),
        (
            page_with(json!({ "board": { "rows": 5, "columns": 5, "squares": { "2": "Hi" } } })),
            &["#card", "#words", "#reveal", "timeToRead"],
        ),
        (page_with(json!({ "questions": ["Why?"] })), &["#marks", "#deck"]),
        (page_with(json!({ "questions": ["Why?"], "page": { "live": true } })), &["#question", "#typed", "#missed"]),
        (page_with(json!({ "board": { "rows": 5, "columns": 5, "actions": { "2": "miss-turn" } } })), &["#pause"]),
        (page_with(json!({ "intro": "Hello" })), &[".intro"]),
        (page_with(json!({ "players": ["Ana", "ليلى"] })), &["\\u2068"]),
        (String::from_utf8_lossy(&package).into_owned(), &["LMS"]),
    ] {
        for trace in traces {
            assert_eq!([page.contains(trace), page_of("lesson").contains(trace)], [true, false], "{trace}");
        }
    }
}

#[test]
fn the_intro_is_above_the_game_and_all_the_words_are_listed() {
    let page = page_of("habits");
    assert_eq!(texts(&page, "h1 + .intro + .game").len(), 1);
    assert_eq!(texts(&page, "#words p").len(), preset("habits")["board"]["squares"].as_object().unwrap().len());
    assert_has(&texts(&page, "#words").concat(), "Answer: ");
}

#[test]
fn the_rules_are_declared_from_the_game() {
    let declared = |rules: Value| texts(&load(&board_of("lesson", rules)).page().unwrap(), "#rules dd").join("\n");
    insta::assert_snapshot!(
        [
            texts(&page_of("lesson"), "#rules p, #rules dd, #rules td").join("\n"),
            declared(json!({ "die": [1, 2, 2], "start": 1, "overshoot": "win", "roll_again_on": [2], "third_in_a_row": "void" })),
            declared(json!({ "dice_per_roll": 2, "overshoot": "bounce", "chain": true, "roll_again_on": "doubles",
                "third_in_a_row": "undo", "enter_on": [2, 7, 8, 9] })),
        ]
        .join("\n\n")
    );
}

#[test]
fn a_live_game_declares_its_traps() {
    let page = load(&board_of("chutes", json!({ "dice_per_roll": 2 }))).page().unwrap();
    assert_has(&texts(&page, "#rules").concat(), "A token on 99 can never finish");
    assert!(!page_of("chutes").contains("never finish"));
}

#[test]
fn a_staged_position_is_called_unreached_only_if_it_is() {
    let mut file = preset("lesson");
    file["scenarios"][0] = json!({ "rolls": [3, 1, 3, 6, 2, 4, 6] });
    assert_has(&texts(&load(&file).page().unwrap(), "[data-about=exact]").concat(), "is set up by hand");
}

#[test]
fn rows_run_back_and_forth_so_the_finish_changes_sides() {
    let finish = |rows: usize| {
        let page = Html::parse_document(&load(&json!({ "board": { "rows": rows, "columns": 4 } })).page().unwrap());
        let square = page.select(&Selector::parse(&format!("[data-square='{}']", rows * 4)).unwrap()).next().unwrap();
        format!("{} {}", square.attr("x").unwrap(), square.attr("y").unwrap())
    };
    assert_eq!([finish(3), finish(4)], ["300 0", "0 0"]);
}

#[test]
fn a_page_grows_no_faster_than_its_board() {
    let size = |rows: usize, columns: usize| {
        load(&json!({ "board": { "rows": rows, "columns": columns } })).page().unwrap().len()
    };
    assert!(size(10, 100) <= 10 * size(10, 10) && size(100, 100) <= 10 * size(10, 100));
}

#[test]
fn the_odds_are_in_plain_markup() {
    assert_eq!(texts(&page_of("chutes"), "#odds [data-figure]"), ["39.23", "32", "7", "50.79%", "52.15"]);
    assert_eq!(texts(&page_of("chutes"), "#odds .uses tbody tr:first-child td"), ["Snake 87 to 24", "0.53", "-33.08"]);
}

#[test]
fn a_live_game_with_no_questions_or_actions_carries_none_of_their_parts() {
    let (with_both, plain) = (page_of("quiz") + &page_of("speaking"), page_of("habits"));
    for part in ["#question", "#marks", "#deck", "#missed", "#pause", "nextDeal"] {
        assert_eq!([with_both.contains(part), plain.contains(part)], [true, false], "{part}");
    }
}

/// In a page they share one block, where a name that is declared twice would stop the whole script.
#[test]
fn no_two_of_the_players_modules_declare_the_same_name() {
    let (mut folders, mut names) = (vec![in_project("src/page")], Vec::new());
    while let Some(folder) = folders.pop() {
        for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                folders.push(path.clone());
            }
            if path.extension().is_none_or(|kind| kind != "js") {
                continue;
            }
            for line in std::fs::read_to_string(path).unwrap().lines() {
                if let Some(("const" | "let" | "function", rest)) = line.trim_start_matches("export ").split_once(' ') {
                    names.extend(rest.split([' ', '(', ';']).next().filter(|&name| name != "{").map(str::to_owned));
                }
            }
        }
    }
    names.sort();
    assert!(names.len() > 100);
    assert_eq!(Vec::from_iter(names.windows(2).filter(|pair| pair[0] == pair[1]).map(|pair| &pair[0])), [""; 0]);
}

/// Browsers keep games under these, which version 0.3 gave.
#[test]
fn the_key_of_a_games_kept_games_never_changes() {
    let board = json!({
        "rows": 6, "columns": 6, "ladders": { "3": 14, "16": 28 }, "snakes": { "14": 5, "33": 20 },
        "actions": { "4": "miss-turn", "7": "roll-again", "9": -3, "11": 5, "30": "start" },
    });
    let rules = json!({
        "dice_per_roll": 2, "roll_again_on": "doubles", "third_in_a_row": "undo", "overshoot": "bounce", "chain": true,
        "enter_on": [3, 7], "ask": "connections",
    });
    let every_rule = load(&json!({ "board": board, "rules": rules, "questions": ["Why?"] })).page().unwrap();
    for (page, key) in [(page_of("classic"), "2518dfa0"), (page_of("quiz"), "0da62ae3"), (every_rule, "05e86dbd")] {
        assert_has(&page.replace('\n', ""), &format!("\"key\":\"{key}\""));
    }
}
