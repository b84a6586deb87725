//! JSON that holds only connections: one map of them all, or one list of pairs or of objects.

use std::collections::BTreeMap;

use super::entry::Entry;
use crate::diagnostic::{Diagnostic, Report, Shape};
use crate::gamefile::tree::{Member, Node, Value};
use crate::i18n::{self, message};
use crate::import::cell::Cell;
use crate::import::findings::Findings;
use crate::import::roles::ColumnRole;
use crate::import::vocabulary::vocabulary;

/// Anything else is a game file, and gets a game file's errors.
pub fn is_loose(root: &Node) -> bool {
    match &root.value {
        Value::Object(members) => {
            let numbered = members.iter().filter(|member| member.key.as_whole_number().is_some()).count();
            2 * numbered > members.len() && root.member("board").is_none()
        }
        Value::List(items) => items.iter().any(|item| matches!(item.value, Value::List(_)) || names_a_square(item)),
        _ => false,
    }
}

pub fn read(root: &Node, report: &mut Report) -> Option<Node> {
    let mut findings = Findings::default();
    let mut unread = Vec::new();
    match &root.value {
        Value::Object(members) => {
            members.iter().for_each(|Member { key, value }| add_pair(key, value, &mut findings, report))
        }
        Value::List(items) => {
            for item in items {
                match &item.value {
                    Value::List(pair) if pair.len() == 2 => add_pair(&pair[0], &pair[1], &mut findings, report),
                    Value::Object(members) if names_a_square(item) => {
                        add_object(item, members, &mut unread, &mut findings, report)
                    }
                    _ => report.add(Diagnostic::error(message!("problem-loose-item")).at(item.span)),
                }
            }
        }
        _ => {}
    }
    if !unread.is_empty() {
        let columns = i18n::Value::list("list-and", unread);
        report.add(Diagnostic::note(message!("problem-sheet-unread-columns", columns = columns)));
    }
    findings.finish(Shape::Board, root.span, report)
}

fn add_pair(from: &Node, to: &Node, findings: &mut Findings, report: &mut Report) {
    let [from, to] = [from, to].map(|node| {
        let text = node.written().filter(|text| !text.trim().is_empty()).map_or_else(|| node.shown(), str::to_owned);
        Cell { text, span: node.span, ..Cell::default() }
    });
    Entry::pair(&from, &to).add_to(findings, report);
}

fn add_object(item: &Node, members: &[Member], unread: &mut Vec<String>, findings: &mut Findings, report: &mut Report) {
    let keys: Vec<&str> = members.iter().filter_map(|member| member.key.written()).take(20).collect();
    let mut cells: BTreeMap<ColumnRole, Cell> = BTreeMap::new();
    for member @ Member { key, value } in members.iter().filter(|member| !member.value.is_null()) {
        match (header(member, &keys), value.written().map(str::trim)) {
            (Some(_), Some("")) => {}
            (Some(header), Some(text)) if !cells.contains_key(&header) => {
                cells.insert(header, Cell { text: text.to_owned(), span: value.span, ..Cell::default() });
            }
            (Some(_), _) => {
                return report
                    .add(Diagnostic::error(message!("problem-loose-value", key = key.shown())).at(value.span));
            }
            (None, _) if unread.len() < 10 && !unread.contains(&key.shown()) => unread.push(key.shown()),
            (None, _) => {}
        }
    }
    let may_be_bare = cells.contains_key(&ColumnRole::Square);
    let cells = cells.iter().map(|(header, cell)| (*header, cell)).collect();
    Entry { span: item.span, cells, card: None, listed_as: None, may_be_bare }.add_to(findings, report);
}

fn names_a_square(item: &Node) -> bool {
    let is_a_square = |member| header(member, &[]).is_some_and(ColumnRole::is_a_square);
    matches!(&item.value, Value::Object(members) if members.iter().any(is_a_square))
}

fn header(member: &Member, keys: &[&str]) -> Option<ColumnRole> {
    match vocabulary().header(member.key.written()?, keys).0[..] {
        [header] => Some(header),
        _ => None,
    }
}
