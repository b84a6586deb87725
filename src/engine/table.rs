//! Every roll from every square, for a page that plays with a random die.

use std::collections::HashMap;

use super::step::{Effect, Then, streaks, turn_taking, walk, wins};
use crate::game::{Game, Throw};

pub struct MoveTable {
    /// The columns of `moves` and `turns`.
    pub throws: Vec<Throw>,
    /// Each distinct effect, and whether it wins.
    pub effects: Vec<(Effect, bool)>,
    /// By square and throw: an index into `effects`.
    pub moves: Vec<Vec<usize>>,
    /// By streak and throw: an effect that replaces the one in `moves`, and who goes on if it does
    /// not win.
    pub turns: Vec<Vec<(Option<usize>, Then)>>,
}

impl MoveTable {
    pub fn new(game: &Game) -> Self {
        let throws = game.rules.throws();
        let mut effects = Vec::new();
        let mut known = HashMap::new();
        let mut index_of = |effect| {
            *known.entry(effect).or_insert_with(|| {
                effects.push((effect, wins(game, effect)));
                effects.len() - 1
            })
        };
        let moves = (0..game.board.finish())
            .map(|from| throws.iter().map(|throw| index_of(walk(game, from, throw.faces.roll()))).collect())
            .collect();
        let turns = (0..streaks(&game.rules))
            .map(|streak| {
                let row = throws.iter().map(|throw| turn_taking(&game.rules, streak, throw.faces));
                row.map(|(penalty, then)| (penalty.map(&mut index_of), then)).collect()
            })
            .collect();
        Self { throws, effects, moves, turns }
    }
}
