//! Writing without loss: a file is written whole or not at all, and what it replaces can be kept.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use super::{is_stdio, name_of, names_a_folder, refuse_if_present, resolve};
use crate::cli::terminal::{self, Outcome, Status, refuse, shell};
use crate::diagnostic::Diagnostic;
use crate::export::readable_game_file;
use crate::game::Game;
use crate::i18n::message;

/// What becomes of a file that is in the way.
#[derive(Clone, Copy, PartialEq)]
pub enum Overwrite {
    /// It is replaced, unless it is read-only.
    IfWritable,
    /// The same, but it lives on under a new name. The text says why: "it held another game".
    WithBackup(&'static str),
    /// It is replaced, whatever it is.
    Always,
}

/// Writes the whole file, or leaves the old one. If `read` is given and the file no longer holds that, it is left too.
pub fn write(path: &Path, bytes: &[u8], old: Overwrite, read: Option<&[u8]>) -> Outcome<()> {
    if is_stdio(path) {
        return terminal::print(bytes).map(drop);
    }
    let file = &name_of(path);
    if names_a_folder(path) {
        return refuse(
            message!("problem-output-is-a-folder", file = file),
            message!("problem-output-is-a-folder-advice"),
        );
    }
    let target = resolve(path);
    if old != Overwrite::Always && target.metadata().is_ok_and(|file| file.is_file() && file.permissions().readonly()) {
        return refuse(
            message!("problem-output-is-read-only", file = file),
            message!("problem-output-is-read-only-advice"),
        );
    }
    let cannot =
        |error| Diagnostic::error(message!("problem-cannot-write", file = file, cause = terminal::cause(&error)));
    let is_special = target.exists() && !target.is_file();
    if target.is_symlink() || is_special {
        // A device or a pipe must not be swapped for a file. A folder, or a loop of links, gives its own error.
        return Ok(fs::write(target, bytes).map_err(cannot)?);
    }
    let new = temporary_file(&target, bytes).map_err(cannot)?;
    // This is checked last, to leave the least time for a save to go unnoticed.
    if read.is_some_and(|read| !fs::read(&target).is_ok_and(|now| now == read)) {
        return refuse(message!("problem-saved-meanwhile", file = file), message!("problem-saved-meanwhile-advice"));
    }
    let kept = matches!(old, Overwrite::WithBackup(_)).then(|| back_up(&target)).transpose().map_err(cannot)?;
    // If the commit fails, the backup goes: it may be a hard link, which would change with the file.
    new.commit().inspect_err(|_| drop(kept.as_ref().map(fs::remove_file))).map_err(cannot)?;
    if let (Overwrite::WithBackup(why), Some(kept)) = (old, kept) {
        let nearby = path.with_file_name(kept.file_name().unwrap_or_default());
        let shown = if resolve(&nearby) == kept { nearby } else { kept };
        terminal::warn(&format!("Kept the old {file} as {}, because {why}.", shown.display()));
    }
    Ok(())
}

/// Writes a file to edit, or prints it. Only `force` replaces a file. `more` ends the line that says so.
pub fn write_new(text: &str, path: &Path, force: bool, more: &str) -> Outcome {
    if !force {
        refuse_if_present(path)?;
    }
    super::check_extension(path, "json")?;
    write(path, text.as_bytes(), if force { Overwrite::Always } else { Overwrite::IfWritable }, None)?;
    if !is_stdio(path) {
        terminal::say(&format!("Wrote {}{more}", path.display()));
    }
    Ok(Status::Done)
}

pub fn write_game_file(game: &Game, origin: &str, path: &Path, force: bool) -> Outcome {
    let text = readable_game_file(game)?;
    let next = shell::file(path).map(|file| format!(" Edit it, then run: snakes build {file}"));
    write_new(&text, path, force, &format!(" from {origin}.{}", next.unwrap_or_default()))
}

/// The new file, on the drive but not yet in its place.
fn temporary_file(target: &Path, bytes: &[u8]) -> io::Result<AtomicWriteFile> {
    target.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut file = AtomicWriteFile::open(target)?;
    file.write_all(bytes)?;
    file.sync_all()?;
    Ok(file)
}

/// Makes a backup under the first free name of `NAME.kept-1.EXT`, `NAME.kept-2.EXT` and so on.
fn back_up(file: &Path) -> io::Result<PathBuf> {
    // File systems allow 255 bytes.
    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    let stem: String = stem.char_indices().take_while(|&(at, _)| at < 200).map(|(_, c)| c).collect();
    let ending = file.extension().map(|ending| format!(".{}", ending.to_string_lossy())).unwrap_or_default();
    let mut number = 0_u64;
    loop {
        number += 1;
        let kept = file.with_file_name(format!("{stem}.kept-{number}{ending}"));
        match duplicate(file, &kept) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
            result => return result.map(|()| kept),
        }
    }
}

/// Fails if `to` exists.
fn duplicate(from: &Path, to: &Path) -> io::Result<()> {
    // A link takes no time or room, but not every drive has them.
    fs::hard_link(from, to).or_else(|_| {
        let mut copy = File::create_new(to)?;
        let mut fill = || {
            let mut original = File::open(from)?;
            let _ = copy.set_permissions(original.metadata()?.permissions());
            io::copy(&mut original, &mut copy)?;
            copy.sync_all()
        };
        fill().inspect_err(|_| drop(fs::remove_file(to)))
    })
}
