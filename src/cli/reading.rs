//! A game's bytes, to load with edits or without, and also where its scenarios no longer fit it.

use super::origin::Origin;
use super::outcome::Outcome;
use super::request::Request;
use crate::diagnostic::Report;
use crate::game::Game;
use crate::load::{Edit, Loaded, is_markup};

/// Read once, since standard input cannot be read again.
pub struct Reading {
    pub request: Request,
    pub bytes: Vec<u8>,
}

impl Reading {
    pub fn of(request: Request) -> Outcome<Self> {
        Ok(Self { bytes: request.origin.bytes()?, request })
    }

    pub fn strictly(&self) -> Outcome<Loaded> {
        self.load(self.edits(), &[]).map_err(|faults| self.request.drawn(&faults))
    }

    /// A roll that is not on the die, or a token off the board, is no error here.
    pub fn loosely(&self) -> Outcome<Loaded> {
        self.load_loosely(self.edits()).map_err(|faults| self.request.drawn(&faults))
    }

    /// The game before the edits, which gives a scenario its point if it states none.
    pub fn unedited(&self, edited: &Game) -> Option<Game> {
        if self.edits().is_empty() { Some(edited.clone()) } else { Some(self.load_loosely(&[]).ok()?.game) }
    }

    /// The name for what is made from it. Standard input suggests none, nor does a page on its own.
    pub fn stem(&self) -> Option<String> {
        match &self.request.origin {
            Origin::Preset { stem, .. } => Some((*stem).to_owned()),
            _ if is_markup(&self.bytes) && !self.request.is_one_of_several => None,
            file => Some(file.on_disk()?.file_stem()?.to_string_lossy().into_owned()),
        }
    }

    pub fn edits(&self) -> &[Edit] {
        &self.request.changes.edits
    }

    /// Failing all else, the game without its scenarios, and they from the largest board and die, where any fit.
    fn load_loosely(&self, edits: &[Edit]) -> Result<Loaded, Report> {
        let apart = || {
            let mut loaded = self.load(edits, &[Edit::set("scenarios", "[]")]).ok()?;
            let roomy = [1, 2].into_iter().find_map(|dice| {
                let rules = Edit::set("rules", &format!(r#"{{ "die": 100, "dice_per_roll": {dice} }}"#));
                self.load(edits, &[rules, Edit::set("board", r#"{ "rows": 100, "columns": 100 }"#)]).ok()
            })?;
            (loaded.game.scenarios, loaded.game.page) = (roomy.game.scenarios, roomy.game.page);
            Some(loaded)
        };
        self.load(edits, &[]).or_else(|faults| apart().ok_or(faults))
    }

    fn load(&self, edits: &[Edit], more: &[Edit]) -> Result<Loaded, Report> {
        let edits = [edits, more].concat();
        match &self.request.origin {
            Origin::Preset { name, .. } => Loaded::preset(name, &edits),
            file => Loaded::read_as(&file.name(), &self.bytes, self.request.changes.shape, &edits),
        }
    }
}
