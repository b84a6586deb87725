//! Works two tabs of one page in a seeded random order. Whatever was made stays reachable, unless it was changed by hand.

use std::collections::BTreeSet;

use proptest::prelude::Rng;
use serde_json::json;

use crate::harness::*;

/// The live game's players and all its rolls, as its address has them.
fn game_in(tab: &Visit) -> String {
    let address = tab.eval("await nextFrame(); return location.hash.slice(1).replace(/&back=\\d+/, '')");
    address.as_str().unwrap().to_owned()
}

#[test]
fn no_game_is_lost_whatever_is_pressed_in_either_tab() {
    let first = Visit::output("classic");
    let (second, watcher) = (first.another_tab(), first.another_tab());
    let mut rng = seeded_rng();
    let mut pick = |count: usize| rng.next_u32() as usize % count;
    let mut made = BTreeSet::new();
    for step in 0..90 {
        let tab = [&first, &second][pick(2)];
        let before = game_in(tab);
        let (is_an_edit, script) = match pick(16) {
            0..=5 => (true, format!("scriptDie(() => {}); rollTimes(1)", pick(2))),
            6 | 7 => (false, "one('#back').click()".to_owned()),
            8 => (true, format!("choose('.seat input', 'Name {step}')")),
            9 => (false, "one('#reset').click()".to_owned()),
            10 => (false, format!("choose('#count', {})", 1 + pick(3))),
            11 => (false, "one('[data-scenario=overshoot]').click(); one('[data-scenario=live]').click()".to_owned()),
            12 | 13 => (false, format!("all('[data-kept]').at({})?.click()", pick(2))),
            action => {
                tab.follow(&if action == 14 { format!("#{before}") } else { String::new() });
                (false, String::new())
            }
        };
        println!("{script}");
        tab.eval(&script);
        if is_an_edit {
            made.remove(&before);
            made.extend(Some(game_in(tab)).filter(|game| !game.is_empty()));
        }
        let lost =
            format!("return {}.filter(game => !all('[data-kept]').some(it => it.dataset.kept === game))", json!(made));
        watcher.wait_until(&lost, json!([]));
    }

    assert!(made.len() >= 8, "too few games were made: {made:?}");
    for game in made {
        watcher.eval(&format!("all('[data-kept]').find(it => it.dataset.kept === {game:?}).click()"));
        assert_eq!(game_in(&watcher), game);
    }
}
