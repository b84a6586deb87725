//! One layout, improved stroke by stroke: first for its looks alone, and then for its length as well.

use super::looks::{Eye, Flaws, Line};
use super::order::{Aim, Counts};
use super::pencil::Pencil;
use crate::engine::{Reach, Space};
use crate::game::{Board, Connection, Game, Square};
use crate::odds;

/// For each line.
const STROKES_FOR_LOOKS: usize = 600;
/// In units of ugliness.
const CROSSING: f64 = 12.0;
const TRAP: f64 = 1e6;
/// For each line: the ugliness that is worth one more standard deviation in each mean length.
const DRAGGING: f64 = 2.0;
/// A miss this small is not worth a stroke.
const NEAR_ENOUGH: f64 = 0.004;
/// The weight of a miss grows in this many rounds, each of which checks the aim against the exact figure.
const ROUNDS: usize = 10;

pub struct Draft<'a> {
    pencil: Pencil<'a>,
    eye: Eye,
    ladders: usize,
    lines: Vec<Line>,
    /// Only a board to solve: it has no words or scenarios.
    game: Game,
}

/// How one token fares on a layout.
enum Play {
    Finishes { mean: f64, deviation: f64 },
    Trapped(Vec<Square>),
}

impl<'a> Draft<'a> {
    pub fn new(bare: &'a Game, Counts { ladders, snakes }: Counts, seed: u64) -> Self {
        let mut pencil = Pencil::new(bare, ladders + snakes, seed);
        let lines = pencil.scribble(ladders + snakes);
        let eye = Eye::new(&bare.board, ladders, snakes, pencil.whims());
        let mut draft = Self { pencil, eye, ladders, lines, game: bare.clone() };
        draft.tidy();
        draft
    }

    pub fn into_game(mut self) -> Game {
        self.game.board = self.board(&self.lines);
        self.game
    }

    fn tidy(&mut self) {
        let strokes = STROKES_FOR_LOOKS * self.lines.len();
        for stroke in 0..strokes {
            let mut lines = self.lines.clone();
            let Some(changed) = self.pencil.alter(&mut lines) else { continue };
            let (before, after) = (self.eye.flaws(&self.lines, &changed), self.eye.flaws(&lines, &changed));
            let warmth = 0.15 + 2.5 * (1.0 - stroke as f64 / strokes as f64);
            if cost(after) - cost(before) <= warmth * self.pencil.leniency() {
                self.lines = lines;
            }
        }
    }

    /// Solves about `solves` layouts on the way.
    pub fn steer(&mut self, aim: Aim, solves: usize, progress: &dyn Fn(f64)) {
        let count = self.lines.len();
        let mut play = self.play(&self.lines.clone());
        let mut crossings = self.eye.flaws(&self.lines, &(0..count).collect::<Vec<_>>()).crossings;
        for round in (0..ROUNDS).take_while(|_| count > 0) {
            self.game.board = self.board(&self.lines);
            let target = aim.as_mean_turns(&self.game);
            let weight = count as f64 * 3.0 * libm::pow(1.6, round as f64);
            let badness = |play: &Play| play.badness(target, weight, DRAGGING * count as f64);
            let mut solved = 0;
            for _ in 0..40 * solves / ROUNDS {
                let Some((lines, changed)) = self.stroke(&play) else { continue };
                let (before, after) = (self.eye.flaws(&self.lines, &changed), self.eye.flaws(&lines, &changed));
                let now_crossing = crossings + after.crossings - before.crossings;
                // The most that the play may cost, if the stroke is to stand.
                let allowance = badness(&play) + cost(before) - cost(after) + 0.15 * self.pencil.leniency();
                // Most strokes look so much worse that no length could make up for it.
                if now_crossing > crossings.max(count / 10) || allowance < play.at_best(DRAGGING * count as f64) {
                    continue;
                }
                let trial = self.play(&lines);
                if badness(&trial) <= allowance {
                    (self.lines, play, crossings) = (lines, trial, now_crossing);
                }
                solved += 1;
                progress((round * solves / ROUNDS + solved) as f64 / solves as f64);
                if solved >= solves / ROUNDS {
                    break;
                }
            }
        }
    }

    /// Where the rules trap a token, a snake's head can take it away.
    fn stroke(&mut self, play: &Play) -> Option<(Vec<Line>, Vec<usize>)> {
        let mut lines = self.lines.clone();
        let snakes = lines.len() - self.ladders;
        let changed = match play {
            Play::Trapped(traps) if snakes > 0 && !traps.is_empty() && self.pencil.below(2) == 0 => {
                let (snake, trap) = (self.ladders + self.pencil.below(snakes), traps[self.pencil.below(traps.len())]);
                self.pencil.hang(&mut lines, snake, trap)
            }
            _ => self.pencil.alter(&mut lines),
        };
        Some((lines, changed?))
    }

    fn board(&self, lines: &[Line]) -> Board {
        let (ladders, snakes) = lines.split_at(self.ladders);
        let ladders = ladders.iter().map(|line| Connection::between(line.low, line.high));
        let snakes = snakes.iter().map(|line| Connection::between(line.high, line.low));
        Board::new(self.game.board.rows, self.game.board.columns, &ladders.chain(snakes).collect::<Vec<_>>())
    }

    fn play(&mut self, lines: &[Line]) -> Play {
        self.game.board = self.board(lines);
        match odds::mean_turns(&self.game).map(|mean| (mean, 0.0_f64)) {
            Ok((mean, variance)) => Play::Finishes { mean, deviation: variance.sqrt() },
            Err(_) => Play::Trapped(Reach::new(&Space::new(&self.game)).traps),
        }
    }
}

impl Play {
    fn badness(&self, target: f64, missing: f64, dragging: f64) -> f64 {
        match *self {
            Self::Finishes { mean, deviation } => {
                missing * (libm::log(mean / target).abs() - NEAR_ENOUGH).max(0.0) + dragging * deviation / mean
            }
            Self::Trapped(ref traps) => TRAP * (1 + traps.len()) as f64,
        }
    }

    /// The least badness to hope for from one stroke.
    fn at_best(&self, dragging: f64) -> f64 {
        match *self {
            Self::Finishes { mean, deviation } => dragging * 0.97 * deviation / mean,
            Self::Trapped(_) => 0.0,
        }
    }
}

fn cost(flaws: Flaws) -> f64 {
    flaws.ugliness + CROSSING * flaws.crossings as f64
}
