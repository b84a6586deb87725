//! Sheets, lists and question banks that are pasted or opened.

use serde_json::{Value, json};

use super::desk::{Desk, square};
use super::same_bytes::converted;
use crate::harness::{assert_has, in_project};

fn paste(desk: &Desk, text: &str) {
    desk.run(&format!(
        "const clipboardData = new DataTransfer();
        clipboardData.setData('text/plain', {});
        document.activeElement.dispatchEvent(new ClipboardEvent('paste', {{ clipboardData, bubbles: true }}))",
        json!(text)
    ));
}

fn press(desk: &Desk, selector: &str) {
    desk.run(&format!("one({selector:?}).click()"));
}

fn table(desk: &Desk) -> Value {
    desk.run("return all('#import tbody tr').map(row => [...row.cells].map(cell => cell.textContent))")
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
fn her_language_players_and_rules_stay_whether_she_starts_afresh_or_adds() {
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
    press(&desk, "#accept");
    let game = desk.game();
    is_hers(&game);
    assert_eq!((game["board"]["squares"].as_object().unwrap().len(), &game["questions"]), (2, &Value::Null));

    paste(&desk, "Snow is white. {T}\n\nWrite a poem. {}");
    assert_eq!(table(&desk)[0][2], "Verdadero");
    assert_has(&desk.text("#left-out"), "Row 3, column A: \"Write a poem.\" is left out.");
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
