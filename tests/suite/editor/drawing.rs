use serde_json::json;

use super::desk::{Desk, square};
use crate::harness::{HOSTILE, assert_close, assert_has, load};

fn small_board() -> Desk {
    Desk::with(&json!({ "board": {
        "rows": 5, "columns": 5, "ladders": { "3": 11 }, "snakes": { "14": 6 }, "squares": { "3": "Wash", "11": "Clean" },
    } }))
}

#[test]
fn a_newcomer_draws_her_own_board_prints_it_and_saves_it() {
    let desk = Desk::new();
    desk.click("#new");
    desk.click("[data-preset=empty]");
    desk.type_into("#title", "Our river");
    desk.drag(4, 25);
    desk.drag(47, 12);
    desk.click(&square(4));
    desk.type_into("#text", "We plant trees");
    assert_eq!(desk.connections(), "4-25 47-12");
    assert_has(&desk.read("one('#canvas').textContent"), "trees");

    let game = desk.game();
    assert_eq!(game["board"]["ladders"], json!({ "4": 25 }));
    assert_eq!(game["board"]["snakes"], json!({ "47": 12 }));
    assert_eq!(game["board"]["squares"], json!({ "4": "We plant trees" }));
    let odds = load(&game).odds();
    assert_close(desk.read("one('#length').dataset.turns").parse().unwrap(), odds["turns"]["mean"].as_f64().unwrap());
    let minutes = (odds["match"]["mean_turns"].as_f64().unwrap() / 6.0).round();
    assert_has(&desk.text("#length"), &format!("About {minutes} minutes"));

    desk.run("window.print = () => { window.printed = one('#printer').shadowRoot.querySelector('main').outerHTML }");
    desk.click("#print");
    let poster = json!(String::from_utf8(desk.export("poster").unwrap()).unwrap());
    let parsed = format!("new DOMParser().parseFromString({poster}, 'text/html').querySelector('main').outerHTML");
    assert_eq!(desk.read("window.printed"), desk.read(&parsed));

    desk.click("#save");
    let page = desk.downloaded("our-river.html");
    assert_eq!(page, load(&game).page().unwrap());
    assert_eq!(desk.read("one('#preview').srcdoc"), page);
    assert_has(&desk.text("#notice"), "our-river.html");
}

#[test]
fn dragging_an_end_moves_it_with_its_words() {
    let desk = small_board();
    desk.drag(11, 19);
    desk.drag(3, 2);
    assert_eq!(desk.connections(), "2-19 14-6");
    assert_eq!(desk.game()["board"]["squares"], json!({ "2": "Wash", "19": "Clean" }));
    desk.drag(6, 22);
    assert_eq!(desk.game()["board"]["ladders"], json!({ "2": 19, "14": 22 }));
}

#[test]
fn dragging_a_ladder_by_its_middle_moves_it_whole() {
    let board = json!({ "rows": 5, "columns": 5, "ladders": { "1": 11 }, "squares": { "1": "Wash", "11": "Clean" } });
    let desk = Desk::with(&json!({ "board": board }));
    desk.drag(10, 12);
    assert_eq!(desk.connections(), "9-19");
    assert_eq!(desk.game()["board"]["squares"], json!({ "9": "Wash", "19": "Clean" }));
    desk.drag(12, 2);
    assert_has(&desk.text("#bubble"), "off the board");
    assert_eq!(desk.connections(), "9-19");
}

#[test]
fn tapping_does_all_that_dragging_does() {
    let desk = small_board();
    desk.resize(360, 740);
    for selector in [&square(22), "#connect", &square(9), &square(11), "#ends .move", &square(13)] {
        desk.click(selector);
    }
    assert_eq!(desk.connections(), "3-13 14-6 22-9");
    desk.click(&square(14));
    desk.click("#remove");
    assert_eq!(desk.connections(), "3-13 22-9");
    assert_eq!(desk.read("document.documentElement.scrollWidth <= innerWidth"), "true");
}

#[test]
fn the_keyboard_draws_moves_and_removes_a_ladder() {
    let desk = small_board();
    desk.run("one('#canvas').focus()");
    desk.press(&[
        "ArrowRight",
        "ArrowRight",
        "ArrowUp",
        "Enter",
        "H",
        "i",
        "Tab",
        "Tab",
        "Enter",
        "ArrowUp",
        "ArrowUp",
    ]);
    assert_has(&desk.read("one('#spoken').textContent"), "Square 19");
    desk.press(&["Enter"]);
    assert_eq!(desk.connections(), "3-11 9-19 14-6");
    assert_eq!(desk.game()["board"]["squares"]["9"], "Hi");

    desk.press(&["Enter", "Tab", "Tab", "Enter", "ArrowLeft", "Enter"]);
    assert_eq!(desk.connections(), "3-11 10-19 14-6");
    assert_eq!(desk.game()["board"]["squares"]["10"], "Hi");
    desk.press(&["Delete"]);
    assert_eq!(desk.connections(), "3-11 14-6");
    assert_eq!(desk.focus(), "canvas");
}

#[test]
fn keys_on_a_square_with_words_write_over_them_and_spare_its_ladder() {
    let desk = small_board();
    desk.click(&square(3));
    desk.press(&["C", "a", "t"]);
    desk.click(&square(11));
    desk.press(&["Backspace"]);
    assert_eq!(desk.game()["board"]["squares"], json!({ "3": "Cat" }));
    assert_eq!(desk.connections(), "3-11 14-6");
    desk.press(&["Escape", "Backspace"]);
    assert_has(&desk.text("#notice"), "Removed: Ladder from 3 to 11.");
}

#[test]
fn dead_keys_and_input_methods_write_on_the_chosen_square() {
    let desk = small_board();
    for (number, composing, composed) in [(3, "´", "é"), (7, "ni", "你")] {
        desk.click(&square(number));
        desk.compose(composing, composed);
        desk.press(&["s"]);
        assert_eq!(desk.game()["board"]["squares"][number.to_string()], format!("{composed}s"));
    }
}

#[test]
fn a_question_and_its_answer_are_written_and_emptied_in_any_order() {
    let desk = small_board();
    desk.click(&square(7));
    for (field, typed, words) in [
        ("#answer", "Paris", json!({ "text": "?", "answer": "Paris" })),
        ("#text", "Where?", json!({ "text": "Where?", "answer": "Paris" })),
        ("#text", "", json!({ "text": "?", "answer": "Paris" })),
        ("#answer", "", json!(null)),
    ] {
        desk.enter(field, typed);
        assert_eq!(desk.game()["board"]["squares"]["7"], words);
        assert_eq!(desk.value("#text"), words["text"].as_str().filter(|&text| text != "?").unwrap_or_default());
    }
}

#[test]
fn a_presets_words_are_cleared_and_its_layout_stays() {
    let desk = Desk::new();
    let connections = desk.connections();
    desk.click("#clear-words");
    assert_eq!(json!([desk.game()["board"]["squares"], desk.game()["intro"]]), json!([null, null]));
    assert_eq!(desk.connections(), connections);
}

#[test]
fn a_forbidden_move_is_explained_on_the_spot_and_changes_nothing() {
    let desk = small_board();
    let before = desk.game();
    for (from, to, reason) in
        [(25, 2, "starts on the finish"), (3, 14, "Two connections start on 14"), (3, 11, "Its other end is here")]
    {
        desk.drag(from, to);
        assert_has(&desk.text("#bubble"), reason);
        assert_has(&desk.text("#problems"), reason);
        assert_eq!(desk.game(), before);
    }
    desk.click("#undo");
    assert_eq!(desk.value("#title"), "Healthy habits", "a refusal is no step in the history");
}

#[test]
fn a_trap_is_warned_of_under_the_board() {
    let desk =
        Desk::with(&json!({ "board": { "rows": 2, "columns": 5, "snakes": { "8": 1 } }, "rules": { "die": 2 } }));
    assert_eq!(desk.text("#problems"), "");
    desk.drag(9, 2);
    assert_has(&desk.text("#problems"), "cannot be won");
    assert_eq!(desk.text("#length").trim(), "It may never end");
    desk.click("#save");
    assert_eq!(load(&serde_json::from_str(&desk.downloaded("snakes-and-ladders.json")).unwrap()), load(&desk.game()));
}

#[test]
fn what_she_writes_stays_text() {
    let desk = small_board();
    desk.click(&square(7));
    desk.run("one('#add-scenario').click()");
    for field in ["#title", "#text", "#answer", "#intro", "#names input", ".scenario .name", ".scenario .rolls"] {
        desk.enter(field, if field.ends_with("rolls") { "1 2" } else { HOSTILE });
    }
    let game = desk.game();
    assert_eq!([&game["title"], &game["players"][0], &game["board"]["squares"]["7"]["answer"]], [HOSTILE; 3]);
    assert_has(&desk.read("one('.moves').textContent"), "<b>5<6</b>");
    assert_eq!(desk.read("all('b').filter((b) => b.textContent === '5<6').length"), "0");
}
