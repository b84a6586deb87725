use serde_json::{Value, json};

use super::desk::{Desk, square};
use super::replies::{after, ask, change, writing};
use crate::harness::{HOSTILE, assert_has, changed, load, preset};

fn honey() -> Value {
    json!({ "text": "Honey?", "answer": "Bee", "also": ["A bee"], "choices": ["Wasp", "Bee", "Ant"] })
}

fn quiz() -> Value {
    let board = json!({
        "rows": 6, "columns": 6, "ladders": { "4": 15 }, "snakes": { "21": 8 },
        "actions": { "7": "miss-turn", "19": -3 }, "squares": { "15": honey() },
    });
    json!({ "board": board, "questions": [honey(), "Describe your street."], "assume": { "right_percent": 60 } })
}

#[test]
fn she_writes_a_deck_puts_it_in_order_and_sees_its_length() {
    let desk = Desk::with(&json!({ "board": { "rows": 6, "columns": 6, "ladders": { "4": 15 } } }));
    desk.click("#show-deck");
    desk.click("[name=ask][value=landings]");
    assert_has(&desk.text("#problems"), "nothing to ask");
    desk.click("#problems .fix");
    assert_eq!([desk.text("#problems"), desk.value("[name=ask]:checked")], ["", "never"]);

    desk.click("#add-card");
    desk.type_into("#text", "Honey?");
    for (field, typed) in [("#wrong-choices", "Wasp\nAnt"), ("#answer", "Bee"), ("#also", "A bee")] {
        desk.enter(field, typed);
    }
    for text in [HOSTILE, "Third"] {
        desk.run(&format!("one('#add-card').click(); await settled(); enter('#text', {})", json!(text)));
    }
    desk.click("#card-up");
    assert_eq!(desk.focus(), "card-up");
    desk.enter("#card-place", "1");
    let honey = changed(honey(), json!({ "choices": ["Bee", "Wasp", "Ant"] }));
    assert_eq!(desk.game()["questions"], json!(["Third", honey, HOSTILE]));

    desk.click("#remove-card");
    assert_has(&desk.text("#notice"), "Removed question 1: Third");
    assert_eq!(desk.read("all('#cards .text').map((text) => text.textContent).join()"), format!("Honey?,{HOSTILE}"));
    desk.click("#notice button");
    assert_eq!(desk.game()["questions"], json!(["Third", honey, HOSTILE]));

    desk.run("one('[name=ask][value=connections]').click(); enter('#seconds-per-question', '200')");
    let odds = load(&desk.game()).odds();
    let [turns, questions] = ["mean_turns", "mean_questions"].map(|key| odds["match"][key].as_f64().unwrap());
    assert_has(
        &desk.text("#length"),
        &format!("About {} minutes", ((turns * 10.0 + questions * 200.0) / 60.0).round()),
    );
    desk.run("one('[name=ask][value=landings]').click()");
    let questions = load(&desk.game()).odds()["match"]["mean_questions"].as_f64().unwrap();
    assert_has(&desk.text("#length"), &format!("asks about {} on average, and this game has 3.", questions.round()));
}

#[test]
fn a_square_acts_only_once_she_says_so() {
    let desk = Desk::with(&json!({ "board": { "rows": 5, "columns": 5 } }));
    desk.click(&square(9));
    desk.enter("#text", "Go back 3");
    assert_eq!(desk.game()["board"]["actions"], Value::Null);
    assert_eq!(desk.text("#make-it-so"), "Make it so: Go back 3 squares");
    desk.click("#make-it-so");
    assert_eq!(desk.read("[one('#action').value, one('#steps').value, one('#idle').hidden]"), "back,3,true");

    desk.enter("#steps", "12");
    assert_has(&desk.text("#square-form > .problems"), "before the start");
    desk.click(&square(12));
    desk.enter("#action", "miss-turn");
    assert_eq!(desk.game()["board"]["actions"], json!({ "9": -3, "12": "miss-turn" }));
    desk.press(&["Delete"]);
    assert_eq!(desk.game()["board"]["actions"], json!({ "9": -3 }));
}

#[test]
fn words_that_name_an_action_get_an_offer_where_it_would_fit() {
    let squares =
        json!({ "2": "Go back 3", "4": "Miss a turn", "5": "Pierde un turno", "9": "Go back 3", "10": "Cat" });
    let game = json!({ "board": { "rows": 5, "columns": 5, "ladders": { "4": 15 }, "squares": squares } });
    let offer = ask(json!({ "ask": "view", "game": game.to_string() }))["view"]["idleWords"]["all"]["offer"].take();
    assert_eq!(after(&game, offer["change"].clone())["board"]["actions"], json!({ "5": "miss-turn", "9": -3 }));
}

#[test]
fn the_fields_of_a_card_are_filled_and_emptied_in_any_order() {
    let mut game = json!({ "board": {}, "questions": [honey()] });
    for (field, value, card, is_unfinished) in [
        ("answer", "", json!({ "answer": "?", "choices": ["Wasp", "?", "Ant"] }), true),
        ("answer", "Bees", json!({ "answer": "Bees", "choices": ["Wasp", "Bees", "Ant"] }), false),
        ("text", "", json!({ "text": "?", "answer": "Bees", "choices": ["Wasp", "Bees", "Ant"] }), true),
        ("text", "Honey?", json!({ "answer": "Bees", "choices": ["Wasp", "Bees", "Ant"] }), false),
        ("wrong", "\n Fly \n", json!({ "answer": "Bees", "choices": ["Fly", "Bees"] }), false),
    ] {
        let made = writing(&game, "card", 0, json!({ field: value }));
        let warnings = change(&game, &made)["view"]["warnings"].to_string();
        assert_eq!(warnings.contains("lack their text or their right answer: 1."), is_unfinished, "{warnings}");
        game = after(&game, made);
        assert_eq!(game["questions"], json!([changed(honey(), card)]));
    }
    let twice = writing(&game, "card", 0, json!({ "answer": "Fly" }));
    assert_has(&change(&game, &twice)["refusal"].to_string(), "twice");
}

#[test]
fn a_game_whose_last_card_is_removed_is_as_it_was_before_the_first() {
    let game = serde_json::from_str(&load(&preset("classic")).to_file()).unwrap();
    let asking = after(&game, writing(&game, "card", 0, json!({ "text": "Why?" })));
    assert_eq!(asking["rules"]["ask"], "landings");
    assert_eq!(after(&asking, json!({ "kind": "remove-card", "card": 0 })), game);
}

#[test]
fn every_other_change_keeps_the_actions_the_choices_and_the_deck() {
    let game = quiz();
    for made in [
        json!({ "kind": "resize", "rows": "5", "columns": "7" }),
        json!({ "kind": "move-end", "start": 4, "from": 15, "to": 17 }),
        json!({ "kind": "move-whole", "start": 4, "from": 9, "to": 16 }),
        json!({ "kind": "disconnect", "start": 4 }),
        json!({ "kind": "design" }),
        json!({ "kind": "design", "minutes": "15" }),
        json!({ "kind": "design", "size": [8, 8] }),
        json!({ "kind": "language", "value": "es" }),
        json!({ "kind": "players", "count": 4 }),
        writing(&game, "square", 15, json!({ "text": "Honey?" })),
        json!({ "kind": "clear-words" }),
    ] {
        let new = after(&game, made.clone());
        assert_eq!(
            [&new["questions"], &new["board"]["actions"]],
            [&game["questions"], &game["board"]["actions"]],
            "{made}"
        );
        assert_eq!(new["assume"]["right_percent"], 60, "{made}");
        let words: Vec<&Value> = new["board"]["squares"].as_object().into_iter().flat_map(|all| all.values()).collect();
        assert_eq!(json!(words), if made["kind"] == "clear-words" { json!([]) } else { json!([honey()]) }, "{made}");
    }
    let refusal = change(&game, &json!({ "kind": "resize", "rows": "3", "columns": "6" }))["refusal"].to_string();
    assert_has(&refusal, "what these squares do will not fit: 19.");
}

#[test]
fn a_scenarios_rolls_say_which_answers_are_wrong() {
    let typing = |rolls: &str| json!({ "kind": "scenario", "index": 0, "part": "rolls", "value": rolls });
    let game = changed(quiz(), json!({ "scenarios": [{ "rolls": [] }] }));
    assert_eq!(after(&game, typing("4x, 3 2 ×"))["scenarios"][0]["rolls"], json!(["4x", 3, "2x"]));
    assert_has(&change(&game, &typing("x4"))["refusal"].to_string(), "only numbers");
    let pairs = changed(game, json!({ "rules": { "dice_per_roll": 2 } }));
    assert_eq!(after(&pairs, typing("3+4x 1 2"))["scenarios"][0]["rolls"], json!(["3+4x", [1, 2]]));
}
