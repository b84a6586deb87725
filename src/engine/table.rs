//! The state machine as tables, for a page that plays with a random die.

use std::collections::HashMap;
use std::hash::Hash;

use super::effect::Effect;
use super::step::{Rota, Then, by_the_dice, stages};
use crate::game::{Action, Game, Seat, Throw};

pub struct MoveTable {
    /// The columns of `moves` and `turns`.
    pub throws: Vec<Throw>,
    /// Each distinct effect. One that asks has the index of what a wrong answer does instead.
    pub effects: Vec<(Effect, Option<usize>)>,
    /// By square and throw: an index into `effects`.
    pub moves: Vec<Vec<usize>>,
    /// By stage and throw: an effect that replaces the one in `moves`, and who goes on unless the effect decides.
    pub turns: Vec<Vec<(Option<usize>, Then)>>,
    /// In rounds: the effect of a wrong answer.
    pub no_turn: Option<usize>,
}

/// Where a roll leads among the players. Seats are counted on from that of the one who rolled.
pub struct Handover {
    pub next: Seat,
    pub skipped: Vec<Seat>,
    /// Those who still have a turn to miss.
    pub missing: Vec<Seat>,
    /// The row of the next roll.
    pub row: usize,
}

/// Holds each distinct item once.
pub struct Pool<T> {
    pub items: Vec<T>,
    indices: HashMap<T, usize>,
}

impl MoveTable {
    pub fn new(game: &Game) -> Self {
        let throws = game.rules.throws();
        let mut effects = Pool::default();
        let mut entry = |from, throw: &Throw| {
            let answered = |is_wrong| Effect::of(game, from, throw.faces.roll(), is_wrong);
            let right = answered(false);
            let wrong = right.answer.map(|_| effects.index_of((answered(true), None)));
            effects.index_of((right, wrong))
        };
        let moves =
            (0..game.board.finish()).map(|from| throws.iter().map(|throw| entry(from, throw)).collect()).collect();
        let turns = (0..stages(game)).map(|stage| {
            let row = throws.iter().map(|throw| by_the_dice(game, stage, throw.faces));
            row.map(|(penalty, then)| (penalty.map(|effect| effects.index_of((effect, None))), then)).collect()
        });
        let turns = turns.collect();
        let no_turn = game.has_rounds().then(|| effects.index_of((Effect::NO_TURN, None)));
        Self { throws, effects: effects.items, moves, turns, no_turn }
    }
}

impl Handover {
    /// The column of [`Self::table`] for what a roll did to the turn. After a win nobody rolls.
    pub fn column(then: Then) -> Option<usize> {
        match then {
            Then::RollsAgain { .. } => Some(0),
            Then::Passes => Some(1),
            Then::Misses => Some(2),
            Then::Wins => None,
        }
    }

    /// A row for each set of players who can have a turn to miss. A game begins in the first.
    pub fn table(game: &Game, players: usize) -> Vec<Vec<Self>> {
        let misses = game.board.has(Action::MissTurn).then_some(Then::Misses);
        let (mut rotas, mut rows) = (Pool::default(), Vec::new());
        rotas.index_of(Rota::default());
        while let Some(&rota) = rotas.items.get(rows.len()) {
            let handover = |then| {
                let (after, skipped) = rota.after(game, then, players);
                let missing = (0..players).filter(|&seat| after.must_miss(seat)).collect();
                Self { next: after.seat(), skipped, missing, row: rotas.index_of(after.as_seen_by_the_roller(players)) }
            };
            rows.push([Then::RollsAgain { streak: 0 }, Then::Passes].into_iter().chain(misses).map(handover).collect());
        }
        rows
    }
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
