//! A figure of the odds, or why there is none.

use std::fmt;

/// A number that is right to 9 digits, or the reason that there is none.
pub type Figure<T = f64> = Result<T, Why>;

/// The relative error that a figure may take from any one shortcut.
pub const TOLERANCE: f64 = 1e-10;
/// Two chances this close are taken to be equal.
pub const TIE: f64 = 1e-12;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Why {
    CannotBeWon,
    CanBeTrapped,
    Endless,
    HalfNeverFinish,
    NoClearPeak,
    OutOfRange,
    TooFewMatchesEnd,
    TooLong,
    TooMuchWork,
}

impl fmt::Display for Why {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::CannotBeWon => "the finish cannot be reached",
            Self::CanBeTrapped => "a token can get trapped, so the mean is infinite",
            Self::Endless => "a trapped token comes back for ever, so the mean is infinite",
            Self::HalfNeverFinish => "no more than half of all games ever end",
            Self::NoClearPeak => "many turns are equally likely, as far as can be computed",
            Self::OutOfRange => "it needs numbers too large or too small to compute to 9 digits",
            Self::TooFewMatchesEnd => "too many matches never end",
            Self::TooLong => "games last too long to follow turn by turn",
            Self::TooMuchWork => "it would take too long to compute for this board",
        })
    }
}
