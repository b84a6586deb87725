//! Where a page or an export goes.

use std::path::{Path, PathBuf};

use super::batch;
use super::files;
use super::files::backup::{ANOTHER_GAME, UNREADABLE, reason_to_keep};
use super::files::output::{self, Overwrite};
use super::input::request::{Origin, Request};
use super::input::{GameArgs, Input};
use super::terminal::{self, Outcome, refuse};
use crate::diagnostic::Diagnostic;
use crate::export::Export;
use crate::game::Game;
use crate::i18n::english::grouped;
use crate::i18n::message;

const USUAL_FOLDER: &str = "output";

pub struct Destination<'a> {
    pub path: PathBuf,
    input: &'a Input,
    kind: &'a Export,
    /// The usual name, in the folder that was chosen or else in the usual one.
    usual: Option<PathBuf>,
}

/// What `-o` means. For several games it is a folder, in which each must have a name of its own.
pub fn chosen(output: Option<&Path>, requests: &[Request], kind: &Export) -> Outcome<Option<PathBuf>> {
    if requests.len() == 1 {
        let is_a_folder = |path: &Path| !files::is_stdio(path) && path.is_dir();
        return Ok(output.map(|path| if is_a_folder(path) { path.join("") } else { path.into() }));
    }
    let folder = output.unwrap_or(Path::new(USUAL_FOLDER));
    let is_named_as_a_file = !files::names_a_folder(folder) && files::ends_in(folder, &[files::extension(kind)]);
    let is_a_file = folder.is_file() || (is_named_as_a_file && !folder.is_dir());
    if files::is_stdio(folder) || is_a_file {
        let why = message!("problem-several-need-a-folder", file = folder.display().to_string());
        return refuse(why, message!("problem-several-need-a-folder-advice"));
    }
    let inputs = requests.iter().filter_map(|request| request.origin.on_disk());
    let jobs = inputs.filter_map(|input| Some((input, named(folder, &input.file_stem()?.to_string_lossy(), kind))));
    batch::refuse_clashes(&jobs.collect::<Vec<_>>())?;
    Ok(Some(folder.join("")))
}

fn named(folder: &Path, stem: &str, kind: &Export) -> PathBuf {
    folder.join(format!("{stem}{}", kind.ending()))
}

impl<'a> Destination<'a> {
    /// `chosen`, or the usual name in the folder that it names, or else in `output`.
    pub fn new(input: &'a Input, kind: &'a Export, chosen: Option<&Path>) -> Outcome<Self> {
        let folder = chosen.filter(|path| files::names_a_folder(path)).unwrap_or(Path::new(USUAL_FOLDER));
        let usual = input.stem.as_ref().map(|stem| named(folder, stem, kind));
        let path = match chosen {
            Some(file) if !files::names_a_folder(file) => file.into(),
            _ => usual.clone().ok_or_else(|| {
                Diagnostic::error(message!("problem-output-needs-a-name", origin = input.request.origin.name()))
                    .advice(message!("problem-output-needs-a-name-advice", ending = kind.ending()))
            })?,
        };
        input.request.refuse_as_output(&path)?;
        files::refuse_to_replace_a_game(&path)?;
        files::check_extension(&path, files::extension(kind))?;
        Ok(Self { path, input, kind, usual })
    }

    /// Writes what was made, and says so in one line.
    pub fn deliver(&self, bytes: &[u8], force: bool, args: &GameArgs) -> Outcome<()> {
        let old = if force {
            Overwrite::Always
        } else {
            self.reason_to_keep(bytes).map_or(Overwrite::IfWritable, Overwrite::WithBackup)
        };
        output::write(&self.path, bytes, old, None)?;
        if files::is_stdio(&self.path) {
            args.say_if_implied(&self.input.request);
        } else {
            let (origin, size) = (self.input.request.origin.name(), grouped(bytes.len()));
            terminal::say(&format!("Read {origin} and wrote {} ({size} bytes).", self.path.display()));
        }
        Ok(())
    }

    fn reason_to_keep(&self, new: &[u8]) -> Option<&'static str> {
        let target = files::resolve(&self.path);
        if files::is_stdio(&self.path) || !target.is_file() {
            return None;
        }
        match files::read(&target) {
            Ok(old) if old.is_empty() || old == new => None,
            Ok(old) => reason_to_keep(&old, new, self.kind, &self.input.loaded.game)
                .or_else(|| self.would_lose_a_game(&old).then_some(ANOTHER_GAME)),
            Err(_) => Some(UNREADABLE),
        }
    }

    /// Whether a preset would replace another game at its usual path. The user may only have forgotten to name a game.
    fn would_lose_a_game(&self, old: &[u8]) -> bool {
        let (Origin::Preset { name, .. }, Export::Page) = (&self.input.request.origin, self.kind) else { return false };
        let is_usual = self.usual.as_ref().is_some_and(|usual| files::is_same(usual, &self.path));
        let can_be_built_again =
            |old: Game| old == self.input.loaded.game || Game::preset(name).is_ok_and(|plain| plain == old);
        is_usual && !Game::load(old).is_ok_and(can_be_built_again)
    }
}
