use std::collections::BTreeSet;

use serde_json::{Value, json};
use snakes::author::{Design, Length, Order, adjust, design};

use super::file_of;
use crate::harness::*;

fn designed(arguments: &str) -> Value {
    Folder::new().run(&format!("design {arguments}")).json()
}

fn ordered(file: &Value, order: Order) -> Value {
    file_of(&design(&load(file), &order, &|_, _| {}).unwrap_or_else(|report| panic!("{report}in {file}")).game)
}

fn connections(file: &Value, kind: &str) -> Vec<[i64; 2]> {
    let map = file["board"][kind].as_object().unwrap();
    map.iter().map(|(from, to)| [from.parse().unwrap(), to.as_i64().unwrap()]).collect()
}

fn counts(file: &Value) -> [usize; 2] {
    ["ladders", "snakes"].map(|kind| connections(file, kind).len())
}

#[track_caller]
fn assert_lasts(file: &Value, figure: &str, target: f64) {
    let odds = load(file).odds();
    let found = odds.pointer(figure).unwrap().as_f64().unwrap();
    assert!((found / target - 1.0).abs() <= 0.02, "{found} for {target} in {file}");
    assert_eq!(odds["traps"], json!([]));
}

/// No square has two ends and nothing lies along a row. It returns the number of crossings.
#[track_caller]
fn assert_drawn_well(file: &Value) -> usize {
    let columns = file["board"]["columns"].as_i64().unwrap();
    let place = |square: i64| {
        let (row, along) = ((square - 1) / columns, (square - 1) % columns);
        (if row % 2 == 0 { along } else { columns - 1 - along }, row)
    };
    let all = [connections(file, "ladders"), connections(file, "snakes")].concat();
    assert_eq!(all.iter().flatten().collect::<BTreeSet<_>>().len(), 2 * all.len(), "{file}");
    let lines: Vec<[(i64, i64); 2]> = all.iter().map(|ends| ends.map(place)).collect();
    assert!(lines.iter().all(|[from, to]| from.1 != to.1), "{file}");
    let parts = |[a, b]: [(i64, i64); 2], ends: [(i64, i64); 2]| {
        ends.map(|end| (b.0 - a.0) * (end.1 - a.1) - (b.1 - a.1) * (end.0 - a.0)).iter().product::<i64>() < 0
    };
    let pairs = lines.iter().enumerate().flat_map(|(at, one)| lines[..at].iter().map(move |other| (*one, *other)));
    pairs.filter(|&(one, other)| parts(one, other) && parts(other, one)).count()
}

#[test]
fn a_board_lasts_as_ordered_and_is_spread_short_and_long() {
    for (turns, seed) in [(18, 1), (33, 2), (80, 3)] {
        let file = designed(&format!("--turns {turns} --seed {seed}"));
        assert_lasts(&file, "/turns/mean", turns.into());
        assert!(assert_drawn_well(&file) <= 1);
        let all = [connections(&file, "ladders"), connections(&file, "snakes")].concat();
        let rows: Vec<i64> = all.iter().map(|[from, to]| ((from - 1) / 10 - (to - 1) / 10).abs()).collect();
        assert!(all.len() == 16 && rows.contains(&1) && rows.iter().any(|&rows| rows >= 4), "{file}");
        assert_eq!(all.iter().map(|[from, _]| (from - 1) / 25).collect::<BTreeSet<_>>().len(), 4, "{file}");
        assert_eq!((&file["players"], &file["page"]["live"]), (&json!(["A", "B"]), &json!(true)));
    }
}

#[test]
fn games_drag_on_less_than_on_the_shop_bought_board_of_the_same_length() {
    let variance = |file: &Value| load(file).odds()["turns"]["variance"].as_f64().unwrap();
    let chutes = board_of("chutes", json!({}));
    assert!(variance(&ordered(&chutes, Order::new(Length::Similar))) < 0.8 * variance(&chutes));
}

#[test]
fn minutes_are_for_the_games_own_players_at_the_pace_given() {
    let file = designed(r#"--minutes 15 --set players=["A","B","C"]"#);
    assert_lasts(&file, "/match/mean_turns", 90.0);
    let file = designed("--minutes ٣ --seconds-per-turn 7.5 --size 6x5");
    assert_lasts(&file, "/match/mean_turns", 24.0);
    assert_eq!((&file["board"]["rows"], &file["board"]["columns"]), (&json!(6), &json!(5)));
}

#[test]
fn every_rule_counts() {
    for (rules, turns) in [
        (json!({ "overshoot": "bounce", "start": 1, "die": 4 }), 25.0),
        (json!({ "roll_again_on": [6], "third_in_a_row": "undo", "enter_on": [6], "chain": true }), 22.0),
        // An empty board traps a token one short of the finish, so a snake must start there.
        (json!({ "dice_per_roll": 2, "roll_again_on": "doubles" }), 18.0),
        (json!({ "die": [2, 4, 6] }), 12.0),
    ] {
        let file =
            ordered(&json!({ "board": { "rows": 6, "columns": 7 }, "rules": rules }), Order::new(Length::Turns(turns)));
        assert_lasts(&file, "/turns/mean", turns);
        assert_drawn_well(&file);
    }
}

#[test]
fn any_game_gets_a_sound_board_or_a_reason() {
    let mut boards = 0;
    for (seed, mut file) in (0..30).zip(samples(any_game())) {
        file["scenarios"][0]["rolls"].as_array_mut().unwrap().truncate(4);
        match design(&load(&file), &Order { seed, ..Order::new(Length::Similar) }, &|_, _| {}) {
            Ok(designed) => {
                assert_eq!(load(&file_of(&designed.game)), designed.game);
                assert_lasts(&file_of(&designed.game), "/turns/mean", designed.mean_turns);
                assert_drawn_well(&file_of(&designed.game));
                boards += 1;
            }
            Err(report) => assert!(report.problems()[0].id.unwrap().starts_with("problem-design-")),
        }
    }
    assert!(boards >= 12, "{boards}");
}

#[test]
fn each_seed_has_its_own_board_and_always_the_same() {
    let small = json!({ "board": { "rows": 5, "columns": 5 } });
    let board = |seed| ordered(&small, Order { seed, ..Order::new(Length::Turns(12.0)) })["board"].to_string();
    assert_eq!((1..=30).map(board).collect::<BTreeSet<_>>().len(), 30);
    assert_eq!(board(7), r#"{"rows":5,"columns":5,"ladders":{"3":7,"10":20},"snakes":{"13":9,"23":14}}"#);
}

#[test]
fn the_counts_are_kept_unless_told_and_scenarios_are_mended() {
    let file = designed("--preset lesson --turns 14");
    assert_eq!(counts(&file), [2, 2]);
    Folder::with("snakes.json", file.to_string()).run("build --strict").exits(0);
    assert_eq!(counts(&designed("--preset lesson --turns 16 --size 6x6 --snakes 3")), [2, 3]);
    // Its point needs two ends on one square.
    Folder::new().run("design --preset classic --turns 35").exits(0).says(r#"cannot show "no-chain""#);
}

fn worded(mut file: Value, squares: impl Iterator<Item = usize>) -> Value {
    file["board"]["squares"] = squares.map(|square| (square.to_string(), json!(square.to_string()))).collect();
    file
}

/// Each new square with words, and the square that they came from.
fn travels(file: &Value) -> Vec<[i64; 2]> {
    let squares = file["board"]["squares"].as_object().unwrap();
    squares.iter().map(|(new, old)| [new.as_str(), old.as_str().unwrap()].map(|it| it.parse().unwrap())).collect()
}

fn made(old: &Value, order: Order) -> (Value, String) {
    told(design(&load(old), &order, &|_, _| {}).unwrap())
}

fn told(Design { game, report, .. }: Design) -> (Value, String) {
    (file_of(&game), report.to_string())
}

/// The words on the two ends of each connection.
fn pairs(file: &Value) -> BTreeSet<[String; 2]> {
    let all = [connections(file, "ladders"), connections(file, "snakes")].concat();
    all.into_iter().map(|ends| ends.map(|end| file["board"]["squares"][end.to_string()].to_string())).collect()
}

#[test]
fn words_travel_with_their_connections_and_the_others_stay() {
    let old = worded(board_of("lesson", json!({})), (1..=25).filter(|&square| square != 13));
    for (size, finish) in [((5, 5), 25), ((7, 6), 42)] {
        let (new, said) = made(&old, Order { size: Some(size), ..Order::new(Length::Similar) });
        assert_eq!(pairs(&new), pairs(&old));
        for [new, old] in travels(&new) {
            match old {
                25 => assert_eq!(new, finish),
                3 | 11 | 8 | 17 | 14 | 6 | 22 | 12 if new != old => assert_has(&said, &format!("from {old} to {new}")),
                _ => assert_eq!(new, old),
            }
        }
    }
}

#[test]
fn a_connection_stays_where_its_words_could_not_follow_it() {
    let board = json!({ "rows": 6, "columns": 6, "ladders": { "1": 15, "22": 36, "8": 20 }, "snakes": { "30": 5, "26": 5, "33": 17 } });
    let old = worded(json!({ "board": board }), [1, 15, 22, 36, 8, 20, 30, 26, 5, 33, 17].into_iter());
    let (new, _) = made(&old, Order::new(Length::Turns(15.0)));
    assert_lasts(&new, "/turns/mean", 15.0);
    assert_eq!(pairs(&new), pairs(&old));
    assert!([[1, 1], [36, 36]].iter().all(|stay| travels(&new).contains(stay)));
}

#[test]
fn a_smaller_board_keeps_every_pair_of_words_and_fewer_ladders_say_which_are_parted() {
    let (new, _) = made(&preset("habits"), Order { size: Some((5, 5)), ..Order::new(Length::Similar) });
    assert_eq!(pairs(&new), pairs(&preset("habits")));
    let (_, said) = made(&preset("habits"), Order { ladders: Some(3), ..Order::new(Length::Similar) });
    assert_has(&said, "no ladder or snake joins these words any more: “🌙 You go to bed early” on ");
}

#[test]
fn words_that_a_connection_pushes_aside_are_named() {
    let old = worded(board_of("lesson", json!({})), (1..=25).filter(|&square| square != 13));
    let (new, said) = made(&old, Order::new(Length::Turns(21.0)));
    let pushed = |[new, old]: &[i64; 2]| new != old && ![3, 11, 8, 17, 14, 6, 22, 12].contains(old);
    let pushed: Vec<_> = travels(&new).into_iter().filter(pushed).collect();
    assert!(!pushed.is_empty(), "{new}");
    let mut plain = travels(&new);
    plain.retain(|[_, old]| ![3, 11, 8, 17, 14, 6, 22, 12].contains(old));
    plain.sort_unstable();
    assert!(plain.is_sorted_by_key(|[_, old]| old), "{new}");
    pushed.iter().for_each(|[new, old]| assert_has(&said, &format!("“{old}” from {old} to {new}")));
}

#[test]
fn a_list_keeps_its_order_through_one_layout_after_another() {
    let lesson = board_of("lesson", json!({}));
    let spread = |count: usize| {
        let items: String = (1..=count).map(|number| format!("Item {number}\n")).collect();
        Folder::with("list.txt", items).run("convert list.txt --set board.rows=5 --set board.columns=5").json()
    };
    let pasted = [5..=16, 1..=25].map(|squares| worded(lesson.clone(), squares));
    let items =
        |file: &Value| (1..=25).filter_map(|at| file["board"]["squares"].get(at.to_string()).cloned()).collect();
    for mut file in [8, 14, 18, 22].map(spread).into_iter().chain(pasted) {
        let wanted: Vec<Value> = items(&file);
        for (seed, turns) in [(2, 13.0), (3, 16.0), (4, 12.0), (5, 15.0)] {
            let lay_out = if seed % 2 == 0 { design } else { adjust };
            let order = Order { seed, ..Order::new(Length::Turns(turns)) };
            file = told(lay_out(&load(&file), &order, &|_, _| {}).unwrap()).0;
            assert_eq!(items(&file), wanted, "{file}");
        }
    }
}

#[test]
fn adjusting_moves_few_ends_and_says_which() {
    for (name, stretch, most) in [("habits", 1.0, 0), ("habits", 1.1, 1), ("habits", 1.6, 4), ("chutes", 0.85, 2)] {
        let old = preset(name);
        let turns = stretch * load(&old).odds()["turns"]["mean"].as_f64().unwrap();
        let (new, said) = told(adjust(&load(&old), &Order::new(Length::Turns(turns)), &|_, _| {}).unwrap());
        assert_lasts(&new, "/turns/mean", turns);
        let all = |file| [connections(file, "ladders"), connections(file, "snakes")].concat();
        let moved: Vec<_> = all(&new).into_iter().filter(|one| !all(&old).contains(one)).collect();
        assert!(moved.len() <= most && counts(&new) == counts(&old), "{said}");
        moved.iter().for_each(|[from, to]| assert_has(&said, &format!("now leads from {from} to {to}")));
        assert_eq!(pairs(&new), pairs(&old));
    }
    let empty = load(&json!({ "board": { "rows": 5, "columns": 5 } }));
    assert_has(&told(adjust(&empty, &Order::new(Length::Turns(16.0)), &|_, _| {}).unwrap()).1, "laid out afresh");
}

#[test]
fn a_board_shrinks_with_no_word_lost_or_not_at_all() {
    let shrunk = Order { size: Some((6, 6)), ..Order::new(Length::Similar) };
    let new = ordered(&worded(preset("chutes"), (1..=100).step_by(3)), shrunk.clone());
    assert_eq!(travels(&new).iter().map(|[_, old]| old).collect::<BTreeSet<_>>().len(), 34);
    assert_eq!(counts(&new), [3, 3]);
    let refusal = design(&load(&worded(preset("chutes"), 1..=37)), &shrunk, &|_, _| {}).unwrap_err();
    assert_has(&refusal.to_string(), "37 squares have words or pictures, and this board has only 36");
}

#[test]
fn the_minutes_count_the_questions_at_the_games_own_pace() {
    let own: Value = (2..30).step_by(2).map(|at| (at.to_string(), json!({ "text": "Why?", "answer": "So" }))).collect();
    for (ask, deck, squares) in [("landings", 40, json!({})), ("connections", 9, json!({})), ("landings", 0, own)] {
        let file = json!({
            "board": { "rows": 6, "columns": 5, "ladders": { "4": 15, "9": 22 }, "snakes": { "28": 8, "18": 6 }, "squares": squares },
            "questions": (0..deck).map(|number| format!("Question {number}")).collect::<Vec<_>>(),
            "rules": { "ask": ask },
            "assume": { "seconds_per_turn": 15, "seconds_per_question": 45 },
        });
        let minutes = |file: &Value| {
            let figure = |name: &str| load(file).odds()["match"][name].as_f64().unwrap();
            (15.0 * figure("mean_turns") + 45.0 * figure("mean_questions")) / 60.0
        };
        let target = 1.15 * minutes(&file);
        let ran = Folder::with("a.json", file.to_string()).run(&format!("design a.json --minutes {target}"));
        let reached = minutes(&ran.says("questions in all").json());
        assert!((reached / target - 1.0).abs() <= 0.02, "{ask}: {reached} for {target}");
    }
}

#[test]
fn actions_stay_on_their_squares_with_their_words_and_close_no_loop() {
    let actions = json!({ "5": 4, "12": "miss-turn", "17": -6, "20": "roll-again", "27": "start" });
    let board =
        json!({ "rows": 6, "columns": 5, "ladders": { "3": 12 }, "snakes": { "24": 7, "29": 15 }, "actions": actions });
    let old = worded(json!({ "board": board, "rules": { "chain": true } }), [12, 17].into_iter());
    let turns = 1.1 * load(&old).odds()["turns"]["mean"].as_f64().unwrap();
    let (game, order) = (load(&old), Order::new(Length::Turns(turns)));
    for made in [design(&game, &order, &|_, _| {}), adjust(&game, &order, &|_, _| {})] {
        let (new, _) = told(made.unwrap());
        assert_lasts(&new, "/turns/mean", turns);
        assert_eq!((&new["board"]["actions"], travels(&new)), (&actions, vec![[12, 12], [17, 17]]));
    }
    let shrunk = Order { size: Some((4, 5)), ..Order::new(Length::Similar) };
    assert_has(&design(&load(&old), &shrunk, &|_, _| {}).unwrap_err().to_string(), "action on square 20 does not fit");
}

#[test]
fn a_length_out_of_reach_comes_with_a_size_that_reaches_it() {
    let ran = Folder::new().run("design --preset lesson --turns 30").exits(2);
    let flags = ran.err.lines().find_map(|line| line.split_once("it can be done with ")).unwrap().1;
    assert_lasts(&designed(&format!("--preset lesson --turns 30 {flags}")), "/turns/mean", 30.0);
}

#[test]
fn questions_that_came_with_no_size_get_one_that_reaches_the_minutes() {
    let folder = Folder::with("sums.csv", "Question,Answer\n1 + 1?,2\n2 + 2?,4\n");
    let game = folder.run("design sums.csv --minutes 18").says("minutes at 10 seconds").json();
    assert!(game["board"]["rows"].as_u64() > Some(5));
    for chosen in ["--size 5x5", "--set board.rows=5 --set board.columns=5"] {
        folder.run(&format!("design sums.csv --minutes 18 {chosen}")).exits(2).says("it can be done with");
    }
}

#[test]
fn a_target_out_of_reach_gives_a_range_whose_ends_can_be_ordered() {
    for (turns, advice) in [(2, "shorter"), (900, "longer")] {
        let ran = Folder::new().run(&format!("design --preset lesson --turns {turns}")).exits(2).says(advice);
        let range = ran.err.split_once("from ").unwrap().1.lines().next().unwrap();
        for end in range.split(" to ") {
            assert_lasts(&designed(&format!("--preset lesson --turns {end}")), "/turns/mean", end.parse().unwrap());
        }
        assert_eq!(ran.out, "");
    }
}

#[test]
fn an_order_that_makes_no_sense_says_why() {
    for (arguments, why) in [
        ("", "--turns"),
        ("--turns 9 --minutes 9", "cannot be used with"),
        ("--turns 0", "above 0"),
        ("--turns NaN", "above 0"),
        ("--minutes 1e9", "at most 100,000 turns"),
        ("--turns 9 --size 8", "such as 8x8"),
        ("--turns 9 --size 0x8", "2 to 2,500 squares"),
        ("--turns 9 --size 60x60", "2 to 2,500 squares"),
        ("--turns 9 --size 3x3 --ladders 9", "at most 3"),
        ("--turns 9 --size 1x20 --snakes 1", "at most 0"),
        ("--turns 9 --size 2x2 --set rules.overshoot=bounce", "could bounce"),
        ("--turns 9 --size 4x4 --snakes 0 --set rules.dice_per_roll=2", "trapped"),
    ] {
        Folder::new().run(&format!("design {arguments}")).exits(2).says(why);
    }
}

#[test]
fn rounds_are_fitted_to_her_minutes() {
    let file = designed("--preset class --minutes 25");
    assert_eq!(file["rules"]["ask"], "rounds");
    let odds = load(&file).odds();
    let seconds =
        |figure: &str, pace: &str| odds["match"][figure].as_f64().unwrap() * file["assume"][pace].as_f64().unwrap();
    let minutes =
        (seconds("mean_turns", "seconds_per_turn") + seconds("mean_questions", "seconds_per_question")) / 60.0;
    assert!((minutes - 25.0).abs() <= 0.5, "{minutes}");
}
