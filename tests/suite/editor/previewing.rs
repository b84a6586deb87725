//! The preview of what she brings: its marks, its menus, and the ways into it.

use serde_json::{Value, json};

use super::desk::{Desk, square};
use super::importing::{paste, press, table};
use crate::harness::assert_has;

fn small() -> Value {
    json!({ "board": { "rows": 4, "columns": 4 } })
}

fn answers(desk: &Desk) -> Value {
    desk.game()["questions"].as_array().unwrap().iter().map(|card| card["answer"].clone()).collect()
}

/// The reply to a request about a text, with no browser.
fn reply(mut request: Value, game: &Value, text: &str) -> Value {
    request["language"] = json!("en");
    request["game"] = json!(game.to_string());
    serde_json::from_str(&snakes::editor::answer(request.to_string().as_bytes(), text.as_bytes()).0).unwrap()
}

#[test]
fn she_says_what_the_columns_are_and_further_rows_take_them_after_a_reload() {
    let desk = Desk::with(&small());
    desk.click("#show-deck");
    paste(&desk, "Sky?\tRed\tBlue\tB\nGrass?\tGreen\tPink\tA");
    for (column, meaning) in (2..).zip(["question", "choice", "choice", "answer"]) {
        desk.enter(&format!("#source th:nth-child({column}) select"), meaning);
    }
    assert_eq!(table(&desk), json!([["1", "Sky?", "Blue"], ["2", "Grass?", "Green"]]));
    press(&desk, "#accept");
    desk.crash();
    desk.click("#show-deck");
    paste(&desk, "Snow?\tBlack\tWhite\tB");
    assert_has(&desk.text("#left-out"), "the columns of your last sheet");
    press(&desk, "#accept");
    paste(&desk, "Two and two?\t4\nThree and three?\t6");
    press(&desk, "#accept");
    assert_eq!(answers(&desk), json!(["Blue", "Green", "White", "4", "6"]));
}

#[test]
fn further_rows_take_the_columns_of_a_header() {
    let desk = Desk::with(&small());
    paste(&desk, "Question\tA\tB\tCorrect\nSky?\tRed\tBlue\tB");
    press(&desk, "#accept");
    paste(&desk, "Snow?\tBlack\tWhite\tB\nCoal?\tWhite\tBlack\tB");
    assert_eq!(table(&desk), json!([["1", "Snow?", "White"], ["2", "Coal?", "Black"]]));
}

#[test]
fn several_lines_in_a_field_go_to_the_preview_and_can_still_be_one_text() {
    let desk = Desk::with(&small());
    desk.click(&square(3));
    desk.click("#text");
    paste(&desk, "Roses are red\nViolets are blue");
    assert_eq!(table(&desk), json!([["3", "Roses are red"], ["4", "Violets are blue"]]));
    press(&desk, "#as-one");
    assert_eq!(desk.game()["board"]["squares"], json!({ "3": "Roses are red\nViolets are blue" }));

    desk.click("#show-deck");
    desk.click("#add-card");
    paste(&desk, "Sky?\tBlue\nGrass?\tGreen");
    press(&desk, "#accept");
    assert_eq!(answers(&desk), json!(["Blue", "Green"]));
}

#[test]
fn the_paste_box_starts_empty() {
    let desk = Desk::new();
    desk.click("#new");
    desk.enter("#cells", "Sing\nHum");
    desk.click("#read-cells");
    press(&desk, "#decline");
    assert_eq!(desk.value("#cells"), "Sing\nHum");
    desk.click("#read-cells");
    press(&desk, "#accept");
    desk.click("#new");
    assert_eq!(desk.value("#cells"), "");
}

#[test]
fn a_long_sheet_shows_its_start_and_its_marked_rows() {
    let row = |number| format!("Why {number}?\tYes\tNo\t{}\n", if number == 450 { "Z" } else { "A" });
    let desk = Desk::with(&small());
    paste(&desk, &format!("Question\tA\tB\tCorrect\n{}", (1..=500).map(row).collect::<String>()));
    assert_eq!([desk.text("#made-heading"), desk.text("#source .marked th")], ["What it makes (499)", "451"]);
    assert_eq!(desk.read("all('#source tbody th').length"), "101");
    press(&desk, "#source .more");
    assert_eq!(desk.read("all('#source tbody th').length"), "201");
}

#[test]
fn a_sheet_takes_the_pictures_chosen_with_it_or_later() {
    let desk = Desk::with(&small());
    desk.paint(
        r"const sheet = new File(['Question,Answer,Picture\nOne?,Red,red.png\nTwo?,Blue,blue.png\nThree?,No,'], 'a.csv');
        await dropFiles('#canvas', await painted('red.png', 'red'), sheet)",
    );
    assert_eq!((table(&desk).as_array().unwrap().len(), desk.text("#source .marked th")), (2, "3".into()));
    desk.paint(
        "const input = one('#more-pictures input');
        input.files = transferWith([await painted('blue.png', 'blue')]).files;
        input.dispatchEvent(new Event('change', { bubbles: true }))",
    );
    press(&desk, "#accept");
    let has_picture = |card: &Value| card["picture"].as_str().is_some_and(|address| address.starts_with("data:image/"));
    assert_eq!(
        desk.game()["questions"].as_array().unwrap().iter().map(has_picture).collect::<Vec<_>>(),
        [true, true, false]
    );
}

#[test]
fn a_picture_inside_moodle_xml_is_shrunk() {
    let desk = Desk::with(&small());
    desk.paint(
        r#"const [, photo] = (await addressOf(await phonePhoto('a.jpg'))).split(',');
        const xml = `<?xml version="1.0"?><quiz><question type="shortanswer"><questiontext format="html">
            <text><![CDATA[Colour? <img src="@@PLUGINFILE@@/a.jpg">]]></text>
            <file name="a.jpg" path="/" encoding="base64">${photo}</file></questiontext>
            <answer fraction="100"><text>Red</text></answer></question></quiz>`;
        await chooseFiles('#open', new File([xml], 'quiz.xml'))"#,
    );
    assert_eq!(desk.read("all('#made .thumb:not([hidden])').length"), "1");
    press(&desk, "#accept");
    let game = desk.game();
    let picture = game["questions"][0]["picture"].as_str().unwrap();
    assert!(picture.starts_with("data:image/jpeg") && picture.len() < 200_000, "{}", picture.len());
}

#[test]
fn an_item_that_names_an_action_gets_a_square_where_it_can_act() {
    let board = json!({ "board": { "rows": 4, "columns": 4, "ladders": { "2": 9, "5": 12 }, "snakes": { "14": 3 } } });
    for count in [3, 10, 15, 16] {
        for (place, action) in (0..count).flat_map(|place| [(place, "Miss a turn"), (place, "Go back two spaces")]) {
            let mut items: Vec<String> = (0..count).map(|number| format!("Sing song {number}")).collect();
            items[place] = action.to_owned();
            for first in [None, Some(1)] {
                let request = json!({ "ask": "add", "shape": "list", "square": first });
                let view = &reply(request, &board, &items.join("\n"))["view"];
                let offers = view["idleWords"]["each"].as_object().unwrap();
                assert_eq!(offers.len(), 1, "{action} at {place} of {count} from {first:?}");
                let written =
                    (1..=16).filter_map(|square| view["words"][square.to_string()]["fields"]["text"].as_str());
                let written: Vec<&str> = written.collect();
                assert_eq!(written.len(), count);
                assert!(count > 10 || written == items, "{written:?}");
            }
        }
    }
}

#[test]
fn a_distance_may_be_a_word_in_any_language() {
    let offered = |words: &str| {
        let game = json!({ "board": { "rows": 4, "columns": 4, "squares": { "8": words } } });
        reply(json!({ "ask": "view" }), &game, "")["view"]["idleWords"]["each"]["8"]["offer"]["label"].clone()
    };
    for words in [
        "Go back two spaces.",
        "Gehe um zwei Felder zurück!",
        "Retrocede dos casillas",
        "Recule de deux cases",
        "Volte duas casas",
        "Mundur dua langkah",
        "दो खाने पीछे जाओ।",
        "ارجع خطوتين",
    ] {
        assert_eq!(offered(words), "Make it so: Go back 2 squares", "{words}");
    }
    for words in ["Go back a space", "Recule d’une case", "Volte um espaço"] {
        assert_eq!(offered(words), "Make it so: Go back 1 square", "{words}");
    }
    for words in ["Go back two or three", "Two steps", "Go back to square one"] {
        assert_eq!(offered(words), Value::Null, "{words}");
    }
}
