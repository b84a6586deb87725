//! Forms that are not read. Each is refused by its name, with the nearest form that is.

use std::ops::Range;

use crate::diagnostic::{Diagnostic, Span};
use crate::load::syntax::unquoted_lines;
use crate::wording::message;

const AS_A_TABLE: &str = "write a table, with a row for each ladder or snake:\nfrom,to\n5,27\n34,12";
const AS_JSON: &str = "{ \"ladders\": { \"5\": 27 }, \"snakes\": { \"34\": 12 } }";
const CODE_BEGINNINGS: [&str; 8] =
    ["#include", "#!/", "<?php", "def ", "import java", "public class ", "public static ", "package main"];

/// The container of `.xls` and `.doc`, and of any workbook with a password.
pub fn old_office_file(name: &str, bytes: &[u8]) -> Option<Diagnostic> {
    if !bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        return None;
    }
    let has_stream = |stream: &str| {
        let wide: Vec<u8> = stream.encode_utf16().flat_map(u16::to_le_bytes).collect();
        bytes.windows(wide.len()).any(|window| window == wide)
    };
    let (what, hint) = match () {
        () if has_stream("EncryptedPackage") => ("protected by a password", "save a copy with no password, as .xlsx"),
        () if has_stream("WordDocument") => ("a word processor's document (.doc)", super::workbook::COPY_THE_TABLE),
        () => ("in Excel's old format, .xls", "open it in a spreadsheet program, and save it as .xlsx, .ods or CSV"),
    };
    Some(Diagnostic::error(format!("{name} is {what}, which is not read")).hint(hint))
}

/// The line that shows a text to be mail, program code or YAML, and the refusal.
pub fn other_language(text: &str) -> Option<(Range<usize>, Diagnostic)> {
    let lines: Vec<(usize, &str)> = unquoted_lines(text).filter(|(_, line)| !line.is_empty()).collect();
    let range = |&(start, line): &(usize, &str)| start..start + line.len();
    if let Some(line) = lines.iter().find(|(_, line)| line.starts_with("MIME-Version:")) {
        let fault = Diagnostic::error("this file is an email or a web archive, which is not read");
        return Some((range(line), fault.hint("save the page out of it first")));
    }
    if let Some(line) = lines.iter().find(|(_, line)| is_code(line)) {
        let fault = Diagnostic::error("this file is program code, which is not read");
        return Some((range(line), fault.hint(format!("keep only the numbers, as JSON:\n{AS_JSON}\nor {AS_A_TABLE}"))));
    }
    let statements = || lines.iter().filter(|(_, line)| !line.starts_with('#'));
    let first = statements().find(|(_, line)| is_yaml(line))?;
    let fault = Diagnostic::error("this file is YAML, which is not read");
    let is_all_yaml = statements().all(|(_, line)| is_yaml(line)) && !text.trim_end().ends_with([',', '}']);
    let is_nested =
        first.1.ends_with(':') && statements().filter(|(_, line)| is_yaml(line)).count() * 4 > lines.len() * 3;
    (is_all_yaml || is_nested)
        .then(|| (range(first), fault.hint(format!("write the same as JSON:\n{AS_JSON}\nor {AS_A_TABLE}"))))
}

/// Such as `const snakes = {`, `board[5] = 27` or `ladders.put(5, 27);`.
fn is_code(line: &str) -> bool {
    let is_name = |text: &str| {
        text.starts_with(|c: char| c.is_ascii_alphabetic() || "_$[".contains(c))
            && text.chars().all(|c| c.is_ascii_alphanumeric() || "_$.".contains(c))
    };
    let assignment = line.split_once('=').or_else(|| line.split_once("<-"));
    let assigns = assignment.is_some_and(|(target, value)| {
        let (target, value) = (target.trim_end_matches([' ', ':']), value.trim_start());
        let first_word = target.split([' ', '[', '<', ':']).find(|word| !word.is_empty()).unwrap_or_default();
        let makes_a_map = value.starts_with(['{', '['])
            || ["new ", "dict(", "c(", "map[", "Map.of("].iter().any(|maker| value.starts_with(maker));
        is_name(first_word.trim_end_matches(']')) && (makes_a_map || target.ends_with(']'))
    });
    let calls = line.ends_with(");") && line.split_once('(').is_some_and(|(function, _)| is_name(function));
    assigns || calls || CODE_BEGINNINGS.iter().any(|beginning| line.starts_with(beginning))
}

/// Such as `ladders:`, `5: 27` or `- [5, 27]`.
fn is_yaml(line: &str) -> bool {
    let is_key = |key: &str| {
        let is_plain = |key: &str| !key.is_empty() && key.chars().all(|c| c.is_alphanumeric() || "_-".contains(c));
        is_plain(key) || key.trim_matches(['"', '\'']).parse::<u32>().is_ok()
    };
    let has_key =
        line.split_once(':').is_some_and(|(key, value)| is_key(key) && (value.is_empty() || value.starts_with(' ')));
    line == "---" || line.starts_with("- ") || has_key && !line.ends_with([',', '{', '['])
}

/// A picture of the board in numbers, where -1 stands for a plain square.
pub fn matrix(cells: impl Iterator<Item = (Option<i64>, Span)>) -> Option<Diagnostic> {
    let (mut count, mut plain) = (0, Vec::new());
    for (number, span) in cells {
        count += 1;
        plain.extend((number == Some(-1)).then_some(span));
    }
    let fault = Diagnostic::error("this is a matrix with -1 for each plain square, which is not read");
    let hint = format!("a matrix does not say from which corner it counts, so {AS_A_TABLE}");
    (plain.len() >= 2 && 2 * plain.len() > count)
        .then(|| fault.at(plain[0]).hint(hint).plainly(message!("problem-sheet-unclear")))
}
