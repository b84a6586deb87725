//! A game's bytes, to load with edits or without, and also where its scenarios no longer fit it.

use std::cell::RefCell;
use std::path::PathBuf;

use super::named_files::folder_of;
use super::request::{Origin, Request};
use crate::cli::files;
use crate::cli::terminal::Outcome;
use crate::diagnostic::{Diagnostic, Report};
use crate::game::{Game, Picture};
use crate::gamefile::tree::Node;
use crate::gamefile::{Edit, Loaded, Loader, PictureResolver, is_markup, no_bank, no_pictures};
use crate::import;

/// The bytes are read once, since standard input cannot be read again.
pub struct Source {
    pub request: Request,
    pub bytes: Vec<u8>,
}

impl Source {
    pub fn of(request: Request) -> Outcome<Self> {
        Ok(Self { bytes: request.origin.bytes()?, request })
    }

    pub fn load_strict(&self) -> Outcome<Loaded> {
        self.load(self.edits(), &[]).map_err(|faults| self.request.render(&faults))
    }

    /// A roll that is not on the die, or a token off the board, is no error here.
    pub fn load_lenient(&self) -> Outcome<Loaded> {
        self.load_lenient_with(self.edits()).map_err(|faults| self.request.render(&faults))
    }

    /// The game before the edits. A scenario that states no events is meant to show what it showed there.
    pub fn unedited(&self, edited: &Game) -> Option<Game> {
        if self.edits().is_empty() { Some(edited.clone()) } else { Some(self.load_lenient_with(&[]).ok()?.game) }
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

    /// Loads a game whose scenarios may not fit it. If loading fails, the game is loaded without its scenarios, and the
    /// scenarios are loaded on the largest board with the largest die.
    pub fn load_lenient_with(&self, edits: &[Edit]) -> Result<Loaded, Report> {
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

    /// A first pass finds which pictures are named, so that they can all be shrunk at once.
    pub fn load(&self, edits: &[Edit], more: &[Edit]) -> Result<Loaded, Report> {
        let (edits, named) = ([edits, more].concat(), RefCell::new(Vec::new()));
        let first_pass = self.load_with(&edits, &|source, name| {
            let Some(folder) = self.folder_for(source) else { return no_pictures(source, name) };
            named.borrow_mut().push((folder, name.to_owned()));
            Ok(Picture::new(name, 1, 1))
        });
        if named.borrow().is_empty() {
            return first_pass;
        }
        self.request.named_files.prepare(&named.take());
        self.load_with(&edits, &|source, name| self.picture(source, name))
    }

    fn load_with(&self, edits: &[Edit], pictures: &PictureResolver) -> Result<Loaded, Report> {
        let loader = Loader::new().edits(edits).pictures(pictures);
        let loader = loader.banks(|path, language, report| self.bank(path, language, pictures, report));
        match &self.request.origin {
            Origin::Preset { name, .. } => loader.preset(name),
            file => loader.shape(self.request.changes.shape).read(&file.name(), &self.bytes),
        }
    }

    fn picture(&self, source: &str, name: &str) -> Result<Picture, Diagnostic> {
        let Some(folder) = self.folder_for(source) else { return no_pictures(source, name) };
        self.request.named_files.picture(&folder, name)
    }

    fn bank(&self, path: &Node, language: &str, pictures: &PictureResolver, report: &mut Report) -> Option<Node> {
        let Some(folder) = self.folder_for(&report.source(path.span).name) else {
            return no_bank(path, language, report);
        };
        match self.request.named_files.bank(&folder, path.written()?.trim()) {
            Ok((name, bytes)) => import::bank(&name, &bytes, language, pictures, report),
            Err(fault) => report.fail(fault.at(path.span)),
        }
    }

    /// A bank, or a file of `--with`, finds what it names in its own folder, and `--set` in that of the game.
    fn folder_for(&self, source: &str) -> Option<PathBuf> {
        let Request { origin, changes, named_files, .. } = &self.request;
        let shared = changes.shared_files().find(|file| files::name_of(file) == source);
        named_files.folder_of_bank(source).or_else(|| match (shared, origin) {
            (Some(shared), _) => folder_of(shared).filter(|_| !files::is_stdio(shared)),
            (None, Origin::Preset { .. }) => std::fs::canonicalize(".").ok(),
            (None, file) => file.on_disk().filter(|_| !is_markup(&self.bytes)).and_then(folder_of),
        })
    }
}
