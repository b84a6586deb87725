//! The pictures and the question bank that a game file names, which must lie inside its own folder.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use rayon::prelude::*;

use crate::cli::terminal::{cause, with_progress};
use crate::diagnostic::Diagnostic;
use crate::game::Picture;
use crate::gamefile::{PICTURE_FILE_LIMIT, PICTURES_LIMIT, picture_of};
use crate::i18n::{Message, message};
use crate::text::{nearest, quoted};

/// Every file that was asked for.
#[derive(Default)]
pub struct NamedFiles {
    /// A game may be loaded several times, and a photo is slow to shrink.
    pictures: Mutex<BTreeMap<PathBuf, Result<Picture, Diagnostic>>>,
    /// By the name that messages give each.
    banks: Mutex<BTreeMap<String, PathBuf>>,
}

impl NamedFiles {
    pub fn picture(&self, folder: &Path, written: &str) -> Result<Picture, Diagnostic> {
        let name = &quoted(written);
        let path = inside(folder, written).ok_or_else(|| {
            Diagnostic::error(message!("problem-picture-outside", name = name))
                .advice(message!("problem-picture-outside-advice"))
        })?;
        let load = |path: &PathBuf| {
            let fault =
                |error| unreadable(path, message!("problem-picture-unreadable", name = name, cause = cause(&error)));
            picture_of(&read(path).map_err(fault)?).map_err(|flaw| flaw.of(name))
        };
        let known = locked(&self.pictures).get(&path).cloned();
        known.unwrap_or_else(|| {
            let loaded = load(&path);
            locked(&self.pictures).entry(path).or_insert(loaded).clone()
        })
    }

    /// Makes pictures ready on all cores, each from its folder and its name. It stops once a game cannot hold them.
    pub fn prepare(&self, wanted: &[(PathBuf, String)]) {
        let length_of =
            |(folder, name): &(PathBuf, String)| self.picture(folder, name).map_or(0, |it| it.address().len());
        with_progress(|progress| {
            let (mut done, mut length) = (0, 0);
            for some in wanted.chunks(5 * rayon::current_num_threads()) {
                length += some.par_iter().map(length_of).sum::<usize>();
                done += some.len();
                progress("shrinking the pictures", done as f64 / wanted.len() as f64);
                if length > PICTURES_LIMIT {
                    break;
                }
            }
        })
    }

    /// Its bytes, and its name as seen from the working folder.
    pub fn bank(&self, folder: &Path, written: &str) -> Result<(String, Vec<u8>), Diagnostic> {
        let path = inside(folder, written).ok_or_else(|| {
            Diagnostic::error(message!("problem-bank-outside", name = quoted(written)))
                .advice(message!("problem-bank-outside-advice"))
        })?;
        let here = fs::canonicalize(".").unwrap_or_default();
        let name = path.strip_prefix(here).unwrap_or(&path).display().to_string();
        locked(&self.banks).insert(name.clone(), path.clone());
        let fault = |error| unreadable(&path, message!("problem-cannot-read", file = &name, cause = cause(&error)));
        Ok((name.clone(), read(&path).map_err(fault)?))
    }

    /// Where the bank of this name finds its own pictures.
    pub fn folder_of_bank(&self, name: &str) -> Option<PathBuf> {
        folder_of(locked(&self.banks).get(name)?)
    }

    /// The files that were asked for, even if they are missing.
    pub fn paths(&self) -> Vec<PathBuf> {
        locked(&self.pictures).keys().chain(locked(&self.banks).values()).cloned().collect()
    }
}

fn locked<T>(files: &Mutex<T>) -> MutexGuard<'_, T> {
    files.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The path of a file, unless that leaves `folder`, which must be canonical.
fn inside(folder: &Path, written: &str) -> Option<PathBuf> {
    // A file that was written on Windows means the same everywhere. A colon begins a drive or a web address.
    let relative = PathBuf::from(written.replace('\\', "/"));
    let stays_inside = |part| matches!(part, Component::Normal(_) | Component::CurDir);
    let path = folder.join(&relative);
    let is_an_address = relative.to_string_lossy().contains(":/");
    let links_outside = || path.canonicalize().is_ok_and(|real| !real.starts_with(folder));
    (relative.components().all(stays_inside) && !is_an_address && !links_outside()).then_some(path)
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

fn unreadable(path: &Path, fault: Message) -> Diagnostic {
    let fault = Diagnostic::error(fault);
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
