use std::fmt;

use serde::{Serialize, Serializer};

use super::Faces;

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
