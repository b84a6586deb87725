use std::collections::BTreeSet;

use serde_json::{Value, json};
use snakes::Export;

use super::{exported, texts};
use crate::harness::{Folder, HOSTILE, Visit, assert_has, changed};
use crate::pictures::{BLUE, png, uri};

fn with_deck(deck: Value) -> Value {
    json!({ "board": { "rows": 4, "columns": 4, "ladders": { "3": 9 }, "snakes": { "14": 5 } }, "questions": deck })
}

#[test]
fn cards_are_numbered_and_their_answers_are_only_in_the_key() {
    let deck = json!([HOSTILE, { "text": "Half of 1?", "answer": "0.5", "also": ["1/2", "a half"] }]);
    let markup = exported(&with_deck(deck), Export::Cards);
    assert_eq!(texts(&markup, "[data-card] .corner b"), ["1", "2"]);
    assert_eq!(texts(&markup, "[data-card] .mascot use").len(), 2);
    assert!(markup.is_ascii() && texts(&markup, "script").is_empty() && !texts(&markup, "#cards")[0].contains("0.5"));
    assert_eq!(texts(&markup, "#key dt, #key dd"), ["2", "0.5", "Also right: 1/2 or a half"]);
    assert!(texts(&exported(&with_deck(json!(["Describe a cat."])), Export::Cards), "#key").is_empty());
}

#[test]
fn the_cards_of_a_deck_have_one_size_and_hold_all_their_words() {
    let choices = ["a", "b", "c", "d", "e", "f"].map(|letter| format!("{letter} word ").repeat(40).trim().to_owned());
    let longest = json!({ "text": "Which?", "answer": choices[0], "choices": choices });
    for (card, is_usual) in [(json!("Why?"), true), (json!("word ".repeat(190)), false), (longest, false)] {
        let deck = json!(["One", "Two", card, "Four", { "picture": uri(&png(BLUE)) }]);
        let visit = Visit::of(&exported(&with_deck(deck), Export::Cards));
        visit.resize(733, 1000);
        visit.emulate_print();
        let found = visit.eval(
            "const cards = all('[data-card]');
            const sizes = new Set(cards.map((card) => `${card.clientWidth} ${card.clientHeight}`));
            return [sizes.size, cards.some((card) => card.scrollHeight > card.clientHeight), cards[0].offsetHeight < 245]",
        );
        assert_eq!(found, json!([1, false, is_usual]));
    }
}

#[test]
fn the_right_choice_is_not_always_first_and_the_key_has_its_letter() {
    let card =
        |number| json!({ "text": format!("Question {number}"), "answer": "yes", "choices": ["yes", "no", "maybe"] });
    let markup = exported(&with_deck((1..=20).map(card).collect()), Export::Cards);
    let key = texts(&markup, "#key .answer");
    for (number, answer) in (1..).zip(&key) {
        assert!(texts(&markup, &format!("[data-card='{number}'] li")).contains(answer), "{number}: {answer}");
    }
    assert_eq!(BTreeSet::from_iter(key), ["A yes", "B yes", "C yes"].map(String::from).into());
}

#[test]
fn paper_keeps_a_card_true_and_gives_no_letters_to_choices_that_are_letters() {
    for (choices, answer, printed, key) in [
        (
            ["Plums", "Pears", "Both A and B"],
            "Both A and B",
            ["A Plums", "B Pears", "C Both A and B"],
            "C Both A and B",
        ),
        (["Not given", "False", "True"], "False", ["A True", "B False", "C Not given"], "B False"),
        (["A", "B", "A and B"], "B", ["A", "B", "A and B"], "B"),
    ] {
        let card = json!({ "text": "Which?", "answer": answer, "choices": choices });
        let file = changed(with_deck(json!([card])), json!({ "board": { "squares": { "2": card } } }));
        for (export, list, answers) in [(Export::Cards, "#cards", "#key"), (Export::POSTER, "#words", "#answers")] {
            let markup = exported(&file, export);
            assert_eq!(texts(&markup, &format!("{list} .choices li")), printed);
            assert_eq!(texts(&markup, &format!("{answers} .answer")), [key]);
        }
    }
}

#[test]
fn the_command_writes_cards_beside_the_poster_and_refuses_a_game_with_no_deck() {
    let folder = Folder::new();
    folder.run("export cards --preset quiz").exits(0).says("quiz-cards.html");
    folder.run("export cards --preset habits").exits(2).says("no deck of questions");
}

#[test]
fn cards_and_their_key_show_pictures_and_cards_that_differ_only_in_them_are_shuffled_differently() {
    let card = |red| json!({ "picture": uri(&png([red, 0, 0])), "answer": "yes", "choices": ["yes", "no", "maybe"] });
    let file = changed(with_deck((1..=20).map(card).collect()), json!({ "look": { "logo": uri(&png(BLUE)) } }));
    let markup = exported(&file, Export::Cards);
    for place in ["[data-card] .face .picture", "[data-card] .logo", "#key .entries .picture"] {
        assert_eq!(texts(&markup, place).len(), 20, "{place}");
    }
    assert!(texts(&markup, ".mascot").is_empty());
    assert_eq!(texts(&markup, "image").len(), 21);
    assert_eq!(BTreeSet::from_iter(texts(&markup, "#key .answer")).len(), 3);
}

#[test]
fn verify_knows_what_snakes_wrote_for_printing() {
    let folder = Folder::new();
    for kind in ["cards --preset quiz", "poster", "poster --sheets 2x2", "worksheet --copies 2"] {
        folder.run(&format!("export {kind} --force -o paper.html")).exits(0);
        folder.run("verify paper.html").exits(2).says("that snakes wrote for printing").says("the page to play");
    }
    folder.write("other.html", "<!DOCTYPE html><html><title>Cards</title></html>");
    folder.run("verify other.html").exits(2).says("is not a page that snakes wrote");
}

#[test]
fn the_poster_says_when_a_question_is_asked_and_what_the_answer_decides() {
    let rules = |ask: &str, deck: Value| {
        let mut file = with_deck(deck);
        file["rules"] = json!({ "ask": ask });
        file["board"]["squares"] = json!({ "3": { "text": "Up?", "answer": "Yes", "choices": ["Yes", "No"] } });
        let markup = exported(&file, Export::POSTER);
        assert_eq!(texts(&markup, "#words .choices li").len(), 2);
        texts(&markup, "#rules dd").join(" ")
    };
    let landings = rules("landings", json!(["Why?"]));
    for sentence in
        ["Wherever your roll lands", "Shuffle the cards", "saves you", "go back to where", "last square too"]
    {
        assert_has(&landings, sentence);
    }
    let connections = rules("connections", json!([]));
    assert_has(&connections, "and there is a question there");
    assert_has(&connections, "If you are wrong, stay at the foot");
    assert!(["cards", "saves you", "go back", "lose no move"].iter().all(|words| !connections.contains(words)));
    let never = rules("never", json!(["Why?"]));
    assert!(never.contains("lose no move") && !never.contains("cards"), "{never}");
}
