//! The bullets, and the counting numbers or letters, before the items of a list.

use crate::import::cell::{is_bullet, number};
use crate::import::vocabulary::{QuizHeader, vocabulary};

/// These may also begin an item, as in `-5` and `-ing`.
const DASHES: [char; 6] = ['-', '–', '—', '*', '+', '>'];

pub enum Mark<'a> {
    Bullet,
    /// With a stop or a bracket: `3.`, `(c)`, `iii)`.
    Label(&'a str),
    /// Digits alone, which count only if they run 1, 2, 3.
    Bare(&'a str),
}

/// From 1 for `a`. Other alphabets go on from their own first letter.
pub fn letter(label: &str) -> Option<i64> {
    let lowered: Vec<char> = label.to_lowercase().chars().collect();
    let &[letter] = &lowered[..] else { return None };
    let alphabets = ["abcdefghijklmnopqrstuvwxyz", "أبجدهوزحطي", "कखगघङचछजझञ", "अबसद"];
    alphabets.iter().find_map(|alphabet| alphabet.chars().position(|own| own == letter)).map(|index| index as i64 + 1)
}

pub fn roman(label: &str) -> Option<i64> {
    let label = label.to_lowercase();
    let units = label.trim_start_matches('x');
    let unit = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"].iter().position(|own| *own == units)?;
    Some((10 * (label.len() - units.len()) + unit) as i64)
}

pub fn split(text: &str) -> Option<(Mark<'_>, &str)> {
    let stands_apart = |rest: &&str| rest.chars().next().is_none_or(|c| c.is_whitespace() || c.is_uppercase());
    let dashed = text.strip_prefix(DASHES).filter(stands_apart);
    if let Some(rest) = text.strip_prefix(is_bullet).or(dashed).or(text.strip_prefix("o\t")) {
        return Some((Mark::Bullet, rest));
    }
    // Q: and Question 3.
    let after_word = text.trim_start_matches(char::is_alphabetic);
    if vocabulary().meaning(&text[..text.len() - after_word.len()]) == Some(QuizHeader::Question) {
        let after_number = after_word.trim_start().trim_start_matches(char::is_numeric);
        if let Some(rest) = after_number.strip_prefix([':', '.', ')']) {
            return Some((Mark::Bullet, rest));
        }
    }
    if let Some((label, rest)) = labelled(text) {
        return Some((Mark::Label(label), rest));
    }
    // A sentence may go on from a number: 12 eggs, 15 - 8.
    let (digits, after) = text.split_at(text.find(|c: char| !c.is_numeric()).filter(|&at| at > 0)?);
    let rest = after.trim_start().trim_start_matches(['-', '–', '—']).trim_start();
    let begins_afresh = rest.starts_with(|c: char| c.is_alphabetic() && !c.is_lowercase() || "\"“¿¡".contains(c));
    (after.starts_with('\t') || begins_afresh && rest.len() < after.len()).then_some((Mark::Bare(digits), rest))
}

fn labelled(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix('(').unwrap_or(text);
    let (label, after) = inside.split_at(inside.find(|c: char| !c.is_alphanumeric())?);
    let rest = after.strip_prefix(['.', ')', ':', '、', '।'])?;
    let rest = rest.strip_prefix([')', '-']).filter(|rest| rest.starts_with(' ')).unwrap_or(rest);
    let is_a_label = [number, letter, roman].iter().any(|system| system(label).is_some()) && !label.is_empty();
    // Not 1.5, 3:30 or e.g.
    let stands_apart = rest.chars().next().is_none_or(|c| c.is_whitespace() || c.is_uppercase() || c == '¿');
    (is_a_label && (stands_apart || after.starts_with(')'))).then(|| (label, rest.trim_start()))
}
