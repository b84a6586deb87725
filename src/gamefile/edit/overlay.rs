//! Lays a partial game file over a game. Objects are merged key by key, `null` removes, and all else replaces.

use std::collections::HashMap;

use crate::gamefile::json::tree::{Member, Node, Value};
use crate::gamefile::shorthand::{is_plain_text, make_addressable};

/// `keys` are the last two that led to `base`. `over` keeps its spans, so its faults point into its own file.
pub fn lay(base: &mut Node, keys: [&str; 2], over: Node) {
    if is_a_section(&over) {
        make_addressable(base, keys);
    }
    let can_merge = is_a_section(base) && is_a_section(&over);
    match (&mut base.value, over.value) {
        (Value::Object(members), Value::Object(changes)) if can_merge => merge(members, keys[1], changes),
        (_, value) => *base = Node { span: over.span, value },
    }
}

fn is_a_section(node: &Node) -> bool {
    matches!(node.value, Value::Object(_)) && !is_plain_text(node)
}

fn merge(members: &mut Vec<Member>, section: &str, changes: Vec<Member>) {
    let mut places: HashMap<String, Vec<usize>> = HashMap::new();
    members.iter().enumerate().for_each(|(index, member)| places.entry(member.identity()).or_default().push(index));
    for change in changes {
        // A key that is given twice finds nothing the second time, and so is added and then reported.
        let (name, is_a_square) = (change.identity(), change.key.as_whole_number().is_some());
        let mut old = Node { span: change.value.span, value: Value::Null };
        for index in places.remove(&name).unwrap_or_default() {
            old = Node {
                span: members[index].value.span,
                value: std::mem::replace(&mut members[index].value.value, Value::Removed),
            };
        }
        // Elsewhere null counts as left out, and its key is still checked.
        if !(is_a_square && change.value.is_null()) {
            lay(&mut old, [section, &name], change.value);
            members.push(Member { key: change.key, value: old });
        }
    }
    members.retain(|member| !member.value.is_removed());
}
