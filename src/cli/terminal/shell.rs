//! Quotes arguments for the commands that messages suggest. An argument that cannot be quoted exactly is not offered.

use std::path::Path;

use crate::text::printable;

/// For bash, zsh and PowerShell alike. No quoting suits them all for a text with both an apostrophe and one of `$`,
/// `"` and the like; that is quoted for the first two. `None` if a terminal cannot show the text.
pub fn word(text: &str) -> Option<String> {
    // PowerShell takes curly quotes for straight ones.
    let has_apostrophe = text.contains(['\'', '‘', '’', '‚', '‛']);
    let is_plain = |c: char| c.is_alphanumeric() || "-_./=".contains(c);
    let is_bare = text.starts_with(|c| c != '=') && text.chars().all(is_plain);
    let suits_double_quotes = !text.contains(['$', '`', '\\', '!', '"', '“', '”', '„']);
    if printable(text) != text {
        None
    } else if is_bare {
        Some(text.to_owned())
    } else if has_apostrophe && suits_double_quotes {
        Some(format!("\"{text}\""))
    } else {
        Some(format!("'{}'", text.replace('\'', r"'\''")))
    }
}

/// A file's name, which must not pass for a flag.
pub fn file(path: &Path) -> Option<String> {
    let name = path.to_str()?;
    if name.len() > 1 && name.starts_with('-') { word(&format!("./{name}")) } else { word(name) }
}

/// Flags with their values, each after a space.
pub fn flags<'a>(flags: impl IntoIterator<Item = (&'a str, impl AsRef<str>)>) -> Option<String> {
    flags.into_iter().map(|(flag, value)| Some(format!(" {flag} {}", word(value.as_ref())?))).collect()
}
