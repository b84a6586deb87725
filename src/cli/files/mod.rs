//! Reads files within the size limits, and refuses outputs that would destroy work or have a misleading name.

pub mod backup;
pub mod in_place;
pub mod output;
pub mod watch;

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};

use same_file::Handle;

use super::terminal::{self, Outcome, cause, refuse};
use crate::diagnostic::Diagnostic;
use crate::export::Export;
use crate::gamefile::{self, GAME_LIMIT, Loader, PAGE_LIMIT, PICTURES_LIMIT, has_pictures, is_markup};
use crate::i18n::message;
use crate::import::{WORKBOOK_LIMIT, is_workbook};

/// Whether the path is `-`, which stands for standard input or output.
pub fn is_stdio(path: &Path) -> bool {
    path == Path::new("-")
}

pub fn name_of(path: &Path) -> String {
    if is_stdio(path) { "standard input".to_owned() } else { path.display().to_string() }
}

/// Reads at most one byte past the limit for what the file turns out to be.
pub fn read(path: &Path) -> Result<Vec<u8>, Diagnostic> {
    let read = || {
        let mut source: Box<dyn Read> =
            if is_stdio(path) { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
        let mut bytes = Vec::new();
        source.by_ref().take(GAME_LIMIT as u64 + 1).read_to_end(&mut bytes)?;
        if bytes.len() > GAME_LIMIT && is_markup(&bytes) {
            // Growing by doubling would ask for twice the limit.
            bytes.reserve_exact(PAGE_LIMIT - GAME_LIMIT + 64);
            source.take((PAGE_LIMIT - GAME_LIMIT) as u64).read_to_end(&mut bytes)?;
        } else if is_workbook(&bytes) {
            source.take((WORKBOOK_LIMIT + 1 - bytes.len()) as u64).read_to_end(&mut bytes)?;
        } else if bytes.len() > GAME_LIMIT && has_pictures(&bytes) {
            source.take(PICTURES_LIMIT as u64).read_to_end(&mut bytes)?;
        }
        Ok(bytes)
    };
    read().map_err(|error: io::Error| {
        Diagnostic::error(message!("problem-cannot-read", file = name_of(path), cause = cause(&error)))
    })
}

/// Whether the path can only be that of a folder, as `new/` is.
pub fn names_a_folder(path: &Path) -> bool {
    let path = path.to_string_lossy();
    !path.is_empty() && matches!(path.rsplit(std::path::is_separator).next(), Some("" | "." | ".."))
}

/// Where a write to `path` will land: through links, even to nothing yet, and through folders that the write
/// would make.
pub fn resolve(path: &Path) -> PathBuf {
    const MOST_LINKS: usize = 40;
    let mut place = PathBuf::new();
    for part in path.components() {
        match part {
            Component::ParentDir if place.file_name().is_some() && !place.exists() => drop(place.pop()),
            _ => place.push(part),
        }
    }
    if place.exists() {
        return fs::canonicalize(&place).unwrap_or(place);
    }
    let follow = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    std::iter::successors(Some(place), follow).take(MOST_LINKS).last().unwrap_or_default()
}

/// Whether a file is there, and a write to `output` would replace it.
pub fn is_same(file: &Path, output: &Path) -> bool {
    // Opening a pipe to compare it would block.
    let handle = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
    let read = if is_stdio(file) { Handle::stdin().ok() } else { handle(file) };
    !is_stdio(output) && read.is_some() && read == handle(&resolve(output))
}

/// Refuses an output that is the input, by whatever path, link or redirection.
pub fn refuse_to_replace(input: &Path, output: &Path) -> Outcome<()> {
    if !is_same(input, output) {
        return Ok(());
    }
    refuse(
        message!("problem-output-is-the-input", file = name_of(output)),
        message!("problem-output-is-the-input-advice"),
    )
}

/// A page can be built again, but a game file is somebody's work, all the more so in mid-edit.
pub fn refuse_to_replace_a_game(output: &Path) -> Outcome<()> {
    let is_a_game =
        |bytes: Vec<u8>| gamefile::decode("", &bytes).and_then(|text| Loader::new().game_file("", &text)).is_ok();
    let target = resolve(output);
    let holds_a_game = || ends_in(&target, &["json"]) || read(&target).is_ok_and(is_a_game);
    if is_stdio(output) || !target.is_file() || !holds_a_game() {
        return Ok(());
    }
    refuse(message!("problem-output-is-a-game", file = name_of(output)), message!("problem-output-is-a-game-advice"))
}

pub fn refuse_if_present(output: &Path) -> Outcome<()> {
    if is_stdio(output) || names_a_folder(output) || resolve(output).symlink_metadata().is_err() {
        return Ok(());
    }
    let advice = if ends_in(output, &["html"]) {
        message!("problem-output-exists-as-a-page-advice")
    } else {
        message!("problem-output-exists-advice")
    };
    refuse(message!("problem-output-exists", file = name_of(output)), advice)
}

pub fn ends_in(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|own| extensions.iter().any(|extension| own.eq_ignore_ascii_case(extension)))
}

const PICTURES: &[&str] = &["png", "jpg", "jpeg", "gif", "webp", "bmp", "tif", "tiff", "avif", "heic"];
const DOCUMENTS: &[&str] = &[
    "html", "svg", "zip", "csv", "json", "doc", "docx", "odt", "rtf", "ppt", "pptx", "odp", "xls", "xlsx", "ods",
    "epub", "eps",
];

pub fn extension(kind: &Export) -> &'static str {
    kind.ending().rsplit('.').next().unwrap_or_default()
}

/// Refuses the name of a PDF or a picture, and warns of that of any other format than `extension`.
pub fn check_extension(output: &Path, extension: &str) -> Outcome<()> {
    let file = name_of(output);
    if ends_in(output, &["pdf"]) {
        return refuse(message!("problem-output-is-a-pdf", file = file), message!("problem-output-is-a-pdf-advice"));
    }
    if ends_in(output, PICTURES) {
        return refuse(
            message!("problem-output-is-a-picture", file = file),
            message!("problem-output-is-a-picture-advice"),
        );
    }
    if ends_in(output, DOCUMENTS) && !ends_in(output, &[extension]) {
        let warning = message!("problem-output-misnamed", file = file, format = extension.to_uppercase());
        terminal::report(
            Diagnostic::warning(warning).advice(message!("problem-output-misnamed-advice", extension = extension)),
        );
    }
    Ok(())
}
