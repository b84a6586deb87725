//! Draws the ladders and snakes, in an order that leaves every head and foot in view.

use std::collections::BTreeMap;

use maud::{Markup, html};

use crate::draw::geometry::{Point, SIDE, point, polyline};
use crate::draw::layout::routes::{REACH, Route, Routes};
use crate::draw::theme::Artwork;
use crate::draw::theme::ladder::ladder;
use crate::draw::theme::motifs::Motifs;
use crate::draw::theme::snake::Snake;
use crate::game::ConnectionKind;

pub fn connections(Routes { all, thickness, .. }: &Routes, artwork: &Artwork, motifs: &Motifs) -> Markup {
    let (ladders, snakes): (Vec<&Route>, Vec<&Route>) =
        all.iter().partition(|route| route.connection.kind == ConnectionKind::Climb);
    let reach = 2.0 * REACH * thickness;
    // A ladder can only cover feet in its own row, and in those above.
    let row = |ladder: &Route| (ladder.line[0].y / SIDE) as u32;
    let ladders: Vec<_> =
        ladders.chunk_by(|a, b| row(a) == row(b)).flat_map(|row| feet_uppermost(row, reach)).collect();
    let snakes: Vec<_> = snakes
        .iter()
        .enumerate()
        .map(|(index, &route)| (route, Snake::along(&route.line, index, *thickness)))
        .collect();
    let feet = Feet::of(&ladders);
    let (beneath, above): (Vec<_>, Vec<_>) = snakes.iter().partition(|(route, _)| feet.are_touched_by(route, reach));
    let bodies = |snakes: &[&(&Route, Snake)]| {
        html! { @for (route, snake) in snakes { (connection(route, (artwork.body)(snake))) } }
    };
    html! {
        g fill="none" stroke-width="2.2" {
            (bodies(&beneath))
            @for route in &ladders {
                (connection(route, ladder([route.line[0], route.line[1]], *thickness, &artwork.ladder, motifs)))
            }
            (bodies(&above))
            g.heads stroke-linecap="round" { @for (_, snake) in &snakes { ((artwork.head)(snake, motifs)) } }
        }
    }
}

/// The ladders' feet by column and row, so that a snake need only look at those near it.
struct Feet(BTreeMap<(u32, u32), Vec<Point>>);

impl Feet {
    fn of(ladders: &[&Route]) -> Self {
        let mut feet: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for foot in ladders.iter().map(|ladder| ladder.line[0]) {
            feet.entry(Self::cell(foot)).or_default().push(foot);
        }
        Self(feet)
    }

    fn cell(at: Point) -> (u32, u32) {
        ((at.x / SIDE) as u32, (at.y / SIDE) as u32)
    }

    fn are_touched_by(&self, snake: &Route, reach: f64) -> bool {
        snake.line.iter().zip(&snake.line[1..]).any(|(&a, &b)| {
            let (left, top) = Self::cell(point(a.x.min(b.x) - reach, a.y.min(b.y) - reach));
            let (right, bottom) = Self::cell(point(a.x.max(b.x) + reach, a.y.max(b.y) + reach));
            let near = (left..=right).flat_map(|column| self.0.range((column, top)..=(column, bottom)));
            near.flat_map(|(_, feet)| feet).any(|foot| foot.distance_to_segment(a, b) < reach)
        })
    }
}

/// Puts each ladder after those that cross its foot. Where two cross each other's, one foot is covered.
fn feet_uppermost<'a>(ladders: &[&'a Route], reach: f64) -> Vec<&'a Route> {
    let (mut waiting, mut stack, mut ordered) = (ladders.to_vec(), Vec::new(), Vec::new());
    while let Some(ladder) = stack.pop().or_else(|| waiting.pop()) {
        match waiting.iter().position(|other| ladder.line[0].distance_to_segment(other.line[0], other.line[1]) < reach)
        {
            Some(other) => stack.extend([ladder, waiting.remove(other)]),
            None => ordered.push(ladder),
        }
    }
    ordered
}

/// The script moves a token along the `way` path, and highlights it.
fn connection(Route { connection, line }: &Route, art: Markup) -> Markup {
    html! { g data-connection=(format!("{}-{}", connection.from, connection.to)) { path.way d=(polyline(line)) {} (art) } }
}
