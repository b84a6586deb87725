//! Texts, and places in them.

use std::ops::Range;

/// A text that a message can point into: a file, or an edit.
#[derive(Clone, Debug, Default)]
pub struct Source {
    pub name: String,
    pub text: String,
    /// For a table: the bytes of each cell, in order, and the letters of its column. Each row is a line.
    pub cells: Vec<(Range<usize>, String)>,
    /// Whether its author knows a cell as `B7`.
    pub is_workbook: bool,
}

/// Bytes of a [`Source`]. Small, because every value in a game file carries one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Span {
    pub(super) source: u32,
    start: u32,
    end: u32,
}

impl Span {
    pub(super) fn whole(source: usize, text: &str) -> Self {
        Self { source: source as u32, start: 0, end: text.len() as u32 }
    }

    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    /// Other bytes of the same source.
    pub fn at(self, range: Range<usize>) -> Self {
        Self { source: self.source, start: range.start as u32, end: range.end as u32 }
    }

    pub fn through(self, last: Self) -> Self {
        if last.source == self.source && last.end >= self.start { Self { end: last.end, ..self } } else { last }
    }

    pub fn first_byte(self) -> Self {
        Self { end: self.start, ..self }
    }

    pub(super) fn contains(self, other: Self) -> bool {
        self.source == other.source && self.start <= other.start && other.end <= self.end
    }

    /// The parts between separators. `source` is the whole text.
    pub fn split(self, source: &str, separator: fn(char) -> bool) -> impl Iterator<Item = Self> + '_ {
        let Range { start, end } = self.range();
        let gaps = source[start..end].match_indices(separator).map(move |(at, gap)| start + at..start + at + gap.len());
        gaps.chain(std::iter::once(end..end))
            .scan(start, move |next, gap| Some(self.at(std::mem::replace(next, gap.end)..gap.start)))
    }
}

impl Source {
    /// The line and column of a byte, both from 1.
    pub fn position(&self, offset: usize) -> (usize, usize) {
        let line = self.text.as_bytes()[..offset].iter().filter(|&&byte| byte == b'\n').count() + 1;
        (line, self.text[self.line_around(offset).start..offset].chars().count() + 1)
    }

    pub fn line_around(&self, offset: usize) -> Range<usize> {
        let start = self.text[..offset].rfind('\n').map_or(0, |newline| newline + 1);
        start..self.text[offset..].find('\n').map_or(self.text.len(), |length| offset + length)
    }

    /// The column of the cell that holds a byte, or ends at it.
    pub fn column_at(&self, offset: usize) -> Option<&str> {
        let begun = &self.cells[..self.cells.partition_point(|(bytes, _)| bytes.start <= offset)];
        begun.last().filter(|(bytes, _)| offset <= bytes.end).map(|(_, letters)| letters.as_str())
    }
}
