//! The rules for people at a table.

use super::rules::Rule;
use super::{Catalog, say};
use crate::game::{ConnectionKind, Dice, Game, Overshoot, RollAgain, Rules, Square, ThirdInARow};
use crate::text::shortened;

/// In the order that players meet them. `has_signs` if some words are listed and not on their squares.
pub fn rules(game: &Game, catalog: &Catalog, traps: &[Square], has_signs: bool) -> Vec<Rule> {
    let rules = [
        ("poster-need-heading", vec![say!(catalog, "poster-need-counters"), dice(&game.rules.dice, catalog)]),
        ("poster-start-heading", start(&game.rules, catalog)),
        ("poster-turn-heading", turn(&game.rules, catalog)),
        ("poster-landing-heading", landing(game, catalog)),
        ("poster-reading-heading", reading(game, catalog, has_signs)),
        ("poster-winning-heading", winning(game, catalog, traps)),
    ];
    let said = rules.into_iter().filter(|(_, sentences)| !sentences.is_empty());
    said.map(|(heading, sentences)| (catalog.text(heading), sentences.join(" "))).collect()
}

fn dice(dice: &Dice, catalog: &Catalog) -> String {
    match (dice.per_roll, dice.plain_sides().filter(|&sides| sides > 1)) {
        (1, Some(6)) => say!(catalog, "poster-need-die"),
        (_, Some(6)) => say!(catalog, "poster-need-dice"),
        (1, Some(sides)) => say!(catalog, "poster-need-die-sides", sides = sides),
        (_, Some(sides)) => say!(catalog, "poster-need-dice-sides", sides = sides),
        (1, None) => say!(catalog, "poster-need-die-listed", faces = catalog.all_of(&dice.faces)),
        (_, None) => say!(catalog, "poster-need-dice-listed", faces = catalog.all_of(&dice.faces)),
    }
}

fn start(rules: &Rules, catalog: &Catalog) -> Vec<String> {
    let place = match rules.start {
        0 => say!(catalog, "poster-start-off-board", start = catalog.isolated(&say!(catalog, "board-start"))),
        _ => say!(catalog, "poster-start-on-one"),
    };
    let mut sentences = vec![place, say!(catalog, "poster-start-order")];
    if !rules.enter_on.is_empty() {
        let rolls = catalog.any_of(catalog.runs(rules.enter_on.iter().copied()));
        sentences.push(say!(catalog, "poster-start-entry", rolls = rolls));
    }
    sentences
}

fn turn(rules: &Rules, catalog: &Catalog) -> Vec<String> {
    let roll = if rules.dice.per_roll == 1 { "poster-turn-die" } else { "poster-turn-dice" };
    let mut sentences = vec![catalog.text(roll), say!(catalog, "poster-turn-sharing")];
    sentences.push(match &rules.roll_again {
        RollAgain::Doubles => say!(catalog, "poster-again-doubles"),
        RollAgain::On(rolls) if rolls.is_empty() => return sentences,
        RollAgain::On(rolls) => {
            say!(catalog, "poster-again-rolls", rolls = catalog.any_of(catalog.runs(rolls.iter().copied())))
        }
    });
    sentences.push(catalog.text(match rules.third_in_a_row {
        ThirdInARow::Play => "poster-third-play",
        ThirdInARow::Void => "poster-third-void",
        ThirdInARow::Undo => "poster-third-undo",
        ThirdInARow::Restart => "poster-third-restart",
    }));
    sentences
}

fn landing(game: &Game, catalog: &Catalog) -> Vec<String> {
    let board = &game.board;
    let has = |kind: ConnectionKind| board.connections().any(|connection| connection.kind == kind);
    let can_chain = board.connections().any(|connection| board.connection_from(connection.to).is_some());
    said(
        catalog,
        [
            (has(ConnectionKind::Climb), "poster-landing-ladder"),
            (has(ConnectionKind::Slide), "poster-landing-snake"),
            (can_chain, if game.rules.chain { "poster-chains-on" } else { "poster-chains-off" }),
        ],
    )
}

fn reading(game: &Game, catalog: &Catalog, has_signs: bool) -> Vec<String> {
    let has_answers = game.words.values().any(|words| words.answer.is_some());
    said(
        catalog,
        [
            (!game.words.is_empty(), "poster-reading-aloud"),
            (has_signs, "poster-reading-signs"),
            (has_answers, "poster-reading-questions"),
        ],
    )
}

fn winning(game: &Game, catalog: &Catalog, traps: &[Square]) -> Vec<String> {
    let finish = game.board.finish();
    let overshoot = match game.rules.overshoot {
        Overshoot::Stay => say!(catalog, "poster-overshoot-stay"),
        Overshoot::Bounce => say!(catalog, "poster-overshoot-bounce", finish = finish),
        Overshoot::Win => say!(catalog, "poster-overshoot-win"),
    };
    let mut sentences = vec![say!(catalog, "poster-winning", finish = finish), overshoot];
    if traps.contains(&game.rules.start) {
        sentences.push(say!(catalog, "poster-unwinnable"));
    } else if !traps.is_empty() {
        let squares = shortened(&catalog.any_of(catalog.runs(traps.iter().copied())), 200);
        sentences.push(say!(catalog, "poster-traps", squares = squares));
    }
    sentences
}

/// The messages that apply.
fn said(catalog: &Catalog, messages: [(bool, &str); 3]) -> Vec<String> {
    messages.into_iter().filter(|&(applies, _)| applies).map(|(_, id)| catalog.text(id)).collect()
}
