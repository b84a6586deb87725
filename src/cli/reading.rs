//! A game's bytes, to load with edits or without, and also where its scenarios no longer fit it.

use std::path::Path;

use super::input::{Origin, read_game_file};
use super::{Outcome, files};
use crate::game::Game;
use crate::load::{Edit, Loaded};

/// Read once, since standard input cannot be read again.
pub struct Reading {
    pub origin: Origin,
    /// Empty for a preset.
    pub bytes: Vec<u8>,
}

impl Reading {
    pub fn of(origin: Origin) -> Outcome<Self> {
        let bytes = match &origin {
            Origin::File(path) => read_game_file(path)?,
            Origin::Preset(_) => Vec::new(),
        };
        Ok(Self { origin, bytes })
    }

    /// A roll that is not on the die, or a token off the board, is no error here.
    pub fn load(&self, edits: &[Edit]) -> Outcome<Loaded> {
        self.strictly(edits, &[]).or_else(|faults| self.loosely(edits).ok_or(faults))
    }

    /// The game before the edits, which gives a scenario its point if it states none.
    pub fn unedited(&self, edits: &[Edit], edited: &Game) -> Option<Game> {
        if edits.is_empty() { Some(edited.clone()) } else { self.load(&[]).ok().map(|loaded| loaded.game) }
    }

    /// The game without its scenarios, and they from the largest board and die, where any fit.
    fn loosely(&self, edits: &[Edit]) -> Option<Loaded> {
        let mut loaded = self.strictly(edits, &[Edit::set("scenarios", "[]")]).ok()?;
        let roomy = [1, 2].into_iter().find_map(|dice| {
            let rules = Edit::set("rules", &format!(r#"{{ "die": 100, "dice_per_roll": {dice} }}"#));
            self.strictly(edits, &[rules, Edit::set("board", r#"{ "rows": 100, "columns": 100 }"#)]).ok()
        })?;
        (loaded.game.scenarios, loaded.game.page) = (roomy.game.scenarios, roomy.game.page);
        Some(loaded)
    }

    pub fn strictly(&self, edits: &[Edit], more: &[Edit]) -> Outcome<Loaded> {
        let edits = [edits, more].concat();
        match &self.origin {
            Origin::Preset(preset) => Loaded::preset(preset.name, &edits),
            Origin::File(_) => Loaded::read(&self.origin.name(), &self.bytes, &edits),
        }
    }

    /// Before any work is done, or anything said to be.
    pub fn check_output(&self, path: &Path, force: bool) -> Outcome<()> {
        if let Origin::File(input) = &self.origin {
            files::refuse_to_replace(input, path)?;
        }
        if force { Ok(()) } else { files::refuse_if_present(path) }
    }
}
