//! A number as its cell shows it.

use ssfmt::{FormatOptions, NumberFormat};

use crate::import::cell::{Content, digits};

/// Excel's own limits.
const LONGEST_FORMAT: usize = 255;
const MOST_DIGITS: usize = 15;
/// These built-in formats show the currency of whichever computer opens the file.
const LOCAL_PRICES: std::ops::RangeInclusive<u32> = 5..=8;

/// The format of a cell in an `.xlsx`.
pub enum Format {
    General,
    Known(NumberFormat),
    Unknown,
}

impl Format {
    pub fn of(format: &calamine::NumberFormat) -> Self {
        let code = &format.format_code;
        if code == "@" || code.eq_ignore_ascii_case("general") {
            let is_a_price = format.format_id.is_some_and(|id| LOCAL_PRICES.contains(&id));
            return if is_a_price { Self::Unknown } else { Self::General };
        }
        let has_few_digits = code.split(';').all(|section| section.matches(['0', '#', '?']).count() <= MOST_DIGITS);
        let known = (code.len() <= LONGEST_FORMAT && has_few_digits).then(|| NumberFormat::parse(code).ok());
        known.flatten().map_or(Self::Unknown, Self::Known)
    }

    pub fn show(&self, number: f64) -> (String, Content) {
        // A spreadsheet rounds 1.005 up, though the nearest binary number is just below it.
        let nudged = if number.fract() == 0.0 { number } else { number * (1.0 + 2.0 * f64::EPSILON) };
        let shown = match self {
            Self::General => Some(digits(number)),
            Self::Known(format) if number.abs() < 1e15 => format.try_format(nudged, &FormatOptions::default()).ok(),
            _ => None,
        };
        shown.map_or_else(|| (digits(number), Content::Formatted), |shown| (tidied(number, &shown), Content::Plain))
    }
}

/// Without the space that lines up a column, or marks for thousands, which other countries take for decimals.
pub fn tidied(number: f64, shown: &str) -> String {
    let (bare, shown) = (digits(number), shown.split_whitespace().collect::<Vec<_>>().join(" "));
    let is_only_grouped = shown.replace([',', '.', '\'', ' '], "") == bare;
    // A column that is too narrow shows `###`.
    if is_only_grouped || shown.chars().all(|c| c == '#') { bare } else { shown }
}
