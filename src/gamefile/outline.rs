//! The path of each part of a tree, so that a message can say what it is about.

use super::json::tree::{Node, Value};
use super::shorthand::{id_in_list, listed_ends};
use crate::diagnostic::{Landmark, Span};

/// `scenarios.main.expect.finals.3` is as deep as a game goes.
const DEEPEST: u8 = 5;

pub fn of(root: &Node) -> Box<[Landmark]> {
    let mut parts = Vec::new();
    add_inside(root, "", 0, &mut parts);
    parts.into()
}

/// `node` is the value of `key`.
fn add_inside(node: &Node, key: &str, depth: u8, parts: &mut Vec<Landmark>) {
    let mut add = |name: String, span: Span, child: &Node| {
        parts.push(Landmark { name: name.as_str().into(), span, depth });
        // However a connection is written, no path leads inside it.
        if !matches!(key, "ladders" | "snakes") {
            add_inside(child, &name, depth + 1, parts);
        }
    };
    match &node.value {
        _ if depth == DEEPEST => {}
        Value::Object(members) => {
            for member in members {
                add(member.identity(), member.span(), &member.value);
            }
        }
        Value::List(items) => {
            for (index, item) in items.iter().enumerate() {
                let name = match key {
                    "scenarios" => Some(id_in_list(index, item)),
                    _ => listed_ends(key, item).and_then(|(from, _)| Some(from.as_whole_number()?.to_string())),
                };
                add(name.unwrap_or_else(|| index.to_string()), item.span, item);
            }
        }
        _ => {}
    }
}
