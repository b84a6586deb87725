use serde_json::json;
use snakes::Game;

use crate::harness::*;

#[test]
fn the_main_tape_plays_as_the_engine_does_and_then_runs_out() {
    let (page, main) = (Visit::output("snakes"), &Game::preset("lesson").unwrap().traces()[0]);
    page.agrees_with(main, 0);
    assert_eq!(page.eval("return all('#tape li').map(item => item.textContent.trim()).join()"), "3,1,3,6,2,4");
    let statuses = [
        "A rolled 3, landed on 3 and climbed the ladder to 11. B is next.",
        "B rolled 1 and moved from 0 to 1. A is next.",
        "A rolled 3, landed on 14 and slid down the snake to 6. B is next.",
        "B rolled 6 and moved from 1 to 7. A six earns no bonus, so A is next.",
        "A rolled 2, landed on 8 and climbed the ladder to 17. B is next.",
        "B rolled 4 and moved from 7 to 11, where a connection ends but none starts. \
         A is next, and the demonstration is over with no winner. Now try “Exact finish”.",
    ];
    for (step, status) in (1..).zip(statuses) {
        page.click("#roll");
        page.agrees_with(main, step);
        assert_eq!(page.status(), status);
        let tape = page.eval(
            "return [all('#tape .used').length, all('#tape li').findIndex(item => item.hasAttribute('aria-current'))]",
        );
        assert_eq!(tape, json!([step, if step < 6 { step as i64 } else { -1 }]));
    }
    assert_eq!(page.text("#history tr:last-child [data-field=connection]"), "None; endpoint is not a start");

    page.click("#roll");
    assert_has(&page.status(), "No roll is available");
    page.agrees_with(main, 6);
    page.click("#back");
    page.agrees_with(main, 5);
    page.click("#reset");
    page.agrees_with(main, 0);
    page.click("#back");
    assert_eq!(page.status(), "There is no roll to take back.");
}

#[test]
fn the_staged_demonstrations_are_loaded_and_then_rolled() {
    let (page, traces) = (Visit::output("snakes"), Game::preset("lesson").unwrap().traces());
    assert_has(&page.text("[data-scenario=exact]"), "A on 23, roll 2");
    assert_has(&page.text("[data-scenario=overshoot]"), "A on 23, roll 3");
    assert!(!page.text("#source").contains("Staged"));

    page.click("[data-scenario=exact]");
    assert_has(&page.text("#source"), "Staged, with A on 23. This position is not reached by the main tape.");
    page.agrees_with(&traces[1], 0);
    page.click("#roll");
    page.agrees_with(&traces[1], 1);
    assert_eq!(page.eval("return isInView(one('#banner')) && one('#banner').textContent"), "A wins!");
    page.click("#roll");
    assert_eq!(page.status(), "No roll is available: A is the winner.");
    page.agrees_with(&traces[1], 1);

    page.click("[data-scenario=overshoot]");
    page.click("#roll");
    page.agrees_with(&traces[2], 1);
    assert_eq!(page.eval("return one('.marks .past.on').textContent"), "26");
    page.click("#reset");
    page.agrees_with(&traces[0], 0);
    assert_has(&page.text("#source"), "Main sequence");
}

#[test]
fn the_board_marks_the_square_left_the_landing_the_end_and_the_connection() {
    let page = Visit::output("snakes");
    let marks = page.eval(
        "rollTimes(3);
         return [all('.marks rect.on').map(mark => [squareAt(middle(mark)), getComputedStyle(mark).strokeDasharray]),
                 all('.lit').map(lit => lit.dataset.connection)]",
    );
    assert_eq!(marks, json!([[[11, "0px, 11px"], [14, "13px, 7px"], [6, "none"]], ["14-6"]]));
}

#[test]
fn the_lesson_is_played_by_keyboard_with_the_focus_kept_on_roll() {
    let (page, traces) = (Visit::output("snakes"), Game::preset("lesson").unwrap().traces());
    page.reduce_motion();
    page.press(&["Tab", "Enter", " "]);
    page.agrees_with(&traces[0], 2);
    page.press(&["Enter"; 5]);
    assert_has(&page.status(), "No roll is available");
    assert_eq!(page.focus(), "roll");
    page.press(&["Tab", "Enter"]);
    page.agrees_with(&traces[0], 5);
    page.press(&["Tab", "Enter"]);
    page.agrees_with(&traces[0], 0);
    page.press(&["Tab", "Tab", "Enter", "ArrowRight"]);
    page.agrees_with(&traces[1], 1);
}

#[test]
fn a_changed_game_plays_as_the_engine_does_and_its_text_stays_text() {
    let name = HOSTILE.replace('\u{1b}', "");
    let game = load(&json!({
        "title": name, "intro": "é ".repeat(900), "players": [name, "Ben", "Cy"],
        "board": { "rows": 4, "columns": 7, "ladders": { "6": 27, "9": 20 }, "snakes": { "25": 9, "4": 0 } },
        "rules": { "overshoot": "bounce", "chain": true, "roll_again_on": [6], "third_in_a_row": "undo", "enter_on": [4, 6] },
        "scenarios": [{ "note": name, "rolls": [6, 4, 2, 4, 6, 6, 6, 6, 1] }],
    }));
    let (page, trace) = (Visit::of(&game.page().unwrap()), &game.traces()[0]);
    page.reduce_motion();
    assert_eq!(page.text("h1"), name);
    assert_eq!(page.text(".intro"), "é ".repeat(900).trim());
    assert_has(&page.text("#source"), &name);
    for step in 1..=trace.moves.len() {
        page.click("#roll");
        page.agrees_with(trace, step);
        assert!(page.status().starts_with(&format!("{} rolled", trace.moves[step - 1].actor)));
    }
}

#[test]
fn without_a_script_there_is_all_to_read_and_nothing_to_press() {
    let mut page = Visit::blank();
    page.turn_scripts_off();
    page.open_output("snakes");
    let shown =
        |selector| page.eval(&format!("return all('{selector}').filter(part => part.checkVisibility()).length"));
    assert_eq!(
        [shown("button"), shown("#board [data-token]"), shown("#rules dd"), shown("#transcript table")],
        [0, 2, 7, 3]
    );
    assert_eq!(
        page.eval("return all('#transcript tbody tr').map(rowValues)"),
        json!([
            ["A", 0, 3, 3, "Climb 3→11", 11],
            ["B", 0, 1, 1, "None", 1],
            ["A", 11, 3, 14, "Slide 14→6", 6],
            ["B", 1, 6, 7, "None", 7],
            ["A", 6, 2, 8, "Climb 8→17", 17],
            ["B", 7, 4, 11, "None", 11],
            ["A", 23, 2, 25, "None", 25],
            ["A", 23, 3, 26, "None", 23],
        ])
    );
}

#[test]
fn a_page_that_a_browser_saved_mid_game_opens_afresh_and_verifies() {
    let mut page = Visit::blank();
    for name in ["lesson", "classic"] {
        let game = Game::preset(name).unwrap();
        page.open(&game.page().unwrap());
        let saved =
            page.eval("rollTimes(3); await still(); return '<!DOCTYPE html>' + document.documentElement.outerHTML");
        let saved = saved.as_str().unwrap();
        assert_eq!(snakes::verify(saved.as_bytes()).unwrap(), [""; 0]);
        assert_eq!(Game::load(saved.as_bytes()).unwrap(), game);
        page.open(saved);
        page.agrees_with(&game.play(&[] as &[snakes::Roll]).unwrap(), 0);
    }
}

#[test]
fn the_policy_blocks_a_request_and_the_harness_notices_it() {
    let html = Game::preset("lesson").unwrap().page().unwrap();
    let page = Visit::of(&edited(&html, "<main>", "<img src=\"added.png\"><script>broken()</script><main>"));
    let complaints = page.take_complaints().join("\n");
    assert_has(&complaints, "Content Security Policy");
    assert_has(&complaints, "broken is not defined");
}
