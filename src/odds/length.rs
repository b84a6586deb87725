//! How many turns one token's game lasts: the whole distribution, followed turn by turn.

use super::chain::Chain;
use super::figure::{Figure, TIE, TOLERANCE, Why};
use super::solver::{Progress, SMALLEST, Scalar, dot_product};
use super::turn::Turn;

const MOST_LISTED: usize = 100_000;
const LISTED_UNTIL: f64 = 1e-9;
/// Rounding errors add up from turn to turn, and stay under the tolerance for this many.
const MOST_TURNS: usize = 2_000_000;
/// The turns between two looks at the distribution. Every cycle of up to 8 turns divides it.
const PERIOD: usize = 840;

/// How far a game is followed.
#[derive(Clone, Copy)]
pub struct Effort {
    /// The share of finishing games that may be left when following stops.
    pub share_left: f64,
    /// In the units of [`Turn::work`].
    pub work: u64,
}

impl Effort {
    pub const FULL: Self = Self { share_left: 1e-13, work: 45_000_000_000 };

    /// A match goes on only while every token does, so its length needs less of each one's.
    pub fn for_a_match_of(players: usize) -> Self {
        Self { share_left: libm::pow(Self::FULL.share_left / 100.0, 1.0 / players.max(2) as f64), ..Self::FULL }
    }
}

pub struct Length {
    /// The chance of finishing on turn 1, 2 and so on.
    pub chances: Vec<f64>,
    /// The chance of finishing later than turn 0, 1 and so on. Summed from the far end, so that small
    /// ones keep their digits.
    pub later: Vec<f64>,
    /// The mean number of questions in turn 1, 2 and so on.
    pub questions: Vec<f64>,
    /// Why the lists end where they do, for a figure that needs later turns.
    pub cut_short: Why,
    /// Whether all later turns only repeat the last period on a smaller scale.
    has_settled: bool,
}

impl Length {
    /// `finish_chance` is by state.
    pub fn follow(chain: &Chain, finish_chance: &[f64], effort: Effort, progress: Progress) -> Figure<Self> {
        let turn = Turn::new(chain.space, chain.reach)?;
        let affordable = (effort.work / turn.work()).min(MOST_TURNS as u64) as usize;
        let finish = turn.openings.len();
        let finish_chance: Vec<f64> = turn.openings.iter().map(|&state| finish_chance[state]).collect();
        let [mut now, mut next] = turn.lists(chain.space.start());
        let still_to_finish = |now: &[f64]| dot_product(&finish_chance, now);
        let mut tail = still_to_finish(&now);
        let goal = tail * effort.share_left;

        let (mut chances, mut questions) = (Vec::new(), Vec::new());
        let mut shrinks_by = None;
        while tail > goal && chances.len() < affordable && shrinks_by.is_none() {
            let (before, tail_before) = (now.clone(), tail);
            for count in 1..=PERIOD {
                questions.push(turn.take(&mut now, &mut next));
                std::mem::swap(&mut now, &mut next);
                chances.push(if now[finish] < SMALLEST { 0.0 } else { now[finish] });
                if count % 24 == 0 {
                    for (chance, &finish_chance) in now.iter_mut().zip(&finish_chance) {
                        *chance = if finish_chance > 0.0 { chance.flushed() } else { 0.0 };
                    }
                    progress(chances.len() as f64 / affordable as f64);
                }
            }
            tail = still_to_finish(&now);
            let ratio = tail / tail_before;
            let periods_needed = (libm::log(goal / tail) / libm::log(ratio)).abs().min((MOST_TURNS / PERIOD) as f64);
            shrinks_by =
                is_multiple(&now[..finish], ratio, &before, TOLERANCE / periods_needed.max(1.0)).then_some(ratio);
        }

        // Once a period scales every square alike, so does each later one.
        while let Some(ratio) = shrinks_by.filter(|_| tail > goal && chances.len() < MOST_TURNS) {
            let last = chances.len() - PERIOD;
            for by_turn in [&mut chances, &mut questions] {
                by_turn.extend_from_within(last..);
                by_turn[last + PERIOD..].iter_mut().for_each(|value| *value *= ratio);
            }
            tail *= ratio;
        }
        let mut later = vec![tail; chances.len() + 1];
        for turn in (0..chances.len()).rev() {
            later[turn] = later[turn + 1] + chances[turn];
        }
        let cut_short = if chances.len() < MOST_TURNS { Why::TooMuchWork } else { Why::TooLong };
        Ok(Self { chances, later, questions, cut_short, has_settled: shrinks_by.is_some() })
    }

    pub fn tail(&self) -> f64 {
        self.later[self.chances.len()]
    }

    pub fn finished_by(&self, turn: usize) -> f64 {
        let so_far: f64 = self.chances[..turn].iter().sum();
        // A sum that rounds to just under 1, or to 1 too soon, would misstate whether all games are over.
        match (so_far > 1.0 - TIE, self.later[turn] > 0.0) {
            (true, false) => 1.0,
            (true, true) => 1.0 - TIE,
            (false, _) => so_far,
        }
    }

    /// The part worth listing, and the chance of finishing after it.
    pub fn listed(&self) -> Figure<(&[f64], f64)> {
        let is_end = |&turns: &usize| turns == MOST_LISTED || self.later[turns] < LISTED_UNTIL;
        let turns = (0..self.later.len()).find(is_end).ok_or(self.cut_short)?;
        Ok((&self.chances[..turns], self.later[turns]))
    }

    pub fn is_always_the_same(&self) -> bool {
        self.tail() == 0.0 && self.chances.iter().filter(|&&chance| chance > 0.0).count() == 1
    }

    /// Whether the chances stop at some turn, and do not just fade.
    pub fn stops(&self) -> bool {
        self.tail() == 0.0 && self.chances.iter().rfind(|&&chance| chance > 0.0) > Some(&TIE)
    }

    /// The first turn by which this share of the games that finish are over.
    pub fn quantile(&self, share: f64) -> Figure<usize> {
        let rest = self.later[0] * (1.0 - share);
        self.later.iter().position(|&later| later <= rest * (1.0 + TIE)).ok_or(self.cut_short)
    }

    pub fn median(&self) -> Figure<usize> {
        match self.later[0] {
            all if all > 0.5 + TIE => self.quantile(0.5 / all),
            // With exactly half finishing, the median is the last turn, if there is one.
            all if all > 0.5 - TIE && self.stops() => self.quantile(1.0),
            _ => Err(Why::HalfNeverFinish),
        }
    }

    /// The first of the likeliest turns.
    pub fn mode(&self) -> Figure<usize> {
        let peak = self.chances.iter().copied().fold(0.0, f64::max);
        if self.tail() > peak && !self.has_settled {
            return Err(self.cut_short);
        }
        let mut peaks = (1..).zip(&self.chances).filter(|&(_, &chance)| chance >= peak * (1.0 - TIE));
        let first = peaks.next().map(|(turn, _)| turn);
        // A very long game levels off so flatly that rounding would pick the turn.
        let is_plateau = peak < self.later[0] * 1e-9 && peaks.next().is_some();
        first.filter(|_| !is_plateau).ok_or(Why::NoClearPeak)
    }
}

fn is_multiple(now: &[f64], ratio: f64, before: &[f64], tolerance: f64) -> bool {
    now.iter().zip(before).all(|(now, before)| (now - ratio * before).abs() <= tolerance * now)
}
