//! What would mislead a child, or leave her stuck.

use serde_json::json;

use crate::harness::*;

#[test]
fn a_double_tap_or_a_held_key_is_one_roll_in_a_live_game_and_two_on_a_tape() {
    let page = Visit::output("classic");
    let rows_after_both = "const send = event => one('#roll').dispatchEvent(event);
        for (const detail of [1, 2]) send(new MouseEvent('click', { detail }));
        for (const repeat of [false, true]) send(new KeyboardEvent('keydown', { key: 'PageDown', repeat, bubbles: true }));
        const clicks = send(new KeyboardEvent('keydown', { key: 'Enter', repeat: true, bubbles: true, cancelable: true }));
        return [all('#history tbody tr').length, clicks]";
    assert_eq!(page.eval(rows_after_both), json!([2, false]));
    page.click("[data-scenario=one-connection]");
    assert_eq!(page.eval(rows_after_both), json!([3, true]), "the whole tape");
}

#[test]
fn on_a_phone_an_earlier_move_comes_into_view_looks_earlier_and_leads_back_to_now() {
    let page = Visit::output("habits");
    page.resize(360, 640);
    page.follow("#rolls=1,2,3,4");
    page.click("#more > summary");
    page.click("#link");
    assert_eq!(page.eval("return some('#address, .sharing small').every(isInView)"), true);
    page.click("#history tbody tr");
    assert_eq!(page.eval("return some('#board, #status, #now').every(isInView)"), true);
    assert_eq!(page.text("#whose"), "Looking back at move 1 of 4");
    page.click("#now");
    assert_eq!(
        (page.text("#whose b"), page.eval("return isShown('#now')")),
        ("Your turn, A!".to_owned(), json!(false))
    );
}

#[test]
fn the_focus_stays_in_the_history_when_its_row_goes() {
    let page = Visit::output("snakes");
    page.eval("rollTimes(2)");
    page.click("#history tbody tr:last-child");
    page.press(&["ArrowLeft"]);
    assert_eq!(page.focus(), "1");
    page.press(&["ArrowLeft"]);
    assert_eq!(page.focus(), "back");
}

#[test]
fn a_win_past_the_finish_leaves_its_label_alone_and_is_told_in_a_childs_words() {
    let file = json!({ "board": { "rows": 1, "columns": 4 }, "rules": { "overshoot": "win" } });
    let page = Visit::of(&load(&file).page().unwrap());
    page.follow("#rolls=6");
    page.click("#roll");
    assert_eq!(page.eval("return all('.past.on').length"), 0);
    assert_eq!(page.status(), "A has won! Press Play again for a new game.");
}

#[test]
fn it_is_nobodys_turn_after_a_tape_or_in_a_trap() {
    let turn = "return [one('#whose').innerText, all('.due').length, one('#state').innerText.includes('next')]";
    let mut page = Visit::output("classic");
    page.follow("#scenario=overshoot&step=1");
    assert_eq!(page.eval(turn), json!(["That was the last roll.", 0, false]));
    page.open(&load(&json!({ "board": { "rows": 1, "columns": 6 }, "rules": { "die": [2, 3] } })).page().unwrap());
    page.follow("#rolls=2,2,3,3");
    assert_eq!(page.eval(turn), json!(["The game is over.", 0, false]));
}

#[test]
fn the_first_screen_has_a_way_down_to_the_odds() {
    let page = Visit::output("chutes");
    for (width, height) in [(360, 640), (1280, 720)] {
        page.resize(width, height);
        assert_eq!(page.eval("scrollTo(0, 0); return isInView(one('#to-odds'))"), true);
        page.click("#to-odds");
        assert_eq!(page.eval("return isInView(one('#odds h2'))"), true);
    }
}
