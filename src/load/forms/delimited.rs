//! Text to cells: CSV, with whichever separator it has.

use std::ops::Range;

use csv::ReaderBuilder;

use super::cell::{Content, number};
use super::limits::MOST_ROWS;
use super::sheet::Sheet;
use super::spaced::Spaced;
use super::vocabulary::{Header, vocabulary};
use crate::diagnostic::{Diagnostic, Report};
use crate::text::joined;
use crate::wording::message;

/// Of two that fit equally, the first is the rarer in people's words.
const SEPARATORS: [u8; 5] = *b"\t;|, ";
const ROWS_TO_JUDGE_BY: usize = 200;

struct Record {
    /// Its bytes in the text.
    range: Range<usize>,
    /// The empty lines before it.
    skipped: u64,
    fields: Vec<String>,
}

pub fn read(name: &str, text: &str, report: &mut Report) -> Option<Sheet> {
    let (stated, body) = stated_separator(text);
    let separator = stated.unwrap_or_else(|| likeliest_separator(body));
    let (mut sheet, mut spaced, mut row) = (Sheet::default(), Spaced::default(), 0);
    for record in records(body, separator) {
        row += record.skipped;
        let written = &body[record.range.clone()];
        // Past the last row there may only be empty cells, however they are quoted.
        let fields = if row < MOST_ROWS { as_meant(written, record.fields, separator) } else { Some(record.fields) };
        let Some(mut fields) = fields else {
            let start = text.len() - body.len() + record.range.start;
            let line = report.add_source(name, text).at(start..start + written.find('\n').unwrap_or(written.len()));
            let fault = Diagnostic::error(message!("problem-sheet-open-quote")).at(line);
            return report.fail(fault.advice(message!("problem-sheet-open-quote-advice")));
        };
        if separator == b' ' {
            fields = spaced.cells(fields, written.contains('"'));
        }
        let is_ruling = written.chars().all(|c| "-=:+| \t".contains(c));
        for (column, field) in (0..).zip(&fields).filter(|_| !is_ruling) {
            sheet.put(row, column, field, Content::Plain).map_err(|refusal| report.add(refusal.of(name))).ok()?;
        }
        row += 1;
    }
    Some(sheet)
}

/// Excel's first line `sep=;`, and the text from the end of that line.
fn stated_separator(text: &str) -> (Option<u8>, &str) {
    let (line, rest) = text.split_at(text.find('\n').unwrap_or(text.len()));
    match line.trim_start_matches('"').to_ascii_lowercase().strip_prefix("sep=").map(str::as_bytes) {
        Some(&[separator, ..]) if separator.is_ascii() && separator != b'"' => (Some(separator), rest),
        _ => (None, text),
    }
}

/// The one that sets the most numbers and headers apart.
fn likeliest_separator(text: &str) -> u8 {
    let score = |separator: u8| -> usize {
        let records = records(text, separator).take(ROWS_TO_JUDGE_BY);
        records.map(|record| likeness(&record.fields, separator == b' ')).sum()
    };
    SEPARATORS.into_iter().rev().max_by_key(|&separator| score(separator)).unwrap_or(b',')
}

/// How much this is like a row of a board. Any sentence has spaces, so those count only beside its first numbers.
fn likeness(fields: &[String], is_spaced: bool) -> usize {
    let filled: Vec<&str> = fields.iter().map(|field| field.trim()).filter(|field| !field.is_empty()).take(8).collect();
    let is_number: Vec<bool> = filled.iter().map(|field| number(field).is_some()).collect();
    let headers = || filled.iter().filter(|field| !vocabulary().meanings::<Header>(field, &[]).is_empty()).count();
    match is_number[..] {
        _ if fields.len() < 2 => 0,
        [true, ..] | [_, true, true, ..] => 2,
        _ if is_number.contains(&true) => usize::from(!is_spaced),
        _ if headers() >= 2 && (!is_spaced || headers() == filled.len()) => 2,
        _ => 0,
    }
}

fn records(text: &str, separator: u8) -> impl Iterator<Item = Record> {
    let mut reader =
        ReaderBuilder::new().delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let mut record = csv::StringRecord::new();
    std::iter::from_fn(move || {
        let from = reader.position().byte() as usize;
        reader.read_record(&mut record).ok().filter(|&is_read| is_read)?;
        let with_breaks = text.get(from..reader.position().byte() as usize)?;
        let skipped = with_breaks.len() - with_breaks.trim_start_matches('\n').len();
        let range = from + skipped..from + skipped + with_breaks.trim_matches('\n').len();
        Some(Record { range, skipped: skipped as u64, fields: record.iter().map(str::to_owned).collect() })
    })
}

/// The CSV reader takes any quoting without a word, so this looks again. `None` if a quote swallows other cells.
fn as_meant(written: &str, fields: Vec<String>, separator: u8) -> Option<Vec<String>> {
    if !written.contains('"') {
        return Some(fields);
    }
    let mark = char::from(separator);
    if is_well_quoted(written, &fields, mark) && !fields.iter().any(|field| field.starts_with(" \"")) {
        return Some(fields);
    }
    // As typed by hand: 5, 27, "Well done, you"
    let parts =
        written.split(mark).map(|part| if part.trim_start().starts_with('"') { part.trim_start() } else { part });
    let closer = joined(parts, &mark.to_string());
    let again: Vec<Record> = records(&closer, separator).collect();
    if let [record] = &again[..]
        && is_well_quoted(&closer, &record.fields, mark)
    {
        return Some(record.fields.clone());
    }
    // As pasted from a sheet, where quotes are part of the words: "Thank you" goes a long way
    let plain: Vec<String> = written.split(mark).map(str::to_owned).collect();
    let is_closed = !written.contains('\n') && written.matches('"').count().is_multiple_of(2);
    (is_closed && (plain.len() == fields.len() || mark == ' ')).then_some(plain)
}

/// Whether each field that opens with a quote ends with one, but for spaces after it.
fn is_well_quoted(written: &str, fields: &[String], mark: char) -> bool {
    let mut rest = Some(written);
    for field in fields {
        let Some(text) = rest else { return false };
        let in_quotes =
            |inside: &str| text.strip_prefix(&format!("\"{}\"{}", inside.replace('"', "\"\""), &field[inside.len()..]));
        rest = if text.starts_with('"') {
            in_quotes(field).or_else(|| in_quotes(field.trim_end_matches(' ')))
        } else {
            text.strip_prefix(field)
        };
        rest = rest.map(|rest| rest.strip_prefix(mark).unwrap_or(rest));
    }
    rest == Some("")
}
