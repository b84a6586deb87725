//! Edits. They change the tree before it is checked, and what they add points back at them.

use super::connections::listed_ends;
use super::scenarios::id_in_list;
use super::tree::{Member, Node, Value, normalized};
use super::values::whole_number;
use crate::diagnostic::{Diagnostic, Report, Span};
use crate::game::{Players, Scenario};
use crate::text::{counted, quoted};

const LONGEST_PATH: usize = 8;

/// A change to a game, made before the game is checked.
///
/// A path is keys joined by dots: `rules.overshoot`, `board.ladders.3`, `scenarios.main.rolls.0`. It names a
/// scenario by its id, a connection by its start, and any other item of a list by its position from 0. Ids and
/// positions mean what they meant in the file, whatever earlier edits have removed.
#[derive(Clone, Debug)]
pub struct Edit {
    /// `PATH=VALUE`, or `PATH` to remove.
    typed: Typed,
    removes: bool,
}

/// Something given apart from the file, with what a message should show of it.
#[derive(Clone, Debug)]
pub struct Typed {
    /// Where it was given.
    pub source: &'static str,
    /// What stood before it there.
    pub lead: &'static str,
    pub text: String,
}

/// One part of a path.
#[derive(Clone, Copy)]
struct Step<'a> {
    name: &'a str,
    span: Span,
}

impl Typed {
    /// All that is shown, and the place of the text in it.
    pub(super) fn enter(&self, report: &mut Report) -> (String, Span) {
        let shown = format!("{}{}", self.lead, self.text);
        let span = report.add_source(self.source, &shown).at(self.lead.len()..shown.len());
        (shown, span)
    }
}

impl Edit {
    /// Gives `path` a value, which is read as JSON, or else as text.
    pub fn set(path: &str, value: &str) -> Self {
        Self::setting(Typed { source: "edit", lead: "", text: format!("{path}={value}") })
    }

    /// Removes what `path` leads to, so that its default applies. It is an error if nothing is there.
    pub fn unset(path: &str) -> Self {
        Self::removing(Typed { source: "edit", lead: "", text: path.to_owned() })
    }

    pub(crate) fn setting(typed: Typed) -> Self {
        Self { typed, removes: false }
    }

    pub(crate) fn removing(typed: Typed) -> Self {
        Self { typed, removes: true }
    }

    fn apply(&self, root: &mut Node, source: &str, whole: Span) -> Result<(), Diagnostic> {
        let (start, end) = (whole.range().start, whole.range().end);
        let (path, value) = match self.typed.text.find('=').map(|at| start + at) {
            _ if self.removes => (whole, None),
            Some(equals) => (whole.at(start..equals), Some(value(source, whole.at(equals + 1..end)))),
            None => {
                let fault = Diagnostic::error("this needs a path, \"=\" and a value").at(whole);
                return Err(fault.hint(format!("for example: {}rules.overshoot=bounce", self.typed.lead)));
            }
        };
        let step = |span: Span| Step { name: &source[span.range()], span };
        let steps: Vec<Step> = path.split(source, |c| c == '.').map(step).collect();
        if steps.len() > LONGEST_PATH || steps.iter().any(|step| step.name.trim().is_empty()) {
            return Err(Diagnostic::error("this is not a path in a game")
                .at(path)
                .hint("for example: board.ladders.3"));
        }
        change(root, "", &steps, value)
    }
}

pub fn apply_all(edits: &[Edit], root: &mut Node, report: &mut Report) {
    for edit in edits {
        let (source, span) = edit.typed.enter(report);
        if let Err(fault) = edit.apply(root, &source, span) {
            report.add(fault);
        }
    }
    if edits.iter().any(|edit| edit.removes) {
        close_gaps(root, "");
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
            let may_add = value.is_some() && (rest.is_empty() || items.iter().all(Node::is_removed));
            let index = find_item(items, key, step, may_add)?;
            &mut items[index]
        }
        _ => {
            let message = format!("{} is {}, so nothing is inside it", quoted(key), node.shown());
            return Err(Diagnostic::error(message).at(step.span));
        }
    };
    match value {
        None if rest.is_empty() => child.value = Value::Removed,
        Some(value) if rest.is_empty() => *child = value,
        value => change(child, &normalized(step.name), rest, value)?,
    }
    if key == "scenarios" && whole_number(step.name).is_none() {
        keep_id(child, &normalized(step.name), step.span);
    }
    Ok(())
}

/// Spells out what was left out or written short, and turns a list of connections into a map.
fn make_addressable(node: &mut Node, key: &str, span: Span) {
    let copy = |node: &Node| Some(Node::text_at(node.span, node.written()?));
    node.value = match (key, &node.value) {
        ("players", Value::Null) => {
            Value::List(Players::default().0.iter().map(|name| Node::text_at(span, name)).collect())
        }
        ("scenarios" | "rolls" | "shows", Value::Null) => Value::List(Vec::new()),
        ("rolls" | "shows", Value::Number(_) | Value::Text(_)) => Value::List(copy(node).into_iter().collect()),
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

fn find_member(members: &[Member], name: &str) -> Option<usize> {
    let same_number = |member: &Member| whole_number(name).is_some_and(|n| member.key.as_whole_number() == Some(n));
    let exact = members.iter().position(|member| member.key.written() == Some(name));
    exact.or_else(|| members.iter().position(|member| member.name() == normalized(name) || same_number(member)))
}

/// A scenario by its id, or any item by its position from 0.
fn find_item(items: &mut Vec<Node>, key: &str, step: Step, may_add: bool) -> Result<usize, Diagnostic> {
    let scenarios = items.iter().enumerate().filter(|(_, item)| key == "scenarios" && !item.is_removed());
    let ids: Vec<(usize, String)> = scenarios.map(|(index, item)| (index, id_in_list(index, item))).collect();
    let position = whole_number(step.name).and_then(|number| usize::try_from(number).ok());
    let by_id = ids.iter().find(|(_, id)| *id == normalized(step.name)).map(|&(index, _)| index);
    match by_id.or(position.filter(|&at| at < items.len())) {
        Some(index) if items[index].is_removed() && !may_add => {
            Err(Diagnostic::error("an earlier edit has removed this item")
                .at(step.span)
                .hint("positions are those of the file, whatever is removed before them"))
        }
        Some(index) => Ok(index),
        None if may_add && position.map_or(key == "scenarios", |at| at == items.len()) => {
            items.push(Node { span: step.span, value: Value::Null });
            Ok(items.len() - 1)
        }
        None if key == "scenarios" => Err(step.missing(ids.iter().map(|(_, id)| id.as_str()))),
        None => Err(step.missing([]).hint(format!("this list has {}, numbered from 0", counted(items.len(), "item")))),
    }
}

/// Drops the items that were removed. A scenario that moves up keeps the id that its position gave it.
fn close_gaps(node: &mut Node, key: &str) {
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
