//! The move table, in which a live game looks up each roll.

use std::collections::{BTreeMap, HashMap};

use serde::Serialize;
use serde_json::{Map, Value, json};

use crate::engine::{
    Effect, End, Handover, MoveTable, Reach, Space, Then, begins_with_a_question, by_the_board, stages, streaks,
};
use crate::game::{Faces, Game, Players, RollAgain, Rules, Seat, Square, Throw};
use crate::i18n::moves::Audience;
use crate::page::embed::seal;
use crate::page::writer::Writer;

#[derive(Serialize)]
pub struct LiveData {
    /// Tells this board and its rules from others in a browser's storage.
    key: String,
    faces: Vec<usize>,
    dice: usize,
    start: Square,
    /// From the faces, as a link writes them, to a column of `rolls`, `moves` and `turns`.
    columns: BTreeMap<String, usize>,
    rolls: Vec<usize>,
    effects: Vec<EffectData>,
    moves: Vec<Vec<usize>>,
    turns: Vec<Vec<TurnData>>,
    /// By the number of players.
    handovers: BTreeMap<usize, Vec<Vec<HandoverData>>>,
    /// By stage. In the middle of a turn, a token may yet be sent back out of a trap.
    traps: Vec<Vec<Square>>,
    headings: Vec<String>,
}

#[derive(Serialize)]
struct EffectData {
    #[serde(flatten)]
    shown: Map<String, Value>,
    to: Destination,
    #[serde(skip_serializing_if = "Option::is_none")]
    turn: Option<TurnData>,
    #[serde(skip_serializing_if = "Option::is_none")]
    wrong: Option<usize>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Destination {
    Square(Square),
    /// Where the token stood this many moves before this one.
    Earlier {
        back: usize,
    },
}

#[derive(Serialize)]
struct TurnData {
    stage: usize,
    words: usize,
    handover: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    effect: Option<usize>,
    /// Where the turn begins with a question: the effect of a wrong answer.
    #[serde(skip_serializing_if = "Option::is_none")]
    wrong: Option<usize>,
}

#[derive(Serialize)]
struct HandoverData {
    next: Seat,
    row: usize,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    skipped: Vec<Seat>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    missing: Vec<Seat>,
}

pub fn table(game: &Game, writer: &mut Writer) -> LiveData {
    writer.address(Audience::Children);
    let table = MoveTable::new(game);
    let any_faces = table.throws[0].faces;
    let mut turns_at = |(stage, row): (usize, &Vec<(Option<usize>, Then)>)| {
        let wrong = table.no_turn.filter(|_| begins_with_a_question(game, stage));
        let turn =
            |(&(effect, then), throw): (_, &Throw)| TurnData { effect, wrong, ..turn_data(then, throw.faces, writer) };
        row.iter().zip(&table.throws).map(turn).collect()
    };
    let handovers = |players| {
        let data = |Handover { next, skipped, missing, row }| HandoverData { next, row, skipped, missing };
        (players, Handover::table(game, players).into_iter().map(|row| row.into_iter().map(data).collect()).collect())
    };
    let mut traps = vec![Vec::new(); stages(game)];
    traps[0] = Reach::new(&Space::new(game)).traps;
    LiveData {
        key: key(game),
        faces: game.rules.dice.faces.clone(),
        dice: game.rules.dice.per_roll,
        start: game.rules.start,
        columns: columns(game, &table.throws),
        rolls: table.throws.iter().map(|throw| throw.faces.roll()).collect(),
        turns: table.turns.iter().enumerate().map(&mut turns_at).collect(),
        effects: table.effects.iter().map(|&(effect, wrong)| effect_data(effect, wrong, any_faces, writer)).collect(),
        moves: table.moves,
        handovers: (1..=Players::MOST).map(handovers).collect(),
        traps,
        headings: writer.narrator.headings(),
    }
}

/// All that decides what a game's rolls do. Browsers keep games under it, so a game's key must never change: a new rule
/// joins it only where the rule is used, as `ask` and the actions do.
fn key(game: &Game) -> String {
    let Rules { dice, start, overshoot, chain, roll_again, third_in_a_row, enter_on, ask } = &game.rules;
    let mut rules = json!({
        "die": dice.plain_sides().map_or_else(|| json!(dice.faces), |sides| json!(sides)),
        "dice_per_roll": dice.per_roll,
        "start": start,
        "overshoot": overshoot,
        "chain": chain,
        "roll_again_on": match roll_again {
            RollAgain::On(rolls) => json!(rolls),
            RollAgain::Doubles => json!("doubles"),
        },
        "third_in_a_row": third_in_a_row,
        "enter_on": enter_on,
    });
    if game.asks() {
        rules["ask"] = json!(ask);
    }
    let board = &game.board;
    let connections: Vec<_> = board.connections().collect();
    let mut parts = vec![json!(board.rows), json!(board.columns), json!(connections), rules];
    parts.extend((!board.actions.is_empty()).then(|| json!(board.actions)));
    seal(&parts.into())
}

fn columns(game: &Game, throws: &[Throw]) -> BTreeMap<String, usize> {
    let rules = &game.rules;
    let column_of: HashMap<_, _> = throws.iter().map(|throw| rules.throw_kind(throw.faces)).zip(0..).collect();
    rules.dice.outcomes().into_iter().map(|faces| (faces.to_string(), column_of[&rules.throw_kind(faces)])).collect()
}

fn turn_data(then: Then, faces: Faces, writer: &mut Writer) -> TurnData {
    let words = writer.turn_words.index_of(writer.narrator.turn_words(then, faces));
    TurnData {
        stage: then.stage(writer.narrator.game),
        words,
        handover: Handover::column(then),
        effect: None,
        wrong: None,
    }
}

/// What the board decides about a turn is said alike for any `faces`.
fn effect_data(effect: Effect, wrong: Option<usize>, faces: Faces, writer: &mut Writer) -> EffectData {
    let game = writer.narrator.game;
    let to = match effect.end {
        End::On(square) => Destination::Square(square),
        End::WhereItStood => Destination::Earlier { back: 0 },
        End::WhereTheTurnBegan => Destination::Earlier { back: streaks(&game.rules) - 1 },
    };
    let turn = by_the_board(game, effect).map(|then| turn_data(then, faces, writer));
    // Most effects are a plain walk to the landing, which the player takes as read.
    let usual = json!({ "tentative": effect.landing, "via": [], "path": [{ "walk": effect.landing }], "onward": [] });
    let mut shown = crate::json::value(&writer.shown(effect)).as_object().cloned().unwrap_or_default();
    shown.retain(|key, value| usual.get(key) != Some(value));
    EffectData { shown, to, turn, wrong }
}
