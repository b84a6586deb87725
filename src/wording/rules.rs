//! The rules, declared.

use super::{Catalog, say};
use crate::game::{Dice, Game, Overshoot, RollAgain, Square, ThirdInARow};
use crate::text::shortened;

/// A heading, and the sentences under it.
pub type Rule = (String, String);

/// Those that decide a move, in the order that a player meets them.
pub fn of_play(game: &Game, catalog: &Catalog) -> Vec<Rule> {
    let rule = |heading, sentences: Vec<String>| (catalog.text(heading), sentences.join(" "));
    let mut rules = vec![
        rule("rule-start-heading", start(game, catalog)),
        rule("rule-dice-heading", vec![dice(&game.rules.dice, catalog), say!(catalog, "rule-dice-move")]),
        rule("rule-turns-heading", turns(game, catalog)),
    ];
    if game.board.connections().next().is_some() {
        let chains = if game.rules.chain { "rule-chains-on" } else { "rule-chains-off" };
        rules.push(rule("rule-landing-heading", vec![say!(catalog, "rule-landing")]));
        rules.push(rule("rule-chains-heading", vec![catalog.text(chains)]));
    }
    rules.push(rule("rule-finish-heading", finish(game, catalog)));
    rules
}

pub fn traps(squares: &[Square], catalog: &Catalog) -> Option<Rule> {
    let listed = shortened(&catalog.any_of(catalog.runs(squares.iter().copied())), 200);
    (!squares.is_empty()).then(|| (say!(catalog, "rule-traps-heading"), say!(catalog, "rule-traps", squares = listed)))
}

pub fn source_of_rolls(has_tapes: bool, is_live: bool, catalog: &Catalog) -> Rule {
    let id = match (has_tapes, is_live) {
        (true, false) => "rule-chance-fixed",
        (true, true) => "rule-chance-both",
        (false, _) => "rule-chance-random",
    };
    (say!(catalog, "rule-chance-heading"), catalog.text(id))
}

fn start(game: &Game, catalog: &Catalog) -> Vec<String> {
    let place = if game.rules.start == 0 { "rule-start-off-board" } else { "rule-start-on-one" };
    let mut sentences = vec![catalog.text(place), say!(catalog, "rule-start-sharing")];
    if !game.rules.enter_on.is_empty() {
        let rolls = catalog.any_of(catalog.runs(game.rules.enter_on.iter().copied()));
        sentences.push(say!(catalog, "rule-start-entry", rolls = rolls));
    }
    sentences
}

fn dice(dice: &Dice, catalog: &Catalog) -> String {
    match (dice.per_roll, dice.plain_sides().filter(|&sides| sides > 1)) {
        (1, Some(sides)) => say!(catalog, "rule-one-die", sides = sides),
        (_, Some(sides)) => say!(catalog, "rule-two-dice", sides = sides),
        (1, None) => say!(catalog, "rule-one-die-listed", faces = catalog.all_of(&dice.faces)),
        (_, None) => say!(catalog, "rule-two-dice-listed", faces = catalog.all_of(&dice.faces)),
    }
}

fn turns(game: &Game, catalog: &Catalog) -> Vec<String> {
    let rules = &game.rules;
    let earner = match &rules.roll_again {
        RollAgain::Doubles => say!(catalog, "rule-again-doubles"),
        RollAgain::On(rolls) if !rolls.is_empty() => {
            say!(catalog, "rule-again-rolls", rolls = catalog.any_of(catalog.runs(rolls.iter().copied())))
        }
        RollAgain::On(_) => {
            return vec![catalog.text(match rules.dice.per_roll {
                2 => "rule-no-bonus-doubles",
                _ if rules.dice.faces.contains(&6) => "rule-no-bonus-six",
                _ => "rule-no-bonus",
            })];
        }
    };
    let third = match rules.third_in_a_row {
        ThirdInARow::Play => "rule-third-play",
        ThirdInARow::Void => "rule-third-void",
        ThirdInARow::Undo => "rule-third-undo",
        ThirdInARow::Restart => "rule-third-restart",
    };
    vec![earner, catalog.text(third)]
}

fn finish(game: &Game, catalog: &Catalog) -> Vec<String> {
    let overshoot = match game.rules.overshoot {
        Overshoot::Stay => "rule-overshoot-stay",
        Overshoot::Bounce => "rule-overshoot-bounce",
        Overshoot::Win => "rule-overshoot-win",
    };
    vec![say!(catalog, "rule-finish", finish = game.board.finish()), catalog.text(overshoot)]
}
