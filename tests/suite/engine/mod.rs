mod learning;

use serde_json::{Value, json};
use snakes::{Game, Outcome};

use crate::harness::*;

/// One roll by A from `from`: the tentative landing, the landing, the final square and the outcome.
fn one_roll(preset: &str, rules: Value, from: usize, roll: usize) -> (Option<usize>, Option<usize>, usize, Outcome) {
    let file = changed(board_of(preset, rules), json!({ "scenarios": [{ "start": { "A": from }, "rolls": [roll] }] }));
    let played = &load(&file).traces()[0].moves[0];
    (played.tentative, played.landing, played.to, played.outcome)
}

/// Each move as its actor and final square, and then who is next.
fn story(preset: &str, rules: Value, rolls: &str) -> String {
    let trace = load(&board_of(preset, rules)).play(&tape(rolls)).unwrap();
    let moves: String = trace.moves.iter().map(|played| format!("{}{} ", played.actor, played.to)).collect();
    moves + trace.next.as_deref().unwrap_or("won")
}

#[test]
fn the_lesson_is_the_table_that_it_teaches() {
    let traces = Game::preset("lesson").unwrap().traces();
    let rows: Vec<_> =
        traces[0].moves.iter().map(|m| (&*m.actor, m.from, m.roll, m.tentative.unwrap(), m.to)).collect();
    let table = [
        ("A", 0, 3, 3, 11),
        ("B", 0, 1, 1, 1),
        ("A", 11, 3, 14, 6),
        ("B", 1, 6, 7, 7),
        ("A", 6, 2, 8, 17),
        ("B", 7, 4, 11, 11),
    ];
    assert_eq!(rows, table);
    let ends = traces
        .iter()
        .map(|trace| (trace.positions[0].1, trace.positions[1].1, trace.next.as_deref(), trace.winner.as_deref()));
    assert_eq!(
        ends.collect::<Vec<_>>(),
        [(17, 11, Some("A"), None), (25, 0, None, Some("A")), (23, 0, Some("B"), None)]
    );
}

#[test]
fn moves_that_are_easy_to_get_wrong_end_where_the_rules_say() {
    use Outcome::*;
    for (why, preset, overshoot, from, roll, right) in [
        ("passing a ladder", "lesson", "stay", 2, 2, (Some(4), Some(4), 4, Moved)),
        ("a ladder's top", "lesson", "stay", 7, 4, (Some(11), Some(11), 11, Moved)),
        ("a bounce onto a snake", "lesson", "bounce", 24, 4, (Some(28), Some(22), 12, Bounced)),
        ("an overshoot from a snake's head", "lesson", "stay", 22, 6, (Some(28), None, 22, Stayed)),
        ("a bounce back to the same head", "lesson", "bounce", 22, 6, (Some(28), Some(22), 12, Bounced)),
        ("an overshoot that wins", "lesson", "win", 24, 4, (Some(28), Some(25), 25, Moved)),
        ("a slide onto a ladder", "classic", "stay", 12, 4, (Some(16), Some(16), 6, Moved)),
        ("standing on a ladder's foot", "classic", "stay", 6, 1, (Some(7), Some(7), 7, Moved)),
        ("an overshoot past a snake", "classic", "stay", 95, 6, (Some(101), None, 95, Stayed)),
        ("a ladder to the finish", "chutes", "stay", 79, 1, (Some(80), Some(80), 100, Moved)),
    ] {
        assert_eq!(one_roll(preset, json!({ "overshoot": overshoot }), from, roll), right, "{why}");
    }
    assert_eq!(one_roll("classic", json!({ "chain": true }), 12, 4).2, 25);
    assert_eq!(one_roll("lesson", json!({ "enter_on": [6] }), 0, 3), (None, None, 0, Waiting));
}

#[test]
fn house_rules_decide_who_goes_on() {
    let third = |penalty| json!({ "roll_again_on": [2], "third_in_a_row": penalty });
    for (rules, rolls, right) in [
        (json!({}), "1,1", "A1 B1 A"),
        (json!({ "start": 1 }), "2", "A11 B"),
        (third("play"), "5,1,2,2,2,2", "A5 B1 A7 A9 A11 A13 A"),
        (third("void"), "5,1,2,2,2", "A5 B1 A7 A9 A9 B"),
        (third("undo"), "5,1,2,2,2", "A5 B1 A7 A9 A5 B"),
        (third("restart"), "5,1,2,2,2", "A5 B1 A7 A9 A0 B"),
        (third("restart"), "5,1,2,2,1", "A5 B1 A7 A9 A10 B"),
        (changed(third("restart"), json!({ "start": 1 })), "4,1,2,2,2", "A5 B2 A7 A9 A1 B"),
        (json!({ "roll_again_on": [6], "enter_on": [1] }), "6,2,1", "A0 A0 B1 A"),
        (json!({ "dice_per_roll": 2, "roll_again_on": "doubles" }), "2+2,1+5,1+3", "A4 A10 B4 A"),
        (json!({ "roll_again_on": [6] }), "3,1,6,6,6,2,1", "A11 B1 A17 A23 A23 A25 won"),
    ] {
        assert_eq!(story("lesson", rules.clone(), rolls), right, "{rules}");
    }
}

#[test]
fn a_ladder_to_the_finish_wins_on_that_roll() {
    assert_eq!(
        story("chutes", json!({}), "1,2,1,1,6,1,6,1,1,1,6,1,6,1"),
        "A38 B2 A39 B3 A45 B14 A67 B15 A68 B6 A74 B7 A100 won"
    );
}

#[test]
fn a_face_that_is_not_on_the_die_is_refused() {
    let game = Game::preset("lesson").unwrap();
    for rolls in ["7", "0", "1+2"] {
        assert_has(&game.play(&tape(rolls)).unwrap_err().to_string(), "cannot show");
    }
}

#[test]
fn every_trace_keeps_the_rules_of_its_game() {
    for_all(400, any_game(), |file| {
        let (board, rules) = (&file["board"], &file["rules"]);
        let finish = (board["rows"].as_u64().unwrap() * board["columns"].as_u64().unwrap()) as usize;
        let leads_to =
            |from: usize| ["ladders", "snakes"].iter().find_map(|kind| board[kind][from.to_string()].as_u64());
        let trace = &load(&file).traces()[0];
        let names: Vec<&String> = trace.positions.iter().map(|(name, _)| name).collect();
        let mut squares = vec![rules["start"].as_u64().unwrap() as usize; names.len()];
        let mut seat = 0;
        for (index, played) in trace.moves.iter().enumerate() {
            assert_eq!((&played.actor, played.from), (names[seat], squares[seat]));
            assert!(played.tentative.is_none_or(|tentative| tentative == played.from + played.roll));
            assert!(played.to < finish || played.to == finish && index + 1 == trace.moves.len());
            if let Some(landing) = played.landing {
                let end = played.connections.iter().fold(landing, |at, taken| {
                    assert_eq!((taken.from, leads_to(at)), (at, Some(taken.to as u64)));
                    taken.to
                });
                assert_eq!(end, played.to);
                assert!(leads_to(end).is_none() || rules["chain"] == false && played.connections.len() == 1);
                assert!(rules["chain"] == true || played.connections.len() <= 1);
            } else {
                assert!(
                    played.connections.is_empty() && (played.to == played.from || played.outcome == Outcome::Penalty)
                );
            }
            let earns_another = match rules["roll_again_on"].as_array() {
                Some(rolls) => rolls.contains(&json!(played.roll)),
                None => matches!(played.faces, snakes::Faces::Two(a, b) if a == b),
            };
            squares[seat] = played.to;
            seat = if earns_another && played.outcome != Outcome::Penalty { seat } else { (seat + 1) % names.len() };
        }
        assert!(trace.positions.iter().map(|(_, square)| square).eq(&squares));
        assert_eq!(trace.winner.is_some(), squares.contains(&finish));
        assert_eq!(trace.next.as_ref(), trace.winner.is_none().then_some(names[seat]));
    });
}
