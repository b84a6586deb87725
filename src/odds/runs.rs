//! A sparse matrix kept as stretches of its diagonals. One throw takes consecutive squares to consecutive squares,
//! and a processor adds up such a stretch many entries at a time.

use super::solver::{add_multiple, add_multiples};

/// The runs that are carried in one pass: those of an ordinary die.
const TOGETHER: usize = 6;
/// A shorter run is quicker entry by entry.
const SHORTEST: usize = 8;

#[derive(Default)]
pub struct Runs {
    runs: Vec<Run>,
    /// From, to and chance.
    entries: Vec<(u32, u32, f64)>,
}

struct Run {
    from: usize,
    to: usize,
    length: usize,
    chance: f64,
}

impl Runs {
    /// Adds an entry, to the last run if it continues that.
    pub fn add(&mut self, from: usize, to: usize, chance: f64) {
        match self.runs.last_mut() {
            Some(run) if (run.from + run.length, run.to + run.length, run.chance) == (from, to, chance) => {
                run.length += 1
            }
            _ => {
                self.end_run();
                self.runs.push(Run { from, to, length: 1, chance });
            }
        }
    }

    fn end_run(&mut self) {
        if let Some(Run { from, to, length, chance }) = self.runs.pop_if(|run| run.length < SHORTEST) {
            self.entries.extend((0..length).map(|along| ((from + along) as u32, (to + along) as u32, chance)));
        }
    }

    /// Long runs overlap most, so they gain most from being carried together.
    pub fn finished(mut self) -> Self {
        self.end_run();
        self.runs.sort_by_key(|run| std::cmp::Reverse(run.length));
        self
    }

    pub fn times(mut self, factor: f64) -> Self {
        self.runs.iter_mut().for_each(|run| run.chance *= factor);
        self.entries.iter_mut().for_each(|(.., chance)| *chance *= factor);
        self
    }

    /// Adds the product of `from` and the matrix to `to`.
    pub fn carry(&self, from: &[f64], to: &mut [f64]) {
        let source = |run: &Run| &from[run.from..][..run.length];
        let (groups, rest) = self.runs.as_chunks::<TOGETHER>();
        for group in groups {
            let start = group.iter().map(|run| run.to).max().unwrap_or(0);
            let from_start = group.each_ref().map(|run| {
                let (before, from_start) = source(run).split_at(run.length.min(start - run.to));
                add_multiple(&mut to[run.to..], run.chance, before);
                from_start
            });
            add_multiples(&mut to[start..], group.each_ref().map(|run| run.chance), from_start);
        }
        rest.iter().for_each(|run| add_multiple(&mut to[run.to..], run.chance, source(run)));
        for &(source, target, chance) in &self.entries {
            to[target as usize] += chance * from[source as usize];
        }
    }

    /// In multiplications, with an allowance for starting each run.
    pub fn work(&self) -> u64 {
        self.runs.iter().map(|run| run.length as u64 + 20).sum::<u64>() + 5 * self.entries.len() as u64
    }
}
