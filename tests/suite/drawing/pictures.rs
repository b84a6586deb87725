use image::ImageFormat;
use serde_json::{Value, json};
use snakes::Export;

use super::{PROMPT, exported, gallery, measured, texts};
use crate::harness::{Visit, changed, preset};
use crate::pictures::{BLUE, RED, encoded, halves, uri};

const SHAPES: [(u32, u32); 5] = [(40, 30), (30, 40), (32, 32), (64, 36), (20, 60)];

fn picture((width, height): (u32, u32)) -> String {
    uri(&encoded(&halves(width, height, [RED, BLUE]), ImageFormat::Png))
}

/// With a picture on every square, whose shapes and `words` come in rotation.
pub fn pictured(mut board: Value, words: &[&str]) -> Value {
    let squares = 1..=board["rows"].as_u64().unwrap() * board["columns"].as_u64().unwrap();
    let shown = SHAPES.map(picture).into_iter().cycle().zip(words.iter().cycle());
    let square =
        |(square, (picture, text)): (u64, _)| (square.to_string(), json!({ "picture": picture, "text": text }));
    board["squares"] = squares.zip(shown).map(square).collect();
    json!({ "board": board })
}

pub fn busy() -> Value {
    let actions = json!({ "5": 1, "7": 2, "9": -1, "12": "roll-again", "14": "miss-turn" });
    json!({ "rows": 5, "columns": 5, "ladders": { "3": 12, "16": 25 }, "snakes": { "23": 9, "19": 11 }, "actions": actions })
}

#[test]
fn a_picture_meets_no_number_no_words_no_sign_and_no_end_and_is_mostly_in_sight() {
    let long = "word ".repeat(60);
    let wordings = [&[""][..], &["cat"], &["Wash your hands with soap", "قطة صغيرة", "🐈 cat", PROMPT], &[&long]];
    let boards = [busy(), preset("classic")["board"].take()];
    let files: Vec<_> = boards.iter().flat_map(|board| wordings.map(|words| pictured(board.clone(), words))).collect();
    let visit = gallery(&files);
    assert_eq!(
        measured(&visit, "return boards.map((svg) => pictures(svg).length)"),
        json!([25, 25, 25, 25, 100, 100, 100, 100])
    );
    let faults = "return boards.map((svg) => [strayPictures, spills, hidden, straySigns].flatMap((find) => find(svg)))";
    assert_eq!(measured(&visit, faults), json!(vec![[0; 0]; 8]));
    let crossed = measured(&visit, "return [0, 1, 4].map((index) => mostOfAPictureCrossed(boards[index]))");
    assert!(crossed.as_array().unwrap().iter().all(|share| share.as_f64().unwrap() < 0.33), "{crossed}");

    let moved = "for (const group of boards[0].querySelectorAll('[data-picture]')) group.setAttribute('transform', 'translate(-60 -60)');
        return strayPictures(boards[0]).length";
    assert_eq!(measured(&visit, moved), 25);
}

#[test]
fn among_pictures_every_end_lies_well_inside_its_square_and_no_picture_lies_on_it() {
    let boards = [busy(), preset("classic")["board"].take()];
    let shallow = "return boards.flatMap((svg) => [...svg.querySelectorAll('.way')].flatMap((way) =>
          way.parentNode.dataset.connection.split('-').filter((square, end) => {
            const at = way.getPointAtLength(end * way.getTotalLength());
            const { x, y } = squareOf(svg, square);
            const picture = svg.querySelector(`[data-picture='${square}']`);
            const isOnTop = way.compareDocumentPosition(picture) & Node.DOCUMENT_POSITION_FOLLOWING;
            return isOnTop || Math.max(Math.abs(at.x - x - 50), Math.abs(at.y - y - 50)) > 20;
          })))";
    let files =
        Vec::from_iter(boards.iter().flat_map(|board| ["", "cat"].map(|text| pictured(board.clone(), &[text]))));
    assert_eq!(measured(&gallery(&files), shallow), json!([]));
}

#[test]
fn a_picture_keeps_its_shape_and_is_as_large_as_its_square_allows() {
    let visit = gallery(&[pictured(json!({ "rows": 3, "columns": 3 }), &[""])]);
    let sizes = measured(&visit, "return pictures(boards[0]).map(([, { width, height }]) => [width, height])");
    let sizes: Vec<[f64; 2]> = serde_json::from_value(sizes).unwrap();
    for ([width, height], (across, down)) in sizes.into_iter().zip(SHAPES) {
        assert!((width / height - f64::from(across) / f64::from(down)).abs() < 0.01, "{width} by {height}");
        assert!(width.max(height) > if across == down { 70.0 } else { 88.0 }, "{width} by {height}");
    }
}

#[test]
fn every_board_has_the_pictures_and_only_words_that_have_no_room_get_a_bubble() {
    let squares = json!({
        "2": { "picture": picture(SHAPES[0]) },
        "4": { "picture": picture(SHAPES[0]), "text": "cat" },
        "7": { "picture": picture(SHAPES[1]), "text": "word ".repeat(150) },
    });
    let mut file = preset("lesson");
    file["board"]["squares"] = squares;
    for kind in [Export::Page, Export::Svg, Export::WORKSHEET, Export::POSTER] {
        let markup = exported(&file, kind);
        assert_eq!([texts(&markup, "#board [data-picture] use").len(), texts(&markup, "symbol").len()], [3, 2]);
        assert_eq!(texts(&markup, "#board [data-words] text"), ["cat"]);
        let bubbles = |square| texts(&markup, &format!("#board [data-words='{square}'] .sign:not([display])")).len();
        assert_eq!([2, 4, 7].map(bubbles), [0, 0, 1]);
    }
}

#[test]
fn the_figure_has_the_logo_above_all_else_and_a_page_does_not_repeat_it_on_the_board() {
    let with = |shape, theme| changed(preset("lesson"), json!({ "look": { "logo": picture(shape), "theme": theme } }));
    let visit = gallery(&[with((200, 20), "plain"), with((20, 60), "jungle")]);
    let is_clear = "return boards.map((svg) => {
          const [logo, whole] = [svg.querySelector('.logo'), svg].map((part) => part.getBoundingClientRect());
          const rest = [...svg.querySelectorAll('text, [data-square]')].map((part) => part.getBoundingClientRect().top);
          return logo.height > 25 && logo.top > whole.top && logo.left > whole.left && logo.bottom < Math.min(...rest);
        })";
    assert_eq!(measured(&visit, is_clear), json!([true, true]));
    assert!(texts(&exported(&with(SHAPES[0], "plain"), Export::Page), "#board .logo").is_empty());
}

#[test]
fn words_step_aside_for_the_art_that_must_cross_their_squares() {
    let visit = Visit::of(&exported(&preset("speaking"), Export::Page));
    visit.resize(375, 740);
    let shown = "return [[...boards[0].querySelectorAll('.lettering')].filter((words) => words.checkVisibility()).length, crossedLines(boards[0])]";
    assert_eq!(measured(&visit, shown), json!([19, []]));
    let crossing = "boards[0].querySelector('[data-connection] path:last-child').setAttribute('d', 'M0 465h100');
        return crossedLines(boards[0]).length > 0";
    assert_eq!(measured(&visit, crossing), true);
}
