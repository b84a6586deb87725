//! Ladders and snakes as people list them: a map, pairs, or objects.

use std::fmt;

use super::fields::Fields;
use super::rules::ReadRules;
use super::tree::{Node, Value};
use super::values::fault;
use crate::diagnostic::{Diagnostic, Report, Span};
use crate::game::{ConnectionKind, Square};
use crate::wording::message;

const END_KEYS: &[&str] = &["from", "to", "start", "end", "head", "tail", "bottom", "top", "text"];

/// A connection that is not yet checked.
pub struct Written {
    pub kind: ConnectionKind,
    pub from: i64,
    pub to: i64,
    pub span: Span,
    from_span: Span,
    to_span: Span,
}

pub fn read(node: Option<&Node>, kind: ConnectionKind, report: &mut Report) -> Vec<Written> {
    let Some(node) = node else { return Vec::new() };
    let noun = kind.noun();
    let ends: Vec<(Span, &Node, &Node)> = match &node.value {
        Value::Object(members) => {
            members.iter().map(|m| (m.key.span.through(m.value.span), &m.key, &m.value)).collect()
        }
        Value::List(items) => {
            let listed = |item| ends_of(item, kind, report).map(|(from, to)| (item.span, from, to));
            items.iter().filter_map(listed).collect()
        }
        _ => {
            report.add(node.must_be(&format!("\"{noun}s\""), "a map from start square to end square"));
            Vec::new()
        }
    };
    let connection = |(span, from, to): (Span, &Node, &Node)| {
        let start = from.whole_number(&format!("a {noun}'s start"), report);
        let end = to.whole_number(&format!("a {noun}'s end"), report);
        Some(Written { kind, from: start?, to: end?, span, from_span: from.span, to_span: to.span })
    };
    ends.into_iter().filter_map(connection).collect()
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

fn ends_of<'a>(item: &'a Node, kind: ConnectionKind, report: &mut Report) -> Option<(&'a Node, &'a Node)> {
    let what = format!("a {}", kind.noun());
    let unclear = || {
        Diagnostic::error(format!("{what} needs exactly one start and one end"))
            .at(item.span)
            .hint("write [from, to], or { \"from\": ..., \"to\": ... }")
    };
    match &item.value {
        Value::List(pair) if pair.len() == 2 => Some((&pair[0], &pair[1])),
        Value::Object(members) => {
            let errors = report.errors();
            let fields = Fields::read(item, &what, END_KEYS, report).filter(|_| report.errors() == errors)?;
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

impl Written {
    pub fn faults(&self, finish: Option<Square>, rules: &ReadRules) -> Vec<Diagnostic> {
        let off_board: Vec<Diagnostic> = [(self.from, self.from_span, 1), (self.to, self.to_span, 0)]
            .into_iter()
            .filter_map(|(square, span, lowest)| Some(self.off_board(square, lowest, finish)?.at(span)))
            .collect();
        if off_board.is_empty() { self.misdirected(finish, rules).into_iter().collect() } else { off_board }
    }

    fn off_board(&self, square: i64, lowest: i64, finish: Option<Square>) -> Option<Diagnostic> {
        let (from, to) = (self.from, self.to);
        if square < lowest {
            let id = self.either("problem-ladder-off-board", "problem-snake-off-board");
            let off_board = fault(message!(id, from = from, to = to, square = square));
            return Some(off_board.advice(message!("problem-off-board-advice")));
        }
        let finish = finish.filter(|&finish| square > finish as i64)?;
        let id = self.either("problem-ladder-past-finish", "problem-snake-past-finish");
        let past_finish = fault(message!(id, from = from, to = to, square = square, finish = finish));
        Some(past_finish.advice(message!("problem-past-finish-advice")))
    }

    fn misdirected(&self, finish: Option<Square>, rules: &ReadRules) -> Option<Diagnostic> {
        let said =
            |id, advice| fault(message!(id, from = self.from, to = self.to)).at(self.span).advice(message!(advice));
        Some(match self.kind {
            _ if self.from == self.to => said(
                self.either("problem-ladder-goes-nowhere", "problem-snake-goes-nowhere"),
                "problem-goes-nowhere-advice",
            ),
            ConnectionKind::Climb if self.to < self.from => {
                said("problem-ladder-goes-down", "problem-wrong-way-advice")
                    .hint("list it under \"snakes\", or swap its ends")
            }
            ConnectionKind::Slide if self.to > self.from => said("problem-snake-goes-up", "problem-wrong-way-advice")
                .hint("list it under \"ladders\", or swap its ends"),
            _ if finish.is_some_and(|finish| finish as i64 == self.from) => {
                said("problem-snake-on-finish", "problem-snake-on-finish-advice")
            }
            _ if self.to == 0 && rules.start() == Some(1) => {
                said("problem-snake-ends-off-board", "problem-snake-ends-off-board-advice")
                    .label(rules.spot("start"), "so there is no square 0")
                    .hint("end it on 1, or set \"start\" to 0")
            }
            _ => return None,
        })
    }

    fn either(&self, of_a_ladder: &'static str, of_a_snake: &'static str) -> &'static str {
        if self.kind == ConnectionKind::Climb { of_a_ladder } else { of_a_snake }
    }
}

impl fmt::Display for Written {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} {} to {}", self.kind.noun(), self.from, self.to)
    }
}
