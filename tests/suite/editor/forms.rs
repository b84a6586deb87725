//! What a field shows is what is saved, and one form serves every card.

use serde_json::{Value, json};

use super::desk::{Desk, square};
use super::replies::{after, change, writing};
use crate::harness::{assert_has, changed};

const SQUARE: &str = "square";
const DECK: &str = "card";

fn capital() -> Value {
    json!({ "text": "The capital of Australia?", "answer": "Sydney", "choices": ["Perth", "Sydney", "Canberra"] })
}

fn with_card(card: &Value) -> Value {
    json!({ "board": { "rows": 5, "columns": 5, "squares": { "1": card } }, "questions": ["First", card] })
}

/// With the form open on the card.
fn editing(card: &Value, on: &str) -> Desk {
    let desk = Desk::with(&with_card(card));
    if on == SQUARE {
        desk.click(&square(1));
        desk.run("one('#more-answers').open = true");
    } else {
        desk.run("one('#show-deck').click(); all('#cards li > button')[1].click()");
    }
    desk
}

fn card_in(game: &Value, on: &str) -> Value {
    if on == SQUARE { game["board"]["squares"]["1"].clone() } else { game["questions"][1].clone() }
}

/// Each key reaches the engine before the next is pressed.
fn type_slowly(desk: &Desk, selector: &str, text: &str) {
    desk.type_into(selector, "");
    for letter in text.chars() {
        desk.tab.type_str(&letter.to_string()).unwrap();
        desk.run("");
    }
}

#[test]
fn a_refused_answer_is_saved_whole_once_the_choices_are_mended() {
    for on in [SQUARE, DECK] {
        let desk = editing(&capital(), on);
        type_slowly(&desk, "#answer", "Canberra");
        assert_has(&desk.text(".refusal"), "twice");
        assert_eq!(card_in(&desk.game(), on), capital(), "no half of it is kept meanwhile");

        desk.type_into("#wrong-choices", "Sydney");
        let mended = changed(capital(), json!({ "answer": "Canberra", "choices": ["Sydney", "Canberra"] }));
        assert_eq!(card_in(&desk.game(), on), mended);
        desk.click("#undo");
        assert_eq!((card_in(&desk.game(), on), desk.value("#answer")), (capital(), "Sydney".to_owned()));
    }
}

#[test]
fn no_half_of_a_refused_name_is_kept_and_the_field_does_not_go_on_showing_it() {
    let desk = Desk::with(&json!({ "board": {}, "players": ["Mia", "Leo"] }));
    type_slowly(&desk, "#names input", "Leo");
    assert_eq!(desk.game()["players"], json!(["Mia", "Leo"]));
    assert_eq!(desk.read("[one('#names input').value, warnsOnClosing()]"), "Leo,true");

    desk.run("one('#rows').focus(); enter('#rows', '0')");
    assert_eq!(desk.value("#names input"), "Mia", "its refusal has given way to another");
}

#[test]
fn what_is_typed_and_not_yet_left_outlives_the_tab() {
    let desk = Desk::with(&json!({ "board": { "rows": 5, "columns": 5 } }));
    desk.type_into("#names input", "Amara");
    desk.crash();
    assert_eq!(desk.game()["players"][0], "Amara");

    desk.type_into("#rows", "12");
    desk.crash();
    assert_eq!((desk.value("#rows"), desk.game()["board"]["rows"].take()), ("12".to_owned(), json!(12)));
    desk.click("#undo");
    desk.crash();
    assert_eq!(desk.value("#rows"), "5");
}

#[test]
fn a_field_is_shown_where_it_applies_or_holds_something() {
    let shown = "all('#card-form [data-field], #tried').filter((it) => it.offsetParent).map((it) => it.id).slice(3)";
    let desk = editing(&json!("Pi?"), DECK);
    assert_eq!(desk.read(shown), "card-explanation");
    desk.enter("#answer", "Pi");
    assert_eq!(desk.read(shown), "also,exact,tried,card-explanation");
    desk.enter("#answer", "3.14");
    desk.enter("#within", "0,01");
    desk.enter("#card-explanation", "It is 3.14159...");
    desk.enter("#wrong-choices", "3\n4");
    assert_eq!(desk.read(shown), "keeps-order,within,card-explanation");
    assert_has(&desk.text("#problems"), "does nothing");

    desk.click("#keeps-order");
    desk.enter("#answer-place", "1");
    desk.enter("#within", "");
    let parts = json!({ "choices": ["3", "3.14", "4"], "explanation": "It is 3.14159...", "shuffle": false });
    assert_eq!(card_in(&desk.game(), DECK), changed(json!({ "text": "Pi?", "answer": "3.14" }), parts));
}

#[test]
fn she_tries_an_answer_and_accepts_each_half() {
    let desk = editing(&json!({ "text": "Le canapé?", "answer": "sofa/couch" }), SQUARE);
    desk.enter("#tried", "chair");
    assert_has(&desk.text("#tried-verdict"), "Wrong.");
    desk.enter("#tried", "sofa");
    assert_has(&desk.text("#tried-verdict"), "with this hint: Something is still missing");
    desk.click("#accept-halves");
    assert_eq!(card_in(&desk.game(), SQUARE)["also"], json!(["sofa", "couch"]));
    assert_eq!(desk.read("one('#accept-halves').hidden"), "true");
    desk.enter("#tried", "Couch!");
    assert_has(&desk.text("#tried-verdict"), "Right.");
    desk.click("#exact");
    assert_has(&desk.text("#tried-verdict"), "Wrong.");
}

#[test]
fn the_form_gives_back_every_part_of_a_card() {
    let typed = json!({ "text": "Pi?", "answer": "3.14", "also": ["22\n/7"], "explanation": "So.", "within": 0.01 });
    for card in [typed, changed(capital(), json!({ "exact": true, "shuffle": false }))] {
        let game = with_card(&card);
        for on in [SQUARE, DECK] {
            assert_eq!(card_in(&after(&game, writing(&game, on, 1, json!({}))), on), card);
        }
    }
    let game = with_card(&capital());
    let refused = change(&game, &writing(&game, DECK, 1, json!({ "within": "-1" })));
    assert_has(&refused["refusal"].to_string(), "a number from 0 up");
}

#[test]
fn an_answer_that_names_other_choices_follows_them() {
    let game = with_card(&json!("Which grow on trees?"));
    let form = json!({ "answer": "Both A and B", "wrong": "Plums\nPears\nNone of the above" });
    let card = card_in(&after(&game, writing(&game, DECK, 1, form)), DECK);
    assert_eq!(card["choices"], json!(["Plums", "Pears", "Both A and B", "None of the above"]));
}
