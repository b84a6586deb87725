use std::collections::BTreeSet;

use serde_json::{Value, json};
use snakes::Export;

use super::{PROMPT, exported, measured, texts, worded};
use crate::harness::{HOSTILE, Visit, any_game, assert_has, board_of, changed, preset, samples};

const PIXELS_PER_MM: f64 = 96.0 / 25.4;
/// Within the margins, in millimetres.
const A4: (f64, f64) = (194.0, 281.0);
const LETTER: (f64, f64) = (199.9, 263.4);
const A3: (f64, f64) = (281.0, 404.0);

fn poster(file: &Value) -> String {
    exported(file, Export::Poster)
}

fn rules(file: &Value) -> String {
    texts(&poster(file), "#rules dd").join(" ")
}

fn print_on(visit: &Visit, (width, height): (f64, f64)) {
    visit.emulate_print();
    visit.eval("document.documentElement.style.overflow = 'hidden'");
    visit.resize((width * PIXELS_PER_MM).ceil() as u32, (height * PIXELS_PER_MM).ceil() as u32);
}

fn millimetres(visit: &Visit, selector: &str, side: &str) -> f64 {
    measured(visit, &format!("return boards[0].querySelector({selector:?}).getBoundingClientRect().{side}"))
        .as_f64()
        .unwrap()
        / PIXELS_PER_MM
}

#[test]
fn the_board_fills_the_paper_and_the_start_area_holds_counters() {
    let mut visit = Visit::of(&poster(&preset("chutes")));
    for paper in [A4, LETTER, A3] {
        print_on(&visit, paper);
        assert!(millimetres(&visit, "rect", "width") > 0.98 * paper.0);
        assert!(millimetres(&visit, "[data-square='0']", "height") > 22.0);
        assert!(millimetres(&visit, "[data-square='0']", "bottom") < paper.1);
    }

    let wide = poster(&json!({ "board": { "rows": 4, "columns": 9 } }));
    assert_has(&wide, "size: landscape");
    visit.open(&wide);
    print_on(&visit, (A4.1, A4.0));
    assert!(millimetres(&visit, "rect", "width") > 0.98 * A4.1);
}

#[test]
fn all_words_are_on_their_squares_at_seven_points_or_else_listed_whole() {
    let long_title = json!({ "title": "A very long title ".repeat(20) });
    let tall = json!({ "board": { "rows": 12, "columns": 7, "squares": { "5": PROMPT, "6": "word ".repeat(199), "7": "Kindness and patience" } } });
    let mut visit = Visit::blank();
    for file in [worded("chutes", &[PROMPT]), changed(tall, long_title), preset("habits")] {
        visit.open(&poster(&file));
        let squares = file["board"]["squares"].as_object().unwrap();
        let mut counts = Vec::new();
        for paper in [A4, LETTER, A3] {
            print_on(&visit, paper);
            let seen = measured(
                &visit,
                "const drawn = [...boards[0].querySelectorAll('.lettering')].map((g) => [g.parentNode.dataset.words, g.textContent]);
                const entries = [...document.querySelectorAll('#words dt')].filter((dt) => dt.offsetWidth);
                const listed = entries.map((dt) => [dt.textContent, dt.nextElementSibling.textContent]);
                return { boards: boards.length, drawn, listed, spills: spills(boards[0]), least: Math.min(...letterSizes(boards[0])) }",
            );
            assert_eq!((&seen["boards"], &seen["spills"]), (&json!(1), &json!([])));
            assert!(seen["least"].as_f64().unwrap() * 0.75 >= 7.0, "{} px on {paper:?}", seen["least"]);
            let letters =
                |text: &Value| text.as_str().or(text["text"].as_str()).unwrap().split_whitespace().collect::<String>();
            let shown = ["drawn", "listed"].into_iter().flat_map(|part| seen[part].as_array().unwrap());
            let shown: Vec<_> = shown.map(|pair| (letters(&pair[0]), letters(&pair[1]))).collect();
            let written: BTreeSet<_> = squares.iter().map(|(square, words)| (square.clone(), letters(words))).collect();
            assert_eq!((shown.len(), BTreeSet::from_iter(shown)), (written.len(), written));
            counts.push(seen["listed"].as_array().unwrap().len());
        }
        assert!(counts[2] <= 1 && counts[0] <= 40, "{counts:?}");
    }
}

#[test]
fn answers_are_only_on_a_sheet_of_their_own() {
    let markup = poster(&preset("habits"));
    assert_eq!(texts(&markup, "#answers dt"), ["1", "6", "23", "31"]);
    assert_eq!(texts(&markup, "#answers .answer")[3], "A helmet.");
    assert_eq!(markup.matches("helmet").count(), 1);
    assert!(texts(&poster(&preset("chutes")), "#answers, #words").is_empty());
}

#[test]
fn the_rules_are_those_of_the_game() {
    let cases = [
        ("lesson", json!({}), "You also need one die. Put all the counters on “Start”"),
        ("lesson", json!({}), "stay where you are"),
        ("lesson", json!({ "start": 1 }), "on square 1"),
        ("lesson", json!({ "die": 8 }), "one die with the numbers 1 to 8"),
        ("lesson", json!({ "die": [1, 1, 2], "dice_per_roll": 2 }), "two dice, each with these numbers: 1, 1 and 2"),
        ("lesson", json!({ "dice_per_roll": 2 }), "A counter on 24 can never get there"),
        ("lesson", json!({ "die": [30] }), "no counter can get there"),
        ("lesson", json!({ "dice_per_roll": 2, "roll_again_on": "doubles" }), "the same number, roll again"),
        ("lesson", json!({ "enter_on": [1, 6] }), "you must roll 1 or 6"),
        ("lesson", json!({ "roll_again_on": [6] }), "If you roll 6, roll again, even if you could not move. It can"),
        ("lesson", json!({ "roll_again_on": [6], "third_in_a_row": "void" }), "do not move"),
        ("lesson", json!({ "roll_again_on": [6], "third_in_a_row": "undo" }), "where you began the turn"),
        ("lesson", json!({ "roll_again_on": [6], "third_in_a_row": "restart" }), "go back to the start"),
        ("lesson", json!({ "overshoot": "bounce" }), "count up to 25 and then backward"),
        ("lesson", json!({ "overshoot": "win" }), "do not need the exact number"),
        ("classic", json!({}), "snake's head, stay there"),
        ("classic", json!({ "chain": true }), "take that one too"),
    ];
    for (name, changes, sentence) in cases {
        assert_has(&rules(&board_of(name, changes)), sentence);
    }
    let bare = rules(&json!({ "board": { "rows": 3, "columns": 3 } }));
    assert!(["ladder", "snake", "again", "aloud"].iter().all(|word| !bare.contains(word)), "{bare}");
}

#[test]
fn any_game_makes_a_poster_with_no_script_and_none_of_the_lessons_terms() {
    for file in samples(any_game()).take(60) {
        let markup = poster(&changed(file, json!({ "title": HOSTILE, "intro": HOSTILE })));
        assert!(markup.is_ascii() && texts(&markup, "script, b").is_empty());
        let said = texts(&markup, "#rules dd").concat();
        assert!(["browser", "tape", "token", "entative", "{"].iter().all(|term| !said.contains(term)), "{said}");
    }
}

#[test]
fn the_dice_to_cut_out_have_the_games_odds() {
    let faces = |rules: Value, part: &str| {
        let markup = poster(&board_of("lesson", rules));
        (1..=9).map(|face| texts(&markup, &format!("{part}[data-face='{face}']")).len()).collect::<Vec<_>>()
    };
    assert_eq!(faces(json!({}), ".net "), [1, 1, 1, 1, 1, 1, 0, 0, 0]);
    assert_eq!(faces(json!({ "dice_per_roll": 2 }), ".net "), [2, 2, 2, 2, 2, 2, 0, 0, 0]);
    assert_eq!(faces(json!({ "die": [1, 1, 9] }), ".net "), [4, 0, 0, 0, 0, 0, 0, 0, 2]);
    assert_eq!(faces(json!({ "die": [1, 2, 2, 7] }), ".card"), [1, 2, 0, 0, 0, 0, 1, 0, 0]);
}
