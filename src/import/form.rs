//! The one decision: which form a whole sheet or text has.

use std::collections::BTreeMap;

use super::bank::{self, anki, gift};
use super::board::counted;
use super::board::table;
use super::cell::Cell;
use super::document;
pub use super::fit::Fit;
use super::sheet::Row;
use super::text::delimited::{self, Split};
use super::text::marks;
use super::vocabulary::{Header, vocabulary};
use crate::diagnostic::Shape;

/// A header further down is not looked for.
const ROWS_ABOVE: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    Counted,
    Table,
    Bank,
    Pairs,
    Document,
    Anki,
    /// Or Moodle XML, which has the same questions.
    Gift,
    List,
}

impl Form {
    pub fn shape(self) -> Shape {
        match self {
            Self::Counted | Self::Table => Shape::Board,
            Self::List => Shape::List,
            _ => Shape::Questions,
        }
    }
}

/// The form of a workbook's cells. Only forms of the shape that is `asked` for are considered.
pub fn of_cells(rows: &[Row], asked: Option<Shape>) -> Form {
    let form = by_headers(rows, asked).or_else(|| is_board(rows, None, asked).then(|| board(rows)));
    form.or_else(|| by_lines(rows, asked)).unwrap_or_else(|| by_width(rows, asked))
}

/// The same for a text, with the cells that it has in that form: those of a separator, or else its whole lines.
pub fn of_text(text: &str, is_csv: bool, asked: Option<Shape>) -> (Form, Split) {
    if let Some(separator) = anki::separator(text).filter(|_| allows(asked, Shape::Questions)) {
        return (Form::Anki, delimited::cells(text, separator));
    }
    let separator = delimited::likeliest_separator(text);
    let (numbered, lines) = (delimited::cells(text, separator), delimited::lines(text, is_csv));
    let (rows, line_rows) = (numbered.sheet.rows(), lines.sheet.rows());
    if allows(asked, Shape::Board) && has_board_header(&rows) {
        return (Form::Table, numbered);
    }
    let columns = delimited::SEPARATORS.into_iter().filter(|&separator| separator != b' ');
    let mut columns: Vec<(u8, Split)> =
        columns.filter(|&own| text.contains(char::from(own))).map(|own| (own, delimited::cells(text, own))).collect();
    // A quiz may have its keys in a table.
    if text.contains("\n|") && by_lines(&line_rows, asked) == Some(Form::Document) {
        return (Form::Document, lines);
    }
    if let Some(at) = columns.iter().position(|(_, split)| by_headers(&split.sheet.rows(), asked) == Some(Form::Bank)) {
        return (Form::Bank, columns.swap_remove(at).1);
    }
    let is_marked = separator == b' ' && asked.is_none() && marks::under_headings(below_settings(&line_rows)).is_some();
    if let Some(form) = by_lines(&line_rows, asked) {
        return (form, lines);
    }
    if !is_marked && is_board(&rows, Some(separator), asked) {
        return (board(&rows), numbered);
    }
    let regular = columns.into_iter().find(|&(separator, _)| delimited::has_columns(text, separator));
    match regular.map(|(_, split)| (by_width(&split.sheet.rows(), None), split)) {
        Some((form, split)) if form == Form::List || asked != Some(Shape::List) => {
            (by_width(&split.sheet.rows(), asked), split)
        }
        _ => (by_width(&line_rows, asked), lines),
    }
}

/// Whether its headers or its numbers leave no doubt that it is meant for a game.
pub fn is_plainly_a_game(rows: &[Row]) -> bool {
    by_headers(rows, None).is_some()
        || is_board(rows, None, None) && rows.last().is_some_and(|row| is_square(&row.cells[0]))
}

/// Whether known headers stand over squares. `Source` and `Target` may also head two languages.
pub fn has_board_header(rows: &[Row]) -> bool {
    // For each column with any numbers, the last row that has one.
    let numbers = rows.iter().flat_map(|row| {
        row.cells.iter().filter(|cell| cell.is_meant_as_number()).map(|cell| (cell.column, row.number))
    });
    let last_numbers: BTreeMap<usize, usize> = numbers.collect();
    let heads_squares = |header: &Row| {
        let is_over_numbers = |name: &&Cell| last_numbers.get(&name.column) > Some(&header.number);
        // `A` means "to" in Spanish, but on its own it heads the first of some choices.
        let is_for_squares = |name: &Cell| {
            name.text.chars().count() > 1
                && vocabulary().header(&name.text, &[]).0.iter().any(|own: &Header| own.is_a_square())
        };
        header.cells.iter().filter(is_over_numbers).any(is_for_squares) && header.is_header()
    };
    rows.iter().take(ROWS_ABOVE).any(heads_squares)
}

fn allows(asked: Option<Shape>, shape: Shape) -> bool {
    asked.is_none_or(|asked| asked == shape)
}

fn by_headers(rows: &[Row], asked: Option<Shape>) -> Option<Form> {
    let table = (allows(asked, Shape::Board) && has_board_header(rows)).then_some(Form::Table);
    table.or_else(|| bank::header(rows).filter(|_| allows(asked, Shape::Questions)).map(|_| Form::Bank))
}

fn by_lines(rows: &[Row], asked: Option<Shape>) -> Option<Form> {
    let forms =
        [(Form::Gift, (|rows| gift::fit(rows) >= Fit::Likely) as fn(&[Row]) -> bool), (Form::Document, is_a_quiz)];
    forms.into_iter().find(|(_, fits)| allows(asked, Shape::Questions) && fits(rows)).map(|(form, _)| form)
}

pub fn is_a_quiz(rows: &[Row]) -> bool {
    !is_as_wide_as(rows, 2) && document::fit(rows) == (Shape::Questions, Fit::Certain)
}

fn by_width(rows: &[Row], asked: Option<Shape>) -> Form {
    let is_wide = is_as_wide_as(rows, 2);
    match asked.unwrap_or_else(|| if is_wide { Shape::Questions } else { document::fit(rows).0 }) {
        Shape::Questions if is_wide => Form::Pairs,
        Shape::Questions => Form::Document,
        _ => Form::List,
    }
}

/// Whether most rows have at least so many cells, not counting their marks.
pub fn is_as_wide_as(rows: &[Row], cells: usize) -> bool {
    let rows = below_settings(rows);
    let unmarked = marks::under_headings(rows).map(|(_, items)| items);
    let rows = unmarked.as_deref().unwrap_or(rows);
    2 * rows.iter().filter(|row| row.cells.len() >= cells).count() > rows.len()
}

fn below_settings(rows: &[Row]) -> &[Row] {
    &rows[rows.iter().take_while(|row| table::is_setting(row)).count()..]
}

fn board(rows: &[Row]) -> Form {
    if counted::is_counted(rows) { Form::Counted } else { Form::Table }
}

/// With no known header, a board is rows that mostly have squares, below a few that have none.
fn is_board(rows: &[Row], separator: Option<u8>, asked: Option<Shape>) -> bool {
    if asked.is_some() {
        return asked == Some(Shape::Board);
    }
    let has_pairs = rows.iter().any(is_pair);
    if has_pairs && counted::is_counted(rows) {
        return true;
    }
    // Under a board's size, even 1, 2, 3 are squares.
    if separator != Some(b' ') && is_numbered(below_settings(rows)) && !rows.iter().any(table::is_a_size) {
        return false;
    }
    let rows: Vec<&Row> = rows.iter().filter(|row| !table::is_beside_the_table(row)).collect();
    let has_pairs = rows.iter().any(|row| is_pair(row) && !(separator == Some(b' ') && is_a_sum(row)));
    let has_a_square = |row: &Row| match (separator, &row.cells[..]) {
        // A sentence may go on from a number: 12 eggs.
        (Some(b' '), _) if is_pair(row) => has_pairs,
        (Some(b' '), [square, words, ..]) => {
            let begins_afresh =
                |c: char| c.is_uppercase() || has_pairs && !c.is_lowercase() && !c.is_ascii_punctuation();
            is_square(square) && words.text.starts_with(begins_afresh) && !words.text.starts_with("X ")
        }
        // A comma may be part of a number: 3,5 + 2.
        (Some(b','), [_, next, ..])
            if next.column == 1 && next.text.starts_with(char::is_numeric) && !next.is_meant_as_number() =>
        {
            false
        }
        (_, [only]) => has_pairs && is_square(only) || is_a_joined_pair(only),
        (_, cells) => is_pair(row) || is_square(&cells[0]),
    };
    let above = rows.iter().take_while(|row| !has_a_square(row)).count();
    let squares: Vec<Option<i64>> =
        rows.iter().filter(|row| has_a_square(row)).map(|row| row.cells[0].number()).collect();
    let is_most = 2 * squares.len() > rows.len() - above && (above <= 2 || squares.len() > 1);
    is_most && (separator != Some(b' ') || has_pairs || squares.is_sorted() && squares.len() + 1 >= rows.len().max(3))
}

/// Whether the first column only counts the rows, beside words.
fn is_numbered(rows: &[Row]) -> bool {
    marks::under_headings(rows).is_some_and(|(above, items)| {
        let next = rows[above.len()].cells[0].column + 1;
        let has_words =
            |row: &Row| row.cells[0].column <= next && row.cells[0].number().is_none() && row.numbers() <= 1;
        items.iter().all(has_words)
            && items.iter().all(|row| row.cells.len() == items[0].cells.len() || row.numbers() == 0)
    })
}

/// `1.` counts an item.
fn is_square(cell: &Cell) -> bool {
    cell.number().is_some() && !cell.text.ends_with('.')
}

fn is_pair(row: &Row) -> bool {
    row.cells.iter().filter(|cell| is_square(cell)).count() >= 2
}

/// `15 - 8` is no snake, and `2 500 + 30` no ladder.
fn is_a_sum(row: &Row) -> bool {
    let is_dashed = row.cells.get(1).is_some_and(|sign| sign.is_dash() || sign.text == ":");
    let goes_down = row.cells[0].number() >= row.cells.get(2).and_then(Cell::number);
    let goes_on = |words: &Cell| words.text.starts_with(['+', '×', '÷', '=']) || is_dashed && words.text.contains('?');
    is_dashed && goes_down || row.cells.last().is_some_and(goes_on)
}

/// `5-27` is a slip for a ladder, where `27-5` may be a sum.
fn is_a_joined_pair(cell: &Cell) -> bool {
    let ends = cell.text.split_once('-').and_then(|(from, to)| from.parse::<u32>().ok().zip(to.parse::<u32>().ok()));
    ends.is_some_and(|(from, to)| from < to)
}
