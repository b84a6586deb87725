//! Excel's workbooks, a cell at a time, so that a far cell is refused before any room is made for it.

use std::collections::BTreeMap;
use std::io::Cursor;
use std::ops::Range;

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx, XlsxError};

use super::archive::{self, Unpacked};
use super::xml::{attribute, elements};
use super::{runs, vetting};
use crate::import::cell::{self, Content, digits};
use crate::import::limits::{NoSheet, UNPACKED_LIMIT};
use crate::import::sheet::Sheet;

type Workbook = Xlsx<Cursor<Vec<u8>>>;

/// How a number's format changes what it says.
#[derive(Clone, Copy, PartialEq)]
enum Look {
    /// With so many decimal places.
    Percentage(usize),
    Decimals(usize),
    /// A fraction, or a number that is rounded to a whole one.
    Other,
    Price,
}

impl From<XlsxError> for NoSheet {
    fn from(_: XlsxError) -> Self {
        Self::Damaged
    }
}

/// The visible ones, each read when it is asked for.
pub fn sheets(mut files: Vec<Unpacked>) -> Result<impl Iterator<Item = Result<Sheet, NoSheet>>, NoSheet> {
    vetting::vet(&files)?;
    for file in &mut files {
        file.bytes = runs::with_scripts(&file.bytes).unwrap_or_else(|| std::mem::take(&mut file.bytes));
    }
    let mut workbook = Xlsx::new(Cursor::new(archive::packed(&files).map_err(|_| NoSheet::Damaged)?))?;
    let worksheets = workbook.sheets_metadata().iter().filter(|sheet| sheet.typ == SheetType::WorkSheet);
    let worksheets = worksheets.filter(|sheet| sheet.visible == SheetVisible::Visible);
    // Many sheets can share one large part.
    let largest = files.iter().map(|file| file.bytes.len()).max().unwrap_or(0);
    let most = (2 * UNPACKED_LIMIT / (largest + 1)).clamp(1, 100);
    let names: Vec<String> = worksheets.map(|sheet| sheet.name.clone()).take(most).collect();
    Ok(names.into_iter().map(move |name| {
        let mut sheet = cells(&mut workbook, &name)?;
        sheet.hidden_rows = hidden_rows(&files, &name).unwrap_or_default();
        Ok(sheet)
    }))
}

/// Calamine does not tell them.
fn hidden_rows(files: &[Unpacked], name: &str) -> Option<Vec<Range<u64>>> {
    let linked = |file: &str, key: &str, value: &str, wanted: &str| {
        let mut elements = elements(archive::file(files, file)?);
        attribute(&elements.find(|element| attribute(element, key).as_deref() == Some(value))?, wanted)
    };
    let id = linked("xl/workbook.xml", "name", name, "id")?;
    let target = linked("xl/_rels/workbook.xml.rels", "Id", &id, "Target")?;
    let part = archive::file(files, &target.strip_prefix('/').map_or_else(|| format!("xl/{target}"), str::to_owned))?;
    let (mut hidden, mut number) = (Vec::new(), 0_u64);
    for row in elements(part).filter(|element| element.local_name().as_ref() == "row") {
        number = attribute(&row, "r").and_then(|number| number.parse().ok()).unwrap_or(number + 1);
        hidden.extend(
            matches!(attribute(&row, "hidden").as_deref(), Some("1" | "true"))
                .then(|| number.saturating_sub(1)..number),
        );
    }
    Some(hidden)
}

fn cells(workbook: &mut Workbook, name: &str) -> Result<Sheet, NoSheet> {
    let looks = looks(workbook, name)?;
    let mut sheet = Sheet::named(name);
    let mut reader = workbook.worksheet_cells_reader(name)?;
    while let Some(cell) = reader.next_cell_with_formula_metadata()? {
        let (text, content) = match cell.value {
            DataRef::Empty if cell.formula.is_some() => ("=...".to_owned(), Content::Unsaved),
            DataRef::Empty => continue,
            DataRef::String(text) => (text, Content::Plain),
            DataRef::SharedString(text) => (text.to_owned(), Content::Plain),
            DataRef::Int(number) => (number.to_string(), Content::Plain),
            DataRef::Float(number) => shown(number, looks.get(&cell.pos).copied()),
            DataRef::Bool(truth) => (truth.to_string().to_uppercase(), Content::Plain),
            DataRef::DateTime(moment) => (date(&moment), Content::Date),
            DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => (text, Content::Date),
            DataRef::Error(error) => (error.to_string(), Content::Failed),
        };
        sheet.put(cell.pos.0.into(), cell.pos.1.into(), &text, content)?;
    }
    Ok(sheet)
}

/// The numbers that are shown as more than their digits. Calamine gives a cell's style or its formula, not both.
fn looks(workbook: &mut Workbook, name: &str) -> Result<BTreeMap<(u32, u32), Look>, NoSheet> {
    let mut reader = workbook.worksheet_cells_reader(name)?;
    let formats = reader.styles().iter().map(|style| style.number_format.as_ref());
    let by_style: Vec<Option<Look>> = formats.map(|format| look(&format?.format_code)).collect();
    let mut looks = BTreeMap::new();
    if by_style.iter().any(Option::is_some) {
        while let Some((cell, style)) = reader.next_cell_with_style_id()? {
            if let (DataRef::Float(_), Some(&Some(look))) = (cell.get_value(), by_style.get(style)) {
                looks.insert(cell.get_position(), look);
            }
        }
    }
    Ok(looks)
}

fn look(format: &str) -> Option<Look> {
    let is_literal = format.contains(['"', '$', '€', '£', '¥', '₹']) || format.contains("\\%");
    let positive = format.split(';').next()?;
    let decimals = positive.split_once('.').map_or("", |(_, decimals)| decimals);
    let places = decimals.matches(['0', '#']).count().min(15);
    match positive {
        _ if is_literal => Some(Look::Price),
        _ if positive.contains('%') => Some(Look::Percentage(places)),
        _ if positive.eq_ignore_ascii_case("general") || positive == "@" => None,
        _ if places > 0 && decimals.chars().all(|c| c == '0') => Some(Look::Decimals(places)),
        _ => Some(Look::Other),
    }
}

fn shown(number: f64, look: Option<Look>) -> (String, Content) {
    let text = digits(number);
    match look {
        Some(Look::Percentage(places)) => (rounded(number * 100.0, places) + "%", Content::Plain),
        None => (text, Content::Plain),
        Some(Look::Decimals(_) | Look::Other) if !text.contains('.') => (text, Content::Plain),
        // Rounded to a whole number, it would pass for a square.
        Some(Look::Decimals(places)) if cell::number(&rounded(number, places)).is_none() => {
            (rounded(number, places), Content::Plain)
        }
        _ => (text, Content::Formatted),
    }
}

/// A spreadsheet rounds a half away from zero.
fn rounded(number: f64, places: usize) -> String {
    let scale = libm::pow(10.0, places as f64);
    let scaled: f64 = digits(number * scale).parse().unwrap_or(number * scale);
    format!("{:.places$}", scaled.round() / scale)
}

fn date(moment: &calamine::ExcelDateTime) -> String {
    const LAST_DAY: f64 = 2_958_465.0;
    if !(0.0..LAST_DAY).contains(&moment.as_f64()) {
        return digits(moment.as_f64());
    }
    let (year, month, day, hour, minute, ..) = moment.to_ymd_hms_milli();
    if moment.as_f64() < 1.0 { format!("{hour}:{minute:02}") } else { format!("{year}-{month:02}-{day:02}") }
}
