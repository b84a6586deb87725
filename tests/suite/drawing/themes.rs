use proptest::prelude::*;
use scraper::{Html, Selector};
use serde_json::{Value, json};
use snakes::Export;

use super::{exported, gallery, measured, worded};
use crate::harness::{Visit, assert_has, changed, preset, samples};
use crate::pages::{assert_sound_and_fit_for_mail, gzipped_size};

const THEMES: [&str; 3] = ["jungle", "space", "ink"];

fn themed(file: Value, theme: &str) -> Value {
    changed(file, json!({ "look": { "theme": theme } }))
}

/// These attributes of each element that matches.
fn attributes(markup: &str, selector: &str, names: &[&str]) -> Vec<String> {
    let values =
        |found: scraper::ElementRef| names.iter().filter_map(|name| found.attr(name)).collect::<Vec<_>>().join(" ");
    let tidy = |values: String| values.replace('-', " -").split_whitespace().collect::<Vec<_>>().join(" ");
    Html::parse_document(markup).select(&Selector::parse(selector).unwrap()).map(values).map(tidy).collect()
}

fn acting() -> Value {
    let actions = json!({ "2": 3, "7": "miss-turn", "10": "roll-again", "24": -2, "30": "start" });
    let squares =
        json!({ "3": "Wash your hands", "18": "Sweets for lunch", "22": "word ".repeat(150), "36": "Well done" });
    let (ladders, snakes) = (json!({ "3": 27, "9": 20 }), json!({ "18": 5, "34": 11, "26": 12 }));
    json!({ "board": { "rows": 6, "columns": 6, "ladders": ladders, "snakes": snakes, "actions": actions, "squares": squares } })
}

#[test]
fn a_theme_moves_nothing() {
    let places = |file: &Value, kind| {
        let markup = exported(file, kind);
        let parts = "[data-square], .way, .numbers text, [data-words], [data-words] text, [data-sign], [data-token]";
        let mut places = attributes(&markup, parts, &["data-square", "x", "y", "width", "height", "d", "transform"]);
        places.sort();
        places
    };
    for kind in [Export::Page, Export::Svg, Export::POSTER] {
        let plain = places(&acting(), kind.clone());
        assert!(plain.len() > 80);
        for theme in THEMES {
            assert_eq!(places(&themed(acting(), theme), kind.clone()), plain, "{theme}");
        }
    }
}

#[test]
fn a_themed_board_of_any_shape_verifies_and_holds_each_drawing_that_it_places_once() {
    for (rows, columns, start) in [(1, 20, 0), (20, 1, 1), (3, 3, 1), (21, 21, 0)] {
        let board = json!({ "rows": rows, "columns": columns, "ladders": { "2": 7 }, "snakes": { "8": 3 } });
        for theme in THEMES {
            let file = themed(json!({ "board": board, "rules": { "start": start } }), theme);
            assert_sound_and_fit_for_mail(&exported(&file, Export::Page));
            for kind in [Export::Page, Export::Svg, Export::POSTER] {
                let markup = exported(&file, kind);
                let (ids, placed) = (attributes(&markup, "[id]", &["id"]), attributes(&markup, "use", &["href"]));
                assert!(placed.iter().any(|address| address.ends_with("finish")) && !markup.contains("NaN"));
                for address in placed {
                    assert_eq!(ids.iter().filter(|id| **id == address[1..]).count(), 1, "{theme} {address}");
                }
            }
        }
    }
}

#[test]
fn heads_and_feet_are_in_view_in_every_theme() {
    let crowded = json!({ "board": { "rows": 6, "columns": 6, "ladders": { "3": 34, "15": 27, "31": 36, "25": 36 },
        "snakes": { "35": 2, "23": 11, "26": 14 } } });
    let boards = [crowded, acting(), preset("chutes"), preset("habits"), worded("chutes", &["Kindness"])];
    let files = THEMES.map(|theme| boards.clone().map(|file| themed(file, theme))).concat();
    let faults = "boards.forEach(unfold);
        return boards.map((svg) => [hidden(svg), strayCaptions(svg), straySigns(svg)].flat())";
    assert_eq!(measured(&gallery(&files), faults), json!(vec![[0; 0]; 15]));
}

#[test]
fn the_largest_preset_keeps_within_its_size_in_every_theme() {
    for theme in THEMES {
        let page = exported(&themed(preset("chutes"), theme), Export::Page);
        let sizes = (page.len(), gzipped_size(&page));
        assert!(sizes.0 <= 200_000 && sizes.1 <= 55_000, "{theme}: {sizes:?}");
    }
}

#[test]
fn squares_take_her_colours_in_turn() {
    let colors = ["#ff0000", "#00ff00", "#0000ff", "#ffffff"];
    for theme in ["plain", "space"] {
        let figure =
            exported(&changed(preset("lesson"), json!({ "look": { "theme": theme, "colors": colors } })), Export::Svg);
        for (square, colour) in (1..=25).zip(colors.iter().cycle()) {
            assert_eq!(attributes(&figure, &format!("[fill='{colour}'] > [data-square='{square}']"), &[]).len(), 1);
        }
    }
}

#[test]
fn numbers_and_words_keep_their_contrast_on_any_colour_in_the_dark_and_in_print() {
    let mut palettes = vec![json!(["#000000", "#ffffff", "#757575", "#767676", "#ff0000", "#008a00"])];
    let colour = any::<[u8; 3]>().prop_map(|[red, green, blue]| format!("#{red:02x}{green:02x}{blue:02x}"));
    palettes.extend(samples(prop::collection::vec(colour, 1..=6)).take(4).map(|colors| json!(colors)));
    let own = palettes.iter().zip(["plain", "jungle", "space", "ink"].iter().cycle());
    let looks = own.map(|(colors, theme)| json!({ "theme": theme, "colors": colors }));
    let files: Vec<_> = looks
        .chain(THEMES.map(|theme| json!({ "theme": theme })))
        .map(|look| changed(worded("lesson", &["Go on"]), json!({ "look": look })))
        .collect();

    let mut visit = Visit::blank();
    for file in &files {
        assert_has(&exported(file, Export::Page), "@media screen and (prefers-color-scheme: dark)");
        // Each of the style's conditions is made true in turn, which is quicker than a visit for each.
        let inks = "const style = document.querySelector('style');
            const written = style.textContent;
            return ['@media all', '@media screen and (prefers-color-scheme: dark)', '@media print'].map((condition) => {
                style.textContent = written.replaceAll(condition, '@media all');
                return leastContrast(boards[0]);
            })";
        visit.open(&exported(file, Export::Page));
        let least = measured(&visit, inks);
        assert!(
            least.as_array().unwrap().iter().all(|ratio| ratio.as_f64().unwrap() >= 4.5),
            "{least} in {}",
            file["look"]
        );
    }
    let greyed =
        "boards[0].querySelector('[data-words] text').style.fill = '#888'; return leastContrast(boards[0]) < 4.5";
    assert_eq!(measured(&visit, greyed), true);
}

#[test]
fn ink_is_black_and_white_with_nothing_seen_through() {
    let mut visit = Visit::blank();
    let file = changed(themed(acting(), "ink"), json!({ "scenarios": [{ "rolls": [1, 4] }] }));
    for kind in [Export::Svg, Export::POSTER, Export::WORKSHEET] {
        let markup = exported(&file, kind.clone());
        visit.open(if matches!(kind, Export::Svg) { markup.split_once('\n').unwrap().1 } else { &markup });
        visit.emulate_print();
        let seen = measured(&visit, "unfold(boards[0]); return paints(boards[0])");
        assert_eq!(seen, json!(["rgb(0, 0, 0)", "rgb(255, 255, 255)"]));
    }
}

#[test]
fn each_row_has_an_arrow_along_it_except_in_a_plain_lesson() {
    let lesson = preset("lesson");
    assert_eq!(attributes(&exported(&lesson, Export::Page), ".arrows, use", &[]).len(), 0);
    let live = changed(lesson.clone(), json!({ "page": { "live": true } }));
    let mut visit = Visit::blank();
    for markup in [
        exported(&live, Export::Page),
        exported(&lesson, Export::POSTER),
        exported(&themed(lesson, "ink"), Export::Page),
    ] {
        visit.open(&markup);
        assert_eq!(measured(&visit, "return pointedAt(boards[0])"), json!([1, 6, 11, 16, 21]));
    }
}
