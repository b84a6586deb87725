//! Rows with no known header: a question and its answer, or a question, its choices and its key.

use super::{headers, keys};
use crate::diagnostic::{Diagnostic, Fix, Report, Shape};
use crate::i18n::message;
use crate::import::Fit;
use crate::import::cell::Cell;
use crate::import::document::{is_a_header, taken_for_headers};
use crate::import::roles::{ColumnRole, Roles};
use crate::import::settings;
use crate::import::sheet::Row;
use crate::import::text::marks::is_a_mark;
use crate::import::vocabulary::{Cue, vocabulary};

pub fn fit(rows: &[Row]) -> Fit {
    let rows: Vec<&Row> = rows.iter().skip_while(|row| settings::is_setting(row)).collect();
    let goes_on = |row: &&Row| row.lone().is_some_and(|line| line.text.contains("? ") || line.text.contains("؟ "));
    let is_a_list =
        rows.first().is_some_and(|row| is_a_header(row) && row.cells.len() == 2) && marks(&rows[1..]).is_some();
    // Typed lines among pasted rows are a document's.
    if rows.iter().any(goes_on) || is_a_list { Fit::No } else { guess(&rows).1 }
}

/// What the columns hold, and how sure that is.
pub fn guess(rows: &[&Row]) -> (Roles, Fit) {
    let marks = marks(rows);
    let cells = |row: &&Row| row.cells.iter().filter(|cell| Some(cell.column) != marks).count();
    let mostly_have = |least: usize| 2 * rows.iter().filter(|row| cells(row) >= least).count() > rows.len();
    let mut columns: Vec<usize> = rows.iter().flat_map(|row| &row.cells).map(|cell| cell.column).collect();
    columns.sort_unstable();
    columns.dedup();
    columns.retain(|&column| Some(column) != marks);
    let mut roles = Roles::from_iter(marks.map(|column| (column, ColumnRole::Ignore)));
    roles.extend(columns.iter().copied().zip([ColumnRole::Question, ColumnRole::Answer]));
    let fit = match &columns[..] {
        _ if !mostly_have(3) => Fit::Likely.when(mostly_have(2)),
        _ if rows.iter().take(2).any(|row| names_languages(row)) => Fit::Likely,
        [_, choices @ .., key] if choices.len() > 1 && keys::are_keys(rows, choices, *key) => {
            roles.extend(choices.iter().map(|&column| (column, ColumnRole::Choice)));
            roles.insert(*key, ColumnRole::Answer);
            // Small numbers may as well be lessons or points.
            if rows.iter().any(|row| row.at(*key).and_then(Cell::number).is_some()) {
                Fit::Doubtful
            } else {
                Fit::Likely
            }
        }
        _ => Fit::Doubtful,
    };
    (roles, fit)
}

/// Whether the first row is one of headers, though they are not known.
pub fn has_a_header(rows: &[&Row], report: &mut Report) -> bool {
    let [first, rest @ ..] = rows else { return false };
    let has_a_number = |row: &&Row| row.cells.last().is_some_and(Cell::is_meant_as_number);
    let asks = first.cells[0].text.contains(|c: char| c.is_numeric() || "?؟=".contains(c));
    let counts_below = marks(rest).is_some() && !is_a_mark(&first.cells[0].text) && first.numbers() == 0;
    if names_languages(first) || names_parts_of_a_card(first) || is_a_header(first) || counts_below {
        report.add(taken_for_headers(first));
    } else if rest.len() > 1 && !has_a_number(first) && rest.iter().all(has_a_number) && !asks {
        let unknown = Diagnostic::warning(message!("problem-sheet-unknown-headers", text = first.quoted()));
        report.add(
            unknown.at(first.span()).advice(message!("problem-bank-headers-advice")).fix(Fix::ReadAs(Shape::List)),
        );
    } else {
        return false;
    }
    true
}

/// As `Answer, Explanation` does. A word and its translation name the same part, and so remain a card.
fn names_parts_of_a_card(row: &Row) -> bool {
    let part = |cell: &Cell| headers::word(&cell.text.to_lowercase());
    let parts: Option<Vec<_>> = row.cells.iter().map(part).collect();
    parts.is_some_and(|parts| parts.iter().any(|part| *part != parts[0]))
}

fn names_languages(row: &Row) -> bool {
    row.cells.iter().filter(|cell| vocabulary().meaning(&cell.text) == Some(Cue::Language)).count() > 1
}

/// The first column, if it only counts the rows or gives them bullets. A title and a header may stand above.
fn marks(rows: &[&Row]) -> Option<usize> {
    let above = rows.iter().take(2).take_while(|row| !is_a_mark(&row.cells[0].text) && row.cells[0].number().is_none());
    let firsts: Vec<&Cell> = rows[above.count()..].iter().map(|row| &row.cells[0]).collect();
    let counts = firsts.iter().zip(1..).all(|(cell, count)| cell.number() == Some(count));
    let is_most = firsts.len() > 1 && 2 * firsts.len() > rows.len();
    (is_most && (counts || firsts.iter().all(|cell| is_a_mark(&cell.text)))).then(|| firsts[0].column)
}
