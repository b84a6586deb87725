//! The diagnostics of one input, with the texts that they point into.

use super::{Diagnostic, Level, Source, Span};
use crate::i18n::{Message, Value, message};
use crate::text::{joined, quoted};

/// All that there is to say about one input. It prints as one line for each message, and
/// [`problems`](Self::problems) gives them as data.
#[derive(Clone, Debug, Default)]
pub struct Report {
    sources: Vec<Source>,
    /// Every part of the game as it was written, each after the one that holds it.
    pub(crate) outline: Box<[Landmark]>,
    pub(crate) diagnostics: Vec<Diagnostic>,
    /// How many diagnostics were counted but not kept.
    pub(crate) left_out: usize,
    errors: usize,
    warnings: usize,
}

/// The last step of a path in a game, and where what it leads to was written.
#[derive(Clone, Debug)]
pub struct Landmark {
    pub name: Box<str>,
    pub span: Span,
    pub depth: u8,
}

impl Report {
    const MOST_KEPT: usize = 100;

    /// How many errors it holds.
    pub fn errors(&self) -> usize {
        self.errors
    }

    /// How many warnings it holds.
    pub fn warnings(&self) -> usize {
        self.warnings
    }

    /// Takes in a text, and returns the span of all of it.
    pub(crate) fn add_source(&mut self, name: &str, text: &str) -> Span {
        self.take_in(Source { name: name.to_owned(), text: text.to_owned(), ..Source::default() })
    }

    pub(crate) fn take_in(&mut self, source: Source) -> Span {
        let whole = Span::whole(self.sources.len(), &source.text);
        self.sources.push(source);
        whole
    }

    pub(crate) fn source(&self, span: Span) -> &Source {
        &self.sources[span.source as usize]
    }

    /// The path of the smallest part of the game that holds `span`.
    pub(super) fn path(&self, span: Span) -> Option<String> {
        let holders = self.outline.iter().enumerate().filter(|(_, part)| part.span.contains(span));
        let (index, _) = holders.min_by_key(|(_, part)| (part.span.range().len(), std::cmp::Reverse(part.depth)))?;
        let mut steps: Vec<&Landmark> = Vec::new();
        for part in &self.outline[..=index] {
            steps.truncate(part.depth.into());
            steps.push(part);
        }
        Some(joined(steps.iter().map(|part| &part.name), "."))
    }

    /// What a message calls the part of the game at `span`.
    pub(crate) fn name_of(&self, span: Span) -> Value {
        // A file can hold thousands of faults, and the search is wasted on one that is left out.
        let path = (self.errors < Self::MOST_KEPT).then(|| self.path(span)).flatten();
        path.map_or_else(|| message!("problem-whole-game").into(), |path| quoted(&path).into())
    }

    pub(crate) fn add(&mut self, diagnostic: Diagnostic) {
        match diagnostic.level {
            Level::Error => self.errors += 1,
            Level::Warning => self.warnings += 1,
            Level::Note => {}
        }
        // No number of warnings may crowd out the reason for a failure.
        let is_first_error = diagnostic.level == Level::Error && self.errors == 1;
        if self.diagnostics.len() < Self::MOST_KEPT || is_first_error {
            self.diagnostics.push(diagnostic);
        } else {
            self.left_out += 1;
        }
    }

    pub(crate) fn has_error_at(&self, span: Span) -> bool {
        self.diagnostics.iter().any(|fault| fault.level == Level::Error && fault.span() == Some(span))
    }

    /// With other advice for each message that has this id.
    pub(crate) fn advising(mut self, id: &str, advice: Message) -> Self {
        for diagnostic in self.diagnostics.iter_mut().filter(|diagnostic| diagnostic.is(id)) {
            diagnostic.advice = vec![advice.clone()];
        }
        self
    }

    /// Adds a fault, in place of the value that could not be read.
    pub(crate) fn fail<T>(&mut self, diagnostic: Diagnostic) -> Option<T> {
        self.add(diagnostic);
        None
    }
}

impl From<Diagnostic> for Report {
    fn from(diagnostic: Diagnostic) -> Self {
        let mut report = Self::default();
        report.add(diagnostic);
        report
    }
}
