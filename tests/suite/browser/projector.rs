use serde_json::{Value, json};

use crate::harness::*;
use crate::pictures::{RED, png, uri};

/// Each with the least size of a question's letters there.
const SCREENS: [(u32, u32, f64); 4] = [(1024, 768, 25.0), (1280, 720, 27.0), (1920, 1080, 40.0), (3840, 2160, 80.0)];

fn letters(page: &Visit, selector: &str) -> f64 {
    page.eval(&format!("return parseFloat(getComputedStyle(one({selector:?})).fontSize)")).as_f64().unwrap()
}

fn out_of_sight(page: &Visit, selectors: &str) -> Value {
    page.eval(&format!(
        "await still(); return some({selectors:?}).filter(part => scrollY || !isInView(part)).map(part => part.id)"
    ))
}

#[test]
fn a_live_game_grows_with_the_window_and_keeps_its_log_out_of_sight() {
    let mut page = Visit::blank();
    page.reduce_motion();
    for (name, question) in [("classic", None), ("habits", Some("#card")), ("quiz", Some("#prompt"))] {
        page.open_output(name);
        page.eval("scriptDie(() => 0); rollTimes(1)");
        for (width, height, least) in SCREENS {
            page.resize(width, height);
            assert_eq!(
                out_of_sight(&page, "#board, #whose, #roll, #status, #full-screen"),
                json!([]),
                "{name} at {width}"
            );
            assert!(letters(&page, "#whose b") >= 1.1 * least, "{name} at {width}");
            assert!(question.is_none_or(|question| letters(&page, question) >= least), "{name} at {width}");
            let seen = "return [one('[data-square=\"1\"]').getBoundingClientRect().bottom > 0.7 * innerHeight, isShown('#history')]";
            assert_eq!(page.eval(seen), json!([true, false]), "{name} at {width}");
        }
    }
}

#[test]
fn a_long_question_with_six_choices_is_large_and_all_in_sight_with_or_without_a_picture() {
    let text =
        "A farmer walks to the market every Saturday with her two donkeys. What should she do first when she is home?";
    let choices =
        ["Wash her hands", "Cook the beans", "Feed the donkeys", "Cut the bread", "Count her money", "Lie down"];
    let choices = choices.map(|choice| format!("{choice} before she goes in"));
    let card = json!({ "text": text, "answer": choices[0], "choices": choices });
    let mut page = Visit::blank();
    for card in [card.clone(), changed(card, json!({ "picture": uri(&png(RED)) }))] {
        page.open(&load(&changed(preset("quiz"), json!({ "questions": [card] }))).page().unwrap());
        for (width, height, least) in SCREENS {
            page.resize(width, height);
            page.eval("one('#reset').click(); scriptDie(() => 0); rollTimes(1)");
            assert_eq!(out_of_sight(&page, "#board, #whose, #question"), json!([]), "at {width}");
            assert!(
                letters(&page, "#prompt") >= least && letters(&page, "[data-choice]") >= 0.65 * least,
                "at {width}"
            );
        }
    }
}

#[test]
fn the_longest_name_fits_where_it_says_whose_turn_it_is_and_roll_stays() {
    let page = Visit::output("classic");
    page.follow("#rolls=&player=Anastasia+Bartholomew&player=Al");
    for (width, height, _) in SCREENS {
        page.resize(width, height);
        let fits = "const box = (selector) => one(selector).getBoundingClientRect();
            const seen = [1, 2].map(() => {
              one('.seat [type=checkbox]').click();
              return [box('#whose b').height <= box('#whose').height, box('#roll').top];
            });
            return seen[0][0] && seen[1][0] && seen[0][1] === seen[1][1]";
        assert_eq!(page.eval(fits), true, "at {width}");
    }
}

#[test]
fn full_screen_is_offered_in_a_live_game_and_its_label_follows_however_it_is_left() {
    let page = Visit::output("quiz");
    let state = "return [document.fullscreenElement !== null, one('#full-screen').textContent, isShown('.intro')]";
    for leave in
        [|page: &Visit| page.click("#full-screen"), |page: &Visit| drop(page.eval("await document.exitFullscreen()"))]
    {
        page.click("#full-screen");
        page.wait_until(state, json!([true, "Leave full screen", false]));
        assert_eq!(page.focus(), "roll");
        leave(&page);
        page.wait_until(state, json!([false, "Full screen", true]));
    }
    assert!(!load(&preset("lesson")).page().unwrap().contains("full-screen"));
    Folder::new().run("export iframe --preset quiz").exits(0).prints(r#"allow="fullscreen""#);
}

#[test]
fn full_screen_is_not_offered_where_it_is_not_allowed() {
    let mut page = Visit::blank();
    page.prepare("Object.defineProperty(document, 'fullscreenEnabled', { value: false })");
    page.open_output("classic");
    assert_eq!(page.eval("return [isShown('#roll'), all('#full-screen').length]"), json!([true, 0]));
}
