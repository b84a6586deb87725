//! Simulated annealing of one layout: first for its looks alone, and then for its length as well.

use super::cards;
use super::cost::{CostModel, Layout, Line};
use super::mutate::Mutator;
use super::order::{Counts, Target};
use crate::engine::{Reach, Space, endless_turn};
use crate::game::{Board, Connection, Game, Square};
use crate::odds::turns_and_variance;

/// How many mutations are tried for each line, while only looks count.
const MUTATIONS_FOR_LOOKS: usize = 600;
const MUTATIONS_PER_SOLVE: usize = 30;
/// The temperature is how much a mutation may raise the cost, on average. It falls by the first, to the second.
const COOLING: f64 = 2.5;
const FINAL_TEMPERATURE: f64 = 0.15;
/// A trap is worse than any miss.
const TRAP_COST: f64 = 1e4;
/// The cost, for each line, of a standard deviation as large as the game's mean length.
const VARIATION_COST: f64 = 7.0;
/// A miss this small costs nothing.
const NEAR_ENOUGH: f64 = 0.004;
/// The weight of a miss grows over this many rounds. Each begins by working out the mean to aim at afresh.
const ROUNDS: usize = 10;

pub struct Annealer<'a> {
    old: &'a Game,
    base: &'a Board,
    mutator: Mutator<'a>,
    model: CostModel,
    ladders: usize,
    layout: Layout,
    /// The game on the board that was solved last.
    game: Game,
}

/// How one token fares on a layout.
enum Outcome {
    Finishes { mean: f64, deviation: f64 },
    Trapped(Vec<Square>),
}

impl<'a> Annealer<'a> {
    /// The counts are of the connections to add to `base`.
    pub fn new(old: &'a Game, base: &'a Game, Counts { ladders, snakes }: Counts, mut mutator: Mutator<'a>) -> Self {
        let model = CostModel::new(&base.board, ladders, snakes, mutator.bias(ladders + snakes));
        let layout = model.evaluate(mutator.random_lines(ladders + snakes));
        Self { old, base: &base.board, mutator, model, ladders, layout, game: base.clone() }
    }

    /// The base game with the final layout on its board. About `solves` layouts are solved on the way.
    pub fn run(mut self, target: Target, solves: usize, progress: &dyn Fn(f64)) -> Game {
        self.anneal_looks(&|done| progress(0.4 * done));
        let rounds = if self.layout.lines.is_empty() { 0 } else { ROUNDS };
        for round in 0..rounds {
            let done_before = round as f64;
            let miss_weight = 3.0 * libm::pow(1.6, done_before);
            self.anneal_length(target, miss_weight, solves / ROUNDS, &|done| {
                progress(0.4 + 0.6 * (done_before + done) / ROUNDS as f64)
            });
        }
        self.apply(&self.layout.lines.clone());
        self.game
    }

    /// A mutation that raises the cost may be accepted, less and less often.
    fn anneal_looks(&mut self, progress: &dyn Fn(f64)) {
        let mutations = MUTATIONS_FOR_LOOKS * self.layout.lines.len();
        for done in (0..mutations).map(|count| count as f64 / mutations as f64) {
            let Some(trial) = self.propose(&[]) else { continue };
            let temperature = FINAL_TEMPERATURE + COOLING * (1.0 - done);
            if trial.cost <= self.layout.cost + temperature * self.mutator.chance.exponential() {
                self.layout = trial;
                progress(done);
            }
        }
    }

    /// `miss_weight` is the cost of a miss, for each line.
    fn anneal_length(&mut self, target: Target, miss_weight: f64, solves: usize, progress: &dyn Fn(f64)) {
        let lines = self.layout.lines.len();
        let mut outcome = self.solve(&self.layout.lines.clone());
        let wanted_mean = target.as_mean_turns(&self.game);
        let outcome_cost =
            |outcome: &Outcome| lines as f64 * (outcome.variation_cost() + miss_weight * outcome.miss(wanted_mean));
        let mut solved = 0;
        for _ in 0..MUTATIONS_PER_SOLVE * solves {
            let Some(trial) = self.propose(outcome.traps()) else { continue };
            // The most that the new outcome may cost, if the mutation is to be accepted.
            let allowance = outcome_cost(&outcome) + self.layout.cost - trial.cost
                + FINAL_TEMPERATURE * self.mutator.chance.exponential();
            // Most mutations look so much worse that no length could make up for it, and need not be solved.
            let is_hopeless = allowance < 0.93 * lines as f64 * outcome.variation_cost();
            let is_tangled = trial.crossings > self.layout.crossings.max(lines / 10);
            if is_hopeless || is_tangled {
                continue;
            }
            let trial_outcome = self.solve(&trial.lines);
            if outcome_cost(&trial_outcome) <= allowance {
                (self.layout, outcome) = (trial, trial_outcome);
            }
            solved += 1;
            progress(solved as f64 / solves as f64);
            if solved == solves {
                break;
            }
        }
    }

    /// A mutated layout. Half of the time it puts a snake's head on a square that traps tokens, if there is one.
    fn propose(&mut self, traps: &[Square]) -> Option<Layout> {
        let mut lines = self.layout.lines.clone();
        let snakes = lines.len() - self.ladders;
        let changed = if snakes > 0 && !traps.is_empty() && self.mutator.chance.below(2) == 0 {
            let snake = self.ladders + self.mutator.chance.below(snakes);
            let trap = traps[self.mutator.chance.below(traps.len())];
            self.mutator.lead_down_from(&mut lines, snake, trap)?
        } else {
            self.mutator.mutate(&mut lines)?
        };
        Some(self.model.evaluate_change(&self.layout, lines, &changed))
    }

    fn apply(&mut self, lines: &[Line]) {
        let (ladders, snakes) = lines.split_at(self.ladders);
        let ladders = ladders.iter().map(|line| Connection::between(line.low, line.high));
        let snakes = snakes.iter().map(|line| Connection::between(line.high, line.low));
        let board =
            self.base.with_connections(&self.base.connections().chain(ladders).chain(snakes).collect::<Vec<_>>());
        if cards::affect_odds(self.old) {
            self.game.words = cards::carried(
                self.old,
                &cards::destinations(self.old, &board, &cards::replacements(self.old, &board)),
            );
        }
        self.game.board = board;
    }

    fn solve(&mut self, lines: &[Line]) -> Outcome {
        self.apply(lines);
        if endless_turn(&self.game).is_some() {
            return Outcome::Trapped(Vec::new());
        }
        match turns_and_variance(&self.game) {
            Ok((mean, variance)) => Outcome::Finishes { mean, deviation: variance.sqrt() },
            Err(_) => Outcome::Trapped(Reach::new(&Space::new(&self.game)).traps),
        }
    }
}

impl Outcome {
    /// How far the mean is from the target, as the logarithm of their ratio.
    fn miss(&self, wanted_mean: f64) -> f64 {
        match self {
            Self::Finishes { mean, .. } => (libm::log(mean / wanted_mean).abs() - NEAR_ENOUGH).max(0.0),
            Self::Trapped(traps) => TRAP_COST * (1 + traps.len()) as f64,
        }
    }

    /// Of two boards with the same mean, the one whose lengths vary more has more games that drag on.
    fn variation_cost(&self) -> f64 {
        match self {
            Self::Finishes { mean, deviation } => VARIATION_COST * deviation / mean,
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
