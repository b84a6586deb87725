//! JSON inside a script element: ASCII, in short lines, and with nothing that could end the element.

use maud::{Markup, PreEscaped, html};
use serde_json::{Value, json};

use crate::json::escaped;

/// Mail allows 998 bytes.
const LINE: usize = 900;
/// In characters, each of which can take 12 bytes.
const PIECE: usize = 60;
/// Mail filters flag more than 60 numbers in a row.
const LONGEST_RUN: usize = 50;

pub fn json_block(id: &str, mut value: Value) -> Markup {
    break_up(&mut value);
    html! { script type="application/json" id=(id) data-seal=(seal(&value)) { (PreEscaped(script_safe(&value))) } }
}

/// A checksum (FNV-1a) that shows an accidental change. It is no signature.
pub fn seal(value: &Value) -> String {
    let mix = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    format!("{:08x}", value.to_string().bytes().fold(0x811c_9dc5, mix))
}

/// Cuts a text that would not fit a line into `pieces`, and puts quotes round a number now and then.
fn break_up(value: &mut Value) {
    match value {
        Value::Array(items) => {
            for number in items.iter_mut().skip(LONGEST_RUN).step_by(LONGEST_RUN).filter(|item| item.is_number()) {
                *number = number.to_string().into();
            }
            items.iter_mut().for_each(break_up);
        }
        Value::Object(members) => members.values_mut().for_each(break_up),
        Value::String(text) if script_safe(&text.as_str().into()).len() > PIECE * 12 + 4 => {
            let letters: Vec<char> = text.chars().collect();
            *value = json!({ "pieces": Value::from_iter(letters.chunks(PIECE).map(String::from_iter)) });
        }
        _ => {}
    }
}

fn script_safe(value: &Value) -> String {
    let mut out = String::from("\n");
    let (mut line_start, mut last_gap, mut in_string, mut after_backslash) = (1, 1, false, false);
    for c in value.to_string().chars() {
        in_string ^= c == '"' && !after_backslash;
        after_backslash = c == '\\' && !after_backslash;
        match c {
            ' '..='~' if !matches!(c, '<' | '>' | '&') => out.push(c),
            _ => out += &escaped(c),
        }
        if out.len() - line_start > LINE && last_gap > line_start {
            out.insert(last_gap, '\n');
            line_start = last_gap + 1;
        }
        if matches!(c, ',' | ':') && !in_string {
            last_gap = out.len();
        }
    }
    out + "\n"
}
