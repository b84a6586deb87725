//! The files inside a workbook, within the limits.

use std::io::{Cursor, Read, Write};

use encoding_rs::{UTF_16BE, UTF_16LE};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use crate::i18n::{Count, message};
use crate::import::limits::{MOST_PARTS, NoSheet, UNPACKED_LIMIT, WORKBOOK_LIMIT};

pub struct Unpacked {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// The sizes that an archive states may be false, so this counts what comes out.
pub fn unpacked(bytes: &[u8]) -> Result<Vec<Unpacked>, NoSheet> {
    if bytes.len() > WORKBOOK_LIMIT {
        return Err(NoSheet::Past(message!("problem-limit-workbook", most = WORKBOOK_LIMIT >> 20)));
    }
    // Each part's entry in the index begins so, and each index ends so. Reading them takes time and memory too.
    let marks = |mark: &[u8]| bytes.windows(4).filter(|window| *window == mark).count();
    if marks(b"PK\x01\x02") + marks(b"PK\x05\x06") > MOST_PARTS {
        return Err(NoSheet::Past(message!("problem-limit-parts", most = Count(MOST_PARTS))));
    }
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| NoSheet::Damaged)?;
    let (mut files, mut room, mut packed) = (Vec::new(), UNPACKED_LIMIT, 0_u64);
    for index in 0..archive.len() {
        let file = archive.by_index(index).map_err(|_| NoSheet::Damaged)?;
        // Parts that overlap would have the same bytes unpacked again and again.
        packed = packed.saturating_add(file.compressed_size());
        if packed > bytes.len() as u64 {
            return Err(NoSheet::Damaged);
        }
        let (name, mut bytes) = (String::from_utf8_lossy(file.name_raw()).replace('\\', "/"), Vec::new());
        file.take(room as u64 + 1).read_to_end(&mut bytes).map_err(|_| NoSheet::Damaged)?;
        let past = || NoSheet::Past(message!("problem-limit-unpacked", most = UNPACKED_LIMIT >> 20));
        room = room.checked_sub(bytes.len()).ok_or_else(past)?;
        files.push(Unpacked { name, bytes: as_utf8(bytes) });
    }
    Ok(files)
}

pub fn file<'a>(files: &'a [Unpacked], name: &str) -> Option<&'a [u8]> {
    files.iter().find(|file| file.name == name).map(|file| &file.bytes[..])
}

/// An archive of the same files, as they are now.
pub fn packed(files: &[Unpacked]) -> zip::result::ZipResult<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for file in files {
        archive.start_file(&file.name, SimpleFileOptions::default().compression_method(CompressionMethod::Stored))?;
        archive.write_all(&file.bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}

/// XML in UTF-16 loses its declaration, which would no longer be true.
fn as_utf8(bytes: Vec<u8>) -> Vec<u8> {
    let encoding = match bytes[..] {
        [0xff, 0xfe, b'<', ..] | [b'<', 0, ..] => UTF_16LE,
        [0xfe, 0xff, 0, b'<', ..] | [0, b'<', ..] => UTF_16BE,
        _ => return bytes,
    };
    let text = encoding.decode(&bytes).0;
    text.strip_prefix("<?xml").and_then(|rest| rest.split_once("?>")).map_or(&*text, |(_, rest)| rest).into()
}
