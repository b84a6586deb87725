//! Bytes to text, whichever editor saved them.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};

use crate::diagnostic::{Diagnostic, Report};
use crate::wording::message;

pub const GAME_LIMIT: usize = 1 << 20;

pub fn too_large(name: &str) -> Diagnostic {
    Diagnostic::error(message!("problem-file-too-large", name = name))
}

/// The text, with `\n` for every line end and no byte order mark.
pub fn decode(name: &str, bytes: &[u8]) -> Result<String, Report> {
    let unmarked = match bytes {
        [1..=255, 0, ..] => UTF_16LE,
        [0, 1..=255, ..] => UTF_16BE,
        _ => UTF_8,
    };
    let (text, _, is_damaged) = unmarked.decode(bytes);
    let text = tidy_lines(&text);
    let Some(at) = text.find(char::REPLACEMENT_CHARACTER).filter(|_| is_damaged) else { return Ok(text) };
    let mut report = Report::default();
    let place = report.add_source(name, &text).at(at..at);
    report.add(Diagnostic::error(message!("problem-not-utf8")).at(place).advice(message!("problem-not-utf8-advice")));
    Err(report)
}

/// Text that [`decode`] refused, in the code page that fits it best, and the name of that.
pub fn decode_by_guess(bytes: &[u8]) -> Option<(String, &'static str)> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, encoding, is_damaged) = detector.guess(None, Utf8Detection::Deny).decode(bytes);
    // UTF-8 with a stray byte would come out garbled from end to end.
    let sound = bytes.utf8_chunks().flat_map(|chunk| chunk.valid().chars()).filter(|c| !c.is_ascii()).count();
    let stray = bytes.utf8_chunks().flat_map(|chunk| chunk.invalid()).count();
    (!is_damaged && sound <= stray).then(|| (tidy_lines(&text), encoding.name()))
}

fn tidy_lines(text: &str) -> String {
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n")
}
