//! The words and signs by which a document says what a line is.

use std::sync::OnceLock;

use crate::i18n::{Catalog, LANGUAGES};
use crate::import::vocabulary::{Term, vocabulary};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Word {
    Question,
    Answer,
    AnswerIs,
    Explanation,
    /// Names something that a card has no use for, such as its points.
    Aside,
    Greeting,
    /// Begins more of a prompt, and so no answer.
    Prompt,
    And,
}

impl Term for Word {
    const MESSAGES: &[(&str, Self)] = &[
        ("table-line-question", Self::Question),
        ("table-line-answer", Self::Answer),
        ("table-line-answer-is", Self::AnswerIs),
        ("table-line-explanation", Self::Explanation),
        ("table-line-aside", Self::Aside),
        ("table-line-greeting", Self::Greeting),
        ("table-line-prompt", Self::Prompt),
        ("table-line-and", Self::And),
    ];
}

pub const QUESTION_MARKS: [char; 3] = ['?', '؟', '？'];
pub const TICKS: [char; 5] = ['✓', '✔', '✅', '☑', '☒'];

impl Word {
    /// Whether `text` is this word, whatever signs stand around it.
    pub fn is(self, text: &str) -> bool {
        vocabulary().meanings(text.trim_matches(|c: char| !c.is_alphanumeric()), &[]).contains(&self)
    }

    pub fn begins(self, text: &str) -> bool {
        let ends = text.match_indices(' ').map(|(at, _)| at).chain([text.len()]);
        ends.take(5).any(|end| self.is(&text[..end]))
    }
}

/// The words for true and false in each language.
pub fn truths() -> &'static [[String; 2]] {
    static TRUTHS: OnceLock<Vec<[String; 2]>> = OnceLock::new();
    let words = |tag| ["table-true", "table-false"].map(|id| Catalog::in_language(tag).text(id).to_string());
    TRUTHS.get_or_init(|| LANGUAGES.iter().map(|language| words(language.tag)).collect())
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
