//! Several inputs in one command.

use serde_json::json;

use crate::harness::*;

/// Three weeks, of which the second has a stale scenario, and a file that is no game.
fn course() -> Folder {
    let folder = Folder::with("bad.json", "{ \"board\": 3 }");
    for (week, top) in [(1, 11), (2, 13), (3, 11)] {
        let mut game = changed(preset("lesson"), json!({ "title": format!("Week {week}") }));
        game["board"]["ladders"]["3"] = top.into();
        folder.write(&format!("w{week}.json"), game.to_string());
    }
    folder
}

#[track_caller]
fn ends_with(text: &str, line: &str) {
    assert_eq!(text.lines().last(), Some(line), "{text}");
}

#[test]
fn a_bad_game_is_named_and_the_rest_are_built() {
    let folder = course();
    let built = folder.run("build w1.json bad.json w2.json --strict w3.json -o site").exits(2);
    ends_with(&built.err, "4 games: 2 written, 1 held back by --strict (w2.json), 1 failed (bad.json).");
    assert_eq!(folder.names_in("site"), ["w1.html", "w3.html"]);
    assert_eq!(folder.read("site/w3.html"), folder.run("build w3.json -o -").out);

    let checked = folder.run("build w1.json w2.json w3.json --check -o site").exits(1).prints("w2.html is missing");
    ends_with(&checked.out, "3 games: 2 up to date, 1 stale, missing or with warnings (w2.json).");
    ends_with(&folder.run("build site/w1.html site/w3.html -o again").exits(0).err, "2 games: 2 written.");
    assert_eq!(folder.names_in("again"), ["w1.html", "w3.html"]);
}

#[test]
fn each_game_is_exported_and_each_page_verified() {
    let folder = course();
    folder.run("export poster w1.json w3.json").exits(0);
    assert_eq!(folder.names_in("output"), ["w1-poster.html", "w3-poster.html"]);
    folder.run("export iframe w1.json w3.json").exits(0).prints("\"w1.html\"").prints("\"w3.html\"");

    folder.run("build w1.json w3.json -o .").exits(0);
    folder.write("w3.html", edited(&folder.read("w3.html"), ">19<", ">91<"));
    ends_with(&folder.run("verify w3.html w1.html").exits(1).out, "2 pages: 1 as built, 1 changed (w3.html).");
    folder.run("verify w1.json w1.html").exits(2).prints("w1.html agrees").prints("1 failed (w1.json)");
}

#[test]
fn each_game_is_repaired_in_its_own_file() {
    let folder = course();
    let sound = folder.read("w1.json");
    folder.run("repair w1.json w2.json").exits(2).says("--write");
    let repaired = folder.run("repair w1.json bad.json w2.json --write").exits(2).says("Changed w2.json");
    ends_with(&repaired.err, "3 games: 2 sound or mended, 1 failed (bad.json).");
    assert_eq!(folder.read("w1.json"), sound);
    folder.run("build w1.json w2.json --strict").exits(0);
}

#[test]
fn what_would_clash_is_refused_before_anything_is_written() {
    let folder = course();
    for name in ["w1.csv", "W1.txt", "w1-matrix.csv"] {
        folder.write(name, "from,to\n3,11\n");
    }
    let before = (folder.names_in(""), folder.read("w2.json"));
    for (command, why) in [
        ("build w3.json w1.json w1.csv", "w1.json and w1.csv would both write"),
        ("export svg w3.json w1.json W1.txt", "would both write"),
        ("export matrix w1.json w1-matrix.csv -o .", "is the file that this command reads"),
        ("repair --write w2.json ./w2.json", "would both write"),
        ("build w1.json w3.json -o page.html", "names a folder"),
        ("build w1.json w3.json -o -", "names a folder"),
        ("export iframe w1.json w3.json --src a.html", "one page"),
        ("trace w1.json w3.json", "unexpected argument"),
    ] {
        folder.run(command).exits(2).says(why);
    }
    assert_eq!((folder.names_in(""), folder.read("w2.json")), before);
}

#[test]
fn shared_files_lie_over_each_game_in_their_order_and_under_set() {
    let folder = course();
    folder.write("rules.json", r#"{ "rules": { "overshoot": "win", "chain": true }, "title": "Shared" }"#);
    folder.write("more.json", r#"{ "rules": { "overshoot": "bounce" } }"#);
    let flags = "--set title=Set --with rules.json --with more.json";
    folder
        .run(&format!("build w1.json w2.json {flags}"))
        .exits(0)
        .says("repair w2.json --with rules.json --with more.json --set");
    for (week, top) in [(1, 11), (2, 13)] {
        let game = folder.run(&format!("extract output/w{week}.html")).json();
        let found =
            [&game["title"], &game["rules"]["overshoot"], &game["rules"]["chain"], &game["board"]["ladders"]["3"]];
        assert_eq!(json!(found), json!(["Set", "bounce", true, top]));
    }
    for command in ["init -", "design --turns 30", "convert w1.json"] {
        assert_eq!(folder.run(&format!("{command} --with rules.json")).json()["title"], "Shared", "{command}");
    }
    folder.run("convert w1.json --with more.json -o more.json --force").exits(2).says("is not replaced");
}

#[test]
fn a_fault_in_a_shared_file_is_located_there() {
    let folder = course();
    for (text, place) in
        [("{\n\"rules\": { \"overshoot\": \"sty\" } }", "rules.json:2:25"), ("{\n\n\"rules\" }", "rules.json:3:")]
    {
        folder.write("rules.json", text);
        folder.run("build w1.json w3.json --with rules.json").exits(2).says(place);
    }
    folder.run("build w1.json --with none.json").exits(2).says("cannot read none.json");
    assert!(!folder.path("output").exists());
}
