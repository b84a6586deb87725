//! What comes of a change: another game, or the reasons why not.

use serde::Serialize;
use serde_json::Value;

use super::change::Change;
use super::{recent, stand_ins};
use crate::gamefile::Loader;
use crate::i18n::Message;
use crate::{Edit, Game, Report};

/// A game with edits that are still to be checked, and what to tell if they pass.
pub struct Rewrite {
    pub game: Game,
    pub edits: Vec<Edit>,
    pub notes: Vec<Message>,
}

/// A game, and what there is to tell of how it came about.
pub struct Changed {
    pub game: Game,
    pub notes: Vec<String>,
    /// The part that could not be done.
    pub undone: Option<Refusal>,
    /// What might well be done next.
    pub suggestion: Option<Refusal>,
}

/// Why nothing was changed.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Refusal {
    pub reasons: Vec<String>,
    #[cfg_attr(test, ts(optional = nullable))]
    pub offer: Option<Box<Offer>>,
}

/// A button, with a change that would do what was asked.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Offer {
    pub label: String,
    pub change: Change,
}

impl Rewrite {
    pub fn of(game: &Game) -> Self {
        Self { game: game.clone(), edits: Vec::new(), notes: Vec::new() }
    }

    pub fn set(mut self, path: &str, value: impl Into<Value>) -> Self {
        self.edits.push(Edit::set(path, &value.into().to_string()));
        self
    }

    /// Loads the result as any game file is loaded, so a change passes the same checks.
    pub fn checked(&self) -> Result<Game, Report> {
        if self.edits.is_empty() {
            return Ok(recent::tidy(&self.game)?.loaded.game.clone());
        }
        Ok(Loader::new().edits(&self.edits).pictures(stand_ins::resolve).game_file("game", &self.game.to_file())?.game)
    }
}

impl From<Game> for Changed {
    fn from(game: Game) -> Self {
        Self { game, notes: Vec::new(), undone: None, suggestion: None }
    }
}

impl Refusal {
    pub fn new(reason: String) -> Self {
        Self { reasons: vec![reason], offer: None }
    }

    pub fn offering(self, label: String, change: Change) -> Self {
        Self { offer: Some(Box::new(Offer { label, change })), ..self }
    }
}
