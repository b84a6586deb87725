use serde_json::{Value, json};

use crate::harness::*;

fn worded(changes: Value) -> Visit {
    let squares =
        json!({ "3": "You wash", "11": HOSTILE.replace('\u{1b}', ""), "2": { "text": "7 by 8?", "answer": "56" } });
    let board = changed(preset("lesson")["board"].clone(), json!({ "squares": squares }));
    let page = Visit::of(&load(&changed(json!({ "board": board }), changes)).page().unwrap());
    page.reduce_motion();
    page
}

fn card(page: &Visit) -> Value {
    page.eval("return all('#card bdi').map(words => words.textContent)")
}

#[test]
fn the_card_shows_the_landing_and_the_end_and_an_answer_only_when_asked() {
    let page = worded(json!({}));
    assert_eq!(card(&page), json!([]));
    page.eval("scriptDie(() => 2); rollTimes(1)");
    assert_eq!(card(&page), json!(["You wash", HOSTILE.replace('\u{1b}', "")]));
    assert_eq!(page.eval("return [one('#card').ariaLive, isShown('#reveal')]"), json!(["polite", false]));

    page.eval("scriptDie(() => 1); rollTimes(1)");
    assert!(!page.text("main").contains("56"));
    page.click("#reveal");
    page.press(&["Enter"]);
    assert_eq!(card(&page), json!(["7 by 8?", "56"]));
    page.press(&["ArrowLeft", "ArrowRight"]);
    assert_eq!(card(&page), json!(["7 by 8?"]));

    page.click("[data-square='3']");
    assert_eq!(card(&page), json!(["You wash"]));
    assert_eq!(page.eval("return rollsSoFar()"), "3,2");
    page.emulate_print();
    assert_has(&page.text("#words"), "Answer: 56");
}

#[test]
fn the_card_and_the_status_are_in_view_on_a_phone_and_roll_does_not_move() {
    let page = Visit::output("habits");
    page.reduce_motion();
    for (width, height) in [(360, 640), (390, 720), (667, 375), (1280, 720)] {
        page.resize(width, height);
        let faults = page.eval(
            "const [faults, home] = [new Set(), `${middle(one('#roll'))}`];
             let cards = 0;
             seedDie(7);
             for (let roll = 0; roll < 60; roll++) {
               one(one('#state').dataset.winner ? '#again' : '#roll').click();
               await nextFrame();
               cards += all('#card p').length;
               for (const part of [...some('#board, #roll, #status'), ...all('#card p, #reveal:not([hidden])')]) {
                 if (!isInView(part)) faults.add(part.id || part.textContent);
               }
               if (`${middle(one('#roll'))}` !== home) faults.add('Roll moved');
             }
             return [cards > 20, ...faults]",
        );
        assert_eq!(faults, json!([true]), "at {width} by {height}");
    }
}

#[test]
fn a_long_question_is_whole_on_a_phone() {
    let question =
        json!({ "text": "Name the capital of France, and the long river that runs through it.", "answer": "Paris" });
    let board = json!({ "ladders": { "3": 14 }, "squares": { "3": "What is 7 times 8?", "14": question } });
    let page = Visit::of(&load(&json!({ "board": board })).page().unwrap());
    page.resize(360, 640);
    page.follow("#rolls=3");
    let cut_off = page.eval("await nextFrame(); return one('#card').scrollHeight - one('#card').clientHeight");
    assert_eq!((card(&page)[1].clone(), cut_off), (question["text"].clone(), json!(0)));
}

#[test]
fn two_questions_give_their_answers_one_at_a_time_and_an_empty_square_clears_them() {
    let squares = json!({ "3": { "text": "One?", "answer": "Yes" }, "14": { "text": "Two?", "answer": "No" } });
    let page = Visit::of(&load(&json!({ "board": { "ladders": { "3": 14 }, "squares": squares } })).page().unwrap());
    page.follow("#rolls=3");
    page.click("#reveal");
    assert_eq!(card(&page), json!(["One?", "Yes", "Two?"]));
    page.click("#reveal");
    assert_eq!(card(&page), json!(["One?", "Yes", "Two?", "No"]));
    page.click("[data-square='50']");
    assert_eq!(card(&page), json!([]));
}

#[test]
fn the_computer_waits_until_the_childs_question_has_its_answer() {
    let page = worded(json!({}));
    page.follow("#computer=2");
    page.eval("scriptDie(() => 1); rollTimes(1)");
    assert_eq!(page.text("#whose b"), "Press Roll, and the computer plays for B.");
    page.click("#reveal");
    assert_eq!(page.text("#whose b"), "The computer rolls for B.");
    page.wait_until("return snapshot().rows.length", json!(2));
}
