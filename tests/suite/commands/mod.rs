mod extracting;
mod overwriting;
mod publishing;
mod rebuilding;
mod several;
mod verifying;

use std::fs;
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
        "answer": null, "actions": [],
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
fn diff_sees_a_change_to_any_part_of_a_game() {
    let folder = Folder::new();
    folder.run("init --preset habits").exits(0);
    folder.run("build").exits(0);
    for (flags, line) in [
        ("--set board.squares.2=Hop", "the text of square 2 is new: \"Hop\""),
        ("--set board.squares.1.answer=Cola", "the answer of square 1 is now \"Cola\", not \"Water"),
        ("--unset board.squares", "the text of square 36 is gone"),
        ("--set language=es", "language is"),
        ("--set phrases.board-finish=Home", "phrases is new"),
    ] {
        folder.run(&format!("diff output/snakes.html snakes.json {flags}")).exits(1).prints(line);
        folder.run(&format!("build --check {flags}")).exits(1).prints(line);
    }
}

#[test]
fn a_kind_of_export_given_as_a_command_is_pointed_on() {
    Folder::new().run("poster").exits(2).says("run: snakes export poster");
}

const COMMANDS: [&str; 15] = [
    "",
    "build",
    "trace",
    "analyze",
    "init",
    "extract",
    "verify",
    "diff",
    "export",
    "convert",
    "repair",
    "design",
    "phrases",
    "schema",
    "completions",
];

/// Whether bash, zsh and Windows PowerShell all pass these words on as they stand. zsh takes brackets for a pattern.
/// PowerShell takes commas for a list, strips inner double quotes, and changes the encoding of what `>` saves.
fn suits_every_shell(command: &str) -> bool {
    let mut quote = None;
    command.chars().all(|c| match (quote, c) {
        (None, '"' | '\'') => quote.replace(c).is_none(),
        (Some(open), _) if open == c => quote.take().is_some(),
        (None, _) => !"[]{}(),*?$&;@<>\\".contains(c),
        (Some('"'), _) => !"$`\\!".contains(c),
        (Some(_), _) => c != '"',
    })
}

#[test]
fn every_command_in_the_help_and_the_docs_suits_every_shell() {
    let unfit = [r#"--set 'players=["Ana"]'"#, "--set rolls=[3]", "--rolls 3,1", "schema > a.json", r#""{ $name }""#];
    assert_eq!(unfit.map(suits_every_shell), [false; 5]);

    let helps = COMMANDS.map(|command| Folder::new().run(&format!("{command} --help")).out);
    let docs = fs::read_dir(in_project("docs")).unwrap().map(|entry| entry.unwrap().path());
    let docs = docs.chain([in_project("README.md")]).filter_map(|path| fs::read_to_string(path).ok());
    let texts: Vec<String> = docs.chain(helps).collect();
    let examples = texts.iter().flat_map(|text| text.lines()).filter_map(|line| {
        let example = line.strip_prefix("$ snakes ").or(line.strip_prefix("  snakes "))?;
        example.split("  ").next()
    });
    let (fit, unfit): (Vec<&str>, Vec<&str>) = examples.partition(|example| suits_every_shell(example));
    assert!(fit.len() > 40 && unfit.is_empty(), "{unfit:#?}");
}

#[test]
fn help_opens_with_examples() {
    for command in COMMANDS {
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
    folder.run("schema -o schema.json").exits(0);
    assert_eq!(folder.read("schema.json"), folder.run("schema").out);
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        folder.run(&format!("completions {shell}")).exits(0).prints("analyze");
    }
}

/// `build --watch` at work.
struct Watcher {
    process: std::process::Child,
    lines: mpsc::Receiver<String>,
}

impl Watcher {
    fn start(command: &mut std::process::Command) -> Self {
        let mut process = command.spawn().unwrap();
        let (sender, lines) = mpsc::channel();
        let said = BufReader::new(process.stderr.take().unwrap());
        std::thread::spawn(move || said.lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
        let watcher = Self { process, lines };
        watcher.waits_for("Watching");
        watcher
    }

    fn waits_for(&self, part: &str) {
        while !self.lines.recv_timeout(Duration::from_secs(60)).expect(part).contains(part) {}
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

fn titled(title: &str) -> String {
    changed(preset("lesson"), json!({ "title": title })).to_string()
}

#[test]
fn watch_survives_a_broken_save_a_save_by_rename_and_a_file_that_is_away() {
    let folder = Folder::with("snakes.json", titled("First"));
    let watcher = Watcher::start(&mut folder.command("build --watch"));
    let shows = |title: &str| assert_has(&folder.read("output/snakes.html"), &format!("<title>{title}"));

    folder.write("snakes.json", "{ \"board\": ");
    watcher.waits_for("ends too soon");
    shows("First");
    fs::remove_file(folder.path("snakes.json")).unwrap();
    watcher.waits_for("cannot read snakes.json");
    shows("First");
    for title in ["Second", "Third"] {
        folder.write("draft", titled(title));
        fs::rename(folder.path("draft"), folder.path("snakes.json")).unwrap();
        watcher.waits_for("wrote");
        shows(title);
    }
    folder.write(".~lock.snakes.json#", "a spreadsheet program's lock");
    assert!(watcher.lines.recv_timeout(Duration::from_millis(400)).is_err(), "only a save may wake it");
    assert_eq!(folder.names_in("output"), ["snakes.html"]);
}

#[cfg(unix)]
#[test]
fn watch_outlives_the_folder_that_it_was_started_in() {
    let folder = Folder::new();
    let make = |title| {
        fs::create_dir(folder.path("week")).unwrap();
        folder.write("week/snakes.json", titled(title));
    };
    make("First");
    let watcher = Watcher::start(folder.command("build --watch").current_dir(folder.path("week")));
    fs::remove_dir_all(folder.path("week")).unwrap();
    make("Second");
    watcher.waits_for("wrote");
    assert_has(&folder.read("week/output/snakes.html"), "<title>Second");
}

#[test]
fn watch_sees_a_save_that_changes_neither_the_time_nor_the_size() {
    let folder = Folder::with("snakes.json", titled("One"));
    let watcher = Watcher::start(&mut folder.command("build --watch"));
    let time = fs::metadata(folder.path("snakes.json")).unwrap().modified().unwrap();
    folder.write("draft", titled("Two"));
    fs::File::options().write(true).open(folder.path("draft")).unwrap().set_modified(time).unwrap();
    fs::rename(folder.path("draft"), folder.path("snakes.json")).unwrap();
    watcher.waits_for("wrote");
    assert_has(&folder.read("output/snakes.html"), "<title>Two");
}

#[cfg(unix)]
#[test]
fn the_command_that_init_suggests_can_be_pasted() {
    for (name, word) in [
        ("week-3.json", "week-3.json"),
        ("week 3 [new].json", "'week 3 [new].json'"),
        ("Ana's game.json", "\"Ana's game.json\""),
        ("Ana’s.json", "\"Ana’s.json\""),
        ("$5 & up.json", "'$5 & up.json'"),
        ("Ana's $5.json", r"'Ana'\''s $5.json'"),
        ("-1.json", "./-1.json"),
    ] {
        let folder = Folder::new();
        let ran: Ran = folder.command("init --").arg(name).output().unwrap().into();
        let suggested = format!("snakes build {word}");
        ran.exits(0).says(&format!("then run: {suggested}\n"));
        folder.shell(&suggested).exits(0);
    }
}

#[cfg(unix)]
#[test]
fn a_suggested_command_gives_the_authors_very_text_or_is_not_shown() {
    let stale = |folder: &Folder, title: &str| -> Ran {
        folder.command("trace --set board.ladders.3=13 --set").arg(format!("title={title}")).output().unwrap().into()
    };
    for title in [r#""Up" and "down""#, r#"["a"]"#, "Ana's $5 `id` \\n!", "👩\u{200d}🏫  two spaces", "“curly” ‘ones’"]
    {
        let folder = Folder::new();
        let said = stale(&folder, title).err;
        folder.shell(said.lines().find(|line| line.trim().starts_with("snakes repair")).expect(&said)).exits(0);
        assert_eq!(folder.run("convert mended.json").json()["title"], title);
    }
    for title in ["a\tb", "two\nlines", "\u{202b}שלום"] {
        assert!(!stale(&Folder::new(), title).says("run `snakes repair` on the same game").err.contains("title="));
    }
}

#[test]
fn fractions_come_with_a_note_on_spreadsheets() {
    Folder::new().run("export matrix --exact -o -").exits(0).prints("1/6").says("for a date").says("import it");
    assert!(!Folder::new().run("export matrix -o -").exits(0).err.contains("date"));
}

#[test]
fn watch_builds_only_the_game_that_was_saved() {
    let folder = Folder::with("a.json", titled("A"));
    folder.write("b.json", titled("B"));
    let watcher = Watcher::start(&mut folder.command("build a.json b.json --watch"));
    fs::remove_file(folder.path("output/a.html")).unwrap();
    folder.write("b.json", titled("Saved"));
    watcher.waits_for("wrote");
    assert_eq!(folder.names_in("output"), ["b.html"]);
    assert_has(&folder.read("output/b.html"), "<title>Saved");
}

#[test]
fn watch_builds_every_game_when_a_shared_file_is_saved() {
    let folder = Folder::with("a.json", titled("A"));
    folder.write("b.json", titled("B"));
    folder.write("all.json", "{}");
    let watcher = Watcher::start(&mut folder.command("build a.json b.json --with all.json --watch"));
    folder.write("all.json", "{ \"intro\": ");
    watcher.waits_for("ends too soon");
    folder.write("all.json", "{ \"intro\": \"For all\" }");
    watcher.waits_for("2 games: 2 written.");
    ["a", "b"].iter().for_each(|game| assert_has(&folder.read(&format!("output/{game}.html")), ">For all<"));
}

#[test]
fn analyze_counts_the_questions_into_the_minutes_and_the_flag_wins_over_the_file() {
    let (folder, game) = (Folder::new(), "--preset quiz --set assume={seconds_per_turn:30,seconds_per_question:45}");
    let means = folder.run(&format!("analyze {game} --json")).json()["match"].take();
    let [turns, questions] = ["mean_turns", "mean_questions"].map(|key| means[key].as_f64().unwrap());
    for (flag, pace) in [("", 30.0), ("--seconds-per-turn 6", 6.0)] {
        let minutes = (turns * pace + questions * 45.0) / 60.0;
        let said = folder.run(&format!("analyze {flag} {game}")).exits(0);
        said.prints(&format!("lasts {minutes:.2} minutes")).prints(&format!("asks {questions:.2} questions"));
    }
}

#[test]
fn init_takes_a_language_and_edits() {
    let folder = Folder::new();
    let written = folder.run("init - --language en-GB --set players=['Ana','Ben']").json();
    assert_eq!([&written["language"], &written["players"]], [&json!("en-GB"), &json!(["Ana", "Ben"])]);
    folder.run("init --language xx").exits(2).says("--language xx");
    assert!(folder.names_in("").is_empty());
}

#[test]
fn a_flag_of_one_export_is_refused_for_another() {
    for flag in ["--exact", "--part key", "--src a.html"] {
        Folder::new().run(&format!("export svg {flag}")).exits(2).says("is only for");
    }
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
