//! The words on a board's squares.

use std::collections::BTreeMap;

use super::card::{CardPlace, check_typing};
use crate::diagnostic::{Diagnostic, Report, Span};
use crate::game::{Card, Square};
use crate::gamefile::json::fields::twice;
use crate::gamefile::json::tree::{Member, Node};
use crate::gamefile::pictures::PictureReader;
use crate::i18n::message;

pub fn read(
    squares: Option<&Node>,
    finish: Option<Square>,
    pictures: &mut PictureReader,
    report: &mut Report,
) -> BTreeMap<Square, Card> {
    let mut read: BTreeMap<Square, (Card, Span)> = BTreeMap::new();
    let members = squares.and_then(|node| node.map(r#"{ "4": "..." }"#, report)).unwrap_or_default();
    for Member { key, value } in members {
        let place = CardPlace::Square(key.as_whole_number().map_or_else(|| key.shown(), |square| square.to_string()));
        let Some(card) = place.read(value, pictures, report) else { continue };
        let Some(square) = square(key, finish, report) else { continue };
        check_typing(&card, value, report);
        let (first, first_span) = read.entry(square).or_insert_with(|| (card.clone(), value.span));
        if is_part_of(first, &card) {
            *first = card;
        } else if !is_part_of(&card, first) {
            let fault = twice(message!("problem-words-differ", square = square), value.span, *first_span);
            report.add(fault.advice(message!("problem-given-twice-advice")));
        }
    }
    read.into_iter().map(|(square, (card, _))| (square, card)).collect()
}

/// Whether a square that has `whole` loses nothing without `part`.
fn is_part_of(part: &Card, whole: &Card) -> bool {
    part == whole || part.is_only_text() && part.text == whole.text
}

fn square(key: &Node, finish: Option<Square>, report: &mut Report) -> Option<Square> {
    // The key may be the start of a faulty connection, which is already reported.
    if report.has_error_at(key.span) {
        return None;
    }
    let (square, finish) = (key.whole_number(report)?, finish?);
    usize::try_from(square).ok().filter(|square| (1..=finish).contains(square)).or_else(|| {
        let off_board = Diagnostic::error(message!("problem-words-off-board", square = square, finish = finish));
        report.fail(off_board.at(key.span).advice(message!("problem-words-off-board-advice")))
    })
}
