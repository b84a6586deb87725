//! JSON that remembers where it was written, and keeps a key that is given twice.

use crate::diagnostic::Span;

#[derive(Debug)]
pub struct Node {
    pub span: Span,
    pub value: Value,
}

#[derive(Debug)]
pub enum Value {
    Null,
    Boolean(bool),
    /// As written.
    Number(Box<str>),
    Text(Box<str>),
    List(Vec<Node>),
    Object(Vec<Member>),
    /// An item that an edit has removed. It holds its place in its list until all edits are made.
    Removed,
}

#[derive(Debug)]
pub struct Member {
    /// A node, so that a key can be read as a square or a player like any value.
    pub key: Node,
    pub value: Node,
}

impl Node {
    pub fn text_at(span: Span, text: &str) -> Self {
        Self { span, value: Value::Text(text.into()) }
    }

    pub fn is_null(&self) -> bool {
        matches!(self.value, Value::Null)
    }

    pub fn is_removed(&self) -> bool {
        matches!(self.value, Value::Removed)
    }

    /// The characters of a text or a number.
    pub fn written(&self) -> Option<&str> {
        match &self.value {
            Value::Number(text) | Value::Text(text) => Some(text),
            _ => None,
        }
    }

    pub fn member(&self, key: &str) -> Option<&Node> {
        let Value::Object(members) = &self.value else { return None };
        members.iter().find(|member| member.name() == key).map(|member| &member.value)
    }

    pub fn member_mut(&mut self, key: &str) -> Option<&mut Node> {
        let Value::Object(members) = &mut self.value else { return None };
        members.iter_mut().find(|member| member.name() == key).map(|member| &mut member.value)
    }
}

impl Member {
    pub fn span(&self) -> Span {
        self.key.span.through(self.value.span)
    }

    pub fn name(&self) -> String {
        normalized(self.key.written().unwrap_or_default())
    }
}

/// A key or keyword without its letter case and stray spaces.
pub fn normalized(word: &str) -> String {
    word.trim().to_lowercase()
}
