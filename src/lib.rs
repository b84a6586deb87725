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
//!
//! The command line and the editor are thin fronts on this library. A [`Loader`] gives a game with its warnings, a
//! [`Report`] gives its messages as data, and [`Game::export`] makes every kind of file.
//!
//! ```
//! use snakes::{Edit, Export, Loaded, Purpose};
//!
//! let loaded = Loaded::preset("lesson", &[Edit::set("board.ladders.3", "13")])?.reviewed(Purpose::Page)?;
//! assert!(loaded.report.warnings() > 0, "the lesson's scenarios expect the old ladder");
//! assert!(loaded.game.export(&Export::Svg)?.bytes.starts_with(b"<?xml"));
//!
//! let refusal = Loaded::preset("lesson", &[Edit::set("board.ladders.3", "2")]).unwrap_err();
//! assert_eq!(refusal.problems()[0].path.as_deref(), Some("board.ladders.3"));
//! # Ok::<(), snakes::Report>(())
//! ```
//!
//! Without the default feature `cli`, the crate touches no file, clock or thread, and compiles for
//! `wasm32-unknown-unknown`.

#![warn(missing_docs)]
// Some parts serve only the command line. The default build finds any that serve nothing.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

pub mod author;
mod check;
#[cfg(feature = "cli")]
mod cli;
mod diagnostic;
mod draw;
pub mod editor;
mod engine;
mod export;
mod formula;
mod game;
mod gamefile;
mod i18n;
mod import;
mod json;
mod odds;
mod page;
mod print;
mod review;
mod text;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main;
pub use diagnostic::{Fix, Level, Location, Problem, Report, Shape};
pub use engine::{Answer, Fired, Move, Outcome, Trace};
pub use export::{ClassSet, Export, Exported, Part};
pub use game::{Action, Connection, ConnectionKind, Event, Faces, Game, Roll};
pub use gamefile::{Edit, Loaded, Loader};
pub use review::Purpose;

use diagnostic::Diagnostic;
use i18n::message;

impl Loaded {
    /// Short for [`Loader::preset`] with these edits.
    pub fn preset(name: &str, edits: &[Edit]) -> Result<Self, Report> {
        Loader::new().edits(edits).preset(name)
    }

    /// Adds what only playing can show, such as a trap or a scenario that no longer does what it expects. It is
    /// an error if the game is unfit for `purpose`.
    pub fn reviewed(self, purpose: Purpose) -> Result<Self, Report> {
        self.reviewed_after(None, purpose)
    }

    /// The same for a game that was edited. A scenario that has gone stale and states no point is held to what it
    /// showed `before`.
    pub fn reviewed_after(mut self, before: Option<&Game>, purpose: Purpose) -> Result<Self, Report> {
        review::review(&mut self, purpose, before);
        if purpose == Purpose::Page
            && let Some(note) = review::short_deck(&self.game)
        {
            self.report.add(note);
        }
        if self.report.errors() > 0 { Err(self.report) } else { Ok(self) }
    }
}

impl Game {
    /// Short for [`Loader::read`], without the warnings.
    pub fn load(bytes: &[u8]) -> Result<Self, Report> {
        Ok(Loader::new().read("game", bytes)?.game)
    }

    /// A built-in game: `lesson`, `classic`, `chutes`, `habits`, `quiz`, `class`, `tables` or `speaking`.
    pub fn preset(name: &str) -> Result<Self, Report> {
        Ok(Loaded::preset(name, &[])?.game)
    }

    /// The tidy game file, with every rule spelt out. Loading it gives the same game. A game that would then pass
    /// the limit for a file is written densely.
    pub fn to_file(&self) -> String {
        export::game_file(self)
    }

    /// Plays each scenario.
    pub fn traces(&self) -> Vec<Trace> {
        engine::traces(self)
    }

    /// Plays a tape of [`Faces`] or of [`Roll`]s from the start. Rolls after a win are left unplayed, and one that the
    /// dice cannot show is an error.
    pub fn play(&self, rolls: &[impl Copy + Into<Roll>]) -> Result<Trace, Report> {
        let rolls: Vec<Roll> = rolls.iter().map(|&roll| roll.into()).collect();
        match rolls.iter().map(|roll| roll.faces).find(|&faces| !self.rules.dice.can_show(faces)) {
            Some(faces) => {
                Err(Diagnostic::error(message!("problem-dice-cannot-show", roll = faces.to_string())).into())
            }
            None => Ok(engine::trace(self, &game::Scenario::plain("rolls", rolls))),
        }
    }

    /// The page. It is an error if there would be nothing on it that can be played to its end.
    pub fn page(&self) -> Result<String, Report> {
        Ok(String::from_utf8(self.export(&Export::Page)?.bytes).expect("a page is ASCII"))
    }

    /// Makes a file. The same game gives the same bytes on every platform.
    pub fn export(&self, kind: &Export) -> Result<Exported, Report> {
        self.export_with_progress(kind, &|_, _| {})
    }

    /// The same. During long work, `progress` gets the name of a stage and how much of it is done, from 0 to 1.
    pub fn export_with_progress(&self, kind: &Export, progress: &dyn Fn(&str, f64)) -> Result<Exported, Report> {
        Ok(export::export(self, kind, progress)?)
    }

    /// The board's odds, as `snakes analyze --json` prints them.
    pub fn odds(&self) -> serde_json::Value {
        odds::Odds::of(self, &|_, _| {}).to_json()
    }
}

/// What `snakes verify` finds wrong with a page: nothing, if it is as it was built.
pub fn verify(page: &[u8]) -> Result<Vec<String>, Report> {
    Ok(check::verify("page", page, &|_, _| {})?.faults)
}
