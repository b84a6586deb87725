//! Which landings ask, and what they ask.

use schemars::JsonSchema;
use serde::Serialize;

use super::{Ask, Card, Game, Square};

/// What the odds, the minutes and the computer player take for granted.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
#[schemars(deny_unknown_fields)]
pub struct Assume {
    /// How often a question is answered right. By default 75.
    #[schemars(range(min = 1, max = 99))]
    pub right_percent: usize,
    /// How long a turn takes, without its questions. By default 10.
    #[serde(serialize_with = "crate::json::shortest")]
    #[schemars(range(min = 0.1, max = Assume::MOST_SECONDS))]
    pub seconds_per_turn: f64,
    /// How long a question takes. By default 20.
    #[serde(serialize_with = "crate::json::shortest")]
    #[schemars(range(min = 0, max = Assume::MOST_SECONDS))]
    pub seconds_per_question: f64,
}

impl Default for Assume {
    fn default() -> Self {
        Self { right_percent: 75, seconds_per_turn: 10.0, seconds_per_question: 20.0 }
    }
}

impl Assume {
    /// Teams write their answer down together, and then their tokens move briskly.
    pub const OF_ROUNDS: Self = Self { right_percent: 75, seconds_per_turn: 3.0, seconds_per_question: 45.0 };
    /// For a turn, or for a question.
    pub const MOST_SECONDS: usize = 3600;

    /// The mean seconds of a turn with its questions, in a match of this many of each.
    pub fn pace(self, turns: f64, questions: f64) -> f64 {
        self.seconds_per_turn + self.seconds_per_question * questions / turns
    }

    pub fn minutes(self, turns: f64, questions: f64) -> f64 {
        (turns * self.seconds_per_turn + questions * self.seconds_per_question) / 60.0
    }
}

impl Game {
    /// Whether a token that lands here is asked a question.
    pub(crate) fn asks_on(&self, landing: Square) -> bool {
        let is_the_place = match self.rules.ask {
            Ask::Never | Ask::Rounds => false,
            Ask::Connections => self.board.connection_from(landing).is_some(),
            Ask::Landings => true,
        };
        is_the_place && (!self.deck.is_empty() || self.own_question(landing).is_some())
    }

    /// Whether every turn begins with a question.
    pub(crate) fn has_rounds(&self) -> bool {
        self.rules.ask == Ask::Rounds && !self.deck.is_empty()
    }

    /// Whether any move asks.
    pub(crate) fn asks(&self) -> bool {
        self.has_rounds()
            || self.rules.ask != Ask::Never && (1..=self.board.finish()).any(|landing| self.asks_on(landing))
    }

    /// What a square asks in place of the deck's next card.
    pub(crate) fn own_question(&self, square: Square) -> Option<&Card> {
        self.words.get(&square).filter(|words| words.answer.is_some())
    }

    /// Those that a game could ask. A round takes its question from the deck.
    pub(crate) fn own_questions(&self) -> impl Iterator<Item = (Square, &Card)> {
        let squares = self.words.keys().filter(|_| self.rules.ask != Ask::Rounds);
        squares.filter_map(|&square| Some((square, self.own_question(square)?)))
    }

    /// Whether there is anything to ask.
    pub(crate) fn has_questions(&self) -> bool {
        !self.deck.is_empty() || self.own_questions().next().is_some()
    }

    /// Whether any card that could be asked is such a one.
    pub(crate) fn has_question(&self, is_such: impl Fn(&Card) -> bool) -> bool {
        self.deck.iter().chain(self.own_questions().map(|(_, card)| card)).any(is_such)
    }
}
