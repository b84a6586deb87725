//! Edits. They change the tree before it is checked, and what they add points back at them.

mod overlay;
mod path;

use self::path::{Segment, change, close_gaps};
use crate::diagnostic::{Diagnostic, Fix, Report, Span};
use crate::gamefile::json::decode::{check_size, decode};
use crate::gamefile::json::tree::{Node, Value, normalized};
use crate::gamefile::json::{keys, syntax};
use crate::gamefile::sections::players;
use crate::gamefile::shorthand;
use crate::i18n::{Catalog, message};

const LONGEST_PATH: usize = 8;

/// A change to a game, made before the game is checked.
///
/// A path is keys joined by dots: `rules.overshoot`, `board.ladders.3`, `scenarios.main.rolls.0`. It names a
/// scenario by its id, a connection by its start, and any other item of a list by its position from 0. Ids and
/// positions mean what they meant in the file, whatever earlier edits have removed.
#[derive(Clone, Debug)]
pub struct Edit {
    typed: Typed,
    operation: Operation,
}

#[derive(Clone, Debug, PartialEq)]
enum Operation {
    /// The text is `PATH=VALUE`.
    Set,
    /// The text is a value for this key of the game.
    SetKey(&'static str),
    /// The text is a path.
    Unset,
    /// The text is a partial game file, with this name.
    Overlay(String),
}

/// Text that was typed outside the game file, such as the value of an option.
#[derive(Clone, Debug)]
pub struct Typed {
    /// Where it was given.
    pub source: &'static str,
    /// What stood before it there.
    pub lead: &'static str,
    pub text: String,
}

impl Typed {
    /// Adds the lead and the text to the report as a source. Gives that source, and the span of the text in it.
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

    /// Lays a partial game file over the game: objects are merged key by key, `null` removes a key, and any other
    /// value replaces what is there. Messages call the file `name`.
    pub fn overlay(name: &str, bytes: &[u8]) -> Result<Self, Report> {
        check_size(name, bytes)?;
        let (text, mut report) = (decode(name, bytes)?, Report::default());
        partial_game(name, &text, &mut report).ok_or(report)?;
        Ok(Self { typed: Typed { source: "edit", lead: "", text }, operation: Operation::Overlay(name.to_owned()) })
    }

    pub(crate) fn setting(typed: Typed) -> Self {
        Self { typed, operation: Operation::Set }
    }

    pub(crate) fn setting_at(key: &'static str, typed: Typed) -> Self {
        Self { typed, operation: Operation::SetKey(key) }
    }

    pub(crate) fn removing(typed: Typed) -> Self {
        Self { typed, operation: Operation::Unset }
    }

    /// Whether its path goes on past this key of the game.
    pub(super) fn leads_into(&self, key: &str) -> bool {
        let first = self.typed.text.split('=').next().and_then(|path| path.split_once('.'));
        matches!(self.operation, Operation::Set | Operation::Unset)
            && first.is_some_and(|(own, _)| own.trim().eq_ignore_ascii_case(key))
    }

    fn apply(&self, root: &mut Node, report: &mut Report) -> Result<(), Diagnostic> {
        if let Operation::Overlay(name) = &self.operation {
            if let Some(over) = partial_game(name, &self.typed.text, report) {
                overlay::lay(root, ["", ""], over);
            }
            return Ok(());
        }
        let (source, whole) = self.typed.enter(report);
        let source = &source;
        let (start, end) = (whole.range().start, whole.range().end);
        let (path, value) = match (&self.operation, self.typed.text.find('=').map(|at| start + at)) {
            (Operation::Unset | Operation::Overlay(_), _) => (whole, None),
            (Operation::Set, Some(equals)) => (whole.at(start..equals), Some(whole.at(equals + 1..end))),
            (&Operation::SetKey(name), _) => {
                return change(root, ["", ""], &[Segment { name, span: whole }], Some(value(source, whole, true)));
            }
            (Operation::Set, None) => {
                let fault = Diagnostic::error(message!("problem-edit-without-value")).at(whole);
                return Err(fault.advice(message!("problem-edit-without-value-advice", lead = self.typed.lead)));
            }
        };
        let step = |span: Span| Segment { name: &source[span.range()], span };
        let steps: Vec<Segment> = path.split(source, |c| c == '.').map(step).collect();
        if steps.len() > LONGEST_PATH || steps.iter().any(|step| step.name.trim().is_empty()) {
            return Err(Diagnostic::error(message!("problem-edit-bad-path"))
                .at(path)
                .advice(message!("problem-edit-bad-path-advice")));
        }
        if steps.len() > 1 && normalized(steps[0].name) == "players" {
            spell_out_players(root, steps[0])?;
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
        if let Err(fault) = edit.apply(root, report) {
            report.add(fault);
        }
    }
    if edits.iter().any(|edit| edit.operation == Operation::Unset) {
        close_gaps(root, "");
    }
}

fn partial_game(name: &str, text: &str, report: &mut Report) -> Option<Node> {
    let mut root = shorthand::game_file(name, text, report)?;
    if !matches!(root.value, Value::Object(_)) {
        return root.is_not(message!("problem-wanted-object"), report);
    }
    shorthand::move_texts_to_squares(&mut root);
    Some(root)
}

/// An edit of one player keeps the others, whose default names depend on the language.
fn spell_out_players(root: &mut Node, key: Segment) -> Result<(), Diagnostic> {
    if root.member("players").is_some_and(|players| !players.is_null()) {
        return Ok(());
    }
    let language = root.member("language").and_then(Node::written).unwrap_or_default();
    let names = players::unnamed(&Catalog::in_language(language.trim())).0;
    let value = Value::List(names.iter().map(|name| Node::text_at(key.span, name)).collect());
    change(root, ["", ""], &[key], Some(Node { span: key.span, value }))
}

/// JSON, or else text. Where prose is expected, `True` and `[1, 2]` are text too.
fn value(source: &str, span: Span, is_words: bool) -> Node {
    match syntax::parse(source, span) {
        Ok(Some(Node { value: Value::Boolean(_) | Value::List(_), .. })) if is_words => {}
        Ok(Some(node)) if source[node.span.range()] == *source[span.range()].trim() => return node,
        _ => {}
    }
    Node::text_at(span, &source[span.range()])
}

fn leads_to_words(steps: &[Segment]) -> bool {
    let names: Vec<String> = steps.iter().map(|step| normalized(step.name)).collect();
    let is_a_whole_list = |key: &keys::Key| key.holds_a_list && names.last().is_some_and(|last| last == key.name);
    keys::last_on(&names).is_some_and(|key| key.holds_words && !is_a_whole_list(key))
}
