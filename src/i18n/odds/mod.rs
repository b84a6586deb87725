//! The odds in plain sentences, for the page and for `analyze`.

mod figures;
mod headlines;
mod tables;

pub use headlines::headlines;
pub use tables::Table;

use super::{Catalog, say};
use crate::game::{Action, Connection, Game};
use crate::odds::{Odds, Why};

/// For the command line, which is in English.
pub fn number(value: f64) -> String {
    Catalog::english().figure(value)
}

/// For the command line, which is in English.
pub fn percent(chance: f64) -> String {
    Catalog::english().percent(chance)
}

pub fn turns_and_rolls(game: &Game, catalog: &Catalog) -> String {
    catalog.text(match () {
        () if game.has_simple_turns() => "odds-turn-is-a-roll",
        () if game.board.has(Action::MissTurn) => "odds-turn-can-be-missed",
        () => "odds-turn-has-rolls",
    })
}

pub fn most_hit_snake(odds: &Odds, catalog: &Catalog) -> Option<String> {
    let (Connection { from, to, .. }, times) = odds.most_hit_snake()?;
    Some(if times.is_finite() {
        say!(catalog, "odds-most-hit-snake", from = from, to = to, times = catalog.rounded(times))
    } else {
        say!(catalog, "odds-most-hit-snake-endless", from = from, to = to)
    })
}

pub fn no_figure(catalog: &Catalog, why: Why) -> String {
    catalog.text(match why {
        Why::CannotBeWon => "odds-none-cannot-be-won",
        Why::CanBeTrapped => "odds-none-can-be-trapped",
        Why::Endless => "odds-none-endless",
        Why::HalfNeverFinish => "odds-none-half-never-finish",
        Why::NoClearPeak => "odds-none-no-clear-peak",
        Why::OutOfRange => "odds-none-out-of-range",
        Why::TooFewMatchesEnd => "odds-none-too-few-matches-end",
        Why::TooLong => "odds-none-too-long",
        Why::TooMuchWork => "odds-none-too-much-work",
    })
}
