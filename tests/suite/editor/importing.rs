//! Sheets, lists and question banks that are pasted or opened.

use serde_json::{Value, json};

use super::desk::{Desk, square};
use super::same_bytes::converted;
use crate::harness::{assert_has, in_project};

pub fn paste(desk: &Desk, text: &str) {
    desk.run(&format!(
        "const clipboardData = new DataTransfer();
        clipboardData.setData('text/plain', {});
        document.activeElement.dispatchEvent(new ClipboardEvent('paste', {{ clipboardData, bubbles: true, cancelable: true }}))",
        json!(text)
    ));
}

pub fn press(desk: &Desk, selector: &str) {
    desk.run(&format!("one({selector:?}).click()"));
}

/// The number, the words and the right answers of each card in the preview.
pub fn table(desk: &Desk) -> Value {
    let parts = "[...card.querySelectorAll('.number, .words, b')]";
    desk.run(&format!("return all('#made li:not(.across)').map(card => {parts}.map(part => part.textContent))"))
}

#[test]
fn a_sheet_is_shown_and_changes_nothing_until_it_is_accepted() {
    let desk = Desk::new();
    let before = desk.game();
    desk.run(&format!(
        "const dataTransfer = transferOf('river.csv', {:?});
        for (const type of ['dragover', 'drop']) one('#canvas').dispatchEvent(new DragEvent(type, {{ dataTransfer, bubbles: true }}))",
        b"from;to\n4;15\n21;8\n"
    ));
    assert_has(&desk.text("#import"), "10 by 10");
    assert_eq!((table(&desk).as_array().unwrap().len(), desk.game()), (2, before.clone()));
    desk.tab.press_key("Escape").unwrap();
    assert_eq!((desk.read("one('#import').open"), desk.game()), ("false".into(), before.clone()));

    desk.click("#new");
    desk.enter("#cells", "5\t16\tShare\tFriends\n30\t2\n");
    desk.click("#read-cells");
    desk.click("#accept");
    assert_eq!(desk.connections(), "5-16 30-2");
    assert_eq!(desk.read("[warnsOnClosing(), all('dialog[open]').length]"), "true,0");
    assert_eq!(desk.game()["board"]["squares"], json!({ "5": "Share", "16": "Friends" }));
    press(&desk, "#undo");
    assert_eq!(desk.game(), before);

    for name in ["garden.xlsx", "garden.ods"] {
        let path = in_project(&format!("tests/fixtures/boards/{name}"));
        desk.start_from("empty");
        desk.open(name, std::fs::read(&path).unwrap());
        press(&desk, "#accept");
        assert_eq!(desk.game(), converted(path.to_str().unwrap()));
    }
}

#[test]
fn her_players_and_rules_stay_and_a_new_game_shows_its_language() {
    let hers = json!({
        "language": "es", "players": ["Ana", "Ben", "Cy"], "rules": { "overshoot": "bounce" },
        "board": { "rows": 4, "columns": 4, "ladders": { "2": 9 }, "squares": { "3": "Hola" } },
    });
    let desk = Desk::with(&hers);
    let bank = "Sky?\tBlue\n<b>Grass</b>?\tGreen";
    let is_hers = |game: &Value| {
        assert_eq!([&game["language"], &game["players"]], [&hers["language"], &hers["players"]]);
        assert_eq!(game["rules"]["overshoot"], "bounce");
    };
    for _ in 0..2 {
        paste(&desk, bank);
        assert_eq!(table(&desk), json!([["1", "Sky?", "Blue"], ["2", "<b>Grass</b>?", "Green"]]));
        press(&desk, "#import [value=add]");
        desk.run("one('#accept').click(); one('#accept').click()");
        let game = desk.game();
        is_hers(&game);
        assert_eq!((game["questions"].as_array().unwrap().len(), &game["rules"]["ask"]), (2, &json!("landings")));
        assert_eq!((desk.connections(), &game["board"]["squares"]), ("2-9".into(), &json!({ "3": "Hola" })));
    }

    paste(&desk, bank);
    press(&desk, "#import [value=list]");
    assert_eq!(table(&desk)[0], json!(["1", "Sky? Blue"]));
    press(&desk, "#import [value=board]");
    assert_has(&desk.text("#left-out"), "No board was found");
    press(&desk, "#accept");
    press(&desk, "#import [value=list]");
    assert_eq!(desk.value("#new-language select"), "en");
    desk.enter("#new-language select", "es");
    press(&desk, "#accept");
    let game = desk.game();
    is_hers(&game);
    assert_eq!((game["board"]["squares"].as_object().unwrap().len(), &game["questions"]), (2, &Value::Null));

    paste(&desk, "Snow is white. {T}\n\nWrite a poem. {}");
    assert_eq!(table(&desk)[0][2], "True");
    press(&desk, "#import [value=add]");
    assert_eq!(table(&desk)[0][2], "Verdadero");
    assert_eq!(desk.text("#source .marked th"), "3");
    assert_has(&desk.text("#source .marked + tr"), "\"Write a poem.\" is left out.");
    press(&desk, "#import [value=open]");
    press(&desk, "#accept");
    assert_eq!(desk.read("document.querySelector('#language').value"), "en");
}

#[test]
fn pasting_on_a_chosen_square_writes_there() {
    let desk = Desk::with(&json!({ "board": { "rows": 3, "columns": 3, "squares": { "5": "Old", "7": "Older" } } }));
    desk.click(&square(5));
    paste(&desk, "12 eggs\n");
    assert_eq!(desk.game()["board"]["squares"], json!({ "5": "12 eggs", "7": "Older" }));

    desk.click(&square(6));
    paste(&desk, "- Sing\n- Hum\n- Clap");
    assert_eq!(table(&desk), json!([["6", "Sing"], ["7", "Hum"], ["8", "Clap"]]));
    assert_has(&desk.text("#import"), "This replaces the words on 1 square.");
    press(&desk, "#accept");
    let written = json!({ "5": "12 eggs", "6": "Sing", "7": "Hum", "8": "Clap" });
    assert_eq!(desk.game()["board"]["squares"], written);

    desk.click(&square(9));
    paste(&desk, "Hop\nSkip");
    press(&desk, "#accept");
    assert_has(&desk.text("#import"), "there is room for 1");
    assert_eq!(desk.game()["board"]["squares"], written);
}

#[test]
fn all_that_is_said_of_a_sheet_is_in_her_language() {
    let understand = |language: &str, file: &[u8]| -> Value {
        let request = json!({ "ask": "understand", "language": language, "game": r#"{ "board": {} }"# }).to_string();
        serde_json::from_str(&snakes::editor::answer(request.as_bytes(), file).0).unwrap()
    };
    let told = |language: &str, file: &[u8]| {
        let reply = understand(language, file);
        let lists = [&reply["refusal"]["reasons"], &reply["understood"]["problems"], &reply["understood"]["notes"]];
        let rows = reply["understood"]["rows"].as_array().into_iter().flatten();
        let remarks = rows.flat_map(|row| row["remarks"].as_array().unwrap()).map(|remark| &remark["text"]);
        let sentences = remarks.chain(lists.into_iter().filter_map(Value::as_array).flatten());
        sentences.map(|sentence| sentence.as_str().unwrap().to_owned()).collect::<Vec<_>>()
    };
    assert_has(&told("es", b"3,14\n7,2o")[0], "Columna B: \"2o\" no es");
    for table in ["3\t14\n7\t", "3,14\n7,", "3,14,Up\n7,,", "3 14 Up\n7", "from\tto\n\t14\n3"] {
        assert_eq!(understand("en", table.as_bytes())["understood"]["isSound"], false, "{table}");
    }
    assert!(!told("en", b"").concat().contains("JSON"));
    let files: [&[u8]; 22] = [
        b"",
        b"<!DOCTYPE html><title>A poster</title>",
        b"kind,top,bottom\nsnake,17,7\n,54,34",
        b"Ours\nSecond title\nrows\n3,14\n20,0",
        b"from,to,text\n3,14,Up,and away",
        b"Only words",
        b"1,3,14\n2,20,5",
        b"from,start\n3,14",
        b"from,to,text\n,14\n3,\n,,Words\n5,11-Mar\n6,=A1",
        b"kind,from,to\nladder,14,3",
        b"3,14,Up\n9,3,Down,Other",
        b"square,text,answer\n3,,9",
        b"3,14,\"Up\n5,20",
        b"rows,5\ncolumns,5\n3,26",
        b"%PDF-1.7",
        b"PK\x03\x04",
        b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0\0\0",
        b"ladders = {3: 14}",
        b"Ours\n- Sing\n- Hum",
        b"Question,A,B,Correct\nOne?,x,y,A\nTwo?,x,y,z",
        b"Question,Option 1,Option 2,Correct\nOne?,2,1,1",
        b"Item,Count,Price\nPens,4000,3",
    ];
    for file in files {
        let told = told("hi", file);
        assert!(!told.is_empty());
        // The author's own words stand in quotes, and the names of formats are the same everywhere.
        let ours = told.iter().flat_map(|sentence| sentence.split(['"', '“', '”']).step_by(2));
        let formats = [".xlsx", ".ods", "snakes init", "snakes"];
        let has_english = |text: &&str| {
            formats.iter().fold(text.to_string(), |text, name| text.replace(name, "")).contains(char::is_lowercase)
        };
        assert_eq!(ours.filter(has_english).collect::<Vec<_>>(), [""; 0]);
    }
}

#[test]
fn pasting_among_her_questions_adds_to_them() {
    let desk = Desk::with(&json!({ "board": { "rows": 7, "columns": 7 }, "questions": ["Sing."] }));
    desk.click("#show-deck");
    paste(&desk, "Hum.\nClap.");
    press(&desk, "#accept");
    assert_eq!(desk.game()["questions"], json!(["Sing.", "Hum.", "Clap."]));
    assert_eq!(desk.game()["board"]["rows"], 7);
}
