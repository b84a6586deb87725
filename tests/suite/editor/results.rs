//! A teacher reads what her class handed in.

use serde_json::{Value, json};

use super::desk::Desk;
use crate::browser::homework::{answer, begin, homework, opened, sums};
use crate::cards::{pairs, with_cards};
use crate::harness::{assert_has, changed};

fn result(file: &Value, name: &str, count: usize, wrong: &str) -> String {
    let page = opened(&homework(file));
    begin(&page, name);
    answer(&page, count, wrong)
}

fn rows(desk: &Desk) -> Value {
    desk.run("return all('#results [data-pupil]').map(({ dataset }) => `${dataset.pupil} ${dataset.right}/${dataset.total}`)")
}

#[test]
fn five_pupils_make_one_table_that_outlives_a_reload_and_never_enters_a_file() {
    let file = sums(4);
    let shared = opened(&homework(&file));
    begin(&shared, "Ana");
    let (early, late) = (answer(&shared, 2, "n === 3 && 'four'"), answer(&shared, 2, "n === 3 && 'four'"));
    shared.reload();
    begin(&shared, "=Ben<b>");
    let ben = answer(&shared, 4, "n === 3 ? 'Four' : n === 1 && '=1+1'");
    let (halfway, again) = (result(&file, "Cy", 2, "'0'"), result(&file, "Cy", 4, "''"));
    let cut = result(&file, "Dee", 4, "''");
    let other =
        result(&changed(sums(1), json!({ "title": "Other", "questions": pairs(&[("7 + 1", "8")]) })), "Eve", 1, "''");

    let desk = Desk::with(&file);
    desk.click("#open-results");
    desk.enter(
        "#handed-in",
        &format!(
            "Time\tResult\n9:00\t{late}\nHi!\n{}\n> {}\n{ben},{ben}\n{halfway} {again} {early} {other}",
            &cut[..70],
            &late[..9]
        ),
    );
    let table = json!(["Cy 0/4", "=Ben<b> 2/4", "Ana 3/4", "Cy 4/4"]);
    assert_eq!(rows(&desk), table);
    for part in ["Results read: 5.", "Dee is cut short", "Eve is from another game"] {
        assert_has(&desk.text("#results-news"), part);
    }
    assert_has(&desk.text("#results tbody"), "Cy (attempt 2)");
    assert_has(&desk.text("#most-missed"), "3 + 1");
    let csv = desk.read("await offeredBy('#results-csv')");
    let csv = String::from_utf8(csv.chars().map(|byte| byte as u8).collect()).unwrap();
    assert!(csv.starts_with('\u{feff}'));
    assert_has(&csv, "\"'=Ben<b>\",2,4,4,\"✗ =1+1\",\"✓ 3\",\"✗ Four\",\"✓ 5\"\r\n");

    desk.reload();
    desk.run("");
    desk.click("#open-results");
    assert_eq!(rows(&desk), table);
    desk.click("#delete-results");
    assert_eq!(rows(&desk), json!([]));
    desk.click("#results-news button");
    assert_eq!(rows(&desk), table);
    desk.click("#close-results");
    let saved = String::from_utf8(desk.export("homework").unwrap()).unwrap();
    assert_eq!(saved, homework(&file));
}

#[test]
fn an_accepted_answer_marks_everyone_again_and_a_changed_card_is_credited_to_no_other() {
    let file = sums(3);
    let results = ["Ana", "Ben"].map(|name| result(&file, name, 3, "n === 1 && 'two'")).join("\n");
    let desk = Desk::with(&file);
    desk.click("#open-results");
    desk.enter("#handed-in", &results);
    assert_has(&desk.text("#most-missed"), "× 2");
    desk.click("#most-missed .wrong button");
    assert_eq!(rows(&desk), json!(["Ana 3/3", "Ben 3/3"]));
    desk.click("#close-results");
    assert_eq!(desk.game()["questions"][0]["also"], json!(["two"]));

    desk.click("#show-deck");
    desk.click("#cards li:nth-child(2) > button");
    desk.enter("#text", "1 + 2");
    desk.click("#open-results");
    assert_eq!(rows(&desk), json!(["Ana 2/3", "Ben 2/3"]));
}

#[test]
fn a_backward_card_can_gain_an_answer_too() {
    let file = with_cards(pairs(&[("1", "2")]), json!({ "both_ways": true }));
    let desk = Desk::with(&file);
    desk.click("#open-results");
    desk.enter("#handed-in", &result(&file, "Ana", 2, "n === 2 && 'one'"));
    desk.click("#most-missed .wrong button");
    assert_eq!(rows(&desk), json!(["Ana 2/2"]));
    desk.click("#close-results");
    assert_eq!(desk.game()["questions"], json!([{ "text": "1", "answer": "2", "also_backwards": ["one"] }]));
}

/// Version 0.4.0 wrote this. It is never made again.
#[test]
fn a_stored_result_is_read() {
    let desk = Desk::with(&sums(4));
    desk.click("#open-results");
    desk.enter("#handed-in", include_str!("../../fixtures/result-1.txt"));
    assert_eq!(rows(&desk), json!(["Zoë 2/4"]));
    assert_has(&desk.text("#most-missed"), "vier");
}
