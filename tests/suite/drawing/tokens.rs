use serde_json::{Value, json};
use snakes::Export;

use super::pictures::{busy, pictured};
use super::{PROMPT, exported, measured, worded};
use crate::harness::{Visit, preset};

/// `players` tokens stand together on each square that shows something, one square to a scenario.
fn crowded(file: &Value, players: usize) -> Value {
    let names = &["A", "B", "C", "D"][..players];
    let board = &file["board"];
    let finish = (board["rows"].as_u64().unwrap() * board["columns"].as_u64().unwrap()).to_string();
    let squares = board["squares"].as_object().unwrap().keys().filter(|&square| *square != finish).take(20);
    let scenario = |square: &String| {
        let start: Value = names.iter().map(|&name| (name, json!(square.parse::<u64>().unwrap()))).collect();
        json!({ "id": format!("on-{square}"), "start": start, "rolls": [1] })
    };
    json!({ "board": board, "players": names, "scenarios": squares.map(scenario).collect::<Value>() })
}

#[test]
fn one_to_four_tokens_leave_the_words_and_most_of_the_picture_in_sight_with_or_without_the_script() {
    let files = [
        preset("habits"),
        preset("speaking"),
        worded("lesson", &[PROMPT, "Kindness", "غسلت يديك بالماء والصابون!"]),
        worded("classic", &["You share your toys", "Go"]),
        pictured(busy(), &["", "cat"]),
    ];
    let mut visit = Visit::blank();
    for (file, players) in files
        .iter()
        .zip([[1, 3], [2, 4]].iter().cycle())
        .flat_map(|(file, counts)| counts.map(|players| (file, players)))
    {
        visit.open(&exported(&crowded(file, players), Export::Page));
        // Without its class, the page is as it is with no script.
        let faults = format!(
            "const faults = [];
             const [svg] = boards;
             const onTheBoard = () => some('[data-token]').flatMap((token) => Object.values(placeOf(token)));
             for (const {{ dataset: {{ scenario }} }} of some('[data-scenario]')) {{
               one(`[data-scenario=${{scenario}}]`).click();
               const played = onTheBoard();
               faults.push(...underTokens(svg, {}).map((fault) => `${{scenario}}: ${{fault}}`));
               if (snapshot().drawn.some(([, square]) => `on-${{square}}` !== scenario)) faults.push(`${{scenario}}: astray`);
               document.body.classList.remove('playing');
               one(`[data-plain-scenario=${{scenario}}]`).click();
               if (onTheBoard().some((units, at) => Math.abs(units - played[at]) > 1)) faults.push(`${{scenario}}: no script`);
               document.body.classList.add('playing');
             }}
             return faults",
            [0.2, 0.35, 0.5, 0.6][players - 1]
        );
        assert_eq!(measured(&visit, &faults), json!([]), "{players} on {}", file["board"]["ladders"]);
    }
}

#[test]
fn a_live_game_of_two_stands_a_lone_token_aside_and_a_crowd_of_five_as_anywhere() {
    let visit = Visit::of(&exported(&preset("habits"), Export::Page));
    visit.follow("#rolls=3,1");
    let widths = "return some('[data-token]').map((token) => token.transform.baseVal[1].matrix.a * 50 >= 30)";
    assert_eq!(measured(&visit, "return underTokens(boards[0], 0)"), json!([]));
    assert_eq!(measured(&visit, widths), json!([true, true]));
    visit.follow("#rolls=1,1,1,1,1&player=A&player=B&player=C&player=D&player=E");
    assert_eq!(
        measured(&visit, "return [lostTokens(boards[0], 1), underTokens(boards[0], 0).length > 0]"),
        json!([[], true])
    );
}
