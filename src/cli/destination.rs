//! Where a page or an export goes, and what happens to a file that is there.

use std::path::{Path, PathBuf};

use super::input::{GameArgs, Input};
use super::origin::Origin;
use super::outcome::Outcome;
use super::output::{self, Old};
use super::{files, terminal};
use crate::diagnostic::Diagnostic;
use crate::export::Export;
use crate::game::Game;
use crate::text::grouped;
use crate::wording::message;

const USUAL_FOLDER: &str = "output";

pub struct Destination<'a> {
    pub path: PathBuf,
    input: &'a Input,
    kind: &'a Export,
    /// The usual name, in the folder that was chosen or else in the usual one.
    usual: Option<PathBuf>,
}

impl<'a> Destination<'a> {
    /// `chosen`, or the usual name in the folder that it names, or else in `output`.
    pub fn new(input: &'a Input, kind: &'a Export, chosen: Option<&Path>) -> Outcome<Self> {
        let folder = chosen.filter(|path| files::names_a_folder(path)).unwrap_or(Path::new(USUAL_FOLDER));
        let usual = input.stem.as_ref().map(|stem| folder.join(format!("{stem}{}", kind.ending())));
        let path = match chosen {
            Some(file) if !files::names_a_folder(file) => file.into(),
            _ => usual.clone().ok_or_else(|| {
                Diagnostic::error(message!("problem-output-needs-a-name", origin = input.request.origin.name()))
                    .advice(message!("problem-output-needs-a-name-advice", ending = kind.ending()))
            })?,
        };
        input.request.origin.refuse_as_output(&path)?;
        files::refuse_to_replace_a_game(&path)?;
        files::refuse_a_pdf(&path)?;
        Ok(Self { path, input, kind, usual })
    }

    /// Writes what was made, and says so in one line.
    pub fn deliver(&self, bytes: &[u8], force: bool, args: &GameArgs) -> Outcome<()> {
        let old = if force { Old::Forced } else { self.reason_to_keep(bytes).map_or(Old::Replaced, Old::Kept) };
        output::write(&self.path, bytes, old)?;
        if files::is_standard(&self.path) {
            args.say_if_implied(&self.input.request);
        } else {
            let (origin, size) = (self.input.request.origin.name(), grouped(bytes.len()));
            terminal::say(&format!("Read {origin} and wrote {} ({size} bytes).", self.path.display()));
        }
        Ok(())
    }

    fn reason_to_keep(&self, new: &[u8]) -> Option<&'static str> {
        let target = files::landing_place(&self.path);
        if files::is_standard(&self.path) || !target.is_file() {
            return None;
        }
        match files::read(&target) {
            Ok(old) if old.is_empty() || old == new => None,
            Ok(old) if self.kind.is_kind_of(&old) => self.would_lose_a_game(&old).then_some("it held another game"),
            Ok(old) if Export::Page.is_kind_of(&old) => Some("it was a page, which may be the only copy of its game"),
            _ => Some("it was not what this command writes"),
        }
    }

    /// Whoever builds a preset to its usual place may only have forgotten to name their own game.
    fn would_lose_a_game(&self, old: &[u8]) -> bool {
        let (Origin::Preset { name, .. }, Export::Page) = (&self.input.request.origin, self.kind) else { return false };
        let is_usual = self.usual.as_ref().is_some_and(|usual| files::is_same(usual, &self.path));
        let can_be_built_again =
            |old: Game| old == self.input.loaded.game || Game::preset(name).is_ok_and(|plain| plain == old);
        is_usual && !Game::load(old).is_ok_and(can_be_built_again)
    }
}
