use schemars::JsonSchema;
use serde::Serialize;

use super::Keyword;

/// Something that a move can show a learner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Event {
    /// It passes over the start of a connection.
    Pass,
    /// Its tentative landing is past the finish.
    Overshoot,
    /// Its tentative landing is the finish.
    Exact,
    /// It takes a ladder.
    Climb,
    /// It takes a snake.
    Slide,
    /// It takes two or more connections.
    Chain,
    /// It takes a connection, and stops where another starts.
    NoChain,
    /// It lands, short of the finish, where a connection ends and none starts.
    Endpoint,
    /// The token needs another roll to enter.
    Waiting,
    /// It is the third roll in a row to earn another, and is not walked.
    Penalty,
    /// It ends on a square, other than 0, where another token stands.
    Share,
    /// A single die shows 6, under rules in which no roll earns another, and it does not win.
    Six,
    /// It earns the same player another roll.
    Again,
    /// It wins.
    Win,
}

impl Keyword for Event {
    const WORDS: &[(&str, Self)] = &[
        ("pass", Self::Pass),
        ("overshoot", Self::Overshoot),
        ("exact", Self::Exact),
        ("climb", Self::Climb),
        ("slide", Self::Slide),
        ("chain", Self::Chain),
        ("no-chain", Self::NoChain),
        ("endpoint", Self::Endpoint),
        ("waiting", Self::Waiting),
        ("penalty", Self::Penalty),
        ("share", Self::Share),
        ("six", Self::Six),
        ("again", Self::Again),
        ("win", Self::Win),
    ];
}
