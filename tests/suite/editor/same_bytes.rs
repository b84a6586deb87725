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
fn agreeing_files(desk: &Desk, game: &str, page_name: &str, kinds: &[&str]) -> usize {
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
}

#[test]
fn so_are_those_of_seeded_games_and_of_a_preset_in_each_language() {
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
fn it_holds_todays_script_and_style_within_its_budget() {
    let source = source();
    assert!(source.len() <= 1_500_000, "it has {} bytes", source.len());
    let folders =
        ["editor/script", "editor/worker", "editor/style"].map(|name| crate::harness::in_project("src").join(name));
    let own = folders.iter().flat_map(|folder| folder.read_dir().unwrap()).map(|entry| entry.unwrap().path());
    let shared =
        ["page", "board", "words"].map(|name| crate::harness::in_project(&format!("src/page/style/{name}.css")));
    for path in own.chain(shared).filter(|path| !path.ends_with("types.js")) {
        let text = std::fs::read_to_string(&path).unwrap().replace("\nexport ", "\n");
        let code = text.rsplit_once(".js\";\n").map_or(&*text, |(_, after_imports)| after_imports);
        assert!(source.contains(code), "{} has changed: run src/editor/build", path.display());
    }
}
