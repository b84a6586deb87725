//! Lists, in a catalog's words.

use std::fmt::Display;

use super::{Catalog, Value, say};
use crate::text::joined;

impl Catalog {
    /// `1, 2, 3`, with a heavier mark after every 20: easier to follow, and mail filters flag long runs.
    pub fn series(&self, items: &[impl Display]) -> String {
        let light = say!(self, "list-separator");
        joined(items.chunks(20).map(|run| joined(run, &light)), &say!(self, "list-long-separator"))
    }

    /// `1, 2 and 3`.
    pub fn all_of(&self, items: impl IntoIterator<Item = impl Display>) -> String {
        self.listed(items, "list-and")
    }

    /// `1, 2 or 3`.
    pub fn any_of(&self, items: impl IntoIterator<Item = impl Display>) -> String {
        self.listed(items, "list-or")
    }

    /// Ascending numbers as the items of a list, with runs folded: `1`, `3 to 9`, `12`.
    pub fn runs(&self, numbers: impl IntoIterator<Item = usize>) -> Vec<String> {
        let numbers: Vec<usize> = numbers.into_iter().collect();
        let runs = numbers.chunk_by(|a, b| a + 1 == *b).flat_map(|run| match *run {
            [first, _, .., last] => vec![say!(self, "list-range", first = first, last = last)],
            _ => run.iter().map(usize::to_string).collect(),
        });
        runs.collect()
    }

    fn listed(&self, items: impl IntoIterator<Item = impl Display>, id: &'static str) -> String {
        self.show(Value::list(id, items.into_iter().map(|item| item.to_string())))
    }
}
