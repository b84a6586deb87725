//! Where a token may be, while some of its rolls are still open.
//!
//! Tokens never affect each other. So the search need not choose a changed roll when it changes one: it carries each
//! token's set of squares, and later events narrow it.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::table::Rolls;
use crate::engine::{Rota, Then, Token};
use crate::game::{Events, Players, Seat, Square};

/// Names one set of places for one token.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Spread(u32);

/// A roll, and what it must show.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Demand {
    pub streak: usize,
    /// `None` leaves it open.
    pub throw: Option<usize>,
    pub events: Events,
}

/// Where a token may be after a roll, for each way in which the turn may go on.
type Outcomes = Rc<[(Then, Spread)]>;

/// The maps are only looked into, so their order never shows.
pub struct Spreads<'a> {
    pub rolls: &'a Rolls<'a>,
    /// How many tokens it has moved or sifted so far.
    pub work: u64,
    tokens: Vec<Rc<[Token]>>,
    names: FxHashMap<Rc<[Token]>, Spread>,
    outcomes: FxHashMap<(Spread, Demand), Outcomes>,
}

impl<'a> Spreads<'a> {
    pub fn new(rolls: &'a Rolls) -> Self {
        Self { rolls, work: 0, tokens: Vec::new(), names: FxHashMap::default(), outcomes: FxHashMap::default() }
    }

    pub fn of(&mut self, tokens: impl IntoIterator<Item = Token>) -> Spread {
        let mut tokens: Vec<Token> = tokens.into_iter().collect();
        self.work += tokens.len() as u64;
        tokens.sort_unstable();
        tokens.dedup();
        *self.names.entry(tokens.into()).or_insert_with_key(|tokens| {
            self.tokens.push(tokens.clone());
            Spread(self.tokens.len() as u32 - 1)
        })
    }

    /// In ascending order.
    pub fn tokens(&self, spread: Spread) -> &[Token] {
        &self.tokens[spread.0 as usize]
    }

    pub fn after(&mut self, spread: Spread, demand: Demand) -> Outcomes {
        if let Some(known) = self.outcomes.get(&(spread, demand)) {
            return known.clone();
        }
        let throws = demand.throw.map_or(0..self.rolls.throws.len(), |throw| throw..throw + 1);
        self.work += (throws.len() * self.tokens(spread).len()) as u64;
        let mut ways: Vec<(Then, Vec<Token>)> = Vec::new();
        for throw in throws {
            for &token in self.tokens(spread) {
                let (token, then, events) = self.rolls.play(token, demand.streak, throw);
                match ways.iter_mut().find(|(way, _)| *way == then) {
                    _ if !events.has_all(demand.events) => {}
                    Some((_, tokens)) => tokens.push(token),
                    None => ways.push((then, vec![token])),
                }
            }
        }
        let outcomes: Outcomes = ways.into_iter().map(|(then, tokens)| (then, self.of(tokens))).collect();
        self.outcomes.insert((spread, demand), outcomes.clone());
        outcomes
    }

    /// Both spreads, narrowed to each square of the board that they have in common.
    pub fn meetings(&mut self, mover: Spread, other: Spread) -> Vec<(Spread, Spread)> {
        let (movers, others) = (self.tokens[mover.0 as usize].clone(), self.tokens[other.0 as usize].clone());
        self.work += movers.len() as u64;
        let is_common = |square: Square| square != 0 && others.binary_search(&Token::on(square)).is_ok();
        let by_square = movers.chunk_by(|a, b| a.square() == b.square()).filter(|here| is_common(here[0].square()));
        by_square.map(|here| (self.of(here.iter().copied()), self.of([Token::on(here[0].square())]))).collect()
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Stage {
    /// How many of the old rolls are dealt with, and how many events are shown.
    pub played: u32,
    pub shown: u32,
    pub rota: Rota,
    pub tokens: [Spread; Players::MOST],
}

impl Stage {
    pub fn with(mut self, seat: Seat, spread: Spread) -> Self {
        self.tokens[seat] = spread;
        self
    }
}
