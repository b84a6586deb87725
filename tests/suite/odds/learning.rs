//! The odds of games with actions and questions.

use proptest::prelude::*;
use serde_json::{Value, json};
use snakes::{Action, Faces, Roll, Trace};

use super::chain::Matrix;
use super::{assert_mean_within_chance, fraction, list, number};
use crate::harness::*;

fn without_traps() -> impl Strategy<Value = Value> {
    let is_short = |file: &Value| load(file).odds()["rolls"]["mean"].as_f64().is_some_and(|rolls| rolls < 40.0);
    any_learning_game().prop_filter("it can trap, or is too long", is_short)
}

/// The sample of "Minimal Backgammon", POJ 3519.
#[test]
fn a_published_chance_with_a_missed_turn_and_a_way_back_holds() {
    let board = json!({ "rows": 1, "columns": 6, "actions": { "2": "miss-turn", "5": "start" } });
    let odds = load(&json!({ "board": board, "players": ["A"], "rules": { "overshoot": "bounce" } })).odds();
    let within_six: f64 = list(&odds["turns"]["distribution"])[..6].iter().map(number).sum();
    assert_eq!(format!("{within_six:.6}"), "0.619642");
}

#[test]
fn a_match_asks_as_many_questions_as_another_solver_found() {
    for (name, ask, questions, minutes) in [
        ("habits", "connections", "2.8", "3.4"),
        ("habits", "landings", "17.7", "8.9"),
        ("chutes", "connections", "7.8", "9.6"),
        ("chutes", "landings", "45.6", "23.4"),
    ] {
        let mut file = changed(preset(name), json!({ "questions": ["?"] }));
        (file["board"]["squares"], file["rules"]["ask"]) = (Value::Null, json!(ask));
        let odds = load(&file).odds();
        let [turns, asked] = ["mean_turns", "mean_questions"].map(|key| number(&odds["match"][key]));
        assert_eq!([asked, (10.0 * turns + 20.0 * asked) / 60.0].map(|it| format!("{it:.1}")), [questions, minutes]);
    }
    assert_eq!(load(&preset("chutes")).odds()["match"]["mean_questions"], 0.0);
}

#[test]
fn the_matrix_has_a_row_for_each_missed_turn_after_the_others() {
    let file = json!({ "board": { "rows": 1, "columns": 3, "actions": { "1": "miss-turn" } }, "rules": { "die": 2 } });
    let csv = Folder::new().run_with_input("export matrix - --exact -o -", &file.to_string()).exits(0).out;
    let rows = [",0,1,2,3,1 missed", "0,0,0,1/2,0,1/2", "1,0,0,1/2,1/2,0", "2,0,0,1/2,1/2,0", "3,0,0,0,1,0"];
    assert_eq!(csv, rows.join("\n") + "\n1 missed,0,1,0,0,0\n");
}

#[test]
fn fractions_means_the_distribution_and_the_matrix_agree_under_all_rules() {
    let folder = Folder::new();
    for file in samples(any_learning_game()).take(60) {
        println!("{file}");
        let file = changed(file, json!({ "players": ["A"] }));
        let odds = folder.run_with_input("analyze - --exact --json", &file.to_string()).json();
        let chances = list(&odds["turns"]["distribution"]);
        let (matrix, exact) = (Matrix::exported(&file, ""), Matrix::exported(&file, "--exact"));
        for (row, exact) in matrix.rows.iter().zip(&exact.rows) {
            assert_close(row.iter().sum(), 1.0);
            row.iter().zip(exact).for_each(|(&chance, &exact)| assert_close(chance, exact));
        }
        let mut finished = 0.0;
        for (now, chance) in matrix.turns(number(&file["rules"]["start"]) as usize).skip(1).zip(chances).take(30) {
            finished += number(chance);
            assert_close(now[matrix.squares.len() - 1], finished);
        }
        if let Some(mean) = odds["turns"]["mean"].as_f64().filter(|_| chances.len() < 100_000) {
            for unit in ["rolls", "turns"] {
                assert_close(number(&odds[unit]["mean"]), fraction(&odds[unit]["mean_exact"]));
            }
            let spread: f64 = (1..).zip(chances).map(|(turn, p)| (f64::from(turn) - mean).powi(2) * number(p)).sum();
            assert!((spread - number(&odds["turns"]["variance"])).abs() < 1e-4 * mean * mean);
            assert_close(list(&odds["squares"]).iter().map(|square| number(&square["mean_visits"])).sum(), mean);
        }
        if odds["shortest_game"].is_array() {
            let trace = load(&file).play(&rolls_in(&odds["shortest_game"])).unwrap();
            assert_eq!((trace.winner.is_some(), json!(trace.moves.len())), (true, odds["fewest_rolls"].clone()));
        }
    }
}

/// Whole games, played by the engine with seeded dice and answers.
fn simulated(file: &Value) -> Vec<Trace> {
    let (game, die, mut rng) = (load(file), list(&file["rules"]["die"]), seeded_rng());
    let (has_one_die, right) = (file["rules"]["dice_per_roll"] == 1, number(&file["assume"]["right_percent"]) as u32);
    let mut roll = || {
        let [a, b] = [(); 2].map(|()| number(&die[rng.next_u32() as usize % die.len()]) as usize);
        let faces = if has_one_die { Faces::One(a) } else { Faces::Two(a, b) };
        if rng.next_u32() % 100 < right { faces.into() } else { Roll::wrong(faces) }
    };
    let whole_game = |_| {
        let mut rolls = Vec::new();
        loop {
            rolls.extend(std::iter::repeat_with(&mut roll).take(rolls.len() + 32));
            let trace = game.play(&rolls).unwrap();
            if trace.winner.is_some() {
                return trace;
            }
        }
    };
    (0..1500).map(whole_game).collect()
}

/// All players' turns, the missed ones too. The winner has had one in each round.
fn turns(game: &Trace) -> usize {
    let (players, winner) = (game.positions.len(), game.winner.as_ref().unwrap());
    let own = || game.moves.iter().filter(|played| played.actor == *winner);
    let ends = own().filter(|played| !played.shows.contains(&snakes::Event::Again)).count();
    let missed = own().filter(|played| played.actions.iter().any(|fired| fired.action == Action::MissTurn)).count();
    (ends + missed - 1) * players + 1 + game.positions.iter().position(|(name, _)| name == winner).unwrap()
}

#[test]
fn the_odds_of_actions_and_questions_match_simulated_play() {
    for (file, players) in samples(without_traps()).zip((1..=3).cycle()).take(60) {
        let file = changed(file, json!({ "players": (["A", "B", "C"][..players]) }));
        println!("{file}");
        let (odds, games) = (load(&file).odds(), simulated(&file));
        let has_rounds = file["rules"]["ask"] == "rounds" && file["questions"] != json!([]);
        let answers = |game: &Trace| game.moves.iter().filter(|played| played.answer.is_some()).count();
        let questions = |game: &Trace| if has_rounds { turns(game).div_ceil(players) } else { answers(game) };
        assert_mean_within_chance(&games, turns, &odds["match"]["mean_turns"]);
        assert_mean_within_chance(&games, questions, &odds["match"]["mean_questions"]);
        let first_wins = |game: &Trace| (game.winner.as_deref() == Some("A")).into();
        assert_mean_within_chance(&games, first_wins, &odds["match"]["win_probability"][0]);
        if players == 1 {
            assert_mean_within_chance(&games, |game| game.moves.len(), &odds["rolls"]["mean"]);
            for connection in list(&odds["connections"]) {
                let is_it = |taken: &&snakes::Connection| connection["from"] == taken.from;
                let uses =
                    |game: &Trace| game.moves.iter().flat_map(|played| &played.connections).filter(is_it).count();
                assert_mean_within_chance(&games, uses, &connection["mean_uses"]);
            }
        }
    }
}
