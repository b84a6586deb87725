//! Puts moves into words, and keeps each wording once.

use std::collections::HashMap;
use std::hash::Hash;

use serde::Serialize;

use crate::engine::{Effect, Outcome, connections_taken, effect_shows};
use crate::game::{Event, Game, Square};
use crate::wording::Catalog;
use crate::wording::moves::{Audience, MoveWords, Narrator, TurnWords};

pub struct Writer<'a> {
    pub narrator: Narrator<'a>,
    pub tellings: Pool<Telling>,
    pub turn_words: Pool<TurnWords>,
    /// Why a guess missed.
    pub reasons: Pool<String>,
}

/// How to say and show what a roll did to the token.
#[derive(Clone, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Telling {
    #[serde(flatten)]
    words: MoveWords,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    overshoots: bool,
    /// Where the token turns round, on its way to the landing.
    #[serde(skip_serializing_if = "Option::is_none")]
    turns_on: Option<Square>,
}

impl<'a> Writer<'a> {
    pub fn new(game: &'a Game, catalog: &'a Catalog) -> Self {
        let narrator = Narrator::of_tapes(game, catalog);
        Self { narrator, tellings: Pool::default(), turn_words: Pool::default(), reasons: Pool::default() }
    }

    pub fn address(&mut self, audience: Audience) {
        self.narrator.audience = audience;
    }

    pub fn telling(&mut self, effect: Effect) -> usize {
        let game = self.narrator.game;
        self.tellings.index_of(Telling {
            words: self.narrator.move_words(effect),
            overshoots: effect_shows(game, effect, Event::Overshoot),
            turns_on: (effect.outcome == Outcome::Bounced).then(|| game.board.finish()),
        })
    }

    /// The start of each connection taken.
    pub fn via(&self, effect: Effect) -> Vec<Square> {
        let taken = effect.landing.into_iter().flat_map(|landing| connections_taken(self.narrator.game, landing));
        taken.map(|connection| connection.from).collect()
    }
}

/// Holds each distinct item once.
pub struct Pool<T> {
    pub items: Vec<T>,
    indices: HashMap<T, usize>,
}

impl<T> Default for Pool<T> {
    fn default() -> Self {
        Self { items: Vec::new(), indices: HashMap::new() }
    }
}

impl<T: Clone + Eq + Hash> Pool<T> {
    pub fn index_of(&mut self, item: T) -> usize {
        *self.indices.entry(item).or_insert_with_key(|item| {
            self.items.push(item.clone());
            self.items.len() - 1
        })
    }
}
