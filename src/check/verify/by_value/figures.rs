//! Reads numbers back out of text, whatever words are round them.

use crate::i18n::{Catalog, Decimal};
use crate::odds::Figure;

/// Squares and rolls, which have no marks in any language.
pub fn whole_numbers(text: &str) -> Vec<usize> {
    let runs = text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
    runs.map(|digits| digits.parse().unwrap_or(usize::MAX)).collect()
}

/// A number as it is shown.
#[derive(Clone, Copy)]
pub struct Shown {
    pub value: f64,
    /// The worth of its last digit.
    unit: f64,
}

impl Shown {
    fn parse(plain: &str) -> Option<Self> {
        let (digits, exponent) = plain.split_once('e').unwrap_or((plain, "0"));
        let places = digits.split_once('.').map_or(0, |(_, fraction)| fraction.len());
        Some(Self { value: plain.parse().ok()?, unit: libm::pow(10.0, exponent.parse::<f64>().ok()? - places as f64) })
    }

    pub fn is_rounded_from(self, right: f64) -> bool {
        (self.value - right).abs() <= self.unit / 2.0 + right.abs() * 1e-9
    }
}

/// How a language writes its numbers.
pub struct Numerals {
    decimal: Option<char>,
    group: Option<char>,
}

impl Numerals {
    pub fn new(catalog: &Catalog) -> Self {
        let mark = |sample| catalog.show(sample).chars().find(|c| !c.is_ascii_digit());
        Self { decimal: mark(Decimal(0.5, 1)), group: mark(Decimal(1e6, 0)) }
    }

    pub fn all(&self, text: &str) -> Vec<Shown> {
        let letters: Vec<char> = format!(" {text} ").chars().collect();
        let plain = letters.windows(3).filter_map(|around| {
            let (follows_a_digit, leads_a_digit) = (around[0].is_ascii_digit(), around[2].is_ascii_digit());
            match around[1] {
                digit @ '0'..='9' => Some(digit),
                '-' if leads_a_digit && !follows_a_digit => Some('-'),
                'e' if follows_a_digit && (leads_a_digit || around[2] == '-') => Some('e'),
                mark if follows_a_digit && leads_a_digit && Some(mark) == self.decimal => Some('.'),
                mark if follows_a_digit && leads_a_digit && Some(mark) == self.group => None,
                _ => Some(' '),
            }
        });
        plain.collect::<String>().split(' ').filter_map(Shown::parse).collect()
    }

    /// Where there is no figure, a text must show no number.
    pub fn shows(&self, text: &str, right: Figure) -> bool {
        match (self.all(text).as_slice(), right) {
            ([shown], Ok(right)) => shown.is_rounded_from(right),
            (shown, right) => shown.is_empty() && right.is_err(),
        }
    }

    /// A chance next to 0 or 1 is shown as "under" or "over" the nearest percentage that is neither.
    pub fn shows_percent(&self, text: &str, chance: f64) -> bool {
        self.shows(text, Ok(100.0 * chance)) || self.shows(text, Ok((100.0 * chance).clamp(0.01, 99.99)))
    }
}
