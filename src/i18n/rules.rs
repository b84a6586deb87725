//! The rules, declared.

use super::{Catalog, say};
use crate::game::{Action, Ask, Dice, Game, Overshoot, RollAgain, Square, ThirdInARow};
use crate::text::shortened;

/// A heading, and the sentences under it.
pub type Rule = (String, String);

/// Those that decide a move, in the order that a player meets them. A live game has none of the lesson's terms.
pub fn of_play(game: &Game, catalog: &Catalog) -> Vec<Rule> {
    let rule = |heading, sentences: Vec<String>| (catalog.text(heading), sentences.join(" "));
    let mut rules = vec![
        rule("rule-start-heading", start(game, catalog)),
        rule("rule-dice-heading", vec![dice(&game.rules.dice, catalog), say!(catalog, "rule-dice-move")]),
        rule("rule-turns-heading", turns(game, catalog)),
    ];
    if game.board.connections().next().is_some() {
        let (heading, chains) = match (game.page.live, game.rules.chain) {
            (false, true) => ("rule-chains-heading", "rule-chains-on"),
            (false, false) => ("rule-chains-heading", "rule-chains-off"),
            (true, true) => ("rule-live-chains-heading", "rule-live-chains-on"),
            (true, false) => ("rule-live-chains-heading", "rule-live-chains-off"),
        };
        rules.push(rule("rule-landing-heading", vec![say!(catalog, "rule-landing")]));
        rules.push(rule(heading, vec![catalog.text(chains)]));
    }
    rules.extend((!game.board.actions.is_empty()).then(|| rule("rule-actions-heading", actions(game, catalog))));
    rules.extend(game.asks().then(|| rule("rule-ask-heading", questions(game, catalog))));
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
                _ if game.board.has(Action::RollAgain) => "rule-no-bonus-but-squares",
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

fn actions(game: &Game, catalog: &Catalog) -> Vec<String> {
    let step = |(&square, &action): (&Square, &Action)| {
        let end = action.target(square, game.rules.start).filter(|_| action != Action::Start)?;
        Some(say!(catalog, "rule-step", start = square, end = end))
    };
    let steps: Vec<String> = game.board.actions.iter().filter_map(step).collect();
    let named = |(wanted, id): (Action, &'static str)| {
        let squares = game.board.actions.iter().filter(|&(_, &action)| action == wanted).map(|(&square, _)| square);
        game.board.has(wanted).then(|| say!(catalog, id, squares = catalog.any_of(catalog.runs(squares))))
    };
    let others = [
        (Action::Start, "rule-action-start"),
        (Action::MissTurn, "rule-action-miss"),
        (Action::RollAgain, "rule-action-again"),
    ];
    let steps = (!steps.is_empty()).then(|| say!(catalog, "rule-steps", steps = catalog.series(&steps)));
    let chains = catalog.text(if game.rules.chain { "rule-actions-chain-on" } else { "rule-actions-chain-off" });
    steps.into_iter().chain(others.into_iter().filter_map(named)).chain([chains]).collect()
}

fn questions(game: &Game, catalog: &Catalog) -> Vec<String> {
    let when = if game.rules.ask == Ask::Connections { "rule-ask-connections" } else { "rule-ask-landings" };
    let ids = [Some(when), game.deck.is_empty().then_some("rule-ask-own-only"), Some("rule-ask-wrong")];
    ids.into_iter().flatten().map(|id| catalog.text(id)).collect()
}

fn finish(game: &Game, catalog: &Catalog) -> Vec<String> {
    let overshoot = match game.rules.overshoot {
        Overshoot::Stay => "rule-overshoot-stay",
        Overshoot::Bounce if game.page.live => "rule-live-overshoot-bounce",
        Overshoot::Bounce => "rule-overshoot-bounce",
        Overshoot::Win => "rule-overshoot-win",
    };
    vec![say!(catalog, "rule-finish", finish = game.board.finish()), catalog.text(overshoot)]
}
