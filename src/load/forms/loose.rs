//! JSON that holds only connections: one map of them all, or one list of pairs or of objects.

use std::collections::BTreeMap;

use super::cell::Cell;
use super::draft::Draft;
use super::entry::Entry;
use super::foreign;
use super::vocabulary::{Header, vocabulary};
use crate::diagnostic::{Diagnostic, Report};
use crate::load::fields::given_twice;
use crate::load::tree::{Member, Node, Value};
use crate::text::listed;

/// Anything else is a game file, and gets a game file's errors.
pub fn is_loose(root: &Node) -> bool {
    let names_a_square = |member: &Member| header(member, &[]).is_some_and(Header::is_a_square);
    match &root.value {
        Value::Object(members) => {
            let numbered = members.iter().filter(|member| member.key.as_whole_number().is_some()).count();
            2 * numbered > members.len() && root.member("board").is_none()
        }
        Value::List(items) => items.iter().any(|item| match &item.value {
            Value::Object(members) => members.iter().any(names_a_square),
            Value::List(_) => true,
            _ => item.as_whole_number() == Some(-1),
        }),
        _ => false,
    }
}

pub fn read(root: &Node, report: &mut Report) -> Option<Node> {
    let mut draft = Draft::default();
    let mut unread = Vec::new();
    match &root.value {
        Value::Object(members) => {
            for (Member { key, value }, number) in members.iter().zip(1..) {
                add_pair(format!("entry {number}"), key, value, &mut draft, report);
            }
        }
        Value::List(items) => {
            let values = items.iter().flat_map(|item| match &item.value {
                Value::List(row) => &row[..],
                _ => std::slice::from_ref(item),
            });
            if let Some(fault) = foreign::matrix(values.map(|value| (value.as_whole_number(), value.span))) {
                return report.fail(fault);
            }
            for (item, number) in items.iter().zip(1..) {
                let place = format!("item {number}");
                match &item.value {
                    Value::List(pair) if pair.len() == 2 => add_pair(place, &pair[0], &pair[1], &mut draft, report),
                    Value::Object(members) => add_object(place, item, members, &mut unread, &mut draft, report),
                    _ => report.add(
                        Diagnostic::error(format!("{place} needs exactly one start and one end"))
                            .at(item.span)
                            .hint("write [from, to], or { \"from\": ..., \"to\": ... }"),
                    ),
                }
            }
        }
        _ => {}
    }
    draft.remarks.extend((!unread.is_empty()).then(|| format!("not read: {}", listed(&unread, "and"))));
    let origin = report.source(root.span).name.clone();
    Some(draft.finish(&origin, root.span, report))
}

fn add_pair(place: String, from: &Node, to: &Node, draft: &mut Draft, report: &mut Report) {
    let [from, to] = [from, to].map(|node| {
        let text = node.written().filter(|text| !text.trim().is_empty()).map_or_else(|| node.shown(), str::to_owned);
        Cell { text, span: node.span, ..Cell::default() }
    });
    Entry::pair(place, &from, &to).add_to(draft, report);
}

fn add_object(
    place: String,
    item: &Node,
    members: &[Member],
    unread: &mut Vec<String>,
    draft: &mut Draft,
    report: &mut Report,
) {
    let keys: Vec<&str> = members.iter().filter_map(|member| member.key.written()).take(20).collect();
    let errors = report.errors();
    let mut cells: BTreeMap<Header, Cell> = BTreeMap::new();
    for member in members {
        match header(member, &keys) {
            Some(header) => {
                let Some(cell) = cell(&member.value, &place, report) else { continue };
                if let Some(first) = cells.insert(header, cell) {
                    report.add(given_twice(
                        &format!("in {place}, {}", member.key.shown()),
                        member.value.span,
                        first.span,
                    ));
                }
            }
            None if unread.len() < 10 && !unread.contains(&member.key.shown()) => unread.push(member.key.shown()),
            None => {}
        }
    }
    let has_a_square = members.iter().any(|member| header(member, &keys).is_some_and(Header::is_a_square));
    if !has_a_square {
        let fault = Diagnostic::error(format!("{place} names no square")).at(item.span);
        report.add(fault.hint("give it \"from\" and \"to\", or \"square\" and \"text\""));
    }
    if report.errors() == errors {
        let may_be_bare = cells.contains_key(&Header::Square);
        let cells = cells.iter().map(|(header, cell)| (*header, cell)).collect();
        Entry { place, span: item.span, cells, listed_as: None, may_be_bare }.add_to(draft, report);
    }
}

fn header(member: &Member, keys: &[&str]) -> Option<Header> {
    match vocabulary().header(member.key.written()?, keys).0[..] {
        [header] => Some(header),
        _ => None,
    }
}

/// `None` for a value that is left out, or that is reported.
fn cell(node: &Node, place: &str, report: &mut Report) -> Option<Cell> {
    if node.is_null() {
        return None;
    }
    let text =
        node.written().or_else(|| report.fail(node.must_be(&format!("a value in {place}"), "a number or a text")))?;
    (!text.trim().is_empty()).then(|| Cell { text: text.trim().to_owned(), span: node.span, ..Cell::default() })
}
