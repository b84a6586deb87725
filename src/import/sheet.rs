//! The cells of a workbook or a text, within the limits, and a text of them for messages to point into.

use std::collections::BTreeSet;
use std::ops::Range;

use super::cell::{Cell, Content, column_letters, is_invisible};
use super::limits::{MOST_BYTES, MOST_CELLS, MOST_COLUMNS, MOST_ROWS, NoSheet};
use super::roles::ColumnRole;
use super::vocabulary::vocabulary;
use crate::diagnostic::{Diagnostic, Report, Source, Span};
use crate::i18n::{Count, Value, message};

#[derive(Default)]
pub struct Sheet {
    /// Its name in a workbook.
    pub tab: Option<String>,
    pub hidden_rows: Hidden,
    pub hidden_columns: Hidden,
    /// For a text that is parted by commas, the number of each row and how many cells it has, empty ones too.
    pub widths: Vec<(usize, usize)>,
    /// Programs count places from 0 as often as from 1.
    pub is_json: bool,
    /// Each with its row, from 0.
    cells: Vec<(usize, Cell)>,
    bytes: usize,
}

/// The rows or the columns that a spreadsheet does not show, from 0.
#[derive(Default)]
pub struct Hidden {
    /// In order, and known before their cells are put.
    pub ranges: Vec<Range<u64>>,
    /// The first few that had something in them.
    filled: BTreeSet<u64>,
}

impl Hidden {
    const MOST_NAMED: usize = 20;

    /// Whether a cell there is left out.
    fn swallows(&mut self, at: u64) -> bool {
        let nearest = self.ranges.get(self.ranges.partition_point(|range| range.end <= at));
        let is_hidden = nearest.is_some_and(|range| range.contains(&at));
        if is_hidden && self.filled.len() <= Self::MOST_NAMED {
            self.filled.insert(at);
        }
        is_hidden
    }

    fn named(&self, name: fn(u64) -> String) -> Option<Value> {
        let more = (self.filled.len() > Self::MOST_NAMED).then(|| "…".to_owned());
        let names = self.filled.iter().copied().take(Self::MOST_NAMED).map(name).chain(more);
        (!self.filled.is_empty()).then(|| Value::list("list-and", names))
    }
}

/// The cells of a row that are not empty, from the left. There is at least one.
#[derive(Clone)]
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
        if text.is_empty() || self.hidden_rows.swallows(row) || self.hidden_columns.swallows(column) {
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

    pub fn note_what_is_hidden(&self, report: &mut Report) {
        if let Some(rows) = self.hidden_rows.named(|row| (row + 1).to_string()) {
            report.add(Diagnostic::note(message!("problem-sheet-hidden-rows", rows = rows)));
        }
        if let Some(columns) = self.hidden_columns.named(|column| column_letters(column.min(1 << 20) as usize)) {
            report.add(Diagnostic::note(message!("problem-sheet-hidden-columns", columns = columns)));
        }
    }

    /// That of the header, or else of most rows. A cell past it was parted from another by a comma in its words.
    pub fn written_width(&self, header: Option<&Row>) -> usize {
        let own = self.widths.iter().filter(|(number, _)| header.is_none_or(|header| header.number == *number));
        let mut widths: Vec<usize> = own.map(|&(_, width)| width).filter(|&width| width > 1).collect();
        widths.sort_unstable();
        widths.get(widths.len().saturating_sub(1) / 2).copied().unwrap_or(usize::MAX)
    }

    /// With no places yet.
    pub fn rows(&self) -> Vec<Row> {
        let mut cells: Vec<&(usize, Cell)> = self.cells.iter().collect();
        cells.sort_by_key(|(row, cell)| (*row, cell.column));
        cells.dedup_by_key(|(row, cell)| (*row, cell.column));
        let row = |cells: &[&(usize, Cell)]| Row {
            number: cells[0].0 + 1,
            cells: cells.iter().map(|(_, cell)| cell.clone()).collect(),
        };
        cells.chunk_by(|one, next| one.0 == next.0).map(row).collect()
    }

    /// Gives the report a source with a line for each row, and each cell its place in that.
    pub fn placed_rows(&self, file: &str, report: &mut Report) -> (Span, Vec<Row>) {
        let mut rows = self.rows();
        let first_column = rows.iter().map(|row| row.cells[0].column).min().unwrap_or(0);
        let (mut text, mut places, mut line) = (String::new(), Vec::new(), 1);
        for row in &rows {
            text += &"\n".repeat(row.number - std::mem::replace(&mut line, row.number));
            let mut column = first_column;
            for cell in &row.cells {
                text += &" | ".repeat(cell.column - std::mem::replace(&mut column, cell.column));
                let start = text.len();
                text += &cell.text.replace('\n', " ");
                places.push((start..text.len(), column_letters(column)));
            }
        }
        let whole =
            report.take_in(Source { name: file.to_owned(), text, cells: places, is_workbook: self.tab.is_some() });
        for (cell, (range, _)) in rows.iter_mut().flat_map(|row| &mut row.cells).zip(&report.source(whole).cells) {
            cell.span = whole.at(range.clone());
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

    /// All its cells as one.
    pub fn as_cell(&self) -> Cell {
        Cell { text: self.texts().join(" "), span: self.span(), ..self.cells[0].clone() }
    }

    /// For use inside a message.
    pub fn quoted(&self) -> String {
        self.cells[0].with(&self.texts().join(", ")).quoted()
    }

    pub fn texts(&self) -> Vec<&str> {
        self.cells.iter().map(|cell| &*cell.text).collect()
    }

    /// Whether it has two known headers, one of them for a square.
    pub fn is_header(&self) -> bool {
        let known = || self.cells.iter().filter_map(|cell| vocabulary().header(&cell.text, &[]).0.first().copied());
        self.numbers() == 0 && known().count() >= 2 && known().any(ColumnRole::is_a_square)
    }

    pub fn numbers(&self) -> usize {
        self.cells.iter().filter(|cell| cell.number().is_some()).count()
    }
}
