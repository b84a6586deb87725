//! The notes that tell an author what a design moved.

use super::cards::{Destinations, Replacement, is_a_pair};
use crate::diagnostic::Diagnostic;
use crate::game::{Board, Connection, ConnectionKind, Game, Square};
use crate::i18n::{Message, Value, message};
use crate::text::shortened;

/// How many characters of a card are quoted.
const QUOTED: usize = 24;

pub fn connection_moved((old, new): Replacement) -> Diagnostic {
    let (from, to, start, end) = (old.from, old.to, new.from, new.to);
    Diagnostic::note(match old.kind {
        ConnectionKind::Climb => {
            message!("problem-design-ladder-moved", from = from, to = to, start = start, end = end)
        }
        ConnectionKind::Slide => message!("problem-design-snake-moved", from = from, to = to, start = start, end = end),
    })
}

pub fn words_moved(
    game: &Game,
    board: &Board,
    replacements: &[Replacement],
    destinations: &Destinations,
) -> Vec<Diagnostic> {
    let quoted = |square: Square| match game.words[&square].text.as_str() {
        "" => Value::from(message!("picture-label")),
        text => shortened(&text.replace('\n', " "), QUOTED).into(),
    };
    let has_followed = |&(&from, &to): &(&Square, &Square)| {
        replacements.iter().any(|(old, new)| [(old.from, new.from), (old.to, new.to)].contains(&(from, to)))
    };
    let has_moved =
        |&(&from, &to): &(&Square, &Square)| from != to && (from, to) != (game.board.finish(), board.finish());
    let (followed, displaced): (Vec<_>, Vec<_>) = destinations.iter().filter(has_moved).partition(has_followed);
    let followed = followed.into_iter().map(|(&from, &to)| message!("problem-design-way", from = from, to = to));
    let displaced = (displaced.into_iter())
        .map(|(&from, &to)| message!("problem-design-words-way", words = quoted(from), from = from, to = to));

    let is_parted = |one: &Connection| {
        is_a_pair(game, *one)
            && board.connection_from(destinations[&one.from]).is_none_or(|new| new.to != destinations[&one.to])
    };
    let parted = game.board.connections().filter(is_parted).map(|Connection { from, to, .. }| {
        let (cause, effect) = (quoted(from), quoted(to));
        message!(
            "problem-design-words-pair",
            cause = cause,
            from = destinations[&from],
            effect = effect,
            to = destinations[&to]
        )
    });
    let notes = [
        series(parted).map(|pairs| {
            Diagnostic::warning(message!("problem-design-words-parted", pairs = pairs))
                .advice(message!("problem-design-words-parted-advice"))
        }),
        series(displaced).map(|moves| Diagnostic::note(message!("problem-design-words-displaced", moves = moves))),
        series(followed).map(|moves| Diagnostic::note(message!("problem-design-words-followed", moves = moves))),
    ];
    notes.into_iter().flatten().collect()
}

fn series(items: impl Iterator<Item = Message>) -> Option<Value> {
    let items: Vec<Value> = items.map(Value::from).collect();
    (!items.is_empty()).then_some(Value::Series(items))
}
