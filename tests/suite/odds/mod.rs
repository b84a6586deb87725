mod chain;
mod learning;

use proptest::prelude::*;
use serde_json::{Map, Value, json};
use snakes::{Faces, Trace};

use crate::harness::*;

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap_or_else(|| panic!("{value} is not a number"))
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

/// A fraction of any length, by its leading digits.
fn fraction(value: &Value) -> f64 {
    let (above, below) = value.as_str().unwrap().split_once('/').unwrap();
    let leading = |digits: &str| format!("0.{digits}").parse::<f64>().unwrap();
    leading(above) / leading(below) * 10_f64.powi(above.len() as i32 - below.len() as i32)
}

/// A coin that moves 1 or 2, and a snake back to 0 on every other square: one way through, and rare.
fn gauntlet(squares: usize) -> Value {
    let snakes: Map<_, _> = (1..squares).step_by(2).map(|square| (square.to_string(), json!(0))).collect();
    json!({ "board": { "rows": squares / 2 / 5, "columns": 10, "snakes": snakes }, "rules": { "die": 2 } })
}

#[test]
fn floating_point_means_match_the_exact_ones() {
    let folder = Folder::new();
    for_all(60, any_game_without_traps(), |file| {
        let odds = folder.run_with_input("analyze - --exact --json", &file.to_string()).json();
        for unit in ["rolls", "turns"] {
            assert_close(number(&odds[unit]["mean"]), fraction(&odds[unit]["mean_exact"]));
        }
    });
}

#[test]
fn the_distribution_and_the_linear_systems_tell_the_same_story() {
    for_all(150, any_game(), |file| {
        let game = load(&changed(file, json!({ "players": ["A"] })));
        let odds = game.odds();
        let (turns, chances) = (&odds["turns"], list(&odds["turns"]["distribution"]));
        let moment = |weight: &dyn Fn(f64) -> f64| {
            (1..).zip(chances).map(|(turn, p)| weight(turn.into()) * number(p)).sum::<f64>()
        };
        assert_close(moment(&|_| 1.0) + number(&turns["tail"]), number(&odds["finish_probability"]));
        assert_eq!(turns["mean"].is_null(), !list(&odds["traps"]).is_empty());
        if let Some(mean) = turns["mean"].as_f64().filter(|_| chances.len() < 100_000) {
            assert!((moment(&|turn| turn) / mean - 1.0).abs() < 1e-5);
            assert!((moment(&|turn| (turn - mean).powi(2)) - number(&turns["variance"])).abs() < 1e-4 * mean * mean);
            assert_close(list(&odds["squares"]).iter().map(|square| number(&square["mean_visits"])).sum(), mean);
        }
        if let Some(shortest) = odds["shortest_game"].as_array() {
            let rolls = shortest.iter().map(|roll| roll.to_string().trim_matches(['[', ']']).replace(',', "+"));
            let trace = game.play(&tape(&rolls.collect::<Vec<_>>().join(","))).unwrap();
            assert_eq!((trace.winner.is_some(), json!(trace.moves.len())), (true, odds["fewest_rolls"].clone()));
        }
    });
}

/// Whole games, played by the engine with seeded dice.
fn simulated(file: &Value, games: usize) -> Vec<Trace> {
    let (game, die, mut rng) = (load(file), list(&file["rules"]["die"]), seeded_rng());
    let mut face = || number(&die[rng.next_u32() as usize % die.len()]) as usize;
    let mut roll = || if file["rules"]["dice_per_roll"] == 1 { Faces::One(face()) } else { Faces::Two(face(), face()) };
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
    (0..games).map(whole_game).collect()
}

#[track_caller]
fn assert_mean_within_chance(games: &[Trace], measure: impl Fn(&Trace) -> usize, right: &Value) {
    let (count, values) = (games.len() as f64, || games.iter().map(|game| measure(game) as f64));
    let mean = values().sum::<f64>() / count;
    let error = (values().map(|value| (value - mean).powi(2)).sum::<f64>()).sqrt() / count;
    assert!((mean - number(right)).abs() <= 4.5 * error + 8.0 / count, "simulated {mean}, computed {right}");
}

#[test]
fn the_odds_match_simulated_play() {
    let short =
        any_game_without_traps().prop_filter("too long", |file| number(&load(file).odds()["rolls"]["mean"]) < 40.0);
    for_all(40, short, |file| {
        let pair = changed(file.clone(), json!({ "players": ["A", "B"] }));
        let (odds, matches) = (load(&pair).odds(), simulated(&pair, 1500));
        let turns = |game: &Trace| game.moves.chunk_by(|a, b| a.actor == b.actor).count();
        assert_mean_within_chance(&matches, turns, &odds["match"]["mean_turns"]);
        for (share, usual) in [0.1, 0.9].into_iter().zip(list(&odds["match"]["usual_turns"])) {
            let over_by =
                |count: f64| matches.iter().filter(|game| turns(game) as f64 <= count).count() as f64 / 1500.0;
            assert!(over_by(number(usual) - 1.0) < share + 0.035 && over_by(number(usual)) > share - 0.035);
        }
        assert_mean_within_chance(
            &matches,
            |game| (game.winner.as_deref() == Some("A")).into(),
            &odds["match"]["win_probability"][0],
        );

        let alone = simulated(&changed(file, json!({ "players": ["A"] })), 1500);
        assert_mean_within_chance(&alone, |game| game.moves.len(), &odds["rolls"]["mean"]);
        for connection in list(&odds["connections"]) {
            let uses = |game: &Trace| {
                game.moves.iter().flat_map(|m| &m.connections).filter(|c| connection["from"] == c.from).count()
            };
            assert_mean_within_chance(&alone, uses, &connection["mean_uses"]);
        }
    });
}

/// A run of n heads takes 2^(n+1) - 2 tosses on average, with a variance of 2^(2n+2) - (2n+1) 2^(n+1) - 2.
#[test]
fn long_games_keep_their_digits() {
    for heads in [5, 15, 50, 400] {
        let (odds, twice) = (load(&gauntlet(2 * heads)).odds(), 2_f64.powi(heads as i32 + 1));
        assert_close(number(&odds["turns"]["mean"]), twice - 2.0);
        assert_close(number(&odds["turns"]["variance"]), twice * twice - (2 * heads + 1) as f64 * twice - 2.0);
        assert_eq!(odds["turns"]["mode"], heads);
        assert_close(number(&odds["turns"]["distribution"][heads - 1]), 2.0 / twice);
    }
}

#[test]
fn a_distribution_that_is_extended_matches_plain_stepping() {
    let odds = load(&gauntlet(30)).odds();
    // The chance of each run of heads so far, stepped 100,000 times.
    let mut runs = [0.0; 16];
    runs[0] = 1.0;
    let mut over = 0.0;
    for (turn, chance) in (1..).zip(list(&odds["turns"]["distribution"])) {
        let unfinished: f64 = runs[..15].iter().sum();
        runs = std::array::from_fn(|run| if run == 0 { unfinished / 2.0 } else { runs[run - 1] / 2.0 });
        assert_close(number(chance), runs[15]);
        assert_eq!(over < 0.5 && over + runs[15] >= 0.5, odds["turns"]["median"] == turn);
        over += runs[15];
    }
    assert_eq!(list(&odds["turns"]["distribution"]).len(), 100_000);
    assert_close(number(&odds["turns"]["tail"]), 1.0 - over);
    assert_close(list(&odds["match"]["win_probability"]).iter().map(number).sum(), 1.0);
}

#[test]
fn what_cannot_be_computed_is_null_with_a_reason() {
    let odds = load(&gauntlet(100)).odds();
    assert_eq!([&odds["turns"]["median"], &odds["match"]["mean_turns"]], [&Value::Null; 2]);
    assert_has(odds["reasons"]["turns.median"].as_str().unwrap(), "too long");

    let mut beyond_floats = gauntlet(1000);
    beyond_floats["rules"]["die"] = json!([1, 1, 1, 1, 1, 1, 1, 2]);
    let odds = load(&beyond_floats).odds();
    assert_eq!([&odds["finish_probability"], &odds["turns"]["mean"]], [&json!(1.0), &Value::Null]);
    assert_has(odds["reasons"]["turns.mean"].as_str().unwrap(), "too large");
}

#[test]
fn where_exactly_half_finish_there_is_a_median_only_if_they_all_do_by_some_turn() {
    let median = |die: &[usize]| {
        let board = json!({ "rows": 1, "columns": 4, "ladders": { "2": 4 } });
        let odds = load(&json!({ "board": board, "rules": { "die": die } })).odds();
        assert_eq!(odds["finish_probability"], 0.5);
        odds["turns"]["median"].clone()
    };
    assert_eq!(median(&[2, 3]), 1);
    assert_eq!(median(&[2, 3, 5]), Value::Null);
}

#[test]
fn a_game_that_hardly_varies_has_the_right_variance() {
    let odds = |die| {
        load(&json!({ "board": { "rows": 100, "columns": 100 }, "rules": { "die": die, "overshoot": "win" } })).odds()
    };
    let fixed = odds(json!(1));
    assert_eq!(
        [&fixed["turns"]["variance"], &fixed["turns"]["median"], &fixed["match"]["win_probability"]],
        [&json!(0.0), &json!(10_000), &json!([1.0, 0.0])]
    );

    let turns = &odds(json!(6))["turns"];
    let (mean, chances) = (number(&turns["mean"]), list(&turns["distribution"]));
    let listed: f64 = (1..).zip(chances).map(|(turn, p)| (f64::from(turn) - mean).powi(2) * number(p)).sum();
    assert!((listed / number(&turns["variance"]) - 1.0).abs() < 1e-7);
}

#[test]
fn only_the_squares_that_a_trapped_token_keeps_coming_back_to_are_endless() {
    let snakes: Map<_, _> = (10..=15).map(|square| (square.to_string(), json!(5))).collect();
    let odds = load(&json!({ "board": { "rows": 5, "columns": 5, "ladders": { "2": 20 }, "snakes": snakes } })).odds();
    let square = |square: usize| list(&odds["squares"]).iter().find(|each| each["square"] == square).unwrap();
    assert_close(number(&square(3)["mean_visits"]), 7.0 / 36.0);
    assert_close(number(&square(24)["mean_turns_left"]), 6.0);
    assert_eq!(
        [&square(5)["mean_visits"], &square(0)["mean_turns_left"], &odds["connections"][1]["mean_uses"]],
        [&Value::Null; 3]
    );
    assert_close(list(&odds["match"]["win_probability"]).iter().map(number).sum(), 1.0 - (29.0_f64 / 36.0).powi(2));
}

#[test]
fn exact_means_are_refused_above_their_limit() {
    let folder = Folder::new();
    let odds = folder.run("analyze --preset chutes --exact --json --set board.rows=25 --set board.columns=25").json();
    assert_close(fraction(&odds["turns"]["mean_exact"]), number(&odds["turns"]["mean"]));
    folder.run("analyze --preset chutes --exact --set board.rows=63").exits(2).says("limit of 625 squares");
}

#[test]
fn the_report_says_what_each_figure_counts() {
    insta::assert_snapshot!(Folder::new().run("analyze --preset chutes --set rules.roll_again_on=[6]").exits(0).out);
    Folder::new().run("analyze --preset chutes --set rules.dice_per_roll=2").exits(0).prints("In 36.09% it is trapped");
}

#[test]
fn the_usual_length_counts_all_players_turns_until_a_tenth_and_nine_tenths_of_matches_are_over() {
    let usual = |columns: usize, die: Value, players: usize| {
        let players = &["A", "B", "C"][..players];
        let board = json!({ "rows": 1, "columns": columns });
        load(&json!({ "board": board, "players": players, "rules": { "die": die } })).odds()["match"]["usual_turns"]
            .clone()
    };
    for players in 1..=3 {
        // Any turn wins with a chance of 1 in 20, and 0.95^3 and 0.95^45 are the first powers below 0.9 and 0.1.
        assert_eq!(usual(2, Value::from_iter(2..=21), players), json!([3, 45]));
        assert_eq!(usual(5, json!(1), players), json!([4 * players + 1, 4 * players + 1]));
    }
    // Exactly a tenth are over after one turn.
    assert_eq!(usual(2, Value::from_iter(2..=11), 2), json!([1, 22]));
}

#[test]
fn a_match_has_a_usual_length_only_if_enough_matches_end() {
    let analyze = |players: usize| {
        let players = json!(["A", "B", "C"][..players]);
        Folder::new()
            .run(&format!("analyze --preset chutes --set rules.dice_per_roll=2 --set players={players} --json"))
            .json()
    };
    // A token is trapped in 36% of games: two are in 13%, and three in 5%.
    let two = analyze(2);
    assert!(two["match"]["usual_turns"][0].is_u64() && two["match"]["usual_turns"][1].is_null());
    assert_eq!(two["reasons"]["match.usual_turns"], "too many matches never end");
    assert!(analyze(3)["match"]["usual_turns"][1].is_u64());
}

#[test]
fn a_short_match_is_never_said_to_take_no_minutes() {
    for (columns, die, told) in [
        (2, 1, "A match usually takes 2 turns. At 10 seconds a turn, that is under 1 minute."),
        (12, 1, "A match usually takes 12 turns. At 10 seconds a turn, that is about 2 minutes."),
        (2, 6, "take 1 to 13 turns. At 10 seconds a turn, that is under 3 minutes."),
    ] {
        let file = json!({ "board": { "rows": 1, "columns": columns }, "players": ["A"], "rules": { "die": die } });
        let report = Folder::new().run_with_input("analyze -", &file.to_string()).exits(0).out;
        assert_has(&report.split_whitespace().collect::<Vec<_>>().join(" "), told);
    }
}

#[test]
fn the_page_takes_the_marks_of_its_language_and_analyze_does_not() {
    let folder = Folder::new();
    let commas = r#"--preset chutes --set phrases={"number-long":"1.234.567,89","odds-percent":"%{$number}"}"#;
    let page = folder.run(&format!("build {commas} -o -")).exits(0).out.replace("<!--\n-->", "");
    for figure in [">39,23<", "Mean 39,23", "B wins %49,21", ">%5<", ">1,55<", ">-33,08<", "\"%0,4\""] {
        assert_has(&page, figure);
    }
    assert_eq!(
        folder.run(&format!("analyze {commas} --json")).exits(0).out,
        folder.run("analyze --preset chutes --json").exits(0).out
    );
    folder.run(&format!("analyze {commas}")).exits(0).prints("B wins 49.21%");
}

#[test]
fn the_chart_of_a_trapping_board_marks_the_median_of_the_games_that_it_shows() {
    let folder = Folder::new();
    let odds = folder.run("analyze --preset chutes --set rules.dice_per_roll=2 --json").json();
    let chances = list(&odds["turns"]["distribution"]);
    let by = |turn: usize| chances[..turn].iter().map(number).sum::<f64>() / number(&odds["finish_probability"]);
    assert!(by(17) < 0.5 && by(18) > 0.5 && odds["turns"]["median"] == 28);
    let page = folder.run("build --preset chutes --set rules.dice_per_roll=2 -o -").exits(0).out;
    assert_has(&page.replace("<!--\n-->", ""), "Median of these: 18<");
}
