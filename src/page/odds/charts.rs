//! The histogram and the heat map, with their captions.

use maud::{Markup, html};

use super::slider::slider;
use crate::draw::{Column, HeatScale, Histogram, heat_map};
use crate::game::{Game, Square};
use crate::i18n::{Catalog, Count, say};
use crate::odds::{Bar, Figure, Odds, SquareOdds, Why, round_step};

const MOST_BARS: usize = 70;

pub fn length(odds: &Odds, catalog: &Catalog) -> Figure<Markup> {
    let (bars, beyond) = odds.histogram(MOST_BARS)?;
    let (last, finishing) = (bars.last().map_or(1, |bar| bar.last), odds.finish_probability?);
    let markers = markers(odds, catalog);
    let widest = markers.iter().map(|marker| marker.0 as usize).fold(last, usize::max);
    let column = |bar: &Bar| Column { last: bar.last, chance: bar.chance / finishing };
    let chart = Histogram {
        columns: bars.iter().map(column).collect(),
        tick: round_step(widest.div_ceil(if widest < 10_000 { 8 } else { 5 })),
        markers,
        x_title: say!(catalog, "odds-length-axis"),
        x_label: &|turns| catalog.show(Count(turns)),
        y_title: say!(catalog, "odds-length-share"),
        y_label: &|chance| catalog.round_percent(chance),
        description: say!(catalog, "odds-length-heading"),
    };
    Ok(html! {
        (chart.draw())
        p { small {
            @if !odds.traps.is_empty() { (say!(catalog, "odds-length-finishing-only", chance = catalog.percent(finishing))) " " }
            (say!(catalog, "odds-length-bar", turns = Count(bars[0].last))) " "
            (say!(catalog, "odds-length-beyond", turn = Count(last), chance = catalog.percent(beyond)))
        } }
    })
}

/// The median and the mean of the games in the chart, from left to right.
fn markers(odds: &Odds, catalog: &Catalog) -> Vec<(f64, String)> {
    let id = if odds.traps.is_empty() { "odds-length-median" } else { "odds-length-median-shown" };
    let median = odds.over_by(0.5).map(|median| (median as f64, say!(catalog, id, turns = Count(median))));
    let mean = odds.mean_turns.map(|mean| (mean, say!(catalog, "odds-length-mean", turns = catalog.rounded(mean))));
    let mut markers: Vec<_> = [median, mean].into_iter().flatten().collect();
    markers.sort_by(|a, b| a.0.total_cmp(&b.0));
    markers
}

pub fn heat(game: &Game, odds: &Odds, catalog: &Catalog) -> Figure<Markup> {
    let labelled = |at: &SquareOdds| match at.visits {
        Ok(visits) => Ok((at.square, visits, catalog.brief_figure(visits))),
        Err(Why::Endless) => Ok((at.square, f64::INFINITY, "∞".to_owned())),
        Err(why) => Err(why),
    };
    let values: Vec<(Square, f64, String)> =
        odds.squares.iter().filter(|at| at.square > 0).map(labelled).collect::<Figure<_>>()?;
    let scale = HeatScale::fitting(values.iter().map(|value| value.1));
    let slider = slider(game, odds, catalog)?;
    Ok(html! {
        div #map data-played="class" {
            (heat_map(game, &values, &scale, &say!(catalog, "odds-heat-heading")))
            div.whole.key {
                (scale.legend(|visits| catalog.figure(visits), &say!(catalog, "odds-heat-more")))
                p { small { (say!(catalog, "odds-heat-caption")) } }
            }
            (slider)
        }
    })
}
