//! Question banks: under known headers, in two plain columns,  and in the forms of Anki and Moodle.

pub mod anki;
mod columns;
pub mod gift;
pub mod graded;
mod headers;
mod markup;
pub mod moodle;

pub mod pairs;

pub use columns::QuizColumns;

use crate::diagnostic::{Diagnostic, Report};
use crate::import::board::table;
use crate::import::findings::Findings;
use crate::import::sheet::Row;
use crate::import::vocabulary::{Cue, Setting, vocabulary};
use crate::wording::message;

/// A banner and its instructions take fewer.
const MOST_ROWS_ABOVE: usize = 30;

/// The index of the row that names a question's column, and one for its answer or its choices.
pub fn header(rows: &[Row]) -> Option<usize> {
    let names_a_bank = |row: &Row| QuizColumns::of(row, &[]).is_some_and(|columns| columns.has_answers());
    let index = rows.iter().take(MOST_ROWS_ABOVE.min(rows.len().saturating_sub(1))).position(names_a_bank)?;
    // Among other pairs, `front` and `back` are one more.
    let pairs_above = rows[..index].iter().filter(|row| row.cells.len() == 2 && !table::is_setting(row)).count();
    (rows[index].cells.len() > 2 || pairs_above < 2).then_some(index)
}

pub fn read(rows: &[Row], findings: &mut Findings, report: &mut Report) -> Option<()> {
    let (above, table) = rows.split_at(header(rows)?);
    let (header, below) = table.split_first()?;
    read_above(above, header, findings, report);
    let below: Vec<&Row> = below.iter().filter(|row| row.texts() != header.texts()).collect();
    let columns = QuizColumns::of(header, &below)?;
    findings.columns = Some(columns.describe(header, &below, report));
    for row in below {
        if Some(row.number) == columns.instructions {
            report.add(Diagnostic::note(message!("problem-bank-instructions")).at(row.span()));
        } else if let Some(card) = columns.card(row) {
            findings.ask(card, report);
        }
    }
    Some(())
}

/// One line alone is a title, unless it only says that this is a template. More are a banner.
fn read_above(rows: &[Row], header: &Row, findings: &mut Findings, report: &mut Report) {
    let (settings, others): (Vec<&Row>, Vec<&Row>) = rows.iter().partition(|row| table::is_setting(row));
    settings.into_iter().for_each(|row| table::apply_setting(row, findings, report));
    let Some(first) = others.first().map(|row| &row.cells[0]) else { return };
    let is_a_title = others.len() == 1 && others[0].lone().is_some() && findings.get(Setting::Title).is_none();
    if is_a_title && !vocabulary().mentions(&first.text, Cue::Instructions) {
        findings.head(first, report);
    } else if let Some(row) = others.iter().find(|row| row.cells.len() >= header.cells.len().min(4)) {
        report.add(row.as_cell().unread());
    } else {
        report.add(Diagnostic::note(message!("problem-bank-banner", text = first.quoted())).at(first.span));
    }
}
