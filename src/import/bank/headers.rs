//! What a bank's header says of its column.

use crate::import::cell::number;
use crate::import::text::marks::letter;
use crate::import::vocabulary::{Header, QuizHeader, folded, vocabulary};

/// Its meaning, and the number or letter that it has as a choice. A template explains a header in its own cell:
/// `Answer 3 (optional)`, `Question - max 120 characters`.
pub fn meaning(written: &str) -> Option<(QuizHeader, Option<i64>)> {
    let end = ["(", "（", "[", " - ", " – ", " — ", ":"].iter().filter_map(|mark| written.find(mark)).min();
    let head = written[..end.filter(|&end| end > 0).unwrap_or(written.len())].trim();
    let found = named(head).or_else(|| named(head.lines().next()?));
    // Question # only counts them.
    let counts = head.ends_with('#') && found.is_none_or(|(meaning, _)| meaning == QuizHeader::Question);
    if counts { Some((QuizHeader::Aside, None)) } else { found }
}

fn named(head: &str) -> Option<(QuizHeader, Option<i64>)> {
    let head = folded(Some(head).filter(|head| head.len() < 100)?);
    let (before, last) = match head.trim_end_matches(char::is_numeric) {
        name if name.len() < head.len() => (name.trim_end(), &head[name.len()..]),
        _ => head.rsplit_once(' ').unwrap_or(("", &head)),
    };
    let label = number(last).or(letter(last)).filter(|label| (1..=10).contains(label));
    let labelled = label.and_then(|label| match word(before) {
        None if before.is_empty() => Some((QuizHeader::Choice, Some(label))),
        Some(QuizHeader::Choice | QuizHeader::Answer) => Some((QuizHeader::Choice, Some(label))),
        Some(meaning @ (QuizHeader::Wrong | QuizHeader::Right | QuizHeader::Also)) => Some((meaning, None)),
        _ => None,
    });
    labelled.or_else(|| Some((word(&head)?, None)))
}

/// A board's headers for words and answers do for a bank too.
pub fn word(text: &str) -> Option<QuizHeader> {
    vocabulary().meaning(text).or_else(|| match vocabulary().meaning(text)? {
        Header::Text => Some(QuizHeader::Text),
        Header::Answer => Some(QuizHeader::Answer),
        Header::Kind => Some(QuizHeader::Kind),
        _ => None,
    })
}
