//! A stale editor fails here.

use serde_json::{Value, json};

use super::desk::{Desk, source};
use super::replies::ask;
use crate::harness::{Folder, HOSTILE, any_game, changed, samples};

const KINDS: [&str; 8] = ["page", "game", "poster", "worksheet", "scorm", "svg", "iframe", "matrix"];

pub fn languages() -> Vec<String> {
    let shipped = ask(json!({ "ask": "vocabulary", "wanted": [] }))["languages"].take();
    shipped.as_array().unwrap().iter().map(|language| language["value"].as_str().unwrap().to_owned()).collect()
}

pub fn converted(game: &str) -> Value {
    Folder::new().run(&format!("convert {game}")).json()
}

/// Holds each file that the editor gives against the command line's, and returns how many there were.
#[track_caller]
pub fn agreeing_files(desk: &Desk, game: &str, page_name: &str, kinds: &[&str]) -> usize {
    let agrees = |kind: &&&str| {
        let command = match **kind {
            "page" => "build".to_owned(),
            "game" => "convert".to_owned(),
            "iframe" => format!("export iframe --src {page_name}"),
            kind => format!("export {kind}"),
        };
        let ran = desk.folder.command(&format!("{command} {game} -o -")).output().unwrap();
        let (built, offered) = (ran.status.success().then_some(ran.stdout), desk.export(kind));
        // In place of a page that cannot be played, the editor saves the game file.
        let expected = if built.is_none() && **kind == "page" { desk.export("game") } else { built.clone() };
        assert!(offered == expected, "the editor's {kind} of {game} is not the command line's: run src/editor/build");
        built.is_some()
    };
    kinds.iter().filter(agrees).count()
}

#[test]
fn every_file_of_every_preset_is_the_command_lines() {
    let desk = Desk::new();
    for (preset, page_name, files) in [
        ("lesson", "snakes-and-ladders-the-landing-rule.html", 8),
        ("classic", "snakes-and-ladders.html", 8),
        ("chutes", "snakes-and-ladders-with-the-odds.html", 7),
        ("habits", "healthy-habits.html", 7),
    ] {
        desk.start_from(preset);
        assert_eq!(agreeing_files(&desk, &format!("--preset {preset}"), page_name, &KINDS), files, "{preset}");
    }
    for (preset, kinds) in [("quiz", ["page", "cards", "scorm"]), ("speaking", ["page", "poster", "game"])] {
        desk.start_from(preset);
        assert_eq!(agreeing_files(&desk, &format!("--preset {preset}"), "", &kinds), 3, "{preset}");
    }
}

#[test]
fn files_of_seeded_games_and_of_each_language_are_the_command_lines() {
    let desk = Desk::new();
    let mut games = samples(any_game());
    for tag in languages() {
        desk.start_from("habits");
        desk.enter("#language", &tag);
        assert_eq!(agreeing_files(&desk, &format!("--preset habits --set language={tag}"), "", &["page", "poster"]), 2);

        for (number, game) in games.by_ref().take(2).enumerate() {
            let page = json!({ "live": number == 0, "odds": true, "practice": true });
            let mut game = changed(game, json!({ "title": "Seeded", "intro": HOSTILE, "language": tag, "page": page }));
            game["board"]["squares"] = json!({ "1": "नमस्ते, مرحبا 🐍", "2": { "text": HOSTILE, "answer": "56" } });
            desk.folder.write("seeded.json", game.to_string());
            desk.open("seeded.json", game.to_string());
            assert!(agreeing_files(&desk, "seeded.json", "seeded.html", &KINDS) >= 6, "{game}");
        }
    }
}

#[test]
fn the_editor_was_built_from_todays_source() {
    let digest = std::process::Command::new(crate::harness::in_project("src/editor/digest")).output().unwrap();
    let digest = String::from_utf8(digest.stdout).unwrap();
    let stamp = format!("<meta name=\"source-digest\" content=\"{}\">", digest.trim());
    assert!(digest.len() > 64 && source().contains(&stamp), "the source has changed: run src/editor/build");
}

#[test]
fn the_editor_is_within_its_budget() {
    assert!(source().len() <= 3_000_000, "it has {} bytes", source().len());
}
