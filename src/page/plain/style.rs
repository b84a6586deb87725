//! What each radio button shows when it is the chosen one. `style/plain.css` has the rest.

use super::stops::Stop;
use crate::draw::{Labels, Layout, Point, settled_labels};
use crate::game::Game;

pub fn of(game: &Game, stops: &[Stop]) -> String {
    if stops.is_empty() {
        return String::new();
    }
    let layout = Layout::for_page(game);
    let labels = settled_labels(game, &layout);
    let mut style = String::new();
    for seat in 1..=game.players.count() {
        style += &format!("body:not(.playing) #tokens>:nth-child({seat}){{transform:matrix(var(--t{seat}))}}\n");
    }
    let (mut shown, mut lit) = (Vec::new(), Vec::new());
    let mut scenario = 0;
    for (index, stop) in stops.iter().enumerate() {
        let when = format!("#at{index}:checked~*");
        if stop.is_opening() {
            scenario = index;
            style += &format!("#for{index}{{--chosen:var(--in{index})}}\n");
        }
        style += &format!("{when}{{--in{scenario}:4px;{}}}\n", places(&layout, &labels, stop).join(";"));
        shown.push(format!("{when} #on{},{when} #say{index}", index - usize::from(stop.is_spent)));
        let taken = stop.played().into_iter().flat_map(|played| &played.connections);
        lit.extend(taken.map(|taken| format!("{when} [data-connection='{}-{}']", taken.from, taken.to)));
    }
    for (selectors, look) in [(shown, "display:contents"), (lit, "--lit:.75")] {
        if !selectors.is_empty() {
            style += &format!("{}{{{look}}}\n", selectors.join(",\n"));
        }
    }
    style
}

/// A matrix for each token.
fn places(layout: &Layout, labels: &Labels, stop: &Stop) -> Vec<String> {
    let matrix = |seat| {
        let (Point { x, y }, scale) = layout.place(labels, seat, &stop.positions);
        format!("--t{}:{scale},0,0,{scale},{x},{y}", seat + 1)
    };
    (0..stop.positions.len()).map(matrix).collect()
}
