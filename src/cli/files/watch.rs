//! Waits for saves, by polling each file ten times a second. Unlike the system's events, that works on every drive,
//! however the file is saved, and after its folder has been removed and made again.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use std::{env, fs, thread};

use crate::cli::terminal::{self, Outcome};
use crate::diagnostic::Diagnostic;
use crate::gamefile::GAME_LIMIT;
use crate::i18n::english::all_of;
use crate::i18n::message;

const POLL_INTERVAL: Duration = Duration::from_millis(100);
/// A program that saves by renaming leaves no file for a moment, and that is no fault.
const POLLS_BEFORE_MISSING: usize = 20;

/// What a save changes.
#[derive(Clone, PartialEq)]
struct Snapshot {
    modified: Option<SystemTime>,
    length: u64,
    /// Some drives keep the time only to two seconds. `None` if the file is large, or cannot be read just now.
    content: Option<Vec<u8>>,
}

struct Watched {
    /// Absolute, since the working folder may be removed and made again.
    path: PathBuf,
    built: Option<Snapshot>,
    last: Option<Snapshot>,
    unchanged_polls: usize,
}

/// Runs `action` on all the files now, and then on those that were saved, until the process is stopped. It returns
/// the other files that it read or missed, and those are watched from then on.
pub fn on_each_save(files: &[&Path], mut action: impl FnMut(&[&Path]) -> Vec<PathBuf>) -> Outcome {
    let watched = files.iter().map(|&file| Ok((file.to_owned(), Watched::new(file)?)));
    let mut watched = watched.collect::<Outcome<BTreeMap<_, _>>>()?;
    let folder = env::current_dir().unwrap_or_default();
    let mut act = |saved: &[&Path], watched: &mut BTreeMap<PathBuf, Watched>| {
        let began = SystemTime::now();
        for file in action(saved) {
            watched.entry(file.clone()).or_insert_with(|| Watched::since(file, began));
        }
    };
    act(files, &mut watched);
    terminal::say(&format!("Watching {}. Press Ctrl-C to stop.", all_of(files.iter().map(|file| file.display()))));
    loop {
        thread::sleep(POLL_INTERVAL);
        let saved: Vec<_> = watched.iter_mut().filter_map(|(file, it)| it.was_saved().then(|| file.clone())).collect();
        if !saved.is_empty() {
            // The working folder too may be a new one of the same name.
            let _ = env::set_current_dir(&folder);
            act(&Vec::from_iter(saved.iter().map(PathBuf::as_path)), &mut watched);
        }
    }
}

impl Watched {
    fn new(file: &Path) -> Outcome<Self> {
        let name = &super::name_of(file);
        let path = file.metadata().and_then(|_| std::path::absolute(file)).map_err(|error| {
            Diagnostic::error(message!("problem-cannot-watch", file = name, cause = terminal::cause(&error)))
        })?;
        let now =
            snapshot(&path).ok_or_else(|| Diagnostic::error(message!("problem-cannot-watch-this", file = name)))?;
        Ok(Self { path, built: Some(now.clone()), last: Some(now), unchanged_polls: 0 })
    }

    /// For a file that was read some time after `began`, and may have been saved again since.
    fn since(path: PathBuf, began: SystemTime) -> Self {
        let last = snapshot(&path);
        Self { path, built: last.clone().filter(|snapshot| snapshot.modified < Some(began)), last, unchanged_polls: 0 }
    }

    /// A save is over when the file has stopped changing.
    fn was_saved(&mut self) -> bool {
        let now = snapshot(&self.path);
        self.unchanged_polls = if now == self.last { self.unchanged_polls.saturating_add(1) } else { 0 };
        self.last = now;
        let polls_needed = if self.last.is_some() { 1 } else { POLLS_BEFORE_MISSING };
        let is_over = self.last != self.built && self.unchanged_polls >= polls_needed;
        if is_over {
            self.built.clone_from(&self.last);
        }
        is_over
    }
}

fn snapshot(file: &Path) -> Option<Snapshot> {
    let metadata = file.metadata().ok().filter(fs::Metadata::is_file)?;
    let content = (metadata.len() <= GAME_LIMIT as u64).then(|| fs::read(file).ok()).flatten();
    Some(Snapshot { modified: metadata.modified().ok(), length: metadata.len(), content })
}
