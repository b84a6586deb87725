//! The pictures that a game file names, which must lie inside its own folder.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};

use crate::cli::terminal::cause;
use crate::diagnostic::Diagnostic;
use crate::game::Picture;
use crate::gamefile::{PICTURE_FILE_LIMIT, picture_of};
use crate::i18n::message;
use crate::text::{nearest, quoted};

/// Every file that was asked for. A game may be loaded several times, and a photo is slow to shrink.
#[derive(Default)]
pub struct PictureFiles(RefCell<BTreeMap<PathBuf, Result<Picture, Diagnostic>>>);

impl PictureFiles {
    /// `folder` must be canonical.
    pub fn picture(&self, folder: &Path, written: &str) -> Result<Picture, Diagnostic> {
        let name = quoted(written);
        let outside = Diagnostic::error(message!("problem-picture-outside", name = &name))
            .advice(message!("problem-picture-outside-advice"));
        // A file that was written on Windows means the same everywhere. A colon begins a drive or a web address.
        let relative = PathBuf::from(written.replace('\\', "/"));
        let stays_inside = |part| matches!(part, Component::Normal(_) | Component::CurDir);
        let path = folder.join(&relative);
        let is_an_address = relative.to_string_lossy().contains(":/");
        let links_outside = || path.canonicalize().is_ok_and(|real| !real.starts_with(folder));
        if !relative.components().all(stays_inside) || is_an_address || links_outside() {
            return Err(outside);
        }
        let load = |path: &PathBuf| {
            picture_of(&read(path).map_err(|error| unreadable(path, &name, &error))?).map_err(|flaw| flaw.of(&name))
        };
        self.0.borrow_mut().entry(path).or_insert_with_key(load).clone()
    }

    /// The files that were asked for, even if they are missing.
    pub fn paths(&self) -> Vec<PathBuf> {
        self.0.borrow().keys().cloned().collect()
    }
}

/// The folder of a file, after following links. A pipe has none.
pub fn folder_of(file: &Path) -> Option<PathBuf> {
    Some(file.canonicalize().ok().filter(|file| file.is_file())?.parent()?.to_owned())
}

/// At most one byte past the limit.
fn read(path: &Path) -> io::Result<Vec<u8>> {
    // Opening a pipe would block.
    if !path.metadata()?.is_file() {
        return Err(io::Error::other("it is not a file"));
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(PICTURE_FILE_LIMIT as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn unreadable(path: &Path, name: &str, error: &io::Error) -> Diagnostic {
    let fault = Diagnostic::error(message!("problem-picture-unreadable", name = name, cause = cause(error)));
    let beside = path.parent().and_then(|folder| fs::read_dir(folder).ok()).into_iter().flatten().flatten();
    let mut beside: Vec<String> = beside.filter_map(|entry| entry.file_name().into_string().ok()).collect();
    beside.sort();
    let beside: Vec<&str> = beside.iter().map(String::as_str).collect();
    let wanted = path.file_name().unwrap_or_default().to_string_lossy();
    let but_for_case = beside.iter().copied().find(|other| other.eq_ignore_ascii_case(&wanted));
    match but_for_case.or_else(|| nearest(&wanted, &beside)).filter(|&like| like != wanted) {
        Some(like) => fault.advice(message!("problem-picture-like-advice", like = quoted(like))),
        None => fault.advice(message!("problem-picture-unreadable-advice")),
    }
}
