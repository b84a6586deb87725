//! Draws the ladders and snakes, in an order that leaves every head and foot in view.

use maud::{Markup, html};

use super::geometry::{SIDE, polyline};
use super::ladder::ladder;
use super::route::{Route, Routes};
use super::snake::Snake;
use crate::game::ConnectionKind;

pub fn connections(Routes { all, thickness }: &Routes) -> Markup {
    let (ladders, snakes): (Vec<&Route>, Vec<&Route>) =
        all.iter().partition(|route| route.connection.kind == ConnectionKind::Climb);
    // A ladder can only cover feet in its own row, and in those above.
    let row = |ladder: &Route| (ladder.line[0].y / SIDE) as u32;
    let ladders: Vec<_> =
        ladders.chunk_by(|a, b| row(a) == row(b)).flat_map(|row| feet_uppermost(row, *thickness)).collect();
    let snakes: Vec<_> = snakes
        .iter()
        .enumerate()
        .map(|(index, &route)| (route, Snake::along(&route.line, index, *thickness)))
        .collect();
    let (beneath, above): (Vec<_>, Vec<_>) =
        snakes.iter().partition(|(route, _)| ladders.iter().any(|ladder| route.touches(ladder.line[0], *thickness)));
    let bodies = |snakes: &[&(&Route, Snake)]| {
        html! { @for (route, snake) in snakes { (connection(route,  snake.body())) } }
    };
    html! {
        g fill="none" stroke-width="2.2" {
            (bodies(&beneath))
            @for route in &ladders {
                (connection(route,  ladder(route.line[0], route.line[1], *thickness)))
            }
            (bodies(&above))
            g.heads stroke-linecap="round" { @for (_, snake) in &snakes { (snake.head()) } }
        }
    }
}

/// Each ladder after those that pass its foot, unless they also pass each other's.
fn feet_uppermost<'a>(ladders: &[&'a Route], thickness: f64) -> Vec<&'a Route> {
    let (mut waiting, mut stack, mut ordered) = (ladders.to_vec(), Vec::new(), Vec::new());
    while let Some(ladder) = stack.pop().or_else(|| waiting.pop()) {
        match waiting.iter().position(|other| other.touches(ladder.line[0], thickness)) {
            Some(other) => stack.extend([ladder, waiting.remove(other)]),
            None => ordered.push(ladder),
        }
    }
    ordered
}

/// A token rides along the way, which also glows when it is lit.
fn connection(Route { connection, line }: &Route, art: Markup) -> Markup {
    html! { g data-connection=(format!("{}-{}", connection.from, connection.to)) { path.way d=(polyline(line)) {} (art) } }
}
