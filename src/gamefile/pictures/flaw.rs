//! Why some bytes cannot be a game's picture, and what to do about it.

use crate::diagnostic::Diagnostic;
use crate::game::Picture;
use crate::i18n::{Value, message};

pub const PICTURE_FILE_LIMIT: usize = 32 << 20;
pub const MOST_PIXELS: u64 = 120_000_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flaw {
    Unknown,
    Heic,
    Svg,
    Damaged,
    TooLarge,
    /// It must be turned, shrunk or converted, which takes the feature `photos`.
    #[cfg_attr(feature = "photos", allow(dead_code))]
    Unready,
}

impl Flaw {
    /// `name` is what the picture is called, in quotes.
    pub fn of(self, name: impl Into<Value>) -> Diagnostic {
        let name: Value = name.into();
        let (megabytes, megapixels) = (PICTURE_FILE_LIMIT >> 20, (MOST_PIXELS / 1_000_000) as usize);
        let convert = message!("problem-picture-convert-advice");
        let shrink = message!("problem-picture-shrink-advice", pixels = Picture::LONGEST_SIDE);
        let (fault, advice) = match self {
            Self::Unknown => (message!("problem-picture-unknown", name = name), convert),
            Self::Heic => (message!("problem-picture-heic", name = name), message!("problem-picture-heic-advice")),
            Self::Svg => (message!("problem-picture-svg", name = name), convert),
            Self::Damaged => {
                (message!("problem-picture-damaged", name = name), message!("problem-picture-damaged-advice"))
            }
            Self::TooLarge => (
                message!("problem-picture-too-large", name = name, megabytes = megabytes, megapixels = megapixels),
                shrink,
            ),
            Self::Unready => (message!("problem-picture-unready", name = name), shrink),
        };
        Diagnostic::error(fault).advice(advice)
    }
}
