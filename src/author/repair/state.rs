//! The states of the search. Tokens never affect each other, so a changed roll need not be chosen at once. A state
//! holds the set of squares on which each token may be, and later events narrow it.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::table::MoveTable;
use crate::engine::{Rota, Then, Token};
use crate::game::{Events, Players, Seat, Square};

/// The id of an interned set of places for one token.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct TokenSet(u32);

/// A roll, and what it must show.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Constraint {
    pub stage: usize,
    /// `None` leaves it open.
    pub throw: Option<usize>,
    pub events: Events,
}

/// Where a token may be after a roll, for each way in which the turn may go on.
type Outcomes = Rc<[(Then, TokenSet)]>;

/// The interned sets. The maps are never iterated, so their order cannot affect a result.
pub struct TokenSets<'a> {
    pub table: &'a MoveTable<'a>,
    /// How many tokens have been moved or compared so far.
    pub work: u64,
    tokens: Vec<Rc<[Token]>>,
    names: FxHashMap<Rc<[Token]>, TokenSet>,
    outcomes: FxHashMap<(TokenSet, Constraint), Outcomes>,
}

impl<'a> TokenSets<'a> {
    pub fn new(table: &'a MoveTable) -> Self {
        Self { table, work: 0, tokens: Vec::new(), names: FxHashMap::default(), outcomes: FxHashMap::default() }
    }

    pub fn of(&mut self, tokens: impl IntoIterator<Item = Token>) -> TokenSet {
        let mut tokens: Vec<Token> = tokens.into_iter().collect();
        self.work += tokens.len() as u64;
        tokens.sort_unstable();
        tokens.dedup();
        *self.names.entry(tokens.into()).or_insert_with_key(|tokens| {
            self.tokens.push(tokens.clone());
            TokenSet(self.tokens.len() as u32 - 1)
        })
    }

    /// In ascending order.
    pub fn tokens(&self, set: TokenSet) -> &[Token] {
        &self.tokens[set.0 as usize]
    }

    pub fn after(&mut self, set: TokenSet, constraint: Constraint) -> Outcomes {
        if let Some(known) = self.outcomes.get(&(set, constraint)) {
            return known.clone();
        }
        let throws = constraint.throw.map_or(0..self.table.throws.len(), |throw| throw..throw + 1);
        self.work += (throws.len() * self.tokens(set).len()) as u64;
        let mut ways: Vec<(Then, Vec<Token>)> = Vec::new();
        for throw in throws {
            for &token in self.tokens(set) {
                let (token, then, events) = self.table.play(token, constraint.stage, throw);
                match ways.iter_mut().find(|(way, _)| *way == then) {
                    _ if !events.has_all(constraint.events) => {}
                    Some((_, tokens)) => tokens.push(token),
                    None => ways.push((then, vec![token])),
                }
            }
        }
        let outcomes: Outcomes = ways.into_iter().map(|(then, tokens)| (then, self.of(tokens))).collect();
        self.outcomes.insert((set, constraint), outcomes.clone());
        outcomes
    }

    /// Both sets, narrowed to each square of the board that they have in common.
    pub fn meetings(&mut self, mover: TokenSet, other: TokenSet) -> Vec<(TokenSet, TokenSet)> {
        let (movers, others) = (self.tokens[mover.0 as usize].clone(), self.tokens[other.0 as usize].clone());
        self.work += movers.len() as u64;
        let is_common = |square: Square| square != 0 && others.binary_search(&Token::on(square)).is_ok();
        let by_square = movers.chunk_by(|a, b| a.square() == b.square()).filter(|here| is_common(here[0].square()));
        by_square.map(|here| (self.of(here.iter().copied()), self.of([Token::on(here[0].square())]))).collect()
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct State {
    /// How many of the old rolls are dealt with.
    pub played: u32,
    /// How many of the wanted events are shown.
    pub shown: u32,
    pub rota: Rota,
    pub tokens: [TokenSet; Players::MOST],
}

impl State {
    pub fn with(mut self, seat: Seat, set: TokenSet) -> Self {
        self.tokens[seat] = set;
        self
    }
}
