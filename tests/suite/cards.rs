//! Cards that teach: formulas, a list of words as a quiz, number facts, and a bank that stays the source.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use snakes::{Export, Game, Loader};

use crate::harness::*;

pub fn with_cards(cards: Value, deck: Value) -> Value {
    json!({ "board": { "rows": 6, "columns": 6 }, "questions": cards, "deck": deck })
}

pub fn pairs(list: &[(&str, &str)]) -> Value {
    list.iter().map(|(text, answer)| json!({ "text": text, "answer": answer })).collect()
}

/// The cards that the page's player gets.
fn dealt(file: &Value) -> Vec<Value> {
    let page = load(file).page().unwrap();
    let data = page.split(r#"id="play""#).nth(1).unwrap().split(['>', '<']).nth(1).unwrap();
    serde_json::from_str::<Value>(data).unwrap()["quiz"]["cards"].as_array().unwrap().clone()
}

fn choices(card: &Value) -> BTreeSet<&str> {
    card["choices"].as_array().into_iter().flatten().map(|choice| choice.as_str().unwrap()).collect()
}

fn printed(file: &Value, kind: Export) -> String {
    String::from_utf8(load(file).export(&kind).unwrap().bytes).unwrap()
}

#[test]
fn a_formula_is_mathml_wherever_its_card_is_and_plain_on_the_board() {
    let card = json!({ "text": r"Simplify $\frac{18}{24}$.", "answer": r"$\frac{3}{4}$", "explanation": r"Divide by $\sqrt{36}$." });
    let mut file = with_cards(json!([card]), json!({}));
    file["board"]["squares"] = json!({ "5": card });
    for kind in [Export::Page, Export::Cards, Export::POSTER] {
        let made = printed(&file, kind).replace('\n', "");
        for part in ["<mn>18</mn><mn>24</mn>", "<mn>3</mn><mn>4</mn>", "<msqrt>"] {
            assert_has(&made, part);
        }
    }
    assert_has(&printed(&file, Export::Svg), "18/24");
    assert_eq!(Game::load(printed(&file, Export::Page).as_bytes()).unwrap(), load(&file));
}

#[test]
fn a_game_that_uses_none_of_this_carries_none_of_it() {
    let page = printed(&with_cards(pairs(&[("$5 or $6?", "$5")]), json!({})), Export::Page);
    for trace in ["<math", "mfrac", "explanation", "#letters", "keyboards"] {
        assert!(!page.contains(trace), "{trace}");
    }
}

#[test]
fn a_formula_that_cannot_be_read_or_typed_is_warned_of_where_it_stands() {
    let cards = json!([
        { "text": r"Half of $\frack{1}{2}$?", "answer": "1" },
        { "text": "Choose 2 of 5", "answer": r"$\binom{5}{2}$" },
        { "text": "Choose 3 of 5", "answer": r"$\binom{5}{3}$", "also": ["10"] },
    ]);
    let loaded = Loader::new().read("game", with_cards(cards, json!({})).to_string().as_bytes()).unwrap();
    let paths: Vec<_> = loaded.report.problems().into_iter().filter_map(|problem| problem.path).collect();
    assert_eq!(paths, ["questions.0.text", "questions.1.answer"]);
    assert_has(&loaded.game.page().unwrap(), r"Half of $\frack{1}{2}$?");
}

#[test]
fn formulas_survive_each_form_of_bank() {
    for bank in [
        "question,answer\n\"Simplify $\\frac{a_1}{b_1} * 2 * x$\",\\(x^{2}\\)\nTwo?,2\n",
        "1. **Simplify $\\frac{a_1}{b_1} * 2 * x$**\n   Answer: \\(x^{2}\\)\n\n2. **Two?**\n   Answer: 2\n",
        "## Quiz\n\n| Question | Answer |\n|---|---|\n| Simplify $\\frac{a_1}{b_1} * 2 * x$ | \\(x^{2}\\) |\n| Two? | 2 |\n",
    ] {
        let file: Value = serde_json::from_str(&Game::load(bank.as_bytes()).unwrap().to_file()).unwrap();
        assert_eq!(
            file["questions"][0],
            json!({ "text": r"Simplify $\frac{a_1}{b_1} * 2 * x$", "answer": r"\(x^{2}\)" }),
            "{bank}"
        );
    }
}

#[test]
fn backward_cards_follow_and_accept_every_text_that_shares_their_answer() {
    let mut cards = pairs(&[("le chat", "cat"), ("le chien", "dog"), ("le matou", "Cat")]);
    cards
        .as_array_mut()
        .unwrap()
        .extend([json!("Talk."), json!({ "text": "Pick", "answer": "a", "choices": ["a", "b"] })]);
    let file = with_cards(cards, json!({ "both_ways": true, "languages": ["fr", "en"] }));
    let backward = dealt(&file)
        .into_iter()
        .skip(5)
        .map(|card| json!([card["text"], card["answer"], card["also"], card["languages"]]));
    let expected = json!([["cat", "le chat", ["le matou"], ["en", "fr"]], ["dog", "le chien", null, ["en", "fr"]]]);
    assert_eq!(Value::from_iter(backward), expected);
    assert_eq!(serde_json::from_str::<Value>(&load(&file).to_file()).unwrap()["questions"], file["questions"]);
    assert_has(&printed(&file, Export::Cards), r#"data-card="7""#);
}

#[test]
fn wrong_choices_are_of_the_answers_kind_and_never_right() {
    let list = [
        ("a half", "1/2"),
        ("50 in 100", "0.5"),
        ("half of 1", r"$\frac{2}{4}$"),
        ("a dozen", "12"),
        ("a score", "20"),
        ("bank", "la rive"),
        ("bank", "la banque"),
        ("shore", "Rive"),
        ("seat", "sofa/couch"),
        ("settee", "a sofa"),
        ("dog", "le chien"),
    ];
    let cards = dealt(&with_cards(pairs(&list), json!({ "choices": 6 })));
    assert_eq!(choices(&cards[0]), ["1/2", "12", "20"].into());
    assert_eq!(choices(&cards[3]).len(), 3, "two halves must not both be offered");
    for (card, never) in
        [(5, ["la banque", "Rive", "12"]), (6, ["la rive", "Rive", "20"]), (8, ["a sofa", "0.5", "12"])]
    {
        let offered = choices(&cards[card]);
        assert!(offered.len() >= 3 && offered.is_disjoint(&never.into()), "{offered:?}");
    }
    let folder = Folder::with("snakes.json", with_cards(pairs(&list), json!({ "choices": 6 })).to_string());
    folder.run("build --strict").exits(0).says("too few different answers for 6 choices");
}

#[test]
fn a_longer_list_keeps_each_cards_identity_and_most_of_their_choices() {
    let word = |n: u8| format!("{}{}", char::from(b'a' + n % 26), char::from(b'k' + n / 26)).repeat(2);
    let list = |count: u8| (0..count).map(|n| json!({ "text": word(n).to_uppercase(), "answer": word(n) })).collect();
    let [short, long] = [50, 51].map(|count| dealt(&with_cards(list(count), json!({ "choices": 4 }))));
    assert!(short.iter().zip(&long).all(|(one, other)| one["id"] == other["id"] && choices(one).len() == 4));
    assert!(short.iter().zip(&long).filter(|(one, other)| choices(one) == choices(other)).count() > 40);
}

#[test]
fn the_tables_preset_has_every_product_in_its_languages_signs() {
    let file: Value = serde_json::from_str(&Game::preset("tables").unwrap().to_file()).unwrap();
    let mut factors = BTreeSet::new();
    for card in file["questions"].as_array().unwrap() {
        let (a, b) = card["text"].as_str().unwrap().split_once(" × ").unwrap();
        let [a, b]: [u32; 2] = [a, b].map(|factor| factor.parse().unwrap());
        assert_eq!(card["answer"], (a * b).to_string());
        factors.insert((a, b));
    }
    assert_eq!(factors.len(), 132);
    Folder::new().run("build --preset tables --set language=de -o -").exits(0).prints("7 &#183; 8");
}

fn course(bank: &str) -> Folder {
    let folder = Folder::with("course/week.json", with_cards("banks/week09.csv".into(), json!({})).to_string());
    folder.write("course/banks/week09.csv", bank);
    folder
}

#[test]
fn a_bank_stays_the_source_and_the_page_holds_its_cards() {
    let folder = course("question;answer;picture\nOne?;1;\nWhat is it?;A board;board.png\n");
    folder.write("course/banks/board.png", std::fs::read(in_project("docs/lesson.png")).unwrap());
    folder.run("build course/week.json --strict").exits(0);
    assert_eq!(folder.run("extract output/week.html").exits(0).json()["questions"][0]["text"], "One?");
    folder.run("build course/week.json --check").exits(0);
    folder.run("build course/week.json --set questions.0.answer=uno -o -").exits(0).prints("uno");
    folder.run("build course/week.json -o course/banks/week09.csv").exits(2);

    folder.write("course/banks/week09.csv", "question;answer\nOne?;1\nTwo?;2\n");
    folder.run("build course/week.json --check").exits(1).prints("the question \"Two?\" is new");
    folder.write("course/banks/week09.csv", "question;answer\nOne?;1\n$\\oops$;2\n");
    folder.run("build course/week.json --strict").exits(1).says("week09.csv, row 3");
}

#[test]
fn a_bank_must_lie_in_the_games_folder_and_a_page_or_a_pipe_reads_none() {
    let folder = course("question,answer\nOne?,1\n");
    folder.write("secret.csv", "question,answer\nSecret?,1\n");
    folder.run("build course/week.json --set questions=../secret.csv").exits(2).says("lies outside");
    folder.run("build course/week.json --set questions=banks/week9.csv").exits(2).says("week09.csv");
    let piped = with_cards("secret.csv".into(), json!({})).to_string();
    folder.run_with_input("build - -o -", &piped).exits(2).says("without a folder");
    folder.write("page.html", format!(r#"<!DOCTYPE html><script type="application/json" id="game">{piped}</script>"#));
    folder.run("extract page.html").exits(2).says("without a folder");
}

#[test]
fn quiet_prints_only_warnings_errors_and_the_result() {
    let folder = course("question,answer\nOne?,1\n");
    folder.write("course/other.json", folder.read("course/week.json"));
    let built = folder.run("build course/week.json course/other.json --quiet").exits(0);
    assert_eq!([built.out, built.err], ["", ""]);
    let checked = folder.run("--quiet build course/week.json course/other.json --check").exits(0);
    assert_eq!([checked.out, checked.err], ["2 games: 2 up to date.\n", ""]);
    folder.run("build course/week.json -q --set questions.0.text=$\\oops$").exits(0).says("warning: the formula");
}
