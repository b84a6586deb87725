//! Ladders and snakes as people list them: a map, pairs, or objects.

use super::rules::ReadRules;
use crate::diagnostic::{Diagnostic, Fix, Report, Span};
use crate::game::{ConnectionKind, Square};
use crate::gamefile::json::tree::{Node, Value};
use crate::gamefile::shorthand::ends_of;
use crate::i18n::{Message, message};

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
    let ends: Vec<(Span, &Node, &Node)> = match &node.value {
        Value::List(items) => {
            let listed = |item| ends_of(item, kind, report).map(|(from, to)| (item.span, from, to));
            items.iter().filter_map(listed).collect()
        }
        _ => {
            let example = if kind == ConnectionKind::Climb { r#"{ "3": 11 }"# } else { r#"{ "14": 6 }"# };
            let members = node.map(example, report).unwrap_or_default();
            members.iter().map(|member| (member.span(), &member.key, &member.value)).collect()
        }
    };
    let connection = |(span, from, to): (Span, &Node, &Node)| {
        let start = from.whole_number(report);
        let end = to.whole_number(report);
        Some(Written { kind, from: start?, to: end?, span, from_span: from.span, to_span: to.span })
    };
    ends.into_iter().filter_map(connection).collect()
}

impl Written {
    /// Whether its start is a key, with no bracket before it.
    pub fn is_in_a_map(&self) -> bool {
        self.span.first_byte() == self.from_span.first_byte()
    }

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
            let off_board = Diagnostic::error(message!(id, from = from, to = to, square = square));
            return Some(off_board.advice(message!("problem-off-board-advice")));
        }
        let finish = finish.filter(|&finish| square > finish as i64)?;
        let id = self.either("problem-ladder-past-finish", "problem-snake-past-finish");
        let past_finish = Diagnostic::error(message!(id, from = from, to = to, square = square, finish = finish));
        Some(past_finish.advice(message!("problem-past-finish-advice")))
    }

    fn misdirected(&self, finish: Option<Square>, rules: &ReadRules) -> Option<Diagnostic> {
        let said = |id, advice| {
            Diagnostic::error(message!(id, from = self.from, to = self.to)).at(self.span).advice(message!(advice))
        };
        Some(match self.kind {
            _ if self.from == self.to => said(
                self.either("problem-ladder-goes-nowhere", "problem-snake-goes-nowhere"),
                "problem-goes-nowhere-advice",
            ),
            ConnectionKind::Climb if self.to < self.from => {
                said("problem-ladder-goes-down", "problem-ladder-goes-down-advice")
            }
            ConnectionKind::Slide if self.to > self.from => {
                said("problem-snake-goes-up", "problem-snake-goes-up-advice")
            }
            _ if finish.is_some_and(|finish| finish as i64 == self.from) => {
                said("problem-snake-on-finish", "problem-snake-on-finish-advice")
            }
            _ if self.to == 0 && rules.start() == Some(1) => {
                said("problem-snake-ends-off-board", "problem-snake-ends-off-board-advice")
                    .label(rules.span_of("start"), message!("problem-label-no-zero"))
                    .fix(Fix::set("rules.start", "0"))
            }
            _ => return None,
        })
    }

    pub fn label(&self) -> Message {
        message!(self.either("problem-label-ladder", "problem-label-snake"), from = self.from, to = self.to)
    }

    fn either(&self, of_a_ladder: &'static str, of_a_snake: &'static str) -> &'static str {
        if self.kind == ConnectionKind::Climb { of_a_ladder } else { of_a_snake }
    }
}
