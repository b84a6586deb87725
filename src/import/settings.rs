//! The rows that set the title, the size and the language.

use super::cell::Cell;
use super::findings::Findings;
use super::ledger::Role;
use super::sheet::Row;
use super::vocabulary::{Setting, vocabulary};
use crate::diagnostic::Report;

pub fn is_setting(row: &Row) -> bool {
    settings(row).is_some()
}

/// Only these can stand among the table's rows, since a square's words might be `title`.
pub fn is_a_size(row: &Row) -> bool {
    let is_a_side = |(setting, _): &(Setting, _)| matches!(setting, Setting::Rows | Setting::Columns);
    settings(row).is_some_and(|settings| settings.iter().all(is_a_side))
}

/// Applies the settings at the top, and gives the rows below them.
pub fn after_settings<'a>(rows: &'a [Row], findings: &mut Findings, report: &mut Report) -> &'a [Row] {
    let (settings, rest) = rows.split_at(rows.iter().take_while(|row| is_setting(row)).count());
    settings.iter().for_each(|row| apply_setting(row, findings, report));
    rest
}

pub fn apply_setting(row: &Row, findings: &mut Findings, report: &mut Report) {
    for ((setting, value), name) in settings(row).unwrap_or_default().into_iter().zip(row.cells.iter().step_by(2)) {
        let Some(value) = value else { continue };
        findings.set(setting, &value, report);
        findings.ledger.enter(name.span, Role::Heading);
    }
}

/// `rows | 6`, or several of those side by side, or `Rows: 6` in one cell.
fn settings(row: &Row) -> Option<Vec<(Setting, Option<Cell>)>> {
    if let Some(cell) = row.lone()
        && let Some((name, value)) = cell.text.split_once([':', '=']).filter(|(_, value)| !value.trim().is_empty())
    {
        let value = Cell { text: value.trim().to_owned(), ..cell.clone() };
        return Some(vec![(vocabulary().meaning(name)?, Some(value))]);
    }
    let pairs =
        row.cells.chunks(2).map_while(|pair| Some((vocabulary().meaning(&pair[0].text)?, pair.get(1).cloned())));
    let pairs: Vec<_> = pairs.collect();
    let is_only_a_remark = |rest: &[Cell]| rest.iter().all(|cell| cell.number().is_none()) && !row.is_header();
    (!pairs.is_empty() && row.cells.get(2 * pairs.len()..).is_none_or(is_only_a_remark)).then_some(pairs)
}
