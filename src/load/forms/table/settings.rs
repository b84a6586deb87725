//! The rows that set the title, the size and the language.

use crate::diagnostic::{Diagnostic, Report};
use crate::load::forms::cell::Cell;
use crate::load::forms::draft::Draft;
use crate::load::forms::sheet::Row;
use crate::load::forms::vocabulary::{Setting, vocabulary};

pub fn is_setting(row: &Row) -> bool {
    settings(row).is_some()
}

/// Only these can stand among the table's rows, since a square's words might be `title`.
pub fn is_a_size(row: &Row) -> bool {
    let is_a_side = |(setting, _): &(Setting, _)| matches!(setting, Setting::Rows | Setting::Columns);
    settings(row).is_some_and(|settings| settings.iter().all(is_a_side))
}

pub fn apply_setting(row: &Row, draft: &mut Draft, report: &mut Report) {
    for (setting, value) in settings(row).unwrap_or_default() {
        match value {
            Some(value) => draft.set(&row.place(), setting, &value, report),
            None => report.add(
                Diagnostic::warning(format!("{} is not read, since it gives no value", row.place()))
                    .at(row.span())
                    .hint("write the value in the next cell"),
            ),
        }
    }
}

/// `rows | 6`, or several of those side by side, or `Rows: 6` in one cell.
fn settings(row: &Row) -> Option<Vec<(Setting, Option<Cell>)>> {
    if let Some(cell) = row.lone()
        && let Some((name, value)) = cell.text.split_once([':', '=']).filter(|(_, value)| !value.trim().is_empty())
    {
        return Some(vec![(vocabulary().meaning(name)?, Some(Cell { text: value.trim().to_owned(), ..cell.clone() }))]);
    }
    row.cells.chunks(2).map(|pair| Some((vocabulary().meaning(&pair[0].text)?, pair.get(1).cloned()))).collect()
}
