//! Breaks a text into lines. Widths are in ems.

use unicode_linebreak::{BreakClass, BreakOpportunity, break_property, linebreaks};
use unicode_segmentation::UnicodeSegmentation;

use super::measure::Measure;

pub struct Paragraph {
    pub measure: Measure,
    pieces: Vec<Piece>,
}

/// The text between two break opportunities.
struct Piece {
    text: String,
    width: f64,
    /// The width of the space after it, which the end of a line drops.
    gap: f64,
    ends_its_line: bool,
}

pub struct Line {
    pub text: String,
    pub width: f64,
}

impl Paragraph {
    pub fn new(text: &str) -> Self {
        let lines = text.lines().map(|line| line.split([' ', '\t', '\r']).filter(|word| !word.is_empty()));
        let lines = lines.map(|words| words.collect::<Vec<_>>().join(" ")).filter(|line| !line.is_empty());
        let text = lines.collect::<Vec<_>>().join("\n");
        let measure = Measure::of(&text);
        let (mut pieces, mut start) = (Vec::new(), 0);
        for (end, opportunity) in breaks(&text) {
            let piece = text[start..end].trim_end_matches('\n');
            let (word, space) = piece.split_at(piece.trim_end().len());
            let (width, gap) = (measure.width(word), measure.width(space));
            let ends_its_line = opportunity == BreakOpportunity::Mandatory;
            pieces.push(Piece { text: piece.to_owned(), width, gap, ends_its_line });
            start = end;
        }
        Self { measure, pieces }
    }

    /// Fills lines of the given widths. `None` if they run out, or a word is too long for its line.
    pub fn wrap(&self, widths: impl IntoIterator<Item = f64>) -> Option<Vec<Line>> {
        let (mut widths, mut rest, mut lines) = (widths.into_iter(), &self.pieces[..], Vec::new());
        while let Some(first) = rest.first() {
            let room = widths.next().filter(|&room| first.width <= room)?;
            let (mut count, mut width) = (1, first.width);
            for pair in rest.windows(2) {
                let longer = width + pair[0].gap + pair[1].width;
                if pair[0].ends_its_line || longer > room {
                    break;
                }
                (count, width) = (count + 1, longer);
            }
            let text: String = rest[..count].iter().map(|piece| piece.text.as_str()).collect();
            lines.push(Line { text: text.trim_end().to_owned(), width });
            rest = &rest[count..];
        }
        Some(lines)
    }

    /// As `wrap`, in as few lines, but of more even lengths.
    pub fn balance(&self, widths: &[f64]) -> Option<Vec<Line>> {
        let mut lines = self.wrap(widths.iter().copied())?;
        loop {
            let narrower = lines.iter().map(|line| line.width).fold(0.0, f64::max) - 0.1;
            match self.wrap(widths[..lines.len()].iter().map(|width| width.min(narrower))) {
                Some(evener) if !evener.is_empty() => lines = evener,
                _ => return Some(lines),
            }
        }
    }
}

/// Unicode's places to break a line. A soft hyphen would need a hyphen drawn, and is passed over.
fn breaks(text: &str) -> Vec<(usize, BreakOpportunity)> {
    let is_at_a_soft_hyphen = |at: usize| at < text.len() && text[..at].ends_with('\u{ad}');
    let mut breaks: Vec<_> = linebreaks(text).filter(|&(at, _)| !is_at_a_soft_hyphen(at)).collect();
    let syllables = text.grapheme_indices(true).filter(|&(at, letter)| begins_a_syllable(text, at, letter));
    breaks.extend(syllables.map(|(at, _)| (at, BreakOpportunity::Allowed)));
    breaks.sort_by_key(|&(at, _)| at);
    breaks
}

/// Thai, Lao, Khmer and Burmese put no spaces between words, and only a dictionary could find them. A vowel shows
/// where a syllable is likely to begin.
fn begins_a_syllable(text: &str, at: usize, letter: &str) -> bool {
    let has_no_spaces = |c: char| break_property(c.into()) == BreakClass::ComplexContext;
    let is_written_before = |c| matches!(c, 'เ'..='ไ' | 'ເ'..='ໄ');
    let is_written_after = |c| matches!(c, 'ะ' | 'า' | 'ະ' | 'າ' | 'ါ' | 'ာ' | 'း');
    let binds_the_next = |c| is_written_before(c) || matches!(c, 'ห' | '\u{1039}' | '\u{17d2}');
    // The second of two consonants, or one that is marked as the last.
    let is_medial_or_final = || letter.starts_with(['ร', 'ล', 'ว']) || letter.contains(['\u{e4c}', '\u{103a}']);
    let has_a_vowel = || letter.chars().count() > 1 || text[at + letter.len()..].starts_with(is_written_after);
    let previous_may_end = text[..at].ends_with(|c| has_no_spaces(c) && !binds_the_next(c));
    let may_begin = letter.starts_with(|c| has_no_spaces(c) && !is_written_after(c));
    let is_initial_consonant = || has_a_vowel() && !is_medial_or_final();
    previous_may_end && may_begin && (letter.starts_with(is_written_before) || is_initial_consonant())
}
