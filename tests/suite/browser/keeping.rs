//! No slip of a finger, reload or night's sleep costs a live game.

use serde_json::{Value, json};

use crate::harness::*;

const FIVE: &str = "#rolls=2,3,4,5,1,2&player=Mia&player=Max&player=Leo&player=Ana&player=Eli";

fn game_on(page: &Visit) -> Value {
    page.eval("return [rollsSoFar(), snapshot().positions.map(([name]) => name).join()]")
}

fn five_players() -> Value {
    json!(["2,3,4,5,1,2", "Mia,Max,Leo,Ana,Eli"])
}

#[test]
fn back_undoes_a_reset_and_a_change_of_players_even_twice_over() {
    let page = Visit::output("classic");
    page.follow(FIVE);
    page.click("#reset");
    assert_has(&page.status(), "Press Back if you want the one before");
    page.click("#reset");
    page.click("#back");
    assert_has(&page.status(), "the game from before");
    assert_eq!(game_on(&page), five_players());

    page.eval("choose('#count', 2); choose('#count', 4)");
    assert_eq!(game_on(&page), json!(["", "Mia,Max,Leo,Ana"]), "the names are not forgotten");
    page.click("#back");
    assert_eq!(game_on(&page), five_players());

    page.eval("await goTo('rolls=9')");
    assert_eq!(game_on(&page), five_players(), "a link that does not fit changes nothing");
    page.eval("await goTo('rolls='); one('#back').click()");
    assert_eq!(game_on(&page), five_players());
}

#[test]
fn forward_and_roll_both_play_what_was_taken_back_also_after_a_reload() {
    let page = Visit::output("classic");
    page.follow("#rolls=2,3");
    page.eval("scriptDie(() => 4)");
    page.press(&["ArrowLeft", "ArrowLeft", "ArrowRight", "ArrowRight"]);
    assert_eq!(game_on(&page)[0], "2,3");
    page.eval("one('#back').click(); one('#back').click()");
    page.reload();
    assert_eq!(game_on(&page)[0], "");
    page.click("#forward");
    page.eval(
        "scriptDie(() => 4); rollTimes(1); one('#history tbody tr').click(); rollTimes(2); one('#forward').click()",
    );
    assert_eq!(
        (game_on(&page)[0].take(), page.status()),
        (json!("2,3,5"), "There is no roll to play again.".to_owned())
    );
}

#[test]
fn the_keys_step_on_after_the_link_was_shown_and_the_computer_waits_on_an_earlier_row() {
    let page = Visit::output("classic");
    page.follow("#rolls=2,3,4,5&computer=2&step=2");
    page.click("#more > summary");
    page.click("#link");
    page.press(&["ArrowRight"]);
    assert_has(&page.status(), "Move 3 of 4");
    assert_has(&page.text("#whose"), "Press Roll");
}

#[test]
fn a_reload_during_a_scenario_keeps_the_game_but_its_link_names_nobody() {
    let page = Visit::output("classic");
    page.follow(FIVE);
    page.click("[data-scenario=overshoot]");
    page.click("#link");
    assert_eq!(page.eval("return one('#address').value.split('#')[1]"), "scenario=overshoot&step=0");
    page.reload();
    page.click("[data-scenario=live]");
    assert_eq!(game_on(&page), five_players());
}

#[test]
fn the_last_game_of_this_board_is_offered_and_never_imposed() {
    let mut page = Visit::of(&load(&preset("classic")).page().unwrap());
    let is_offered = |page: &Visit| page.eval("return isShown('#resume')");
    assert_eq!(is_offered(&page), false);
    page.follow(&FIVE.replace("1,2&", "1&"));
    page.eval("scriptDie(() => 1); rollTimes(1); one('#reset').click()");

    page.follow("#rolls=6");
    page.follow("");
    assert_eq!((game_on(&page), is_offered(&page)), (json!(["", "A,B"]), json!(true)));
    page.click("#roll");
    assert_eq!(is_offered(&page), false);
    page.follow("");
    page.click("#resume");
    assert_eq!((game_on(&page), is_offered(&page)), (five_players(), json!(false)));

    page.open(&load(&changed(preset("classic"), json!({ "title": "Mended" }))).page().unwrap());
    assert_eq!(is_offered(&page), true);
    page.open(&load(&board_of("classic", json!({ "overshoot": "win" }))).page().unwrap());
    assert_eq!(is_offered(&page), false, "other rules would play those rolls differently");

    page.eval("while (!one('#state').dataset.winner) rollTimes(1)");
    page.follow("");
    assert_eq!(is_offered(&page), false, "that game is over");
}

#[test]
fn a_damaged_record_is_not_offered() {
    let page = Visit::output("classic");
    for record in ["rolls=7,%&player=", "null", r#"{"text":"rolls=7","time":1,"prints":""}"#] {
        page.eval(&format!(
            "localStorage.clear(); rollTimes(1); localStorage.setItem(localStorage.key(0), {record:?})"
        ));
        page.follow("");
        assert_eq!((kept(&page), page.eval("return isShown('#resume')")), (json!([]), json!(false)));
    }
}

fn kept(page: &Visit) -> Value {
    page.eval("return all('[data-kept]').map(button => button.dataset.kept)")
}

#[test]
fn a_game_outlasts_a_reset_and_the_computers_first_roll_after_it() {
    let page = Visit::output("classic");
    page.follow("#rolls=2,3,4&computer=1");
    page.eval("scriptDie(() => 4); rollTimes(1); one('#reset').click()");
    page.wait_until("return rollsSoFar()", json!("5"));
    page.follow("");
    assert_eq!(kept(&page), json!(["rolls=5&computer=1", "rolls=2,3,4,5&computer=1"]));
    page.click("#resume");
    assert_eq!(game_on(&page)[0], "2,3,4,5");
}

#[test]
fn boards_with_other_words_keep_their_games_apart_but_a_mended_word_loses_none() {
    let with = |words: [&str; 3]| {
        let board = json!({ "squares": { "2": words[0], "3": words[1], "4": words[2] } });
        load(&json!({ "board": board })).page().unwrap()
    };
    let mut page = Visit::of(&with(["cat", "dgo", "hen"]));
    page.eval("scriptDie(() => 0); rollTimes(2)");
    page.open(&with(["red", "blue", "green"]));
    assert_eq!(kept(&page), json!([]));
    page.eval("scriptDie(() => 1); rollTimes(2)");
    page.open(&with(["cat", "dog", "hen"]));
    assert_eq!(kept(&page), json!(["rolls=1,1"]));
}

#[test]
fn the_game_that_version_0_2_stored_is_offered_until_it_is_played_on() {
    let page = Visit::output("classic");
    page.eval("localStorage.setItem('snakes-2518dfa0', 'rolls=2,3&player=Mia&player=Max')");
    page.follow("");
    page.click("#games summary");
    assert_eq!(page.text("[data-kept] b"), "Mia on 2 · Max on 3");
    page.click("#resume");
    page.eval("scriptDie(() => 0); rollTimes(1)");
    page.follow("");
    assert_eq!(kept(&page), json!(["rolls=2,3,1&player=Mia&player=Max"]));
}

#[test]
fn back_never_drops_the_names_just_typed_and_the_game_before_is_listed_even_with_no_storage() {
    let mut page = Visit::blank();
    page.prepare("Object.defineProperty(window, 'localStorage', { get() { throw new Error('denied') } })");
    page.open_output("classic");
    page.eval("scriptDie(() => 1); rollTimes(2); one('#reset').click(); choose('.seat input', 'Zoe'); rollTimes(1)");
    page.press(&["ArrowLeft"; 3]);
    assert_eq!(game_on(&page), json!(["", "Zoe,B"]));
    page.click("#games summary");
    page.click("[data-kept]");
    assert_eq!(game_on(&page), json!(["2,2", "A,B"]));
    assert_eq!(kept(&page), json!(["rolls=2&player=Zoe&player=B"]));
}

#[test]
fn a_full_list_gives_up_a_short_game_before_a_long_one() {
    let page = Visit::output("classic");
    page.eval(
        "scriptDie(() => 1); rollTimes(5);
         for (let game = 0; game < 25; game++) {
           one('#reset').click(); choose('.seat input', `Game ${game}`); rollTimes(1); await pause(2);
         }",
    );
    page.follow("");
    let games = kept(&page);
    assert_eq!(games.as_array().unwrap().len(), 20);
    assert_eq!([&games[0], &games[19]], ["rolls=2&player=Game+24&player=B", "rolls=2,2,2,2,2"]);
}
