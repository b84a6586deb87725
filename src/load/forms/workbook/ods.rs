//! OpenDocument workbooks, a cell at a time.
//!
//! Calamine's reader lays out every sheet in full, with each repeated row and space, before it gives any cell. Nor does
//! it keep what a cell shows, such as `1/2` or `50%`.

use std::collections::BTreeSet;

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use crate::load::forms::cell::{Content, digits, number};
use crate::load::forms::limits::NoSheet;
use crate::load::forms::sheet::Sheet;

/// More in a row add nothing to a square's words.
const MOST_SPACES: u64 = 8;

type Xml<'a> = Reader<&'a [u8]>;

/// A cell that is not empty, and the columns that it fills.
struct Run {
    columns: std::ops::Range<u64>,
    text: String,
    content: Content,
}

pub fn first_sheet(content: &[u8]) -> Result<Option<Sheet>, NoSheet> {
    let mut xml = Reader::from_reader(content);
    xml.config_mut().expand_empty_elements = true;
    let (mut found, mut sheets): (Option<Sheet>, usize) = (None, 0);
    // A sheet is hidden by its style.
    let (mut style, mut hiding_styles) = (None, BTreeSet::new());
    loop {
        match xml.read_event().map_err(|_| NoSheet::Damaged)? {
            Event::Start(element) if element.local_name().as_ref() == "style" => style = attribute(&element, "name"),
            Event::Start(element) if element.local_name().as_ref() == "table-properties" => {
                hiding_styles
                    .extend(style.take().filter(|_| attribute(&element, "display").as_deref() == Some("false")));
            }
            Event::Start(table) if table.local_name().as_ref() == "table" => {
                if attribute(&table, "style-name").is_some_and(|style| hiding_styles.contains(&style)) {
                    skip(&mut xml, &table)?;
                    continue;
                }
                sheets += 1;
                if found.is_some() {
                    break;
                }
                found = Some(sheet(&mut xml, &table)?).filter(|sheet| !sheet.is_empty());
            }
            Event::Eof => break,
            _ => {}
        }
    }
    Ok(found.map(|mut sheet| {
        sheet.is_one_of_several = sheets > 1;
        sheet
    }))
}

/// The next event inside an element, which must be closed before the file ends.
fn next<'a>(xml: &mut Xml<'a>) -> Result<Event<'a>, NoSheet> {
    xml.read_event().ok().filter(|event| !matches!(event, Event::Eof)).ok_or(NoSheet::Damaged)
}

fn skip(xml: &mut Xml, element: &BytesStart) -> Result<(), NoSheet> {
    xml.read_to_end(element.name()).map(drop).map_err(|_| NoSheet::Damaged)
}

/// The value of an attribute, by its name without a prefix.
fn attribute(element: &BytesStart, name: &str) -> Option<String> {
    let mut attributes = element.attributes();
    let found =
        attributes.with_checks(false).map_while(Result::ok).find(|own| own.key.local_name().as_ref() == name)?;
    Some(unescape(&found.value).map_or_else(|_| found.value.to_string(), Into::into))
}

fn times(element: &BytesStart, name: &str) -> Result<u64, NoSheet> {
    attribute(element, name)
        .map_or(Ok(1), |count| count.parse().ok().filter(|&count| count > 0).ok_or(NoSheet::Damaged))
}

fn sheet(xml: &mut Xml, table: &BytesStart) -> Result<Sheet, NoSheet> {
    let mut sheet = Sheet::named(&attribute(table, "name").unwrap_or_default());
    let mut rows = 0..0_u64;
    let mut column = 0_u64;
    loop {
        match next(xml)? {
            Event::Start(element) => match element.local_name().as_ref() {
                "table-row" => {
                    rows = rows.end..rows.end.saturating_add(times(&element, "number-rows-repeated")?);
                    column = 0;
                }
                "table-cell" => {
                    let run = run(xml, &element, column)?;
                    column = run.columns.end;
                    // However often it repeats, the sheet's limits soon end this.
                    for row in rows.clone().take_while(|_| !run.text.is_empty()) {
                        run.columns.clone().try_for_each(|at| sheet.put(row, at, &run.text, run.content))?;
                    }
                }
                "covered-table-cell" => {
                    column = column.saturating_add(times(&element, "number-columns-repeated")?);
                    skip(xml, &element)?;
                }
                "shapes" => skip(xml, &element)?,
                _ => {}
            },
            Event::End(element) if element.local_name().as_ref() == "table" => return Ok(sheet),
            _ => {}
        }
    }
}

fn run(xml: &mut Xml, cell: &BytesStart, column: u64) -> Result<Run, NoSheet> {
    let end = column.checked_add(times(cell, "number-columns-repeated")?).ok_or(NoSheet::Damaged)?;
    let paragraphs = paragraphs(xml)?;
    let has_paragraphs = paragraphs.is_some();
    let shown = paragraphs.unwrap_or_default().trim().to_owned();
    let shown_or = |name: &str| {
        Some(shown.clone()).filter(|shown| !shown.is_empty()).or_else(|| attribute(cell, name)).unwrap_or_default()
    };
    let has_failed = cell.attributes_raw().contains("value-type=\"error\"");
    let (text, content) = match attribute(cell, "value-type").as_deref() {
        _ if has_failed => (shown_or("value-type"), Content::Failed),
        Some("date") => (shown_or("date-value"), Content::Date),
        Some("time") => (shown_or("time-value"), Content::Date),
        Some("boolean") => (shown_or("boolean-value"), Content::Plain),
        Some("float" | "percentage" | "currency") => numeric(attribute(cell, "value"), shown.clone())?,
        None if !has_paragraphs && attribute(cell, "formula").is_some() => ("=...".to_owned(), Content::Unsaved),
        _ => (shown_or("string-value"), Content::Plain),
    };
    Ok(Run { columns: column..end, text, content })
}

/// What the cell shows, unless that is only its value in another guise, or rounded to a whole number.
fn numeric(value: Option<String>, shown: String) -> Result<(String, Content), NoSheet> {
    let value = digits(value.and_then(|value| value.parse().ok()).ok_or(NoSheet::Damaged)?);
    let is_digits = shown.chars().all(|c| c.is_numeric() || ".,' \u{a0}\u{202f}#".contains(c));
    Ok(match (number(&value), number(&shown)) {
        (Some(_), _) if is_digits => (value, Content::Plain),
        (None, Some(_)) => (value, Content::Formatted),
        _ if shown.is_empty() => (value, Content::Plain),
        _ => (shown, Content::Plain),
    })
}

/// A cell's text, up to its end, without its comments and drawings. `None` if it has no paragraph.
fn paragraphs(xml: &mut Xml) -> Result<Option<String>, NoSheet> {
    let (mut text, mut has_paragraph, mut depth) = (String::new(), false, 0);
    loop {
        match next(xml)? {
            Event::Start(element) => {
                match (depth, element.local_name().as_ref()) {
                    (0, "p" | "h") => text.extend(std::mem::replace(&mut has_paragraph, true).then_some('\n')),
                    (0, _) | (_, "annotation") => {
                        skip(xml, &element)?;
                        continue;
                    }
                    (_, "s") => text += &" ".repeat(times(&element, "c").unwrap_or(0).min(MOST_SPACES) as usize),
                    (_, "tab") => text.push('\t'),
                    (_, "line-break") => text.push('\n'),
                    _ => {}
                }
                depth += 1;
            }
            Event::End(_) if depth == 0 => return Ok(has_paragraph.then_some(text)),
            Event::End(_) => depth -= 1,
            Event::Text(words) if depth > 0 => text += &words.xml10_content(),
            Event::CData(words) if depth > 0 => text += &words.xml10_content(),
            Event::GeneralRef(name) => {
                text += &unescape(&format!("&{};", name.xml10_content())).map_err(|_| NoSheet::Damaged)?
            }
            _ => {}
        }
    }
}
