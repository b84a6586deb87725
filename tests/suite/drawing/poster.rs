mod sheets;

use std::collections::BTreeSet;

use serde_json::{Value, json};
use snakes::Export;

use super::{PROMPT, exported, measured, texts, worded};
use crate::harness::{Folder, HOSTILE, Visit, any_game, assert_has, board_of, changed, load, preset, samples};
use crate::pictures::{BLUE, RED, png, uri};

const PIXELS_PER_MM: f64 = 96.0 / 25.4;
/// Within the margins, in millimetres.
const A4: (f64, f64) = (194.0, 281.0);
const LETTER: (f64, f64) = (199.9, 263.4);
const A3: (f64, f64) = (281.0, 404.0);
/// It fits an open square of a board of 10 by 10 on A4.
const SHORT_PROMPT: &str = "Tell the group about a time when you felt proud of your work.";

fn poster(file: &Value) -> String {
    exported(file, Export::POSTER)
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

/// In millimetres, of all that is shown of these parts of the first sheet: left, top, right and bottom.
fn boxes(visit: &Visit, selector: &str) -> Vec<[f64; 4]> {
    let shown = visit.eval(&format!(
        "return all({selector:?}).map((part) => part.getBoundingClientRect()).filter((box) => box.width)
            .map((box) => [box.left, box.top, box.right, box.bottom].map((side) => side / {PIXELS_PER_MM}))"
    ));
    serde_json::from_value(shown).unwrap()
}

#[test]
fn the_board_fills_the_paper_and_the_start_area_holds_counters() {
    let mut visit = Visit::of(&poster(&preset("chutes")));
    for paper in [A4, LETTER, A3] {
        print_on(&visit, paper);
        assert!(10.0 * millimetres(&visit, "[data-square='1']", "width") > 0.89 * paper.0);
        assert!(millimetres(&visit, "[data-square='0']", "height") > 22.0);
        assert!(millimetres(&visit, "[data-square='0']", "bottom") < paper.1);
    }

    let wide = poster(&json!({ "board": { "rows": 4, "columns": 9 } }));
    assert_has(&wide, "size: landscape");
    visit.open(&wide);
    print_on(&visit, (A4.1, A4.0));
    assert!(9.0 * millimetres(&visit, "[data-square='1']", "width") > 0.89 * A4.1);
}

#[test]
fn the_frame_runs_round_the_sheet_and_title_board_and_guide_leave_no_empty_band() {
    let mut visit = Visit::blank();
    for (rows, columns) in [(5, 5), (12, 4), (9, 6), (2, 10), (6, 8)] {
        let board =
            json!({ "rows": rows, "columns": columns, "ladders": { "2": 13 }, "actions": { "4": "miss-turn" } });
        let markup = poster(&json!({ "board": board }));
        visit.open(&markup);
        for (short, long) in [A4, LETTER, A3] {
            let (width, height) = if markup.contains("size: landscape") { (long, short) } else { (short, long) };
            print_on(&visit, (width, height));
            let case = format!("{rows} by {columns} on {width} by {height}");
            let [frame] = boxes(&visit, "#front .scenery > rect")[..] else { panic!("{case}") };
            assert!(
                frame.iter().zip([0.0, 0.0, width, height]).all(|(side, edge)| (side - edge).abs() < 1.0),
                "{case}"
            );

            let parts = boxes(&visit, "#front .title, #front .paper, #front .guide > :first-child");
            let meet =
                |a: &[f64; 4], b: &[f64; 4]| (0..2).all(|way| a[way] + 1.0 < b[way + 2] && b[way] + 1.0 < a[way + 2]);
            assert!((0..parts.len()).all(|one| parts[..one].iter().all(|other| !meet(&parts[one], other))), "{case}");
            for (way, length) in [width, height].into_iter().enumerate() {
                let is_used = |tenth: f64| {
                    parts
                        .iter()
                        .any(|part| part[way] < (tenth + 1.0) * length / 10.0 && part[way + 2] > tenth * length / 10.0)
                };
                assert!((0..10).map(f64::from).all(is_used), "{case}: {parts:?}");
            }
        }
    }
}

#[test]
fn the_guide_around_the_board_shows_what_this_game_has() {
    let guide = |board: Value| texts(&poster(&json!({ "board": board })), ".a4 .caption text").join(" ");
    assert_eq!(guide(json!({ "rows": 5, "columns": 5 })), "Roll and move First to 25 wins");
    assert_eq!(
        guide(json!({ "rows": 10, "columns": 4, "snakes": { "9": 2 }, "actions": { "4": -2, "6": "roll-again" } })),
        "Roll and move Down the snakes Go back Roll again First to 40 wins"
    );
}

#[test]
fn a_short_list_of_words_is_on_the_sheet_of_rules_and_a_long_one_has_its_own() {
    let short = poster(&changed(
        preset("chutes"),
        json!({ "board": { "rows": 10, "columns": 10, "squares": { "5": PROMPT.repeat(3) } } }),
    ));
    assert_eq!(texts(&short, "#rules ~ #words:not(.sheet) dt"), ["5"]);
    assert_eq!(texts(&poster(&worded("chutes", &[&PROMPT.repeat(3)])), "main > #words.sheet dt").len(), 100);
}

#[test]
fn a_note_says_how_many_words_went_to_the_list_and_what_paper_would_hold_them() {
    let with = |words: String| json!({ "board": { "rows": 10, "columns": 10, "squares": { "5": words, "6": words, "7": "Hi" } } });
    let notes = |file: &Value, kind| load(file).export(&kind).unwrap().report.problems();
    for (file, advice, enough) in [
        (with(PROMPT.to_owned()), "on A3 paper", Some(2)),
        (with(PROMPT.repeat(2) + " Say why you did, and when."), "across 2 by 2 sheets", Some(2)),
        (with("w".repeat(900)), "shorten them", None),
    ] {
        let [note] = &notes(&file, Export::POSTER)[..] else { panic!("{advice}") };
        assert_has(&note.message, "words of 2 squares do not fit");
        assert_has(note.hint.as_ref().unwrap(), advice);
        assert!(enough.is_none_or(|side| notes(&file, Export::Poster { rows: side, columns: side }).is_empty()));
        Folder::with("game.json", file.to_string())
            .run("export poster game.json")
            .exits(0)
            .says("2 squares")
            .says("--sheets");
    }
    assert!(notes(&preset("habits"), Export::POSTER).is_empty());
}

#[test]
fn pictures_are_in_the_list_and_the_answers_and_the_logo_is_by_the_title() {
    let question = json!({ "picture": uri(&png(RED)), "answer": "red", "choices": ["red", "blue"] });
    let file = json!({ "board": { "rows": 4, "columns": 4, "squares": { "3": question } }, "look": { "logo": uri(&png(BLUE)) } });
    let markup = poster(&file);
    for place in ["#words .picture", "#answers .entries .picture", ".a4 .title .logo use", ".letter .title .logo use"] {
        assert_eq!(texts(&markup, place).len(), 1, "{place}");
    }
    assert_eq!(texts(&markup, "image").len(), 2);
}

#[test]
fn in_ink_every_sheet_is_pure_black_on_white() {
    let actions = json!({ "2": 3, "7": -2, "9": "start", "10": "miss-turn", "12": "roll-again" });
    let mut file = changed(preset("quiz"), json!({ "title": "Bees 🐝", "look": { "theme": "ink" } }));
    let squares = json!({ "3": { "text": PROMPT.repeat(9), "answer": "a", "choices": ["a", "b"] }, "4": "Hello 🐝" });
    file["board"] = json!({ "rows": 9, "columns": 4, "ladders": { "5": 14 }, "snakes": { "20": 6 }, "actions": actions, "squares": squares });
    file["look"]["logo"] = json!(uri(&png(RED)));
    let mut visit = Visit::blank();
    for kind in [Export::POSTER, Export::Poster { rows: 2, columns: 1 }, Export::Cards] {
        visit.open(&exported(&file, kind));
        visit.emulate_print();
        let paints = visit.eval(
            "const paintsOf = (part, pseudo) => {
                const style = getComputedStyle(part, pseudo);
                return part instanceof SVGElement ? [style.fill, style.stroke] : [style.color, style.borderBottomColor];
            };
            const paints = all('body :not(g, use)').flatMap((part) => [...paintsOf(part), ...paintsOf(part, '::before')]);
            return [...new Set(paints)].sort()",
        );
        let is_pure = |paint: &Value| ["none", "rgb(0, 0, 0)", "rgb(255, 255, 255)"].contains(&paint.as_str().unwrap());
        assert!(paints.as_array().unwrap().iter().all(is_pure), "{paints}");
        assert_eq!(
            visit.eval("return ['.logo use', '.emoji'].map((part) => getComputedStyle(one(part)).filter)"),
            json!(["grayscale(1)", "grayscale(1)"])
        );
    }
}

#[test]
fn all_words_are_on_their_squares_at_seven_points_or_else_listed_whole() {
    let long_title = json!({ "title": "A very long title ".repeat(20) });
    let tall = json!({ "board": { "rows": 12, "columns": 7, "squares": { "5": PROMPT, "6": "word ".repeat(199), "7": "Kindness and patience" } } });
    let mut visit = Visit::blank();
    for file in [worded("chutes", &[SHORT_PROMPT]), changed(tall, long_title), preset("habits")] {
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
