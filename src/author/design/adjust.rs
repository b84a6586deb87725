//! A greedy search that brings the game's own layout to a length by moving as few ends as it can.

use super::cards::{self, Replacement};
use super::cost::{CostModel, Line};
use super::order::{Counts, Target, turns_on};
use crate::engine::Space;
use crate::game::{Board, Connection, ConnectionKind, Game, Square};

const MOST_STEPS: usize = 10;
/// How many layouts one step may solve, and how many states times rolls in all.
const MOST_SOLVES: usize = 2_500;
const MOST_ROLLS: usize = 1_500_000;
// The costs that are added to the cost model's.
const ANOTHER_CONNECTION: f64 = 30.0;
const A_SQUARE_AWAY: f64 = 2.0;
const DISPLACED_WORDS: f64 = 60.0;
const MISS_WEIGHT: f64 = 600.0;

struct Adjuster<'a> {
    old: &'a Game,
    model: CostModel,
    /// Every connection, the ladders first.
    replacements: Vec<Replacement>,
    /// The game on the board that was tried last.
    trial: Game,
}

/// What becomes of each connection. Each step takes the cheapest move of one end that meets the target or, if none
/// does, the one that best closes the gap.
pub fn adjusted(game: &Game, target: Target, progress: &dyn Fn(f64)) -> Option<Vec<Replacement>> {
    let mut adjuster = Adjuster::new(game);
    for done in 0..MOST_STEPS {
        progress(done as f64 / MOST_STEPS as f64);
        let replacements = adjuster.replacements.clone();
        let now = adjuster.apply(&replacements);
        let wanted_mean = target.as_mean_turns(now);
        let miss = |game: &Game| turns_on(game).map_or(f64::INFINITY, |turns| libm::log(turns / wanted_mean).abs());
        let gap = miss(now);
        let mut best: Option<(f64, f64, Vec<Replacement>)> = None;
        for (cost, index, new) in adjuster.moves() {
            let mut replacements = replacements.clone();
            replacements[index].1 = new;
            let trial = adjuster.apply(&replacements);
            let miss = miss(trial);
            if target.is_near(miss) && target.measure(trial).is_some_and(|turns| target.is_met_by(turns)) {
                return Some(replacements);
            }
            let total = cost + MISS_WEIGHT * miss;
            if miss < gap && best.as_ref().is_none_or(|(least, ..)| total < *least) {
                best = Some((total, miss, replacements));
            }
        }
        // Later steps seldom gain more than this one, so give up if that pace is too slow.
        let (_, miss, replacements) = best?;
        let expected_gain = (gap - miss) * (MOST_STEPS - done) as f64;
        if !target.is_near(miss - expected_gain) {
            return None;
        }
        adjuster.replacements = replacements;
    }
    None
}

/// The game's board with its connections replaced.
pub fn board(game: &Game, replacements: &[Replacement]) -> Board {
    game.board.with_connections(&replacements.iter().map(|&(_, new)| new).collect::<Vec<_>>())
}

impl<'a> Adjuster<'a> {
    fn new(old: &'a Game) -> Self {
        let mut replacements: Vec<Replacement> = old.board.connections().map(|one| (one, one)).collect();
        replacements.sort_by_key(|(one, _)| one.kind == ConnectionKind::Slide);
        let Counts { ladders, snakes } = Counts::of(&old.board);
        let model = CostModel::new(&board(old, &[]), ladders, snakes, vec![0.0; old.board.finish() + 1]);
        Self { old, model, replacements, trial: old.clone() }
    }

    fn apply(&mut self, replacements: &[Replacement]) -> &Game {
        self.trial.board = board(self.old, replacements);
        if cards::affect_odds(self.old) {
            self.trial.words =
                cards::carried(self.old, &cards::destinations(self.old, &self.trial.board, replacements));
        }
        &self.trial
    }

    /// Each move of one end to a square that has none, with its cost and the connection's index. The cheapest is first.
    fn moves(&self) -> Vec<(f64, usize, Connection)> {
        let (game, board) = (self.old, board(self.old, &self.replacements));
        let mut candidates = Vec::new();
        let open = open_squares(game, &board);
        for (index, &(old, now)) in self.replacements.iter().enumerate() {
            let [start_is_free, end_is_free] = [old.from, old.to].map(|end| !cards::cannot_follow(game, old, end));
            let starts =
                open.iter().filter(|_| start_is_free).map(|&from| (old.from, from, Connection::between(from, now.to)));
            let ends = open.iter().filter(|_| end_is_free).map(|&to| (old.to, to, Connection::between(now.from, to)));
            let row = |square: Square| board.row_and_column(square.max(1)).0;
            let is_sound = |(.., new): &(_, _, Connection)| new.kind == old.kind && row(new.from) != row(new.to);
            candidates.extend(starts.chain(ends).filter(is_sound).map(|candidate| (index, candidate)));
        }

        let space = Space::new(game);
        let affordable = (MOST_ROLLS / (space.size() * space.throws.len())).clamp(1, MOST_SOLVES);
        let layout = self.model.evaluate(self.replacements.iter().map(|&(_, now)| Line::of(now)).collect());
        let priced = |&(index, (was, square, new)): &(usize, (Square, Square, Connection))| {
            let mut lines = layout.lines.clone();
            lines[index] = Line::of(new);
            let is_untouched = self.replacements[index].0 == self.replacements[index].1;
            let cost = self.model.evaluate_change(&layout, lines, &[index]).cost
                + ANOTHER_CONNECTION * f64::from(is_untouched)
                + A_SQUARE_AWAY * self.model.distance(was, square)
                + DISPLACED_WORDS * f64::from(square != was && game.words.contains_key(&square));
            (cost, index, new)
        };
        let mut moves: Vec<_> =
            candidates.iter().step_by(candidates.len().div_ceil(affordable).max(1)).map(priced).collect();
        moves.sort_by(|a, b| a.0.total_cmp(&b.0));
        moves
    }
}

/// The squares that an end may move to. Where an action sends a token is not one, since that could close a loop.
fn open_squares(game: &Game, board: &Board) -> Vec<Square> {
    let stepped_to: Vec<_> = board.actions.keys().map(|&square| board.onward(square, game.rules.start)).collect();
    let is_open = |&square: &Square| board.is_vacant(square) && !stepped_to.contains(&Some(square));
    (2..board.finish()).filter(is_open).collect()
}
