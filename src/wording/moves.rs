//! One move in words. Its status sentence is a [`Deed`]'s followed by a [`Close`]'s.

use serde::{Deserialize, Serialize};

use crate::engine::{Effect, End, Move, Outcome, Then, connections_taken};
use crate::game::{Connection, ConnectionKind, Faces, Game, RollAgain, Square};
use crate::text::ranges;

const NO_VALUE: &str = "–";

/// What a roll did to the token: the start of the status, and two cells of the history.
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Deed {
    pub status: String,
    pub tentative: String,
    pub connection: String,
}

/// What it did to the turn: the end of the status, and the roll's cell.
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Close {
    pub status: String,
    pub roll: String,
}

/// The history's columns after the move's number: each one's `data-field`, and its heading.
pub const COLUMNS: [(&str, &str); 6] = [
    ("actor", "Player"),
    ("from", "From"),
    ("roll", "Roll"),
    ("tentative", "Tentative landing"),
    ("connection", "Connection"),
    ("to", "Final"),
];

/// Moves and turns are the same thing, unless a roll can earn another.
pub fn counter_heading(game: &Game) -> &'static str {
    if game.rules.has_extra_rolls() { "Move" } else { "Turn" }
}

/// A move's row, in the order of [`COLUMNS`].
pub fn cells(played: &Move, deed: &Deed, close: &Close) -> [String; 6] {
    let or_blank = |square: Option<Square>| square.map(|square| square.to_string()).unwrap_or_default();
    let value_of = |slot: &str| match slot {
        "actor" => played.actor.clone(),
        "from" => played.from.to_string(),
        "roll" => played.roll.to_string(),
        "faces" => played.faces.to_string(),
        "tentative" => or_blank(played.tentative),
        "landing" => or_blank(played.landing),
        "to" => played.to.to_string(),
        unknown => format!("{{{unknown}}}"),
    };
    ["{actor}", "{from}", &close.roll, &deed.tentative, &deed.connection, "{to}"]
        .map(|cell| super::fill(cell, value_of))
}

pub fn row(game: &Game, played: &Move) -> [String; 6] {
    cells(played, &deed(game, played.effect), &close(game, played.then))
}

pub fn deed(game: &Game, effect: Effect) -> Deed {
    let finish = game.board.finish();
    let taken: Vec<Connection> = effect.landing.into_iter().flat_map(|at| connections_taken(game, at)).collect();
    let none = |status: &str, why: &str| (status.to_owned(), format!("None; {why}"));
    let (status, connection) = match (effect.outcome, effect.landing) {
        (Outcome::Penalty, _) => penalty(game, effect.end),
        (Outcome::Waiting, _) => none(&format!(" and stays off the board, {}", entry_need(game)), "waiting to enter"),
        (Outcome::Stayed, _) | (_, None) => {
            none(", but {tentative} is past the finish, so {actor} stays on {from}", "overshoot, so no move")
        }
        (Outcome::Bounced, _) if taken.is_empty() => {
            none(", overshot to {tentative} and bounced back to {to}", "bounced")
        }
        (Outcome::Bounced, _) => ride(game, ", overshot to {tentative}, bounced back to {landing}", &taken),
        _ if !taken.is_empty() => ride(game, ", landed on {landing}", &taken),
        _ if effect.tentative > Some(finish) => {
            none(" and passed the finish, which counts as reaching {to}", "past the finish")
        }
        (_, Some(landing)) if landing == finish => (" and landed exactly on {to}".to_owned(), "None".to_owned()),
        (_, Some(landing)) if game.board.a_connection_ends_on(landing) => {
            none(" and moved from {from} to {to}, where a connection ends but none starts", "endpoint is not a start")
        }
        _ => (" and moved from {from} to {to}".to_owned(), "None".to_owned()),
    };
    let tentative = match effect.outcome {
        Outcome::Penalty | Outcome::Waiting => NO_VALUE,
        Outcome::Bounced => "{tentative}, back to {landing}",
        Outcome::Moved | Outcome::Stayed => "{tentative}",
    };
    Deed { status: format!("{{actor}} rolled {}{status}", roll(game)), tentative: tentative.to_owned(), connection }
}

fn roll(game: &Game) -> &'static str {
    if game.rules.dice.per_roll == 1 { "{roll}" } else { "{roll} ({faces})" }
}

fn entry_need(game: &Game) -> String {
    match &game.rules.enter_on {
        few if few.len() <= 4 => format!("needing a roll of {} to enter", ranges(few.iter().copied(), "or")),
        _ => "needing another roll to enter".to_owned(),
    }
}

fn penalty(game: &Game, end: End) -> (String, String) {
    let third = if game.rules.roll_again == RollAgain::Doubles { "third double" } else { "third bonus roll" };
    let (consequence, note) = match end {
        End::WhereItStood => ("which is void, and stays on {from}", "void"),
        End::WhereTheTurnBegan => ("which undoes the turn, and goes back to {to}", "turn undone"),
        End::On(_) => ("and goes back to the start", "back to the start"),
    };
    (format!(", a {third} in a row, {consequence}"), format!("None; third in a row, {note}"))
}

/// `arrival` tells how the token got to the first of the connections `taken`.
fn ride(game: &Game, arrival: &str, taken: &[Connection]) -> (String, String) {
    // With slots for its ends, one template serves every lone ladder, and one every lone snake.
    let ends = |connection: &Connection| match taken {
        [_] => ["{landing}", "{to}"].map(str::to_owned),
        _ => [connection.from, connection.to].map(|square| square.to_string()),
    };
    let told = |connection: &Connection| match (connection.kind, ends(connection)) {
        (ConnectionKind::Climb, [from, to]) => (format!("climbed the ladder to {to}"), format!("Climb {from}→{to}")),
        (ConnectionKind::Slide, [from, to]) => (format!("slid down the snake to {to}"), format!("Slide {from}→{to}")),
    };
    let (legs, cells): (Vec<String>, Vec<String>) = taken.iter().map(told).unzip();
    let legs = match taken.len() {
        ..=3 => legs.join(", then "),
        many => format!("followed a chain of {many} connections to {{to}}"),
    };
    let cell = cells.join(", ");
    match taken.last().and_then(|last| game.board.connection_from(last.to)) {
        Some(unused) => (
            format!(
                "{arrival} and {legs}, but takes no second connection, though a {} starts there",
                unused.kind.noun()
            ),
            format!("{cell}; no chaining"),
        ),
        None => (format!("{arrival} and {legs}"), cell),
    }
}

pub fn close(game: &Game, then: Then) -> Close {
    let (status, note) = match then {
        Then::Wins => ("; {actor} is the winner!", ""),
        Then::RollsAgain { .. } => ("; that roll earns another, so {actor} rolls again.", ", rolls again"),
        Then::Passes => ("; {next} is next.", ""),
    };
    Close { status: status.to_owned(), roll: format!("{}{note}", roll(game)) }
}

/// On a tape there is more to point out: its end, and a six that learners expect a bonus for.
pub fn close_on_tape(game: &Game, played: &Move, is_last: bool) -> Close {
    let plain = close(game, played.then);
    let status = match played.then {
        Then::Wins => return plain,
        _ if is_last => "; {next} is next, and the demonstration is over with no winner.",
        _ if played.faces == Faces::One(6) && !game.rules.has_extra_rolls() => {
            "; a six earns no bonus, so {next} is next."
        }
        _ => return plain,
    };
    Close { status: status.to_owned(), ..plain }
}
