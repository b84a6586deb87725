//! An object whose keys are known in advance.

use super::tree::{Member, Node, Value};
use crate::diagnostic::{Diagnostic, Report, Span};
use crate::text::nearest;

#[derive(Default)]
pub struct Fields<'a> {
    pub span: Span,
    known: Vec<(&'static str, &'a Member)>,
    /// The keys that unknown ones resemble. They have had their message.
    misspelt: Vec<&'static str>,
}

impl<'a> Fields<'a> {
    pub fn read(node: &'a Node, what: &str, keys: &[&'static str], report: &mut Report) -> Option<Self> {
        let Value::Object(members) = &node.value else { return report.fail(node.must_be(what, "an object in { }")) };
        let mut fields = Self { span: node.span.first_byte(), ..Self::default() };
        for member in members {
            let name = member.name();
            match (keys.iter().find(|&&key| key == name), fields.member(&name)) {
                (_, Some(first)) => report.add(given_twice(&member.key.shown(), member.key.span, first.key.span)),
                (Some(key), None) => fields.known.push((key, member)),
                (None, None) => {
                    fields.misspelt.extend(nearest(&name, keys));
                    report.add(unknown_key(member, what, keys));
                }
            }
        }
        Some(fields)
    }

    /// For a section that may be left out.
    pub fn optional(node: Option<&'a Node>, what: &str, keys: &[&'static str], report: &mut Report) -> Self {
        node.and_then(|node| Self::read(node, what, keys, report)).unwrap_or_default()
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

    pub fn require(&self, key: &str, message: &str, hint: &str, report: &mut Report) -> Option<&'a Node> {
        if self.get(key).is_none() && !self.is_misspelt(key) {
            report.add(Diagnostic::error(message).at(self.span).hint(hint));
        }
        self.get(key)
    }
}

pub fn given_twice(what: &str, again: Span, first: Span) -> Diagnostic {
    twice(Diagnostic::error(format!("{what} is given twice")), again, first).hint("keep one of them")
}

pub fn twice(fault: Diagnostic, again: Span, first: Span) -> Diagnostic {
    fault.label(again, "again here").label(first, "first here")
}

fn unknown_key(member: &Member, what: &str, keys: &[&str]) -> Diagnostic {
    let (name, shown) = (member.name(), member.key.shown());
    let fault = Diagnostic::error(format!("{shown} is not a key of {what}")).at(member.key.span);
    match super::home_of(&name) {
        Some(home) => fault.hint(format!("{shown} belongs {home}")),
        None => fault.suggest(&name, keys, "keys here"),
    }
}
