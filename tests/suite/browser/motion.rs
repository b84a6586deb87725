use serde_json::json;
use snakes::Game;

use crate::harness::*;

#[test]
fn the_state_changes_at_once_and_the_token_walks_and_then_climbs() {
    let page = Visit::output("snakes");
    let seen = page.eval(
        "rollTimes(1);
         const { positions, drawn } = snapshot();
         const [walk] = document.getAnimations();
         walk.pause();
         const squares = new Set();
         for (let time = 0; time < walk.effect.getTiming().duration; time += 10) {
           walk.currentTime = time;
           squares.add(squareAt(middle(one('[data-token=A]'))));
         }
         return [positions[0], drawn[0], [...squares].filter(square => [0, 1, 2, 3, 9, 11].includes(square))]",
    );
    assert_eq!(seen, json!([["A", 11], ["A", 0], [0, 1, 2, 3, 9, 11]]));
}

#[test]
fn rolls_in_one_tick_move_one_token_at_a_time_in_one_motion_each() {
    let (page, main) = (Visit::output("snakes"), &Game::preset("lesson").unwrap().traces()[0]);
    let seen = page.eval(
        "const motions = [];
         const animate = Element.prototype.animate;
         Element.prototype.animate = function (...how) {
           const motion = animate.apply(this, how);
           motions.push([this.dataset.token, motion]);
           return motion;
         };
         rollTimes(6);
         const frames = await film();
         return [Math.max(...frames.map(tokens => tokens.filter(token => token.moving).length)),
                 motions.map(([token]) => token).join(''),
                 motions[0][1].playbackRate > motions[5][1].playbackRate]",
    );
    assert_eq!(seen, json!([1, "ABABAB", true]));
    page.agrees_with(main, 6);
}

#[test]
fn fast_clicks_lose_and_repeat_nothing() {
    let (page, main) = (Visit::output("snakes"), &Game::preset("lesson").unwrap().traces()[0]);
    (0..4).for_each(|_| page.click("#roll"));
    page.agrees_with(main, 4);
}

#[test]
fn back_and_reset_cancel_the_queue() {
    let (page, main) = (Visit::output("snakes"), &Game::preset("lesson").unwrap().traces()[0]);
    for (button, step) in [("#back", 4), ("#reset", 0)] {
        let left = page.eval(&format!("rollTimes(5); one('{button}').click(); return document.getAnimations().length"));
        assert_eq!(left, 0);
        page.agrees_with(main, step);
    }
}

#[test]
fn with_reduced_motion_tokens_are_simply_there() {
    let page = Visit::output("snakes");
    page.reduce_motion();
    let seen = page.eval("rollTimes(1); return [document.getAnimations().length, snapshot().drawn[0]]");
    assert_eq!(seen, json!([0, ["A", 11]]));
}
