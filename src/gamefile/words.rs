//! The words on a board's squares.

use std::collections::BTreeMap;

use super::card::Holder;
use super::connections::listed_ends;
use super::fields::twice;
use super::pictures::Gallery;
use super::tree::{Member, Node, Value};
use crate::diagnostic::{Diagnostic, Report, Span};
use crate::game::{Card, Square};
use crate::i18n::message;

/// Moves the `text` of each connection to its start square, so that checks and edits find all words in one place.
pub fn gather(root: &mut Node) {
    let Some(Value::Object(board)) = root.member_mut("board").map(|board| &mut board.value) else { return };
    let mut gathered = Vec::new();
    for list in board.iter_mut() {
        let key = list.name();
        let Value::List(items) = &mut list.value.value else { continue };
        gathered.extend(items.iter_mut().filter_map(|item| take_text(&key, item)));
    }
    let Some(span) = gathered.first().map(|first| first.value.span) else { return };
    let index = board.iter().position(|member| member.name() == "squares").unwrap_or_else(|| {
        board.push(Member { key: Node::text_at(span, "squares"), value: Node { span, value: Value::Null } });
        board.len() - 1
    });
    match &mut board[index].value.value {
        Value::Object(squares) => squares.extend(gathered),
        nothing @ Value::Null => *nothing = Value::Object(gathered),
        _ => {}
    }
}

fn take_text(key: &str, connection: &mut Node) -> Option<Member> {
    connection.member("text")?;
    let (from, _) = listed_ends(key, connection)?;
    let square = Node::text_at(from.span, from.written()?);
    let Value::Object(members) = &mut connection.value else { return None };
    let text = members.remove(members.iter().position(|member| member.name() == "text")?);
    Some(Member { key: square, value: text.value })
}

pub fn read(
    squares: Option<&Node>,
    finish: Option<Square>,
    gallery: &mut Gallery,
    report: &mut Report,
) -> BTreeMap<Square, Card> {
    let mut read: BTreeMap<Square, (Card, Span)> = BTreeMap::new();
    let members = squares.and_then(|node| node.map(r#"{ "4": "..." }"#, report)).unwrap_or_default();
    for Member { key, value } in members {
        let holder = Holder::Square(key.as_whole_number().map_or_else(|| key.shown(), |square| square.to_string()));
        let Some(words) = holder.read(value, gallery, report) else { continue };
        let Some(square) = square(key, finish, report) else { continue };
        let (first, first_span) = read.entry(square).or_insert_with(|| (words.clone(), value.span));
        match () {
            () if is_part_of(&words, first) => {}
            () if is_part_of(first, &words) => *first = words,
            () => report.add(
                twice(message!("problem-words-differ", square = square), value.span, *first_span)
                    .advice(message!("problem-given-twice-advice")),
            ),
        }
    }
    read.into_iter().map(|(square, (words, _))| (square, words)).collect()
}

/// Whether a square that has `whole` loses nothing without `part`.
fn is_part_of(part: &Card, whole: &Card) -> bool {
    part == whole || part.is_only_text() && part.text == whole.text
}

fn square(key: &Node, finish: Option<Square>, report: &mut Report) -> Option<Square> {
    // A connection's end has had its message.
    if report.has_error_at(key.span) {
        return None;
    }
    let (square, finish) = (key.whole_number(report)?, finish?);
    usize::try_from(square).ok().filter(|square| (1..=finish).contains(square)).or_else(|| {
        let off_board = Diagnostic::error(message!("problem-words-off-board", square = square, finish = finish));
        report.fail(off_board.at(key.span).advice(message!("problem-words-off-board-advice")))
    })
}
