//! An object whose keys are known in advance.

use super::keys;
use super::tree::{Member, Node, Value};
use crate::diagnostic::{Diagnostic, Report, Span};
use crate::i18n::{self, Message, message};
use crate::text::{nearest, quoted};

#[derive(Default)]
pub struct Fields<'a> {
    pub span: Span,
    known: Vec<(&'static str, &'a Member)>,
    /// The keys that unknown ones resemble. These are not reported as missing too.
    misspelt: Vec<&'static str>,
}

impl<'a> Fields<'a> {
    /// With the keys that a game file has inside the key `section`, or at its top level for `""`.
    pub fn read(node: &'a Node, section: &str, report: &mut Report) -> Option<Self> {
        Self::with_keys(node, section, &keys::of(section), report)
    }

    pub fn with_keys(node: &'a Node, section: &str, keys: &[&'static str], report: &mut Report) -> Option<Self> {
        let Value::Object(members) = &node.value else { return node.is_not(message!("problem-wanted-object"), report) };
        let mut fields = Self { span: node.span.first_byte(), ..Self::default() };
        for member in members {
            let name = member.name();
            match (keys.iter().find(|&&key| key == name), fields.member(&name)) {
                (_, Some(first)) => report.add(given_twice(&member.key.shown(), member.key.span, first.key.span)),
                (Some(key), None) => fields.known.push((key, member)),
                (None, None) => {
                    fields.misspelt.extend(nearest(&name, keys));
                    report.add(unknown_key(member, section, keys));
                }
            }
        }
        Some(fields)
    }

    /// The object under `key`, which is empty if it is left out.
    pub fn section(&self, key: &str, report: &mut Report) -> Self {
        self.get(key).and_then(|node| Self::read(node, key, report)).unwrap_or_default()
    }

    pub fn is_misspelt(&self, key: &str) -> bool {
        self.misspelt.contains(&key) && self.member(key).is_none()
    }

    pub fn member(&self, key: &str) -> Option<&'a Member> {
        self.known.iter().find(|(known, _)| *known == key).map(|&(_, member)| member)
    }

    /// A key's value. Null counts as left out.
    pub fn get(&self, key: &str) -> Option<&'a Node> {
        self.member(key).map(|member| &member.value).filter(|node| !node.is_null())
    }

    /// Where a key's value was written, or else where the object begins.
    pub fn span_of(&self, key: &str) -> Span {
        self.get(key).map_or(self.span, |node| node.span)
    }

    /// `missing` is the message about a key that is left out, and `example` a value for it.
    pub fn require(&self, key: &str, missing: Message, example: &str, report: &mut Report) -> Option<&'a Node> {
        if self.get(key).is_none() && !self.is_misspelt(key) {
            let advice = message!("problem-key-missing-advice", example = format!("\"{key}\": {example}"));
            report.add(Diagnostic::error(missing).at(self.span).advice(advice));
        }
        self.get(key)
    }
}

pub fn given_twice(shown: &str, again: Span, first: Span) -> Diagnostic {
    twice(message!("problem-given-twice", given = shown), again, first).advice(message!("problem-given-twice-advice"))
}

pub fn twice(fault: Message, again: Span, first: Span) -> Diagnostic {
    Diagnostic::error(fault).label(again, message!("problem-label-again")).label(first, message!("problem-label-first"))
}

fn unknown_key(member: &Member, section: &str, keys: &[&str]) -> Diagnostic {
    let (name, key) = (member.name(), &member.key.shown());
    let fault = Diagnostic::error(match section {
        "" => message!("problem-not-a-key-of-a-game", key = key),
        _ => message!("problem-not-a-key", key = key, section = quoted(section)),
    });
    let fault = fault.at(member.key.span);
    match keys::named(&name).map(|known| known.section) {
        Some("") => fault.advice(message!("problem-key-belongs-at-the-top", key = key)),
        Some(home) => fault.advice(message!("problem-key-belongs", key = key, section = quoted(home))),
        None if nearest(&name, keys).is_some() => fault.suggesting(&name, keys),
        None => {
            let keys = i18n::Value::list("list-and", keys.iter().map(|key| quoted(key)));
            fault.advice(message!("problem-keys-are", keys = keys))
        }
    }
}
