//! Elimination after Grassmann, Taksar and Heyman. A pivot is found as the sum of all that leaves its
//! row, never as one less what stays, so no digits cancel however rarely the walk gets out.

use super::Progress;
use super::scalar::{Scalar, add_multiple, add_multiples};
use crate::odds::Why;

/// In multiplications. Counting them, not seconds, gives the same answer on every machine.
const MOST_WORK: u64 = 100_000_000_000;
/// This many rows meet each finished row while it is in the cache.
const BLOCK: usize = 32;
/// This many finished rows are added to a row in one pass.
const GROUP: usize = 4;

#[derive(Default)]
pub struct Factors<T> {
    /// Left of the diagonal: the multipliers. Right of it: the row's chances, over its pivot. Zeros at
    /// the end are cut off.
    rows: Vec<Vec<T>>,
    /// For each row, its first column that is not zero.
    firsts: Vec<usize>,
    inverse_pivots: Vec<T>,
    leaks: Vec<T>,
}

impl<T: Scalar> Factors<T> {
    /// `rows[i][j]` is the chance of going from `i` to `j`, and `leaks[i]` that of getting out.
    pub fn new(rows: Vec<Vec<T>>, leaks: Vec<T>, progress: Progress) -> Result<Self, Why> {
        let size = rows.len();
        let mut factors = Self::default();
        let mut waiting = rows.into_iter().zip(leaks);
        let mut work = 0;
        while factors.rows.len() < size {
            let done = factors.rows.len();
            progress(done as f64 / size as f64);
            let mut block: Vec<(Vec<T>, T)> = waiting.by_ref().take(BLOCK).collect();
            for first in (0..done).step_by(GROUP) {
                work += block.iter_mut().map(|(row, _)| factors.eliminate_group(row, first)).sum::<u64>();
            }
            for (mut row, leak) in block {
                for column in done..factors.rows.len() {
                    factors.eliminate(&mut row, column, size);
                }
                factors.finish(row, leak)?;
            }
            if work > MOST_WORK {
                return Err(Why::TooMuchWork);
            }
        }
        Ok(factors)
    }

    /// Sends what `row` has in `column` on through that finished row, to the columns before `end`.
    fn eliminate(&self, row: &mut [T], column: usize, end: usize) {
        row[column] = row[column].flushed();
        let multiplier = row[column];
        if multiplier != T::ZERO {
            add_multiple(&mut row[column + 1..end], multiplier, self.upper(column));
        }
    }

    /// The same for a group of columns and to the row's end. Returns the work done.
    fn eliminate_group(&self, row: &mut [T], first: usize) -> u64 {
        let after = first + GROUP;
        if row[first..after].iter().all(|&entry| entry == T::ZERO) {
            return 0;
        }
        (first..after).for_each(|column| self.eliminate(row, column, after));
        let multipliers: [T; GROUP] = std::array::from_fn(|index| row[first + index]);
        let tails: [&[T]; GROUP] = std::array::from_fn(|index| self.rows[first + index].get(after..).unwrap_or(&[]));
        add_multiples(&mut row[after..], multipliers, tails);
        tails.iter().map(|tail| tail.len() as u64).sum()
    }

    fn finish(&mut self, mut row: Vec<T>, own_leak: T) -> Result<(), Why> {
        let index = self.rows.len();
        let leak = own_leak + dot(&row[..index], &self.leaks);
        let pivot = row[index + 1..].iter().fold(leak, |sum, &entry| sum + entry);
        if !pivot.is_safe_divisor() {
            return Err(Why::OutOfRange);
        }
        let inverse = pivot.inverse();
        row[index + 1..].iter_mut().for_each(|entry| *entry = (*entry * inverse).flushed());
        row.truncate(row.iter().rposition(|&entry| entry != T::ZERO).unwrap_or(0).max(index) + 1);
        self.firsts.push(row[..index].iter().position(|&entry| entry != T::ZERO).unwrap_or(index));
        self.rows.push(row);
        self.inverse_pivots.push(inverse);
        self.leaks.push(leak * inverse);
        Ok(())
    }

    fn lower(&self, row: usize) -> &[T] {
        &self.rows[row][self.firsts[row]..row]
    }

    fn upper(&self, row: usize) -> &[T] {
        &self.rows[row][row + 1..]
    }

    pub fn entries(&self) -> usize {
        (0..self.rows.len()).map(|row| self.lower(row).len() + self.upper(row).len()).sum()
    }

    /// Solves `x = source + x P`.
    pub fn flow(&self, mut x: Vec<T>) -> Vec<T> {
        for row in 0..x.len() {
            let here = x[row];
            add_multiple(&mut x[row + 1..], here, self.upper(row));
        }
        for row in (0..x.len()).rev() {
            x[row] = x[row] * self.inverse_pivots[row];
            let here = x[row];
            add_multiple(&mut x[self.firsts[row]..], here, self.lower(row));
        }
        x
    }

    /// Solves `x = cost + P x`.
    pub fn ahead(&self, mut x: Vec<T>) -> Vec<T> {
        for row in 0..x.len() {
            x[row] = (x[row] + dot(self.lower(row), &x[self.firsts[row]..])) * self.inverse_pivots[row];
        }
        for row in (0..x.len()).rev() {
            x[row] = x[row] + dot(self.upper(row), &x[row + 1..]);
        }
        x
    }
}

fn dot<T: Scalar>(a: &[T], b: &[T]) -> T {
    a.iter().zip(b).fold(T::ZERO, |sum, (&a, &b)| sum + a * b)
}
