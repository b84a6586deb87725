//! The first visible sheet with any cells of an `.xlsx` or an `.ods`, in bounded time and memory.

mod archive;
mod ods;
mod vetting;
mod xlsx;

use super::limits::{NoSheet, UNPACKED_LIMIT};
use super::sheet::Sheet;

/// Whether it is a zip archive, as every workbook that is read is.
pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

pub fn read(bytes: &[u8]) -> Result<Sheet, NoSheet> {
    let files = archive::unpacked(bytes)?;
    let file = |name: &str| files.iter().find(|file| file.name == name).map(|file| &file.bytes[..]);
    let is_ods =
        file("mimetype").is_some_and(|kind| kind.starts_with(b"application/vnd.oasis.opendocument.spreadsheet"));
    let is_locked =
        file("META-INF/manifest.xml").is_some_and(|list| String::from_utf8_lossy(list).contains("encryption-data"));
    let is_other = |name: &str| name.starts_with("word/") || name.starts_with("ppt/") || name == "xl/workbook.bin";
    let sheet = if is_ods && !is_locked {
        ods::first_sheet(file("content.xml").ok_or(NoSheet::Damaged)?)?
    } else if file("_rels/.rels").or(file("xl/workbook.xml")).is_some()
        && !files.iter().any(|file| is_other(&file.name))
    {
        vetting::vet(&files)?;
        let largest = files.iter().map(|file| file.bytes.len()).max().unwrap_or(0);
        drop(files);
        // Many sheets can share one large part.
        xlsx::first_sheet(bytes, 2 * UNPACKED_LIMIT / (largest + 1))?
    } else {
        return Err(NoSheet::OtherForm);
    };
    sheet.ok_or(NoSheet::Empty)
}
