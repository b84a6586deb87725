//! Waits for saves. It watches the folder, because many editors save by renaming a new file over the
//! old one.

use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::Duration;

use notify::{Event, RecursiveMode, Watcher};

use super::{Outcome, Status, terminal};
use crate::diagnostic::Diagnostic;

/// A save is several events, and is over when they pause for this long.
const QUIET: Duration = Duration::from_millis(80);

/// Runs `action` now and after each save, until the process is stopped.
pub fn on_each_save(file: &Path, mut action: impl FnMut()) -> Outcome {
    let cannot = |error: &dyn std::fmt::Display| Diagnostic::error(format!("cannot watch {}: {error}", file.display()));
    // A link may be saved at either end.
    let ends = [std::path::absolute(file), file.canonicalize()].into_iter().collect::<Result<Vec<PathBuf>, _>>();
    let ends = ends.map_err(|error| cannot(&terminal::cause(&error)))?;
    let names: Vec<_> = ends.iter().filter_map(|end| end.file_name()).map(ToOwned::to_owned).collect();

    let (sender, saves) = mpsc::channel();
    let on_event = move |event: notify::Result<Event>| {
        let is_ours = |path: &PathBuf| names.iter().any(|name| path.file_name() == Some(name));
        // Reading the file fires events too.
        if event.is_ok_and(|event| !event.kind.is_access() && event.paths.iter().any(is_ours)) {
            let _ = sender.send(());
        }
    };
    let mut watcher = notify::recommended_watcher(on_event).map_err(|error| cannot(&error))?;
    for folder in ends.iter().filter_map(|end| end.parent()) {
        watcher.watch(folder, RecursiveMode::NonRecursive).map_err(|error| cannot(&error))?;
    }

    action();
    terminal::say(&format!("Watching {}. Press Ctrl-C to stop.", file.display()));
    while saves.recv().is_ok() {
        while saves.recv_timeout(QUIET).is_ok() {}
        action();
    }
    Ok(Status::Done)
}
