//! What calamine takes on trust in an `.xlsx`, checked before it looks.

use quick_xml::events::BytesStart;

use super::archive::Unpacked;
use crate::i18n::{Count, message};
use crate::import::limits::NoSheet;
use crate::import::text::xml;

/// Excel's own limit.
const MOST_STYLES: usize = 65_490;
const MOST_STYLE_BYTES: usize = 16 << 20;
/// Cells, texts and all else. The time goes with their number more than with their size.
const MOST_ELEMENTS: usize = 1_000_000;
/// Fonts, fills, borders, sheets, names and links are each kept in memory.
const MOST_OTHER_ITEMS: usize = 100_000;

pub fn vet(parts: &[Unpacked]) -> Result<(), NoSheet> {
    let (mut styles, mut longest_in_style, mut elements, mut others) = (0_usize, 0, 0, 0);
    // A workbook says for itself which part is which, so all are looked at.
    for element in parts.iter().flat_map(|part| xml::elements(&part.bytes)).take(MOST_ELEMENTS + 1) {
        elements += 1;
        match element.local_name().as_ref() {
            "xf" => styles += 1,
            "numFmt" | "name" | "rFont" | "scheme" => longest_in_style = longest_in_style.max(element.len()),
            "font" | "fill" | "border" | "sheet" | "definedName" | "Relationship" => others += 1,
            "sst" | "c" | "row" | "f" | "dimension" if !has_sound_numbers(&element) => return Err(NoSheet::Damaged),
            _ => {}
        }
    }
    // Each style gets its own copy of its font's name and its number format.
    if styles > MOST_STYLES || styles.saturating_mul(longest_in_style) > MOST_STYLE_BYTES || others > MOST_OTHER_ITEMS {
        return Err(NoSheet::Past(message!("problem-limit-styles")));
    }
    if elements > MOST_ELEMENTS {
        return Err(NoSheet::Past(message!("problem-limit-elements", most = Count(MOST_ELEMENTS))));
    }
    Ok(())
}

/// A count is reserved in memory as it stands, and a cell's address is summed with no check for overflow.
fn has_sound_numbers(element: &BytesStart) -> bool {
    let mut attributes = element.attributes();
    attributes.with_checks(false).all(|attribute| {
        attribute.is_ok_and(|attribute| match attribute.key.local_name().as_ref() {
            "uniqueCount" => attribute.value.len() <= 6,
            "r" => address(&attribute.value).is_some(),
            "ref" => {
                let (first, last) = attribute.value.split_once(':').unwrap_or((&attribute.value, &attribute.value));
                address(first).zip(address(last)).is_some_and(|(first, last)| first.0 <= last.0 && first.1 <= last.1)
            }
            _ => true,
        })
    })
}

/// The column and the row of `B7`.
fn address(written: &str) -> Option<(u32, u32)> {
    let (letters, digits) = written.split_at(written.bytes().take_while(u8::is_ascii_alphabetic).count());
    let letters = Some(letters).filter(|letters| letters.len() <= 3 && digits.len() <= 7)?;
    let column =
        letters.bytes().fold(0, |column, letter| column * 26 + u32::from(letter.to_ascii_uppercase() - b'A') + 1);
    Some((column, digits.parse().ok()?))
}
