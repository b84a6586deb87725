//! Times tables, number bonds and sums, as ordinary cards.

use std::collections::BTreeSet;

use serde::Deserialize;
use serde_json::{Value, json};

use crate::game::file::MOST_CARDS;
use crate::i18n::{Catalog, message};

/// Which facts are wanted. `range` holds the numbers that are multiplied, added or taken away.
#[derive(Clone, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NumberFacts {
    pub tables: BTreeSet<u16>,
    /// The totals that two numbers make.
    pub bonds: BTreeSet<u16>,
    pub operations: BTreeSet<Operation>,
    pub range: (u16, u16),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Operation {
    Times,
    Divide,
    Plus,
    Minus,
}

impl NumberFacts {
    /// Those of the `tables` preset.
    pub fn times_tables() -> Self {
        Self { tables: (2..=12).collect(), operations: [Operation::Times].into(), range: (1, 12), ..Self::default() }
    }

    /// As a game file writes them, with the language's own signs. It stops at one more than a deck may hold.
    pub fn cards(&self, catalog: &Catalog) -> Vec<Value> {
        let (low, high) = (usize::from(self.range.0.min(self.range.1)), usize::from(self.range.0.max(self.range.1)));
        let of_operation = |&operation: &Operation| {
            let by_table = matches!(operation, Operation::Times | Operation::Divide) && !self.tables.is_empty();
            let seconds: Vec<usize> =
                if by_table { self.tables.iter().map(|&n| n.into()).collect() } else { (low..=high).collect() };
            seconds.into_iter().flat_map(move |b| (low..=high).filter_map(move |a| operation.fact(a, b)))
        };
        let of_bond = |&total: &u16| {
            (1..total.into()).map(move |a| ("editor-facts-bond", a, total.into(), usize::from(total) - a))
        };
        let mut operations = self.operations.clone();
        if !self.tables.is_empty() && !operations.contains(&Operation::Divide) {
            operations.insert(Operation::Times);
        }
        let facts = operations.iter().flat_map(of_operation).chain(self.bonds.iter().flat_map(of_bond));
        let card = |(id, a, b, answer): Fact| json!({ "text": catalog.say(&message!(id, a = a.to_string(), b = b.to_string())), "answer": answer.to_string() });
        facts.take(MOST_CARDS + 1).map(card).collect()
    }
}

/// The message that asks it, its two numbers, and its answer.
type Fact = (&'static str, usize, usize, usize);

impl Operation {
    /// A division or a subtraction undoes its product or its sum, so its answer is whole and not below 0.
    fn fact(self, a: usize, b: usize) -> Option<Fact> {
        match self {
            Self::Times => Some(("editor-facts-product", a, b, a * b)),
            Self::Divide => (b > 0).then_some(("editor-facts-quotient", a * b, b, a)),
            Self::Plus => Some(("editor-facts-sum", a, b, a + b)),
            Self::Minus => Some(("editor-facts-difference", a + b, b, a)),
        }
    }
}
