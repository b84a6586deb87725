//! Gives every square its label, before any ladder or snake is drawn.

use std::collections::BTreeMap;

use super::fitting::{Fitting, sizes};
use super::label::{Labels, Strip};
use super::layout::Layout;
use crate::game::{Game, Square};

const LARGEST: f64 = 17.0;

pub fn labels(game: &Game, layout: &Layout) -> Labels {
    let strips = strips(game, layout);
    let least = layout.least_letters();
    let fitting = |(&square, words)| (square, Fitting::new(words, layout, square, strips.get(&square).copied()));
    let fittings: BTreeMap<_, _> = game.words.iter().map(fitting).collect();

    // Words look best all of one size, but the few longest should not shrink the rest.
    let largest = |fitting: &Fitting| sizes(LARGEST, least).find(|&size| fitting.at_ease(size).is_some());
    let mut easy: Vec<f64> = fittings.values().filter_map(largest).collect();
    easy.sort_by(f64::total_cmp);
    let usual = easy.get(easy.len() / 4).map_or(least, |size| size.max((least * 1.2).floor()));

    fittings.iter().map(|(&square, fitting)| (square, fitting.label(usual, least))).collect()
}

/// Where several ends share a square, a head or a foot has its way.
fn strips(game: &Game, layout: &Layout) -> BTreeMap<Square, Strip> {
    let board = layout.board;
    let row = |square: Square| (square > 0).then(|| board.row_and_column(square).0);
    let strip = |here: Square, there: Square| match game.words.get(&here) {
        Some(words) if words.picture.is_some() => (here, Strip::Middle),
        _ if row(there) < row(here) || here == board.finish() => (here, Strip::Lower),
        _ => (here, Strip::Upper),
    };
    let mut strips = BTreeMap::new();
    strips.extend(board.connections().map(|connection| strip(connection.to, connection.from)));
    strips.extend(board.connections().map(|connection| strip(connection.from, connection.to)));
    strips
}
