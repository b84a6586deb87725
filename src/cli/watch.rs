//! Waits for saves, by looking at the file ten times a second. Unlike the system's events, that works on every
//! drive, however the file is saved, and after its folder has been removed and made again.

use std::path::Path;
use std::time::{Duration, SystemTime};
use std::{env, fs, thread};

use super::outcome::Outcome;
use super::{files, terminal};
use crate::diagnostic::Diagnostic;
use crate::load::GAME_LIMIT;
use crate::wording::message;

const BETWEEN_LOOKS: Duration = Duration::from_millis(100);
/// A program that saves by renaming leaves no file for a moment, and that is no fault.
const LOOKS_BEFORE_MISSED: usize = 20;

/// What a save changes.
#[derive(Clone, PartialEq)]
struct Look {
    modified: Option<SystemTime>,
    length: u64,
    /// Some drives keep the time only to two seconds. `None` if the file is large, or cannot be read just now.
    content: Option<Vec<u8>>,
}

/// Runs `action` now and after each save, until the process is stopped.
pub fn on_each_save(file: &Path, mut action: impl FnMut()) -> Outcome {
    let name = &files::name_of(file);
    let cannot =
        |error| Diagnostic::error(message!("problem-cannot-watch", file = name, cause = terminal::cause(&error)));
    let folder = file.metadata().and_then(|_| env::current_dir()).map_err(cannot)?;
    let watched = folder.join(file);
    let mut built =
        Some(look(&watched).ok_or_else(|| Diagnostic::error(message!("problem-cannot-watch-this", file = name)))?);
    action();
    terminal::say(&format!("Watching {name}. Press Ctrl-C to stop."));

    let (mut last, mut looks_alike) = (built.clone(), 0_usize);
    loop {
        thread::sleep(BETWEEN_LOOKS);
        let now = look(&watched);
        looks_alike = if now == last { looks_alike.saturating_add(1) } else { 0 };
        last = now;
        // A save is over when the file has stopped changing.
        if last != built && looks_alike >= if last.is_some() { 1 } else { LOOKS_BEFORE_MISSED } {
            built.clone_from(&last);
            // The working folder too may be a new one of the same name.
            let _ = env::set_current_dir(&folder);
            action();
        }
    }
}

fn look(file: &Path) -> Option<Look> {
    let facts = file.metadata().ok().filter(fs::Metadata::is_file)?;
    let content = (facts.len() <= GAME_LIMIT as u64).then(|| fs::read(file).ok()).flatten();
    Some(Look { modified: facts.modified().ok(), length: facts.len(), content })
}
