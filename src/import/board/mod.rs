//! Boards: a table of ladders, snakes and squares, a counted list of them, or JSON that holds nothing else.

pub mod action;
mod columns;
pub mod counted;
mod entry;
mod guess;
pub mod loose;
pub mod table;

use std::collections::BTreeMap;

use crate::import::Fit;
use crate::import::cell::Cell;
use crate::import::roles::ColumnRole;
use crate::import::settings;
use crate::import::sheet::Row;
use crate::import::text::marks::is_a_mark;
use crate::import::vocabulary::vocabulary;

/// A header further down is not looked for.
const ROWS_ABOVE: usize = 100;
/// Beside words alone, a higher number is likelier to be a year.
const HIGHEST_LONE_SQUARE: i64 = 400;

/// How sure it is that rows are a board. `separator` is that of a text.
pub fn fit(rows: &[Row], separator: Option<u8>) -> Fit {
    if has_a_header(rows) {
        return Fit::Certain;
    }
    if rows.iter().any(is_pair) && counted::is_counted(rows) {
        return Fit::Likely;
    }
    let has_a_size = rows.iter().any(settings::is_a_size);
    let rows: Vec<&Row> = rows.iter().filter(|row| !table::is_beside_the_table(row)).collect();
    let numbered = || rows.iter().filter(|row| is_square(&row.cells[0]));
    let numbers: Vec<i64> = numbered().filter_map(|row| row.cells[0].number()).collect();
    let is_beside_words = |row: &&Row| {
        let is_next = |words: &Cell| separator == Some(b' ') || words.column == row.cells[0].column + 1;
        row.cells.get(1).is_none_or(|words| is_next(words) && words.number().is_none())
    };
    // Under a board's size, even 1, 2, 3 are squares.
    let may_be_no_squares = !has_a_size && numbered().all(is_beside_words);
    let counts = may_be_no_squares && numbers.windows(2).all(|pair| pair[0].checked_add(1) == Some(pair[1]));
    let are_years = may_be_no_squares && numbers.iter().any(|&number| number > HIGHEST_LONE_SQUARE);
    let is_marked =
        separator == Some(b' ') && 2 * rows.iter().filter(|row| is_a_mark(&row.cells[0].text)).count() > rows.len();
    match numbers[..] {
        _ if are_years || is_marked || !mostly_have_squares(&rows, separator) => Fit::No,
        [1, _, ..] if counts => Fit::No,
        [_, _, _, ..] if counts => Fit::Doubtful,
        _ => Fit::Likely,
    }
}

/// Whether known headers stand over squares. `Source` and `Target` may also head two languages.
fn has_a_header(rows: &[Row]) -> bool {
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
                && vocabulary().header(&name.text, &[]).0.iter().any(|own: &ColumnRole| own.is_a_square())
        };
        header.cells.iter().filter(is_over_numbers).any(is_for_squares) && header.is_header()
    };
    rows.iter().take(ROWS_ABOVE).any(heads_squares)
}

/// A few rows above them may have none.
fn mostly_have_squares(rows: &[&Row], separator: Option<u8>) -> bool {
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
