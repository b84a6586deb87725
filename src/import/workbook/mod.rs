//! The sheet of an `.xlsx` or an `.ods` that holds the game, in bounded time and memory.

mod archive;
mod numbers;
mod ods;
mod vetting;
mod xlsx;

use crate::diagnostic::{Diagnostic, Report, Shape};
use crate::i18n::message;
use crate::import::form;
use crate::import::limits::NoSheet;
use crate::import::roles::Options;
use crate::import::sheet::Sheet;
use crate::import::vocabulary::{Cue, vocabulary};
use crate::text::quoted;

/// So many sheets with cells are looked at for the game.
const MOST_SHEETS: usize = 4;

/// Whether it is a zip archive, as every workbook that is read is.
pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

pub fn read(name: &str, bytes: &[u8], report: &mut Report) -> Result<Sheet, NoSheet> {
    let files = archive::unpacked(bytes)?;
    let has = |name: &str| archive::file(&files, name).is_some();
    let holds =
        |name, words| archive::file(&files, name).is_some_and(|file| String::from_utf8_lossy(file).contains(words));
    let is_ods =
        holds("mimetype", "opendocument.spreadsheet") || !has("mimetype") && holds("content.xml", ":spreadsheet");
    let is_other = |name: &str| name.starts_with("word/") || name.starts_with("ppt/") || name == "xl/workbook.bin";
    let sheet = if is_ods && !holds("META-INF/manifest.xml", "encryption-data") {
        let content = archive::file(&files, "content.xml").ok_or(NoSheet::Damaged)?;
        let open = archive::file(&files, "settings.xml").and_then(|settings| ods::open_tab(settings, content));
        choose(name, ods::sheets(content, open.as_deref()), open.as_deref(), report)
    } else if (has("_rels/.rels") || has("xl/workbook.xml")) && !files.iter().any(|file| is_other(&file.name)) {
        let open = xlsx::open_tab(&files);
        choose(name, xlsx::sheets(files, open.clone())?, open.as_deref(), report)
    } else {
        Err(NoSheet::OtherForm)
    }?;
    sheet.note_what_is_hidden(report);
    Ok(sheet)
}

/// The first of the `sheets` with any cells, unless that only holds instructions for a later one.
///
/// `open` is the tab that its author turned to before saving, which comes first.
fn choose(
    name: &str,
    sheets: impl Iterator<Item = Result<Sheet, NoSheet>>,
    open: Option<&str>,
    report: &mut Report,
) -> Result<Sheet, NoSheet> {
    let mut sheets = sheets.filter(|sheet| !sheet.as_ref().is_ok_and(Sheet::is_empty)).take(MOST_SHEETS).peekable();
    let first = sheets.next().ok_or(NoSheet::Empty)??;
    if sheets.peek().is_none() {
        return Ok(first);
    }
    let tab = |sheet: &Sheet| sheet.tab.clone().unwrap_or_default();
    let is_instructions = |sheet: &Sheet| {
        let rows = sheet.rows();
        let is_named_so =
            [&tab(sheet), &rows[0].cells[0].text].iter().any(|text| vocabulary().mentions(text, Cue::Instructions));
        is_named_so || rows.len() == 1 && rows[0].lone().is_some()
    };
    let is_a_game = |sheet: &Sheet| form::is_plainly_a_game(&sheet.rows());
    let will_do = |sheet: &Sheet| is_a_game(sheet) || is_instructions(&first) && !is_instructions(sheet);
    // Nobody need have turned to the first tab, and lines of words there may be a cover.
    let is_meant =
        first.tab.as_deref() == open || form::of_cells(&first.rows(), &Options::default()).form.shape() != Shape::List;
    let is_settled = is_a_game(&first) || is_meant && !is_instructions(&first);
    let (note, sheet) = match (!is_settled).then(|| sheets.map_while(Result::ok).find(will_do)).flatten() {
        Some(later) => (
            message!(
                "problem-sheet-passed-over",
                first = quoted(&tab(&first)),
                sheet = quoted(&tab(&later)),
                name = name
            ),
            later,
        ),
        None => (message!("problem-sheet-one-of-several", sheet = quoted(&tab(&first)), name = name), first),
    };
    report.add(Diagnostic::note(note));
    Ok(sheet)
}
