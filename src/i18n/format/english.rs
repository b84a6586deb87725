//! Lists and numbers for the command line's own sentences, which are English and in no catalog.

use std::fmt::Display;

use crate::i18n::{Catalog, Count};

thread_local!(static CATALOG: Catalog = Catalog::english());

/// Lends the English catalog, which is built only once.
pub fn with_catalog<T>(read: impl FnOnce(&Catalog) -> T) -> T {
    CATALOG.with(read)
}

/// `1, 2, 3`.
pub fn series(items: &[impl Display]) -> String {
    with_catalog(|english| english.series(items))
}

/// `1, 2 and 3`.
pub fn all_of(items: impl IntoIterator<Item = impl Display>) -> String {
    with_catalog(|english| english.all_of(items))
}

/// `12,345`.
pub fn grouped(count: usize) -> String {
    with_catalog(|english| english.show(Count(count)))
}

/// `1 roll`, `12,345 rolls`.
pub fn counted(count: usize, noun: &str) -> String {
    let plural = if count == 1 { "" } else { "s" };
    format!("{} {noun}{plural}", grouped(count))
}

/// `39.23`.
pub fn number(value: f64) -> String {
    with_catalog(|english| english.figure(value))
}

/// `50.79%`.
pub fn percent(chance: f64) -> String {
    with_catalog(|english| english.percent(chance))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_count_is_grouped_and_takes_its_plural() {
        assert_eq!([1, 1_002_003].map(|count| counted(count, "byte")), ["1 byte", "1,002,003 bytes"]);
    }
}
