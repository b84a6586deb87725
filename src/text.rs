//! Small helpers for text, and for showing text that nobody has vetted.

use std::fmt::Display;

use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

pub fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

pub fn joined(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// At most `most` characters, with dots in place of the rest.
pub fn shortened(text: &str, most: usize) -> String {
    match text.chars().nth(most) {
        Some(_) => text.chars().take(most - 3).chain("...".chars()).collect(),
        None => text.to_owned(),
    }
}

/// Text that a terminal cannot take for commands. It keeps its number of characters.
pub fn printable(text: &str) -> String {
    let harmless = |c: char| match c {
        '\t' => ' ',
        '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if c.is_control() => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    text.chars().map(harmless).collect()
}

/// Someone's text, for use inside a message.
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", printable(&shortened(text, 60)))
}

/// `text` with the decimal digits of any script as 0 to 9, and without the marks of direction that a
/// right-to-left keyboard puts around a number.
pub fn ascii_digits(text: &str) -> String {
    let is_digit = |code| char::from_u32(code).is_some_and(|c| c.general_category() == GeneralCategory::DecimalNumber);
    let plain = |c: char| match c {
        _ if c.is_ascii() => Some(c),
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => None,
        '٫' | '．' => Some('.'),
        // Unicode keeps each script's ten digits together, from zero up.
        _ if is_digit(c as u32) => {
            char::from_digit((0..c as u32).rev().take_while(|&code| is_digit(code)).count() as u32 % 10, 10)
        }
        _ => Some(c),
    };
    text.chars().filter_map(plain).collect()
}

/// The choice that `written` is a misspelling of, or that it begins like.
pub fn nearest<'a>(written: &str, choices: &[&'a str]) -> Option<&'a str> {
    let written = shortened(written.trim(), 60).to_lowercase();
    let distance = |choice: &str| {
        let choice = choice.to_lowercase();
        let edits = strsim::osa_distance(&written, &choice);
        let begins_alike = choice.starts_with(&written) || written.starts_with(&choice);
        let is_a_typo = edits <= (written.chars().count() + 1) / 3;
        let is_an_abbreviation = begins_alike && written.len().min(choice.len()) >= 3;
        (is_a_typo || is_an_abbreviation).then_some(edits)
    };
    choices.iter().filter_map(|&choice| Some((distance(choice)?, choice))).min().map(|(_, choice)| choice)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_of_any_script_are_read_but_no_other_numerals() {
        assert_eq!(ascii_digits("\u{200f}٠٩ ۴۵ १० ৭ ๓ ９ 𝟘𝟡𝟿 ٢٫٥"), "09 45 10 7 3 9 099 2.5");
        assert_eq!(ascii_digits("²½Ⅳ三"), "²½Ⅳ三");
    }
}
