//! The odds as rows of text.

use crate::game::{Connection, ConnectionKind};
use crate::i18n::{Catalog, Count, say};
use crate::odds::{Bar, Odds};

pub struct Table {
    pub headings: [String; 3],
    pub rows: Vec<[String; 3]>,
}

impl Table {
    pub fn of_lengths(bars: &[Bar], catalog: &Catalog) -> Self {
        let turns = |bar: &Bar| match (bar.first, bar.last) {
            (first, last) if first == last => catalog.show(Count(last)),
            (first, last) => say!(catalog, "list-range", first = Count(first), last = Count(last)),
        };
        Self {
            headings: ["odds-length-turns", "odds-length-chance", "odds-length-total"].map(|id| catalog.text(id)),
            rows: bars
                .iter()
                .map(|bar| [turns(bar), catalog.percent(bar.chance), catalog.percent(bar.so_far)])
                .collect(),
        }
    }

    pub fn of_squares(odds: &Odds, catalog: &Catalog) -> Self {
        let rows = (odds.squares.iter()).map(|at| {
            [at.square.to_string(), catalog.figure_or_dash(at.visits), catalog.figure_or_dash(at.turns_left)]
        });
        Self {
            headings: ["odds-heat-square", "odds-heat-visits", "odds-heat-turns-left"].map(|id| catalog.text(id)),
            rows: rows.collect(),
        }
    }

    pub fn of_uses(odds: &Odds, catalog: &Catalog) -> Self {
        let name = |Connection { kind, from, to, .. }| match kind {
            ConnectionKind::Climb => say!(catalog, "odds-uses-ladder", from = from, to = to),
            ConnectionKind::Slide => say!(catalog, "odds-uses-snake", from = from, to = to),
        };
        let rows = (odds.connections_by_effect().into_iter()).map(|(connection, uses, gained)| {
            [name(connection), catalog.figure_or_dash(uses), catalog.signed_figure(gained)]
        });
        Self {
            headings: ["odds-uses-connection", "odds-uses-times", "odds-uses-gained"].map(|id| catalog.text(id)),
            rows: rows.collect(),
        }
    }
}
