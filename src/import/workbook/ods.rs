//! OpenDocument workbooks, a cell at a time.
//!
//! Calamine's reader lays out every sheet in full, with each repeated row and space, before it gives any cell. Nor does
//! it keep what a cell shows, such as `1/2` or `50%`.

use std::collections::{BTreeMap, BTreeSet};

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::numbers::tidied;
use crate::import::cell::Content;
use crate::import::limits::NoSheet;
use crate::import::sheet::Sheet;
use crate::import::text::scripts::Script;
use crate::import::text::xml::{attribute, elements};

/// More in a row add nothing to a square's words.
const MOST_SPACES: u64 = 8;

type Xml<'a> = Reader<&'a [u8]>;
/// The styles that raise or lower text, by name.
type Scripts = BTreeMap<String, Script>;

/// A cell that is not empty, and the columns that it fills.
struct Run {
    columns: std::ops::Range<u64>,
    text: String,
    content: Content,
}

/// The tab that was open when it was saved, unless that is the first.
pub fn open_tab(settings: &[u8], content: &[u8]) -> Option<String> {
    let (_, item) = str::from_utf8(settings).ok()?.split_once("\"ActiveTable\"")?;
    let open = unescape(item.split(['>', '<']).nth(1)?).ok()?.into_owned();
    let first = elements(content).find(|element| element.local_name().as_ref() == "table")?;
    (attribute(&first, "name")? != open).then_some(open)
}

/// The visible ones, with the `open` one first, each read when it is asked for.
pub fn sheets(content: &[u8], open: Option<&str>) -> impl Iterator<Item = Result<Sheet, NoSheet>> {
    let first = open.into_iter().flat_map(move |open| sheets_named(content, move |name| name == open).take(1));
    first.chain(sheets_named(content, move |name| Some(name) != open))
}

fn sheets_named(content: &[u8], is_wanted: impl Fn(&str) -> bool) -> impl Iterator<Item = Result<Sheet, NoSheet>> {
    let mut xml = Reader::from_reader(content);
    xml.config_mut().expand_empty_elements = true;
    // A sheet is hidden by its style.
    let (mut style, mut hiding, mut scripts) = (None, BTreeSet::new(), Scripts::new());
    let mut next_sheet = move || loop {
        let element = match xml.read_event().map_err(|_| NoSheet::Damaged)? {
            Event::Start(element) => element,
            Event::Eof => return Ok(None),
            _ => continue,
        };
        match element.local_name().as_ref() {
            "style" => style = attribute(&element, "name"),
            "table-properties" => {
                hiding.extend(style.take().filter(|_| attribute(&element, "display").as_deref() == Some("false")))
            }
            "text-properties" => {
                scripts.extend(style.take().zip(attribute(&element, "text-position").as_deref().and_then(script)))
            }
            "table" if attribute(&element, "style-name").is_some_and(|style| hiding.contains(&style)) => {
                skip(&mut xml, &element)?
            }
            "table" if !is_wanted(&attribute(&element, "name").unwrap_or_default()) => skip(&mut xml, &element)?,
            "table" => return sheet(&mut xml, &element, &scripts).map(Some),
            _ => {}
        }
    };
    std::iter::from_fn(move || next_sheet().transpose())
}

/// From a position such as `super 58%` or `-33% 58%`.
fn script(position: &str) -> Option<Script> {
    match position.split(' ').next()? {
        "0%" => None,
        height if height == "sub" || height.starts_with('-') => Some(Script::Lowered),
        _ => Some(Script::Raised),
    }
}

/// The next event inside an element, which must be closed before the file ends.
fn next<'a>(xml: &mut Xml<'a>) -> Result<Event<'a>, NoSheet> {
    xml.read_event().ok().filter(|event| !matches!(event, Event::Eof)).ok_or(NoSheet::Damaged)
}

fn skip(xml: &mut Xml, element: &BytesStart) -> Result<(), NoSheet> {
    xml.read_to_end(element.name()).map(drop).map_err(|_| NoSheet::Damaged)
}

fn times(element: &BytesStart, name: &str) -> Result<u64, NoSheet> {
    attribute(element, name)
        .map_or(Ok(1), |count| count.parse().ok().filter(|&count| count > 0).ok_or(NoSheet::Damaged))
}

fn sheet(xml: &mut Xml, table: &BytesStart, scripts: &Scripts) -> Result<Sheet, NoSheet> {
    let mut sheet = Sheet::named(&attribute(table, "name").unwrap_or_default());
    let (mut rows, mut columns) = (0..0_u64, 0..0_u64);
    let is_hidden = |element: &BytesStart| attribute(element, "visibility").is_some_and(|shown| shown != "visible");
    let mut column = 0_u64;
    loop {
        match next(xml)? {
            Event::Start(element) => match element.local_name().as_ref() {
                "table-column" => {
                    columns = columns.end..columns.end.saturating_add(times(&element, "number-columns-repeated")?);
                    sheet.hidden_columns.ranges.extend(is_hidden(&element).then(|| columns.clone()));
                }
                "table-row" => {
                    rows = rows.end..rows.end.saturating_add(times(&element, "number-rows-repeated")?);
                    column = 0;
                    sheet.hidden_rows.ranges.extend(is_hidden(&element).then(|| rows.clone()));
                }
                "table-cell" => {
                    let run = run(xml, &element, column, scripts)?;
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

fn run(xml: &mut Xml, cell: &BytesStart, column: u64, scripts: &Scripts) -> Result<Run, NoSheet> {
    let end = column.checked_add(times(cell, "number-columns-repeated")?).ok_or(NoSheet::Damaged)?;
    let paragraphs = paragraphs(xml, scripts)?;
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
        Some("float" | "percentage" | "currency") => {
            let value = attribute(cell, "value").and_then(|value| value.parse().ok()).ok_or(NoSheet::Damaged)?;
            (tidied(value, &shown), Content::Plain)
        }
        None if !has_paragraphs && attribute(cell, "formula").is_some() => ("=...".to_owned(), Content::Unsaved),
        _ => (shown_or("string-value"), Content::Plain),
    };
    Ok(Run { columns: column..end, text, content })
}

/// A cell's text, up to its end, without its comments and drawings. `None` if it has no paragraph.
fn paragraphs(xml: &mut Xml, scripts: &Scripts) -> Result<Option<String>, NoSheet> {
    let (mut text, mut has_paragraph, mut depth) = (String::new(), false, 0);
    let mut script = None;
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
                    (_, "span") => script = attribute(&element, "style-name").and_then(|style| scripts.get(&style)),
                    (_, "tab") => text.push('\t'),
                    (_, "line-break") => text.push('\n'),
                    _ => {}
                }
                depth += 1;
            }
            Event::End(_) if depth == 0 => return Ok(has_paragraph.then_some(text)),
            Event::End(element) => {
                (depth, script) = (depth - 1, script.filter(|_| element.local_name().as_ref() != "span"))
            }
            Event::Text(words) if depth > 0 => {
                text += &script.map_or_else(
                    || words.xml10_content(),
                    |script: &Script| script.applied_to(&words.xml10_content()).into(),
                )
            }
            Event::CData(words) if depth > 0 => text += &words.xml10_content(),
            Event::GeneralRef(name) => {
                text += &unescape(&format!("&{};", name.xml10_content())).map_err(|_| NoSheet::Damaged)?
            }
            _ => {}
        }
    }
}
