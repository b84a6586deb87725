//! Which files a game may read, and noticing that one has changed.

use std::fs;
use std::io::{BufRead, BufReader};

use serde_json::json;

use super::*;
use crate::harness::*;

/// The game is in `week/`, beside `cat.png`. `secret.png` lies outside.
fn folder_with(picture: &str) -> Folder {
    let folder = Folder::with("secret.png", png(BLUE));
    fs::create_dir_all(folder.path("week/more")).unwrap();
    folder.write("week/cat.png", png(RED));
    folder.write("week/more/cat.png", png(RED));
    folder.write("week/game.json", showing(picture).to_string());
    folder
}

#[test]
fn a_path_is_read_from_the_game_files_folder_and_extract_gives_the_picture_back() {
    for written in ["cat.png", "./cat.png", "more/cat.png", "more\\cat.png"] {
        let folder = folder_with(written);
        folder.run("build week/game.json -o page.html").exits(0);
        let file = folder.run("extract page.html -o -").json();
        assert_eq!(bytes_at(&file["board"]["squares"]["2"]["picture"]), png(RED));
    }
}

#[cfg(unix)]
#[test]
fn a_game_file_reads_nothing_outside_its_folder() {
    let folder = folder_with("");
    std::os::unix::fs::symlink(folder.path("secret.png"), folder.path("week/link.png")).unwrap();
    std::os::unix::fs::symlink(folder.path(""), folder.path("week/up")).unwrap();
    let absolute = folder.path("secret.png").display().to_string();
    let ways = ["../secret.png", "more/../../secret.png", "..\\secret.png", "link.png", "up/secret.png", &absolute];
    for written in ways.into_iter().chain(["../missing.png", "C:\\cat.png", "https://example.org/cat.png"]) {
        folder.write("week/game.json", showing(written).to_string());
        folder.run("build week/game.json -o page.html").exits(2).says("lies outside the game file's folder");
    }
    assert!(!folder.path("page.html").exists());
}

#[test]
fn a_page_and_standard_input_read_no_file() {
    let folder = folder_with("cat.png");
    let naming = showing("secret.png").to_string();
    folder.run_with_input("build - -o page.html", &naming).exits(2).says("without a folder");
    folder.write("made.html", format!(r#"<!DOCTYPE html><script type="application/json" id="game">{naming}</script>"#));
    for command in ["build made.html -o page.html", "extract made.html -o -"] {
        folder.run(command).exits(2).says("without a folder");
    }
}

#[test]
fn a_shared_file_has_its_own_folder_and_a_preset_has_the_current_one() {
    let folder = folder_with("cat.png");
    folder.write("school.json", r#"{ "look": { "logo": "secret.png" } }"#);
    for game in ["week/game.json --with school.json", "--preset lesson --set look.logo=secret.png"] {
        assert_eq!(bytes_at(&folder.run(&format!("convert {game} -o -")).json()["look"]["logo"]), png(BLUE));
    }
}

#[test]
fn a_missing_picture_is_named_with_the_file_that_resembles_it() {
    folder_with("Cat.PNG").run("build week/game.json").exits(2).says("\"Cat.PNG\"").says("called \"cat.png\"");
    folder_with("elephant.jpg").run("build week/game.json").exits(2).says("put it in the game file's folder");
    folder_with("more").run("build week/game.json").exits(2).says("it is not a file");
}

#[test]
fn an_oversized_file_is_refused_and_no_picture_is_written_over() {
    let folder = folder_with("cat.png");
    folder.run("export svg week/game.json --force -o week/cat.png").exits(2);
    assert_eq!(fs::read(folder.path("week/cat.png")).unwrap(), png(RED));
    fs::File::options().write(true).open(folder.path("week/cat.png")).unwrap().set_len(1 << 30).unwrap();
    folder.run("build week/game.json").exits(2).says("too large").says("32 MiB");
}

#[test]
fn check_and_diff_name_a_picture_that_has_changed() {
    let folder = folder_with("cat.png");
    folder.run("build week/game.json -o page.html").exits(0);
    folder.run("build week/game.json -o page.html --check").exits(0);
    folder.write("week/cat.png", png(BLUE));
    for command in ["build week/game.json -o page.html --check", "diff page.html week/game.json"] {
        let ran = folder.run(command).exits(1).prints("the picture of square 2 has changed");
        assert!(!ran.out.contains("base64"));
    }
}

#[test]
fn watch_builds_when_a_picture_arrives_and_when_it_changes() {
    let folder = folder_with("late.png");
    let mut watching = folder.command("build week/game.json --watch -o page.html").spawn().unwrap();
    let mut lines = BufReader::new(watching.stderr.take().unwrap()).lines().map(Result::unwrap);
    assert!(lines.any(|line| line.starts_with("Watching")));
    for colour in [RED, BLUE] {
        folder.write("week/late.png", png(colour));
        assert!(lines.any(|line| line.contains("wrote") && folder.read("page.html").contains(&uri(&png(colour)))));
    }
    watching.kill().unwrap();
    watching.wait().unwrap();
}

#[test]
fn repair_in_place_leaves_a_pictures_path() {
    let folder = folder_with("");
    let scenario = json!({ "rolls": [1], "expect": { "shows": ["climb"] } });
    let changes = json!({ "scenarios": [scenario] });
    let mut file = changed(showing("cat.png"), changes);
    file["board"]["ladders"] = json!({ "3": 11 });
    folder.write("week/game.json", file.to_string());
    folder.run("repair week/game.json --write").exits(0).says("Changed");
    assert_has(&folder.read("week/game.json"), r#"{"picture":"cat.png"}"#);
}
