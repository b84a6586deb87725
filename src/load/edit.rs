//! `--set` and `--unset`. They change the tree before it is checked, and what they add points back
//! at the flag.

use super::connections::ends_of;
use super::tape::split;
use super::tree::{Member, Node, Value, normalized};
use super::values::whole_number;
use crate::diagnostic::{Diagnostic, Report, Span};
use crate::game::{ConnectionKind, Players, Scenario};
use crate::text::quoted;

pub const COMMAND_LINE: &str = "command line";

#[derive(Clone, Debug)]
pub enum Edit {
    /// `PATH=VALUE`
    Set(String),
    /// `PATH`
    Unset(String),
}

/// One part of a path.
#[derive(Clone, Copy)]
struct Step<'a> {
    name: &'a str,
    span: Span,
}

impl Edit {
    pub(super) fn apply(&self, root: &mut Node, report: &mut Report) {
        let (flag, argument) = match self {
            Self::Set(argument) => ("--set ", argument),
            Self::Unset(argument) => ("--unset ", argument),
        };
        let text = format!("{flag}{argument}");
        let argument = report.add_source(COMMAND_LINE, &text).at(flag.len()..text.len());
        let parts = match (self, text.find('=')) {
            (Self::Unset(_), _) => Ok((argument, None)),
            (Self::Set(_), Some(equals)) => {
                Ok((argument.at(flag.len()..equals), Some(value(&text, argument.at(equals + 1..text.len())))))
            }
            (Self::Set(_), None) => Err(Diagnostic::error("--set needs a path, \"=\" and a value")
                .at(argument)
                .hint("for example: --set rules.overshoot=bounce")),
        };
        let changed = parts.and_then(|(path, value)| {
            let steps: Vec<Step> =
                split(&text, path, '.').map(|span| Step { name: &text[span.range()], span }).collect();
            if steps.len() > 8 || steps.iter().any(|step| step.name.trim().is_empty()) {
                return Err(Diagnostic::error("this is not a path in a game")
                    .at(path)
                    .hint("for example: board.ladders.3"));
            }
            change(root, "", &steps, value)
        });
        if let Err(fault) = changed {
            report.add(fault);
        }
    }
}

/// JSON, or else text.
fn value(source: &str, span: Span) -> Node {
    match super::syntax::parse(source, span) {
        Ok(Some(node)) if source[node.span.range()] == *source[span.range()].trim() => node,
        _ => Node::text_at(span, &source[span.range()]),
    }
}

/// Sets or removes what `steps` lead to inside `node`, which is the value of `key`.
fn change(node: &mut Node, key: &str, steps: &[Step], value: Option<Node>) -> Result<(), Diagnostic> {
    let (step, rest) = (steps[0], &steps[1..]);
    make_addressable(node, key, step.span);
    let child = match &mut node.value {
        Value::Object(members) => {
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
            let may_add = value.is_some() && (rest.is_empty() || items.is_empty());
            let index = find_item(items, key, step, may_add)?;
            if rest.is_empty() && value.is_none() {
                items.remove(index);
                return Ok(());
            }
            &mut items[index]
        }
        _ => {
            let message = format!("{} is {}, so nothing is inside it", quoted(key), node.shown());
            return Err(Diagnostic::error(message).at(step.span));
        }
    };
    match value {
        Some(value) if rest.is_empty() => *child = value,
        value => change(child, &normalized(step.name), rest, value)?,
    }
    if key == "scenarios" {
        keep_id(child, step);
    }
    Ok(())
}

/// Spells out what was left out, and turns a list of connections into a map.
fn make_addressable(node: &mut Node, key: &str, span: Span) {
    node.value = match (key, &node.value) {
        ("scenarios", Value::Null) => Value::List(Vec::new()),
        ("players", Value::Null) => {
            Value::List(Players::default().0.iter().map(|name| Node::text_at(span, name)).collect())
        }
        (_, Value::Null) => Value::Object(Vec::new()),
        ("ladders" | "snakes", Value::List(items)) => {
            let kind = if key == "ladders" { ConnectionKind::Climb } else { ConnectionKind::Slide };
            let copy = |node: &Node| Some(Node::text_at(node.span, node.written()?));
            let member = |item| {
                let (from, to) = ends_of(item, kind, &mut Report::default())?;
                Some(Member { key: copy(from)?, value: copy(to)? })
            };
            // A faulty list stays as it is, to be reported when it is read.
            let Some(members) = items.iter().map(member).collect() else { return };
            Value::Object(members)
        }
        _ => return,
    };
}

fn find_member(members: &[Member], name: &str) -> Option<usize> {
    let same_number = |member: &Member| whole_number(name).is_some_and(|n| member.key.as_whole_number() == Some(n));
    let exact = members.iter().position(|member| member.key.written() == Some(name));
    exact.or_else(|| members.iter().position(|member| member.name() == normalized(name) || same_number(member)))
}

/// A scenario by its id, or any item by its position from 0.
fn find_item(items: &mut Vec<Node>, key: &str, step: Step, may_add: bool) -> Result<usize, Diagnostic> {
    let id = |(index, item): (usize, &Node)| {
        item.member("id").and_then(Node::written).map_or_else(|| Scenario::default_id(index), normalized)
    };
    let ids: Vec<String> = items.iter().enumerate().filter(|_| key == "scenarios").map(id).collect();
    let position = step.name.trim().parse::<usize>().ok();
    let found = ids.iter().position(|id| *id == normalized(step.name)).or(position.filter(|&at| at < items.len()));
    match found {
        Some(index) => Ok(index),
        None if may_add && position.map_or(key == "scenarios", |at| at == items.len()) => {
            items.push(Node { span: step.span, value: Value::Null });
            Ok(items.len() - 1)
        }
        None if key == "scenarios" => Err(step.missing(ids.iter().map(String::as_str))),
        None => Err(step.missing([]).hint(format!("this list has {} items, numbered from 0", items.len()))),
    }
}

/// A scenario that is set by its id has that id.
fn keep_id(scenario: &mut Node, step: Step) {
    let needs_id = scenario.member("id").is_none() && whole_number(step.name).is_none();
    if let (Value::Object(members), true) = (&mut scenario.value, needs_id) {
        members.push(Member {
            key: Node::text_at(step.span, "id"),
            value: Node::text_at(step.span, &normalized(step.name)),
        });
    }
}

impl Step<'_> {
    fn as_node(self) -> Node {
        Node::text_at(self.span, self.name)
    }

    fn missing<'a>(self, present: impl IntoIterator<Item = &'a str>) -> Diagnostic {
        let present: Vec<&str> = present.into_iter().take(100).collect();
        let fault = Diagnostic::error(format!("the game has no {} here", quoted(self.name))).at(self.span);
        fault.suggest(self.name, &present, "entries here")
    }
}
