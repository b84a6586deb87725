//! Lines whose cells are parted by spaces, as the words inside a cell are too.

use crate::import::cell::number;
use crate::import::roles::ColumnRole;
use crate::import::vocabulary::{Setting, vocabulary};

#[derive(Default)]
pub struct Spaced {
    /// How many columns the last header named.
    width: Option<usize>,
}

impl Spaced {
    /// `has_quotes` tells that the line's writer marked which words belong together.
    pub fn cells(&mut self, fields: Vec<String>, has_quotes: bool) -> Vec<String> {
        let mut words: Vec<String> = fields.iter().filter(|field| !field.trim().is_empty()).cloned().collect();
        let is_number = |index: usize| words.get(index).is_some_and(|word| number(word).is_some());
        let is_like_one = |index: usize| words.get(index).is_some_and(|word| word.starts_with(char::is_numeric));
        let headers =
            words.iter().take(8).filter(|word| !vocabulary().meanings::<ColumnRole>(word, &[]).is_empty()).count();
        let has_number = (0..words.len()).any(is_number);
        if !has_number && headers >= 2 && (has_quotes || 2 * headers > words.len()) {
            self.width = Some(words.len());
            return words;
        }
        let is_setting = words.first().is_some_and(|word| vocabulary().meaning::<Setting>(word).is_some());
        if has_number && !is_setting && self.width == Some(fields.len()) {
            return fields;
        }
        let is_whole =
            if is_setting { is_number(1) && is_number(3) } else { has_number && self.width == Some(words.len()) };
        let before_the_words = match [0, 1, 2].map(is_number) {
            _ if is_whole => return words,
            _ if is_setting => 1,
            // A kind or an arrow may stand among the numbers: ladder 5 27, or 5 -> 27.
            [_, true, true] => 3,
            [true, _, true] if is_arrow(&words[1]) => 3,
            [true, ..] if is_like_one(1) || words.len() == 1 => 2,
            [true, ..] => {
                words.insert(1, String::new());
                2
            }
            _ => 0,
        };
        if !has_quotes && words.len() > before_the_words {
            let rest = words.split_off(before_the_words).join(" ");
            words.push(rest);
        }
        words
    }
}

/// What people put between a start and an end.
pub fn is_arrow(text: &str) -> bool {
    text.chars().all(|c| "-–—=>→:".contains(c)) || vocabulary().meanings(text, &[]).contains(&ColumnRole::To)
}
