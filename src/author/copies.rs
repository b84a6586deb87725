//! Other tapes for a game's scenarios, so that each pupil of a class can have her own.

use std::cmp::Reverse;

use crate::engine::{Pool, Rota, Then, Token, move_shows, step, trace};
use crate::game::{Chance, Event, Expect, Game, Roll, Scenario};

/// How many rolls may be tried, for all of a game's scenarios together.
const WORK: usize = 400_000;
/// By how many rolls a tape may be longer than the scenario's own, where too few are as long.
const LONGER: usize = 2;

pub struct Copies {
    /// For each sheet, its scenarios. No two sheets are the same.
    pub sheets: Vec<Vec<Scenario>>,
    /// Whether no further sheet exists, if there are fewer than were asked for.
    pub is_exhaustive: bool,
}

/// At most `count` sheets. Their tapes begin from the same squares as the game's own.
pub fn copies(game: &Game, count: usize, seed: u64) -> Copies {
    let (mut chance, mut is_exhaustive) = (Chance::new(seed), true);
    let mut longest_first: Vec<_> = game.scenarios.iter().enumerate().collect();
    longest_first.sort_by_key(|(_, scenario)| Reverse(scenario.rolls.len()));
    let mut choices = vec![Vec::new(); game.scenarios.len()];
    for (index, scenario) in longest_first {
        // Once every pupil has a tape of her own, a short scenario may as well stay short.
        let longer = if choices.iter().any(|others| others.len() == count) { 0 } else { LONGER };
        let mut tapes = find_tapes(game, scenario, Limits { count, longer, work: WORK / choices.len() }, &mut chance);
        chance.shuffle(&mut tapes.found);
        is_exhaustive &= tapes.is_exhaustive;
        choices[index] = tapes.found.into_iter().map(|rolls| with_rolls(scenario, rolls)).collect();
    }
    let possible = choices.iter().fold(1, |product: usize, choices| product.saturating_mul(choices.len()));
    Copies { sheets: (0..count.min(possible)).map(|number| sheet(&choices, number)).collect(), is_exhaustive }
}

/// A note may speak of the rolls, so it is kept only with the original tape.
fn with_rolls(scenario: &Scenario, rolls: Vec<Roll>) -> Scenario {
    let note = scenario.note.clone().filter(|_| rolls == scenario.rolls);
    Scenario { rolls, note, expect: Expect::default(), ..scenario.clone() }
}

/// Counts through every combination, in an order that takes each scenario through all its tapes before any comes twice.
fn sheet(choices: &[Vec<Scenario>], number: usize) -> Vec<Scenario> {
    // The tapes so far repeat together after `period` sheets, and make `combinations` different ones.
    let mut combinations: usize = 1;
    let mut tape = |tapes: &[Scenario]| {
        let period =
            (1..=tapes.len()).map(|times| combinations.saturating_mul(times)).find(|all| all % tapes.len() == 0);
        combinations = combinations.saturating_mul(tapes.len());
        tapes[(number + number % combinations / period.unwrap_or(usize::MAX)) % tapes.len()].clone()
    };
    choices.iter().map(|tapes| tape(tapes)).collect()
}

struct Tapes {
    /// The shortest come first.
    found: Vec<Vec<Roll>>,
    /// Whether every state was expanded. If so, and too few tapes were found, there are no more.
    is_exhaustive: bool,
}

/// How far to search.
struct Limits {
    count: usize,
    /// By how many rolls a tape may be longer than the scenario's own. It then ends as soon as the point is made.
    longer: usize,
    /// How many rolls may be played in all.
    work: usize,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct State {
    tokens: Vec<Token>,
    rota: Rota,
    is_over: bool,
    /// How many of the wanted events are shown.
    shown: usize,
}

/// An edge into a state: the index of a state in the layer before, and the roll.
type Edge = (usize, Roll);

/// How a state is reached.
#[derive(Default)]
struct Node {
    edges: Vec<Edge>,
    /// By how many tapes, counted no further than are wanted.
    tapes: usize,
}

/// The tapes that show a scenario's events. A breadth-first search makes one layer of states for each roll, and
/// the tapes are read backward from the states in which all events are shown.
fn find_tapes(game: &Game, scenario: &Scenario, limits: Limits, chance: &mut Chance) -> Tapes {
    let (played, stated) = (trace(game, scenario), &scenario.expect.shows);
    let wanted = if stated.is_empty() || !played.lacks(stated).is_empty() { played.point() } else { stated.clone() };
    let (length, throws) = (played.moves.len(), game.rules.throws());
    let rolls: Vec<Roll> = throws.iter().flat_map(|throw| [throw.faces.into(), Roll::wrong(throw.faces)]).collect();
    let beam_width = (limits.work / ((length + limits.longer) * throws.len()).max(1)).max(2);

    let tokens = played.opening.iter().copied().map(Token::on).collect();
    let mut own = State { tokens, rota: Rota::opened_by(scenario.first), is_over: false, shown: 0 };
    let (mut open, mut layers) = (vec![(0, own.clone())], vec![vec![Node { edges: Vec::new(), tapes: 1 }]]);
    let mut result = Tapes { found: Vec::new(), is_exhaustive: true };
    for depth in 0..=length + limits.longer {
        if depth >= length {
            let done: Vec<_> = open.extract_if(.., |(_, state)| state.shown == wanted.len()).collect();
            let ends = round_robin(done.iter().map(|&(index, _)| (index, layers[depth][index].tapes)));
            let missing = limits.count - result.found.len();
            result.found.extend(ends.take(missing).map(|(index, rank)| read_back(&layers, index, rank)));
        }
        if depth == length + limits.longer || result.found.len() == limits.count {
            break;
        }
        // The scenario's own tape is sure to arrive, and of the others those that are furthest on are the likeliest.
        open.sort_by_key(|(_, state)| (*state != own, Reverse(state.shown)));
        result.is_exhaustive &= open.len() <= beam_width;
        open.truncate(beam_width);

        let (mut states, mut nodes) = (Pool::default(), Vec::<Node>::new());
        for (index, state) in open.iter().filter(|(_, state)| !state.is_over) {
            for &roll in &rolls {
                let (next, asks) = state.after(game, roll, &wanted);
                // A wrong answer where nothing is asked would make the same sheet as a right one.
                if roll.is_wrong && !asks {
                    continue;
                }
                let at = states.index_of(next);
                nodes.resize_with(states.items.len(), Node::default);
                nodes[at].edges.push((*index, roll));
                nodes[at].tapes = limits.count.min(nodes[at].tapes + layers[depth][*index].tapes);
            }
        }
        nodes.iter_mut().for_each(|node| chance.shuffle(&mut node.edges));
        layers.push(nodes);
        open = states.items.into_iter().enumerate().collect();
        chance.shuffle(&mut open);
        if depth < length {
            own = own.after(game, scenario.rolls[depth], &wanted).0;
        }
    }
    result
}

/// The tape of this rank among those that lead to a state of the last layer.
fn read_back(layers: &[Vec<Node>], mut index: usize, mut rank: usize) -> Vec<Roll> {
    let back = |pair: &[Vec<Node>]| {
        let edges = pair[1][index].edges.iter().map(|&edge| (edge, pair[0][edge.0].tapes));
        let roll;
        ((index, roll), rank) = round_robin(edges).nth(rank).expect("the rank is below the count of tapes");
        roll
    };
    let mut tape: Vec<Roll> = layers.windows(2).rev().map(back).collect();
    tape.reverse();
    tape
}

/// Each item with each rank below its count: all the first ranks, then all the second, so that tapes differ widely.
fn round_robin<T: Copy>(counted: impl Iterator<Item = (T, usize)> + Clone) -> impl Iterator<Item = (T, usize)> {
    let most = counted.clone().map(|(_, count)| count).max().unwrap_or(0);
    (0..most).flat_map(move |rank| {
        counted.clone().filter(move |&(_, count)| rank < count).map(move |(item, _)| (item, rank))
    })
}

impl State {
    /// The next state, and whether the roll asks a question.
    fn after(&self, game: &Game, roll: Roll, wanted: &[Event]) -> (Self, bool) {
        let (seat, mut tokens) = (self.rota.seat(), self.tokens.clone());
        let from = tokens[seat].square();
        let (effect, then) = step(game, from, self.rota.stage(), roll);
        tokens[seat] = tokens[seat].after(&game.rules, effect.end, then);
        let to = tokens[seat].square();
        let shares = to != 0 && tokens.iter().filter(|token| token.square() == to).count() > 1;
        let shown =
            self.shown + move_shows(game, from, roll.faces, (effect, then), shares).supply(&wanted[self.shown..]);
        let rota = self.rota.after(game, then, tokens.len()).0;
        (Self { tokens, rota, is_over: then == Then::Wins, shown }, effect.answer.is_some())
    }
}
