//! A list: one item on each line.

use super::board::table;
use super::findings::Findings;
use super::sheet::Row;
use super::text::marks;
use super::vocabulary::{Header, QuizHeader, vocabulary};
use crate::diagnostic::{Diagnostic, Report};
use crate::game::Card;
use crate::wording::{Count, message};

const MOST_ITEMS: usize = 2000;

pub fn read(rows: &[Row], findings: &mut Findings, report: &mut Report) {
    for (count, row) in items(rows, findings, report).iter().enumerate() {
        row.cells.iter().filter_map(|cell| cell.spoilt()).for_each(|problem| report.add(problem));
        let item = row.as_cell();
        let length = item.text.chars().count();
        if count == MOST_ITEMS {
            return report
                .add(Diagnostic::error(message!("problem-list-too-long", most = Count(MOST_ITEMS))).at(item.span));
        } else if length > Card::LONGEST {
            let too_long = message!("problem-list-item-too-long", count = Count(length), most = Count(Card::LONGEST));
            report.add(Diagnostic::error(too_long).at(item.span));
        }
        findings.items.push(item.text.replace('\t', " "));
    }
}

/// The rows below any settings, headings and headers, without their marks.
pub fn items(rows: &[Row], findings: &mut Findings, report: &mut Report) -> Vec<Row> {
    let rows = table::after_settings(rows, findings, report);
    let marked = marks::under_headings(rows);
    let is_marked = marked.is_some();
    let (above, items) = marked.unwrap_or_else(|| {
        let (above, items) =
            rows.split_at(rows.iter().take(1).filter(|row| is_a_header(row) || is_a_heading(row)).count());
        (above, items.to_vec())
    });
    for row in above {
        match row.lone() {
            Some(heading) if !is_a_header(row) || is_a_heading(row) || is_marked => findings.head(heading, report),
            None if !is_a_header(row) => report.add(row.as_cell().unread()),
            _ => report.add(taken_for_headers(row)),
        }
    }
    items
}

pub fn taken_for_headers(row: &Row) -> Diagnostic {
    Diagnostic::note(message!("problem-sheet-header", text = row.quoted())).at(row.span())
}

fn is_a_header(row: &Row) -> bool {
    let is_one = |text: &&str| {
        let is_a_word = text.chars().count() > 1 && !text.ends_with(['?', '.', '!']);
        let is_over_words = matches!(vocabulary().meaning(text), Some(Header::Text))
            || vocabulary().meaning(text) == Some(QuizHeader::Question) && !text.starts_with(char::is_lowercase);
        is_a_word && is_over_words
    };
    let counts = |text: &&&str| **text == "#" || vocabulary().meaning(text) == Some(QuizHeader::Aside);
    row.texts().iter().find(|text| !counts(text)).is_some_and(is_one) && row.numbers() == 0
}

/// As Markdown marks one.
fn is_a_heading(row: &Row) -> bool {
    row.lone().is_some_and(|cell| cell.text.starts_with("# ") && !cell.text.ends_with('?'))
}
