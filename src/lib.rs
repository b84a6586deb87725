//! Turns a Snakes and Ladders game file into one self-contained HTML page.
//!
//! ```
//! use snakes::{Faces, Game};
//!
//! let game = Game::load(br#"{ "board": { "rows": 5, "columns": 5, "ladders": { "3": 11 } } }"#)?;
//! let trace = game.play(&[Faces::One(3), Faces::One(1)])?;
//! assert_eq!(trace.moves[0].to, 11);
//! assert!(game.page()?.starts_with("<!DOCTYPE html>"));
//! # Ok::<(), snakes::Report>(())
//! ```

#![warn(missing_docs)]

mod art;
pub mod author;
#[cfg(feature = "cli")]
mod cli;
mod diagnostic;
pub mod editor;
mod engine;
mod export;
mod game;
mod inspect;
mod json;
mod load;
mod odds;
mod page;
mod review;
mod text;
mod wording;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main;
pub use diagnostic::Report;
pub use engine::{Move, Outcome, Trace};
pub use game::{Connection, ConnectionKind, Event, Faces, Game};

use diagnostic::Diagnostic;

impl Game {
    /// Reads a game file, or the game in a page built earlier.
    pub fn load(bytes: &[u8]) -> Result<Self, Report> {
        Ok(inspect::load_file_or_page("game", bytes, &[])?.game)
    }

    /// A built-in game: `lesson`, `classic` or `chutes`.
    pub fn preset(name: &str) -> Result<Self, Report> {
        Self::load(load::Preset::find(name)?.text.as_bytes())
    }

    /// Plays each scenario.
    pub fn traces(&self) -> Vec<Trace> {
        engine::traces(self)
    }

    /// Plays a tape from the start. Rolls after a win are left unplayed, and one that the dice cannot
    /// show is an error.
    pub fn play(&self, rolls: &[Faces]) -> Result<Trace, Report> {
        match rolls.iter().find(|&&faces| !self.rules.dice.can_show(faces)) {
            Some(faces) => Err(Diagnostic::error(format!("the dice cannot show {faces}")).into()),
            None => Ok(engine::trace(self, &game::Scenario::plain("rolls", rolls.to_vec()))),
        }
    }

    /// The page. It is an error if there would be nothing on it that can be played to its end.
    pub fn page(&self) -> Result<String, Report> {
        match review::unplayable(self, &engine::Reach::new(&engine::Space::new(self))) {
            Some(fault) => Err(fault.into()),
            None => Ok(page::page(self, page::Host::Anywhere, &|_, _| {})),
        }
    }

    /// The board's odds, as `snakes analyze --json` prints them.
    pub fn odds(&self) -> serde_json::Value {
        odds::Odds::of(self, &|_, _| {}).to_json()
    }
}

/// What `snakes verify` finds wrong with a page: nothing, if it is as it was built.
pub fn verify(page: &[u8]) -> Result<Vec<String>, Report> {
    inspect::verify(&inspect::Document::parse("page", page)?, &|_, _| {})
}
