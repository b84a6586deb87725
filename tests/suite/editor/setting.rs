use serde_json::json;

use super::desk::Desk;
use crate::harness::{assert_has, load, preset};

#[test]
fn every_rule_has_a_control() {
    let desk = Desk::with(&json!({ "board": {} }));
    for selector in ["[name=dice][value='2']", "[value=bounce]", "#roll-again [value=doubles]", "#more-rules summary"] {
        desk.click(selector);
    }
    desk.run("for (const part of ['[value=restart]', '#enter-on [value=\"7\"]', '#chain', '#odds']) one(part).click()");
    desk.enter("#faces", "1, 3, 3, 4");
    desk.enter("#players", "3");
    desk.enter("#names :last-child", "Zoë");
    desk.enter("#intro", "Take turns.");
    let game = desk.game();
    assert_eq!(
        game["rules"],
        json!({
            "die": [1, 3, 3, 4], "dice_per_roll": 2, "start": 0, "overshoot": "bounce", "chain": true,
            "roll_again_on": "doubles", "third_in_a_row": "restart", "enter_on": [7],
        })
    );
    assert_eq!(
        json!([game["players"], game["intro"], game["page"]["odds"]]),
        json!([["A", "B", "Zoë"], "Take turns.", true])
    );

    desk.click("[name=start][value='1']");
    assert_has(&desk.text("[data-place=start]"), "need no roll to enter");
    assert_eq!(desk.value("[name=start]:checked"), "0");
    desk.run("one('#enter-on :checked').click(); one('[name=start][value=\"1\"]').click(); enter('#sides', '8')");
    assert_eq!(json!([desk.game()["rules"]["start"], desk.value("#faces")]), json!([1, "1 2 3 4 5 6 7 8"]));
}

#[test]
fn shrinking_says_what_will_not_fit_and_offers_a_fresh_layout() {
    let desk = Desk::new();
    let before = desk.game();
    desk.type_into("#rows", "5");
    desk.press(&["Tab"]);
    let refusal = desk.text("[data-place=size]").replace(['\u{2060}', '\u{2066}', '\u{2069}'], "");
    assert_has(&refusal, "ends at 30, these ladders and snakes will not fit");
    assert_has(&refusal, "34→21");
    assert_eq!(desk.read("all('#canvas [data-square]').length"), "37");
    desk.export("page");

    desk.click(".offer");
    let after = desk.game();
    assert_eq!([&after["board"]["rows"], &after["board"]["columns"]], [5, 6]);
    for part in ["ladders", "snakes", "squares"] {
        assert_eq!(after["board"][part].as_object().unwrap().len(), before["board"][part].as_object().unwrap().len());
    }
    desk.click("#undo");
    assert_eq!((desk.game(), desk.value("#rows")), (before, "6".to_owned()));
}

#[test]
fn she_asks_for_a_length_and_then_for_another_layout() {
    let desk = Desk::with(&preset("chutes"));
    desk.type_into("#minutes", "12");
    let own = desk.connections();
    desk.click("#fit");
    assert_has(&desk.text("#length"), "About 12 minutes");
    let fitted = desk.connections();
    assert!(own.split(' ').filter(|&one| !fitted.split(' ').any(|kept| kept == one)).count() <= 4, "{fitted}");
    assert_eq!(desk.text("#notice button"), "Undo");
    desk.click("#notice button");
    assert_eq!(desk.connections(), own);
    desk.click("#redo");
    let minutes_of = |desk: &Desk| load(&desk.game()).odds()["match"]["mean_turns"].as_f64().unwrap() / 6.0;
    assert!((minutes_of(&desk) - 12.0).abs() <= 0.24);

    let first = desk.connections();
    desk.click("#another");
    assert_ne!(desk.connections(), first);
    assert_has(&desk.text("#length"), "About 12 minutes");
    desk.click("#undo");
    assert_eq!(desk.connections(), first);

    desk.enter("#minutes", "0.1");
    desk.click("#fit");
    assert_ne!(desk.text("[data-place=length] .problems"), "");
    assert_eq!(desk.connections(), first);

    desk.start_from("habits");
    desk.enter("#minutes", "25");
    desk.click("#fit");
    assert_has(&desk.text(".offer"), "Do it on a board of");
    desk.click(".offer");
    assert!((minutes_of(&desk) - 25.0).abs() <= 0.5);
}

#[test]
fn the_editor_begins_in_the_browsers_language_and_the_games_is_a_separate_choice() {
    let tags = super::same_bytes::languages();
    let last = tags.last().unwrap();
    let desk =
        Desk::after(&format!("Object.defineProperty(navigator, 'languages', {{ value: ['tlh', '{last}-XX'] }})"));
    assert_eq!([&desk.read("document.documentElement.lang"), &desk.value("#language")], [last; 2]);
    assert_eq!(desk.read("all('#language option').map((option) => option.value)"), tags.join(","));

    desk.enter("#title", "Mine");
    desk.enter("#language", "en");
    assert_eq!(&desk.read("document.documentElement.lang"), last);
    assert_eq!(desk.game(), super::same_bytes::converted("--preset habits --set title=Mine"));

    for tag in &tags {
        desk.enter("#editor-language", tag);
        let words = desk.folder.run(&format!("phrases --language {tag}")).json();
        assert_eq!(desk.text("#save"), words["editor-save"]);
        assert_eq!(desk.read("document.dir"), if tag == "ar" { "rtl" } else { "ltr" });
        assert_eq!(desk.read("/[{}]|undefined|^…$/m.test(one('#editor').innerText)"), "false", "{tag}");
    }
    assert_eq!(desk.value("#language"), "en");
}

#[test]
fn rounds_bring_a_pace_of_their_own_and_take_it_away_again() {
    let desk = Desk::with(&json!({ "board": {}, "questions": [{ "text": "2 + 2?", "answer": "4" }] }));
    let before = desk.game();
    desk.run("one('[name=ask][value=rounds]').click()");
    assert_eq!(desk.game()["rules"]["ask"], "rounds");
    assert_ne!(desk.game()["assume"], before["assume"]);
    desk.run("one('[name=ask][value=landings]').click()");
    assert_eq!(desk.game(), before);
}
