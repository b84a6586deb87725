//! Linear systems of a random walk on a network, solved without a subtraction.
//!
//! Most edges lead forward, to a later node. The few nodes that a backward edge leads to are the
//! *hubs*. One sweep settles all other nodes once the hubs are known, so only the hubs are unknowns.

mod dense;
mod exact;
mod network;
mod scalar;

pub use exact::{Fraction, exact_flow_totals};
pub use network::Network;
pub use scalar::{SMALLEST, Scalar, add_multiple, add_multiples, add_products, dot_product};

use super::Why;
use dense::Factors;

/// Their matrix takes 512 MB.
const MOST_HUBS: usize = 8_000;
/// How many hubs one sweep follows at a time.
const LANES: usize = 32;

/// Is told, now and then, how much of the work is done, from 0 to 1.
pub type Progress<'a> = &'a dyn Fn(f64);

pub struct Solver<T> {
    /// For each node, its edges and their chances. An edge to hub `j` leads to `nodes + j`.
    edges: Vec<Vec<(u32, T)>>,
    /// For each node, one over the weight that leaves it.
    inverse_leaving: Vec<T>,
    hubs: Vec<usize>,
    factors: Factors<T>,
}

impl<T: Scalar> Solver<T> {
    pub fn new(network: &Network, progress: Progress) -> Result<Self, Why> {
        let nodes = network.nodes();
        let hubs = network.hubs();
        if hubs.len() > MOST_HUBS {
            return Err(Why::TooMuchWork);
        }
        let mut slot: Vec<u32> = (0..nodes as u32).collect();
        for (index, &hub) in hubs.iter().enumerate() {
            slot[hub] = (nodes + index) as u32;
        }
        let inverse_leaving: Vec<T> = (0..nodes).map(|node| T::from_weight(network.leaving(node)).inverse()).collect();
        let chance = |node: usize, weight| T::from_weight(weight) * inverse_leaving[node];
        let edges = (0..nodes)
            .map(|node| network.edges(node).map(|(to, weight)| (slot[to], chance(node, weight))).collect())
            .collect();
        let leaks: Vec<T> = (0..nodes).map(|node| chance(node, network.leak(node))).collect();

        let mut solver = Self { edges, inverse_leaving, hubs, factors: Factors::default() };
        let leaks = solver.at_hubs(&solver.pull(&leaks, &vec![T::ZERO; solver.hubs.len()]));
        solver.factors = Factors::new(solver.hub_to_hub(progress), leaks, &|done| progress(0.3 + 0.7 * done))?;
        Ok(solver)
    }

    /// Solves `leaving(s) x(s) = source(s) + Σ x(r) weight(r, s)`: what passes through each node.
    pub fn flow(&self, source: &[T]) -> Vec<T> {
        let nodes = self.edges.len();
        let mut departures = vec![T::ZERO; self.hubs.len()];
        if !self.hubs.is_empty() {
            let arrivals = &self.push(source, &departures)[nodes..];
            departures = self.factors.flow(self.hubs.iter().zip(arrivals).map(|(&hub, &x)| source[hub] + x).collect());
        }
        let all = self.push(source, &departures);
        all.into_iter().zip(&self.inverse_leaving).map(|(x, &inverse)| x * inverse).collect()
    }

    /// Solves `leaving(s) x(s) = cost(s) + Σ weight(s, t) x(t)`: what lies ahead of each node.
    pub fn ahead(&self, cost: &[T]) -> Vec<T> {
        let cost: Vec<T> = cost.iter().zip(&self.inverse_leaving).map(|(&cost, &inverse)| cost * inverse).collect();
        let until_a_hub = self.at_hubs(&self.pull(&cost, &vec![T::ZERO; self.hubs.len()]));
        let mut all = self.pull(&cost, &self.factors.ahead(until_a_hub));
        all.truncate(self.edges.len());
        all
    }

    /// Roughly how many multiplications one solve takes.
    pub fn work(&self) -> u64 {
        2 * self.edges.iter().map(|edges| edges.len() as u64 + 2).sum::<u64>() + self.factors.entries() as u64 / 4
    }

    /// Carries `source` forward, with `departures` leaving the hubs. What arrives at the hubs follows
    /// the nodes' own values.
    fn push(&self, source: &[T], departures: &[T]) -> Vec<T> {
        let mut x = [source, &vec![T::ZERO; self.hubs.len()]].concat();
        for (&hub, &departing) in self.hubs.iter().zip(departures) {
            x[hub] = departing;
        }
        for (node, edges) in self.edges.iter().enumerate() {
            let here = x[node];
            for &(to, chance) in edges {
                x[to as usize] = x[to as usize] + here * chance;
            }
        }
        x
    }

    /// Gathers `cost` backward, with `beyond_hubs` waiting at the hubs.
    fn pull(&self, cost: &[T], beyond_hubs: &[T]) -> Vec<T> {
        let mut x = [cost, beyond_hubs].concat();
        for (node, edges) in self.edges.iter().enumerate().rev() {
            x[node] = edges.iter().fold(x[node], |sum, &(to, chance)| sum + chance * x[to as usize]);
        }
        x
    }

    fn at_hubs(&self, values: &[T]) -> Vec<T> {
        self.hubs.iter().map(|&hub| values[hub]).collect()
    }

    /// For each hub, the chance of each hub being the next one met.
    fn hub_to_hub(&self, progress: Progress) -> Vec<Vec<T>> {
        let (nodes, hubs) = (self.edges.len(), self.hubs.len());
        let mut rows = vec![Vec::new(); hubs];
        rows.iter_mut().for_each(|row| row.reserve_exact(hubs));
        let mut x = vec![[T::ZERO; LANES]; nodes + hubs];
        for first in (0..hubs).step_by(LANES) {
            progress(0.3 * first as f64 / hubs as f64);
            let lanes = LANES.min(hubs - first);
            x[nodes..].fill([T::ZERO; LANES]);
            for lane in 0..lanes {
                x[nodes + first + lane][lane] = T::from_weight(1);
            }
            for (node, edges) in self.edges.iter().enumerate().rev() {
                let mut sum = [T::ZERO; LANES];
                for &(to, chance) in edges {
                    add_multiple(&mut sum, chance, &x[to as usize]);
                }
                x[node] = sum.map(T::flushed);
            }
            for (row, &hub) in rows.iter_mut().zip(&self.hubs) {
                row.extend(&x[hub][..lanes]);
            }
        }
        rows
    }
}
