//! The theme, the colours and the logo.

use crate::diagnostic::{Diagnostic, Report};
use crate::game::{Color, Look};
use crate::gamefile::json::fields::Fields;
use crate::gamefile::json::tree::Node;
use crate::gamefile::json::values::each;
use crate::gamefile::pictures::PictureReader;
use crate::i18n::{Count, message};

pub fn read(fields: &Fields, pictures: &mut PictureReader, report: &mut Report) -> Look {
    Look {
        theme: fields.get("theme").and_then(|node| node.keyword(report)).unwrap_or_default(),
        colors: fields.get("colors").and_then(|node| colors(node, report)).unwrap_or_default(),
        logo: fields.get("logo").and_then(|node| pictures.read(node, report)),
    }
}

fn colors(node: &Node, report: &mut Report) -> Option<Vec<Color>> {
    let items = node.list_or_one(r##"["#ffd95e", "#d6e8f6"]"##, report)?;
    if !(1..=Look::MOST_COLORS).contains(&items.len()) {
        let fault = message!("problem-color-count", most = Count(Look::MOST_COLORS), given = items.len());
        return report.fail(Diagnostic::error(fault).at(node.span));
    }
    each(items, |item| item.written().and_then(color).or_else(|| item.is_not(message!("problem-wanted-color"), report)))
}

/// Programs show a colour's six digits with or without their sign.
fn color(written: &str) -> Option<Color> {
    let digits = written.trim().strip_prefix('#').unwrap_or(written.trim());
    let [_, red, green, blue] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
    (digits.len() == 6 && !digits.starts_with('+')).then_some(Color([red, green, blue]))
}
