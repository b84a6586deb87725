//! What a landing on a square does, where no ladder or snake starts.

use std::collections::BTreeMap;

use super::connections::Written;
use crate::diagnostic::{Diagnostic, Report, Span};
use crate::game::{Action, Square};
use crate::gamefile::json::fields::given_twice;
use crate::gamefile::json::tree::{Member, Node, normalized};
use crate::gamefile::json::values::whole_number;
use crate::i18n::message;
use crate::text::nearest;

/// What an action must fit, as far as it could be read.
pub struct Setting<'a> {
    pub finish: Option<Square>,
    pub start: Option<Square>,
    pub connections: &'a [Written],
}

/// The actions that have no fault, and where each was written.
pub fn read(node: Option<&Node>, setting: &Setting, report: &mut Report) -> BTreeMap<Square, (Action, Span)> {
    let members = node.and_then(|node| node.map(r#"{ "7": "miss-turn" }"#, report)).unwrap_or_default();
    let connections: BTreeMap<i64, &Written> = setting.connections.iter().map(|it| (it.from, it)).collect();
    let (mut first_spans, mut sound) = (BTreeMap::new(), BTreeMap::new());
    for member in members.iter().filter(|member| !member.value.is_null()) {
        let (Some(square), action) = (member.key.whole_number(report), action(&member.value, report)) else { continue };
        if let Some(first) = first_spans.insert(square, member.key.span) {
            report.add(given_twice(&member.key.shown(), member.key.span, first));
        } else if let Some(connection) = connections.get(&square) {
            let fault = Diagnostic::error(message!("problem-action-on-connection", square = square));
            let fault = fault.at(member.span()).label(connection.span, connection.label());
            report.add(fault.advice(message!("problem-action-on-connection-advice")));
        } else if let Some((action, finish)) = action.zip(setting.finish) {
            match placed(square, action, setting.start.unwrap_or(0), finish, member) {
                Ok(square) => drop(sound.insert(square, (action, member.span()))),
                Err(fault) => report.add(fault),
            }
        }
    }
    sound
}

fn action(node: &Node, report: &mut Report) -> Option<Action> {
    let word = normalized(node.written().unwrap_or_default()).replace(['−', '–'], "-");
    if let Some(distance) = whole_number(&word) {
        // The same on every platform, however large.
        return Some(Action::Step(distance.clamp(-1_000_000_000, 1_000_000_000) as isize));
    }
    let word = word.replace([' ', '_'], "-");
    Action::WORDS.iter().find(|&&(known, _)| known == word).map(|&(_, action)| action).or_else(|| {
        let (fault, words) = (message!("problem-not-an-action", given = node.shown()), Action::WORDS.map(|it| it.0));
        let fault = Diagnostic::error(fault).at(node.span);
        report.fail(match nearest(&word, &words) {
            Some(_) => fault.suggesting(&word, &words),
            None => fault.advice(message!("problem-not-an-action-advice")),
        })
    })
}

fn placed(square: i64, action: Action, start: Square, finish: Square, written: &Member) -> Result<Square, Diagnostic> {
    let target = match action {
        Action::Step(distance) => Some(square.saturating_add(distance as i64)),
        Action::Start => Some(start as i64),
        Action::MissTurn | Action::RollAgain => None,
    };
    let (fault, advice) = match target {
        _ if square == finish as i64 => {
            (message!("problem-action-on-finish", square = square), message!("problem-action-on-finish-advice"))
        }
        _ if !(1..finish as i64).contains(&square) => (
            message!("problem-action-off-board", square = square, finish = finish),
            message!("problem-action-off-board-advice"),
        ),
        Some(target) if target == square => {
            (message!("problem-step-goes-nowhere", square = square), message!("problem-step-goes-nowhere-advice"))
        }
        Some(target) if target > finish as i64 => (
            message!("problem-step-past-finish", square = square, target = target, finish = finish),
            message!("problem-step-past-finish-advice", most = finish as i64 - square),
        ),
        Some(target) if target < start as i64 => (
            message!("problem-step-before-start", square = square, target = target, start = start),
            message!("problem-step-before-start-advice", most = square - start as i64),
        ),
        _ => return Ok(square as Square),
    };
    Err(Diagnostic::error(fault).at(written.span()).advice(advice))
}
