//! The words on a board's squares.

use std::collections::BTreeMap;

use super::fields::{Fields, given_twice};
use super::tree::{Node, Value};
use crate::diagnostic::{Diagnostic, Report, Span};
use crate::game::{Square, Words};
use crate::text::grouped;

pub const KEYS: &[&str] = &["text", "answer"];

/// `on_connections` holds the start and the `text` of each connection that was written with one.
pub fn read(
    squares: Option<&Node>,
    on_connections: &[(&Node, &Node)],
    finish: Option<Square>,
    report: &mut Report,
) -> BTreeMap<Square, Words> {
    let members = match squares.map(|node| (node, &node.value)) {
        None => &[][..],
        Some((_, Value::Object(members))) => members,
        Some((node, _)) => {
            report.add(node.must_be("\"squares\"", "a map from a square to its words"));
            &[]
        }
    };
    let mut read: BTreeMap<Square, (Words, Span)> = BTreeMap::new();
    for (key, value) in members.iter().map(|member| (&member.key, &member.value)).chain(on_connections.iter().copied())
    {
        let square = key.number_in(1..=finish.unwrap_or(10_000), "a square with words", report);
        let Some((square, words)) = square.zip(words(value, report)) else { continue };
        match read.get(&square) {
            Some((first, _)) if first.text == words.text && words.answer.is_none() => {}
            Some(&(_, first)) => report.add(given_twice(&format!("the text of square {square}"), value.span, first)),
            None => drop(read.insert(square, (words, value.span))),
        }
    }
    read.into_iter().map(|(square, (words, _))| (square, words)).collect()
}

fn words(node: &Node, report: &mut Report) -> Option<Words> {
    if node.is_null() {
        return None;
    }
    if !matches!(node.value, Value::Object(_)) || node.member("pieces").is_some() {
        return Some(Words { text: bounded(node, "a square's words", report)?, answer: None });
    }
    let errors = report.errors();
    let fields = Fields::read(node, "a square's words", KEYS, report)?;
    let text = fields.get("text").and_then(|node| bounded(node, "a square's words", report));
    let answer = fields.get("answer").and_then(|node| bounded(node, "an answer", report));
    if text.is_none() && answer.is_some() && report.errors() == errors {
        report.add(Diagnostic::error("this answer has no question").at(node.span).hint("add the square's \"text\""));
    }
    Some(Words { text: text?, answer })
}

fn bounded(node: &Node, what: &str, report: &mut Report) -> Option<String> {
    let text = node.prose(what, report)?;
    let length = text.chars().count();
    if length > Words::LONGEST {
        let message = format!("{what} can have {} characters, not {}", grouped(Words::LONGEST), grouped(length));
        return report.fail(Diagnostic::error(message).at(node.span));
    }
    Some(text)
}
