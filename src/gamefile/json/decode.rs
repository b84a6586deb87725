//! Bytes to text, whichever editor saved them.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};

use crate::diagnostic::{Diagnostic, Report};
use crate::i18n::{Count, message};

/// Apart from its pictures.
pub const GAME_LIMIT: usize = 1 << 20;
/// For all of a game's pictures, as a game file spells them out.
pub const PICTURES_LIMIT: usize = 32 << 20;

/// In a `data:` URI, and in Moodle XML.
const BEFORE_A_PICTURE: [&str; 2] = [";base64,", "\"base64\">"];

/// Whether the beginning of a game file has any pictures spelt out.
pub fn has_pictures(bytes: &[u8]) -> bool {
    length_of_pictures(bytes) > 0
}

pub fn is_too_large(bytes: &[u8]) -> bool {
    check_size("", bytes).is_err()
}

pub fn check_size(name: &str, bytes: &[u8]) -> Result<(), Diagnostic> {
    match if bytes.len() > GAME_LIMIT { length_of_pictures(bytes) } else { 0 } {
        pictures if pictures > PICTURES_LIMIT => Err(too_many_pictures()),
        pictures if bytes.len().saturating_sub(pictures) > GAME_LIMIT => Err(too_large(name)),
        _ => Ok(()),
    }
}

/// In bytes, of UTF-8 or UTF-16.
fn length_of_pictures(bytes: &[u8]) -> usize {
    let narrow: Vec<u8> = bytes.iter().copied().filter(|&byte| byte != 0).collect();
    let length = |rest: &str| rest.find(['"', '\'', '<']).unwrap_or(rest.len());
    let text = String::from_utf8_lossy(&narrow);
    let letters: usize = BEFORE_A_PICTURE.iter().flat_map(|mark| text.split(mark).skip(1)).map(length).sum();
    letters * if narrow.len() < bytes.len() { 2 } else { 1 }
}

pub fn too_many_pictures() -> Diagnostic {
    Diagnostic::error(message!("problem-pictures-too-large", megabytes = Count(PICTURES_LIMIT >> 20)))
        .advice(message!("problem-pictures-too-large-advice"))
}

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
