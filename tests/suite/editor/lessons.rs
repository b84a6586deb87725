use serde_json::json;
use snakes::Event;

use super::desk::{Desk, square};
use crate::harness::{assert_has, load, preset};

fn shown(desk: &Desk, index: usize) -> Vec<Event> {
    load(&desk.game()).traces().remove(index).moves.into_iter().flat_map(|played| played.shows).collect()
}

#[test]
fn a_change_that_spoils_a_lesson_is_mended_by_one_button() {
    let desk = Desk::with(&preset("lesson"));
    assert_eq!(desk.read("one('#repair').hidden"), "true");
    desk.drag(11, 13);
    assert!(!shown(&desk, 0).contains(&Event::Slide));
    assert_has(&desk.text("#problems"), "snake");
    assert_eq!(desk.read("all('.scenario').map((card) => card.matches('.warned'))"), "true,false,false");

    desk.click("#repair");
    assert!(shown(&desk, 0).contains(&Event::Slide));
    assert_eq!([desk.text("#problems"), desk.read("one('#repair').hidden")], ["", "true"]);
    desk.folder.write("mended.json", desk.game().to_string());
    desk.folder.run("build mended.json --strict").exits(0);
}

#[test]
fn a_scenario_is_made_by_what_it_should_show_or_by_its_rolls() {
    let desk = Desk::with(&json!({ "board": preset("lesson")["board"] }));
    desk.click("#add-scenario");
    desk.enter(".events", "slide");
    desk.enter(".events", "win");
    let events = shown(&desk, 0);
    assert!(events.contains(&Event::Slide) && events.ends_with(&[Event::Win]), "{events:?}");

    let before = desk.game();
    desk.enter(".events", "penalty");
    assert_ne!(desk.text(".scenario .problems"), "");
    desk.enter(".rolls", "3 9");
    assert_has(&desk.text(".scenario .problems"), "9 is not on a die");
    assert_eq!(desk.game(), before);

    desk.type_into(".rolls", "3, 1, 3");
    desk.press(&["Enter"]);
    assert_has(&desk.text(".moves"), "A rolls 3: from 11 to 6.");
    let scenario = &desk.game()["scenarios"][0];
    assert_eq!([&scenario["rolls"], &scenario["expect"]["shows"]], [&json!([3, 1, 3]), &json!(["slide"])]);

    desk.click(".scenario .remove");
    assert_eq!(desk.game()["scenarios"], json!([]));
}

#[test]
fn other_dice_are_offered_together_with_mended_scenarios() {
    let desk = Desk::with(&preset("classic"));
    desk.click("[name=dice][value='2']");
    assert_eq!(desk.value("[name=dice]:checked"), "1");
    desk.click(".offer");
    assert_eq!(desk.value("[name=dice]:checked"), "2");
    assert!(shown(&desk, 0).contains(&Event::NoChain) && shown(&desk, 1).contains(&Event::Overshoot));
}

#[test]
fn a_scenario_that_cannot_be_mended_says_why_and_can_be_removed() {
    let scenarios = json!([{ "rolls": [1] }, { "rolls": [2], "expect": { "shows": ["climb"] } }]);
    let desk = Desk::with(&json!({ "board": { "ladders": { "2": 30 } }, "scenarios": scenarios }));
    desk.click(&square(2));
    desk.click("#remove");
    desk.click("#repair");
    assert_has(&desk.text("#problems .refusal"), "There is no ladder.");
    desk.click(".offer");
    assert_eq!([desk.read("all('.rolls').map((rolls) => rolls.value)"), desk.text("#problems")], ["1", ""]);
}

#[test]
fn the_keys_pass_over_events_and_add_only_the_one_that_is_entered() {
    let desk = Desk::with(&json!({ "board": { "ladders": { "3": 11 } } }));
    desk.click("#add-scenario");
    desk.run("one('.events').focus()");
    desk.press(&["ArrowDown", "ArrowDown", "Enter"]);
    assert_eq!(desk.game()["scenarios"][0]["expect"]["shows"], json!(["overshoot"]));
}
