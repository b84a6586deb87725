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
fn arrows_and_a_clicker_step_on_a_fresh_page_and_after_any_click() {
    let (page, traces) = (Visit::output("snakes"), Game::preset("lesson").unwrap().traces());
    page.reduce_motion();
    page.press(&["ArrowRight", "PageDown", "PageDown", "ArrowRight", "PageUp", "ArrowLeft"]);
    page.agrees_with(&traces[0], 2);
    page.click("#board");
    page.press(&["PageDown"]);
    page.click("#history tbody tr");
    page.press(&["ArrowRight"]);
    page.looks_back_at(&traces[0], 2, 3);
    page.click("[data-scenario=exact]");
    page.press(&["PageDown"]);
    page.agrees_with(&traces[1], 1);
    assert_eq!(page.eval("return scrollY"), 0);

    page.click("#link");
    page.click("#address");
    page.press(&["ArrowLeft"]);
    page.agrees_with(&traces[1], 1);
    page.resize(360, 400);
    page.eval("document.activeElement.blur(); one('#rules').scrollIntoView()");
    page.press(&["PageUp"]);
    page.agrees_with(&traces[1], 1);
}

#[test]
fn the_address_follows_the_lesson_and_the_link_says_where_it_works() {
    let (page, main) = (Visit::output("snakes"), &Game::preset("lesson").unwrap().traces()[0]);
    assert_eq!(page.eval("await null; return location.hash"), "");
    assert_eq!(page.eval("rollTimes(2); await null; return location.hash"), "#scenario=main&step=2");
    page.click("#link");
    assert_eq!(page.eval("return one('#address').value === location.href && isInView(one('#address'))"), true);
    assert_has(&page.status(), "only on this computer");
    page.click("#roll");
    assert_eq!(page.eval("return isShown('#address')"), false, "that link is out of date");

    page.follow("#step=3");
    page.agrees_with(main, 3);
    assert!(!page.status().contains("does not fit"));
    page.follow("#scenario=main&move=3");
    assert_has(&page.status(), "does not fit");
    page.eval("rollTimes(2); await goTo('step=9')");
    assert_has(&page.status(), "does not fit");
    page.agrees_with(main, 2);
}

#[test]
fn choosing_a_row_moves_the_whole_page_and_discards_nothing() {
    let (page, main) = (Visit::output("snakes"), &Game::preset("lesson").unwrap().traces()[0]);
    page.eval("rollTimes(6)");
    page.click("#history tbody tr:nth-child(3)");
    page.looks_back_at(main, 3, 6);
    assert_has(&page.status(), "Move 3 of 6. A rolled 3, landed on 14");
    page.click("#back");
    page.looks_back_at(main, 2, 6);
    page.reload();
    page.looks_back_at(main, 2, 6);
    page.click("#roll");
    page.looks_back_at(main, 3, 6);
    page.click("#history tbody tr:nth-child(4)");
    page.press(&["ArrowUp", "ArrowUp", "ArrowUp", "ArrowUp", "ArrowDown"]);
    page.looks_back_at(main, 2, 6);
}

#[test]
fn a_browser_that_cannot_run_the_player_keeps_the_tables() {
    for (lacking, plays) in [
        (
            "Element.prototype.replaceChildren; delete Element.prototype.ariaCurrent; delete Element.prototype.ariaLabel",
            true,
        ),
        ("window.ResizeObserver", false),
        ("window.KeyframeEffect", false),
        ("Element.prototype.append", false),
    ] {
        let mut page = Visit::blank();
        page.prepare(&format!("delete {lacking}"));
        page.open_output("classic");
        assert_eq!(page.eval("return [isShown('#roll'), isShown('#transcript table')]"), json!([plays, !plays]));
        assert_eq!(page.take_complaints().is_empty(), plays, "{lacking}");
        if plays {
            assert_eq!(page.eval("rollTimes(2); return all('#history [aria-current] [aria-label]').length"), 1);
        }
    }
}
