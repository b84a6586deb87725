//! Questions that decide the move, as a class meets them.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use snakes::{Faces, Game, Roll, Trace};

use crate::harness::*;

/// `answer(true)` and `answer(false)` answer the open question, whichever way it is asked.
const ANSWER: &str = "const number = () => one('#question').dataset.question;
    const answer = isRight => {
      const choice = all('[data-choice]').find(button => button.textContent.startsWith('Yes') === isRight);
      (choice ?? one(isRight ? '#right' : '#wrong')).click();
    };";

fn card(number: usize) -> Value {
    json!({ "text": format!("Card {number}?"), "answer": format!("Yes {number}"), "choices": ["No", format!("Yes {number}"), "Never"] })
}

fn quiz(changes: Value) -> Value {
    let board = json!({ "rows": 10, "columns": 10, "ladders": { "3": 30 }, "snakes": { "6": 2 } });
    changed(json!({ "board": board, "questions": Value::from_iter((0..5).map(card)) }), changes)
}

fn visit(file: &Value) -> Visit {
    let page = Visit::of(&load(file).page().unwrap());
    page.reduce_motion();
    page
}

fn with_answers(page: &Visit, script: &str) -> Value {
    page.eval(&format!("{ANSWER} {script}"))
}

/// What the engine makes of the rolls and answers in the page's link.
fn engines_trace(page: &Visit, game: &Game) -> Trace {
    let rolls = page.eval(
        "one('#link').click(); return new URLSearchParams(one('#address').value.split('#')[1]).get('rolls') ?? ''",
    );
    let roll = |written: &str| {
        let faces: Faces = tape(&written.trim_end_matches('x').replace(' ', "+"))[0];
        if written.ends_with('x') { Roll::wrong(faces) } else { faces.into() }
    };
    game.play(&Vec::from_iter(rolls.as_str().unwrap().split_terminator(',').map(roll))).unwrap()
}

#[test]
fn the_token_waits_on_its_landing_and_roll_does_nothing_until_the_answer() {
    let page = Visit::of(&load(&quiz(json!({ "questions": [card(0)] }))).page().unwrap());
    let waiting = page.eval(
        "scriptDie(() => 2); rollTimes(3); await still();
         return [snapshot().drawn[0], snapshot().rows, document.activeElement.id, one('#prompt').textContent]",
    );
    assert_eq!(waiting, json!([["A", 3], [], "question", "Card 0?"]));
    assert_eq!(page.status(), "A rolled 3 and landed on 3.");
    assert!(!page.text("main").contains("Answer"));

    page.click("[data-choice='0']");
    assert_has(&page.status(), "so A goes back to Start. The right answer is: Yes 0");
    assert_has(&page.text("#verdict"), "Yes 0");
    assert_eq!(page.eval("return [isShown('#question'), document.activeElement.id]"), json!([false, "roll"]));

    page.click("#back");
    let letter = page.eval("return 'abc'[all('[data-choice]').findIndex(it => it.dataset.choice === '1')]");
    page.press(&[letter.as_str().unwrap()]);
    assert_eq!(page.eval("await still(); return snapshot().drawn[0]"), json!(["A", 30]));
    assert_eq!(page.eval("return all('#marks .score').map(mark => mark.textContent)"), json!(["1 of 1", "0 of 0"]));

    page.press(&["ArrowLeft", "ArrowLeft"]);
    assert_eq!(page.eval("return [isShown('#question'), snapshot().drawn[0]]"), json!([false, ["A", 0]]));
}

#[test]
fn whole_games_with_questions_and_actions_agree_with_the_engine_across_back_and_reload() {
    let board = json!({
        "rows": 6, "columns": 6, "ladders": { "3": 14, "16": 28 }, "snakes": { "14": 5, "33": 20 },
        "actions": { "4": "miss-turn", "7": "roll-again", "9": -3, "11": 5, "22": "miss-turn", "30": "start" },
        "squares": { "8": { "text": "Own?", "answer": "Yes" }, "16": { "text": "Foot?", "answer": "Yes" }, "2": "Hello" },
    });
    let mut page = Visit::blank();
    page.reduce_motion();
    for (seed, rules) in (1..).zip([
        json!({ "roll_again_on": [6], "third_in_a_row": "undo", "overshoot": "bounce" }),
        json!({ "ask": "connections", "chain": true }),
        json!({ "dice_per_roll": 2, "die": 3, "roll_again_on": "doubles", "overshoot": "win", "chain": true }),
    ]) {
        let game = load(&quiz(json!({ "board": board, "rules": rules, "players": ["A", "B", "C"] })));
        page.open(&game.page().unwrap());
        with_answers(
            &page,
            &format!(
                "seedDie({seed});
                 let asked = 0;
                 for (let step = 1; step < 140 || isShown('#question'); step++) {{
                   if (step % 7 === 0) one('#back').click();
                   else if (isShown('#question')) answer(asked++ % 3 > 0);
                   else rollTimes(1);
                 }}"
            ),
        );
        let trace = engines_trace(&page, &game);
        let moves = serde_json::to_value(&trace).unwrap()["moves"].take();
        let count = |name: &str, answer: &str| {
            moves.as_array().unwrap().iter().filter(|it| it["actor"] == name && it["answer"] == answer).count()
        };
        let marks = ["A", "B", "C"]
            .map(|name| format!("{} of {}", count(name, "right"), count(name, "right") + count(name, "wrong")));
        let expected = json!({
            "ends": trace.moves.iter().map(|played| json!([played.actor, played.to])).collect::<Vec<_>>(),
            "drawn": trace.positions,
            "next": trace.next.clone().unwrap_or_default(),
            "marks": marks,
        });
        let seen = "const value = (row, field) => row.querySelector(`[data-field=${field}]`).dataset.value;
            return {
              ends: all('#history tbody tr').map(row => [value(row, 'actor'), Number(value(row, 'to'))]),
              drawn: all('#board [data-token]').map(token => [token.dataset.token, squareAt(middle(token))]),
              next: one('#state').dataset.next,
              marks: all('#marks .score').map(mark => mark.textContent),
            }";
        assert!(trace.moves.len() > 10 && moves.to_string().contains("wrong"), "{moves}");
        assert_eq!(page.eval(seen), expected);
        page.reload();
        assert_eq!(page.eval(seen), expected);
    }
}

#[test]
fn no_card_comes_again_until_all_were_asked_and_then_the_missed_come_first_also_after_a_reload() {
    let page = visit(&quiz(json!({})));
    let ask = |answers: &str| -> Vec<String> {
        let script = format!(
            "return {answers}.map(isRight => {{ rollTimes(1); const asked = number(); answer(isRight); return asked }})"
        );
        serde_json::from_value(with_answers(&page, &script)).unwrap()
    };
    let mut first = ask("[true, false, true]");
    page.reload();
    first.extend(ask("[false]"));
    page.click("#reset");
    page.reload();
    first.extend(ask("[true]"));
    let second = ask("[true, true, true, true, true]");
    assert_eq!([&first, &second].map(|round| BTreeSet::from_iter(round).len()), [5, 5]);
    assert_eq!(BTreeSet::from_iter(&second[..2]), BTreeSet::from([&first[1], &first[3]]));
}

#[test]
fn cards_and_their_choices_come_in_any_order() {
    let page = visit(&quiz(json!({})));
    let seen = with_answers(
        &page,
        "const [rounds, places] = [new Set(), new Set()];
         for (let round = 0; round < 12; round++) {
           rounds.add([0, 1, 2, 3, 4].map(() => {
             rollTimes(1);
             const asked = number();
             places.add(all('[data-choice]').findIndex(choice => choice.dataset.choice === '1'));
             answer(true);
             one('#reset').click();
             return asked;
           }).join());
         }
         return [rounds.size > 4, places.size]",
    );
    assert_eq!(seen, json!([true, 3]));
}

#[test]
fn a_reload_a_link_and_a_kept_game_return_to_the_same_open_question() {
    let page = visit(&quiz(json!({ "questions": Value::from_iter((0..200).map(card)) })));
    let open =
        "return [isShown('#question'), number(), snapshot().drawn, one('#status').textContent.split('. ').pop()]";
    let before = with_answers(&page, &format!("rollTimes(1); answer(false); rollTimes(1); {open}"));
    assert_eq!(before[0], true);
    page.reload();
    assert_eq!(with_answers(&page, open), before);
    page.follow(page.eval("return location.hash").as_str().unwrap());
    assert_eq!(with_answers(&page, open), before);
    page.follow("");
    page.click("#resume");
    assert_eq!(with_answers(&page, open), before);

    page.follow("#rolls=4x,5&cards=900,x&open=2");
    assert_eq!(page.eval("return [isShown('#question'), snapshot().drawn]"), json!([false, [["A", 0], ["B", 5]]]));
}

#[test]
fn a_near_miss_gets_a_hint_and_one_more_try_which_neither_a_reload_nor_back_renews() {
    let page = visit(&quiz(json!({ "language": "es", "questions": [{ "text": "Year?", "answer": "año" }] })));
    let seen = "return [isShown('#hint'), isShown('#question'), one('#marks li').dataset.total, one('#typed').value]";
    page.click("#roll");
    page.press(&["Enter"]);
    page.tab.type_str("ano").unwrap();
    let enter = "one('#typed').dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter' }));";
    assert_eq!(page.eval(&format!("{enter} {enter} {seen}")), json!([true, true, "0", "ano"]));
    assert!(!page.text("#panel").contains("año"));
    page.reload();
    page.eval("one('#back').click(); rollTimes(1)");
    assert_eq!(page.eval(seen), json!([true, true, "0", "ano"]));
    page.click("#check");
    assert_eq!(
        page.eval("return { ...one('#marks li').dataset }"),
        json!({ "player": "A", "right": "0", "total": "1" })
    );

    page.eval("rollTimes(1); choose('#typed', 'ano'); one('#check').click()");
    page.tab.type_str("Año").unwrap();
    page.press(&["Enter"]);
    assert_eq!(page.eval("return all('#marks li').map(mark => mark.dataset.right)"), json!(["0", "1"]));
}

#[test]
fn a_card_is_marked_by_its_own_keys_and_brings_up_a_keyboard_that_can_type_its_answer() {
    let squares = json!({
        "1": { "text": "Cobalt?", "answer": "Co", "exact": true },
        "2": { "text": "Pi?", "answer": "3.14", "within": 0.01 },
        "3": { "text": "Half?", "answer": "0.5", "also": ["1/2"] },
        "4": { "text": "Legs?", "answer": "8" },
        "5": { "text": "Cold?", "answer": "-8" },
    });
    let page = visit(&json!({ "board": { "squares": squares }, "rules": { "ask": "landings" } }));
    let marked = page.eval(
        "const seen = [];
         for (const [roll, typed] of [[1, 'CO'], [2, '3.15'], [3, '1/2'], [4, '08'], [5, '8']]) {
           await goTo(`open=${roll}`);
           const keyboard = one('#typed').inputMode;
           choose('#typed', typed);
           one('#check').click();
           seen.push([one('#marks li').dataset.right, one('#marks li').dataset.total, keyboard].join());
         }
         return [seen.map(it => it.slice(0, 3)), seen.slice(3)]",
    );
    assert_eq!(marked, json!([["0,1", "1,1", "1,1", "1,1", "0,1"], ["1,1,numeric", "0,1,text"]]));
}

#[test]
fn choices_stay_true_when_they_are_shown_and_a_key_picks_what_it_says() {
    let squares = json!({
        "1": { "text": "Pets?", "answer": "Both A and B", "choices": ["Cat", "Dog", "Both A and B", "None of the above"] },
        "2": { "text": "Which?", "answer": "Cat", "choices": ["None of the above", "Cat", "Dog"] },
        "3": { "text": "In oranges?", "answer": "C", "choices": ["C", "A", "B"] },
    });
    let page = visit(&json!({ "board": { "squares": squares }, "rules": { "ask": "landings" } }));
    let orders = |roll: usize| {
        page.eval(&format!(
            "await goTo('open={roll}');
             const orders = new Set();
             for (let time = 0; time < 40; time++) {{
               one('#back').click(); rollTimes(1);
               orders.add(all('[data-choice]').map(it => `${{it.dataset.label ?? ''}}${{it.dataset.choice}}`).join());
             }}
             return [...orders].sort()"
        ))
    };
    assert_eq!([orders(1), orders(2)], [json!(["A0,B1,C2,D3"]), json!(["A1,B2,C0", "A2,B1,C0"])]);
    assert_eq!(orders(3)[0], "0,1,2");
    page.press(&["c"]);
    assert_eq!(page.eval("return one('#marks li').dataset.right"), "1");
}

#[test]
fn a_kept_game_names_its_own_missed_questions_after_the_deck_is_edited() {
    let mut page = visit(&quiz(json!({ "questions": Value::from_iter((0..9).map(card)) })));
    let missed = "return all('#missed li > bdi').map(text => text.textContent)";
    page.follow("#rolls=1x,2x,1x&cards=0,3,7");
    page.eval("one('#reset').click()");
    page.open(&load(&quiz(json!({ "questions": Value::from_iter((1..9).rev().map(card)) }))).page().unwrap());
    page.click("#resume");
    assert_eq!(page.eval(missed), json!(["Card 7?", "Card 3?"]));
}

#[test]
fn a_game_that_version_0_3_kept_opens_and_is_never_given_another_cards_miss() {
    let mut page = visit(&quiz(json!({})));
    let as_it_was_kept = "rollTimes(1);
        const key = localStorage.key(0);
        localStorage.setItem(key, JSON.stringify({ ...JSON.parse(localStorage[key]), text: 'rolls=4x,5&cards=3,0' }))";
    let seen = "one('#resume').click(); return [rollsSoFar(), all('#missed li > bdi').map(text => text.textContent)]";
    page.eval(as_it_was_kept);
    page.follow("");
    assert_eq!(page.eval(seen), json!(["4,5", ["Card 3?"]]));
    page.open(&load(&quiz(json!({ "questions": Value::from_iter((1..5).map(card)) }))).page().unwrap());
    assert_eq!(page.eval(seen), json!(["4,5", []]));
}

#[test]
fn the_history_blames_a_wrong_answer_and_a_right_one_is_not_told_as_a_punishment() {
    let page = visit(&quiz(json!({ "board": { "snakes": { "6": 2 }, "actions": { "4": "miss-turn" } } })));
    page.follow("#rolls=6x,4");
    assert_eq!(page.eval("return one('[data-field=connection]').textContent"), "Slide 6→2; after a wrong answer");
    assert_has(&page.status(), "so B gets to keep that move! Everyone who stops on this square rests for one turn.");
}

#[test]
fn the_class_reveals_and_judges_a_spoken_answer_and_a_square_does_not_give_its_own_away() {
    let board = json!({ "squares": { "2": { "text": "7 by 8?", "answer": "56" } } });
    let page = visit(&json!({ "board": board, "questions": ["Describe your street."] }));
    let shown = "return ['#typed', '#reveal', '#right', '#wrong'].filter(isShown)";
    page.click("[data-square='2']");
    assert_eq!((page.text("#card bdi"), page.eval(shown)), ("7 by 8?".to_owned(), json!([])));

    page.eval("scriptDie(() => 1); rollTimes(1)");
    page.click("[data-square='50']");
    assert_eq!(page.eval(shown), json!(["#typed"]));
    page.click("#aloud");
    assert_eq!(page.eval(shown), json!(["#typed", "#reveal", "#right", "#wrong"]));
    assert_eq!(page.eval("return one('#question').dataset.question"), "1");
    assert!(!page.text("#panel").contains("56"));
    page.click("#reveal");
    assert_has(&page.text("#question"), "56");
    page.click("#wrong");

    page.eval("scriptDie(() => 3); rollTimes(1)");
    assert_eq!(page.eval(shown), json!(["#right", "#wrong"]));
    page.click("#right");
    assert_eq!(page.eval("return snapshot().drawn"), json!([["A", 0], ["B", 4]]));
}

#[test]
fn a_long_question_scrolls_into_view_on_a_phone_and_the_board_comes_back_after_it() {
    let choices =
        Value::from_iter((0..6).map(|choice| format!("Yes, and this is choice {choice}, which is a long one")));
    let long = json!({ "text": "Why is it so? ".repeat(8), "answer": choices[0], "choices": choices });
    let page = visit(&quiz(json!({ "questions": [long] })));
    page.resize(390, 720);
    let seen = page.eval(
        "rollTimes(1);
         const [whileOpen, scrolled] = [isInView(one('#question')), scrollY];
         one('[data-choice=\"0\"]').click();
         return [whileOpen, scrolled > 100, scrollY < scrolled / 2, isInView(one('#verdict'))]",
    );
    assert_eq!(seen, json!([true, true, true, true]));
}

#[test]
fn the_second_half_of_a_double_tap_answers_nothing() {
    let page = visit(&quiz(json!({})));
    let script = "rollTimes(1); one('[data-choice]').dispatchEvent(new MouseEvent('click', { detail: 2 }))";
    assert_eq!(page.eval(&format!("{script}; return isShown('#question')")), true);
}

#[test]
fn the_computer_is_right_as_often_as_assumed_and_spends_no_card() {
    let page = visit(&quiz(json!({ "players": ["A"], "assume": { "right_percent": 30 } })));
    page.follow("#rolls=1&computer=1");
    let seen = page.eval(
        "let right = 0;
         window.KeyframeEffect = class extends KeyframeEffect {
           constructor(target, frames, time) { super(target, frames, Math.min(time, 1)); }
         };
         for (let draw = 0; draw < 100; draw++) {
           const draws = [0, draw];
           scriptDie(() => draws.shift());
           one('#reset').click();
           while (!rollsSoFar()) await nextFrame();
           if (isShown('#question') || isShown('#missed')) return 'a card was spent';
           right += Number(one('#marks li').dataset.right);
         }
         return right",
    );
    assert_eq!(seen, 30);
}

#[test]
fn the_computer_leaves_time_to_read_the_right_answer() {
    let page = visit(&quiz(json!({})));
    page.follow("#computer=2");
    let pauses = with_answers(
        &page,
        "const pauses = [];
         window.KeyframeEffect = class extends KeyframeEffect {
           constructor(...how) { super(...how); if (how[2] !== 10000) pauses.push(how[2]); }
         };
         rollTimes(1); answer(false);
         const afterWrong = pauses.pop();
         one('#back').click(); answer(true);
         return [afterWrong > 6000, pauses.pop()]",
    );
    assert_eq!(pauses, json!([true, 3400]));
}

#[test]
fn the_end_of_a_game_lists_what_was_missed_and_prints_only_that() {
    let page = visit(&quiz(json!({ "board": { "rows": 1, "columns": 6 }, "players": ["A"] })));
    page.follow("#rolls=2x,2x,3x,6&cards=4,1,4,0&said=1:No&said=3:Never");
    let items =
        "return all('#missed li').map(item => item.innerText.replace(/[\\u2068\\u2069]/g, '').replace(/\\s+/g, ' '))";
    assert_eq!(
        page.eval(items),
        json!([
            "Card 1? No Yes 1 Never Answer: Yes 1 A Missed by A",
            "Card 4? No Yes 4 Never Answer: Yes 4 A A said: No A A said: Never"
        ])
    );
    page.emulate_print();
    assert_eq!(
        page.eval("return ['#missed li', '#board', '#rules', '#deck', '#roll'].filter(isShown)"),
        json!(["#missed li"])
    );
    page.follow("");
    assert_has(&page.text("#deck"), "Answer: Yes 2");
}

#[test]
fn a_player_who_must_miss_a_turn_is_marked_until_she_has() {
    let file = json!({ "board": { "actions": { "2": "miss-turn" } }, "scenarios": [{ "rolls": [2, 1] }], "page": { "live": true } });
    let page = visit(&file);
    let marked = "return [all('#tokens .pause').map(sign => sign.parentNode.dataset.token), one('#state li').innerText.includes('misses a turn')]";
    for game in ["rolls=2,1", "scenario=main&rows=2"] {
        page.follow(&format!("#{game}&step=1"));
        assert_eq!(page.eval(marked), json!([["A"], true]));
        page.click("#roll");
        assert_eq!(page.eval(marked), json!([[], false]));
        assert_has(&page.status(), "A misses this turn.");
    }
}

#[test]
fn a_tape_gives_its_own_answers_and_a_live_game_can_be_kept_as_one() {
    let file = quiz(json!({ "page": { "live": true }, "scenarios": [{ "rolls": ["3x", 3] }] }));
    let page = visit(&file);
    page.eval("one('[data-scenario=main]').click(); rollTimes(2)");
    let seen = "return [isShown('#question'), snapshot().drawn, all('#marks .score').map(mark => mark.textContent)]";
    assert_eq!(page.eval(seen), json!([false, [["A", 0], ["B", 30]], ["0 of 1", "1 of 1"]]));
    page.follow("#rolls=3x,3&cards=0,1,2&open=1");
    assert_eq!(page.eval("return JSON.parse(one('#kept').value).rolls"), json!(["3x", 3]));
}

#[test]
fn the_questions_of_the_preset_are_whole_and_in_view_beside_the_board_and_large_on_a_projector() {
    let page = visit(&changed(preset("quiz"), json!({ "players": ["Lions", "Tigers", "Eagles", "Sharks"] })));
    for (width, height, smallest) in [(390, 720, 19), (360, 640, 19), (1280, 720, 30), (1920, 1080, 40)] {
        page.resize(width, height);
        let faults = page.eval(&format!(
                "const faults = new Set();
                 const check = parts => some(parts).filter(part => !isInView(part)).forEach(part => faults.add(`${{part.id}}: ${{one('#prompt').textContent}}`));
                 seedDie(3);
                 for (let roll = 0; roll < 40; roll++) {{
                   if (one('#state').dataset.winner) one('#again').click();
                   scrollTo(0, 0);
                   rollTimes(1);
                   if (!isShown('#question')) continue;
                   check('#board, #question, #back');
                   if (parseFloat(getComputedStyle(one('#prompt')).fontSize) < {smallest}) faults.add('small');
                   (one('[data-choice]') ?? one('#wrong')).click();
                   check('#board, #verdict, #status, #roll');
                 }}
                 return [...faults]"
            ));
        assert_eq!(faults, json!([]), "at {width} by {height}");
    }
}
