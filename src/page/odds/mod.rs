//! The odds section. It is all drawn here, and only its slider needs the script.

mod charts;
mod slider;

use maud::{Markup, html};

use crate::game::Game;
use crate::i18n::odds::{self as words, Table};
use crate::i18n::{Catalog, say};
use crate::odds::{Figure, Odds};

const MOST_ROWS: usize = 20;

pub fn section(game: &Game, odds: &Odds, catalog: &Catalog) -> Markup {
    let (bars, _) = odds.histogram(MOST_ROWS).unwrap_or_default();
    let or_reason = |part: Figure<Markup>| part.unwrap_or_else(|why| html! { p { (words::no_figure(catalog, why)) } });
    html! {
        section #odds {
            h2 { (say!(catalog, "odds-heading")) }
            p { (say!(catalog, "odds-method")) " " (words::turns_and_rolls(game, catalog)) }
            ul.headlines {
                @for headline in words::headlines(game, odds, catalog) {
                    li {
                        small { (headline.heading) } " "
                        @if let Some(figure) = headline.figure { b data-figure=[headline.key] { (figure) } " " }
                        (headline.sentence)
                    }
                }
            }
            div.charts {
                div {
                    h3 { (say!(catalog, "odds-length-heading")) }
                    (or_reason(charts::length(odds, catalog)))
                    (folded("lengths", &Table::of_lengths(&bars, catalog), catalog))
                }
                div {
                    h3 { (say!(catalog, "odds-heat-heading")) }
                    (or_reason(charts::heat(game, odds, catalog)))
                    (folded("squares", &Table::of_squares(odds, catalog), catalog))
                }
            }
            @if !odds.uses.is_empty() { (uses(odds, catalog)) }
        }
    }
}

/// `ornament` gives what follows the text in a row's last cell.
fn table(class: &str, table: &Table, ornament: impl Fn(usize) -> Markup) -> Markup {
    html! {
        table class=(class) {
            thead { tr { @for heading in &table.headings { th { (heading) } } } }
            tbody {
                @for (index, [first, second, last]) in table.rows.iter().enumerate() {
                    tr { td { (first) } td { (second) } td { (last) (ornament(index)) } }
                }
            }
        }
    }
}

fn folded(class: &str, figures: &Table, catalog: &Catalog) -> Markup {
    html! {
        @if !figures.rows.is_empty() {
            details data-played="open" { summary { (say!(catalog, "odds-as-table")) } (table(class, figures, |_| html! {})) }
        }
    }
}

fn uses(odds: &Odds, catalog: &Catalog) -> Markup {
    let gains: Vec<f64> =
        odds.connections_by_effect().into_iter().map(|(_, _, gained)| gained.unwrap_or(0.0)).collect();
    let largest = gains.iter().fold(f64::MIN_POSITIVE, |most, gain| gain.abs().max(most));
    let bar = |row: usize| html! { i.loss[gains[row] < 0.0] style=(format!("width:{:.0}%", 60.0 * gains[row].abs() / largest)) {} };
    html! {
        h3 { (say!(catalog, "odds-uses-heading")) }
        @if let Some(snake) = words::most_hit_snake(odds, catalog) { p { (snake) } }
        (table("uses", &Table::of_uses(odds, catalog), bar))
        p { small { (say!(catalog, "odds-uses-caption")) } }
    }
}
