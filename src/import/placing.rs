//! The squares that a list's items get. An item such as `Miss a turn` gets one where it could act.

use super::action_named;
use crate::diagnostic::Diagnostic;
use crate::game::{Action, Card, Game, Square};
use crate::i18n::{Count, message};

/// Whether the square could be given the action.
pub fn could_act(game: &Game, square: Square, action: Action) -> bool {
    let (board, start) = (&game.board, game.rules.start);
    let stays_on_the_board = match action {
        Action::MissTurn | Action::RollAgain => true,
        _ => action.target(square, start).is_some_and(|to| to != square && (start..=board.finish()).contains(&to)),
    };
    stays_on_the_board && square < board.finish() && board.connection_from(square).is_none()
}

/// Writes the items in order, evenly over the squares that have no words.
pub fn spread(items: &[String], game: &mut Game) -> Result<(), Diagnostic> {
    let board = &game.board;
    // No token rests where a ladder or a snake starts, and words at either end would seem to be about it.
    let awkwardness = |&square: &Square| match square {
        _ if square == board.finish() => 4,
        _ if square == 1 => 3,
        _ if board.connection_from(square).is_some() || board.action_on(square).is_some() => 2,
        _ => u8::from(board.a_connection_ends_on(square)),
    };
    let free: Vec<Square> = (1..=board.finish()).filter(|square| !game.words.contains_key(square)).collect();
    if items.len() > free.len() {
        return Err(Diagnostic::error(message!(
            "problem-list-no-room",
            count = Count(items.len()),
            room = Count(free.len())
        )));
    }
    let mut best = free.clone();
    best.sort_by_key(awkwardness);
    best.truncate(items.len().max(best.partition_point(|square| awkwardness(square) == 0)));
    best.sort_unstable();
    let even = (0..items.len()).map(|index| best[(2 * index + 1) * best.len() / (2 * items.len())]);
    for (square, item) in settled(items, even.collect(), &free, game).into_iter().zip(items) {
        game.words.insert(square, Card { text: item.clone(), ..Card::default() });
    }
    Ok(())
}

/// A square for each item, one after the other. `None` if they run off the board.
pub fn squares_from(first: Square, items: &[String], game: &Game) -> Option<Vec<Square>> {
    let free: Vec<Square> = (first.max(1)..=game.board.finish()).collect();
    Some(settled(items, free.get(..items.len())?.to_vec(), &free, game))
}

/// Moves the items from their `wanted` squares to others that are `free`, as little as lets each one act.
fn settled(items: &[String], wanted: Vec<Square>, free: &[Square], game: &Game) -> Vec<Square> {
    let is_possible = |action: &Action| free.iter().any(|&square| could_act(game, square, *action));
    let actions: Vec<Option<Action>> = items.iter().map(|item| action_named(item).filter(is_possible)).collect();
    let suits = |item: usize, square: Square| actions[item].is_none_or(|action| could_act(game, square, action));
    in_order(&wanted, free, suits).unwrap_or_else(|| exchanged(wanted, suits))
}

/// `None` if there is too little room to keep the order.
fn in_order(wanted: &[Square], free: &[Square], suits: impl Fn(usize, Square) -> bool) -> Option<Vec<Square>> {
    // The last place for each item that leaves room for those after it.
    let (mut latest, mut end) = (vec![0; wanted.len()], free.len());
    for item in (0..wanted.len()).rev() {
        end = free[..end].iter().rposition(|&square| suits(item, square))?;
        latest[item] = end;
    }
    let mut next = 0;
    let place = |item: usize| {
        let places = (next..=latest[item]).filter(|&place| suits(item, free[place]));
        let nearest = places.rev().min_by_key(|&place| free[place].abs_diff(wanted[item]))?;
        next = nearest + 1;
        Some(free[nearest])
    };
    (0..wanted.len()).map(place).collect()
}

/// Each item that is ill suited changes places with the nearest that can.
fn exchanged(mut squares: Vec<Square>, suits: impl Fn(usize, Square) -> bool) -> Vec<Square> {
    for item in 0..squares.len() {
        let others = (0..squares.len()).filter(|&other| suits(item, squares[other]) && suits(other, squares[item]));
        if let Some(other) = others.min_by_key(|other| other.abs_diff(item)) {
            squares.swap(item, other);
        }
    }
    squares
}
