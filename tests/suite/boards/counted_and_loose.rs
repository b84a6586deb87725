//! Counted text and loose JSON.

use serde_json::json;

use super::*;

#[test]
fn counted_text_has_two_lists_in_either_order() {
    for file in [
        "1\n41 13\n1\n6 25\n",
        "1\n6 25\n\n1\n41 13",
        "1\n1\n6 25\n1\n41 13\n",
        "1\n41,13\n1\n6,25\n0\n",
        "2\n6 25\n41 13",
    ] {
        assert_eq!(board(file), two_connections(), "{file}");
    }
    for file in ["0\n1\n6 25\n", "1\n6 25\n0\n", "1\n0\n1\n6 25\n"] {
        assert_eq!(board(file), json!({ "rows": 10, "columns": 10, "ladders": { "6": 25 }, "snakes": {} }), "{file}");
    }
}

#[test]
fn counted_text_may_name_the_players() {
    let game = converted("1\n41 13\n1\n6 25\n3\nMary Ann\nPlayer 2\nZoë\n").json();
    assert_eq!(game["players"], json!(["Mary Ann", "Player 2", "Zoë"]));
    assert_eq!(game["board"], two_connections());
}

#[test]
fn two_lists_that_both_go_up_get_a_warning() {
    converted("1\n13 41\n1\n6 25\n")
        .exits(0)
        .says("warning: the lists are not one of snakes and one of ladders")
        .says("row 4");
}

#[test]
fn loose_json_is_one_map_or_one_list() {
    for file in [
        "{ // both kinds\n 6: 25, '41': '13' }",
        "[[6, 25], [41, 13]]",
        "```json\n[{ \"from\": 6, \"to\": 25 }, { \"Head\": 41, \"Tail\": 13 }]\n```",
        r#"[{ "type": "ladder", "bottom": 6, "top": 25 }, { "type": "snake", "bottom": 13, "top": 41, "text": null }]"#,
    ] {
        assert_eq!(board(file), two_connections(), "{file}");
    }
    let file = r#"[{ "start": 6, "end": 25, "text": "You share", "colour": "red" }, [41, 13],
                   { "square": 30, "text": "Half of 18?", "answer": 9 }]"#;
    let right = with_words(json!({ "6": "You share", "30": { "text": "Half of 18?", "answer": "9" } }));
    assert_eq!(converted(file).says("not read: \"colour\"").json()["board"], right);
}
