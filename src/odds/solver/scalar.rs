//! The two kinds of number that the solver works in. Neither offers subtraction.

use std::ops::{Add, Mul};

/// A chance below this is dropped, well before it turns subnormal and slows the processor.
const NEGLIGIBLE: f64 = 1e-300;
/// A result this far above all that was dropped is still right.
pub const SMALLEST: f64 = 1e-280;

pub trait Scalar: Copy + Default + PartialEq + Add<Output = Self> + Mul<Output = Self> {
    const ZERO: Self;

    fn from_weight(weight: u64) -> Self;
    fn inverse(self) -> Self;
    fn is_safe_divisor(self) -> bool;

    fn flushed(self) -> Self {
        self
    }
}

pub fn add_multiple<T: Scalar>(sum: &mut [T], factor: T, terms: &[T]) {
    for (sum, &term) in sum.iter_mut().zip(terms) {
        *sum = *sum + factor * term;
    }
}

/// Several of [`add_multiple`] in one pass. Most of the time on a large board is spent here. Wider
/// registers do the same sums in the same order, so the result does not depend on the processor.
#[multiversion::multiversion(targets("x86_64+avx2"))]
pub fn add_multiples<T: Scalar, const N: usize>(sum: &mut [T], factors: [T; N], rows: [&[T]; N]) {
    let shared = rows.iter().map(|row| row.len()).min().unwrap_or(0);
    let (sum, rest) = sum.split_at_mut(shared);
    let heads: [&[T]; N] = std::array::from_fn(|row| &rows[row][..shared]);
    for index in 0..shared {
        sum[index] = (0..N).fold(sum[index], |sum, row| sum + factors[row] * heads[row][index]);
    }
    for (factor, row) in factors.into_iter().zip(rows) {
        add_multiple(rest, factor, &row[shared..]);
    }
}

#[multiversion::multiversion(targets("x86_64+avx2"))]
pub fn add_products(sum: &mut [f64], factors: &[f64], terms: &[f64]) {
    for ((sum, factor), term) in sum.iter_mut().zip(factors).zip(terms) {
        *sum += factor * term;
    }
}

/// It keeps several sums, so that no addition waits for the one before.
#[multiversion::multiversion(targets("x86_64+avx2"))]
pub fn dot_product(factors: &[f64], terms: &[f64]) -> f64 {
    const SUMS: usize = 16;
    let ((factors, last_factors), mut sums) = (factors.as_chunks::<SUMS>(), [0.0; SUMS]);
    for (factors, terms) in factors.iter().zip(terms.as_chunks::<SUMS>().0) {
        sums = std::array::from_fn(|index| sums[index] + factors[index] * terms[index]);
    }
    add_products(&mut sums, last_factors, &terms[SUMS * factors.len()..]);
    sums.iter().sum()
}

impl Scalar for f64 {
    const ZERO: Self = 0.0;

    fn from_weight(weight: u64) -> Self {
        weight as f64
    }

    fn inverse(self) -> Self {
        self.recip()
    }

    fn is_safe_divisor(self) -> bool {
        self > SMALLEST
    }

    fn flushed(self) -> Self {
        if self < NEGLIGIBLE { 0.0 } else { self }
    }
}

/// A whole number modulo [`Residue::PRIME`].
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Residue(pub u64);

impl Residue {
    const BITS: u32 = 61;
    const SHORTFALL: u64 = 31;
    /// Not 2^61 - 1, which divides the sums of powers of two that a coin-like die gives.
    pub const PRIME: u64 = (1 << Self::BITS) - Self::SHORTFALL;

    /// 2^61 is 31 modulo the prime, so high bits fold down without a division.
    fn reduced(product: u128) -> Self {
        let fold = |x: u128| (x >> Self::BITS) * u128::from(Self::SHORTFALL) + (x & ((1 << Self::BITS) - 1));
        Self::below_twice_the_prime(fold(fold(product)) as u64)
    }

    fn below_twice_the_prime(value: u64) -> Self {
        Self(if value >= Self::PRIME { value - Self::PRIME } else { value })
    }
}

impl Add for Residue {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::below_twice_the_prime(self.0 + other.0)
    }
}

impl Mul for Residue {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self::reduced(u128::from(self.0) * u128::from(other.0))
    }
}

impl Scalar for Residue {
    const ZERO: Self = Self(0);

    fn from_weight(weight: u64) -> Self {
        Self(weight % Self::PRIME)
    }

    /// By Fermat's little theorem.
    fn inverse(self) -> Self {
        (0..Self::BITS).rev().fold(Self(1), |power, bit| match (Self::PRIME - 2) >> bit & 1 {
            1 => power * power * self,
            _ => power * power,
        })
    }

    fn is_safe_divisor(self) -> bool {
        self.0 != 0
    }
}
