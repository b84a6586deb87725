use serde_json::{Value, json};
use snakes::Export;

use super::{exported, gallery, measured, worded};
use crate::harness::{Visit, any_game, changed, preset, samples};

fn board(rows: usize, columns: usize, ladders: Value, snakes: Value) -> Value {
    json!({ "board": { "rows": rows, "columns": columns, "ladders": ladders, "snakes": snakes } })
}

#[test]
fn every_head_and_foot_is_in_view_and_the_star_is_clear() {
    let mut files = vec![
        board(6, 6, json!({}), json!({ "34": 22, "27": 11 })),
        board(6, 6, json!({ "3": 34, "15": 27, "31": 36, "25": 36 }), json!({ "35": 2, "23": 11, "26": 14 })),
        board(5, 5, json!({ "21": 25, "16": 25, "1": 25 }), json!({ "24": 4, "17": 7 })),
        board(20, 1, json!({ "2": 9, "4": 12, "15": 20 }), json!({ "19": 3, "10": 6 })),
        worded("chutes", &["Kindness", "You share your toys"]),
    ];
    files.extend(["lesson", "classic", "chutes", "habits"].map(preset));
    for (mut file, text) in samples(any_game()).zip(["", "Kindness"].iter().cycle()).take(40) {
        let squares = 1..=file["board"]["rows"].as_u64().unwrap() * file["board"]["columns"].as_u64().unwrap();
        file["board"]["squares"] = squares.map(|square| (square.to_string(), json!(text))).collect();
        files.push(file);
    }
    let visit = gallery(&files);
    for (file, faults) in files.iter().zip(measured(&visit, "return boards.map(hidden)").as_array().unwrap()) {
        assert_eq!(faults, &json!([]), "{}", file["board"]);
    }

    let buried = "const [svg] = boards;
        svg.querySelector('[data-connection]').before(svg.querySelector('.heads'));
        const cover = svg.querySelector('[data-connection] path:last-child');
        cover.setAttribute('d', 'M0 0h600v600H0z');
        return hidden(svg)";
    assert_eq!(measured(&visit, buried), json!(["27-11", "34-22", "the star"]));
}

#[test]
fn ladders_along_one_line_keep_apart() {
    let (two, four) = (json!({ "2": 12, "5": 17 }), json!({ "2": 9, "4": 12, "6": 15, "7": 19, "13": 20 }));
    let files = [
        board(1, 20, two.clone(), json!({})),
        board(1, 20, four.clone(), json!({ "18": 14 })),
        board(20, 1, two, json!({})),
        board(20, 1, four, json!({})),
        board(10, 10, json!({ "5": 85, "16": 76, "1": 67, "19": 56, "91": 97, "93": 99 }), json!({})),
    ];
    let visit = gallery(&files);
    assert_eq!(measured(&visit, "return boards.map(merged)"), json!([[], [], [], [], []]));

    let stacked = "const [first, second] = boards[0].querySelectorAll('.way');
        second.setAttribute('d', first.getAttribute('d'));
        return merged(boards[0]).length";
    assert_eq!(measured(&visit, stacked), 1);
}

#[test]
fn captions_keep_their_places_in_any_language() {
    let captions = ["Start", "Point de départ", "نقطة البداية", "शुरुआत", "スタート地点", "Ziellinienüberquerungspunkt"];
    let captioned =
        |name, text| changed(preset(name), json!({ "phrases": { "board-start": text, "board-finish": text } }));
    let files = captions.map(|text| [captioned("lesson", text), captioned("chutes", text)]).concat();
    let visit = gallery(&files);
    assert_eq!(measured(&visit, "return [boards.length, boards.flatMap(strayCaptions)]"), json!([12, []]));
}

#[test]
fn a_right_to_left_page_does_not_mirror_the_board() {
    let visit = gallery(&[preset("habits")]);
    let places = "return [...boards[0].querySelectorAll('text')].map((text) => text.getBBox().x)";
    let before = measured(&visit, places);
    visit.eval("document.dir = 'rtl'");
    assert_eq!(measured(&visit, places), before);
}

#[test]
fn three_to_eight_tokens_keep_within_their_square_and_show_their_labels() {
    let mut visit = Visit::blank();
    for count in 3..=8 {
        let players = &["A", "B", "C", "D", "E", "F", "G", "H"][..count];
        let file = json!({ "board": { "rows": 10, "columns": 10 }, "players": players, "rules": { "start": 1 } });
        visit.open(&exported(&file, Export::Page));
        assert_eq!(measured(&visit, "return lostTokens(boards[0], 1)"), json!([]), "{count}");
    }
    assert_eq!(measured(&visit, "return lostTokens(boards[0], 2).length"), 8);
}
