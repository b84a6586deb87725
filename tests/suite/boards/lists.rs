//! Lists as teachers keep them, and what is no list.

use super::*;

fn items(file: &str) -> Vec<String> {
    let (game, said) = read(file);
    assert_has(&said, "as a list");
    let squares = game["board"]["squares"].as_object().unwrap();
    squares.values().map(|words| words.as_str().unwrap().to_owned()).collect()
}

#[test]
fn marks_are_dropped_when_every_item_has_one() {
    let right = ["8 + 5 = ?", "Name a bird, and a fish.", "\"Hurry\" (a verb) means what?"];
    for marks in [
        ["•\t", "•\t", "•\t"],
        ["\u{f0b7} ", "\u{f0b7} ", "\u{f0b7} "],
        ["- ", "- ", "- "],
        ["  * ", "  * ", "  * "],
        ["1. ", "2. ", "3. "],
        ["9)\t", "10)\t", "11)\t"],
        ["1.\t", "1.\t", "1.\t"],
        ["1\t", "2\t", "3\t"],
        ["(a) ", "(b) ", "(c) "],
        ["I. ", "II. ", "III. "],
        ["١. ", "٢. ", "٣. "],
        ["Q1: ", "Q2: ", "Q3: "],
        ["", "", ""],
    ] {
        for gap in ["\n", "\r\n\r\n"] {
            let file: String = marks.iter().zip(right).map(|(mark, item)| format!("{mark}{item}{gap}")).collect();
            assert_eq!(items(&file), right, "{file}");
        }
    }
}

#[test]
fn every_line_of_an_unmarked_list_stays_whole() {
    for lines in [
        &["14 pens and 2 are lost. How many now?", "6 cats sit still. How many ears?", "30 days make what?"][..],
        &["Say hello.", "3 things you like", "1999 was long ago. Discuss.", "3, 2, 1, go!"],
        &["18 - 9", "11 - 4", "7 - 7"],
        &["7 x 8", "6 x 9", "12 ÷ 4"],
        &["3,5 + 1 = ?", "2,5 + 4 = ?"],
        &["- is which sign?", "Name a bird.", "2. comes after what?"],
        &["2 500 + 30", "4 200 + 60"],
        &["2 X 3", "3 X 4", "5 X 6"],
        &["Sing.", "Hum.", "Clap.", "Translation: say cat in French."],
        &["-ing", "-ed", "-ly"],
        &["1.5 + 2", "2.5 + 2", "3.5 + 2"],
        &["\"To be, or not\"", "[Bonus] Sing.", "\"Unclosed, sadly"],
        &["[1] Sing.", "[2] Dance."],
        &["Name a bird, please.", "Sing, or hum.", "Jump, twice."],
    ] {
        assert_eq!(items(&lines.join("\n")), lines);
    }
}

#[test]
fn a_heading_above_a_marked_list_is_the_title() {
    for file in
        ["Birds, and more\n\n1. Wren\n2. Owl", "# Birds, and more\n- Wren\n- Owl", "Title: Birds, and more\nWren\nOwl"]
    {
        assert_eq!(
            (items(file), &read(file).0["title"]),
            (vec!["Wren".into(), "Owl".into()], &json!("Birds, and more"))
        );
    }
}

#[test]
fn a_sheets_one_column_loses_its_header_and_its_own_quotes() {
    let right = ["Sing, or hum.", "Say \"hi\"."];
    for file in [
        "Prompts\n\"Sing, or hum.\"\n\"Say \"\"hi\"\".\"",
        "No.;Question\n1;Sing, or hum.\n2;\"Say \"\"hi\"\".\"",
        "\"Sing, or hum.\",,\n,,\n\"Say \"\"hi\"\".\",,",
    ] {
        assert_eq!(items(file), right, "{file}");
    }
}

#[test]
fn the_board_is_no_larger_than_the_list_needs() {
    for (count, size) in [(3, [5, 5]), (28, [5, 6]), (34, [6, 6]), (35, [6, 7])] {
        let lines: Vec<String> = (0..count).map(|number| format!("Prompt {number}")).collect();
        let board = &read_with(lines.join("\n"), &[]).0["board"];
        assert!(board["ladders"] != json!({}) && board["snakes"] != json!({}));
        assert_eq!([&board["rows"], &board["columns"]], size);
        assert_eq!(Vec::from_iter(board["squares"].as_object().unwrap().values()), Vec::from_iter(&lines));
    }
}

#[test]
fn a_long_list_has_ladders_all_the_way_up() {
    let board = &read_with("Sing\n".repeat(398), &[]).0["board"];
    let feet: Vec<usize> = board["ladders"].as_object().unwrap().keys().map(|foot| foot.parse().unwrap()).collect();
    assert_eq!([&board["rows"], &board["columns"]], [20, 20]);
    assert!((0..3).all(|third| feet.iter().any(|foot| foot * 3 / 400 == third)), "{feet:?}");
}

#[test]
fn edits_choose_the_size_and_the_ladders_of_a_list() {
    let folder = Folder::with("list.txt", "Sing\nHum\nJump\nWave\nClap");
    let game = folder.run("convert list.txt --set board.rows=7 --set board.ladders.2=30").json();
    assert_eq!([&game["board"]["rows"], &game["board"]["ladders"]], [&json!(7), &json!({ "2": 30 })]);
    let small = "--set board.rows=2 --set board.columns=2 --set board.ladders.1=3";
    folder.run(&format!("convert list.txt {small}")).exits(2).says("5 items, and the board has room for 4");
    assert_eq!(folder.run("build list.txt --strict -o -").exits(0).out, folder.run("build list.txt -o -").out);
}

#[test]
fn one_item_with_no_room_is_counted_in_the_singular() {
    let words = (1..=4).map(|square| format!("--set board.squares.{square}=Hum")).collect::<Vec<_>>().join(" ");
    let full = format!("--set board.rows=2 --set board.columns=2 --set board.ladders.1=3 {words}");
    Folder::with("list.txt", "Sing")
        .run(&format!("convert list.txt --as list {full}"))
        .exits(2)
        .says("has 1 item, and");
}

#[test]
fn a_list_past_a_limit_is_refused_at_its_row() {
    assert_has(&refusal("Sing\n".repeat(2001)), "row 2001");
    assert_has(&refusal(format!("Sing\n{}", "la ".repeat(400))), "1,199 characters");
}

#[test]
fn the_shape_can_be_asked_for() {
    let folder = Folder::with("years.txt", "1815\tWaterloo\n1969\tThe Moon\n");
    assert_eq!(folder.run("convert years.txt --as board").json()["board"]["squares"]["1969"], "The Moon");
    let deck = &folder.run("convert years.txt --as questions").json()["questions"];
    assert_eq!(deck[1], json!({ "text": "1969", "answer": "The Moon" }));
    assert_has(&folder.run("convert years.txt --as list").out, "\"1815 Waterloo\"");
    folder.write("sums.txt", "18 - 9\n11 - 4");
    assert_eq!(folder.run("convert sums.txt --as board").json()["board"]["snakes"], json!({ "11": 4, "18": 9 }));
    for command in ["analyze", "trace --rolls 1", "export svg -o -", "design --turns 12 -o -", "repair -o -"] {
        folder.run(&format!("{command} years.txt --as list")).exits(0).says("as a list");
    }
}

#[test]
fn a_guess_that_makes_nonsense_fails_under_strict() {
    for (file, cause) in [
        ("Item,In stock,Price\nPencils,40,3\nGlue,12,4", "\"Item, In stock, Price\" are not known"),
        ("Pencils,40,3\nGlue,12,4", "\"Pencils\" is not read"),
        ("Item,In stock\nPencils,40\nGlue,12", "are not known"),
        ("1200,35\n4800,12", "reach square 4800"),
        ("Ana,Smith,5B\nBen,Jones,5A", "no header is known"),
    ] {
        let ran = Folder::with("stock.csv", file).run("build stock.csv --strict -o -").says(cause).says("--as ");
        assert_eq!(ran.out, "", "{file}");
    }
}

#[test]
fn a_damaged_game_file_or_a_program_is_never_a_list() {
    for file in [
        "\"title\": \"Ours\",\n\"rows\": 5,\n\"columns\": 5\n}",
        "  \"3\": 11,\n  \"8\": 17\n },\n \"players\": [\"A\", \"B\"]\n}",
        "import random\n\ndef roll():\n    return random.randint(1, 6)\n\nprint(roll())",
        "/**\n * A card.\n * Its words.\n */",
        "# Sums\n# and more\nfrom math import pi\nradius\npi",
        "#!/bin/sh\necho one\necho two",
        "let total = 0;\nfor (const n of rolls) {\n  total += n;\n}",
        "fn main() {\n    println!(\"Hello\");\n}",
        "title: Ours\nboard:\n  rows: 5\n  ladders:\n    3: 11\n    8: 17",
    ] {
        assert!(snakes::Game::load(file.as_bytes()).is_err(), "{file}");
    }
}

#[test]
fn under_a_boards_size_counting_numbers_are_squares() {
    let squares = board("rows,2\ncolumns,2\n1,Sing\n2,Hum\n3,Hop")["squares"].take();
    assert_eq!(squares, json!({ "1": "Sing", "2": "Hum", "3": "Hop" }));
}
