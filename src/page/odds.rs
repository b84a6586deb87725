//! The odds section. It is all drawn here, and needs no script.

use maud::{Markup, html};

use crate::art::{Column, HeatScale, Histogram, heat_map};
use crate::game::{Game, Square};
use crate::odds::{Figure, Odds, Why, round_step};
use crate::text::{capitalized, grouped};
use crate::wording::odds::{self as words, brief, number, or_dash, percent};

const MOST_BARS: usize = 70;
const MOST_ROWS: usize = 20;

/// Figures as text.
pub struct Table {
    pub class: &'static str,
    pub headings: &'static [&'static str],
    pub rows: Vec<Vec<String>>,
}

/// The game's lengths, the squares and the connections.
pub fn tables(odds: &Odds) -> [Table; 3] {
    let (bars, _) = odds.histogram(MOST_ROWS).unwrap_or_default();
    let lengths = bars.iter().map(|bar| vec![words::turn_range(bar.first, bar.last), percent(bar.chance)]);
    let squares = odds.squares.iter().map(|at| vec![at.square.to_string(), or_dash(at.visits), or_dash(at.turns_left)]);
    let uses = odds.connections_by_effect().into_iter().map(|(connection, uses, gained)| {
        let name = format!("{} {} to {}", capitalized(connection.kind.noun()), connection.from, connection.to);
        vec![name, or_dash(uses), words::signed(gained)]
    });
    [
        Table { class: "lengths", headings: &["Turns", "Chance"], rows: lengths.collect() },
        Table {
            class: "squares",
            headings: &["Square", "Turns begun there", "Turns left from there"],
            rows: squares.collect(),
        },
        Table { class: "uses", headings: &["Connection", "Uses", "Squares gained"], rows: uses.collect() },
    ]
}

pub fn section(game: &Game, odds: &Odds, _catalog: &crate::wording::Catalog) -> Markup {
    let [lengths, squares, connections] = tables(odds);
    let or_reason = |part: Figure<Markup>| part.unwrap_or_else(|why| html! { p { (words::no_figure(why)) } });
    html! {
        section #odds {
            h2 { "The odds" }
            p { (words::METHOD) " " (words::turns_and_rolls(game)) }
            ul.headlines {
                @for headline in words::headlines(game, odds) {
                    li {
                        small { (headline.heading) } " "
                        @if let Some(figure) = headline.figure { b data-figure=(headline.key) { (figure) } " " }
                        (headline.sentence)
                    }
                }
            }
            div.charts {
                div { h3 { (words::LENGTH_TITLE) } (or_reason(length(odds))) (folded(&lengths)) }
                div { h3 { (words::HEAT_TITLE) } (or_reason(heat(game, odds))) (folded(&squares)) }
            }
            @if !odds.uses.is_empty() { h3 { (words::USES_TITLE) } (uses(odds, &connections)) }
        }
    }
}

fn length(odds: &Odds) -> Figure<Markup> {
    let (bars, beyond) = odds.histogram(MOST_BARS)?;
    let (last, finishing) = (bars.last().map_or(1, |bar| bar.last), odds.finish_probability?);
    let median = odds.median.map(|median| (median as f64, format!("Median {}", grouped(median))));
    let mean = odds.mean_turns.map(|mean| (mean, format!("Mean {}", number(mean))));
    let mut markers: Vec<_> = [median, mean].into_iter().flatten().collect();
    markers.sort_by(|a, b| a.0.total_cmp(&b.0));
    let widest = markers.iter().map(|marker| marker.0 as usize).fold(last, usize::max);
    let chart = Histogram {
        columns: bars
            .iter()
            .map(|bar| Column { first: bar.first, last: bar.last, chance: bar.chance / finishing })
            .collect(),
        tick: round_step(widest.div_ceil(if widest < 10_000 { 8 } else { 5 })),
        markers,
        x_title: words::LENGTH_AXIS,
        y_title: words::LENGTH_SHARE,
        description: words::LENGTH_TITLE,
    };
    Ok(html! {
        (chart.draw())
        p { small { (words::chart_caption(bars[0].last, last, beyond)) } }
    })
}

/// Each square of the heat map, with its value and its label.
pub fn heat_values(odds: &Odds) -> Figure<Vec<(Square, f64, String)>> {
    let on_the_board = odds.squares.iter().filter(|square| square.square > 0);
    let values = on_the_board.map(|square| match square.visits {
        Ok(visits) => Ok((square.square, visits, brief(visits))),
        Err(Why::Endless) => Ok((square.square, f64::INFINITY, "∞".to_owned())),
        Err(why) => Err(why),
    });
    values.collect()
}

fn heat(game: &Game, odds: &Odds) -> Figure<Markup> {
    let values = heat_values(odds)?;
    let scale = HeatScale::fitting(values.iter().map(|value| value.1));
    Ok(html! {
        (heat_map(game, &values, &scale, words::HEAT_TITLE))
        (scale.legend(number))
        p { small { (words::HEAT_CAPTION) } }
    })
}

/// `ornament` gives what follows the text in a row's last cell.
fn table(table: &Table, ornament: impl Fn(usize) -> Markup) -> Markup {
    html! {
        table class=(table.class) {
            thead { tr { @for heading in table.headings { th { (heading) } } } }
            tbody {
                @for (index, row) in table.rows.iter().enumerate() {
                    tr { @for (column, cell) in (1..).zip(row) { td { (cell) @if column == row.len() { (ornament(index)) } } } }
                }
            }
        }
    }
}

fn folded(figures: &Table) -> Markup {
    html! { @if !figures.rows.is_empty() { details { summary { "The figures as a table" } (table(figures, |_| html! {})) } } }
}

fn uses(odds: &Odds, figures: &Table) -> Markup {
    let gains: Vec<f64> =
        odds.connections_by_effect().into_iter().map(|(_, _, gained)| gained.unwrap_or(0.0)).collect();
    let largest = gains.iter().fold(f64::MIN_POSITIVE, |most, gain| gain.abs().max(most));
    let bar = |row: usize| html! { i.loss[gains[row] < 0.0] style=(format!("width:{:.0}%", 65.0 * gains[row].abs() / largest)) {} };
    html! { p { (words::USES_CAPTION) } (table(figures, bar)) }
}
