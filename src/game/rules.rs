//! The house rules.

use std::collections::{BTreeMap, BTreeSet};

use schemars::JsonSchema;
use serde::Serialize;

use super::{Dice, Faces, Square};

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[schemars(deny_unknown_fields)]
pub struct Rules {
    #[serde(flatten)]
    pub dice: Dice,
    /// Where tokens begin: 0 (off the board, the default) or 1.
    #[schemars(range(max = 1))]
    pub start: Square,
    /// What a roll past the finish does. By default "stay".
    pub overshoot: Overshoot,
    /// Whether a token goes on where a connection or a step leads to another. By default false.
    pub chain: bool,
    /// The rolls that earn another, such as `[6]`; or "doubles" with two dice. By default none.
    #[serde(rename = "roll_again_on")]
    pub roll_again: RollAgain,
    /// What the third such roll in one turn does. By default "play".
    pub third_in_a_row: ThirdInARow,
    /// The rolls on which a token may leave 0. By default, or if empty, any.
    #[schemars(with = "Vec<usize>")]
    pub enter_on: BTreeSet<usize>,
    /// When a question is asked. By default "landings" if there is a deck, or else "never".
    pub ask: Ask,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Overshoot {
    /// The token does not move.
    #[default]
    Stay,
    /// The token walks to the finish and back by what is left of the roll.
    Bounce,
    /// The token finishes.
    Win,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum RollAgain {
    /// Two dice that show the same face.
    Doubles,
    #[serde(untagged)]
    On(#[schemars(with = "Vec<usize>")] BTreeSet<usize>),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum ThirdInARow {
    /// It is played like any other.
    #[default]
    Play,
    /// It is not played, and the turn passes.
    Void,
    /// The token goes back to where it began the turn.
    Undo,
    /// The token goes back to the start.
    Restart,
}

/// A choice that a game file makes with one word.
pub trait Keyword: Copy + 'static {
    const WORDS: &[(&str, Self)];
}

impl Keyword for Overshoot {
    const WORDS: &[(&str, Self)] = &[("stay", Self::Stay), ("bounce", Self::Bounce), ("win", Self::Win)];
}

impl Keyword for ThirdInARow {
    const WORDS: &[(&str, Self)] =
        &[("play", Self::Play), ("void", Self::Void), ("undo", Self::Undo), ("restart", Self::Restart)];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Ask {
    /// No question decides a move.
    #[default]
    Never,
    /// A landing on a ladder's foot or a snake's head asks.
    Connections,
    /// Every landing asks, the finish too.
    Landings,
    /// Every turn begins with a question from the deck, and no landing asks.
    Rounds,
}

impl Keyword for Ask {
    const WORDS: &[(&str, Self)] = &[
        ("never", Self::Never),
        ("connections", Self::Connections),
        ("landings", Self::Landings),
        ("rounds", Self::Rounds),
    ];
}

/// Falls of the dice that the rules cannot tell apart.
#[derive(Clone, Copy, Debug)]
pub struct Throw {
    /// One of them.
    pub faces: Faces,
    /// How many of [`Dice::outcomes`] they are.
    pub ways: u64,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            dice: Dice { faces: (1..=6).collect(), per_roll: 1 },
            start: 0,
            overshoot: Overshoot::default(),
            chain: false,
            roll_again: RollAgain::On(BTreeSet::new()),
            third_in_a_row: ThirdInARow::default(),
            enter_on: BTreeSet::new(),
            ask: Ask::default(),
        }
    }
}

impl Rules {
    pub fn earns_another(&self, faces: Faces) -> bool {
        match &self.roll_again {
            RollAgain::On(rolls) => rolls.contains(&faces.roll()),
            RollAgain::Doubles => faces.is_double(),
        }
    }

    pub fn has_extra_rolls(&self) -> bool {
        !matches!(&self.roll_again, RollAgain::On(rolls) if rolls.is_empty())
    }

    /// All that the rules notice about a fall of the dice.
    pub fn throw_kind(&self, faces: Faces) -> (usize, bool) {
        (faces.roll(), self.earns_another(faces))
    }

    /// Every distinct throw, smallest roll first.
    pub fn throws(&self) -> Vec<Throw> {
        let mut throws = BTreeMap::new();
        for faces in self.dice.outcomes() {
            throws.entry(self.throw_kind(faces)).or_insert(Throw { faces, ways: 0 }).ways += 1;
        }
        throws.into_values().collect()
    }
}
