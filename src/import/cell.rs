//! One value as its author left it, and whether it is a square's number.

use crate::diagnostic::{Diagnostic, Report, Span};
use crate::gamefile::tree::Node;
use crate::gamefile::values::whole_number;
use crate::i18n::message;
use crate::text::{ascii_digits, quoted};

#[derive(Clone, Debug, Default)]
pub struct Cell {
    /// From 0.
    pub column: usize,
    /// Trimmed, and never empty.
    pub text: String,
    pub content: Content,
    pub span: Span,
}

/// What a workbook knows of a cell, beyond its text.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Content {
    #[default]
    Plain,
    /// A number in a format that is not understood, so the sheet may show it in another way.
    Formatted,
    /// A date or a time.
    Date,
    /// What a formula gives when it fails.
    Failed,
    /// A formula whose value was never saved.
    Unsaved,
}

impl Cell {
    /// Other words in the same place.
    pub fn with(&self, text: &str) -> Self {
        Self { column: self.column, text: text.trim().to_owned(), content: self.content, span: self.span }
    }

    /// On one line, for use inside a message.
    pub fn quoted(&self) -> String {
        quoted(&self.text.replace('\n', " "))
    }

    pub fn number(&self) -> Option<i64> {
        number(&self.text).filter(|_| matches!(self.content, Content::Plain | Content::Formatted))
    }

    /// Whether it is a number, or a slip in place of one.
    pub fn is_meant_as_number(&self) -> bool {
        let digits = self.text.trim_start_matches(['+', '-']);
        let is_like_one =
            digits.starts_with(char::is_numeric) && digits.len() <= 12 && !digits.contains([' ', '?', '=']);
        self.content != Content::Plain || self.number().is_some() || is_like_one || looks_like_a_date(&self.text)
    }

    /// A dash is how people write that a cell is empty.
    pub fn is_dash(&self) -> bool {
        self.text.chars().all(|c| matches!(c, '-' | '–' | '—'))
    }

    pub fn as_number(&self) -> Result<i64, Diagnostic> {
        self.number().ok_or_else(|| {
            let content = match self.content {
                Content::Plain if looks_like_a_date(&self.text) => Content::Date,
                Content::Plain if self.text.starts_with('=') => Content::Unsaved,
                content => content,
            };
            let not_a_square = Diagnostic::error(message!("problem-sheet-not-a-square", text = self.quoted()));
            let not_a_square = not_a_square.at(self.span).advice(message!("problem-sheet-not-a-square-advice"));
            Self { content, ..self.clone() }.spoilt().filter(|_| content != Content::Formatted).unwrap_or(not_a_square)
        })
    }

    /// Reports it, if it is no longer what its author typed.
    pub fn check(&self, report: &mut Report) {
        if let Some(problem) = self.spoilt() {
            report.add(problem);
        }
    }

    fn spoilt(&self) -> Option<Diagnostic> {
        let (text, retype) = (self.quoted(), message!("problem-sheet-reformatted-advice"));
        let problem = match self.content {
            Content::Plain => return None,
            Content::Formatted => {
                Diagnostic::warning(message!("problem-sheet-bare-number", text = text)).advice(retype)
            }
            Content::Date => Diagnostic::error(message!("problem-sheet-reformatted", text = text)).advice(retype),
            Content::Failed => Diagnostic::error(message!("problem-sheet-formula-failed", text = text)),
            Content::Unsaved => {
                Diagnostic::error(message!("problem-sheet-formula")).advice(message!("problem-sheet-save-again-advice"))
            }
        };
        Some(problem.at(self.span))
    }

    /// The warning that it is passed over.
    pub fn unread(&self) -> Diagnostic {
        Diagnostic::warning(message!("problem-sheet-unread", text = self.quoted())).at(self.span)
    }

    pub fn as_node(&self) -> Node {
        Node::text_at(self.span, &self.text)
    }
}

/// A whole number, also as spreadsheets write one: `5,0`, `'5` or `="5"`.
pub fn number(written: &str) -> Option<i64> {
    let written = written.trim_matches(is_invisible);
    let quoted_formula = written.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"'));
    let bare = quoted_formula.unwrap_or(written).trim_start_matches('\'');
    if !bare.starts_with(|c: char| c.is_numeric() || c == '-' || c == '−') || has_thousands_or_decimals(bare) {
        return None;
    }
    whole_number(&bare.replace([',', '٫'], ".").replace('−', "-"))
}

/// To the 15 digits that a spreadsheet shows, so that a formula's 26.999999999999996 is 27.
pub fn digits(number: f64) -> String {
    format!("{number:.14e}").parse().unwrap_or(number).to_string()
}

/// Space, and the marks that come along when text is pasted.
pub fn is_invisible(c: char) -> bool {
    c.is_whitespace()
        || matches!(
            c,
            '\u{1a}' | '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{feff}'
        )
}

/// `1.000` is one in London and a thousand in Madrid.
fn has_thousands_or_decimals(written: &str) -> bool {
    let is_digits = |part: &str| part.chars().all(char::is_numeric);
    written.split_once(['.', ',']).is_some_and(|(whole, rest)| {
        is_digits(whole) && is_digits(rest) && (1..=2).contains(&whole.chars().count()) && rest.chars().count() == 3
    })
}

/// As a spreadsheet saves one in a text file: `11-Mar`, `Mar-11`, `11. Mrz`, `3/11/2024`, `2024-03-11 00:00`.
fn looks_like_a_date(text: &str) -> bool {
    if text.len() > 24 {
        return false;
    }
    let text = ascii_digits(text);
    let is_digits = |part: &&str| (1..=4).contains(&part.len()) && part.bytes().all(|byte| byte.is_ascii_digit());
    let is_month = |part: &&str| (3..=5).contains(&part.chars().count()) && part.chars().all(char::is_alphabetic);
    let parts: Vec<&str> = text.split(['-', '/', '.', ':', ' ']).filter(|part| !part.is_empty()).collect();
    let (numbers, months) =
        (parts.iter().copied().filter(is_digits).count(), parts.iter().copied().filter(is_month).count());
    let is_joined = text.contains(['-', '/']) || text.trim_end_matches('.').contains('.');
    is_joined && numbers + months == parts.len() && (numbers >= 3 && months == 0 || numbers >= 1 && months == 1)
}

/// `A` for 0, `AA` for 26.
pub fn column_letters(column: usize) -> String {
    let before = (column / 26).checked_sub(1).map(column_letters).unwrap_or_default();
    format!("{before}{}", char::from(b'A' + (column % 26) as u8))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_is_read_only_if_it_can_mean_one_thing() {
        for five in ["5", "05", "5.0", "5,00", "'5", "=\"5\"", "\u{200f}٥", "५"] {
            assert_eq!(number(five), Some(5), "{five}");
        }
        for unclear in ["+5", "5.000", "5,000", "5.5", "5x", "3-11", "inf", ""] {
            assert_eq!(number(unclear), None, "{unclear}");
        }
    }

    #[test]
    fn columns_have_a_spreadsheets_letters() {
        assert_eq!([0, 25, 26, 51, 702].map(column_letters), ["A", "Z", "AA", "AZ", "AAA"]);
    }
}
