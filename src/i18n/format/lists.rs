//! Lists: as values in no language yet, and in a catalog's words.

use std::fmt::Display;

use crate::i18n::{Catalog, Message, Value, message, say};
use crate::text::joined;

impl Value {
    /// `1, 2 and 3`, where `id` is the message that adds the last item.
    pub fn list(id: &'static str, items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        let mut items: Vec<Self> = items.into_iter().map(Into::into).collect();
        match items.pop() {
            Some(last) if !items.is_empty() => {
                Message { id, values: vec![("others", Self::Series(items)), ("last", last)] }.into()
            }
            only => Self::Series(only.into_iter().collect()),
        }
    }

    /// Ascending numbers as a short [`list`](Self::list), each once and with runs folded: `1, 3 to 9 or 12`.
    pub fn runs(id: &'static str, numbers: &[usize]) -> Self {
        const MOST: usize = 20;
        let mut numbers = numbers.to_vec();
        numbers.dedup();
        let mut runs = folded(&numbers);
        if runs.len() > MOST {
            runs.splice(MOST - 1..runs.len() - 1, ["...".into()]);
        }
        Self::list(id, runs)
    }
}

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
        folded(&Vec::from_iter(numbers)).into_iter().map(|run| self.show(run)).collect()
    }

    fn listed(&self, items: impl IntoIterator<Item = impl Display>, id: &'static str) -> String {
        self.show(Value::list(id, items.into_iter().map(|item| item.to_string())))
    }
}

/// Three or more consecutive numbers become one range.
fn folded(numbers: &[usize]) -> Vec<Value> {
    let runs = numbers.chunk_by(|a, b| a + 1 == *b).flat_map(|run| match *run {
        [first, _, .., last] => vec![message!("list-range", first = first, last = last).into()],
        _ => run.iter().map(|&number| number.into()).collect(),
    });
    runs.collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn runs_of_three_or_more_fold() {
        let said = |numbers| Catalog::english().show(Value::runs("list-or", numbers));
        assert_eq!([said(&[1, 2, 2, 4, 5, 6, 9]), said(&[7])], ["1, 2, 4 to 6 or 9", "7"]);
    }
}
