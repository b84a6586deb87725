//! JSON laid out for people: short things on one line, long lists filled like a paragraph.

use serde::{Serialize, Serializer};
use serde_json::{Number, Value};

use crate::text::joined;

const WIDTH: usize = 100;
const ROOM_FOR_A_KEY: usize = 12;
/// Longer items get a line each.
const LONGEST_FILLED_ITEM: usize = 16;

pub fn value(data: &impl Serialize) -> Value {
    serde_json::to_value(data).expect("the crate's own types are valid JSON")
}

/// Writes a number as people do: 10, and not 10.0.
pub fn shortest<S: Serializer>(number: &(impl Copy + Into<Option<f64>>), out: S) -> Result<S::Ok, S::Error> {
    (*number).into().and_then(|number| number.to_string().parse::<Number>().ok()).serialize(out)
}

pub fn is_true(flag: &bool) -> bool {
    *flag
}

pub fn is_false(flag: &bool) -> bool {
    !flag
}

pub fn tidy(value: &Value) -> String {
    escape_controls(&block(value, 0)) + "\n"
}

pub fn one_line(value: &Value) -> String {
    let mut line = String::new();
    write_line(&mut line, value, usize::MAX);
    line
}

/// It gives up once the line is longer than `room`.
fn write_line(line: &mut String, value: &Value, room: usize) {
    let mut write_item = |before: &str, key: Option<&str>, item: &Value| {
        *line += before;
        *line += &key.map_or_else(String::new, written_key);
        write_line(line, item, room);
        line.len() <= room
    };
    let gaps = |first| [first].into_iter().chain(std::iter::repeat(", "));
    let close = match value {
        Value::Array(items) if !items.is_empty() => {
            gaps("[").zip(items).all(|(gap, item)| write_item(gap, None, item)).then_some("]")
        }
        Value::Object(members) if !members.is_empty() => {
            gaps("{ ").zip(members).all(|(gap, (key, item))| write_item(gap, Some(key), item)).then_some(" }")
        }
        _ => return *line += &compact(value),
    };
    *line += close.unwrap_or_default();
}

fn compact(data: &(impl Serialize + ?Sized)) -> String {
    serde_json::to_string(data).expect("the crate's own types are valid JSON")
}

fn written_key(key: &str) -> String {
    compact(key) + ": "
}

/// JSON may hold DEL, C1 and bidirectional controls as they are, but a terminal obeys them.
pub fn escape_controls(json: &str) -> String {
    if json.is_ascii() && !json.contains('\u{7f}') {
        return json.to_owned();
    }
    let mut safe = String::with_capacity(json.len());
    for c in json.chars() {
        match c {
            '\u{7f}'..='\u{9f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => safe += &escaped(c),
            _ => safe.push(c),
        }
    }
    safe
}

/// A character as `\uXXXX`, or as two of those.
pub fn escaped(c: char) -> String {
    joined(c.encode_utf16(&mut [0; 2]).iter().map(|unit| format!("\\u{unit:04x}")), "")
}

fn block(value: &Value, depth: usize) -> String {
    let mut line = String::new();
    write_line(&mut line, value, WIDTH);
    // The file's sections get a line for each key, since those are what people edit.
    let is_section = value.is_object() && depth < 2;
    let fits_on_a_line = 2 * depth + ROOM_FOR_A_KEY + line.len() <= WIDTH;
    if !is_section && fits_on_a_line {
        return line;
    }
    let (open, close, parts): (_, _, Vec<String>) = match value {
        Value::Array(items) => ('[', ']', items.iter().map(|item| block(item, depth + 1)).collect()),
        Value::Object(members) => {
            let member = |(key, value): (&String, _)| written_key(key) + &block(value, depth + 1);
            ('{', '}', members.iter().map(member).collect())
        }
        _ => return line,
    };
    let indent = "  ".repeat(depth);
    let fill = !is_section && parts.iter().all(|part| part.len() <= LONGEST_FILLED_ITEM);
    let mut lines: Vec<String> = Vec::new();
    for part in parts {
        match lines.last_mut() {
            Some(last) if fill && last.len() + part.len() + 3 <= WIDTH => *last += &format!(", {part}"),
            _ => lines.push([&indent, "  ", &part].concat()),
        }
    }
    format!("{open}\n{}\n{indent}{close}", lines.join(",\n"))
}
