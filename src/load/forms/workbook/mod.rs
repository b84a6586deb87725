//! The first visible sheet with any cells of an `.xlsx` or an `.ods`, in bounded time and memory.

mod ods;
mod vetting;
mod xlsx;

use std::io::{Cursor, Read};

use zip::ZipArchive;

use super::sheet::Sheet;
use crate::diagnostic::Diagnostic;
use crate::text::grouped;
use crate::wording::message;

pub const WORKBOOK_LIMIT: usize = 8 << 20;
const UNPACKED_LIMIT: usize = 16 << 20;
const MOST_PARTS: usize = 2000;

pub const COPY_THE_TABLE: &str = "copy the board's table into a spreadsheet, and save that as .xlsx, .ods or CSV";
const SAVE_AGAIN: &str = "open it in a spreadsheet program, and save it as .xlsx, .ods or CSV";
const MAKE_IT_SMALLER: &str = "copy the board's cells to a new workbook, or save that sheet as CSV";

/// A file in the archive, unpacked.
struct Part {
    name: String,
    bytes: Vec<u8>,
}

/// Why a workbook gives no sheet.
enum Refusal {
    Damaged,
    Locked,
    /// What is too large, as words that follow the file's name.
    Past(String),
    /// What it is instead, and what to do.
    Other(&'static str, &'static str),
    Cells(Diagnostic),
}

/// Whether it is a zip archive, as every workbook that is read is.
pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

pub fn read(name: &str, bytes: &[u8]) -> Result<Sheet, Diagnostic> {
    let fault = |what: &str, hint: &str| {
        Diagnostic::error(format!("{name} {what}")).hint(hint).plainly(message!("problem-sheet-other-form"))
    };
    match first_sheet(bytes) {
        Ok(Some(sheet)) => Ok(sheet),
        Ok(None) => Err(fault(
            "has no sheet with anything in its cells",
            "give each ladder or snake a row, with its start and its end",
        )
        .plainly(message!("problem-sheet-no-board"))),
        Err(Refusal::Damaged) => Err(fault("is a workbook or a zip archive that is damaged or cut off", SAVE_AGAIN)),
        Err(Refusal::Locked) => Err(fault("is protected by a password", "save a copy with no password")),
        Err(Refusal::Past(what)) => Err(fault(&format!("{what}, the limit for a workbook"), MAKE_IT_SMALLER)
            .plainly(message!("problem-sheet-too-large"))),
        Err(Refusal::Other(what, hint)) => Err(fault(&format!("is {what}, which is not read"), hint)),
        Err(Refusal::Cells(fault)) => Err(Diagnostic { message: format!("in {name}, {}", fault.message), ..fault }),
    }
}

fn first_sheet(bytes: &[u8]) -> Result<Option<Sheet>, Refusal> {
    let parts = unpacked(bytes)?;
    let part = |name: &str| parts.iter().find(|part| part.name == name).map(|part| &part.bytes[..]);
    let has = |name: &str| parts.iter().any(|part| part.name.starts_with(name));
    let is_ods =
        part("mimetype").is_some_and(|kind| kind.starts_with(b"application/vnd.oasis.opendocument.spreadsheet"));
    let is_locked =
        part("META-INF/manifest.xml").is_some_and(|list| String::from_utf8_lossy(list).contains("encryption-data"));
    match () {
        () if is_locked => Err(Refusal::Locked),
        () if is_ods => ods::first_sheet(part("content.xml").ok_or(Refusal::Damaged)?),
        () if has("xl/workbook.bin") => Err(Refusal::Other("in Excel's binary format, .xlsb", SAVE_AGAIN)),
        () if has("Index/") => Err(Refusal::Other("a document of Numbers or Pages", "export it to Excel or CSV")),
        () if has("word/") || has("ppt/") || has("mimetype") => {
            Err(Refusal::Other("a document or a presentation", COPY_THE_TABLE))
        }
        () if has("_rels/") || has("xl/") => {
            vetting::vet(&parts)?;
            let largest = parts.iter().map(|part| part.bytes.len()).max().unwrap_or(0);
            drop(parts);
            // Many sheets can share one large part.
            xlsx::first_sheet(bytes, 2 * UNPACKED_LIMIT / (largest + 1))
        }
        () => {
            Err(Refusal::Other("a zip archive with no workbook's sheets", "unpack it, and choose the board's own file"))
        }
    }
}

/// The sizes that an archive states may be false, so this counts what comes out.
fn unpacked(bytes: &[u8]) -> Result<Vec<Part>, Refusal> {
    if bytes.len() > WORKBOOK_LIMIT {
        return Err(Refusal::Past("is larger than 8 MiB".to_owned()));
    }
    // Each part's entry in the index begins so, and each index ends so. Reading them takes time and memory too.
    let marks = |mark: &[u8]| bytes.windows(4).filter(|window| *window == mark).count();
    if marks(b"PK\x01\x02") + marks(b"PK\x05\x06") > MOST_PARTS {
        return Err(Refusal::Past(format!("has more than {} parts", grouped(MOST_PARTS))));
    }
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| Refusal::Damaged)?;
    let (mut parts, mut room, mut packed) = (Vec::new(), UNPACKED_LIMIT, 0_u64);
    for index in 0..archive.len() {
        let file = archive.by_index(index).map_err(|_| Refusal::Damaged)?;
        // Parts that overlap would have the same bytes unpacked again and again.
        packed = packed.saturating_add(file.compressed_size());
        if packed > bytes.len() as u64 {
            return Err(Refusal::Damaged);
        }
        let mut part = Part { name: String::from_utf8_lossy(file.name_raw()).replace('\\', "/"), bytes: Vec::new() };
        file.take(room as u64 + 1).read_to_end(&mut part.bytes).map_err(|_| Refusal::Damaged)?;
        room = room
            .checked_sub(part.bytes.len())
            .ok_or_else(|| Refusal::Past("unpacks to more than 16 MiB".to_owned()))?;
        parts.push(part);
    }
    Ok(parts)
}

/// To the 15 digits that a spreadsheet shows, so that a formula's 26.999999999999996 is 27.
fn digits(number: f64) -> String {
    format!("{number:.14e}").parse().unwrap_or(number).to_string()
}

/// The value of an attribute, by its name without a prefix.
fn attribute(element: &quick_xml::events::BytesStart, name: &str) -> Option<String> {
    let mut attributes = element.attributes();
    let found =
        attributes.with_checks(false).map_while(Result::ok).find(|own| own.key.local_name().as_ref() == name)?;
    Some(quick_xml::escape::unescape(&found.value).map_or_else(|_| found.value.to_string(), Into::into))
}
