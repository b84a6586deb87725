//! Where the squares' cards go when the ladders and snakes move. A card about an end follows it, and all others keep
//! their order.

use std::collections::{BTreeMap, BTreeSet};

use crate::game::{Ask, Board, Card, Connection, ConnectionKind, Game, Square};

/// Fewer cards than this, side by side, are no sign of a list.
const FEWEST_ITEMS: usize = 3;

/// An old connection, and the new one that takes over its cards.
pub type Replacement = (Connection, Connection);

/// For each square with words, the square that they go to.
pub type Destinations = BTreeMap<Square, Square>;

/// Whether an end has words that are about its ladder or snake. Where pictures are mostly on other squares, they were
/// laid out in an order of their own.
fn describes_connection(game: &Game, end: Square) -> bool {
    let is_a_picture_board = || {
        let pictured = game.words.iter().filter(|(_, words)| words.picture.is_some());
        let on_plain_squares = pictured.clone().filter(|&(&square, _)| is_plain(&game.board, square));
        2 * on_plain_squares.count() > pictured.count()
    };
    !is_plain(&game.board, end)
        && game.words.get(&end).is_some_and(|words| words.picture.is_none() || !is_a_picture_board())
        && !is_a_list(game)
}

/// Whether the cards skip no plain square. That is a sign of a list which was too long to keep off the ends, or was
/// pasted from one square on.
fn is_a_list(game: &Game) -> bool {
    let plain = || worded_stretch(game).filter(|&square| is_plain(&game.board, square));
    plain().all(|square| game.words.contains_key(&square)) && plain().count() >= FEWEST_ITEMS
}

/// The ordinary squares from the first with words to the last.
fn worded_stretch(game: &Game) -> impl Iterator<Item = Square> {
    let is_ordinary = |square: &Square| !is_special(&game.board, *square);
    let worded = || game.words.keys().copied().filter(is_ordinary);
    (worded().next().unwrap_or(1)..=worded().next_back().unwrap_or(0)).filter(is_ordinary)
}

/// Whether both ends have words, which then belong together: a cause, and its effect.
pub fn is_a_pair(game: &Game, connection: Connection) -> bool {
    [connection.from, connection.to].iter().all(|&end| describes_connection(game, end))
}

/// Whether the words on an end are about the square itself, or about another connection too.
pub fn cannot_follow(game: &Game, connection: Connection, end: Square) -> bool {
    let shares_them =
        |other: Connection| other != connection && [other.from, other.to].contains(&end) && is_a_pair(game, other);
    describes_connection(game, end) && (is_special(&game.board, end) || game.board.connections().any(shares_them))
}

/// The connections that cannot move without parting a pair of cards, as they lie on `board`.
pub fn pinned(game: &Game, board: &Board) -> Vec<Connection> {
    let pairs = game.board.connections().filter(|&one| is_a_pair(game, one));
    let pinned = pairs.filter(|&one| cannot_follow(game, one, one.from) || cannot_follow(game, one, one.to));
    pinned.filter_map(|one| kept_on(game, board, one)).collect()
}

/// The words that follow no connection, where `board` has their squares.
pub fn staying(game: &Game, board: &Board) -> BTreeMap<Square, Card> {
    let plain = game.words.iter().filter(|&(&square, _)| !describes_connection(game, square));
    plain.filter_map(|(&square, words)| Some((same_square(game, board, square)?, words.clone()))).collect()
}

/// Whether it matters to the odds where the words are.
pub fn affect_odds(game: &Game) -> bool {
    game.rules.ask != Ask::Never && game.deck.is_empty() && game.has_questions()
}

pub fn carried(game: &Game, destinations: &Destinations) -> BTreeMap<Square, Card> {
    destinations.iter().map(|(old, &new)| (new, game.words[old].clone())).collect()
}

/// Each old connection with words gets a new one of its kind, at about its place in the order. Pairs come first.
pub fn replacements(game: &Game, board: &Board) -> Vec<Replacement> {
    let kept = pinned(game, board).into_iter().filter(|&one| board.connection_from(one.from) == Some(one));
    let mut replacements: Vec<Replacement> =
        kept.filter_map(|new| Some((game.board.connection_from(new.from)?, new))).collect();
    for kind in [ConnectionKind::Climb, ConnectionKind::Slide] {
        let is_open = |one: &Connection| one.kind == kind && replacements.iter().all(|(old, _)| old.from != one.from);
        let old: Vec<_> = game.board.connections().filter(is_open).collect();
        let is_free = |one: &Connection| one.kind == kind && replacements.iter().all(|(_, new)| new != one);
        let new: Vec<_> = board.connections().filter(is_free).collect();

        let has_words =
            |rank: &usize| [old[*rank].from, old[*rank].to].iter().any(|&end| describes_connection(game, end));
        let mut worded: Vec<usize> = (0..old.len()).filter(has_words).collect();
        worded.sort_by_key(|&rank| !is_a_pair(game, old[rank]));
        worded.truncate(new.len());
        worded.sort_unstable();
        let wishes: Vec<usize> = worded.iter().map(|rank| rank * new.len() / old.len()).collect();
        replacements
            .extend(worded.iter().zip(in_order(&wishes, new.len())).map(|(&rank, index)| (old[rank], new[index])));
    }
    replacements
}

/// Where each card goes. `board` must have a square for each.
pub fn destinations(game: &Game, board: &Board, replacements: &[Replacement]) -> Destinations {
    let (mut destinations, mut taken) = (Destinations::new(), BTreeSet::new());
    let stay = |square: &Square| Some((*square, same_square(game, board, *square)?));
    let special = game.words.keys().filter(|&&square| is_special(&game.board, square)).filter_map(stay);
    let pairs = replacements.iter().filter(|(old, _)| is_a_pair(game, *old));
    let together = pairs.flat_map(|(old, new)| [(old.from, new.from), (old.to, new.to)]);
    // The words of a square where one ends and another starts are about the one that starts.
    let starts = replacements.iter().map(|(old, new)| (old.from, new.from));
    let ends = replacements.iter().map(|(old, new)| (old.to, new.to));
    let following = starts.chain(ends).filter(|&(old, _)| describes_connection(game, old));
    for (old, new) in special.chain(together).chain(following) {
        if game.words.contains_key(&old) && !destinations.contains_key(&old) && taken.insert(new) {
            destinations.insert(old, new);
        }
    }

    let loose: Vec<Square> = game.words.keys().copied().filter(|square| !destinations.contains_key(square)).collect();
    // Other words leave a new end, or the next layout would take them to be about it.
    let is_unbroken = is_a_list(game) && worded_stretch(game).all(|square| game.words.contains_key(&square));
    let may_stay_on_an_end =
        |square| loose.binary_search(&square).is_ok() && (is_unbroken || game.words[&square].picture.is_some());
    let free = free_squares(board, &taken, loose.len(), may_stay_on_an_end);
    let wishes: Vec<usize> = loose.iter().map(|old| free.partition_point(|square| square < old)).collect();
    destinations.extend(loose.iter().zip(in_order(&wishes, free.len())).map(|(&old, index)| (old, free[index])));
    destinations
}

/// At least `wanted` free squares, ascending. A card would seem to be about an end or an action, so such a square is a
/// last resort unless it `will_do`.
fn free_squares(
    board: &Board,
    taken: &BTreeSet<Square>,
    wanted: usize,
    will_do: impl Fn(Square) -> bool,
) -> Vec<Square> {
    let (mut free, mut others): (Vec<Square>, Vec<Square>) = (1..=board.finish())
        .filter(|square| !taken.contains(square))
        .partition(|&square| will_do(square) || is_plain(board, square) && !is_special(board, square));
    others.sort_by_key(|&square| (board.action_on(square).is_some(), board.connection_from(square).is_some()));
    free.extend(others.into_iter().take(wanted.saturating_sub(free.len())));
    free.sort_unstable();
    free
}

/// Ascending indices below `count`, each as near to its wish as leaves room for the others.
fn in_order(wishes: &[usize], count: usize) -> impl Iterator<Item = usize> {
    wishes.iter().enumerate().scan(0, move |next, (done, wish)| {
        let latest = count - (wishes.len() - done);
        let index = (*wish).clamp(*next, latest);
        *next = index + 1;
        Some(index)
    })
}

fn is_plain(board: &Board, square: Square) -> bool {
    board.connection_from(square).is_none() && !board.a_connection_ends_on(square)
}

fn is_special(board: &Board, square: Square) -> bool {
    square == 1 || square == board.finish() || board.action_on(square).is_some()
}

/// The square of `board` that stands for one of the game's. The finish maps to the finish, whatever its number.
fn same_square(game: &Game, board: &Board, square: Square) -> Option<Square> {
    if square == game.board.finish() { Some(board.finish()) } else { (square < board.finish()).then_some(square) }
}

fn kept_on(game: &Game, board: &Board, Connection { from, to, .. }: Connection) -> Option<Connection> {
    Some(Connection::between(same_square(game, board, from)?, same_square(game, board, to)?))
}
