//! The squares' words, carried to a new layout.

use std::collections::BTreeMap;

use crate::game::{Board, Connection, ConnectionKind, Game, Square, Words};

/// Words travel with their connections, and the others keep their order. The board has a square for each.
pub fn carried(game: &Game, board: &Board) -> BTreeMap<Square, Words> {
    let mut loose = game.words.clone();
    let mut placed = BTreeMap::new();
    let pairs = [ConnectionKind::Climb, ConnectionKind::Slide].map(|kind| successors(game, board, kind)).concat();
    // The words of a square where one ends and another starts are about the one that starts.
    let starts = pairs.iter().map(|(old, new)| (old.from, new.from));
    for (old, new) in starts.chain(pairs.iter().map(|(old, new)| (old.to, new.to))) {
        placed.extend(loose.remove(&old).map(|words| (new, words)));
    }

    let is_plain = |&square: &Square| board.connection_from(square).is_none() && !board.a_connection_ends_on(square);
    let (mut free, mut ends): (Vec<Square>, Vec<Square>) =
        (1..=board.finish()).filter(|square| !placed.contains_key(square)).partition(is_plain);
    // On an end they would seem to be about its connection, so ends come last, and tails and tops before starts.
    ends.sort_by_key(|&square| board.connection_from(square).is_some());
    free.extend(ends.into_iter().take(loose.len().saturating_sub(free.len())));
    free.sort_unstable();

    let (mut next, mut left) = (0, loose.len());
    for (old, words) in loose {
        let in_proportion = 1 + (old - 1) * (board.finish() - 1) / (game.board.finish() - 1);
        let index = free.partition_point(|&square| square < in_proportion).clamp(next, free.len() - left);
        placed.insert(free[index], words);
        (next, left) = (index + 1, left - 1);
    }
    placed
}

/// The old connections of one kind that have words, in order, each with the new one at about its place in the order.
fn successors(game: &Game, board: &Board, kind: ConnectionKind) -> Vec<(Connection, Connection)> {
    let [old, new] =
        [&game.board, board].map(|board| board.connections().filter(|c| c.kind == kind).collect::<Vec<_>>());
    let has_words = |(_, old): &(usize, &Connection)| [old.from, old.to].iter().any(|end| game.words.contains_key(end));
    let worded: Vec<_> = old.iter().enumerate().filter(has_words).take(new.len()).collect();
    let mut next = 0;
    let successor = |(done, &(rank, &connection)): (usize, &(usize, &Connection))| {
        let index = (rank * new.len() / old.len()).clamp(next, new.len() - (worded.len() - done));
        next = index + 1;
        (connection, new[index])
    };
    worded.iter().enumerate().map(successor).collect()
}
