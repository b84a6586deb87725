use serde::{Serialize, Serializer};

use super::Square;

/// What a landing on a square does, where no ladder or snake starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// The token goes this far on, or back.
    Step(isize),
    /// The token goes back to where tokens start.
    Start,
    /// The turn ends, and the player's next one is passed over.
    MissTurn,
    /// The same player rolls again.
    RollAgain,
}

impl Action {
    /// Those that a game file names with a word.
    pub(crate) const WORDS: [(&str, Self); 3] =
        [("start", Self::Start), ("miss-turn", Self::MissTurn), ("roll-again", Self::RollAgain)];

    /// Where it takes a token from `square`, if it moves one. Tokens begin on `start`.
    pub(crate) fn target(self, square: Square, start: Square) -> Option<Square> {
        match self {
            Self::Step(distance) => square.checked_add_signed(distance),
            Self::Start => Some(start),
            Self::MissTurn | Self::RollAgain => None,
        }
    }
}

/// As a game file writes it: a number, or a word.
impl Serialize for Action {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Step(distance) => distance.serialize(out),
            _ => Self::WORDS.iter().find(|(_, action)| action == self).map(|(word, _)| word).serialize(out),
        }
    }
}
