//! The bullets, boxes and labels that begin a line, and the signs that end it.

use crate::import::cell::number;
use crate::import::vocabulary::{QuizHeader, Word, vocabulary};

pub const QUESTION_MARKS: [char; 3] = ['?', '؟', '？'];
pub const TICKS: [char; 5] = ['✓', '✔', '✅', '☑', '☒'];
/// These may also begin an item, as in `-5` and `-ing`.
const DASHES: [char; 6] = ['-', '–', '—', '*', '+', '>'];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Mark {
    #[default]
    None,
    Bullet,
    Number(i64),
    /// `Question 3:`, or `Q:`.
    Named(Option<i64>),
    Letter(i64),
    Roman(i64),
}

/// From 1 for `a`. Other alphabets go on from their own first letter.
pub fn letter(label: &str) -> Option<i64> {
    let lowered: Vec<char> = label.to_lowercase().chars().collect();
    let &[letter] = &lowered[..] else { return None };
    let alphabets = ["abcdefghijklmnopqrstuvwxyz", "أبجدهوزحطي", "कखगघङचछजझञ", "अबसद"];
    alphabets.iter().find_map(|alphabet| alphabet.chars().position(|own| own == letter)).map(|index| index as i64 + 1)
}

fn roman(label: &str) -> Option<i64> {
    let label = label.to_lowercase();
    let units = label.trim_start_matches('x');
    let unit = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"].iter().position(|own| *own == units)?;
    Some((10 * (label.len() - units.len()) + unit) as i64)
}

/// The mark with which `text` begins, and what follows it.
pub fn mark(text: &str) -> Option<(Mark, &str)> {
    // `R:` is short for an answer, and no label.
    let is_an_answer = text.split_once(':').is_some_and(|(name, _)| name.len() < 3 && Word::Answer.is(name));
    let others = || dashed(text).or_else(|| bulleted(text)).or_else(|| labelled(text));
    named(text).or_else(|| others().filter(|_| !is_an_answer))
}

/// Whether a cell holds nothing but a bullet, or a label such as `3.` or `(c)`.
pub fn is_a_mark(text: &str) -> bool {
    let label = text.strip_suffix(['.', ')', ':']).map(|label| label.trim_start_matches('('));
    let is_a_label = label.is_some_and(|label| number(label).is_some() || label.chars().count() == 1);
    is_a_label || text.strip_prefix(is_bullet) == Some("") || ["-", "–", "*", "o"].contains(&text)
}

/// `Q:`, `Question 3.`, `Question 3 of 10` or `Question 3 (easy):`.
fn named(text: &str) -> Option<(Mark, &str)> {
    let end = text.find(|c: char| c.is_numeric() || c.is_ascii_punctuation() || c == ' ').unwrap_or(text.len());
    let (name, after) = text.split_at(end);
    if name.starts_with(is_ornament) || !Word::Question.is(name) {
        return None;
    }
    let after = after.trim_start_matches([' ', '#']);
    let after = after.strip_prefix('.').filter(|rest| rest.starts_with(char::is_numeric)).unwrap_or(after);
    let (digits, rest) = after.split_at(after.find(|c: char| !c.is_numeric()).unwrap_or(after.len()));
    let count = number(digits);
    let remark = rest.trim_start().strip_prefix('(').and_then(|rest| rest.split_once(')'));
    let remark = remark.filter(|(_, after)| after.is_empty() || after.starts_with(':'));
    let rest = remark.map_or(rest, |(_, after)| after).trim_start();
    let words =
        rest.strip_prefix([':', '：', '.', ')']).or(rest.strip_prefix(['-', '–', '—']).filter(|_| count.is_some()));
    let is_a_total = rest.len() < 8 && rest.ends_with(char::is_numeric) && !rest.contains(QUESTION_MARKS);
    let unparted = if is_a_total { Some("") } else { Some(rest).filter(|rest| !rest.starts_with(char::is_lowercase)) };
    Some((Mark::Named(count), words.or(unparted.filter(|_| count.is_some()))?))
}

/// `B - Ostrich`, but not `a - b = 2`.
fn dashed(text: &str) -> Option<(Mark, &str)> {
    ["- ", " - ", " – "].iter().filter_map(|dash| text.split_once(dash)).find_map(|(label, rest)| {
        let is_a_sum = label.starts_with(char::is_lowercase) && rest.contains('=');
        Some((Mark::Letter(letter(label).filter(|&place| place <= 6 && !is_a_sum)?), rest))
    })
}

/// A column's header does for a bullet too: `Term:` or `Prompt 3.`
fn bulleted(text: &str) -> Option<(Mark, &str)> {
    let after_a_header = || {
        let (word, rest) = text.split_at(text.find(|c: char| !c.is_alphabetic())?);
        let rest = rest.trim_start().trim_start_matches(char::is_numeric).strip_prefix([':', '.', ')'])?;
        (vocabulary().meaning(word) == Some(QuizHeader::Question)).then_some(rest)
    };
    let after_a_dash = text.strip_prefix(DASHES).filter(|rest| stands_apart(rest));
    let rest = text.strip_prefix(is_bullet).or(after_a_dash).or(text.strip_prefix("o\t")).or_else(after_a_header)?;
    Some((Mark::Bullet, rest))
}

/// `3.`, `(c)`, `iii)` or a digit on a keycap, but not `1.5`, `3:30` or `e.g.`
fn labelled(text: &str) -> Option<(Mark, &str)> {
    let inside = text.strip_prefix('(').unwrap_or(text);
    let (label, after) = inside.split_at(inside.find(|c: char| !c.is_alphanumeric()).filter(|&end| end > 0)?);
    let mark = number(label).map(Mark::Number).or(roman(label).map(Mark::Roman)).or(letter(label).map(Mark::Letter))?;
    if let Some(rest) = after.strip_prefix("\u{fe0f}\u{20e3}") {
        return Some((mark, rest));
    }
    let rest = after.strip_prefix(['.', ')', ':', '、', '।'])?;
    let rest = rest.strip_prefix([')', '-']).filter(|rest| rest.starts_with(' ')).unwrap_or(rest);
    (stands_apart(rest) || after.starts_with(')')).then(|| (mark, rest.trim_start()))
}

fn stands_apart(rest: &str) -> bool {
    rest.chars().next().is_none_or(|c| c.is_whitespace() || c.is_uppercase() || c == '¿')
}

/// A number with no stop, and the words after it, unless they go on from it as in `12 eggs` and `15 - 8`.
pub fn bare_number(text: &str) -> Option<(i64, &str)> {
    let (digits, after) = text.split_at(text.find(|c: char| !c.is_numeric())?);
    let rest = after.trim_start().trim_start_matches(['-', '–', '—']).trim_start();
    let begins_afresh = rest.starts_with(|c: char| c.is_alphabetic() && !c.is_lowercase() || "\"“¿¡".contains(c));
    (after.starts_with('\t') || begins_afresh && rest.len() < after.len()).then_some((number(digits)?, rest))
}

/// Whether the box or the sign that begins `text` is ticked, and what follows it.
pub fn after_a_box(text: &str) -> Option<(bool, &str)> {
    let after = |boxes: &[&str]| boxes.iter().find_map(|own| text.strip_prefix(own));
    let ticked = text.strip_prefix(TICKS).or(after(&["[x] ", "[X] "]));
    let empty = text.strip_prefix(['☐', '❌', '✗', '✘', '⬜']).or(after(&["[ ] ", "( ) "]));
    let words = ticked.or(empty)?.trim_start_matches('\u{fe0f}');
    (!words.is_empty()).then_some((ticked.is_some(), words))
}

/// The last range is where a word processor's symbol fonts keep theirs.
fn is_bullet(c: char) -> bool {
    "•◦‣⁃∙·●○■□▪▫◆◇❖►▶▸➢➤➔☐☑✓✔§".contains(c) || ('\u{f020}'..='\u{f0ff}').contains(&c)
}

/// An emoji, an arrow or a box.
pub fn is_ornament(c: char) -> bool {
    matches!(c, ' ' | '\u{200d}' | '\u{fe0f}' | '←'..='⇿' | '⌚'..='⏿' | '■'..='➿' | '⬀'..='⯿' | '🀀'..='🫿')
}

pub fn asks(text: &str) -> bool {
    text.trim_end_matches(is_ornament).ends_with(QUESTION_MARKS)
}

pub fn is_a_sentence(text: &str) -> bool {
    text.trim_end_matches(is_ornament).ends_with(['.', '!', '…', '।', '。', ':'])
}
