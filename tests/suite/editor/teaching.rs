use serde_json::json;

use super::desk::Desk;
use crate::cards::{pairs, with_cards};
use crate::harness::assert_has;

#[test]
fn she_sees_a_formula_as_she_types_it_and_tries_its_plain_form() {
    let desk = Desk::with(&with_cards(pairs(&[("Half?", "1")]), json!({})));
    desk.click("#show-deck");
    desk.click("#cards li > button");
    assert_eq!(desk.run("return isShown('#card-preview')"), false);
    desk.enter("#answer", r"$\frac{1}{2}$");
    desk.enter("#tried", "1/2");
    assert_eq!(
        desk.run("return [isShown('#card-preview mfrac'), one('#tried-verdict').dataset.verdict]"),
        json!([true, "right"])
    );
    assert_eq!(desk.text("#cards .answer"), "1/2");
}

#[test]
fn two_pasted_columns_offer_the_ticks_which_stay_beside_the_deck() {
    let desk = Desk::new();
    desk.click("#new");
    desk.enter("#cells", "le chat\tcat\nle chien\tdog\nla sœur\tsister\nle pain\tbread\n");
    desk.click("#read-cells");
    desk.click("#import-pairs .both-ways");
    desk.enter("#import-pairs .taught", "fr");
    desk.click("#accept");
    assert_eq!(desk.game()["deck"], json!({ "both_ways": true, "languages": ["fr", "en"] }));

    desk.click("#show-deck");
    desk.click("#pairs .has-choices");
    desk.click("#pairs .both-ways");
    assert_eq!(desk.game()["deck"], json!({ "choices": 4, "languages": ["fr", "en"] }));
    desk.click("#undo");
    assert_eq!(desk.run("return one('#pairs .both-ways').checked"), true);
}

#[test]
fn she_ticks_number_facts_and_gets_ordinary_cards() {
    let desk = Desk::new();
    desk.click("#new");
    desk.click("#facts summary");
    desk.click("#make-facts");
    assert_has(&desk.text("#facts .problems"), "Tick a table");
    for tick in ["[name=tables][value='7']", "[name=operations][value=divide]", "[name=bonds][value='5']"] {
        desk.click(tick);
    }
    desk.enter("#facts-from", "11");
    desk.enter("#facts-to", "12");
    desk.click("#make-facts");
    let bonds = [("1 + ? = 5", "4"), ("2 + ? = 5", "3"), ("3 + ? = 5", "2"), ("4 + ? = 5", "1")];
    assert_eq!(desk.game()["questions"], pairs(&[&[("77 ÷ 7", "11"), ("84 ÷ 7", "12")], &bonds[..]].concat()));
}
