//! The figures of the odds section against the solver's, each to the digits that it shows.

use std::collections::BTreeMap;

use serde_json::Value;

use super::drawing::length;
use super::figures::{Numerals, whole_numbers};
use super::tables::count_fault;
use crate::check::verify::{Fault, Kind, of_kind};
use crate::draw::SIDE;
use crate::game::Game;
use crate::gamefile::{Document, text_of};
use crate::i18n::Catalog;
use crate::odds::{Figure, Odds};
use crate::text::quoted;

pub fn faults(document: &Document, game: &Game, odds: &Odds) -> Vec<Fault> {
    let page = OddsSection { document, odds, numerals: Numerals::new(&Catalog::of(game)) };
    let tables = [page.headline_faults(), page.length_faults(), page.square_faults(), page.use_faults()];
    [of_kind(Kind::Table, tables.concat()), of_kind(Kind::Drawing, page.heat_faults())].concat()
}

struct OddsSection<'a> {
    document: &'a Document,
    odds: &'a Odds,
    numerals: Numerals,
}

impl OddsSection<'_> {
    /// Each names its path in `analyze --json`. One that this version does not know is a fault, since it cannot be
    /// vouched for.
    fn headline_faults(&self) -> Vec<String> {
        let json = self.odds.to_json();
        let fault = |figure: scraper::ElementRef| {
            let (path, text) = (figure.attr("data-figure")?, text_of(figure));
            let right = json.pointer(&format!("/{}", path.replace('.', "/"))).unwrap_or(&Value::Null);
            let is_right = right.as_f64().is_some_and(|right| {
                if path.contains("probability") {
                    self.numerals.shows_percent(&text, right)
                } else {
                    self.numerals.shows(&text, Ok(right))
                }
            });
            (!is_right).then(|| format!("the odds: {} is {}, but should be {right}", quoted(path), quoted(&text)))
        };
        self.document.all("#odds [data-figure]").into_iter().filter_map(fault).collect()
    }

    /// A row has some turns, their chance, and from version 0.2 on the running total.
    fn length_faults(&self) -> Vec<String> {
        let mut turns_before = 0;
        self.row_faults("lengths", None, |row| {
            let later = &self.odds.length.as_ref().ok()?.later;
            let turns = self.numerals.all(row.first()?);
            let (first, last) = (turns.first()?.value as usize, turns.last()?.value as usize);
            let before = std::mem::replace(&mut turns_before, last);
            let (chance, total) = (later.get(before)? - later.get(last)?, later[0] - later[last]);
            let shows = |text: &String, chance| self.numerals.shows_percent(text, chance);
            Some(first == before + 1 && shows(row.get(1)?, chance) && row.get(2).is_none_or(|text| shows(text, total)))
        })
    }

    fn square_faults(&self) -> Vec<String> {
        let right = self.odds.squares.iter().map(|at| (vec![at.square], [at.visits, at.turns_left]));
        self.keyed_faults("squares", right.collect())
    }

    fn use_faults(&self) -> Vec<String> {
        let right = self.odds.connections_by_effect().into_iter();
        self.keyed_faults("uses", right.map(|(way, uses, gained)| (vec![way.from, way.to], [uses, gained])).collect())
    }

    /// For a table whose rows have some squares and two figures, in any order.
    fn keyed_faults(&self, class: &str, mut right: BTreeMap<Vec<usize>, [Figure; 2]>) -> Vec<String> {
        self.row_faults(class, Some(right.len()), |row| {
            let [first, second] = right.remove(&whole_numbers(row.first()?))?;
            Some(self.numerals.shows(row.get(1)?, first) && self.numerals.shows(row.get(2)?, second))
        })
    }

    fn row_faults(
        &self,
        class: &str,
        count: Option<usize>,
        mut is_right: impl FnMut(&[String]) -> Option<bool>,
    ) -> Vec<String> {
        let (table, rows) =
            (format!("the odds' {class}"), self.document.rows(&format!("#odds table.{class} tbody tr")));
        let wrong = (1..).zip(&rows).filter(|(_, row)| is_right(row) != Some(true));
        let wrong = wrong.map(|(number, row)| {
            format!("{table}, row {number}: {} is not what the game gives", quoted(&row.join(" | ")))
        });
        count.and_then(|count| count_fault(&table, rows.len(), count)).into_iter().chain(wrong).collect()
    }

    /// The texts at one place are a square's number and, below it, its figure. A large board's map has none.
    fn heat_faults(&self) -> Vec<String> {
        let mut cells: BTreeMap<[i64; 2], Vec<String>> = BTreeMap::new();
        let mut texts = self.document.all("#odds .heat text");
        texts.retain(|text| text.parent().and_then(|group| group.value().as_element()?.id()) != Some("frame"));
        texts.sort_by(|&a, &b| length(a, "y").total_cmp(&length(b, "y")));
        for text in texts {
            cells.entry(["x", "y"].map(|axis| (length(text, axis) / SIDE) as i64)).or_default().push(text_of(text));
        }
        let shown: BTreeMap<&String, &[String]> = cells.values().filter_map(|texts| texts.split_first()).collect();
        let on_the_map = self.odds.squares.iter().filter(|at| at.square > 0 && !shown.is_empty());
        let faults = on_the_map.filter_map(|at| {
            let found = shown.get(&at.square.to_string()).map(|figures| figures.concat()).unwrap_or_default();
            let right = at.visits.map_or("no figure".to_owned(), |visits| format!("{visits:.2}"));
            (!self.numerals.shows(&found, at.visits)).then(|| {
                format!("the heat map has {} on square {}, but should have {right}", quoted(&found), at.square)
            })
        });
        faults.collect()
    }
}
