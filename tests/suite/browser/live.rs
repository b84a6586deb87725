use serde_json::json;
use snakes::{Game, Trace};

use crate::harness::*;

/// Has the engine replay the rolls in the page's history, and holds the page against that.
#[track_caller]
fn replayed(page: &Visit, game: &Game) -> Trace {
    let rolls = tape(page.eval("return rollsSoFar()").as_str().unwrap());
    let trace = game.play(&rolls).unwrap();
    page.agrees_with(&trace, rolls.len());
    trace
}

const PLAY_ON: &str = "for (let roll = 0; roll < 3000 && !one('#state').dataset.winner; roll++) rollTimes(1);";

#[test]
fn whole_games_on_the_presets_agree_with_the_engine() {
    let mut page = Visit::blank();
    for name in ["classic", "chutes"] {
        let game = Game::preset(name).unwrap();
        page.open_output(name);
        page.click("#roll");
        assert_eq!(replayed(&page, &game).moves.len(), 1);
        page.eval(PLAY_ON);
        let won = replayed(&page, &game);
        assert_eq!(page.text("#banner"), format!("{} wins!", won.winner.as_ref().unwrap()));
        page.click("#roll");
        assert_has(&page.status(), "No roll is available");
        assert_eq!(replayed(&page, &game), won);
        page.click("#back");
        assert_eq!(replayed(&page, &game).moves.len(), won.moves.len() - 1);
        page.click("#reset");
        assert_eq!(replayed(&page, &game).moves.len(), 0);
    }
}

#[test]
fn whole_games_under_random_rules_agree_with_the_engine() {
    let mut page = Visit::blank();
    page.reduce_motion();
    let mut outcomes = std::collections::HashSet::new();
    let winnable = samples(any_game()).filter(|file| load(file).odds()["fewest_rolls"].as_u64() > Some(2));
    for (seed, file) in (1..=30).zip(winnable) {
        let game = load(&changed(file, json!({ "scenarios": [] })));
        page.open(&game.page().unwrap());
        // Taking rolls back must restore the streak and the square that the turn began on.
        page.eval(&format!("seedDie({seed}); for (let i = 0; i < 60; i++) {{ rollTimes(3); one('#back').click(); }}"));
        outcomes.extend(replayed(&page, &game).moves.iter().map(|played| played.outcome));
    }
    assert_eq!(outcomes.len(), 5, "the sample must meet every outcome");
}

#[test]
fn the_die_draws_again_where_a_face_would_be_favoured_and_shows_pips() {
    let page = Visit::output("classic");
    let seen = page.eval(
        "const draws = [2 ** 32 - 1, 2 ** 32 - 4, 2 ** 32 - 5, 0, 9];
         Math.random = null;
         scriptDie(() => draws.shift());
         rollTimes(3);
         return [rollsSoFar(), draws.length, one('#dice path').getAttribute('d').match(/M/g).length]",
    );
    assert_eq!(seen, json!(["6,1,4", 0, 4]));
}

#[test]
fn players_are_chosen_and_renamed_by_keyboard_and_survive_a_reload() {
    let page = Visit::output("chutes");
    page.reduce_motion();
    page.press(&["Tab", "Tab", "Tab", "Tab"]);
    assert_eq!(page.focus(), "Players");
    page.press(&["Enter", "Tab", "ArrowDown"]);
    page.eval("rollTimes(4)");
    page.press(&["Tab"]);
    page.tab.type_str("<Zoe> & B").unwrap();
    page.press(&["Tab", "Tab"]);
    page.tab.type_str("<Zoe> & B").unwrap();
    page.press(&["Tab"]);
    assert_has(&page.status(), "a name of their own, so this one stays B.");

    let game = load(&changed(preset("chutes"), json!({ "players": ["<Zoe> & B", "B", "C"] })));
    let before = replayed(&page, &game);
    assert_eq!(before.moves.len(), 4);
    page.follow(page.eval("return location.hash").as_str().unwrap());
    assert_eq!(replayed(&page, &game), before);
}

#[test]
fn the_computer_rolls_for_its_players_and_waits_after_back() {
    let page = Visit::output("classic");
    page.click("#seats summary");
    page.click("[aria-label='Computer rolls for player 2']");
    let rows_after_a_while =
        "await new Promise(done => setTimeout(done, 1500)); return all('#history tbody tr').length";
    assert_eq!(page.eval(rows_after_a_while), 0);
    page.click("#roll");
    page.eval("while (all('#history tbody tr').length < 2) await nextFrame(); await still()");
    assert_eq!(page.eval(rows_after_a_while), 2);
    assert_has(page.eval("return location.hash").as_str().unwrap(), "&computer=2");
    page.click("#back");
    assert_eq!(page.eval(rows_after_a_while), 1);
}

#[test]
fn the_address_keeps_up_with_more_changes_than_a_browser_allows() {
    let page = Visit::output("classic");
    page.reduce_motion();
    page.eval(
        "for (let i = 0; i < 300; i++) { rollTimes(1); await null; if (i % 30) one('#back').click(); await null; }
         while (location.hash !== `#rolls=${rollsSoFar()}`) await nextFrame()",
    );
    assert_eq!(replayed(&page, &Game::preset("classic").unwrap()).moves.len(), 10);
}

#[test]
fn a_link_replays_a_game_which_can_be_kept_as_a_scenario() {
    let file = board_of("chutes", json!({ "dice_per_roll": 2, "overshoot": "win", "roll_again_on": "doubles" }));
    let (game, trace) = (load(&file), load(&file).play(&tape("2+2,3+4,6+3")).unwrap());
    let page = Visit::of(&game.page().unwrap());
    page.follow("#rolls=2+2,3+4,6+3");
    page.agrees_with(&trace, 3);

    page.click("#keep summary");
    let kept: serde_json::Value =
        serde_json::from_str(page.eval("return one('#kept').value").as_str().unwrap()).unwrap();
    let lesson = changed(file, json!({ "scenarios": [kept] }));
    Folder::with("snakes.json", lesson.to_string()).run("build --strict").exits(0);
    assert_eq!(load(&lesson).traces()[0].moves, trace.moves);

    for link in ["#rolls=3", "#rolls=1+7", "#rolls=x", "#rolls=1+2&player=A&player=A", "#scenario=main", "#step=2"] {
        page.follow(link);
        assert_has(&page.status(), "does not fit");
        page.agrees_with(&trace, 0);
    }
}

#[test]
fn a_scenario_has_its_own_players_and_leaves_the_live_game_as_it_was() {
    let (page, game) = (Visit::output("classic"), Game::preset("classic").unwrap());
    page.follow("#rolls=1&player=Solo");
    page.click("[data-scenario=one-connection]");
    page.eval("rollTimes(3)");
    page.agrees_with(&game.traces()[0], 3);
    page.click("[data-scenario=overshoot]");
    page.click("#reset");
    page.agrees_with(&game.traces()[0], 0);
    page.click("[data-scenario=live]");
    assert_eq!(page.eval("return snapshot().positions"), json!([["Solo", 1]]));
    page.follow("#player=Ana&player=Ben");
    assert_eq!(page.eval("return snapshot().positions"), json!([["Ana", 0], ["Ben", 0]]));
}

#[test]
fn the_largest_board_plays_and_keeps_the_token_in_view() {
    let board = json!({ "rows": 100, "columns": 100, "ladders": { "40": 5050 }, "snakes": { "9999": 2 } });
    let game = load(&json!({ "board": board, "rules": { "die": 60, "overshoot": "win" } }));
    let page = Visit::of(&game.page().unwrap());
    page.reduce_motion();
    page.eval(&format!("seedDie(1); {PLAY_ON}"));
    assert!(replayed(&page, &game).winner.is_some());
    assert_eq!(page.eval("return isInView(one('[data-square=\"10000\"]'))"), true);
}
