//! What became of each line and cell. Whatever has no role here, and no message, is reported as unread.

use serde::Serialize;

use super::cell::Cell;
use super::sheet::Row;
use crate::diagnostic::{Diagnostic, Fix, Report, Shape, Span};
use crate::i18n::message;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    Card,
    Item,
    /// A square's number, words or action, or an end of a ladder or a snake.
    Square,
    /// The title, the introduction, the size, the language or a player.
    Setting,
    /// A header, a section's heading, a number that counts the rows, or a greeting.
    Heading,
    Separator,
    /// A message says why.
    LeftOut,
}

/// A row or a line of the source that is not empty.
#[derive(Clone, Debug)]
pub struct SourceRow {
    /// From 1.
    pub number: usize,
    pub cells: Vec<SourceCell>,
}

#[derive(Clone, Debug)]
pub struct SourceCell {
    /// From 0.
    pub column: usize,
    pub text: String,
    pub role: Role,
}

#[derive(Clone, Debug, Default)]
pub struct Ledger {
    entries: Vec<(Span, Role)>,
}

impl Ledger {
    /// The role goes to every cell that `span` touches.
    pub fn enter(&mut self, span: Span, role: Role) {
        self.entries.push((span, role));
    }

    /// The role of each cell, in their order. A cell that was given several has the first.
    pub fn roles<'a>(&self, rows: &'a [Row]) -> Vec<(&'a Cell, Option<Role>)> {
        let mut roles: Vec<_> = rows.iter().flat_map(|row| &row.cells).map(|cell| (cell, None)).collect();
        for (span, role) in &self.entries {
            let first = roles.partition_point(|(cell, _)| cell.span.range().end <= span.range().start);
            let touched = roles[first..].iter_mut().take_while(|(cell, _)| cell.span.range().start < span.range().end);
            for (_, own) in touched {
                own.get_or_insert(*role);
            }
        }
        roles
    }

    /// What a refusal left unread is left out.
    pub fn source_rows(&self, rows: &[Row]) -> Vec<SourceRow> {
        let mut cells = self.roles(rows).into_iter().map(|(cell, role)| SourceCell {
            column: cell.column,
            text: cell.text.clone(),
            role: role.unwrap_or(Role::LeftOut),
        });
        let row = |row: &Row| SourceRow { number: row.number, cells: cells.by_ref().take(row.cells.len()).collect() };
        rows.iter().map(row).collect()
    }

    /// Warns of the first cell in each row that nothing has accounted for.
    pub fn close(&mut self, rows: &[Row], shape: Shape, report: &mut Report) {
        for span in report.diagnostics.iter().filter_map(Diagnostic::span) {
            self.enter(span, Role::LeftOut);
        }
        let mut roles = self.roles(rows).into_iter();
        for row in rows {
            let own = roles.by_ref().take(row.cells.len());
            let unread: Vec<&Cell> = own.filter(|(_, role)| role.is_none()).map(|(cell, _)| cell).collect();
            let Some(warning) = unread.first().map(|cell| cell.unread()) else { continue };
            let stray = message!("problem-sheet-stray-cell-advice");
            report.add(match (shape, unread.len() == row.cells.len()) {
                (Shape::Board, true) => warning.advice(message!("problem-sheet-unread-advice")),
                (_, true) => warning,
                // With words before them, the numbers may be no squares.
                (Shape::Board, false) if unread[0].span == row.cells[0].span => {
                    warning.advice(stray).fix(Fix::ReadAs(Shape::List))
                }
                (_, false) => warning.advice(stray),
            });
        }
    }
}
