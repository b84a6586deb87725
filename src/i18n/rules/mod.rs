//! A game's rules in words. One list of facts is worded twice: for the page, and for the poster.

mod page;
pub mod poster;

use std::collections::BTreeSet;

pub use page::{of_play, source_of_rolls, traps};

use super::Catalog;
use crate::game::{Ask, Dice, Game, Overshoot, RollAgain, Rules, Square, ThirdInARow};
use crate::text::shortened;

/// In characters.
const LONGEST_LIST_OF_TRAPS: usize = 200;

/// One rule that applies to a game. Each wording matches on all of them, so neither can leave one out.
enum Fact<'a> {
    StartOffBoard,
    StartOnOne,
    /// Only these rolls bring a token onto the board.
    EnterOn(&'a BTreeSet<usize>),
    Dice(&'a Dice),
    NoExtraRoll,
    ExtraRollOn(&'a BTreeSet<usize>),
    ExtraRollOnDoubles,
    ThirdInARow(ThirdInARow),
    /// The board has ladders or snakes.
    Connections {
        chain: bool,
    },
    /// The board has squares with actions.
    Actions {
        chain: bool,
    },
    /// Questions decide moves.
    Questions(Ask),
    Finish(Overshoot),
}

/// In the order that a player meets them.
fn facts(game: &Game) -> Vec<Fact<'_>> {
    // Every field is named, so that a new rule does not compile until it is listed here.
    let &Rules { ref dice, start, overshoot, chain, ref roll_again, third_in_a_row, ref enter_on, ask } = &game.rules;

    let mut facts = vec![if start == 0 { Fact::StartOffBoard } else { Fact::StartOnOne }];
    if !enter_on.is_empty() {
        facts.push(Fact::EnterOn(enter_on));
    }
    facts.push(Fact::Dice(dice));
    match roll_again {
        RollAgain::On(rolls) if rolls.is_empty() => facts.push(Fact::NoExtraRoll),
        RollAgain::On(rolls) => facts.extend([Fact::ExtraRollOn(rolls), Fact::ThirdInARow(third_in_a_row)]),
        RollAgain::Doubles => facts.extend([Fact::ExtraRollOnDoubles, Fact::ThirdInARow(third_in_a_row)]),
    }
    if game.board.connections().next().is_some() {
        facts.push(Fact::Connections { chain });
    }
    if !game.board.actions.is_empty() {
        facts.push(Fact::Actions { chain });
    }
    if game.asks() {
        facts.push(Fact::Questions(ask));
    }
    facts.push(Fact::Finish(overshoot));
    facts
}

/// Ascending rolls or squares: `1, 3 to 9 or 12`.
fn any_of<'a>(numbers: impl IntoIterator<Item = &'a usize>, catalog: &Catalog) -> String {
    catalog.any_of(catalog.runs(numbers.into_iter().copied()))
}

fn any_trap(squares: &[Square], catalog: &Catalog) -> String {
    shortened(&any_of(squares, catalog), LONGEST_LIST_OF_TRAPS)
}
