//! Exact answers by Dixon's lifting. The system is factored once modulo a prime; each further solve
//! yields one more digit, in that base, of the answer; enough digits determine the fraction.

use std::fmt;

use dashu_int::UBig;

use super::scalar::Residue;
use super::{Network, Progress, Solver};
use crate::odds::Why;

/// In lowest terms.
#[derive(Clone, Debug, PartialEq)]
pub struct Fraction {
    pub numerator: UBig,
    pub denominator: UBig,
}

/// The sum of [`Solver::flow`] over each group of nodes, when `amount` enters at `source`.
pub fn exact_flow_totals<const GROUPS: usize>(
    network: &Network,
    (source, amount): (usize, u64),
    groups: [&[usize]; GROUPS],
    progress: Progress,
) -> Result<[Fraction; GROUPS], Why> {
    let solver = Solver::<Residue>::new(network, &|done| progress(0.2 * done))?;
    let prime = i128::from(Residue::PRIME);
    let leaving: Vec<u64> = (0..network.nodes()).map(|node| network.leaving(node)).collect();
    // No minor of such a matrix exceeds the product of its diagonal, which bounds both terms of each
    // fraction.
    let bits_of = |number: u64| (u64::BITS - number.leading_zeros()) as usize;
    let bits = leaving.iter().chain(&[amount, leaving.len() as u64]).map(|&factor| bits_of(factor)).sum::<usize>();
    let digits = 2 * bits / 60 + 2;

    let mut rest = vec![0_i128; network.nodes()];
    rest[source] = amount.into();
    let mut totals = groups.map(|_| UBig::ZERO);
    let mut modulus = UBig::ONE;
    for digit in 0..digits {
        progress(0.2 + 0.8 * digit as f64 / digits as f64);
        let x = solver.flow(&rest.iter().map(|rest| Residue(rest.rem_euclid(prime) as u64)).collect::<Vec<_>>());
        for (node, &Residue(x)) in x.iter().enumerate() {
            rest[node] -= i128::from(x) * i128::from(leaving[node]);
            network.edges(node).for_each(|(to, weight)| rest[to] += i128::from(x) * i128::from(weight));
        }
        rest.iter_mut().for_each(|rest| *rest /= prime);
        for (total, group) in totals.iter_mut().zip(groups) {
            *total += &modulus * UBig::from(group.iter().map(|&node| u128::from(x[node].0)).sum::<u128>());
        }
        modulus *= Residue::PRIME;
    }
    Ok(totals.map(|total| reconstruct(total % &modulus, modulus.clone(), bits)))
}

/// The one positive fraction with terms of at most `bits` bits that equals `value` modulo `modulus`.
/// It is where the extended Euclidean algorithm first gets that small.
fn reconstruct(value: UBig, modulus: UBig, bits: usize) -> Fraction {
    let bound = UBig::ONE << bits;
    let (mut previous, mut numerator) = (modulus, value);
    let (mut previous_denominator, mut denominator) = (UBig::ZERO, UBig::ONE);
    while numerator > bound {
        let quotient = &previous / &numerator;
        (previous, numerator) = (numerator.clone(), previous - &quotient * numerator);
        (previous_denominator, denominator) = (denominator.clone(), previous_denominator + quotient * denominator);
    }
    Fraction { numerator, denominator }
}

impl fmt::Display for Fraction {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}/{}", self.numerator, self.denominator)
    }
}
