//! Homework with no course platform, as pupils do it.

use serde_json::{Value, json};
use snakes::Export;

use crate::cards::with_cards;
use crate::harness::*;

pub fn sums(count: usize) -> Value {
    let sum = |n: usize| json!({ "text": format!("{n} + 1"), "answer": (n + 1).to_string() });
    changed(
        with_cards((1..=count).map(sum).collect(), json!({})),
        json!({ "title": "Week 9", "board": { "rows": 10, "columns": 10 } }),
    )
}

pub fn homework(file: &Value) -> String {
    String::from_utf8(load(file).export(&Export::Homework).unwrap().bytes).unwrap()
}

pub fn opened(page: &str) -> Visit {
    let visit = Visit::of(page);
    visit.reduce_motion();
    visit
}

pub fn begin(page: &Visit, name: &str) {
    page.eval(&format!("one('#pupil').value = {}; one('#begin').click()", json!(name)));
}

/// Answers so many sums. `wrong` is a script's expression in `n`, which gives her response where it is not the right one.
pub fn answer(page: &Visit, count: usize, wrong: &str) -> String {
    let result = page.eval(&format!(
        "scriptDie(() => 0);
         for (let left = {count}; left > 0; left--) {{
           rollTimes(1);
           const n = Number.parseInt(one('#prompt').textContent);
           one('#typed').value = ({wrong}) || n + 1;
           one('#check').click();
           if (isShown('#hint')) one('#check').click();
         }}
         return one('#hand-in').value"
    ));
    result.as_str().unwrap().to_owned()
}

#[test]
fn she_gives_her_name_never_judges_herself_and_gets_a_grade() {
    let page = opened(&homework(&sums(4)));
    page.press(&["ArrowRight"]);
    page.click("#begin");
    assert_eq!(page.text("#sign-in [role=alert]"), "Type your name first.");
    assert_eq!(
        page.eval("return [isShown('#roll'), all('#history tbody tr').length, one('#deck')]"),
        json!([false, 0, null])
    );

    page.tab.type_str("Mia").unwrap();
    page.press(&["Enter"]);
    assert_eq!(
        [page.text("#whose b"), page.text("#progress")],
        ["Your turn, Mia!", "Questions still to answer: 4 of 4."]
    );
    page.click("#roll");
    assert_eq!(page.eval("return ['#right', '#wrong', '#reveal'].some(isShown)"), false);
    answer(&page, 4, "n === 2 && 9");
    assert_has(&page.text("#progress"), "Your grade is 75 out of 100.");
    assert_has(&page.text("#missed"), "Mia said: 9");
    assert_eq!(page.eval("return [isShown('#hand-in'), one('#save-result').download]"), json!([true, "Mia.txt"]));
}

#[test]
fn her_work_goes_on_under_her_name_and_the_next_pupil_finds_none_of_it() {
    let page = opened(&homework(&sums(6)));
    begin(&page, "Mia Rossi");
    let result = answer(&page, 2, "'777'");
    page.reload();
    let traces =
        "return /Mia|777/.test(document.body.innerText + location.hash + one('#pupil').value + one('#hand-in').value)";
    assert_eq!(page.eval(traces), false);
    begin(&page, "Ben");
    assert_eq!(
        (page.eval(traces), page.text("#progress")),
        (json!(false), "Questions still to answer: 6 of 6.".into())
    );
    answer(&page, 1, "''");

    page.reload();
    begin(&page, " mia  ROSSI");
    assert_eq!(page.text("#progress"), "Right so far: 0 of 2. Questions still to answer: 4 of 6.");
    assert_eq!(answer(&page, 0, "''")[..26], result[..26], "it is the same attempt");
    assert_eq!(page.eval("return all('#history tbody tr').length"), 2);
}

#[test]
fn two_tabs_lose_none_of_her_answers() {
    let first = opened(&homework(&sums(8)));
    begin(&first, "Mia");
    let second = first.another_tab();
    begin(&second, "Mia");
    answer(&first, 2, "''");
    second.wait_until("return one('#progress').textContent.includes('2 of 2')", json!(true));
    answer(&second, 3, "'0'");
    first.reload();
    begin(&first, "Mia");
    assert_has(&first.text("#progress"), "Right so far: 2 of 5.");
}

#[test]
fn a_result_is_short_and_takes_her_work_to_another_device_even_when_wrapped() {
    let file = homework(&sums(30));
    let phone = opened(&file);
    begin(&phone, "Zoë Müller-Lüdenscheidt");
    let result = answer(&phone, 29, "n % 2 && `-${n}000000`");
    assert!(result.len() < 1000, "{}", result.len());
    let progress = phone.text("#progress");

    let laptop = opened(&file);
    let bring = |text: &str| {
        laptop.eval(&format!("one('#brought').value = {}; one('#begin').click()", json!(text)));
        laptop.eval("return one('#sign-in [role=alert]').textContent").to_string()
    };
    assert_has(&bring(&result[..result.len() - 3]), "not whole");
    let other = opened(&homework(&changed(sums(1), json!({ "questions": [{ "text": "5 + 1?", "answer": "6" }] }))));
    begin(&other, "Zoë");
    assert_has(&bring(&answer(&other, 1, "''")), "other homework");

    let lines: Vec<_> = result.as_bytes().chunks(9).map(|line| String::from_utf8_lossy(line).to_uppercase()).collect();
    bring(&format!("Here it is:\r\n> {}\r\nBye", lines.join("\r\n> ")));
    assert_eq!(laptop.text("#progress"), progress);
    assert_eq!(answer(&laptop, 0, "''"), result);
}

#[test]
fn where_nothing_can_be_kept_the_page_says_so_before_she_starts() {
    let mut page = Visit::blank();
    page.prepare("Storage.prototype.setItem = () => { throw new Error('full') }");
    page.open(&homework(&sums(2)));
    assert_has(&page.text("#unkept"), "cannot keep your work");
    assert_eq!(page.eval("return isShown('#unkept') && isShown('#begin')"), true);
    begin(&page, "Mia");
    assert!(answer(&page, 2, "''").starts_with("snakesresult1"));
    assert_eq!(opened(&homework(&sums(2))).eval("return isShown('#unkept')"), false);
}

#[test]
fn the_command_writes_a_page_that_holds_its_game_and_needs_answers() {
    let folder = Folder::with("week.json", sums(3).to_string());
    folder.run("export homework week.json").exits(0);
    folder.run("verify output/week-homework.html").exits(0).prints("in all its text");
    assert_eq!(folder.run("extract output/week-homework.html").exits(0).json()["questions"], sums(3)["questions"]);
    folder.run("export homework --preset classic").exits(2).says("right answers");
}
