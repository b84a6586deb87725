//! The move table, in which a live game looks up each roll.

use std::collections::{BTreeMap, HashMap};

use serde::Serialize;

use super::writer::Writer;
use crate::engine::{Effect, End, MoveTable, Reach, Space, Then};
use crate::game::{Game, Square, Throw, file};
use crate::page::seal;
use crate::wording::moves::Audience;

#[derive(Serialize)]
pub struct LiveData {
    /// Tells this board and its rules from others in a browser's storage.
    key: String,
    faces: Vec<usize>,
    dice: usize,
    start: Square,
    /// From a roll, with `=` after it for a double, to a column of `moves` and `turns`.
    columns: BTreeMap<String, usize>,
    effects: Vec<EffectData>,
    moves: Vec<Vec<usize>>,
    turns: Vec<Vec<TurnData>>,
    /// The turn's words for a winning move.
    win: usize,
    traps: Vec<Square>,
    headings: Vec<String>,
}

/// `tentative`, `landing`, `via`, `to`, `wins` and `telling`. There is one for each square, so it has no keys.
#[derive(Serialize)]
struct EffectData(Option<Square>, Option<Square>, Vec<Square>, Destination, bool, usize);

#[derive(Serialize)]
#[serde(untagged)]
enum Destination {
    Square(Square),
    /// The name of a square that the player keeps note of.
    Noted(&'static str),
}

#[derive(Serialize)]
struct TurnData {
    /// 0 when the turn passes.
    streak: usize,
    words: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    effect: Option<usize>,
}

pub fn table(game: &Game, writer: &mut Writer) -> LiveData {
    writer.address(Audience::Children);
    let table = MoveTable::new(game);
    let mut turn = |(&(effect, then), throw): (&(Option<usize>, Then), &Throw)| TurnData {
        streak: if let Then::RollsAgain { streak } = then { streak } else { 0 },
        words: writer.turn_words.index_of(writer.narrator.turn_words(then, throw.faces)),
        effect,
    };
    LiveData {
        key: key(game),
        faces: game.rules.dice.faces.clone(),
        dice: game.rules.dice.per_roll,
        start: game.rules.start,
        columns: columns(game, &table.throws),
        turns: table.turns.iter().map(|row| row.iter().zip(&table.throws).map(&mut turn).collect()).collect(),
        effects: table.effects.iter().map(|&(effect, wins)| effect_data(effect, wins, writer)).collect(),
        win: writer.turn_words.index_of(writer.narrator.turn_words(Then::Wins, table.throws[0].faces)),
        moves: table.moves,
        traps: Reach::new(&Space::new(game)).traps,
        headings: writer.narrator.headings(),
    }
}

/// Words are left out, so that a saved game outlasts a mended spelling or another language.
fn key(game: &Game) -> String {
    let connections: Vec<_> = game.board.connections().collect();
    seal(&serde_json::json!([game.board.rows, game.board.columns, connections, file::written(game)["rules"]]))
}

fn columns(game: &Game, throws: &[Throw]) -> BTreeMap<String, usize> {
    let rules = &game.rules;
    let column_of: HashMap<_, _> = throws.iter().map(|throw| rules.throw_kind(throw.faces)).zip(0..).collect();
    let columns = rules.dice.outcomes().into_iter().map(|faces| {
        (format!("{}{}", faces.roll(), if faces.is_double() { "=" } else { "" }), column_of[&rules.throw_kind(faces)])
    });
    columns.collect()
}

fn effect_data(effect: Effect, wins: bool, writer: &mut Writer) -> EffectData {
    let to = match effect.end {
        End::On(square) => Destination::Square(square),
        End::WhereItStood => Destination::Noted("from"),
        End::WhereTheTurnBegan => Destination::Noted("began"),
    };
    EffectData(effect.tentative, effect.landing, writer.via(effect), to, wins, writer.telling(effect))
}
