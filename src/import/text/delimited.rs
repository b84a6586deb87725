//! Text to cells: CSV, with whichever separator it has, or whole lines.

use std::ops::Range;

use csv::ReaderBuilder;

use super::spaced::Spaced;
use crate::diagnostic::{Diagnostic, Report};
use crate::i18n::message;
use crate::import::cell::{Content, number};
use crate::import::limits::{MOST_ROWS, NoSheet};
use crate::import::roles::ColumnRole;
use crate::import::sheet::Sheet;
use crate::import::text::markdown::plain;
use crate::import::vocabulary::vocabulary;
use crate::text::joined;

/// Of two that fit equally, the first is the rarer in people's words.
pub const SEPARATORS: [u8; 5] = *b"\t;|, ";
const ROWS_TO_JUDGE_BY: usize = 200;

struct Record {
    /// Its bytes in the text.
    range: Range<usize>,
    /// The empty lines before it.
    skipped: u64,
    fields: Vec<String>,
}

/// One way to take a text apart. What is wrong with it matters only if it is the way that is chosen.
#[derive(Default)]
pub struct Split {
    pub sheet: Sheet,
    past: Option<NoSheet>,
    /// The first line on which a quote swallows other cells.
    open_quote: Option<Range<usize>>,
}

impl Split {
    pub fn accept(self, name: &str, text: &str, report: &mut Report) -> Option<Sheet> {
        match (self.open_quote, self.past) {
            (Some(line), _) => {
                let fault =
                    Diagnostic::error(message!("problem-sheet-open-quote")).at(report.add_source(name, text).at(line));
                report.fail(fault.advice(message!("problem-sheet-open-quote-advice")))
            }
            (_, Some(refusal)) => report.fail(refusal.of(name)),
            _ => Some(self.sheet),
        }
    }

    fn put(&mut self, row: u64, column: u64, text: &str) {
        if self.past.is_none() {
            self.past = self.sheet.put(row, column, text, Content::Plain).err();
        }
    }
}

pub fn cells(text: &str, separator: u8) -> Split {
    let body = stated_separator(text).1;
    let (mut split, mut spaced, mut row) = (Split::default(), Spaced::default(), 0);
    for record in records(body, separator) {
        row += record.skipped;
        let written = &body[record.range.clone()];
        // Past the last row there may only be empty cells, however they are quoted.
        let fields = if row < MOST_ROWS { as_meant(written, record.fields, separator) } else { Some(record.fields) };
        let mut fields = fields.unwrap_or_else(|| {
            let (start, line) =
                (text.len() - body.len() + record.range.start, written.lines().next().unwrap_or_default());
            split.open_quote.get_or_insert(start..start + line.len());
            line.split(char::from(separator)).map(str::to_owned).collect()
        });
        if separator == b'|' && written.starts_with('|') {
            fields = fields.iter().map(|field| plain(field).text).collect();
        }
        if separator == b' ' {
            fields = spaced.cells(fields, written.contains('"'));
        }
        split.sheet.widths.extend((separator == b',').then_some((row as usize + 1, fields.len())));
        for (column, field) in (0..).zip(&fields).filter(|_| !is_ruling(written)) {
            split.put(row, column, field);
        }
        row += 1;
    }
    split
}

/// Each line as one cell, in the second column if it is indented.
///
/// Quotation marks stay, unless they are a spreadsheet's own. Those around a line with a comma could be either, so
/// there `is_csv` decides.
pub fn lines(text: &str, is_csv: bool) -> Split {
    let text = stated_separator(text).1;
    let saved: Vec<Record> = records(text, 0).collect();
    let written = |record: &Record| &text[record.range.clone()];
    let has_own_quotes = |record: &Record| written(record).starts_with('"') && record.fields[0].contains(['"', '\n']);
    let is_saved = saved.iter().all(|record| is_well_quoted(written(record), &record.fields, '\0'))
        && (is_csv || saved.iter().any(has_own_quotes));
    let lines: Vec<(u64, &str)> = match is_saved {
        true => saved.iter().map(|record| (record.skipped, &*record.fields[0])).collect(),
        false => text.lines().map(|line| (0, line)).collect(),
    };
    // A word processor's second level of bullets is pasted with no indent.
    let indent = |line: &str| {
        let space = &line[..line.len() - line.trim_start().len()];
        space.replace('\t', "    ").chars().count() + 2 * usize::from(line.starts_with("o\t") || line.starts_with('◦'))
    };
    let margin = lines.iter().filter(|(_, line)| !line.trim().is_empty()).map(|(_, line)| indent(line)).min();
    let (mut split, mut row) = (Split::default(), 0);
    for (skipped, line) in lines {
        row += skipped;
        if !is_ruling(line) && !line.chars().all(|c| ",; \t".contains(c)) {
            split.put(row, u64::from(indent(line) > margin.unwrap_or(0) + 1), line);
        }
        row += 1;
    }
    split
}

/// Whether `separator` parts a text into columns, rather than standing in its sentences.
pub fn has_columns(text: &str, separator: u8) -> bool {
    let is_filled = |record: &Record| record.fields.iter().any(|field| !field.trim().is_empty());
    let rows: Vec<Vec<String>> =
        records(stated_separator(text).1, separator).filter(is_filled).map(|record| record.fields).collect();
    let mut widths: Vec<usize> = rows.iter().map(Vec::len).collect();
    widths.sort_unstable();
    let width = widths.get(widths.len() / 2).copied().unwrap_or(0);
    let is_parted = |pair: &[String]| {
        let in_a_sentence = pair[1].starts_with(' ') && !pair[0].ends_with('?')
            || pair[1].ends_with(['?', '=']) && !pair[0].ends_with('?');
        let is_counted = number(&pair[0]).is_some() && pair[1].starts_with(char::is_alphabetic);
        separator != b',' || is_counted || !in_a_sentence
    };
    let is_regular = |fields: &&Vec<String>| match separator {
        b'\t' => fields.iter().skip_while(|field| field.is_empty()).count() > 1,
        _ => fields.len() == width && width > 1 && fields.windows(2).all(is_parted),
    };
    let regular = rows.iter().filter(is_regular).count();
    // A tab is seldom in a sentence, so half the rows will do. Other marks need three quarters, besides a title.
    let (most, nearly_all) = (rows.len() / 2 + 1, (3 * rows.len() + 1) / 4);
    regular >= if separator == b'\t' { most } else { nearly_all.max(2) }
}

/// As under a Markdown table's headers.
fn is_ruling(line: &str) -> bool {
    line.chars().all(|c| "-=:+| \t".contains(c))
}

/// Excel's first line `sep=;`, and the text from the end of that line.
fn stated_separator(text: &str) -> (Option<u8>, &str) {
    let (line, rest) = text.split_at(text.find('\n').unwrap_or(text.len()));
    match line.trim_start_matches('"').to_ascii_lowercase().strip_prefix("sep=").map(str::as_bytes) {
        Some(&[separator, ..]) if separator.is_ascii() && separator != b'"' => (Some(separator), rest),
        _ => (None, text),
    }
}

/// The one that is stated, or else that sets the most numbers and headers apart.
pub fn likeliest_separator(text: &str) -> u8 {
    let score = |separator: u8| -> usize {
        let records = records(text, separator).take(ROWS_TO_JUDGE_BY);
        records.map(|record| likeness(&record.fields, separator == b' ')).sum()
    };
    stated_separator(text).0.or_else(|| SEPARATORS.into_iter().rev().max_by_key(|&own| score(own))).unwrap_or(b',')
}

/// How much this is like a row of a board. Any sentence has spaces, so those count only beside its first numbers.
fn likeness(fields: &[String], is_spaced: bool) -> usize {
    let filled: Vec<&str> = fields.iter().map(|field| field.trim()).filter(|field| !field.is_empty()).take(8).collect();
    let is_number: Vec<bool> = filled.iter().map(|field| number(field).is_some()).collect();
    let headers = || filled.iter().filter(|field| !vocabulary().meanings::<ColumnRole>(field, &[]).is_empty()).count();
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
    // A pasted sheet has quotes of its own only where a cell needs them, or around every cell.
    let needs_quotes = |field: &String| field.contains(['"', '\n', '\t', ',', ';']) || number(field).is_some();
    let is_all_quoted = written.split(mark).all(|part| part.is_empty() || part.starts_with('"'));
    let is_of_words = fields.len() == 2 && number(&fields[0]).is_none();
    if mark == '\t'
        && is_of_words
        && !is_all_quoted
        && !written.split(mark).zip(&fields).any(|(part, field)| part != field && needs_quotes(field))
        && !written.contains('\n')
    {
        return Some(written.split(mark).map(str::to_owned).collect());
    }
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
