use std::io::{Cursor, Read};

use scraper::{Html, Selector};
use serde_json::json;

use crate::harness::*;

fn hostile_folder() -> Folder {
    Folder::with("snakes.json", changed(preset("lesson"), json!({ "title": HOSTILE.repeat(10) })).to_string())
}

const ESCAPED: &str = "&lt;/script&gt;&lt;b&gt;5&lt;6&lt;/b&gt;&amp;&lt;!--&quot;Zoë🐍{to}\u{fffd}[2J";

#[test]
fn exports_go_beside_the_page() {
    let folder = Folder::new();
    for (kind, file) in
        [("svg", "classic.svg"), ("worksheet", "classic-worksheet.html"), ("scorm", "classic-scorm.zip")]
    {
        folder.run(&format!("export {kind} --preset classic")).exits(0).says(&format!("wrote output/{file}"));
        assert!(folder.path("output").join(file).exists());
    }
    folder.run("export worksheet --preset chutes").exits(2).says("has none");
}

#[test]
fn the_figure_needs_no_style_sheet() {
    let svg = hostile_folder()
        .run("export svg -o -")
        .exits(0)
        .prints("xmlns=\"http://www.w3.org/2000/svg\"")
        .prints(ESCAPED)
        .out;
    assert_eq!([svg.matches("data-square").count(), svg.matches("data-connection").count()], [26, 4]);
    assert!(!["var(", "<style", "data-token"].iter().any(|part| svg.contains(part)));
}

#[test]
fn the_snippet_has_a_title_a_height_and_the_address() {
    let folder = hostile_folder();
    folder.run("export iframe").exits(0).prints("<iframe src=\"snakes.html\"").prints(ESCAPED).prints("height=\"720\"");
    folder.run("export iframe --src a?b=\"1\"&c").exits(0).prints("src=\"a?b=&quot;1&quot;&amp;c\"");
}

#[test]
fn the_worksheet_leaves_the_answers_to_its_key() {
    let sheet = Html::parse_document(&Folder::new().run("export worksheet -o -").exits(0).out);
    assert_eq!(sheet.errors, [""; 0]);
    let text = |selector| {
        sheet.select(&Selector::parse(selector).unwrap()).flat_map(|cell| cell.text()).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(text("#questions [data-field=roll]"), "3 1 3 6 2 4 2 3");
    assert_eq!(text("#questions :is([data-field=tentative], [data-field=connection], [data-field=to]), script"), "");
    assert_eq!(text("#questions [data-field=from]"), "0 0 23 23");
    assert_eq!(sheet.select(&Selector::parse("#questions td:empty[data-value='']").unwrap()).count(), 8 * 3 + 4);
    assert_eq!(text("#questions .head .learner span"), "Name Date");
    assert_eq!(text(".head h1 bdi").matches("the landing rule").count(), 3);
    assert_eq!(text("#key [data-field=to]"), "11 1 6 7 17 11 25 23");
}

#[test]
fn a_worksheet_lists_the_words_and_keeps_their_answers_for_the_key() {
    let mut file = preset("lesson");
    file["board"]["squares"] = json!({ "7": { "text": "Seven eights?", "answer": "Fifty-six" } });
    let folder = Folder::with("snakes.json", file.to_string());
    let half = |part| folder.run(&format!("export worksheet --part {part} -o -")).exits(0).prints("Seven eights?").out;
    assert_eq!([half("questions"), half("key")].map(|sheet| sheet.contains("Fifty-six")), [false, true]);
}

#[test]
fn the_package_is_reproducible_and_has_its_manifest_at_the_root() {
    let package = || hostile_folder().command("export scorm -o -").output().unwrap().stdout;
    assert_eq!(package(), package());
    let mut zip = zip::ZipArchive::new(Cursor::new(package())).unwrap();
    let mut read = |name| {
        let (mut entry, mut text) = (zip.by_name(name).unwrap(), String::new());
        assert_eq!(entry.last_modified(), Some(zip::DateTime::DEFAULT));
        entry.read_to_string(&mut text).unwrap();
        text
    };
    let manifest = read("imsmanifest.xml");
    assert_has(&manifest, "adlcp:scormtype=\"sco\" href=\"index.html\"");
    assert_eq!(manifest.matches(ESCAPED).count(), 2 * (200 / HOSTILE.chars().count()));
    assert_eq!(snakes::verify(read("index.html").as_bytes()).unwrap(), [""; 0]);
}

#[test]
fn a_package_names_the_questions_that_do_not_count() {
    let deck = r#"[{"text":"1+1?","answer":"2"},"Wave.","Hop."]"#;
    let folder = Folder::new();
    folder.run(&format!("export scorm --preset quiz --set questions={deck}")).exits(0).says("the grade: 2 and 3");
    assert!(!folder.run("export scorm --preset quiz --force").exits(0).err.contains("the grade"));
}
