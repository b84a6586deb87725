//! Excel's workbooks, a cell at a time, so that a far cell is refused before any room is made for it.

use std::collections::{BTreeMap, BTreeSet};
use std::io::Cursor;

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx, XlsxError};
use quick_xml::events::{BytesText, Event};

use super::archive::{self, Unpacked};
use super::numbers::Format;
use super::vetting;
use crate::import::cell::{Content, digits};
use crate::import::limits::{NoSheet, UNPACKED_LIMIT};
use crate::import::sheet::Sheet;
use crate::import::text::scripts::Script;
use crate::import::text::xml::{attribute, elements};

type Workbook = Xlsx<Cursor<Vec<u8>>>;

impl From<XlsxError> for NoSheet {
    fn from(_: XlsxError) -> Self {
        Self::Damaged
    }
}

/// The tab that was open when it was saved, unless that is the first.
pub fn open_tab(files: &[Unpacked]) -> Option<String> {
    let book = archive::file(files, "xl/workbook.xml")?;
    let index = elements(book).find_map(|view| attribute(&view, "activeTab"))?.parse().ok().filter(|&at| at > 0)?;
    attribute(&elements(book).filter(|element| element.local_name().as_ref() == "sheet").nth(index)?, "name")
}

/// The visible ones, with the `open` one first, each read when it is asked for.
pub fn sheets(
    mut files: Vec<Unpacked>,
    open: Option<String>,
) -> Result<impl Iterator<Item = Result<Sheet, NoSheet>>, NoSheet> {
    vetting::vet(&files)?;
    for file in &mut files {
        file.bytes = with_scripts(&file.bytes).unwrap_or_else(|| std::mem::take(&mut file.bytes));
    }
    let mut workbook = Xlsx::new(Cursor::new(archive::packed(&files).map_err(|_| NoSheet::Damaged)?))?;
    let worksheets = workbook.sheets_metadata().iter().filter(|sheet| sheet.typ == SheetType::WorkSheet);
    let worksheets = worksheets.filter(|sheet| sheet.visible == SheetVisible::Visible);
    // Many sheets can share one large part.
    let largest = files.iter().map(|file| file.bytes.len()).max().unwrap_or(0);
    let most = (2 * UNPACKED_LIMIT / (largest + 1)).clamp(1, 100);
    let mut names: Vec<String> = worksheets.map(|sheet| sheet.name.clone()).collect();
    names.sort_by_key(|name| Some(name) != open.as_ref());
    Ok(names.into_iter().take(most).map(move |name| {
        let mut sheet = Sheet::named(&name);
        hide(part(&files, &name).unwrap_or_default(), &mut sheet);
        fill(&mut workbook, &name, sheet)
    }))
}

fn part<'a>(files: &'a [Unpacked], name: &str) -> Option<&'a [u8]> {
    let linked = |file: &str, key: &str, value: &str, wanted: &str| {
        let mut elements = elements(archive::file(files, file)?);
        attribute(&elements.find(|element| attribute(element, key).as_deref() == Some(value))?, wanted)
    };
    let id = linked("xl/workbook.xml", "name", name, "id")?;
    let target = linked("xl/_rels/workbook.xml.rels", "Id", &id, "Target")?;
    archive::file(files, &target.strip_prefix('/').map_or_else(|| format!("xl/{target}"), str::to_owned))
}

/// Calamine does not tell which rows and columns are hidden.
fn hide(part: &[u8], sheet: &mut Sheet) {
    let mut row = 0_u64;
    for element in elements(part) {
        let number = |name| attribute(&element, name)?.parse::<u32>().ok().map(u64::from);
        let is_hidden = || matches!(attribute(&element, "hidden").as_deref(), Some("1" | "true"));
        match element.local_name().as_ref() {
            "row" => {
                row = number("r").unwrap_or(row + 1);
                sheet.hidden_rows.ranges.extend(is_hidden().then(|| row.saturating_sub(1)..row));
            }
            "col" if is_hidden() => {
                let columns = number("min").zip(number("max")).map(|(first, last)| first.saturating_sub(1)..last);
                sheet.hidden_columns.ranges.extend(columns);
            }
            _ => {}
        }
    }
    sheet.hidden_columns.ranges.sort_by_key(|columns| columns.start);
}

fn fill(workbook: &mut Workbook, name: &str, mut sheet: Sheet) -> Result<Sheet, NoSheet> {
    let styles = styles_of_numbers(workbook, name)?;
    let mut reader = workbook.worksheet_cells_reader(name)?;
    let format = |style: &calamine::Style| style.number_format.as_ref().map_or(Format::General, Format::of);
    let used: BTreeSet<usize> = styles.values().copied().collect();
    let formats: BTreeMap<usize, Format> =
        used.into_iter().filter_map(|id| Some((id, format(reader.styles().get(id)?)))).collect();
    let format_at = |place| styles.get(&place).and_then(|id| formats.get(id)).unwrap_or(&Format::General);
    while let Some(cell) = reader.next_cell_with_formula_metadata()? {
        let (text, content) = match cell.value {
            DataRef::Empty if cell.formula.is_some() => ("=...".to_owned(), Content::Unsaved),
            DataRef::Empty => continue,
            DataRef::String(text) => (text, Content::Plain),
            DataRef::SharedString(text) => (text.to_owned(), Content::Plain),
            DataRef::Int(number) => format_at(cell.pos).show(number as f64),
            DataRef::Float(number) => format_at(cell.pos).show(number),
            DataRef::Bool(truth) => (truth.to_string().to_uppercase(), Content::Plain),
            DataRef::DateTime(moment) => (date(&moment), Content::Date),
            DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => (text, Content::Date),
            DataRef::Error(error) => (error.to_string(), Content::Failed),
        };
        sheet.put(cell.pos.0.into(), cell.pos.1.into(), &text, content)?;
    }
    Ok(sheet)
}

/// Calamine gives a cell's style or its formula, not both.
fn styles_of_numbers(workbook: &mut Workbook, name: &str) -> Result<BTreeMap<(u32, u32), usize>, NoSheet> {
    let (mut reader, mut styles) = (workbook.worksheet_cells_reader(name)?, BTreeMap::new());
    while let Some((cell, style)) = reader.next_cell_with_style_id()? {
        if matches!(cell.get_value(), DataRef::Float(_) | DataRef::Int(_)) {
            styles.insert(cell.get_position(), style);
        }
    }
    Ok(styles)
}

fn date(moment: &calamine::ExcelDateTime) -> String {
    const LAST_DAY: f64 = 2_958_465.0;
    if !(0.0..LAST_DAY).contains(&moment.as_f64()) {
        return digits(moment.as_f64());
    }
    let (year, month, day, hour, minute, ..) = moment.to_ymd_hms_milli();
    if moment.as_f64() < 1.0 { format!("{hour}:{minute:02}") } else { format!("{year}-{month:02}-{day:02}") }
}

/// Writes raised and lowered runs as their own characters, since calamine keeps only a run's text.
/// `None` if the part has none, or is damaged, which calamine then says.
fn with_scripts(xml: &[u8]) -> Option<Vec<u8>> {
    str::from_utf8(xml).ok().filter(|xml| xml.contains("vertAlign"))?;
    let (mut reader, mut writer, mut script) =
        (quick_xml::Reader::from_reader(xml), quick_xml::Writer::new(Vec::new()), None);
    loop {
        let mut event = reader.read_event().ok()?;
        match &event {
            Event::Eof => return Some(writer.into_inner()),
            Event::Start(element) | Event::Empty(element) if element.local_name().as_ref() == "vertAlign" => {
                script = match attribute(element, "val").as_deref() {
                    Some("superscript") => Some(Script::Raised),
                    Some("subscript") => Some(Script::Lowered),
                    _ => None,
                };
            }
            Event::End(element) if matches!(element.local_name().as_ref(), "r" | "font") => script = None,
            Event::Text(text) => {
                if let Some(script) = script {
                    event = Event::Text(BytesText::new(&script.applied_to(&text.xml10_content())).into_owned());
                }
            }
            _ => {}
        }
        writer.write_event(event).ok()?;
    }
}
