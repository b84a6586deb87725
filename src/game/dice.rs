//! The dice, what they show, and the rolls of a tape.

use std::collections::BTreeSet;
use std::fmt;

use schemars::JsonSchema;
use serde::{Serialize, Serializer};

/// What is thrown for one roll. Its faces are in ascending order, and a loaded die repeats some.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Dice {
    /// A number N for faces 1 to N, or a list of equally likely faces. By default 6.
    #[serde(rename = "die", serialize_with = "write_die")]
    #[schemars(with = "Die")]
    pub faces: Vec<usize>,
    /// How many dice are thrown and added up. By default 1.
    #[serde(rename = "dice_per_roll")]
    #[schemars(range(min = 1, max = 2))]
    pub per_roll: usize,
}

#[derive(Serialize, JsonSchema)]
#[serde(untagged)]
enum Die<'a> {
    Sides(#[schemars(range(min = 1, max = 100))] usize),
    Faces(#[schemars(length(min = 1, max = 100), inner(range(min = 1, max = 100)))] &'a [usize]),
}

fn write_die<S: Serializer>(faces: &[usize], out: S) -> Result<S::Ok, S::Error> {
    plain_sides(faces).map_or(Die::Faces(faces), Die::Sides).serialize(out)
}

fn plain_sides(faces: &[usize]) -> Option<usize> {
    faces.iter().copied().eq(1..=faces.len()).then_some(faces.len())
}

/// What the dice show after one roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(untagged)]
pub enum Faces {
    /// The face of a single die.
    One(usize),
    /// The faces of two dice.
    Two(usize, usize),
}

impl Dice {
    /// N, if the faces are 1 to N once each.
    pub fn plain_sides(&self) -> Option<usize> {
        plain_sides(&self.faces)
    }

    /// Every way the dice can fall, all equally likely.
    pub fn outcomes(&self) -> Vec<Faces> {
        let faces = || self.faces.iter().copied();
        match self.per_roll {
            1 => faces().map(Faces::One).collect(),
            _ => faces().flat_map(|a| faces().map(move |b| Faces::Two(a, b))).collect(),
        }
    }

    pub fn rolls(&self) -> BTreeSet<usize> {
        self.outcomes().into_iter().map(Faces::roll).collect()
    }

    pub fn can_show(&self, faces: Faces) -> bool {
        let shown = faces.to_vec();
        shown.len() == self.per_roll && shown.iter().all(|face| self.faces.contains(face))
    }
}

impl Faces {
    /// The sum of the faces.
    pub fn roll(self) -> usize {
        match self {
            Self::One(face) => face,
            Self::Two(a, b) => a + b,
        }
    }

    pub(crate) fn is_double(self) -> bool {
        matches!(self, Self::Two(a, b) if a == b)
    }

    pub(crate) fn to_vec(self) -> Vec<usize> {
        match self {
            Self::One(face) => vec![face],
            Self::Two(a, b) => vec![a, b],
        }
    }
}

/// As `trace --rolls` and links write it: `3`, or `3+4`.
impl fmt::Display for Faces {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::One(face) => write!(out, "{face}"),
            Self::Two(a, b) => write!(out, "{a}+{b}"),
        }
    }
}

/// One entry of a tape. The answer is a second die: it counts only if the move asks a question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Roll {
    /// What the dice show.
    pub faces: Faces,
    /// Whether its question is answered wrong.
    pub is_wrong: bool,
}

impl Roll {
    /// A roll whose question is answered wrong.
    pub fn wrong(faces: Faces) -> Self {
        Self { faces, is_wrong: true }
    }
}

/// A roll whose question is answered right.
impl From<Faces> for Roll {
    fn from(faces: Faces) -> Self {
        Self { faces, is_wrong: false }
    }
}

/// As `trace --rolls` and links write it: `3`, `3+4` or `3x`.
impl fmt::Display for Roll {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}{}", self.faces, if self.is_wrong { "x" } else { "" })
    }
}

/// As a game file writes it: `3`, `[3, 4]` or `"3x"`.
impl Serialize for Roll {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        if self.is_wrong { out.collect_str(self) } else { self.faces.serialize(out) }
    }
}
