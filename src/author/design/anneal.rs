//! One layout, improved stroke by stroke: first for its looks alone, and then for its length as well.

use super::cards;
use super::cost::{Arrangement, Eye, Line};
use super::mutate::Pencil;
use super::order::{Aim, Counts};
use crate::engine::{Reach, Space, endless_turn};
use crate::game::{Board, Connection, Game, Square};
use crate::odds::turns_and_variance;

/// For each line.
const STROKES_FOR_LOOKS: usize = 600;
const STROKES_FOR_A_SOLVE: usize = 30;
/// How much uglier a stroke may make a layout, on average: more at first, and a little to the end.
const WARM: f64 = 2.5;
const COOL: f64 = 0.15;
/// A trap is worse than any miss.
const TRAP: f64 = 1e4;
/// For each line: the ugliness that is worth one more standard deviation in each mean length.
const DRAGGING: f64 = 7.0;
/// A miss this small is not worth a stroke.
const NEAR_ENOUGH: f64 = 0.004;
/// The weight of a miss grows in this many rounds, each of which checks the aim against the exact figure.
const ROUNDS: usize = 10;

pub struct Sketch<'a> {
    old: &'a Game,
    bare: &'a Board,
    pencil: Pencil<'a>,
    eye: Eye,
    ladders: usize,
    layout: Arrangement,
    /// Has the board that was solved last.
    game: Game,
}

/// How one token fares on a layout.
enum Play {
    Finishes { mean: f64, deviation: f64 },
    Trapped(Vec<Square>),
}

impl<'a> Sketch<'a> {
    /// The counts are of those to be added to `bare`.
    pub fn new(old: &'a Game, bare: &'a Game, Counts { ladders, snakes }: Counts, mut pencil: Pencil<'a>) -> Self {
        let eye = Eye::new(&bare.board, ladders, snakes, pencil.whims(ladders + snakes));
        let layout = eye.judge(pencil.scribble(ladders + snakes));
        Self { old, bare: &bare.board, pencil, eye, ladders, layout, game: bare.clone() }
    }

    /// The bare game with the layout on its board. It solves about `solves` layouts on the way.
    pub fn finish(mut self, aim: Aim, solves: usize, progress: &dyn Fn(f64)) -> Game {
        self.tidy(&|done| progress(0.4 * done));
        let rounds = if self.layout.lines.is_empty() { 0 } else { ROUNDS };
        for round in 0..rounds {
            let done_before = round as f64;
            let missing = 3.0 * libm::pow(1.6, done_before);
            self.steer(aim, missing, solves / ROUNDS, &|done| {
                progress(0.4 + 0.6 * (done_before + done) / ROUNDS as f64)
            });
        }
        self.lay(&self.layout.lines.clone());
        self.game
    }

    /// Simulated annealing: a stroke that looks worse may stand, less and less often.
    fn tidy(&mut self, progress: &dyn Fn(f64)) {
        let strokes = STROKES_FOR_LOOKS * self.layout.lines.len();
        for done in (0..strokes).map(|stroke| stroke as f64 / strokes as f64) {
            let Some(trial) = self.stroke(&[]) else { continue };
            if trial.ugliness <= self.layout.ugliness + (COOL + WARM * (1.0 - done)) * self.pencil.chance.exponential()
            {
                self.layout = trial;
                progress(done);
            }
        }
    }

    /// `missing` is the weight of a miss, for each line.
    fn steer(&mut self, aim: Aim, missing: f64, solves: usize, progress: &dyn Fn(f64)) {
        let lines = self.layout.lines.len();
        let mut play = self.play(&self.layout.lines.clone());
        let target = aim.as_mean_turns(&self.game);
        let badness = |play: &Play| lines as f64 * (play.dragging() + missing * play.miss(target));
        let mut solved = 0;
        for _ in 0..STROKES_FOR_A_SOLVE * solves {
            let Some(trial) = self.stroke(play.traps()) else { continue };
            // How bad the play may be, if the stroke is to stand.
            let allowance =
                badness(&play) + self.layout.ugliness - trial.ugliness + COOL * self.pencil.chance.exponential();
            // Most strokes look so much worse that no length could make up for it.
            let is_hopeless = allowance < 0.93 * lines as f64 * play.dragging();
            if is_hopeless || trial.crossings > self.layout.crossings.max(lines / 10) {
                continue;
            }
            let trial_play = self.play(&trial.lines);
            if badness(&trial_play) <= allowance {
                (self.layout, play) = (trial, trial_play);
            }
            solved += 1;
            progress(solved as f64 / solves as f64);
            if solved == solves {
                break;
            }
        }
    }

    /// Where the rules trap a token, a snake's head can take it away.
    fn stroke(&mut self, traps: &[Square]) -> Option<Arrangement> {
        let mut lines = self.layout.lines.clone();
        let snakes = lines.len() - self.ladders;
        let changed = if snakes > 0 && !traps.is_empty() && self.pencil.chance.below(2) == 0 {
            let (snake, trap) =
                (self.ladders + self.pencil.chance.below(snakes), traps[self.pencil.chance.below(traps.len())]);
            self.pencil.hang(&mut lines, snake, trap)?
        } else {
            self.pencil.alter(&mut lines)?
        };
        Some(self.eye.judge_change(&self.layout, lines, &changed))
    }

    fn lay(&mut self, lines: &[Line]) {
        let (ladders, snakes) = lines.split_at(self.ladders);
        let ladders = ladders.iter().map(|line| Connection::between(line.low, line.high));
        let snakes = snakes.iter().map(|line| Connection::between(line.high, line.low));
        let board =
            self.bare.with_connections(&self.bare.connections().chain(ladders).chain(snakes).collect::<Vec<_>>());
        if cards::decide_moves(self.old) {
            self.game.words =
                cards::carried(self.old, &cards::places(self.old, &board, &cards::heirs(self.old, &board)));
        }
        self.game.board = board;
    }

    fn play(&mut self, lines: &[Line]) -> Play {
        self.lay(lines);
        if endless_turn(&self.game).is_some() {
            return Play::Trapped(Vec::new());
        }
        match turns_and_variance(&self.game) {
            Ok((mean, variance)) => Play::Finishes { mean, deviation: variance.sqrt() },
            Err(_) => Play::Trapped(Reach::new(&Space::new(&self.game)).traps),
        }
    }
}

impl Play {
    /// How far the mean is from the target, as the logarithm of their ratio.
    fn miss(&self, target: f64) -> f64 {
        match self {
            Self::Finishes { mean, .. } => (libm::log(mean / target).abs() - NEAR_ENOUGH).max(0.0),
            Self::Trapped(traps) => TRAP * (1 + traps.len()) as f64,
        }
    }

    /// Of two boards with one mean, games drag on more often where their lengths vary more.
    fn dragging(&self) -> f64 {
        match self {
            Self::Finishes { mean, deviation } => DRAGGING * deviation / mean,
            Self::Trapped(_) => 0.0,
        }
    }

    fn traps(&self) -> &[Square] {
        match self {
            Self::Finishes { .. } => &[],
            Self::Trapped(traps) => traps,
        }
    }
}
