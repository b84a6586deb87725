//! Edits. They change the tree before it is checked, and what they add points back at them.

use super::connections::listed_ends;
use super::scenarios::id_in_list;
use super::tree::{Member, Node, Value, normalized};
use super::values::whole_number;
use super::words::is_plain_text;
use crate::diagnostic::{Diagnostic, Fix, Report, Span};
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
    typed: Typed,
    action: Action,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Action {
    /// The text is `PATH=VALUE`.
    Set,
    /// The text is a value for this key of the game.
    SetKey(&'static str),
    /// The text is a path.
    Unset,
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
        Self { typed, action: Action::Set }
    }

    pub(crate) fn setting_at(key: &'static str, typed: Typed) -> Self {
        Self { typed, action: Action::SetKey(key) }
    }

    pub(crate) fn removing(typed: Typed) -> Self {
        Self { typed, action: Action::Unset }
    }

    pub(crate) fn typed(&self) -> &Typed {
        &self.typed
    }

    fn apply(&self, root: &mut Node, source: &str, whole: Span) -> Result<(), Diagnostic> {
        let (start, end) = (whole.range().start, whole.range().end);
        let (path, value) = match (self.action, self.typed.text.find('=').map(|at| start + at)) {
            (Action::Unset, _) => (whole, None),
            (Action::Set, Some(equals)) => (whole.at(start..equals), Some(whole.at(equals + 1..end))),
            (Action::SetKey(name), _) => {
                return change(root, ["", ""], &[Step { name, span: whole }], Some(value(source, whole, true)));
            }
            (Action::Set, None) => {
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
        change(root, ["", ""], &steps, value.map(|span| self::value(source, span, leads_to_words(&steps))))
    }
}

impl Fix {
    /// The edits that make it, if edits can.
    pub fn edits(&self) -> Vec<Edit> {
        match self {
            Self::Set(values) => values.iter().map(|(path, value)| Edit::set(path, value)).collect(),
            Self::Write { path, value } => vec![Edit::set(path, value)],
            Self::Unset(path) => vec![Edit::unset(path)],
            Self::Repair | Self::Design { .. } | Self::ReadAs(_) => Vec::new(),
        }
    }
}

pub fn apply_all(edits: &[Edit], root: &mut Node, report: &mut Report) {
    for edit in edits {
        let (source, span) = edit.typed.enter(report);
        if let Err(fault) = edit.apply(root, &source, span) {
            report.add(fault);
        }
    }
    if edits.iter().any(|edit| edit.action == Action::Unset) {
        close_gaps(root, "");
    }
}

/// JSON, or else text. Among words, `True` and `[1, 2]` are text too.
fn value(source: &str, span: Span, is_words: bool) -> Node {
    match super::syntax::parse(source, span) {
        Ok(Some(Node { value: Value::Boolean(_) | Value::List(_), .. })) if is_words => {}
        Ok(Some(node)) if source[node.span.range()] == *source[span.range()].trim() => return node,
        _ => {}
    }
    Node::text_at(span, &source[span.range()])
}

fn leads_to_words(steps: &[Step]) -> bool {
    let names: Vec<String> = steps.iter().map(|step| normalized(step.name)).collect();
    matches!(
        names.iter().map(String::as_str).collect::<Vec<_>>()[..],
        ["title" | "intro"]
            | ["phrases" | "players", _]
            | ["board", "squares", _, ..]
            | ["scenarios", _, "name" | "note"]
    )
}

/// Sets or removes what `steps` lead to inside `node`. `keys` are the last two steps that led to it.
fn change(node: &mut Node, keys: [&str; 2], steps: &[Step], value: Option<Node>) -> Result<(), Diagnostic> {
    let (key, step, rest) = (keys[1], steps[0], &steps[1..]);
    make_addressable(node, keys, step.span);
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
        value => change(child, [key, &normalized(step.name)], rest, value)?,
    }
    if key == "scenarios" && whole_number(step.name).is_none() {
        keep_id(child, &normalized(step.name), step.span);
    }
    Ok(())
}

/// Spells out what was left out or written short, and turns a list of connections into a map.
fn make_addressable(node: &mut Node, [outer, key]: [&str; 2], span: Span) {
    if outer == "squares" && is_plain_text(node) {
        let text = Node { span: node.span, value: std::mem::replace(&mut node.value, Value::Null) };
        node.value = Value::Object(vec![Member { key: Node::text_at(text.span, "text"), value: text }]);
    }
    let copy = |node: &Node| Some(Node::text_at(node.span, node.written()?));
    node.value = match (key, &node.value) {
        ("players", Value::Null) => {
            Value::List(Players::default().0.iter().map(|name| Node::text_at(span, name)).collect())
        }
        ("scenarios" | "rolls" | "shows" | "finals" | "roll_again_on" | "enter_on", Value::Null) => {
            Value::List(Vec::new())
        }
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

/// Two connections that end on one square may each give it its words.
fn drop_repeats(squares: &mut Vec<Member>, step: Step) {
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
        fault.suggesting(self.name, &present)
    }
}
