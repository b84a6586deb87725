//! Files that hold no game in any form that is read.

use crate::gamefile::syntax::unquoted_lines;
use crate::import::vocabulary::{Setting, vocabulary};

/// Whether it is binary data, or a document's own markup.
pub fn is_binary(text: &str) -> bool {
    text.contains('\0') || text.starts_with("%PDF") || text.starts_with("{\\rtf")
}

/// Whether many of its lines are written for a program and not for people.
pub fn is_source(text: &str) -> bool {
    let lines: Vec<&str> = unquoted_lines(text).map(|(_, line)| line).filter(|line| !line.is_empty()).collect();
    let code = lines.iter().filter(|line| is_code(line)).count();
    lines.iter().any(|line| is_announced(line)) || 4 * code > lines.len() || code > 2 && 10 * code > lines.len()
}

/// No list has such a line.
fn is_announced(line: &str) -> bool {
    let imports = line.starts_with("import ") && line.contains(['_', '.', '{']) && !line.ends_with('.');
    let defines =
        line.starts_with("def ") && line.ends_with("):") || line.starts_with("from ") && line.contains(" import ");
    imports || defines || ["#!", "#include", "/*", "MIME-Version:"].iter().any(|mark| line.starts_with(mark))
}

fn is_code(line: &str) -> bool {
    let is_name = |name: &str| {
        name.starts_with(|c: char| c.is_ascii_lowercase())
            && name.chars().all(|c| c.is_ascii_alphanumeric() || "_.!".contains(c))
    };
    let is_member = |(key, value): (&str, &str)| {
        let (bare, value) = (key.trim_matches(['-', ' ', '"', '“', '”']), value.trim_end_matches(','));
        let is_key = key.ends_with(['"', '”']) && line.ends_with(',') || vocabulary().meaning::<Setting>(key).is_none();
        is_key
            && (is_name(bare) || bare.parse::<u32>().is_ok())
            && (value.starts_with(['[', '{', '"']) || value.parse::<u32>().is_ok())
    };
    let is_call =
        |(before, _): (&str, &str)| before.rsplit(' ').next().is_some_and(|name| is_name(name) && name.len() > 3);
    let is_sentence = line.ends_with(['?', '.']) || line.starts_with(|c: char| c.is_numeric()) && !line.contains(": ");
    !is_sentence
        && (line.starts_with(['{', '}', ']'])
            || line.ends_with(['{', '['])
            || line.starts_with('<') && line.ends_with('>')
            || line.ends_with(';') && line.contains(['=', '(']) && line.matches(';').count() == 1
            || [" = {", " = [", "] = ", " == "].iter().any(|mark| line.contains(mark))
            || line.split_once(" = ").is_some_and(|(name, _)| is_name(name) && name.contains(['_', '.']))
            || line.split_once(": ").is_some_and(is_member)
            || line.ends_with([')', ':']) && line.split_once('(').is_some_and(is_call))
}
