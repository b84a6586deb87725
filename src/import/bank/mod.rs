//! Question banks: under known headers, in two plain columns, and in the forms of Anki and Moodle.

pub mod anki;
mod columns;
pub mod gift;
pub mod graded;
pub mod headers;
pub mod json;
mod keys;
pub mod moodle;
pub mod pairs;

pub use columns::QuizColumns;

use crate::diagnostic::{Diagnostic, Report};
use crate::i18n::message;
use crate::import::Fit;
use crate::import::card::left_out;
use crate::import::findings::Findings;
use crate::import::ledger::Role;
use crate::import::roles::{ColumnRole, Options, Roles};
use crate::import::settings;
use crate::import::sheet::{Row, Sheet};
use crate::import::vocabulary::{Cue, Setting, vocabulary};

/// A banner and its instructions take fewer.
const MOST_ROWS_ABOVE: usize = 30;

/// By its headers. Rows with none have [`pairs::fit`].
pub fn fit(rows: &[Row]) -> Fit {
    Fit::Certain.when(header(rows).is_some())
}

/// The index of the row that names a question's column, and one for its answer or its choices.
fn header(rows: &[Row]) -> Option<usize> {
    let names_a_bank = |row: &Row| headers::has_answers(&headers::roles(row, &[]));
    let index = rows.iter().take(MOST_ROWS_ABOVE.min(rows.len().saturating_sub(1))).position(names_a_bank)?;
    // Among other pairs, `front` and `back` are one more.
    let pairs_above = rows[..index].iter().filter(|row| row.cells.len() == 2 && !settings::is_setting(row)).count();
    (rows[index].cells.len() > 2 || pairs_above < 2).then_some(index)
}

pub fn read(sheet: &Sheet, rows: &[Row], options: &Options, findings: &mut Findings, report: &mut Report) {
    let known = header(rows).filter(|_| options.has_header != Some(false));
    let start = known.unwrap_or_else(|| {
        let set = rows.iter().take_while(|row| settings::is_setting(row)).count();
        let is_a_title = |row: &Row| row.lone().is_some_and(|cell| !cell.text.ends_with(['?', '؟']));
        set + usize::from(rows.get(set).is_some_and(is_a_title))
    });
    let mut below: Vec<&Row> = rows[start..].iter().collect();
    let has_header = options.has_header.unwrap_or_else(|| known.is_some() || pairs::has_a_header(&below, report));
    let header = below.first().copied().filter(|_| has_header);
    read_above(&rows[..start], header, findings, report);
    for row in below.extract_if(.., |row| header.is_some_and(|header| header.texts() == row.texts())) {
        findings.ledger.enter(row.span(), Role::Heading);
    }
    let roles = options.roles().unwrap_or_else(|| match header.filter(|_| known.is_some()) {
        Some(header) => headers::roles(header, &below),
        None => pairs::guess(&below).0,
    });
    let columns = QuizColumns::new(roles, header, &below, sheet.is_json);
    for row in below.extract_if(.., |row| Some(row.number) == columns.instructions) {
        report.add(Diagnostic::note(message!("problem-bank-instructions")).at(row.span()));
    }
    findings.take_columns(header, &below, &columns.roles, report);

    let width = sheet.written_width(header);
    for row in below {
        let Some(mut card) = columns.card(row) else { continue };
        let overflow = row.cells.iter().find(|cell| cell.column >= width && !has_words(&columns.roles, cell.column));
        if let (Some(rest), Some(question)) = (overflow, columns.cells(row, ColumnRole::Question).next()) {
            let parted = left_out(question, message!("problem-left-out-comma", text = rest.quoted()));
            findings.ledger.enter(row.span(), Role::LeftOut);
            card = Err(parted);
        }
        let role = findings.ask(card, report);
        for cell in row.cells.iter().filter(|cell| columns.roles.contains_key(&cell.column)) {
            findings.ledger.enter(cell.span, role);
        }
    }
    findings.note_unanswered(report);
}

fn has_words(roles: &Roles, column: usize) -> bool {
    roles.get(&column).is_some_and(|role| *role != ColumnRole::Ignore)
}

/// One line alone is a title, unless it only says that this is a template. More are a banner.
fn read_above(rows: &[Row], header: Option<&Row>, findings: &mut Findings, report: &mut Report) {
    let (settings, others): (Vec<&Row>, Vec<&Row>) = rows.iter().partition(|row| settings::is_setting(row));
    settings.into_iter().for_each(|row| settings::apply_setting(row, findings, report));
    let Some(first) = others.first().map(|row| &row.cells[0]) else { return };
    let is_a_title = others.len() == 1 && others[0].lone().is_some() && findings.get(Setting::Title).is_none();
    let is_narrow = |row: &&Row| header.is_some_and(|header| row.cells.len() < header.cells.len().min(4));
    if is_a_title && !vocabulary().mentions(&first.text, Cue::Instructions) {
        findings.head(first, report);
    } else if others.iter().all(is_narrow) {
        report.add(Diagnostic::note(message!("problem-bank-banner", text = first.quoted())).at(first.span));
        others.iter().for_each(|row| findings.ledger.enter(row.span(), Role::Heading));
    }
}
