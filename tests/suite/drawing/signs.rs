use serde_json::{Value, json};
use snakes::Export;

use super::{PROMPT, exported, gallery, measured, texts};
use crate::harness::{assert_has, changed, preset};

/// With an action on every square that can have one, and `words` on those in rotation.
fn acting(rows: usize, columns: usize, words: &[&str]) -> Value {
    let finish = rows * columns;
    let (ladders, snakes) = (json!({ "3": finish - 4, "5": columns + 2 }), json!({ (finish - 2).to_string(): 7 }));
    let actions = [json!(1), json!("miss-turn"), json!(-1), json!("roll-again"), json!("start")];
    let squares = || (1..finish).filter(|square| ![3, 5, finish - 2].contains(square)).map(|square| square.to_string());
    let actions: Value = squares().zip(actions.into_iter().cycle()).collect();
    let words: Value = squares().zip(words.iter().copied().cycle()).collect();
    json!({ "board": { "rows": rows, "columns": columns, "ladders": ladders, "snakes": snakes, "actions": actions, "squares": words } })
}

#[test]
fn a_sign_hides_no_number_no_words_and_no_end() {
    let long = "word ".repeat(150);
    let wordings = [&[][..], &["Go"], &["🐢 Miss a turn", PROMPT], &[&long]];
    let files: Vec<_> =
        wordings.iter().flat_map(|words| [(5, 5), (11, 10)].map(|(r, c)| acting(r, c, words))).collect();
    let visit = gallery(&files);
    assert_eq!(measured(&visit, "return boards[0].querySelectorAll('[data-sign]').length"), 21);
    assert_eq!(measured(&visit, "return boards.map(straySigns)"), json!(vec![[0; 0]; 8]));
    assert_eq!(measured(&visit, "return [...boards.flatMap(spills), ...boards.flatMap(hidden)]"), json!([]));

    let moved = "boards[0].querySelector('.actions').setAttribute('transform', 'translate(-30 -40)');
        return straySigns(boards[0]).length";
    assert_eq!(measured(&visit, moved), 21);
}

#[test]
fn every_drawing_has_the_signs_and_an_arrow_points_the_way_that_the_token_goes() {
    let actions = json!({ "2": 3, "7": 2, "9": -4, "10": 12, "16": -1 });
    let file = changed(preset("lesson"), json!({ "board": { "rows": 5, "columns": 5, "actions": actions } }));
    for kind in [Export::Page, Export::Svg, Export::WORKSHEET, Export::POSTER] {
        let markup = exported(&file, kind);
        assert_eq!(texts(&markup, "#board [data-sign] text"), ["+3", "+2", "−4", "+12", "−1"]);
        for (square, degrees) in [(2, 0), (7, 180), (9, 0), (10, -90), (16, 90)] {
            assert_eq!(
                texts(&markup, &format!("#board [data-sign='{square}'] [transform='rotate({degrees})']")).len(),
                1
            );
        }
    }
    assert!(texts(&exported(&preset("lesson"), Export::Page), ".actions").is_empty());
}

#[test]
fn the_poster_explains_each_kind_of_sign_that_the_board_has_once() {
    let poster = exported(&acting(5, 5, &[]), Export::POSTER);
    assert_eq!(texts(&poster, "#rules .legend svg").len(), 5);
    assert_has(&texts(&poster, "#rules dd").concat(), "takes you to another one, just stay there");
    let one = json!({ "board": { "rows": 3, "columns": 3, "actions": { "2": "miss-turn", "4": "miss-turn" } } });
    assert_eq!(texts(&exported(&one, Export::POSTER), "#rules .legend span"), ["Miss your next turn."]);
}
