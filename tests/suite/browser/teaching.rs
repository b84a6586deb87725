//! Formulas, explanations and a list of words, as a pupil meets them.

use serde_json::{Value, json};

use crate::cards::{pairs, with_cards};
use crate::harness::*;

fn asked(file: &Value, card: usize) -> Visit {
    let page = Visit::of(&load(file).page().unwrap());
    page.reduce_motion();
    page.follow(&format!("#rolls=&cards={card}&open=3"));
    page
}

fn typing(page: &Visit, text: &str) {
    page.eval(&format!("one('#typed').value = {text:?}; one('#check').click()"));
}

#[test]
fn a_formula_is_drawn_marked_by_its_plain_form_and_explained() {
    let card = json!({ "text": r"Simplify $\frac{18}{24}$.", "answer": r"$\frac{3}{4}$", "explanation": r"Divide by $\sqrt{36}$." });
    let page = asked(&with_cards(json!([card]), json!({})), 0);
    let is_stacked =
        "const [above, below] = all('#prompt mn').map(middle); return above[1] < below[1] && !isShown('#explanation')";
    assert_eq!(page.eval(is_stacked), true);
    typing(&page, "3/4");
    assert_eq!(page.eval("return all('#verdict.praise .answer mfrac, #explanation msqrt').length"), 2);

    page.click("#back");
    typing(&page, "2/3");
    assert_has(&page.status(), "The right answer is: 3/4.");
    assert_eq!(page.eval("return all('#missed mfrac, #missed .explanation msqrt').length"), 3);
}

#[test]
fn choices_with_one_plain_form_are_told_apart() {
    let card = json!({ "text": "Which is stacked?", "answer": r"$\frac{3}{4}$", "choices": [r"$\frac{3}{4}$", "3/4"] });
    let page = asked(&with_cards(json!([card]), json!({})), 0);
    page.click("[data-choice='1']");
    page.reload();
    assert_eq!(
        page.eval("return [one('#verdict').className, all('#verdict mfrac').length]"),
        json!(["sheet comfort", 1])
    );
}

#[test]
fn a_sum_runs_the_same_way_in_an_arabic_question_and_in_its_choices() {
    let card = json!({ "text": "ما الذي يساوي 7 − 3؟", "answer": "9 − 5", "choices": ["9 − 5", "$5 - 9$"] });
    let page = asked(&changed(with_cards(json!([card]), json!({})), json!({ "language": "ar" })), 0);
    let orders = page.eval(
        "return all('#prompt, [data-choice]').map(holder => {
           const [walk, places] = [document.createTreeWalker(holder, NodeFilter.SHOW_TEXT), []];
           while (walk.nextNode()) for (const { index } of walk.currentNode.data.matchAll(/\\d/g)) {
             const range = new Range();
             range.setStart(walk.currentNode, index);
             range.setEnd(walk.currentNode, index + 1);
             places.push(range.getBoundingClientRect().x);
           }
           return places[0] < places[1];
         })",
    );
    assert_eq!(orders, json!([true, true, true]));
}

#[test]
fn a_card_says_its_language_offers_its_letters_and_is_marked_in_it() {
    let list = pairs(&[("été", "the summer"), ("la sœur", "sister")]);
    let file = with_cards(list, json!({ "both_ways": true, "languages": ["fr", "en"] }));
    let page = asked(&file, 2);
    let shown =
        "return [one('#wanted').textContent, one('#prompt').lang, one('#typed').lang, one('#letters').textContent]";
    assert_eq!(page.eval(shown), json!(["Answer in: Français", "en", "fr", "éœ"]));
    page.click("#letters button");
    page.press(&["t"]);
    page.click("#letters button");
    page.press(&["Enter"]);
    assert_eq!(page.eval("return one('#verdict').className"), "sheet praise");

    page.follow("#rolls=&cards=0&open=3");
    assert_eq!(page.eval(shown), json!(["Answer in: English", "fr", "en", ""]));
    typing(&page, "summer");
    assert_eq!(page.eval("return one('#verdict').className"), "sheet praise");
}
