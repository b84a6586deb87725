//! A board from a pasted list that has no squares' numbers: words, or questions and their answers.

use serde_json::{Map, json};

use super::teacher::Teacher;
use crate::Report;
use crate::author::{self, Length, Order};
use crate::game::Game;
use crate::load::is_a_header_of_words;

const SMALLEST_SIDE: usize = 5;
/// Ladders and snakes need about a third of the squares for their ends.
const SQUARES_TO_A_WORD: f64 = 1.6;

/// `None` unless `cells` is such a list. `faults` are those that it has as a table.
pub fn board(cells: &[u8], faults: Option<&Report>, teacher: &Teacher) -> Option<Game> {
    let rows =
        rows(cells).filter(|rows| faults.is_some_and(lack_squares) || rows.iter().any(|row| is_a_sum(&row[0])))?;
    let side = ((rows.len() as f64 * SQUARES_TO_A_WORD).sqrt().ceil() as usize).max(SMALLEST_SIDE);
    let words = rows.iter().enumerate().map(|(index, row)| {
        let square = (index + 1) * side * side / (rows.len() + 1);
        (square.to_string(), json!({ "text": row[0], "answer": row.get(1) }))
    });
    let board = json!({ "rows": side, "columns": side, "squares": words.collect::<Map<_, _>>() });
    let bare = Game::load(json!({ "language": teacher.language, "board": board }).to_string().as_bytes()).ok()?;
    author::design(&bare, &Order::new(Length::Similar), &|_, _| {}).ok().map(|design| design.game)
}

fn lack_squares(faults: &Report) -> bool {
    let is_for_want_of_one = |id: &str| id.starts_with("problem-sheet-no-") || id == "problem-sheet-unclear";
    faults.problems().iter().any(|problem| problem.id.is_some_and(is_for_want_of_one))
}

/// A table would take `7 x 8` for square 7 and its words.
fn is_a_sum(text: &str) -> bool {
    let after_a_number = text.strip_prefix(char::is_numeric).map(|rest| rest.trim_start_matches(char::is_numeric));
    let after_a_sign = after_a_number.and_then(|rest| rest.trim_start().strip_prefix(['x', '×', '*', '+', '÷', '/']));
    after_a_sign.is_some_and(|rest| rest.trim_start().starts_with(char::is_numeric))
}

fn rows(cells: &[u8]) -> Option<Vec<Vec<String>>> {
    let sheet = csv::ReaderBuilder::new().delimiter(b'\t').has_headers(false).flexible(true).from_reader(cells);
    let filled =
        |row: csv::StringRecord| row.iter().map(str::trim).filter(|cell| !cell.is_empty()).map(str::to_owned).collect();
    let mut rows: Vec<Vec<String>> = sheet.into_records().map(|row| row.ok().map(filled)).collect::<Option<_>>()?;
    rows.retain(|row| !row.is_empty());
    if rows.first()?.iter().all(|cell| is_a_header_of_words(cell)) {
        rows.remove(0);
    }
    // A bare number was meant as a square, and a bracket as a file.
    let is_number = |text: &str| text.chars().all(|c| c.is_numeric() || c == ' ');
    let is_words = |text: &str| !text.split([',', ';']).next().is_some_and(is_number);
    let is_a_file = rows.first()?[0].starts_with(['{', '[', '<']);
    (rows.len() > 1 && !is_a_file && rows.iter().all(|row| row.len() <= 2 && is_words(&row[0]))).then_some(rows)
}
