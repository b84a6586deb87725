//! The short and the alternative ways to write a part of a game file.
//!
//! Shorthand that stands in another section than it belongs to is moved there once, before any edit. The rest is left
//! as it is written until an edit leads into it, so that messages can point at the author's own text.

use super::json::fields::Fields;
use super::json::keys;
use super::json::syntax;
use super::json::tree::normalized;
use super::json::tree::{Member, Node, Value};
use crate::diagnostic::{Diagnostic, Report};
use crate::game::{ConnectionKind, Scenario};
use crate::i18n::message;

const END_KEYS: &[&str] = &["from", "to", "start", "end", "head", "tail", "bottom", "top", "text"];

/// The tree of a game file, whole or partial, with its board under the key `board`.
pub fn game_file(name: &str, text: &str, report: &mut Report) -> Option<Node> {
    let whole = report.add_source(name, text);
    syntax::parse_file(text, whole, report).map(wrap_lone_board)
}

/// A file with snakes or ladders at its top level is the board alone.
fn wrap_lone_board(root: Node) -> Node {
    let has = |key| root.member(key).is_some();
    if has("board") || !(has("snakes") || has("ladders")) {
        return root;
    }
    let span = root.span;
    // An editor's "$schema", or rules beside the connections, still speak of the whole game.
    let Value::Object(members) = root.value else { return root };
    let (mut outer, inner): (Vec<_>, _) =
        members.into_iter().partition(|member| keys::of("").contains(&&*member.name()));
    outer.push(Member {
        key: Node::text_at(span.first_byte(), "board"),
        value: Node { span, value: Value::Object(inner) },
    });
    Node { span, value: Value::Object(outer) }
}

/// Moves the `text` of each connection to its start square, so that checks and edits find all words in one place.
pub fn move_texts_to_squares(root: &mut Node) {
    let Some(Value::Object(board)) = root.member_mut("board").map(|board| &mut board.value) else { return };
    let mut gathered = Vec::new();
    for list in board.iter_mut() {
        let key = list.name();
        let Value::List(items) = &mut list.value.value else { continue };
        gathered.extend(items.iter_mut().filter_map(|item| take_text(&key, item)));
    }
    let Some(span) = gathered.first().map(|first| first.value.span) else { return };
    let index = board.iter().position(|member| member.name() == "squares").unwrap_or_else(|| {
        board.push(Member { key: Node::text_at(span, "squares"), value: Node { span, value: Value::Null } });
        board.len() - 1
    });
    match &mut board[index].value.value {
        Value::Object(squares) => squares.extend(gathered),
        nothing @ Value::Null => *nothing = Value::Object(gathered),
        _ => {}
    }
}

fn take_text(key: &str, connection: &mut Node) -> Option<Member> {
    connection.member("text")?;
    let (from, _) = listed_ends(key, connection)?;
    let square = Node::text_at(from.span, from.written()?);
    let Value::Object(members) = &mut connection.value else { return None };
    let text = members.remove(members.iter().position(|member| member.name() == "text")?);
    Some(Member { key: square, value: text.value })
}

/// The start and the end of an item in the list under `key`, if that is a connection.
pub fn listed_ends<'a>(key: &str, item: &'a Node) -> Option<(&'a Node, &'a Node)> {
    let kind = match key {
        "ladders" => ConnectionKind::Climb,
        "snakes" => ConnectionKind::Slide,
        _ => return None,
    };
    ends_of(item, kind, &mut Report::default())
}

/// The start and the end of a connection that is written as a pair or as an object.
pub fn ends_of<'a>(item: &'a Node, kind: ConnectionKind, report: &mut Report) -> Option<(&'a Node, &'a Node)> {
    let unclear = || {
        Diagnostic::error(message!("problem-ends-unclear"))
            .at(item.span)
            .advice(message!("problem-ends-unclear-advice"))
    };
    match &item.value {
        Value::List(pair) if pair.len() == 2 => Some((&pair[0], &pair[1])),
        Value::Object(members) => {
            let errors = report.errors();
            let fields = Fields::with_keys(item, &format!("{}s", kind.noun()), END_KEYS, report)
                .filter(|_| report.errors() == errors)?;
            // A ladder is entered at its bottom, a snake at its top.
            let by_height = if kind == ConnectionKind::Climb { ("bottom", "top") } else { ("top", "bottom") };
            [("from", "to"), ("start", "end"), ("head", "tail"), by_height]
                .into_iter()
                .find_map(|(from, to)| fields.get(from).zip(fields.get(to)))
                .filter(|_| members.len() == 2 + usize::from(fields.member("text").is_some()))
                .or_else(|| report.fail(unclear()))
        }
        _ => report.fail(unclear()),
    }
}

/// Whether a card is written as its text alone.
pub fn is_plain_text(card: &Node) -> bool {
    card.written().is_some() || card.member("pieces").is_some()
}

/// What a path calls the scenario at `index`.
pub fn id_in_list(index: usize, scenario: &Node) -> String {
    scenario.member("id").and_then(Node::written).map_or_else(|| Scenario::default_id(index), normalized)
}

/// Gives `node` the long form that a path can lead into. `outer` and `key` are the last two keys that led to it.
pub fn make_addressable(node: &mut Node, [outer, key]: [&str; 2]) {
    if matches!(outer, "squares" | "questions") && is_plain_text(node) {
        let text = Node { span: node.span, value: std::mem::replace(&mut node.value, Value::Null) };
        node.value = Value::Object(vec![Member { key: Node::text_at(text.span, "text"), value: text }]);
    }
    let copy = |node: &Node| Some(Node::text_at(node.span, node.written()?));
    node.value = match (key, &node.value) {
        (_, Value::Null) if keys::named(key).is_some_and(|key| key.holds_a_list) => Value::List(Vec::new()),
        ("rolls" | "shows" | "also", Value::Number(_) | Value::Text(_)) => {
            Value::List(copy(node).into_iter().collect())
        }
        (_, Value::Null | Value::Removed) => Value::Object(Vec::new()),
        ("ladders" | "snakes", Value::List(items)) => {
            let member = |item| {
                let (from, to) = listed_ends(key, item)?;
                Some(Member { key: copy(from)?, value: copy(to)? })
            };
            // A faulty list stays as it is, to be reported when it is read.
            let Some(members) = items.iter().map(member).collect() else { return };
            Value::Object(members)
        }
        _ => return,
    };
}
