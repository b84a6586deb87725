//! Puts moves into words, and keeps each wording once.

use serde::Serialize;

use crate::engine::{Answer, Effect, Leg, Pool, effect_shows};
use crate::game::{Event, Game, Square};
use crate::i18n::Catalog;
use crate::i18n::moves::{Audience, MoveWords, Narrator, TurnWords};

pub struct Writer<'a> {
    pub narrator: Narrator<'a>,
    pub tellings: Pool<Telling>,
    pub turn_words: Pool<TurnWords>,
    /// Why a guess missed.
    pub reasons: Pool<String>,
}

/// How to say and show what a roll did to the token.
#[derive(Clone, PartialEq, Eq, Hash, Serialize)]
pub struct Telling {
    #[serde(flatten)]
    words: MoveWords,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    overshoots: bool,
}

/// What a move in a trace and an entry of the move table both say of an effect.
#[derive(Serialize)]
pub struct Shown {
    tentative: Option<Square>,
    landing: Option<Square>,
    #[serde(skip_serializing_if = "Option::is_none")]
    answer: Option<Answer>,
    via: Vec<Square>,
    path: Vec<Leg>,
    onward: Vec<Leg>,
    telling: usize,
}

impl<'a> Writer<'a> {
    pub fn new(game: &'a Game, catalog: &'a Catalog) -> Self {
        let narrator = Narrator::of_tapes(game, catalog);
        Self { narrator, tellings: Pool::default(), turn_words: Pool::default(), reasons: Pool::default() }
    }

    pub fn address(&mut self, audience: Audience) {
        self.narrator.audience = audience;
    }

    pub fn shown(&mut self, effect: Effect) -> Shown {
        let game = self.narrator.game;
        let overshoots = effect_shows(game, effect, Event::Overshoot);
        let [path, onward] = effect.path(game);
        Shown {
            tentative: effect.tentative,
            landing: effect.landing,
            answer: effect.answer,
            via: effect.connections(game).map(|connection| connection.from).collect(),
            path,
            onward,
            telling: self.tellings.index_of(Telling { words: self.narrator.move_words(effect), overshoots }),
        }
    }
}
