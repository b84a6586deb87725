//! Follows a path through a tree, and sets or removes what it leads to.

use crate::diagnostic::{Diagnostic, Span};
use crate::game::Scenario;
use crate::gamefile::json::tree::{Member, Node, Value, normalized};
use crate::gamefile::json::values::whole_number;
use crate::gamefile::shorthand::{id_in_list, make_addressable};
use crate::i18n::{Count, message};
use crate::text::quoted;

/// One part of a path.
#[derive(Clone, Copy)]
pub struct Segment<'a> {
    pub name: &'a str,
    pub span: Span,
}

/// Sets or removes what `steps` lead to inside `node`. `keys` are the last two steps that led to it.
pub fn change(node: &mut Node, keys: [&str; 2], steps: &[Segment], value: Option<Node>) -> Result<(), Diagnostic> {
    let (key, step, rest) = (keys[1], steps[0], &steps[1..]);
    make_addressable(node, keys);
    let child = match &mut node.value {
        Value::Object(members) => {
            if key == "squares" {
                drop_repeats(members, step);
            }
            let index = match (find_member(members, step.name), &value) {
                (Some(index), None) if rest.is_empty() => {
                    members.remove(index);
                    return Ok(());
                }
                (Some(index), _) => index,
                (None, Some(_)) => {
                    members.push(Member { key: step.as_node(), value: Node { span: step.span, value: Value::Null } });
                    members.len() - 1
                }
                (None, None) => return Err(step.missing(members.iter().filter_map(|member| member.key.written()))),
            };
            if rest.is_empty() {
                members[index].key.span = step.span;
            }
            &mut members[index].value
        }
        Value::List(items) => {
            let may_add =
                value.is_some() && (rest.is_empty() || key == "questions" || items.iter().all(Node::is_removed));
            let index = find_item(items, key, step, may_add)?;
            &mut items[index]
        }
        _ => {
            let message = message!("problem-edit-nothing-inside", key = quoted(key), value = node.shown());
            return Err(Diagnostic::error(message).at(step.span));
        }
    };
    match value {
        None if rest.is_empty() => child.value = Value::Removed,
        Some(value) if rest.is_empty() => *child = value,
        value => change(child, [key, &normalized(step.name)], rest, value)?,
    }
    if key == "scenarios" && whole_number(step.name).is_none() {
        keep_id(child, &normalized(step.name), step.span);
    }
    Ok(())
}

/// Two connections that end on one square may each give it its words.
fn drop_repeats(squares: &mut Vec<Member>, step: Segment) {
    let Some(first) = find_member(squares, step.name) else { return };
    while let Some(later) = find_member(&squares[first + 1..], step.name).map(|later| first + 1 + later) {
        if squares[later].value.written().is_none_or(|text| Some(text) != squares[first].value.written()) {
            return;
        }
        squares.remove(later);
    }
}

fn find_member(members: &[Member], name: &str) -> Option<usize> {
    let same_number = |member: &Member| whole_number(name).is_some_and(|n| member.key.as_whole_number() == Some(n));
    let exact = members.iter().position(|member| member.key.written() == Some(name));
    exact.or_else(|| members.iter().position(|member| member.name() == normalized(name) || same_number(member)))
}

/// A scenario by its id, or any item by its position from 0.
fn find_item(items: &mut Vec<Node>, key: &str, step: Segment, may_add: bool) -> Result<usize, Diagnostic> {
    let scenarios = items.iter().enumerate().filter(|(_, item)| key == "scenarios" && !item.is_removed());
    let ids: Vec<(usize, String)> = scenarios.map(|(index, item)| (index, id_in_list(index, item))).collect();
    let position = whole_number(step.name).and_then(|number| usize::try_from(number).ok());
    let by_id = ids.iter().find(|(_, id)| *id == normalized(step.name)).map(|&(index, _)| index);
    match by_id.or(position.filter(|&at| at < items.len())) {
        Some(index) if items[index].is_removed() && !may_add => {
            Err(Diagnostic::error(message!("problem-edit-removed"))
                .at(step.span)
                .advice(message!("problem-edit-removed-advice")))
        }
        Some(index) => Ok(index),
        None if may_add && position.map_or(key == "scenarios", |at| at == items.len()) => {
            items.push(Node { span: step.span, value: Value::Null });
            Ok(items.len() - 1)
        }
        None if key == "scenarios" => Err(step.missing(ids.iter().map(|(_, id)| id.as_str()))),
        None => Err(step.not_here().advice(message!("problem-edit-list-length", items = Count(items.len())))),
    }
}

/// Drops the items that were removed. A scenario that moves up keeps the id that its position gave it.
pub fn close_gaps(node: &mut Node, key: &str) {
    match &mut node.value {
        Value::Object(members) => {
            for member in members {
                let key = member.name();
                close_gaps(&mut member.value, &key);
            }
        }
        Value::List(items) => {
            let moved = items.iter_mut().enumerate().skip_while(|(_, item)| !item.is_removed());
            for (index, scenario) in moved.filter(|_| key == "scenarios") {
                keep_id(scenario, &Scenario::default_id(index), scenario.span.first_byte());
            }
            items.retain(|item| !item.is_removed());
            items.iter_mut().for_each(|item| close_gaps(item, ""));
        }
        _ => {}
    }
}

fn keep_id(scenario: &mut Node, id: &str, span: Span) {
    let needs_id = scenario.member("id").is_none();
    if let (Value::Object(members), true) = (&mut scenario.value, needs_id) {
        members.push(Member { key: Node::text_at(span, "id"), value: Node::text_at(span, id) });
    }
}

impl Segment<'_> {
    fn as_node(self) -> Node {
        Node::text_at(self.span, self.name)
    }

    fn missing<'a>(self, present: impl IntoIterator<Item = &'a str>) -> Diagnostic {
        let present: Vec<&str> = present.into_iter().take(100).collect();
        self.not_here().suggesting(self.name, &present)
    }

    fn not_here(self) -> Diagnostic {
        Diagnostic::error(message!("problem-edit-not-here", name = quoted(self.name))).at(self.span)
    }
}
