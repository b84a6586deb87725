//! How a game is drawn. None of it changes a move.

use std::fmt;

use schemars::JsonSchema;
use serde::{Serialize, Serializer};

use super::{Keyword, Picture};

#[derive(Clone, Debug, Default, PartialEq, Serialize, JsonSchema)]
#[schemars(deny_unknown_fields)]
pub struct Look {
    /// How the board is drawn. By default "plain".
    pub theme: Theme,
    /// Colours such as "#ffd95e", which the squares take in turn.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schemars(with = "Vec<String>", length(min = 1, max = Look::MOST_COLORS), inner(pattern(r"^#[0-9a-fA-F]{6}$")))]
    pub colors: Vec<Color>,
    /// A PNG, JPEG, GIF or WebP: a path inside the game file's folder, or a `data:` URI.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<String>")]
    pub logo: Option<Picture>,
}

impl Look {
    pub const MOST_COLORS: usize = 6;

    /// Whether the squares have a theme's colours or the author's, which they keep on any screen.
    pub fn is_painted(&self) -> bool {
        self.theme != Theme::Plain || !self.colors.is_empty()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    /// Calm colours in a wooden frame.
    #[default]
    Plain,
    /// Leaves and vines.
    Jungle,
    /// Stars and planets.
    Space,
    /// Black on white, for a photocopier and for colouring in.
    Ink,
}

impl Keyword for Theme {
    const WORDS: &[(&str, Self)] =
        &[("plain", Self::Plain), ("jungle", Self::Jungle), ("space", Self::Space), ("ink", Self::Ink)];
}

/// Red, green and blue. It is displayed as `#rrggbb`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Color(pub [u8; 3]);

impl fmt::Display for Color {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(out, "#{red:02x}{green:02x}{blue:02x}")
    }
}

impl Serialize for Color {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_str(self)
    }
}
