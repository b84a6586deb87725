//! What the player is given: every move, worked out and put into words. `player/types.js` describes
//! the same shapes.

use std::collections::{BTreeMap, HashMap};
use std::hash::Hash;

use serde::Serialize;

use crate::art::{Layout, PIPS, Slot};
use crate::engine::{Effect, End, MoveTable, Then, Trace, connections_taken};
use crate::game::{Game, Players, Scenario, Seat, Square};
use crate::wording::moves::{self, Close, Deed};
use crate::wording::{practice, prompts, scenarios};

#[derive(Serialize)]
pub struct PlayData<'a> {
    names: &'a [String],
    scenarios: Vec<ScenarioData<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    live: Option<LiveData>,
    deeds: Vec<Deed>,
    closes: Vec<Close>,
    words: BTreeMap<&'static str, &'static str>,
    pips: [&'static str; 6],
    /// By the number of tokens on a square.
    crowds: BTreeMap<usize, Vec<Slot>>,
    /// By the number of players.
    waiting: BTreeMap<usize, Vec<Slot>>,
}

#[derive(Serialize)]
struct ScenarioData<'a> {
    id: &'a str,
    start: &'a [Square],
    first: Seat,
    opening: &'static str,
    moves: Vec<MoveData>,
}

#[derive(Serialize)]
struct MoveData {
    actor: Seat,
    from: Square,
    faces: Vec<usize>,
    roll: usize,
    tentative: Option<Square>,
    landing: Option<Square>,
    /// The start of each connection taken.
    via: Vec<Square>,
    to: Square,
    deed: usize,
    next: Option<Seat>,
    close: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    misses: Option<practice::Misses>,
}

/// `tentative`, `landing`, `via`, `to`, `wins` and `deed`. There is one for each square, so it has no keys.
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
struct LiveData {
    faces: Vec<usize>,
    dice: usize,
    start: Square,
    /// From a roll, with `=` after it for a double, to a column of `moves` and `turns`.
    columns: BTreeMap<String, usize>,
    effects: Vec<EffectData>,
    moves: Vec<Vec<usize>>,
    turns: Vec<Vec<TurnData>>,
    /// The close of a winning move.
    win: usize,
}

#[derive(Serialize)]
struct TurnData {
    /// 0 when the turn passes.
    streak: usize,
    close: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    effect: Option<usize>,
}

impl<'a> PlayData<'a> {
    pub fn new(game: &'a Game, traces: &'a [Trace]) -> Self {
        let mut writer = Writer { game, deeds: Pool::default(), closes: Pool::default() };
        let scenarios =
            game.scenarios.iter().zip(traces).map(|(scenario, trace)| writer.scenario(scenario, trace)).collect();
        let live = game.page.live.then(|| writer.live());
        let words =
            [(true, prompts::ALWAYS), (game.page.live, prompts::LIVE), (game.offers_practice(), practice::PROMPTS)];
        let (fewest, most) =
            if game.page.live { (1, Players::MOST) } else { (game.players.count(), game.players.count()) };
        let layout = Layout::for_page(game);
        Self {
            names: &game.players.0,
            scenarios,
            live,
            deeds: writer.deeds.items,
            closes: writer.closes.items,
            words: words.into_iter().filter(|(is_on, _)| *is_on).flat_map(|(_, words)| words.iter().copied()).collect(),
            pips: PIPS,
            crowds: (1..=most).map(|count| (count, Layout::crowd(count))).collect(),
            waiting: (fewest..=most).map(|players| (players, layout.waiting(players))).collect(),
        }
    }
}

struct Writer<'a> {
    game: &'a Game,
    deeds: Pool<Deed>,
    closes: Pool<Close>,
}

impl Writer<'_> {
    fn scenario<'a>(&mut self, scenario: &'a Scenario, trace: &'a Trace) -> ScenarioData<'a> {
        let game = self.game;
        let moves = (1..).zip(&trace.moves).map(|(number, played)| MoveData {
            actor: played.seat,
            from: played.from,
            faces: played.faces.to_vec(),
            roll: played.roll,
            tentative: played.tentative,
            landing: played.landing,
            via: played.connections.iter().map(|connection| connection.from).collect(),
            to: played.to,
            deed: self.deeds.index_of(moves::deed(game, played.effect)),
            next: played.next,
            close: self.closes.index_of(moves::close_on_tape(game, played, number == trace.moves.len())),
            misses: game.offers_practice().then(|| practice::misses(game, played)),
        });
        let opening = scenarios::opening(scenario);
        ScenarioData { id: &scenario.id, start: &trace.opening, first: scenario.first, opening, moves: moves.collect() }
    }

    fn effect(&mut self, effect: Effect, wins: bool) -> EffectData {
        let taken = effect.landing.into_iter().flat_map(|landing| connections_taken(self.game, landing));
        let via = taken.map(|connection| connection.from).collect();
        let to = match effect.end {
            End::On(square) => Destination::Square(square),
            End::WhereItStood => Destination::Noted("from"),
            End::WhereTheTurnBegan => Destination::Noted("began"),
        };
        let deed = self.deeds.index_of(moves::deed(self.game, effect));
        EffectData(effect.tentative, effect.landing, via, to, wins, deed)
    }

    fn live(&mut self) -> LiveData {
        let (game, rules) = (self.game, &self.game.rules);
        let table = MoveTable::new(game);
        let column_of: HashMap<_, _> =
            table.throws.iter().map(|throw| rules.throw_kind(throw.faces)).zip(0..).collect();
        let columns = rules.dice.outcomes().into_iter().map(|faces| {
            (
                format!("{}{}", faces.roll(), if faces.is_double() { "=" } else { "" }),
                column_of[&rules.throw_kind(faces)],
            )
        });
        let mut turn = |&(effect, then): &(Option<usize>, Then)| TurnData {
            streak: if let Then::RollsAgain { streak } = then { streak } else { 0 },
            close: self.closes.index_of(moves::close(game, then)),
            effect,
        };
        LiveData {
            faces: rules.dice.faces.clone(),
            dice: rules.dice.per_roll,
            start: rules.start,
            columns: columns.collect(),
            turns: table.turns.iter().map(|row| row.iter().map(&mut turn).collect()).collect(),
            effects: table.effects.iter().map(|&(effect, wins)| self.effect(effect, wins)).collect(),
            moves: table.moves,
            win: self.closes.index_of(moves::close(game, Then::Wins)),
        }
    }
}

/// Holds each distinct item once.
struct Pool<T> {
    items: Vec<T>,
    indices: HashMap<T, usize>,
}

impl<T> Default for Pool<T> {
    fn default() -> Self {
        Self { items: Vec::new(), indices: HashMap::new() }
    }
}

impl<T: Clone + Eq + Hash> Pool<T> {
    fn index_of(&mut self, item: T) -> usize {
        *self.indices.entry(item).or_insert_with_key(|item| {
            self.items.push(item.clone());
            self.items.len() - 1
        })
    }
}
