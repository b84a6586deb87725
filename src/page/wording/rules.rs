//! The rules, declared.

use crate::game::{ConnectionKind, Dice, Game, Overshoot, RollAgain, Square, ThirdInARow};
use crate::text::{counted, grouped, listed, ranges, shortened};

/// A heading, and the sentences under it.
pub type Rule = (&'static str, String);

pub const OWN_RULES: &str = "These are this board's own rules, not any manufacturer's.";

pub fn board_description(game: &Game) -> String {
    let board = &game.board;
    let count = |kind: ConnectionKind| counted(board.connections().filter(|c| c.kind == kind).count(), kind.noun());
    let (ladders, snakes) = (count(ConnectionKind::Climb), count(ConnectionKind::Slide));
    format!("{} by {} board with {ladders} and {snakes}", board.rows, board.columns)
}

/// Those that decide a move, in the order that a player meets them.
pub fn of_play(game: &Game) -> Vec<Rule> {
    let mut rules =
        vec![("Start", start(game)), ("Valid rolls", valid_rolls(&game.rules.dice)), ("Turns", turns(game))];
    if game.board.connections().next().is_some() {
        rules.extend([("Landing", LANDING.to_owned()), ("Chains", chains(game).to_owned())]);
    }
    rules.push(("Finish", finish(game)));
    rules
}

pub fn traps(squares: &[Square]) -> Option<Rule> {
    let listed = shortened(&ranges(squares.iter().copied(), "or"), 200);
    (!squares.is_empty())
        .then(|| ("Traps", format!("A token on {listed} can never finish, so a game may have no winner.")))
}

pub fn source_of_rolls(has_tapes: bool, is_live: bool) -> Rule {
    let sentence = match (has_tapes, is_live) {
        (true, false) => "The rolls are fixed, not random: each comes from a tape, so every run is the same.",
        (true, true) => {
            "The live game's rolls are random. A demonstration's are fixed, not random: they come from its tape."
        }
        (false, _) => "The rolls are random, drawn by the browser with no face favoured.",
    };
    ("Chance", sentence.to_owned())
}

const LANDING: &str = "Only the landing square counts: a token climbs from a ladder's foot and slides from a snake's \
    head, and passing either does nothing. There is no reversing: a ladder's top and a snake's tail lead nowhere.";

fn start(game: &Game) -> String {
    let place = if game.rules.start == 0 { "off the board, at 0" } else { "on square 1" };
    let entry = match &game.rules.enter_on {
        any if any.is_empty() => String::new(),
        rolls => format!(
            " A token on 0 needs a roll of {} to enter, and then moves by that roll.",
            ranges(rolls.iter().copied(), "or")
        ),
    };
    format!("Tokens start {place}. They may share a square, and never affect each other.{entry}")
}

fn valid_rolls(dice: &Dice) -> String {
    let faces = match dice.plain_sides() {
        Some(1) => "the single face 1".to_owned(),
        Some(sides) => format!("the faces 1 to {sides}"),
        None => format!("the equally likely faces {}", listed(&dice.faces, "and")),
    };
    match dice.per_roll {
        1 => format!("A roll is one die with {faces}. The token moves forward by that many squares."),
        _ => format!("A roll is the sum of two dice, each with {faces}. The token moves forward by that many squares."),
    }
}

fn turns(game: &Game) -> String {
    let rules = &game.rules;
    let earner = match &rules.roll_again {
        RollAgain::Doubles => "A double".to_owned(),
        RollAgain::On(rolls) if !rolls.is_empty() => format!("A roll of {}", ranges(rolls.iter().copied(), "or")),
        RollAgain::On(_) => {
            let other = match rules.dice.per_roll {
                2 => "for doubles, or for any other roll",
                _ if rules.dice.faces.contains(&6) => "for a six, or for any other roll",
                _ => "for any roll",
            };
            return format!("A turn is one roll. There is no bonus {other}.");
        }
    };
    let third = match rules.third_in_a_row {
        ThirdInARow::Play => "There is no limit to such rolls in a row.",
        ThirdInARow::Void => "The third in a row is void: the token stays, and the turn passes.",
        ThirdInARow::Undo => {
            "The third in a row undoes the turn: the token goes back to where it began the turn, which passes."
        }
        ThirdInARow::Restart => "The third in a row sends the token back to the start, and the turn passes.",
    };
    format!("{earner} earns another roll, even if the token could not move. {third}")
}

fn chains(game: &Game) -> &'static str {
    if game.rules.chain {
        "Connections chain: if one ends where another starts, the token goes on."
    } else {
        "There is no chaining: a move takes at most one ladder or snake, even if it ends where another starts."
    }
}

fn finish(game: &Game) -> String {
    let overshoot = match game.rules.overshoot {
        Overshoot::Stay => "The finish must be exact: after a roll that would go past it, the token stays where it is.",
        Overshoot::Bounce => {
            "The finish must be exact: a roll that goes past it bounces back by the excess, and that is the landing square."
        }
        Overshoot::Win => "No exact roll is needed: one that goes past the finish wins too.",
    };
    format!("The first token on {} wins at once. {overshoot}", grouped(game.board.finish()))
}
