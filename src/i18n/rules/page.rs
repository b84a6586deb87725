//! The rules as a page states them.

use super::{Fact, any_of, any_trap, facts};
use crate::game::{Action, Ask, Dice, Game, Overshoot, Square, ThirdInARow};
use crate::i18n::{Catalog, say};

/// A heading, and the sentences under it.
pub type Rule = (String, String);

/// The rules that decide a move. A live game has none of the lesson's terms.
pub fn of_play(game: &Game, catalog: &Catalog) -> Vec<Rule> {
    let mut topics: Vec<(&str, Vec<String>)> = Vec::new();
    let mut add = |heading, sentences: Vec<String>| match topics.last_mut() {
        Some((last, earlier)) if *last == heading => earlier.extend(sentences),
        _ => topics.push((heading, sentences)),
    };
    let texts = |ids: &[&str]| ids.iter().map(|id| catalog.text(id)).collect();
    // A child reads of the start, and not of 0, unless her teacher has worded that herself.
    let is_for_children = |id: &str| game.page.live && !game.phrases.contains_key(id);
    for fact in facts(game) {
        match fact {
            Fact::StartOffBoard if is_for_children("rule-start-off-board") => {
                add("rule-start-heading", texts(&["rule-live-start-off-board", "rule-start-sharing"]));
            }
            Fact::StartOffBoard => add("rule-start-heading", texts(&["rule-start-off-board", "rule-start-sharing"])),
            Fact::StartOnOne => add("rule-start-heading", texts(&["rule-start-on-one", "rule-start-sharing"])),
            Fact::EnterOn(rolls) if is_for_children("rule-start-entry") => {
                add("rule-start-heading", vec![say!(catalog, "rule-live-start-entry", rolls = any_of(rolls, catalog))]);
            }
            Fact::EnterOn(rolls) => {
                add("rule-start-heading", vec![say!(catalog, "rule-start-entry", rolls = any_of(rolls, catalog))]);
            }
            Fact::Dice(own) => add("rule-dice-heading", vec![dice(own, catalog), say!(catalog, "rule-dice-move")]),
            Fact::NoExtraRoll => add("rule-turns-heading", texts(&[no_extra_roll(game)])),
            Fact::ExtraRollOn(rolls) => {
                add("rule-turns-heading", vec![say!(catalog, "rule-again-rolls", rolls = any_of(rolls, catalog))]);
            }
            Fact::ExtraRollOnDoubles => add("rule-turns-heading", texts(&["rule-again-doubles"])),
            Fact::ThirdInARow(third) => add("rule-turns-heading", texts(&[third_in_a_row(third)])),
            Fact::Connections { chain } => {
                let (heading, chains) = match (game.page.live, chain) {
                    (false, true) => ("rule-chains-heading", "rule-chains-on"),
                    (false, false) => ("rule-chains-heading", "rule-chains-off"),
                    (true, true) => ("rule-live-chains-heading", "rule-live-chains-on"),
                    (true, false) => ("rule-live-chains-heading", "rule-live-chains-off"),
                };
                add("rule-landing-heading", texts(&["rule-landing"]));
                add(heading, texts(&[chains]));
            }
            Fact::Actions { chain } => add("rule-actions-heading", actions(game, chain, catalog)),
            Fact::Questions(ask) => add("rule-ask-heading", questions(game, ask, catalog)),
            Fact::Finish(overshoot) => add("rule-finish-heading", finish(game, overshoot, catalog)),
        }
    }
    topics.into_iter().map(|(heading, sentences)| (catalog.text(heading), sentences.join(" "))).collect()
}

pub fn traps(squares: &[Square], catalog: &Catalog) -> Option<Rule> {
    let sentence = say!(catalog, "rule-traps", squares = any_trap(squares, catalog));
    (!squares.is_empty()).then(|| (say!(catalog, "rule-traps-heading"), sentence))
}

pub fn source_of_rolls(has_tapes: bool, is_live: bool, catalog: &Catalog) -> Rule {
    let id = match (has_tapes, is_live) {
        (true, false) => "rule-chance-fixed",
        (true, true) => "rule-chance-both",
        (false, _) => "rule-chance-random",
    };
    (say!(catalog, "rule-chance-heading"), catalog.text(id))
}

fn dice(dice: &Dice, catalog: &Catalog) -> String {
    match (dice.per_roll, dice.plain_sides().filter(|&sides| sides > 1)) {
        (1, Some(sides)) => say!(catalog, "rule-one-die", sides = sides),
        (_, Some(sides)) => say!(catalog, "rule-two-dice", sides = sides),
        (1, None) => say!(catalog, "rule-one-die-listed", faces = catalog.all_of(&dice.faces)),
        (_, None) => say!(catalog, "rule-two-dice-listed", faces = catalog.all_of(&dice.faces)),
    }
}

/// It names the roll that players may expect to earn another.
fn no_extra_roll(game: &Game) -> &'static str {
    let dice = &game.rules.dice;
    if game.board.has(Action::RollAgain) {
        "rule-no-bonus-but-squares"
    } else if dice.per_roll == 2 {
        "rule-no-bonus-doubles"
    } else if dice.faces.contains(&6) {
        "rule-no-bonus-six"
    } else {
        "rule-no-bonus"
    }
}

fn third_in_a_row(third: ThirdInARow) -> &'static str {
    match third {
        ThirdInARow::Play => "rule-third-play",
        ThirdInARow::Void => "rule-third-void",
        ThirdInARow::Undo => "rule-third-undo",
        ThirdInARow::Restart => "rule-third-restart",
    }
}

fn actions(game: &Game, chain: bool, catalog: &Catalog) -> Vec<String> {
    let step = |(&square, &action): (&Square, &Action)| {
        let end = action.target(square, game.rules.start).filter(|_| action != Action::Start)?;
        Some(say!(catalog, "rule-step", start = square, end = end))
    };
    let steps: Vec<String> = game.board.actions.iter().filter_map(step).collect();
    let named = |(wanted, id): (Action, &'static str)| {
        let squares = game.board.actions.iter().filter(|&(_, &action)| action == wanted).map(|(square, _)| square);
        game.board.has(wanted).then(|| say!(catalog, id, squares = any_of(squares, catalog)))
    };
    let others = [
        (Action::Start, "rule-action-start"),
        (Action::MissTurn, "rule-action-miss"),
        (Action::RollAgain, "rule-action-again"),
    ];
    let steps = (!steps.is_empty()).then(|| say!(catalog, "rule-steps", steps = catalog.series(&steps)));
    let chains = catalog.text(if chain { "rule-actions-chain-on" } else { "rule-actions-chain-off" });
    steps.into_iter().chain(others.into_iter().filter_map(named)).chain([chains]).collect()
}

fn questions(game: &Game, ask: Ask, catalog: &Catalog) -> Vec<String> {
    let when = match ask {
        Ask::Rounds => "rule-ask-rounds",
        Ask::Connections => "rule-ask-connections",
        _ => "rule-ask-landings",
    };
    let ids = [Some(when), game.deck.is_empty().then_some("rule-ask-own-only"), Some("rule-ask-wrong")];
    ids.into_iter().flatten().map(|id| catalog.text(id)).collect()
}

fn finish(game: &Game, overshoot: Overshoot, catalog: &Catalog) -> Vec<String> {
    let overshoot = match overshoot {
        Overshoot::Stay => "rule-overshoot-stay",
        Overshoot::Bounce if game.page.live => "rule-live-overshoot-bounce",
        Overshoot::Bounce => "rule-overshoot-bounce",
        Overshoot::Win => "rule-overshoot-win",
    };
    vec![say!(catalog, "rule-finish", finish = game.board.finish()), catalog.text(overshoot)]
}
