use serde_json::json;

use crate::harness::*;

fn practice_page() -> Visit {
    let page = Visit::of(&load(&changed(preset("lesson"), json!({ "page": { "practice": true } }))).page().unwrap());
    page.reduce_motion();
    page
}

fn score(page: &Visit) -> serde_json::Value {
    page.eval("const { right, total, skipped } = one('#score').dataset; return `${right}/${total}, ${skipped} skipped`")
}

#[test]
fn guesses_are_typed_and_only_first_attempts_count() {
    let page = practice_page();
    page.click("#practice");
    page.click("#guess");
    page.press(&["3", "Enter"]);
    assert_has(&page.status(), "Not 3, because you stopped on the ladder's foot, where a token climbs on. A");
    assert_eq!(page.text("#question"), "B is on 0 and rolls 1.");
    let look = "return getComputedStyle(one('#status'), '::before').content";
    assert_eq!(page.eval(look), "\"✗\"");
    page.press(&["1", "ArrowLeft", "Enter", "Enter"]);
    assert_has(&page.status(), "Right, 1!");
    assert_eq!((score(&page), page.eval(look)), (json!("1/2, 0 skipped"), json!("\"✓\"")));

    page.click("#reset");
    page.reload();
    page.click("#guess");
    page.press(&["1", "1", "Enter"]);
    assert_has(&page.status(), "Right, 11!");
    assert_has(&page.status(), "the score stays");
    assert_eq!(score(&page), "1/2, 0 skipped");
}

#[test]
fn what_cannot_be_an_answer_plays_nothing_and_costs_nothing() {
    let page = practice_page();
    page.click("#practice");
    for typed in ["111", "7u", "26", "-1", "1.5", "1 1"] {
        assert_eq!(page.eval(&format!("choose('#guess', '{typed}'); rollTimes(1); return rollsSoFar()")), "");
        assert_has(&page.status(), "not a square");
    }
    page.eval("choose('#guess', ' ١١ '); rollTimes(1)");
    assert_eq!(score(&page), "1/1, 0 skipped");
    page.eval("one('[data-scenario=overshoot]').click(); choose('#guess', 26); rollTimes(1)");
    assert_has(&page.status(), "Not 26, because that roll overshoots");
    assert_eq!(score(&page), "1/2, 0 skipped");
}

#[test]
fn a_move_that_was_revealed_in_any_way_is_skipped() {
    let page = practice_page();
    page.eval(
        "rollTimes(1); one('#practice').click(); one('#skip').click(); await goTo('step=3'); one('#reset').click()",
    );
    page.eval("for (const guess of [11, 1, 6, 7]) { choose('#guess', guess); rollTimes(1) }");
    assert_eq!(score(&page), "1/1, 3 skipped");
    assert_eq!(page.text("#score"), "First attempts: 1 of 1 right; skipped: 3");
}

#[test]
fn with_no_guess_roll_asks_for_one_and_only_skip_plays() {
    let page = practice_page();
    let played = || (page.eval("return rollsSoFar()"), score(&page));
    page.click("#practice");
    assert_eq!(page.status(), "Say where A will end this move, and then press Roll to check it.");
    page.press(&["PageDown"]);
    page.click("#roll");
    assert_eq!(
        (page.status().as_str(), played()),
        ("Type or tap a square first.", (json!(""), json!("0/0, 0 skipped")))
    );

    page.press(&["1", "1", "Enter", "Enter", "Enter"]);
    assert_eq!(page.status(), "Right, 11! Type or tap a square first.");
    page.eval("choose('#guess', 9); for (const detail of [1, 2]) one('#skip').dispatchEvent(new MouseEvent('click', { detail }))");
    assert_eq!(played(), (json!("3,1"), json!("1/1, 1 skipped")));
}

#[test]
fn starting_afresh_clears_the_score_also_across_a_reload() {
    let page = practice_page();
    assert_eq!(page.eval("one('#practice').click(); return isShown('#afresh')"), false);
    page.eval("choose('#guess', 3); rollTimes(1); one('[data-scenario=exact]').click(); one('#skip').click()");
    page.click("#afresh");
    page.reload();
    page.eval("choose('#guess', 11); rollTimes(1)");
    assert_eq!(score(&page), "1/1, 0 skipped");
}

#[test]
fn guesses_are_tapped_and_a_miss_is_explained_from_the_move() {
    let page = practice_page();
    page.click("[data-square='14']");
    assert_eq!(page.eval("return one('#guess').value"), "", "practice is off");
    page.click("#practice");
    for (link, square, why) in [
        ("step=1", 0, "count the roll again from 0"),
        ("step=2", 14, "you stopped on the snake's head"),
        ("step=3", 11, "passing a ladder or a snake does nothing"),
        ("step=5", 3, "works one way only"),
        ("scenario=overshoot", 25, "that roll overshoots"),
    ] {
        page.eval(&format!("await goTo('{link}')"));
        page.click(&format!("[data-square='{square}']"));
        page.click("#roll");
        assert_has(&page.status(), &format!("Not {square},"));
        assert_has(&page.status(), why);
    }
    assert_eq!(score(&page), "0/5, 2 skipped");
}

#[test]
fn on_a_phone_each_question_is_in_view_and_the_end_points_onward() {
    let page = practice_page();
    page.resize(360, 640);
    let in_view = page.eval(
        "one('#practice').click();
         return [11, 1, 14, 7, 17, 11].map(guess => {
           const isAsked = some('#board, #roll, #question, #guess').every(isInView);
           choose('#guess', guess);
           rollTimes(1);
           return isAsked;
         }).every(Boolean)",
    );
    assert_eq!(in_view, true);
    assert_eq!(page.text("#question"), "That was the last roll. Right first time: 5 of 6.");
    assert_has(&page.status(), "Now try “Exact finish”.");
}

#[test]
fn a_learner_is_told_how_a_question_is_answered_and_why_an_action_or_an_answer_made_her_miss() {
    let board = json!({ "rows": 5, "columns": 5, "ladders": { "3": 11 }, "snakes": { "14": 6 }, "actions": { "5": 3, "8": 2, "17": "start" } });
    let mut page = Visit::blank();
    for (ask, cases) in [
        (
            "landings",
            &[
                (1, "1x", 2, "A is on 1, rolls 1, and gets the question wrong.", "goes back to where it stood"),
                (12, "2", 6, "A is on 12, rolls 2, and gets the question right.", "a right answer saves"),
                (16, "1", 0, "right.", "a right answer saves"),
                (16, "1x", 17, "wrong.", "that square sends a token back"),
            ][..],
        ),
        (
            "connections",
            &[
                (1, "2x", 11, "wrong.", "the token does not climb"),
                (4, "1x", 5, "A is on 4 and rolls 1.", "sends a token further on"),
                (4, "1", 10, "rolls 1.", "nothing more happens"),
                (4, "2", 8, "rolls 2.", "only a token that lands on it"),
            ],
        ),
    ] {
        let scenarios = cases.iter().map(|case| json!({ "start": { "A": case.0 }, "rolls": [case.1] }));
        let file = json!({
            "board": board, "questions": ["Why?"], "rules": { "ask": ask },
            "scenarios": Vec::from_iter(scenarios), "page": { "practice": true, "live": false },
        });
        page.open(&load(&file).page().unwrap());
        page.eval("one('#practice').click()");
        for (index, (.., guess, told, why)) in cases.iter().enumerate() {
            assert_has(
                page.eval(&format!("all('[data-scenario]')[{index}].click(); return one('#answer b').textContent"))
                    .as_str()
                    .unwrap(),
                told,
            );
            page.eval(&format!("choose('#guess', {guess}); rollTimes(1)"));
            assert_has(&page.status(), why);
        }
    }
}
