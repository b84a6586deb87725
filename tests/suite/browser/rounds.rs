//! One question for every team, as a teacher plays it.

use serde_json::{Value, json};

use super::homework::{begin, homework, opened, sums};
use crate::harness::*;

const TEAMS: [&str; 3] = ["Ana", "Ben", "Cy"];

fn in_rounds(rules: Value) -> Value {
    let board = json!({
        "rows": 5, "columns": 6, "ladders": { "3": 12 }, "snakes": { "14": 5 },
        "actions": { "4": "miss-turn", "8": "roll-again", "17": "miss-turn" },
    });
    changed(sums(9), json!({ "board": board, "players": TEAMS, "rules": changed(rules, json!({ "ask": "rounds" })) }))
}

pub fn class() -> Visit {
    opened(&load(&in_rounds(json!({}))).page().unwrap())
}

/// Plays a round in which the teams in `right` are right, and every die shows 1.
pub fn round(page: &Visit, right: &[&str]) {
    page.eval(&format!(
        "scriptDie(() => 0); rollTimes(1); one('#show-answer').click();
         for (const name of {}) one(`[data-was-right=${{name}}]`).click();
         one('#move').click()",
        json!(right)
    ));
}

fn squares(page: &Visit) -> Value {
    page.eval("await still(); return snapshot().positions.map(([, square]) => square)")
}

#[test]
fn a_round_takes_three_presses_and_the_ticks() {
    let page = class();
    page.eval("scriptDie(() => 1)");
    page.click("#roll");
    let shown = "return ['#prompt', '#question .answer', '#move', '[data-was-right]'].map(isShown)";
    assert_eq!(page.eval(shown), json!([true, false, false, false]));
    assert_eq!(page.eval("return one('#dice').textContent"), "?", "the die gives nothing away");
    page.click("#show-answer");
    assert_eq!(page.eval(shown), json!([true, true, true, true]));
    page.click("[data-was-right=Ana]");
    page.click("[data-was-right=Cy]");
    page.reload();
    page.eval("scriptDie(() => 1)");
    page.click("#move");
    assert_eq!(squares(&page), json!([2, 0, 2]));
    assert_eq!(page.status(), "Right this time: Ana and Cy.");
    assert_eq!(page.eval("return all('#marks li').map((line) => line.dataset.right)"), json!(["1", "0", "1"]));

    page.press(&["Enter", "Enter", "2", "Enter"]);
    assert_eq!(squares(&page), json!([2, 2, 2]));
}

#[test]
fn a_wrong_tick_is_put_right_and_nobody_rolls_anew() {
    let page = class();
    round(&page, &["Ana", "Ben"]);
    page.reload();
    page.eval("scriptDie(() => 5)");
    page.click("#back");
    assert_eq!(page.eval("return all('[data-was-right]').map((box) => box.checked)"), json!([true, true, false]));
    page.eval("one('[data-was-right=Ben]').click(); one('[data-was-right=Cy]').click(); one('#move').click()");
    assert_eq!(squares(&page), json!([1, 0, 1]));
    assert_eq!(page.eval("return all('#marks li').map((line) => line.dataset.total)"), json!(["1", "1", "1"]));
}

#[test]
fn whole_games_agree_with_the_engine_and_survive_a_reload() {
    for (seed, rules) in [(3, json!({})), (8, json!({ "roll_again_on": [5, 6], "third_in_a_row": "undo" }))] {
        let file = in_rounds(rules);
        let page = opened(&load(&file).page().unwrap());
        let tape = page.eval(&format!(
            "seedDie({seed});
             for (let round = 0; !one('#state').dataset.winner; round++) {{
               if (round > 200) throw new Error('it never ends');
               rollTimes(1);
               one('#show-answer').click();
               all('[data-was-right]').forEach((box, seat) => (round + seat) % 4 && box.click());
               one('#move').click();
             }}
             return JSON.parse(one('#kept').textContent).rolls"
        ));
        let trace = load(&file).play(&rolls_in(&tape)).unwrap();
        let outcome =
            "await still(); const { positions, drawn, winner } = snapshot(); return [positions, drawn, winner]";
        let expected = json!([trace.positions, trace.positions, trace.winner]);
        assert_eq!(page.eval(outcome), expected);
        let marks = page.text("#state");
        page.reload();
        assert_eq!((page.eval(outcome), page.text("#state")), (expected, marks));
    }
}

#[test]
fn the_computer_answers_for_itself() {
    let page = class();
    page.follow("#rolls=&computer=1");
    round(&page, &["Ana", "Cy"]);
    assert_eq!(page.eval("return all('#marks li').map((line) => line.dataset.total)"), json!(["1", "1", "1"]));
    page.click("#roll");
    assert_eq!(page.eval("return all('[data-was-right]').map((box) => box.disabled)"), json!([true, false, false]));
}

#[test]
fn the_teams_that_were_right_tap_their_own_dice() {
    let page = class();
    page.click("#own-die");
    round(&page, &["Ben", "Cy"]);
    assert_has(&page.text("#whose"), "Ben");
    page.click("[data-face='3']");
    page.click("[data-face='6']");
    assert_eq!(squares(&page), json!([0, 12, 6]));

    page.click("#back");
    page.eval("one('[data-was-right=Ana]').click(); one('#move').click()");
    page.click("[data-face='2']");
    assert_eq!(squares(&page), json!([2, 12, 6]), "a mended tick asks for that team's throw alone");
}

#[test]
fn in_homework_she_answers_before_each_roll() {
    let page = opened(&homework(&in_rounds(json!({}))));
    begin(&page, "Zoë");
    for (slip, square) in [(1, 1), (500, 1), (1, 2)] {
        page.eval(&format!(
            "scriptDie(() => 0); rollTimes(1);
             one('#typed').value = Number.parseInt(one('#prompt').textContent) + {slip};
             one('#check').click()"
        ));
        assert_eq!(squares(&page)[0], square);
    }
    assert_has(&page.text("#progress"), "2 of 3");
    assert_eq!(page.eval("return all('#show-answer, #own-die').length"), 0);
}

#[test]
fn the_countdown_marks_nobody() {
    let page = opened(&load(&changed(in_rounds(json!({})), json!({ "page": { "timer": 20 } }))).page().unwrap());
    page.eval("rollTimes(1)");
    assert_eq!(page.eval("return isShown('#countdown') && one('#countdown').dataset.left > 5"), true);
    page.eval("const later = Date.now() + 21000; Date.now = () => later");
    page.wait_until("return one('#countdown').dataset.left", json!("0"));
    assert_eq!(page.eval("return [isShown('#show-answer'), one('#marks li').dataset.total]"), json!([true, "0"]));
}

#[test]
fn the_teams_after_the_winner_keep_their_marks() {
    let page =
        opened(&load(&changed(in_rounds(json!({})), json!({ "board": { "rows": 1, "columns": 2 } }))).page().unwrap());
    round(&page, &["Ana"]);
    round(&page, &["Ana", "Cy"]);
    page.reload();
    let podium =
        "return all('#podium li').map((step) => step.dataset.player + step.querySelector('.score').textContent)";
    assert_eq!(page.eval(podium), json!(["Ana2 of 2", "Cy1 of 2", "Ben0 of 2"]));
    page.click("#back");
    assert_eq!(page.eval("return all('[data-was-right]').map((box) => box.checked)"), json!([true, false, true]));
}
