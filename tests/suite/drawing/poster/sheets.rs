//! One board across several sheets.

use serde_json::{Value, json};
use snakes::Export;

use super::{A4, LETTER, PIXELS_PER_MM, SHORT_PROMPT, print_on};
use crate::drawing::{exported, measured, texts, worded};
use crate::harness::{Folder, Visit, assert_has, load, preset};

fn tiled(file: &Value, rows: usize, columns: usize) -> String {
    exported(file, Export::Poster { rows, columns })
}

#[test]
fn sheets_come_first_row_by_row_say_where_they_go_and_share_one_drawing() {
    let markup = tiled(&preset("chutes"), 2, 3);
    let places =
        (0..6).map(|index| format!("Sheet {} of 6: row {}, column {}", index + 1, index / 3 + 1, index % 3 + 1));
    assert_eq!(texts(&markup, ".hint + #tiles .place text"), Vec::from_iter(places));
    assert_eq!(texts(&markup, "[data-sheet='2'] .join text"), ["Glue sheet 3 here", "Glue sheet 5 here"]);
    assert!(texts(&markup, "[data-sheet='6'] .join").is_empty());
    assert_eq!(texts(&markup, "[data-square='100']").len(), 1);
    assert!(texts(&tiled(&preset("chutes"), 1, 1), "#tiles").is_empty());
}

#[test]
fn each_sheet_begins_where_its_neighbours_are_marked_at_one_size_on_a4_and_on_letter() {
    let visit = Visit::of(&tiled(&preset("chutes"), 2, 2));
    for paper in [A4, LETTER] {
        print_on(&visit, paper);
        let sheets = visit.eval(
            "return all('.tile > svg').map((sheet) => {
                const window = sheet.firstElementChild, { x, y } = window.viewBox.baseVal, onPaper = window.getScreenCTM();
                const marks = [...sheet.querySelectorAll('.join')].map((join) => onPaper.inverse().multiply(join.getScreenCTM()));
                const { width, height } = sheet.getBoundingClientRect();
                return { x, y, scale: onPaper.a, width, height, right: marks[0]?.e, below: marks.at(-1)?.f };
            })",
        );
        let at = |sheet: usize, part: &str| sheets[sheet][part].as_f64().unwrap();
        for (under, mark, over, start) in
            [(0, "right", 1, "x"), (2, "right", 3, "x"), (0, "below", 2, "y"), (1, "below", 3, "y")]
        {
            assert!(at(over, start) > 150.0 && (at(under, mark) - at(over, start)).abs() < 0.05, "{sheets}");
        }
        for sheet in 0..4 {
            assert!((at(sheet, "scale") - PIXELS_PER_MM).abs() < 0.001, "{sheets}");
            assert!(at(sheet, "width") < paper.0 * PIXELS_PER_MM && at(sheet, "height") < paper.1 * PIXELS_PER_MM);
        }
    }
}

#[test]
fn words_are_fitted_for_the_size_of_the_joined_board() {
    let file = worded("chutes", &[SHORT_PROMPT]);
    assert!(!texts(&exported(&file, Export::POSTER), "#words").is_empty());
    let markup = tiled(&file, 2, 2);
    assert!(texts(&markup, "#words").is_empty());
    let visit = Visit::of(&markup);
    print_on(&visit, LETTER);
    let seen = measured(&visit, "return [spills(boards[0]), Math.min(...letterSizes(boards[0])) * 0.75 >= 7]");
    assert_eq!(seen, json!([[], true]));
}

#[test]
fn a_note_says_when_fewer_sheets_would_do() {
    let notes = |rows, columns| load(&preset("chutes")).export(&Export::Poster { rows, columns }).unwrap().report;
    assert_has(&notes(6, 1).to_string(), "as large on fewer sheets: 2 by 1");
    assert!(notes(2, 2).problems().is_empty());
}

#[test]
fn the_command_reads_rows_by_columns_and_refuses_nonsense() {
    let folder = Folder::new();
    let printed = |sheets: &str| folder.run(&format!("export poster --preset chutes -o - --sheets {sheets}"));
    for sheets in ["2x3", "2X3", "2×3"] {
        assert_eq!(printed(sheets).exits(0).out, tiled(&preset("chutes"), 2, 3));
    }
    for sheets in ["4", "2x", "axb", "2x2x2", "1.5x2", "99999999999999999999x1"] {
        printed(sheets).exits(2).says("rows by columns");
    }
    for sheets in ["0x2", "2x11", "4000000000x4000000000"] {
        printed(sheets).exits(2).says("1 to 10 rows");
    }
    folder.run("export svg --sheets 2x2").exits(2).says("--sheets is only for `export poster`");
}

#[test]
fn a_tiled_poster_replaces_only_an_unedited_poster_and_several_games_each_get_one() {
    let folder = Folder::with("a.json", preset("chutes").to_string());
    folder.write("b.json", preset("habits").to_string());
    for sheets in ["", "--sheets 2x2", "--sheets 3x3"] {
        folder.run(&format!("export poster a.json b.json {sheets}")).exits(0);
    }
    assert_eq!(folder.names_in("output"), ["a-poster.html", "b-poster.html"]);
    let written = folder.read("output/b-poster.html");
    folder.write("output/b-poster.html", written.replace("Sheet 9", "Last sheet"));
    folder.run("export poster b.json --sheets 2x2").exits(0).says("edited by hand");
    assert_has(&folder.read("output/b-poster.kept-1.html"), "Last sheet");
}
