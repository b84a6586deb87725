//! Diagnostics as the library hands them out: plain values that need no source beside them.

use std::fmt;

use serde::Serialize;

use super::{Diagnostic, Fix, Level, Report, Span};
use crate::i18n::Catalog;
use crate::text::{joined, printable};

/// One error, warning or note of a [`Report`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Problem {
    /// How much it matters.
    pub severity: Level,
    /// What is wrong. It may quote the author, so escape it for wherever it is shown.
    pub message: String,
    /// How to mend it.
    pub hint: Option<String>,
    /// Where it was written.
    pub place: Option<Location>,
    /// The part of the game that it is about, as an [`Edit`](crate::Edit) names it: `board.ladders.3`.
    pub path: Option<String>,
    /// The message's id in the catalog. Every problem has one.
    pub id: Option<&'static str>,
    /// A change that would mend it.
    pub fix: Option<Fix>,
}

/// A place in a file or in an edit. It prints as `game.json:3:14` or `board.xlsx, cell B7`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Location {
    /// In a text.
    Text {
        /// The name that the text was read under.
        source: String,
        /// From 1.
        line: usize,
        /// In characters, from 1.
        column: usize,
    },
    /// In a table.
    Cell {
        /// The name that the table was read under.
        source: String,
        /// Such as `cell B7`, `row 7, column B` or `row 7`.
        cell: String,
        /// From 1.
        row: usize,
        /// Its letters, if the place is one cell.
        column: Option<String>,
    },
}

impl Report {
    /// Its first hundred messages, in the words of the command line.
    pub fn problems(&self) -> Vec<Problem> {
        self.diagnostics.iter().map(|diagnostic| self.problem(diagnostic)).collect()
    }

    /// The same for someone who works with controls rather than a file: as whole sentences in the language with
    /// this BCP 47 tag, which call scenarios and events what a page calls them.
    pub fn problems_in(&self, language: &str) -> Vec<Problem> {
        let catalog = Catalog::in_language(language);
        let translated = |diagnostic: &Diagnostic| {
            let advice = joined(diagnostic.advice.iter().map(|advice| catalog.say(advice)), " ");
            let hint = Some(advice).filter(|advice| !advice.is_empty());
            Problem { message: catalog.say(&diagnostic.message), hint, ..self.problem(diagnostic) }
        };
        self.diagnostics.iter().map(translated).collect()
    }

    fn problem(&self, diagnostic: &Diagnostic) -> Problem {
        let span = diagnostic.span();
        Problem {
            severity: diagnostic.level,
            message: diagnostic.in_english(),
            hint: diagnostic.advice_in_english(),
            place: span.map(|span| self.location(span)),
            path: span.and_then(|span| self.path(span)),
            id: Some(diagnostic.message.id),
            fix: diagnostic.fix.as_deref().cloned(),
        }
    }

    pub(crate) fn location(&self, span: Span) -> Location {
        let (source, offset) = (self.source(span), span.range().start);
        let (line, column) = source.position(offset);
        if source.cells.is_empty() {
            return Location::Text { source: source.name.clone(), line, column };
        }
        let column = source.column_at(offset);
        let cell = match column {
            Some(letters) if source.is_workbook => format!("cell {letters}{line}"),
            Some(letters) => format!("row {line}, column {letters}"),
            None => format!("row {line}"),
        };
        Location::Cell { source: source.name.clone(), cell, row: line, column: column.map(str::to_owned) }
    }
}

impl fmt::Display for Location {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text { source, line, column } => write!(out, "{}:{line}:{column}", printable(source)),
            Self::Cell { source, cell, .. } => write!(out, "{}, {}", printable(source), printable(cell)),
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.diagnostics.iter().try_for_each(|diagnostic| {
            let place = diagnostic.span().map(|span| format!("{}: ", self.location(span))).unwrap_or_default();
            writeln!(out, "{place}{}", printable(&diagnostic.in_english()))
        })
    }
}

impl std::error::Error for Report {}
