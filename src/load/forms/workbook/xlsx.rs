//! Excel's workbooks, a cell at a time, so that a far cell is refused before any room is made for it.

use std::collections::BTreeMap;
use std::io::Cursor;

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx, XlsxError};

use crate::load::forms::cell::{Content, digits};
use crate::load::forms::limits::NoSheet;
use crate::load::forms::sheet::Sheet;

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

/// How a number's format changes what it says.
#[derive(Clone, Copy, PartialEq)]
enum Look {
    Percentage,
    Price,
}

impl From<XlsxError> for NoSheet {
    fn from(_: XlsxError) -> Self {
        Self::Damaged
    }
}

pub fn first_sheet(bytes: &[u8], most_to_try: usize) -> Result<Option<Sheet>, NoSheet> {
    let mut workbook = Xlsx::new(Cursor::new(bytes))?;
    let worksheets = workbook.sheets_metadata().iter().filter(|sheet| sheet.typ == SheetType::WorkSheet);
    let worksheets = worksheets.filter(|sheet| sheet.visible == SheetVisible::Visible);
    let names: Vec<String> = worksheets.map(|sheet| sheet.name.clone()).collect();
    for name in names.iter().take(most_to_try.min(100)) {
        let mut sheet = cells(&mut workbook, name)?;
        if !sheet.is_empty() {
            sheet.is_one_of_several = names.len() > 1;
            return Ok(Some(sheet));
        }
    }
    Ok(None)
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
    if is_literal { Some(Look::Price) } else { format.contains('%').then_some(Look::Percentage) }
}

fn shown(number: f64, look: Option<Look>) -> (String, Content) {
    let text = digits(number);
    match look {
        Some(Look::Percentage) => (digits(number * 100.0) + "%", Content::Plain),
        None if !text.contains('.') => (text, Content::Plain),
        _ => (text, Content::Formatted),
    }
}

fn date(moment: &calamine::ExcelDateTime) -> String {
    const LAST_DAY: f64 = 2_958_465.0;
    if !(0.0..LAST_DAY).contains(&moment.as_f64()) {
        return digits(moment.as_f64());
    }
    let (year, month, day, hour, minute, ..) = moment.to_ymd_hms_milli();
    if moment.as_f64() < 1.0 { format!("{hour}:{minute:02}") } else { format!("{year}-{month:02}-{day:02}") }
}
