//! Files that hold no game in any form that is read.

use super::vocabulary::{Setting, vocabulary};
use crate::diagnostic::Diagnostic;
use crate::load::syntax::unquoted_lines;
use crate::wording::message;

pub fn refusal(name: &str) -> Diagnostic {
    Diagnostic::error(message!("problem-sheet-other-form", name = name)).advice(message!("problem-sheet-forms-advice"))
}

/// Whether it is written for a program and not for people: binary data, a document's own markup, or source code.
pub fn is_foreign(text: &str) -> bool {
    let lines: Vec<&str> = unquoted_lines(text).map(|(_, line)| line).filter(|line| !line.is_empty()).collect();
    text.contains('\0')
        || text.starts_with("%PDF")
        || 4 * lines.iter().filter(|line| is_code(line)).count() > lines.len()
}

fn is_code(line: &str) -> bool {
    let is_name = |name: &str| !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || "_.".contains(c));
    let is_key =
        |key: &str| is_name(key.trim_matches(['-', ' ', '"'])) && vocabulary().meaning::<Setting>(key).is_none();
    let is_value = |value: &str| value.starts_with(['[', '{', '"']) || value.parse::<u32>().is_ok();
    let is_called = |before: &str| before.rsplit([' ', '!']).find(|word| !word.is_empty()).is_some_and(is_name);
    line.starts_with(['{', '}'])
        || line.ends_with(['{', '['])
        || ["#!", "#include", "import ", " = {", " = [", "] = ", ");"].iter().any(|mark| line.contains(mark))
        || line.split_once(": ").is_some_and(|(key, value)| is_key(key) && is_value(value))
        || line.trim_end_matches([';', ':']).ends_with(')')
            && line.split_once('(').is_some_and(|(before, _)| !before.ends_with(' ') && is_called(before))
}
