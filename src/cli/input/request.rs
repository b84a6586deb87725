//! A game as it was asked for, and the commands that would mend it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::changes::Changes;
use super::named_files::NamedFiles;
use crate::cli::files;
use crate::cli::terminal::excerpt::Rendered;
use crate::cli::terminal::{Outcome, shell};
use crate::diagnostic::{Diagnostic, Fix, Level, Report};
use crate::gamefile::Preset;
use crate::i18n::message;

#[derive(Clone)]
pub struct Request {
    pub origin: Origin,
    pub changes: Changes,
    pub is_one_of_several: bool,
    pub named_files: Arc<NamedFiles>,
}

impl Request {
    pub fn new(origin: Origin, changes: &Changes) -> Outcome<Self> {
        Ok(Self { origin, changes: changes.read()?, is_one_of_several: false, named_files: Arc::default() })
    }

    pub fn reads(&self, file: &Path) -> bool {
        let named = self.named_files.paths();
        let others = self.changes.shared_files().chain(named.iter().map(AsRef::as_ref));
        others.chain(self.origin.on_disk()).any(|own| own == file)
    }

    pub fn refuse_as_output(&self, output: &Path) -> Outcome<()> {
        self.changes.shared_files().try_for_each(|shared| files::refuse_to_replace(shared, output))?;
        self.named_files.paths().iter().try_for_each(|named| files::refuse_to_replace(named, output))?;
        match &self.origin {
            Origin::File(input) => files::refuse_to_replace(input, output),
            Origin::Preset { .. } => Ok(()),
        }
    }

    /// Messages about this game, each with its fix.
    pub fn render(&self, report: &Report) -> Rendered {
        Rendered::new(report, |problem| self.fix(problem))
    }

    fn fix(&self, problem: &Diagnostic) -> Option<String> {
        let add = |flags: String| format!("to do that, add{flags}");
        match problem.fix.as_deref()? {
            Fix::Set(values) => {
                shell::flags(values.iter().map(|(path, value)| ("--set", format!("{path}={value}")))).map(add)
            }
            Fix::Unset(path) => shell::flags([("--unset", path)]).map(add),
            Fix::ReadAs(shape) => shell::flags([("--as", shape.word())]).map(add),
            &Fix::Design { rows, columns, ladders, snakes } => {
                let counts = [("--ladders", ladders), ("--snakes", snakes)];
                let counts = counts.into_iter().filter_map(|(flag, count)| Some(format!(" {flag} {}", count?)));
                Some(format!("it can be done with --size {rows}x{columns}{}", counts.collect::<String>()))
            }
            Fix::Write { path, value } => Some(format!("\"{}\": {value}", path.rsplit('.').next()?)),
            // After a flag has changed the dice, the user may not care about the scenarios.
            Fix::Repair if problem.level == Level::Error && !self.changes.flags.is_empty() => {
                Some(format!("{}\nor leave the scenarios out, with --unset scenarios", self.repair(&[])))
            }
            Fix::Repair => Some(self.repair(&[])),
        }
    }

    /// The command that mends the scenarios. `points` are more edits, as `PATH=VALUE`.
    pub fn repair(&self, points: &[String]) -> String {
        let game = match &self.origin {
            Origin::Preset { name, .. } => Some(format!("--preset {name}")),
            Origin::File(path) => shell::file(path),
        };
        let given = self.changes.flags.iter().map(|(flag, value)| (*flag, value));
        let shape = self.changes.shape.map(|shape| shape.word().to_owned());
        let given = shape.iter().map(|word| ("--as", word)).chain(given);
        let flags = shell::flags(given.chain(points.iter().map(|point| ("--set", point))));
        // A change that was given only as a flag must not be written into the file.
        let is_in_place = self.changes.flags.is_empty() && self.origin.on_disk().is_some_and(is_json);
        let output = if is_in_place { "--write".to_owned() } else { format!("-o {}", free_name()) };
        match game.zip(flags) {
            Some((game, flags)) => format!("snakes repair {game}{flags} {output}"),
            None => "run `snakes repair` on the same game, with the same flags".to_owned(),
        }
    }
}

fn is_json(path: &Path) -> bool {
    files::ends_in(path, &["json"])
}

/// A name for a repaired game file that is not yet taken.
pub fn free_name() -> String {
    let name = |number| if number == 1 { "mended.json".to_owned() } else { format!("mended-{number}.json") };
    (1..100).map(name).find(|name| Path::new(name).symlink_metadata().is_err()).unwrap_or_else(|| name(1))
}

#[derive(Clone)]
pub enum Origin {
    File(PathBuf),
    Preset {
        name: &'static str,
        /// The name of its page, without `.html`.
        stem: &'static str,
    },
}

impl Origin {
    pub fn preset(name: &str) -> Outcome<Self> {
        let preset = Preset::find(name)?;
        Ok(Self::Preset { name: preset.name, stem: preset.page_stem })
    }

    pub fn name(&self) -> String {
        match self {
            Self::File(path) => files::name_of(path),
            Self::Preset { name, .. } => format!("the {name} preset"),
        }
    }

    /// `None` for standard input too.
    pub fn on_disk(&self) -> Option<&Path> {
        match self {
            Self::File(path) if !files::is_stdio(path) => Some(path),
            _ => None,
        }
    }

    /// Empty for a preset.
    pub fn bytes(&self) -> Result<Vec<u8>, Diagnostic> {
        let Self::File(path) = self else { return Ok(Vec::new()) };
        files::read(path).map_err(|fault| match Preset::find(&path.to_string_lossy()) {
            Ok(preset) => fault.advice(message!("problem-preset-as-file-advice", preset = preset.name)),
            Err(_) => fault,
        })
    }
}
