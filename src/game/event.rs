//! What a move can show a learner.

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
    /// A square's action moves the token on, or back.
    Step,
    /// It makes the player miss a turn.
    Miss,
    /// It ends on a square that gives another roll.
    Extra,
    /// Its question is answered right.
    Right,
    /// Its question is answered wrong.
    Wrong,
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
        ("step", Self::Step),
        ("miss", Self::Miss),
        ("extra", Self::Extra),
        ("right", Self::Right),
        ("wrong", Self::Wrong),
    ];
}

impl Event {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        Self::WORDS.iter().map(|&(_, event)| event)
    }

    /// As a game file writes it.
    pub(crate) fn word(self) -> &'static str {
        Self::WORDS[self as usize].0
    }
}

/// The events of one move, which have no order among themselves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Events(u64);

impl Events {
    pub fn has(self, event: Event) -> bool {
        self.with(event) == self
    }

    pub fn has_all(self, others: Self) -> bool {
        self.0 & others.0 == others.0
    }

    pub fn with(self, event: Event) -> Self {
        Self(self.0 | 1 << event as u64)
    }

    pub fn without(self, event: Event) -> Self {
        Self(self.0 & !(1 << event as u64))
    }

    pub fn iter(self) -> impl Iterator<Item = Event> {
        Event::all().filter(move |&event| self.has(event))
    }

    /// How many of `wanted`, from the first, a move with these events supplies. It supplies none twice.
    pub fn supply(self, wanted: &[Event]) -> usize {
        let mut left = self;
        let mut take = |event| {
            let before = left;
            left = left.without(event);
            before != left
        };
        wanted.iter().take_while(|&&event| take(event)).count()
    }
}

impl FromIterator<Event> for Events {
    fn from_iter<I: IntoIterator<Item = Event>>(events: I) -> Self {
        events.into_iter().fold(Self::default(), Self::with)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_event_has_the_word_that_it_is_written_as() {
        Event::all().for_each(|event| assert_eq!(crate::json::value(&event), event.word()));
    }
}
