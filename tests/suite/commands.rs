use std::io::{BufRead, BufReader};
use std::sync::mpsc;
use std::time::Duration;

use serde_json::json;

use crate::harness::*;

#[test]
fn build_says_in_one_line_what_it_read_and_wrote() {
    let folder = Folder::new();
    let ran = folder.run("build").exits(0);
    let size = folder.read("output/snakes.html").len();
    let line =
        format!("Read the lesson preset and wrote output/snakes.html ({},{:03} bytes).\n", size / 1000, size % 1000);
    assert_eq!(ran.out + &ran.err, line);
    assert_eq!(folder.run("build -o -").exits(0).out, folder.read("output/snakes.html"));

    folder.run("init --preset classic").exits(0);
    folder.run("build").exits(0).says("Read snakes.json and wrote output/snakes.html");
    folder.run("init week3.json").exits(0);
    folder.run("build week3.json").exits(0).says("output/week3.html");
}

#[test]
fn a_page_or_standard_input_needs_an_output() {
    let (folder, lesson) = (Folder::new(), preset("lesson").to_string());
    folder.run_with_input("build -", &lesson).exits(2).says("-o");
    folder.run_with_input("build - -o deep/er/page.html", &lesson).exits(0);
    folder.run("build deep/er/page.html").exits(2).says("-o");
    assert_eq!(folder.run("build deep/er/page.html -o -").exits(0).out, folder.read("deep/er/page.html"));
}

#[test]
fn trace_prints_a_table_or_json() {
    let folder = Folder::new();
    insta::assert_snapshot!(folder.run("trace").exits(0).out);
    let played = json!({ "actor": "A", "from": 0, "faces": [3], "roll": 3, "tentative": 3, "landing": 3,
        "connections": [{ "kind": "climb", "from": 3, "to": 11 }], "to": 11, "outcome": "moved", "shows": ["climb"] });
    let trace =
        json!({ "id": "rolls", "moves": [played], "positions": { "A": 11, "B": 0 }, "next": "B", "winner": null });
    assert_eq!(folder.run("trace --rolls 3 --json").json(), json!({ "scenarios": [trace] }));
    assert_eq!(folder.run("trace --scenario exact --json").json()["scenarios"][0]["winner"], "A");
    folder.run("trace --preset chutes --set rules.dice_per_roll=2 --rolls 3+4,6+6").exits(0).prints("12 (6+6)");
}

#[test]
fn check_tells_missing_from_changed_from_a_newer_tool() {
    let folder = Folder::new();
    folder.run("build --check").exits(2).says("no snakes.json");
    folder.run("init").exits(0);
    folder.run("build --check").exits(1).prints("is missing");
    assert!(!folder.path("output").exists());

    folder.run("build").exits(0);
    let page = folder.read("output/snakes.html");
    folder.write("output/snakes.html", page.replace('\n', "\r\n"));
    folder.run("build --check --strict").exits(0).prints("up to date");
    folder
        .run("build --check --set board.snakes.22=2")
        .exits(1)
        .prints("the game has changed")
        .prints("snake 22 now leads to 2");
    folder.write("output/snakes.html", edited(&page, concat!("snakes ", env!("CARGO_PKG_VERSION")), "snakes 0.0.1"));
    folder.run("build --check").exits(1).prints("the game is the same, but version 0.0.1");
}

#[test]
fn diff_says_what_changed_and_what_follows() {
    let folder = Folder::new();
    folder.run("init").exits(0);
    folder.run("build").exits(0);
    let diff = |flags: &str| folder.run(&format!("diff output/snakes.html snakes.json {flags}"));
    diff("").exits(0).prints("the same");
    let changes = [
        "--set board.ladders.3=13",
        "--set players=[\"Ana\",\"Ben\"] --set intro=Hello",
        "--set players=[\"A\",\"B\",\"C\"]",
        "--set rules.overshoot=win --unset board.snakes.22 --unset scenarios.exact",
        "--set rules.die=[1,2,3,4,6] --set board.rows=6 --set scenarios.main.rolls=[3,1] --set page.odds=true",
    ];
    insta::assert_snapshot!(changes.map(|flags| format!("$ {flags}\n{}\n", diff(flags).exits(1).out)).concat());
}

#[test]
fn help_opens_with_examples() {
    for command in
        ["", "build", "trace", "analyze", "init", "extract", "verify", "diff", "export", "schema", "completions"]
    {
        assert!(Folder::new().run(&format!("{command} --help")).exits(0).out.starts_with("Example"), "{command}");
    }
    Folder::new().run("bild").exits(2).says("build");
}

#[test]
fn schema_and_completions_are_printed() {
    let folder = Folder::new();
    let schema = folder.run("schema").json();
    assert_eq!(
        [&schema["required"], &schema["properties"]["scenarios"]["items"]["required"]],
        [&json!(["board"]), &json!(["rolls"])]
    );
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        folder.run(&format!("completions {shell}")).exits(0).prints("analyze");
    }
}

#[test]
fn watch_survives_a_broken_save_and_a_save_by_rename() {
    struct Stopped(std::process::Child);
    impl Drop for Stopped {
        fn drop(&mut self) {
            let _ = self.0.kill().and_then(|()| self.0.wait());
        }
    }
    let titled = |title: &str| changed(preset("lesson"), json!({ "title": title })).to_string();
    let folder = Folder::with("snakes.json", titled("First"));
    let mut watcher = Stopped(folder.command("build --watch").spawn().unwrap());
    let (sender, lines) = mpsc::channel();
    let said = BufReader::new(watcher.0.stderr.take().unwrap());
    std::thread::spawn(move || said.lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
    let wait_for = |part: &str| while !lines.recv_timeout(Duration::from_secs(60)).unwrap().contains(part) {};
    let shows = |title: &str| assert_has(&folder.read("output/snakes.html"), &format!("<title>{title}"));

    wait_for("Watching");
    folder.write("snakes.json", "{ \"board\": ");
    wait_for("ends too soon");
    shows("First");
    for title in ["Second", "Third"] {
        folder.write("draft", titled(title));
        std::fs::rename(folder.path("draft"), folder.path("snakes.json")).unwrap();
        wait_for("wrote");
        shows(title);
    }
    assert!(lines.recv_timeout(Duration::from_millis(400)).is_err(), "its own reading must not wake it");
}

#[cfg(target_os = "linux")]
#[test]
fn open_hands_the_page_to_the_desktop() {
    let folder = Folder::with("xdg-open", "#!/bin/sh\necho \"$1\" > opened\n");
    folder
        .shell(
            "chmod +x xdg-open && PATH=\"$PWD:$PATH\" snakes build --open && until [ -s opened ]; do sleep 0.1; done",
        )
        .exits(0);
    assert!(folder.read("opened").trim().ends_with("/output/snakes.html"));
}
