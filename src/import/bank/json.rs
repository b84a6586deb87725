//! A JSON list of questions, as a sheet whose headers are its keys.

use crate::gamefile::tree::{Member, Node, Value};
use crate::import::cell::Content;
use crate::import::limits::{MOST_COLUMNS, NoSheet};
use crate::import::sheet::Sheet;
use crate::import::vocabulary::{QuizHeader, vocabulary};

/// The list may stand in an object, among plain values such as its title. `None` for any other JSON.
pub fn sheet(root: &Node) -> Option<Result<Sheet, NoSheet>> {
    let (above, nested): (Vec<&Member>, Vec<&Member>) =
        members(root).iter().partition(|own| own.value.written().is_some());
    let list = if let [only] = nested[..] { &only.value } else { root };
    let Value::List(items) = &list.value else { return None };
    // A game file calls its questions' words `text`.
    let asks = |own: &Member| vocabulary().meaning(&name(own)) == Some(QuizHeader::Question);
    let is_bare = nested.is_empty() && items.iter().any(|item| item.member("text").is_some());
    (is_bare || items.iter().flat_map(members).any(asks)).then(|| fill(&above, items))
}

fn fill(above: &[&Member], items: &[Node]) -> Result<Sheet, NoSheet> {
    let (mut sheet, mut headers) = (Sheet::default(), Vec::new());
    sheet.is_json = true;
    for (row, member) in (0..).zip(above) {
        sheet.put(row, 0, &name(member), Content::Plain)?;
        sheet.put(row, 1, &text(&member.value), Content::Plain)?;
    }
    let top = above.len() as u64;
    for (row, item) in (top + 1..).zip(items) {
        let stray = members(item).is_empty().then(|| (String::new(), item));
        for (header, value) in members(item).iter().flat_map(cells).chain(stray) {
            let column = headers.iter().position(|own| *own == header).unwrap_or(headers.len());
            if column == headers.len() && column as u64 <= MOST_COLUMNS {
                sheet.put(top, column as u64, &header, Content::Plain)?;
                headers.push(header);
            }
            sheet.put(row, column as u64, &text(value), Content::Plain)?;
        }
    }
    Ok(sheet)
}

/// A list or an object has a column for each of its values: `options 1`, `options a`.
fn cells(member: &Member) -> Vec<(String, &Node)> {
    let header = name(member);
    match &member.value.value {
        Value::List(items) => (1..).zip(items).map(|(place, item)| (format!("{header} {place}"), item)).collect(),
        Value::Object(own) => own.iter().map(|own| (format!("{header} {}", name(own)), &own.value)).collect(),
        _ => vec![(header, &member.value)],
    }
}

fn members(node: &Node) -> &[Member] {
    if let Value::Object(members) = &node.value { members } else { &[] }
}

/// `correctAnswer` is two words.
fn name(member: &Member) -> String {
    let letters = member.key.written().unwrap_or_default().chars();
    letters.fold(String::new(), |mut name, letter| {
        name.extend((letter.is_uppercase() && name.ends_with(char::is_lowercase)).then_some(' '));
        name.push(letter);
        name
    })
}

fn text(node: &Node) -> String {
    match node.value {
        Value::Null => String::new(),
        Value::Boolean(truth) => truth.to_string(),
        _ => node.written().map_or_else(|| node.shown(), str::to_owned),
    }
}
