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
        assert_has(&page.status(), "has won!");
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
    page.eval("rollTimes(4); one('#seats summary').focus()");
    page.press(&["Enter", "Tab", "Tab", "Tab"]);
    page.tab.type_str("<Zoe> & B").unwrap();
    page.press(&["Tab", "Tab", "Tab"]);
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
fn the_computer_is_marked_leaves_time_to_read_and_says_when_it_waits() {
    let page = Visit::output("classic");
    page.reduce_motion();
    page.click("#seats summary");
    page.click("[aria-label='Computer rolls for player 2']");
    page.click("#seated");
    assert_has(&page.text("#state li:last-child"), "Computer");
    let rows_after = |wait| page.eval(&format!("await pause({wait}); return all('#history tbody tr').length"));
    let (sentence, rows) = ("one('#status').textContent", "all('#history tbody tr').length");
    let hers = page.eval(&format!("rollTimes(2); await pause(1500); return [{sentence}.slice(0, 8), {rows}]"));
    assert_eq!(hers, json!(["A rolled", 1]), "a double click must not play the computer's turn");
    page.eval(&format!("while ({rows} < 2) await nextFrame()"));
    assert_has(page.eval("return location.hash").as_str().unwrap(), "&computer=2");

    page.click("#back");
    assert_has(&page.status(), "Press Roll, and the computer plays for B.");
    assert_eq!(rows_after(3000), 1);
    page.click("#roll");
    assert_eq!(rows_after(0), 2);
}

#[test]
fn children_get_plain_sentences() {
    let rules = json!({ "roll_again_on": [6], "third_in_a_row": "undo" });
    let page = Visit::of(&load(&board_of("lesson", rules)).page().unwrap());
    for (rolls, said) in [
        ("6", "A rolled 6 and moved from Start to 6. A six earns another roll, so A rolls again."),
        (
            "6,6,6",
            "A rolled a six for the third time in a row. That undoes the turn, so A goes back to Start. B is next.",
        ),
    ] {
        page.follow(&format!("#rolls={rolls}"));
        assert_eq!(page.status(), said);
    }
    assert_eq!(page.text("#whose b"), "Your turn, B!");

    let mut page = page;
    page.open_output("classic");
    let lesson_terms = "return one('.game').innerText.match(/Tentative|endpoint|Moved from|Connection/g)?.length ?? 0";
    page.follow("#scenario=overshoot&step=1");
    assert_eq!(page.eval(lesson_terms), 4);
    page.follow("#rolls=4,1,5");
    page.click("#more > summary");
    assert_eq!(page.eval(lesson_terms), 0);
}

#[test]
fn the_game_is_over_once_every_token_is_trapped() {
    let file = json!({ "board": { "rows": 1, "columns": 6 }, "rules": { "die": [2, 3] } });
    let page = Visit::of(&load(&file).page().unwrap());
    page.follow("#rolls=2,2,3");
    assert_eq!(page.eval("return isShown('#again')"), false);
    page.eval("scriptDie(() => 1); rollTimes(3)");
    assert_eq!(page.eval("return rollsSoFar()"), "2,2,3,3");
    assert_has(&page.status(), "the game is over");
    page.eval("await still()");
    page.click("#again");
    assert_eq!(page.eval("return [rollsSoFar(), document.activeElement.id]"), json!(["", "roll"]));
}

#[test]
fn labels_are_whole_letters_and_the_same_for_typed_names_as_for_built_ones() {
    let mut page = Visit::blank();
    let labels = "return some('[data-token] text').map(label => label.textContent)";
    for (names, expected) in [
        (vec!["Mia", "Max", "leo"], vec!["Mi", "Ma", "L"]),
        (vec!["Team 1", "Team 2", "Ana", "Anna", "A"], vec!["T1", "T2", "Aa", "An", "A"]),
        (
            vec!["🇧🇷 Rio", "🇧🇪 Gent", "👩🏽‍🚀 Kim", "प्रिया", "किरण", "e\u{301}lan"],
            vec!["🇧🇷", "🇧🇪", "👩🏽‍🚀", "प्रि", "कि", "E\u{301}"],
        ),
        (vec!["a", "A", "aa"], vec!["A", "A2", "Aa"]),
        (vec!["ស្រីមុំ", "ច័ន្ទ", "သန္တာ", "မောင်", "ကျော်", "น้ำ"], vec!["ស្រី", "ច័", "သ", "မေ", "ကျေ", "น้ำ"]),
    ] {
        page.open(&load(&json!({ "board": {}, "players": names })).page().unwrap());
        assert_eq!(page.eval(labels), json!(expected));
        page.open_output("chutes");
        page.eval(&format!("await goTo(new URLSearchParams({}.map(name => ['player', name])))", json!(names)));
        assert_eq!(page.eval(labels), json!(expected));
    }
}

#[test]
fn the_address_keeps_up_with_more_changes_than_a_browser_allows() {
    let page = Visit::output("classic");
    page.reduce_motion();
    page.eval(
        "for (let i = 0; i < 300; i++) { rollTimes(1); await null; if (i % 30) one('#back').click(); await null; }
         while (!location.hash.startsWith(`#rolls=${rollsSoFar()},`) || !location.hash.endsWith('&back=1')) await nextFrame()",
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

    page.click("#more > summary");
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
