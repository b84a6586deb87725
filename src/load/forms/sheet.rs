//! The cells of a workbook or a text, within the limits, and a text of them for messages to point into.

use super::cell::{Cell, Content, column_letters, is_invisible};
use super::limits::{MOST_BYTES, MOST_CELLS, MOST_COLUMNS, MOST_ROWS, NoSheet};
use super::vocabulary::{Header, vocabulary};
use crate::diagnostic::{Report, Source, Span};
use crate::wording::{Count, message};

#[derive(Default)]
pub struct Sheet {
    /// Its name in a workbook.
    pub tab: Option<String>,
    /// Whether the workbook has other sheets.
    pub is_one_of_several: bool,
    /// Each with its row, from 0.
    cells: Vec<(usize, Cell)>,
    bytes: usize,
}

/// The cells of a row that are not empty, from the left. There is at least one.
pub struct Row {
    /// From 1, as a spreadsheet shows it.
    pub number: usize,
    pub cells: Vec<Cell>,
}

impl Sheet {
    pub fn named(tab: &str) -> Self {
        Self { tab: Some(tab.to_owned()), ..Self::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }

    /// Rows and columns count from 0. An empty cell may be anywhere, since formatting alone makes those.
    pub fn put(&mut self, row: u64, column: u64, text: &str, content: Content) -> Result<(), NoSheet> {
        self.bytes += text.len();
        let text = text.trim_matches(is_invisible);
        if self.bytes > MOST_BYTES || self.cells.len() == MOST_CELLS && !text.is_empty() {
            return Err(NoSheet::Past(message!("problem-limit-cells", most = Count(MOST_CELLS))));
        }
        if text.is_empty() {
            return Ok(());
        }
        if row >= MOST_ROWS || column >= MOST_COLUMNS {
            return Err(NoSheet::Past(message!(
                "problem-limit-range",
                row = row.saturating_add(1).to_string(),
                column = column_letters(column.min(1 << 20) as usize),
                rows = Count(MOST_ROWS as usize),
                last = column_letters(MOST_COLUMNS as usize - 1)
            )));
        }
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        self.cells.push((row as usize, Cell { column: column as usize, text, content, span: Span::default() }));
        Ok(())
    }

    /// Gives the report a source with a line for each row, and each cell its place in that.
    pub fn into_rows(mut self, file: &str, report: &mut Report) -> (Span, Vec<Row>) {
        self.cells.sort_by_key(|(row, cell)| (*row, cell.column));
        self.cells.dedup_by_key(|(row, cell)| (*row, cell.column));
        let first_column = self.cells.iter().map(|(_, cell)| cell.column).min().unwrap_or(0);
        let (mut text, mut cells) = (String::new(), Vec::new());
        let (mut line, mut column) = (0, first_column);
        for (row, cell) in &self.cells {
            if *row > line {
                text += &"\n".repeat(row - line);
                (line, column) = (*row, first_column);
            }
            text += &" | ".repeat(cell.column - column);
            column = cell.column;
            let start = text.len();
            text += &cell.text.replace('\n', " ");
            cells.push((start..text.len(), column_letters(column)));
        }
        let whole = report.take_in(Source { name: file.to_owned(), text, cells, is_workbook: self.tab.is_some() });
        let mut rows: Vec<Row> = Vec::new();
        for ((row, cell), (range, _)) in self.cells.into_iter().zip(&report.source(whole).cells) {
            let cell = Cell { span: whole.at(range.clone()), ..cell };
            match rows.last_mut() {
                Some(last) if last.number == row + 1 => last.cells.push(cell),
                _ => rows.push(Row { number: row + 1, cells: vec![cell] }),
            }
        }
        (whole, rows)
    }
}

impl Row {
    pub fn span(&self) -> Span {
        self.cells[0].span.through(self.cells[self.cells.len() - 1].span)
    }

    pub fn at(&self, column: usize) -> Option<&Cell> {
        self.cells.iter().find(|cell| cell.column == column)
    }

    /// Its cell, if it has only one.
    pub fn lone(&self) -> Option<&Cell> {
        self.cells.first().filter(|_| self.cells.len() == 1)
    }

    pub fn texts(&self) -> Vec<&str> {
        self.cells.iter().map(|cell| &*cell.text).collect()
    }

    /// Whether it has two known headers, one of them for a square.
    pub fn is_header(&self) -> bool {
        let known = || self.cells.iter().filter_map(|cell| vocabulary().header(&cell.text, &[]).0.first().copied());
        self.numbers() == 0 && known().count() >= 2 && known().any(Header::is_a_square)
    }

    pub fn numbers(&self) -> usize {
        self.cells.iter().filter(|cell| cell.number().is_some()).count()
    }
}
