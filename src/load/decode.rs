//! Bytes to text, whichever editor saved them.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use crate::diagnostic::{Diagnostic, Report};
use crate::wording::message;

pub const GAME_LIMIT: usize = 1 << 20;

const SAVE_AS_UTF8: &str = "save it again with the encoding UTF-8";
pub const SAVE_AS_TEXT: &str = "a game file is JSON in plain text; `snakes init` writes one to start from";
const FORMS_THAT_ARE_READ: &str = "a board is read from a game file, a page, .xlsx, .ods or CSV";

/// How files that people mistake for game files begin.
const OTHER_KINDS: &[(&[u8], &str)] = &[
    (b"{\\rtf", "a word processor's rich text (RTF)"),
    (b"%PDF", "a PDF"),
    (b"\x89PNG", "a picture"),
    (b"\xff\xd8\xff", "a picture"),
    (b"\x1f\x8b", "a compressed file"),
];

pub fn too_large(name: &str) -> Diagnostic {
    Diagnostic::error(format!("{name} is larger than 1 MiB, the limit for a game file"))
        .plainly(message!("problem-sheet-too-large"))
}

/// The text, with `\n` for every line end and no byte order mark.
pub fn decode(name: &str, bytes: &[u8]) -> Result<String, Report> {
    let refuse = |what: &str, hint| {
        Err(Diagnostic::error(format!("{name} is {what}"))
            .hint(hint)
            .plainly(message!("problem-sheet-other-form"))
            .into())
    };
    if let Some((_, kind)) = OTHER_KINDS.iter().find(|(magic, _)| bytes.starts_with(magic)) {
        return refuse(&format!("{kind}, which is not read"), FORMS_THAT_ARE_READ);
    }
    let text = match bytes {
        [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] | [1..=255, 0, 0, 0, ..] | [0, 0, 0, 1..=255, ..] => {
            return refuse("in the encoding UTF-32", SAVE_AS_UTF8);
        }
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => utf16(bytes, u16::from_be_bytes),
        _ if bytes.iter().take(1024).any(|&byte| byte == 0) => {
            return refuse("binary data, which is not read", FORMS_THAT_ARE_READ);
        }
        _ => Some(str::from_utf8(bytes).map_err(|error| not_utf8(name, bytes, error.valid_up_to()))?.to_owned()),
    };
    match text {
        Some(text) => Ok(tidy_lines(&text)),
        None => refuse("UTF-16 that is damaged or cut off", SAVE_AS_UTF8),
    }
}

/// Text that [`decode`] refused, in the code page that fits it best, and the name of that.
pub fn decode_by_guess(bytes: &[u8]) -> Option<(String, &'static str)> {
    let is_marked = encoding_rs::Encoding::for_bom(bytes).is_some();
    // UTF-8 with a stray byte would come out garbled from end to end.
    let (sound, stray) = bytes.utf8_chunks().fold((0, 0), |(sound, stray), chunk| {
        (sound + chunk.valid().chars().filter(|c| !c.is_ascii()).count(), stray + chunk.invalid().len())
    });
    if is_marked || sound > stray || bytes.contains(&0) || OTHER_KINDS.iter().any(|(magic, _)| bytes.starts_with(magic))
    {
        return None;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let encoding = detector.guess(None, Utf8Detection::Deny);
    let text = encoding.decode_without_bom_handling_and_without_replacement(bytes)?;
    Some((tidy_lines(&text), encoding.name()))
}

fn tidy_lines(text: &str) -> String {
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n")
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<String> {
    let (pairs, []) = bytes.as_chunks() else { return None };
    char::decode_utf16(pairs.iter().copied().map(unit)).collect::<Result<_, _>>().ok()
}

fn not_utf8(name: &str, bytes: &[u8], valid: usize) -> Report {
    let lossy = |bytes| tidy_lines(&String::from_utf8_lossy(bytes));
    let start = lossy(&bytes[..valid]).len();
    let mut report = Report::default();
    let whole = report.add_source(name, &lossy(&bytes[..bytes.len().min(valid + 200)]));
    report.add(
        Diagnostic::error("this file's encoding is neither UTF-8 nor UTF-16; it may be Windows-1252 (\"ANSI\")")
            .label(whole.at(start..start), format!("the byte 0x{:02X} is not UTF-8", bytes[valid]))
            .hint(SAVE_AS_UTF8),
    );
    report
}
