//! Messages as data: what is wrong, where, and how to mend it. They are drawn only in `cli`.

use std::fmt;
use std::ops::Range;

use crate::text::{listed, nearest, printable, quoted};

/// A text that a message can point into: a file, or a flag on the command line.
#[derive(Clone, Debug)]
pub struct Source {
    pub name: String,
    pub text: String,
    /// For a table: the bytes of each cell, in order, and what its author calls it, such as `cell B7`.
    pub cells: Vec<(Range<usize>, String)>,
}

/// Bytes of a [`Source`]. Small, because every value in a game file carries one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Span {
    source: u32,
    start: u32,
    end: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Level {
    Error,
    Warning,
    Note,
}

#[derive(Clone, Debug)]
pub struct Diagnostic {
    pub level: Level,
    pub message: String,
    /// The place at fault comes first, then any that it clashes with.
    pub labels: Vec<(Span, String)>,
    pub hint: Option<String>,
}

/// All that there is to say about one input. It prints as one line for each message.
#[derive(Clone, Debug, Default)]
pub struct Report {
    sources: Vec<Source>,
    pub(crate) diagnostics: Vec<Diagnostic>,
    /// How many more there were than anyone would read.
    pub(crate) left_out: usize,
    errors: usize,
    warnings: usize,
}

impl Span {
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
}

impl Diagnostic {
    pub fn new(level: Level, message: impl Into<String>) -> Self {
        Self { level, message: message.into(), labels: Vec::new(), hint: None }
    }

    pub fn error(message: impl Into<String>) -> Self {
        Self::new(Level::Error, message)
    }

    pub fn warning(message: impl Into<String>) -> Self {
        Self::new(Level::Warning, message)
    }

    pub fn at(self, span: Span) -> Self {
        self.label(span, "")
    }

    pub fn label(mut self, span: Span, label: impl Into<String>) -> Self {
        self.labels.push((span, label.into()));
        self
    }

    pub fn hint(mut self, hint: impl Into<String>) -> Self {
        self.hint = Some(hint.into());
        self
    }

    /// Hints at the nearest of `choices`, or lists them all as `the {plural} are ...`.
    pub fn suggest(self, written: &str, choices: &[&str], plural: &str) -> Self {
        self.hint(match nearest(written, choices) {
            Some(choice) => format!("did you mean {}?", quoted(choice)),
            None if choices.is_empty() => format!("there are no {plural}"),
            None => format!("the {plural} are {}", listed(choices.iter().map(|choice| quoted(choice)), "and")),
        })
    }
}

impl Report {
    const MOST_KEPT: usize = 100;

    /// Takes in a text, and returns the span of all of it.
    pub(crate) fn add_source(&mut self, name: &str, text: &str) -> Span {
        self.sources.push(Source { name: name.to_owned(), text: text.to_owned(), cells: Vec::new() });
        Span { source: self.sources.len() as u32 - 1, start: 0, end: text.len() as u32 }
    }

    /// Names the cells of the source that `whole` is in.
    pub(crate) fn name_cells(&mut self, whole: Span, cells: Vec<(Range<usize>, String)>) {
        self.sources[whole.source as usize].cells = cells;
    }

    pub(crate) fn source(&self, span: Span) -> &Source {
        &self.sources[span.source as usize]
    }

    pub(crate) fn has_source(&self, name: &str) -> bool {
        self.sources.iter().any(|source| source.name == name)
    }

    pub(crate) fn add(&mut self, diagnostic: Diagnostic) {
        match diagnostic.level {
            Level::Error => self.errors += 1,
            Level::Warning => self.warnings += 1,
            Level::Note => {}
        }
        if self.diagnostics.len() < Self::MOST_KEPT {
            self.diagnostics.push(diagnostic);
        } else {
            self.left_out += 1;
        }
    }

    /// Adds a fault, in place of the value that could not be read.
    pub(crate) fn fail<T>(&mut self, diagnostic: Diagnostic) -> Option<T> {
        self.add(diagnostic);
        None
    }

    pub(crate) fn errors(&self) -> usize {
        self.errors
    }

    pub(crate) fn warnings(&self) -> usize {
        self.warnings
    }
}

impl From<Diagnostic> for Report {
    fn from(diagnostic: Diagnostic) -> Self {
        let mut report = Self::default();
        report.add(diagnostic);
        report
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for diagnostic in &self.diagnostics {
            if let Some(&(span, _)) = diagnostic.labels.first() {
                let source = self.source(span);
                let (line, column) = source.position(span.range().start);
                write!(out, "{}:{line}:{column}: ", printable(&source.name))?;
            }
            writeln!(out, "{}", printable(&diagnostic.message))?;
        }
        Ok(())
    }
}

impl std::error::Error for Report {}
