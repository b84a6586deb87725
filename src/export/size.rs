//! Whatever is built must open again, so nothing is written that is too large to read.

use serde_json::Value;

use crate::diagnostic::Diagnostic;
use crate::game::{Game, Picture, file};
use crate::gamefile::decode::check_size;
use crate::gamefile::{Document, GAME_LIMIT, Loader, PAGE_LIMIT, PICTURES_LIMIT, is_markup, is_too_large};
use crate::i18n::{Count, Decimal, Message, message};
use crate::json;

/// In bytes. Many mail servers refuse a larger message, and an attachment grows by a third on its way.
const LARGEST_TO_MAIL: usize = 10_000_000;

/// A page this small, of a game file this small, is far from every limit on reading. Pictures count apart.
const FEW_PICTURES: usize = PICTURES_LIMIT / 8 * 7;
const SMALL_GAME: usize = GAME_LIMIT / 4;
const SMALL_PAGE: usize = PAGE_LIMIT / 3;

/// Tidy, unless that is too large to read. Then it is on one line, with as few defaults as it takes.
pub fn game_file(game: &Game) -> String {
    let mut written = file::written(game);
    let tidy = json::tidy(&written);
    if !is_too_large(tidy.as_bytes()) {
        return tidy;
    }
    let dense = |written: &Value| json::escape_controls(&written.to_string());
    for keys in short_parts(&written) {
        if !is_too_large(dense(&written).as_bytes()) {
            break;
        }
        let shorter = without(written.clone(), &keys, game.scenarios.len());
        if Loader::new().game_file("", &dense(&shorter)).is_ok_and(|loaded| loaded.game == *game) {
            written = shorter;
        }
    }
    dense(&written)
}

/// Pointers to whatever may only spell out a default, inner ones first. `*` is each scenario.
fn short_parts(written: &Value) -> Vec<Vec<String>> {
    let is_short = |value: &Value| value.to_string().len() < 200;
    let mut parts = vec![vec!["/board/rows".to_owned(), "/board/columns".to_owned()]];
    parts.extend(["name", "id"].map(|key| vec![format!("/scenarios/*/{key}")]));
    for (section, value) in written.as_object().into_iter().flatten().filter(|(key, _)| *key != "phrases") {
        let inner = value.as_object().into_iter().flatten().filter(|(_, value)| is_short(value));
        parts.extend(inner.map(|(key, _)| vec![format!("/{section}/{key}")]));
        parts.extend(is_short(value).then(|| vec![format!("/{section}")]));
    }
    parts
}

fn without(mut written: Value, keys: &[String], scenarios: usize) -> Value {
    for (holder, key) in keys.iter().filter_map(|pointer| pointer.rsplit_once('/')) {
        for index in 0..scenarios.max(1) {
            if let Some(Value::Object(members)) = written.pointer_mut(&holder.replace('*', &index.to_string())) {
                members.shift_remove(key);
            }
        }
    }
    written
}

/// Refuses a game whose file could not be read back.
pub fn readable_game_file(game: &Game) -> Result<String, Diagnostic> {
    let file = game_file(game);
    if file.len() > SMALL_GAME && !opens(file.as_bytes()) {
        return Err(too_large(message!("problem-game-too-large", megabytes = megabytes(file.len()))));
    }
    Ok(file)
}

/// Refuses a page that could not be read back, or whose game could not be built again.
pub fn check_round_trip(game: &Game, page: &[u8]) -> Result<(), Diagnostic> {
    let pictures: usize = game.pictures().iter().map(|picture| picture.address().len()).sum();
    let is_small = game_file(&game.readdressed(Picture::id)).len() <= SMALL_GAME
        && pictures <= FEW_PICTURES
        && page.len().saturating_sub(pictures) <= SMALL_PAGE;
    if is_small {
        return Ok(());
    }
    readable_game_file(game)?;
    if !opens(page) {
        return Err(too_large(message!("problem-page-too-large", megabytes = megabytes(page.len()))));
    }
    Ok(())
}

/// Whether a page or a game file can be read back.
fn opens(bytes: &[u8]) -> bool {
    if is_markup(bytes) {
        return Document::parse("", bytes).and_then(|page| Loader::new().page(&page)).is_ok();
    }
    check_size("", bytes).is_ok() && Loader::new().game_file("", &String::from_utf8_lossy(bytes)).is_ok()
}

fn too_large(fault: Message) -> Diagnostic {
    Diagnostic::error(fault).advice(message!("problem-size-advice"))
}

pub fn too_large_to_mail(page: &[u8]) -> Option<Diagnostic> {
    (page.len() > LARGEST_TO_MAIL).then(|| {
        let most = Count(LARGEST_TO_MAIL / 1_000_000);
        let message = message!("problem-too-large-to-mail", megabytes = megabytes(page.len()), most = most);
        Diagnostic::warning(message).advice(message!("problem-too-large-to-mail-advice"))
    })
}

fn megabytes(bytes: usize) -> Decimal {
    Decimal(bytes as f64 / 1e6, 1)
}
