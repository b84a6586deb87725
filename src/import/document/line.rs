//! What each line of a document is, by its own looks.

use crate::import::cell::Cell;
use crate::import::sheet::Row;
use crate::import::text::markdown::plain;
use crate::import::text::marks::{Mark, TICKS, after_a_box, asks, bare_number, is_ornament, letter, mark};
use crate::import::vocabulary::Word;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Kind {
    #[default]
    Words,
    /// `Answer: B`. With no words, it heads what follows.
    Key,
    Explanation,
    Aside,
    Code,
    Separator,
}

#[derive(Clone, Default)]
pub struct Line {
    /// All of it but its presentation.
    pub whole: Cell,
    /// What follows its mark or its cue.
    pub words: String,
    pub kind: Kind,
    pub mark: Mark,
    /// How many `#` make it a heading.
    pub level: usize,
    /// The words in bold with which it ends.
    pub bold: String,
    pub pictures: Vec<String>,
    pub is_ticked: bool,
    /// A star is a tick, unless its neighbours have one too.
    pub is_starred: bool,
    pub follows_a_gap: bool,
}

impl Line {
    pub fn number(&self) -> Option<i64> {
        match self.mark {
            Mark::Number(number) | Mark::Named(Some(number)) | Mark::Roman(number) => Some(number),
            _ => None,
        }
    }

    pub fn is_counted(&self) -> bool {
        self.kind == Kind::Words && matches!(self.mark, Mark::Number(_) | Mark::Named(_))
    }

    pub fn is_plain(&self) -> bool {
        self.kind == Kind::Words && self.mark == Mark::None && self.level == 0
    }

    pub fn is_bold(&self) -> bool {
        !self.bold.is_empty() && self.bold.len() >= self.words.trim_matches(is_ornament).len()
    }

    pub fn asks(&self) -> bool {
        asks(&self.words)
    }

    pub fn cell(&self) -> Cell {
        self.whole.with(&self.words)
    }

    /// With its label, for a line that is a key.
    pub fn unticked(&self) -> Cell {
        self.whole.with(self.whole.text.trim_matches(is_ornament))
    }

    /// A part of this line that has a role of its own.
    pub fn part(&self, text: &str) -> Self {
        let bold = if text.contains(&self.bold) { self.bold.clone() } else { String::new() };
        Self { whole: self.whole.with(text), bold, ..Self::default() }.marked().cued()
    }

    /// Takes off a bullet, a tick and a label, in whichever order they stand.
    fn marked(mut self) -> Self {
        let text = self.whole.text.clone();
        let mut rest = text.as_str();
        for _ in 0..4 {
            let bare = rest.trim_start_matches(is_ornament);
            let unstarred = rest.strip_prefix('*').filter(|rest| !rest.contains('*') && !rest.is_empty());
            let is_labelled = !matches!(self.mark, Mark::None | Mark::Bullet);
            if let Some((is_ticked, words)) = after_a_box(rest) {
                self.is_ticked |= is_ticked;
                self.mark = if is_labelled { self.mark } else { Mark::Bullet };
                rest = words;
            } else if let Some(words) = unstarred.filter(|words| !words.starts_with(' ') || is_labelled) {
                (self.is_starred, rest) = (true, words);
            } else if let Some((mark, words)) = mark(rest).filter(|_| !is_labelled) {
                // The second of two bullets is a sign.
                if mark == Mark::Bullet && self.mark == Mark::Bullet {
                    break;
                }
                self.is_starred |= rest.starts_with('*');
                (self.mark, rest) = (mark, words);
            } else if let Some((mark, words)) = mark(bare).filter(|(mark, _)| !is_labelled && *mark != Mark::Bullet) {
                (self.mark, rest) = (mark, words);
            } else if let Some((Mark::Named(_), words)) = mark(rest) {
                rest = words;
            }
            rest = rest.trim_start();
        }
        self.words = rest.to_owned();
        self
    }

    fn cued(mut self) -> Self {
        let text = self.words.trim_start_matches(is_ornament);
        let text = crate::import::key::unwrapped(text);
        let cues = [(Word::Answer, Kind::Key), (Word::Explanation, Kind::Explanation), (Word::Aside, Kind::Aside)];
        let gaps = [":", "：", "=", " - ", " – ", " — ", "→"].iter().filter_map(|gap| text.split_once(gap));
        // `The correct answer is B` needs no colon.
        let ends = text.match_indices(' ').take(4).skip(2).map(|(at, _)| text.split_at(at));
        let sentence = ends.filter(|(name, value)| Word::AnswerIs.is(name) && !asks(value));
        let (name, value) = gaps.chain(sentence).min_by_key(|(name, _)| name.len()).unwrap_or((text, ""));
        let is_set_apart = self.level > 0 || self.is_bold() || name.len() < text.len();
        let is_cue = |word: Word| match word {
            // `Answer key (for teachers)`, and `Answers and explanations`.
            Word::Answer => Word::AnswerIs.is(name) || name.split(['(', '&']).next().is_some_and(|name| word.is(name)),
            _ => is_set_apart && word.is(name),
        };
        let is_free = matches!(self.mark, Mark::None | Mark::Bullet);
        if let Some((_, kind)) = cues.into_iter().find(|&(word, _)| is_free && is_cue(word)) {
            let value = value.trim_matches(|c: char| c.is_whitespace() || TICKS.contains(&c) || c == '\u{fe0f}');
            let is_a_blank = value.chars().all(|c| "_.…".contains(c)) && value.len() > 2;
            if kind == Kind::Aside && matches!(mark(value), Some((Mark::Letter(1), _))) {
                // After `Options:`.
                return self.part(value);
            }
            (self.kind, self.words) = (kind, if is_a_blank { String::new() } else { value.to_owned() });
        }
        self
    }
}

/// One for each row, in the same order.
pub fn lines(rows: &[Row]) -> Vec<Line> {
    let margin = rows.iter().map(|row| row.cells[0].column).min().unwrap_or(0);
    let mut lines: Vec<Line> = rows.iter().map(|row| line(row, margin)).collect();
    let mut count = 0;
    for (index, line) in lines.iter_mut().enumerate() {
        line.follows_a_gap |= index == 0 || rows[index - 1].number + 1 < rows[index].number;
        // Digits with no stop are a mark only if they run 1, 2, 3.
        if let Some((_, words)) = bare_number(&line.whole.text).filter(|&(own, _)| own == count + 1) {
            (line.mark, line.words) = (Mark::Number(count + 1), words.trim().to_owned());
        }
        count = if line.is_counted() { line.number().unwrap_or(count) } else { count };
    }
    mark_tight_choices(&mut lines);
    // In a list of words and their meanings, `answer` is one more word.
    let cues = lines.iter().filter(|line| line.kind == Kind::Key).count();
    let is_a_pair = |line: &&Line| line.kind == Kind::Words && !line.asks() && line.words.contains([':', '=']);
    let pairs = lines.iter().filter(is_a_pair).count();
    if pairs > 2 * cues && 2 * pairs > lines.len() {
        for line in lines
            .iter_mut()
            .filter(|line| !line.words.is_empty() && !matches!(line.kind, Kind::Words | Kind::Separator))
        {
            *line = Line { kind: Kind::Words, mark: Mark::None, ..line.clone() }.marked();
        }
    }
    mark_code(rows, &mut lines);
    lines[..front_matter(rows)].iter_mut().for_each(|line| line.kind = Kind::Separator);
    lines
}

fn line(row: &Row, margin: usize) -> Line {
    let written = with_plain_spaces(&row.texts().join("\t"));
    let quoted = written.trim_start_matches("> ");
    let unheaded = quoted.trim_start_matches('#');
    let level = if unheaded.starts_with(' ') { quoted.len() - unheaded.len() } else { 0 };
    let text = if level > 0 { unheaded.trim() } else { quoted };
    let cells = text.strip_prefix('|').and_then(|text| text.strip_suffix('|')).filter(|cells| cells.contains(" | "));
    let cells = cells.map(|cells| cells.split('|').map(str::trim).collect::<Vec<_>>().join("\t"));
    let plain = plain(cells.as_deref().unwrap_or(text));
    let whole = Cell { column: row.cells[0].column - margin, ..row.as_cell().with(&plain.text) };
    let is_a_rule = plain.text.chars().all(|c| "*_-—–─━═=>~⸻ ".contains(c)) && plain.pictures.is_empty();
    let line = Line { whole, level, bold: plain.bold, pictures: plain.pictures, ..Line::default() }.marked().cued();
    if is_a_rule { Line { kind: Kind::Separator, ..line } } else { line }
}

/// Pasted text has no-break spaces anywhere. They are meant only within a number and by French punctuation.
fn with_plain_spaces(text: &str) -> String {
    let plain = |(at, c): (usize, char)| {
        let (before, after) = (&text[..at], &text[at + c.len_utf8()..]);
        let is_in_a_number = || before.ends_with(char::is_numeric) && after.starts_with(char::is_numeric);
        let is_by_a_sign = || before.ends_with('«') || after.starts_with(['?', '!', ':', ';', '»']);
        if c == '\u{a0}' && !is_in_a_number() && !is_by_a_sign() { ' ' } else { c }
    };
    text.char_indices().map(plain).collect()
}

/// `a.cat` has a label if `b.dog` follows it.
fn mark_tight_choices(lines: &mut [Line]) {
    let tight = |line: &Line| {
        let (label, words) = line.whole.text.split_once('.').filter(|_| line.kind == Kind::Words)?;
        Some((letter(label)?, words.trim().to_owned()))
    };
    for start in 0..lines.len() {
        let run = lines[start..].iter().zip(1..).map_while(|(line, place)| tight(line).filter(|own| own.0 == place));
        let run: Vec<(i64, String)> = run.collect();
        let is_a_run = run.len() > 1;
        for (line, (place, words)) in lines[start..].iter_mut().zip(run) {
            if is_a_run && line.mark == Mark::None {
                (line.mark, line.words) = (Mark::Letter(place), words);
            }
        }
    }
}

/// A fence holds a question's code, unless the quiz itself is inside it.
fn mark_code(rows: &[Row], lines: &mut [Line]) {
    let is_a_fence = |row: &Row| row.cells[0].text.strip_prefix("```").is_some_and(|rest| !rest.contains("```"));
    let fences: Vec<usize> = (0..rows.len()).filter(|&index| is_a_fence(&rows[index])).collect();
    for pair in fences.chunks_exact(2) {
        let inside = pair[0] + 1..pair[1];
        if !lines[inside.clone()].iter().any(|line| line.kind == Kind::Key || line.is_counted() || line.asks()) {
            for index in inside {
                let (whole, fence) = (rows[index].as_cell(), &rows[pair[0]].cells[0]);
                let words = format!("{}{}", if whole.column > fence.column { "    " } else { "" }, whole.text);
                lines[index] = Line { whole, words, kind: Kind::Code, ..Line::default() };
            }
        }
    }
    fences.into_iter().for_each(|index| lines[index].kind = Kind::Separator);
}

/// How many rows a site generator's settings take. The rule above them is no row.
fn front_matter(rows: &[Row]) -> usize {
    let count = rows.iter().zip(2..).take_while(|(row, number)| row.number == *number).count();
    let keys = ["{", "title:", "tags:", "date:", "author:", "layout:", "permalink:"];
    let has_a_key = |row: &Row| keys.iter().any(|key| row.cells[0].text.starts_with(key));
    if count < rows.len() && rows[..count].iter().any(has_a_key) { count } else { 0 }
}
