//! Where a game comes from.

use std::path::{Path, PathBuf};

use super::files;
use super::outcome::Outcome;
use crate::diagnostic::Diagnostic;
use crate::gamefile::Preset;
use crate::i18n::message;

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
            Self::File(path) if !files::is_standard(path) => Some(path),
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
