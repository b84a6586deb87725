use serde_json::json;

use crate::harness::*;

fn practice_page() -> Visit {
    let page = Visit::of(&load(&changed(preset("lesson"), json!({ "page": { "practice": true } }))).page().unwrap());
    page.reduce_motion();
    page
}

fn score(page: &Visit) -> serde_json::Value {
    page.eval("const { right, total } = one('#score').dataset; return `${right}/${total}`")
}

#[test]
fn guesses_are_typed_and_only_first_attempts_count() {
    let page = practice_page();
    page.press(&["Tab", "Tab", "Tab", "Tab", " ", "Tab", "3", "Enter"]);
    assert_has(&page.status(), "Not 3, because you stopped on the ladder's foot, where a token climbs on: A");
    assert_eq!(page.text("#question"), "B is on 0 and rolls 1.");
    assert_eq!(score(&page), "0/1");
    page.press(&["1", "ArrowLeft", "Enter"]);
    assert_has(&page.status(), "Right, 1:");
    page.press(&["Enter", "x", "Enter"]);
    assert_has(&page.status(), "not marked");
    assert_eq!(score(&page), "1/2");

    page.click("#reset");
    page.click("#guess");
    page.press(&["1", "1", "Enter"]);
    assert_has(&page.status(), "Right, 11:");
    assert_eq!(score(&page), "1/2");
}

#[test]
fn guesses_are_tapped_and_a_miss_is_explained_from_the_move() {
    let page = practice_page();
    page.click("[data-square='14']");
    assert_eq!(page.eval("return one('#guess').value"), "", "practice is off");
    page.click("#practice");
    for (link, square, why) in [
        ("scenario=main&step=2", 14, "you stopped on the snake's head"),
        ("scenario=main&step=3", 11, "passing a ladder or a snake does nothing"),
        ("scenario=main&step=5", 3, "works one way only"),
        ("scenario=main&step=1", 0, "count the roll again from 0"),
        ("scenario=overshoot", 25, "that roll overshoots"),
    ] {
        page.eval(&format!(
            "location.hash = '{link}'; await new Promise(done => addEventListener('hashchange', done))"
        ));
        page.click(&format!("[data-square='{square}']"));
        page.click("#roll");
        assert_has(&page.status(), &format!("Not {square},"));
        assert_has(&page.status(), why);
    }
    assert_eq!(score(&page), "0/5");
}
