//! One roll.

use serde::Serialize;

use crate::game::{Connection, Faces, Game, Overshoot, Rules, Square, ThirdInARow};

/// What kind of thing a roll did to the token.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Outcome {
    /// It walked forward, perhaps to win with an overshoot.
    Moved,
    /// It overshot and did not move.
    Stayed,
    /// It overshot and walked back.
    Bounced,
    /// It needs another roll to enter.
    Waiting,
    /// It was the third roll in a row to earn another.
    Penalty,
    /// Its question was answered wrong, so it went back to where it stood.
    Returned,
}

/// What a roll does to the token.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Effect {
    pub outcome: Outcome,
    pub tentative: Option<Square>,
    pub landing: Option<Square>,
    pub end: End,
}

/// Where the token ends. Leaving the last two open lets one table entry serve every square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum End {
    On(Square),
    WhereItStood,
    WhereTheTurnBegan,
}

/// What a roll does to the turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Then {
    Wins,
    RollsAgain { streak: usize },
    Passes,
}

impl End {
    pub fn square(self, from: Square, turn_began_on: Square) -> Square {
        match self {
            Self::On(square) => square,
            Self::WhereItStood => from,
            Self::WhereTheTurnBegan => turn_began_on,
        }
    }
}

/// Plays `faces` from `from`, after `streak` earlier rolls in this turn.
pub fn step(game: &Game, from: Square, streak: usize, faces: Faces) -> (Effect, Then) {
    let (penalty, then) = turn_taking(&game.rules, streak, faces);
    let effect = penalty.unwrap_or_else(|| walk(game, from, faces.roll()));
    (effect, if wins(game, effect) { Then::Wins } else { then })
}

/// How many lengths of streak the rules can tell apart. A longer one counts as the last of them.
pub fn streaks(rules: &Rules) -> usize {
    match rules.third_in_a_row {
        _ if !rules.has_extra_rolls() => 1,
        ThirdInARow::Play => 2,
        _ => 3,
    }
}

/// The half of a roll that does not depend on the square: a penalty, and who goes on.
pub fn turn_taking(rules: &Rules, streak: usize, faces: Faces) -> (Option<Effect>, Then) {
    if !rules.earns_another(faces) {
        return (None, Then::Passes);
    }
    let end = match (streak, rules.third_in_a_row) {
        (2, ThirdInARow::Void) => End::WhereItStood,
        (2, ThirdInARow::Undo) => End::WhereTheTurnBegan,
        (2, ThirdInARow::Restart) => End::On(rules.start),
        _ => return (None, Then::RollsAgain { streak: (streak + 1).min(streaks(rules) - 1) }),
    };
    (Some(Effect { outcome: Outcome::Penalty, tentative: None, landing: None, end }), Then::Passes)
}

/// The half of a roll that does not depend on the turn.
pub fn walk(game: &Game, from: Square, roll: usize) -> Effect {
    let (rules, finish) = (&game.rules, game.board.finish());
    let unmoved = |outcome, tentative| Effect { outcome, tentative, landing: None, end: End::WhereItStood };
    if from == 0 && !rules.enter_on.is_empty() && !rules.enter_on.contains(&roll) {
        return unmoved(Outcome::Waiting, None);
    }
    let tentative = from + roll;
    let (outcome, landing) = match rules.overshoot {
        _ if tentative <= finish => (Outcome::Moved, tentative),
        Overshoot::Stay => return unmoved(Outcome::Stayed, Some(tentative)),
        Overshoot::Bounce => (Outcome::Bounced, 2 * finish - tentative),
        Overshoot::Win => (Outcome::Moved, finish),
    };
    let to = connections_taken(game, landing).last().map_or(landing, |connection| connection.to);
    Effect { outcome, tentative: Some(tentative), landing: Some(landing), end: End::On(to) }
}

/// The connections that carry a token which lands on `landing`.
pub fn connections_taken(game: &Game, landing: Square) -> impl Iterator<Item = Connection> + '_ {
    game.board.chain_from(landing).take(if game.rules.chain { usize::MAX } else { 1 })
}

pub fn wins(game: &Game, effect: Effect) -> bool {
    effect.end == End::On(game.board.finish())
}
