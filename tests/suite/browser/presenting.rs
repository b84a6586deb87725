use serde_json::json;
use snakes::Game;

use crate::harness::*;

#[test]
fn a_link_opens_a_scenario_at_a_step_or_says_that_it_does_not_fit() {
    let (page, traces) = (Visit::output("snakes"), Game::preset("lesson").unwrap().traces());
    page.follow("#scenario=exact&step=1");
    page.agrees_with(&traces[1], 1);
    page.eval(
        "location.hash = 'scenario=main&step=3'; await new Promise(done => addEventListener('hashchange', done))",
    );
    page.agrees_with(&traces[0], 3);
    for link in ["#scenario=main&step=7", "#scenario=main&step=-1", "#scenario=__proto__", "#rolls=3", "#%"] {
        page.follow(link);
        assert_has(&page.status(), "does not fit");
        page.agrees_with(&traces[0], 0);
    }
    page.follow("#rules");
    assert_has(&page.status(), "Press Roll");
}

#[test]
fn arrows_and_a_clicker_step_only_while_the_controls_have_the_focus() {
    let (page, main) = (Visit::output("snakes"), &Game::preset("lesson").unwrap().traces()[0]);
    page.press(&["ArrowRight", "PageDown"]);
    page.agrees_with(main, 0);
    page.eval("while (scrollY === 0) await nextFrame()");
    page.follow("");
    page.press(&["Tab", "ArrowRight", "PageDown", "PageDown", "ArrowRight", "PageUp", "ArrowLeft"]);
    page.agrees_with(main, 2);
    assert_eq!(page.eval("return scrollY"), 0);
}

#[test]
fn choosing_a_row_shows_its_move_again_and_changes_no_state() {
    let (page, main) = (Visit::output("snakes"), &Game::preset("lesson").unwrap().traces()[0]);
    page.eval("rollTimes(5)");
    let shown = "await still(); const { rows, positions, drawn } = snapshot(); return [rows.length, positions[0][1], drawn[0][1]]";
    page.click("#history tbody tr:nth-child(3)");
    assert_eq!(page.eval(shown), json!([5, 17, 6]));
    assert_has(&page.status(), "Move 3 again: A rolled 3, landed on 14");
    page.press(&["ArrowUp", "ArrowUp"]);
    assert_eq!(page.eval(shown), json!([5, 17, 11]));
    page.click("#roll");
    page.agrees_with(main, 6);
}
