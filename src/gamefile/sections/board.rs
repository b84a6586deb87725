//! The board's size, and whether its ladders, snakes and actions fit together.

use std::collections::BTreeMap;

use super::actions::{self, Setting};
use super::connections::{self, Written};
use super::rules::ReadRules;
use super::squares;
use crate::diagnostic::{Diagnostic, Fix, Report, Span};
use crate::game::{Board, Card, Connection, ConnectionKind, Square};
use crate::gamefile::json::fields::Fields;
use crate::gamefile::pictures::PictureReader;
use crate::i18n::{Count, Message, message};
use crate::text::{joined, shortened};

const LONGEST_CHAIN: usize = 32;

#[derive(Default)]
pub struct ReadBoard {
    pub board: Option<Board>,
    pub finish: Option<Square>,
    pub words: BTreeMap<Square, Card>,
    pub span: Span,
    pub action_spans: BTreeMap<Square, Span>,
}

pub fn read(game: &Fields, rules: &ReadRules, pictures: &mut PictureReader, report: &mut Report) -> ReadBoard {
    let example = r#"{ "rows": 5, "columns": 5, "ladders": { "3": 11 } }"#;
    let node = game.require("board", message!("problem-no-board"), example, report);
    let Some(fields) = node.and_then(|node| Fields::read(node, "board", report)) else {
        return ReadBoard::default();
    };
    let span = game.member("board").map_or(fields.span, |member| member.key.span);
    let size = size(&fields, span, report);
    let finish = size.map(|(rows, columns)| rows * columns);

    let mut written = connections::read(fields.get("ladders"), ConnectionKind::Climb, report);
    written.extend(connections::read(fields.get("snakes"), ConnectionKind::Slide, report));
    written.sort_by_key(|connection| connection.span);
    let sound = sound_connections(&written, finish, rules, report);
    let setting = Setting { finish, start: rules.start(), connections: &written };
    let actions = actions::read(fields.get("actions"), &setting, report);
    let board = size.map(|(rows, columns)| {
        let connections: Vec<Connection> = sound.values().map(|&(connection, _)| connection).collect();
        let mut board = Board::new(rows, columns, &connections);
        board.actions = actions.iter().map(|(&square, &(action, _))| (square, action)).collect();
        board
    });
    if let Some(board) = board.as_ref().filter(|_| rules.rules.chain) {
        let span = |square| sound.get(&square).map_or_else(|| actions[&square].1, |&(_, span)| span);
        check_chains(board, rules.rules.start, span, report);
    }
    let words = squares::read(fields.get("squares"), finish, pictures, report);
    let action_spans = actions.into_iter().map(|(square, (_, span))| (square, span)).collect();
    ReadBoard { board, finish, words, span, action_spans }
}

fn size(fields: &Fields, span: Span, report: &mut Report) -> Option<(usize, usize)> {
    let mut side = |key, fault: fn(Count, &str) -> Message| {
        fields.get(key).map(|node| (node.span, node.count_up_to(Board::LONGEST_SIDE, fault, report)))
    };
    let rows = side("rows", |most, given| message!("problem-board-rows", most = most, given = given));
    let columns = side("columns", |most, given| message!("problem-board-columns", most = most, given = given));
    match (rows, columns) {
        (Some((span, Some(1))), Some((_, Some(1)))) => {
            report.fail(Diagnostic::error(message!("problem-board-too-small")).at(span))
        }
        (Some((_, rows)), Some((_, columns))) => rows.zip(columns),
        _ if fields.is_misspelt("rows") || fields.is_misspelt("columns") => None,
        (None, None) => {
            let note = Diagnostic::note(message!("problem-board-size-assumed")).at(span);
            report.add(note.advice(message!("problem-board-size-assumed-advice")));
            Some((10, 10))
        }
        (Some((span, _)), None) | (None, Some((span, _))) => {
            let fault = Diagnostic::error(message!("problem-board-one-side")).at(span);
            report.fail(fault.advice(message!("problem-board-one-side-advice")))
        }
    }
}

/// The connections that have no fault, by start square.
fn sound_connections(
    written: &[Written],
    finish: Option<Square>,
    rules: &ReadRules,
    report: &mut Report,
) -> BTreeMap<Square, (Connection, Span)> {
    let mut first_from = BTreeMap::new();
    let mut sound = BTreeMap::new();
    for connection in written {
        let faults = connection.faults(finish, rules);
        let first: &Written = first_from.entry(connection.from).or_insert(connection);
        if !std::ptr::eq(first, connection) {
            report.add(shared_start(first, connection));
        } else if faults.is_empty() {
            let (from, to) = (connection.from as Square, connection.to as Square);
            sound.insert(from, (Connection::between(from, to), connection.span));
        }
        faults.into_iter().for_each(|fault| report.add(fault));
    }
    sound
}

fn shared_start(first: &Written, second: &Written) -> Diagnostic {
    // In a map, two ladders or two snakes with one start are a key that is given twice.
    let id =
        if first.kind == second.kind && second.is_in_a_map() { "problem-start-twice" } else { "problem-shared-start" };
    let fault = Diagnostic::error(message!(id, square = first.from)).advice(message!("problem-shared-start-advice"));
    fault.label(second.span, second.label()).label(first.span, first.label())
}

fn check_chains(board: &Board, start: Square, span: impl Fn(Square) -> Span, report: &mut Report) {
    let mut is_reported = vec![false; board.finish() + 1];
    for first in 1..board.finish() {
        let mut squares = vec![first];
        while let Some(next) = board.onward(squares[squares.len() - 1], start) {
            let is_met_again = squares.contains(&next);
            squares.push(next);
            if is_met_again || squares.len() > LONGEST_CHAIN + 1 {
                break;
            }
        }
        let is_loop = squares[1..].ends_with(&[first]);
        let is_faulty = is_loop || squares.len() > LONGEST_CHAIN + 1;
        if !is_faulty || squares.iter().any(|&square| is_reported[square]) {
            continue;
        }
        squares.iter().for_each(|&square| is_reported[square] = true);
        let path = shortened(&joined(&squares, ", "), 80);
        let fault = if is_loop {
            let steps = squares.iter().zip(&squares[1..]).take(4);
            steps.fold(Diagnostic::error(message!("problem-chain-loop", squares = path)), |fault, (&from, &to)| {
                fault.label(span(from), message!("problem-label-leads", from = from, to = to))
            })
        } else {
            Diagnostic::error(message!("problem-chain-too-long", most = Count(LONGEST_CHAIN), squares = path))
                .at(span(first))
        };
        report.add(fault.advice(message!("problem-chain-advice")).fix(Fix::set("rules.chain", "false")));
    }
}
