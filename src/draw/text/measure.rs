//! How much room letters take, in ems. No font is at hand, so this goes by script.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// These fonts all have the widths in `WIDTHS`.
pub const FONTS: &str = "Helvetica,Arial,Liberation Sans,sans-serif";
const WIDTHS: [(&str, f64); 11] = [
    ("ijl'‘’ł", 0.23),
    (" \u{a0}!,./:;Ift[\\]|ìíîïıіїιί", 0.28),
    ("r()-`{}\"“”¡ř", 0.34),
    ("cksvxyzJ*^çčśšźżžгзксту", 0.5),
    ("0123456789L?#$_–«»€£", 0.56),
    ("FTZ+<=>~¿ß×÷−", 0.61),
    ("ABEKPSVXY&", 0.67),
    ("CDHNRUwжмыюφψω", 0.73),
    ("mMфшщ", 0.84),
    ("W%æœЖФШЩЫљњ", 0.95),
    ("@ÆŒ—…ЮЉЊ", 1.02),
];
const EMOJI: f64 = 1.25;
/// How much wider than `WIDTHS` another font's letters may be.
const WIDER_FONT: f64 = 1.2;

/// How well a text's width is known.
#[derive(Clone, Copy, PartialEq)]
pub enum Measure {
    /// Any font can be stretched or squeezed to the measured width with no visible harm.
    Close,
    /// The shapes of letters depend on their neighbours and on the font, so the estimate is on the wide side.
    Generous,
}

impl Measure {
    pub fn of(text: &str) -> Self {
        if text.graphemes(true).all(|letter| close_width(letter).is_some()) { Self::Close } else { Self::Generous }
    }

    pub fn width(self, text: &str) -> f64 {
        let allowance = if self == Self::Close { 1.0 } else { WIDER_FONT };
        let width = |letter: &str| match close_width(letter) {
            Some(width) => width * allowance,
            None => letter.chars().map(generous_width).sum(),
        };
        text.graphemes(true).map(width).sum()
    }

    /// How much wider than measured a text may be in bold, in the system's own font.
    pub fn boldness(self) -> f64 {
        if self == Self::Close { 1.36 } else { 1.1 }
    }

    /// From one line to the next. The scripts that join their letters also stack marks on them.
    pub fn line_height(self) -> f64 {
        if self == Self::Close { 1.16 } else { 1.4 }
    }
}

fn close_width(letter: &str) -> Option<f64> {
    let first = letter.chars().next()?;
    static LISTED: LazyLock<BTreeMap<char, f64>> = LazyLock::new(|| {
        WIDTHS.iter().flat_map(|&(letters, width)| letters.chars().map(move |c| (c, width))).collect()
    });
    let listed = LISTED.get(&first).copied();
    match first {
        _ if is_emoji(letter) => Some(EMOJI),
        '\u{ad}' | '\u{200b}'..='\u{200f}' => Some(0.0),
        ..'\u{530}' | '\u{1e00}'..'\u{2000}' => listed.or(Some(if first.is_uppercase() { 0.76 } else { 0.56 })),
        '\u{2e80}'..'\u{a000}' | '\u{ac00}'..'\u{d7a4}' | '\u{ff01}'..'\u{ff61}' => Some(1.0),
        _ => listed,
    }
}

fn generous_width(c: char) -> f64 {
    match c {
        // The vowels of India's scripts that stand beside their consonant.
        '\u{93e}'..='\u{940}' | '\u{949}'..='\u{94c}' | '\u{9be}'..='\u{9c0}' | '\u{a3e}'..='\u{a40}' => 0.32,
        '\u{9cb}' | '\u{9cc}' | '\u{bca}'..='\u{bcc}' | '\u{d48}'..='\u{d4c}' => 1.8,
        '\u{bbe}' | '\u{bd7}' | '\u{cc0}'..='\u{ccb}' | '\u{d3e}' | '\u{d57}' | '\u{dcf}' => 0.9,
        _ if c.width() == Some(0) => 0.0,
        'ا' | 'أ' | 'إ' | 'آ' | '،' => 0.33,
        'س'..='ض' => 1.15,
        '\u{590}'..'\u{700}' | '\u{e00}'..'\u{f00}' => 0.66,
        '\u{900}'..'\u{b00}' => 0.76,
        // Whole phrases and long rules in one character.
        '\u{fdfa}'..='\u{fdfd}' | '\u{2e3a}' | '\u{2e3b}' | '\u{a9c1}'..='\u{a9cd}' | '\u{12000}'..'\u{12550}' => 11.0,
        _ => 1.25,
    }
}

pub fn is_emoji(letter: &str) -> bool {
    let is_pictorial = |c| matches!(c, '\u{2190}'..'\u{2c00}' | '\u{fe0f}' | '\u{1f000}'..'\u{1fb00}');
    letter.contains(is_pictorial) && letter.width() == 2
}

pub fn has_emoji(text: &str) -> bool {
    text.graphemes(true).any(is_emoji)
}

/// Decided by the first letter, as `dir="auto"` does in HTML.
pub fn is_right_to_left(text: &str) -> bool {
    let first = text.chars().find(|c| c.is_alphabetic());
    matches!(
        first,
        Some('\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}' | '\u{1e800}'..'\u{1f000}')
    )
}
