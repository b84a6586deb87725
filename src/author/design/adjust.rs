//! The game's own layout, with as few ends moved as bring it to a length.

use super::cards::{self, Heir};
use super::cost::{Eye, Line};
use super::order::{Aim, Counts, turns_on};
use crate::engine::Space;
use crate::game::{Board, Connection, ConnectionKind, Game, Square};

const MOST_NUDGES: usize = 10;
/// How many layouts one nudge may solve, and how many states times rolls in all.
const MOST_SOLVES: usize = 2_500;
const MOST_ROLLS: usize = 1_500_000;
// What each thing costs, beside the eye's ugliness.
const ANOTHER_CONNECTION: f64 = 30.0;
const A_SQUARE_AWAY: f64 = 2.0;
const DISPLACED_WORDS: f64 = 60.0;
const MISS: f64 = 600.0;

struct Nudger<'a> {
    old: &'a Game,
    eye: Eye,
    /// Every connection, the ladders first.
    heirs: Vec<Heir>,
    /// Has the board that was tried last.
    trial: Game,
}

/// Each connection, and what becomes of it. It takes the cheapest move of one end that meets the aim or, while there
/// is none, the one that best closes the gap.
pub fn nudged(game: &Game, aim: Aim, progress: &dyn Fn(f64)) -> Option<Vec<Heir>> {
    let mut nudger = Nudger::new(game);
    for done in 0..MOST_NUDGES {
        progress(done as f64 / MOST_NUDGES as f64);
        let heirs = nudger.heirs.clone();
        let now = nudger.lay(&heirs);
        let target = aim.as_mean_turns(now);
        let miss = |game: &Game| turns_on(game).map_or(f64::INFINITY, |turns| libm::log(turns / target).abs());
        let gap = miss(now);
        let mut best: Option<(f64, f64, Vec<Heir>)> = None;
        for (cost, index, new) in nudger.moves() {
            let mut heirs = heirs.clone();
            heirs[index].1 = new;
            let trial = nudger.lay(&heirs);
            let miss = miss(trial);
            if aim.is_near(miss) && aim.measure(trial).is_some_and(|turns| aim.is_met_by(turns)) {
                return Some(heirs);
            } else if miss < gap && best.as_ref().is_none_or(|(least, ..)| cost + MISS * miss < *least) {
                best = Some((cost + MISS * miss, miss, heirs));
            }
        }
        // Later nudges seldom gain more than this one.
        let can_arrive = |&(_, miss, _): &(f64, f64, _)| aim.is_near(miss - (gap - miss) * (MOST_NUDGES - done) as f64);
        nudger.heirs = best.filter(can_arrive)?.2;
    }
    None
}

/// The game's board with the heirs in place of its connections.
pub fn board(game: &Game, heirs: &[Heir]) -> Board {
    game.board.with_connections(&heirs.iter().map(|&(_, new)| new).collect::<Vec<_>>())
}

impl<'a> Nudger<'a> {
    fn new(old: &'a Game) -> Self {
        let mut heirs: Vec<Heir> = old.board.connections().map(|one| (one, one)).collect();
        heirs.sort_by_key(|(one, _)| one.kind == ConnectionKind::Slide);
        let Counts { ladders, snakes } = Counts::of(&old.board);
        let eye = Eye::new(&board(old, &[]), ladders, snakes, vec![0.0; old.board.finish() + 1]);
        Self { old, eye, heirs, trial: old.clone() }
    }

    fn lay(&mut self, heirs: &[Heir]) -> &Game {
        self.trial.board = board(self.old, heirs);
        if cards::decide_moves(self.old) {
            self.trial.words = cards::carried(self.old, &cards::places(self.old, &self.trial.board, heirs));
        }
        &self.trial
    }

    /// Each move of one end to a square that has none, with its cost and the connection's index. The cheapest is first.
    fn moves(&self) -> Vec<(f64, usize, Connection)> {
        let (game, board) = (self.old, board(self.old, &self.heirs));
        let mut ways = Vec::new();
        let open = open_squares(game, &board);
        for (index, &(old, now)) in self.heirs.iter().enumerate() {
            let [start_is_free, end_is_free] = [old.from, old.to].map(|end| !cards::cannot_follow(game, old, end));
            let starts =
                open.iter().filter(|_| start_is_free).map(|&from| (old.from, from, Connection::between(from, now.to)));
            let ends = open.iter().filter(|_| end_is_free).map(|&to| (old.to, to, Connection::between(now.from, to)));
            let row = |square: Square| board.row_and_column(square.max(1)).0;
            let is_sound = |(.., new): &(_, _, Connection)| new.kind == old.kind && row(new.from) != row(new.to);
            ways.extend(starts.chain(ends).filter(is_sound).map(|way| (index, way)));
        }

        let space = Space::new(game);
        let affordable = (MOST_ROLLS / (space.size() * space.throws.len())).clamp(1, MOST_SOLVES);
        let looks = self.eye.judge(self.heirs.iter().map(|&(_, now)| Line::of(now)).collect());
        let priced = |&(index, (was, square, new)): &(usize, (Square, Square, Connection))| {
            let mut lines = looks.lines.clone();
            lines[index] = Line::of(new);
            let is_untouched = self.heirs[index].0 == self.heirs[index].1;
            let cost = self.eye.judge_change(&looks, lines, &[index]).ugliness
                + ANOTHER_CONNECTION * f64::from(is_untouched)
                + A_SQUARE_AWAY * self.eye.distance(was, square)
                + DISPLACED_WORDS * f64::from(square != was && game.words.contains_key(&square));
            (cost, index, new)
        };
        let mut moves: Vec<_> = ways.iter().step_by(ways.len().div_ceil(affordable).max(1)).map(priced).collect();
        moves.sort_by(|a, b| a.0.total_cmp(&b.0));
        moves
    }
}

/// A start where a step ends could close a loop.
fn open_squares(game: &Game, board: &Board) -> Vec<Square> {
    let stepped_to: Vec<_> = board.actions.keys().map(|&square| board.onward(square, game.rules.start)).collect();
    let is_open = |&square: &Square| board.is_bare(square) && !stepped_to.contains(&Some(square));
    (2..board.finish()).filter(is_open).collect()
}
