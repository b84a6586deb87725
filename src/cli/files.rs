//! Reading within the limits, and writing without loss.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Component, Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use same_file::Handle;

use super::Outcome;
use super::terminal::{self, cause};
use crate::diagnostic::Diagnostic;
use crate::inspect::{PAGE_LIMIT, is_markup};
use crate::load::{self, GAME_LIMIT};

/// Whether the path is `-`, which stands for standard input or output.
pub fn is_standard(path: &Path) -> bool {
    path == Path::new("-")
}

pub fn name_of(path: &Path) -> String {
    if is_standard(path) { "standard input".to_owned() } else { path.display().to_string() }
}

/// Reads at most one byte past the limit for what the file turns out to be.
pub fn read(path: &Path) -> Outcome<Vec<u8>> {
    let read = || {
        let mut source: Box<dyn Read> =
            if is_standard(path) { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
        let mut bytes = Vec::new();
        source.by_ref().take(GAME_LIMIT as u64 + 1).read_to_end(&mut bytes)?;
        if bytes.len() > GAME_LIMIT && is_markup(&bytes) {
            // Growing by doubling would ask for twice the limit.
            bytes.reserve_exact(PAGE_LIMIT - GAME_LIMIT + 64);
            source.take((PAGE_LIMIT - GAME_LIMIT) as u64).read_to_end(&mut bytes)?;
        }
        Ok(bytes)
    };
    read().map_err(|error: io::Error| {
        Diagnostic::error(format!("cannot read {}: {}", name_of(path), cause(&error))).into()
    })
}

/// Where a write to `path` will land: through links, and through folders that the write would make.
fn landing_place(path: &Path) -> PathBuf {
    let mut place = PathBuf::new();
    for part in path.components() {
        match part {
            Component::ParentDir if place.file_name().is_some() && !place.exists() => drop(place.pop()),
            _ => place.push(part),
        }
    }
    fs::canonicalize(&place).unwrap_or(place)
}

/// Refuses an output that is the input, by whatever path, link or redirection.
pub fn refuse_to_replace(input: &Path, output: &Path) -> Outcome<()> {
    // Opening a pipe to compare it would block.
    let handle = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
    let read = if is_standard(input) { Handle::stdin().ok() } else { handle(input) };
    if is_standard(output) || read.is_none() || read != handle(&landing_place(output)) {
        return Ok(());
    }
    let message = format!("{} is the file that this command reads, so it is not replaced", output.display());
    Err(Diagnostic::error(message).hint("choose another name with -o").into())
}

/// A page can be built again, but a game file is somebody's work, all the more so in mid-edit.
pub fn refuse_to_replace_a_game(output: &Path) -> Outcome<()> {
    let is_a_game = |bytes: Vec<u8>| !is_markup(&bytes) && load::load_bytes("", &bytes, &[]).is_ok();
    let target = landing_place(output);
    if is_standard(output) || !target.is_file() || !(ends_in(&target, "json") || read(&target).is_ok_and(is_a_game)) {
        return Ok(());
    }
    let message = format!("{} is a game file, so it is not replaced", output.display());
    Err(Diagnostic::error(message).hint("-o names the file to write; the game to read comes without a flag").into())
}

/// No reader would open what is written under such a name.
pub fn refuse_a_pdf(output: &Path) -> Outcome<()> {
    if !ends_in(output, "pdf") {
        return Ok(());
    }
    let message = format!("snakes writes no PDF, so it cannot write {}", output.display());
    Err(Diagnostic::error(message)
        .hint("write a page or a worksheet as .html, and print that to PDF from a browser")
        .into())
}

pub fn refuse_if_present(output: &Path) -> Outcome<()> {
    if is_standard(output) || landing_place(output).symlink_metadata().is_err() {
        return Ok(());
    }
    let hint = if ends_in(output, "html") {
        "this names the game file to write; to get the game out of a page, use `snakes extract PAGE -o FILE`"
    } else {
        "choose another name, or replace it with --force"
    };
    Err(Diagnostic::error(format!("{} exists already", output.display())).hint(hint).into())
}

fn ends_in(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

/// Either the whole file is written, or what was there stays.
pub fn write(path: &Path, bytes: &[u8]) -> Outcome<()> {
    if is_standard(path) {
        return terminal::print(bytes).map(drop);
    }
    let write = || {
        let target = landing_place(path);
        if target.exists() && !target.is_file() {
            // A device or a pipe must not be swapped for a file, and a folder gives its own error.
            return fs::write(target, bytes);
        }
        target.parent().map_or(Ok(()), fs::create_dir_all)?;
        let mut file = AtomicWriteFile::open(target)?;
        file.write_all(bytes)?;
        file.commit()
    };
    write().map_err(|error| Diagnostic::error(format!("cannot write {}: {}", path.display(), cause(&error))).into())
}
