//! The picture against the board.

use std::collections::{BTreeMap, BTreeSet};

use scraper::ElementRef;

use crate::game::{Game, Square};
use crate::gamefile::{Document, text_of};
use crate::page::displayable;
use crate::text::quoted;

/// x, y, width and height.
type Rectangle = [f64; 4];

pub fn faults(document: &Document, game: &Game) -> Vec<String> {
    let drawn = |shape: ElementRef| Some((shape.attr("data-square")?.parse().ok()?, rectangle(shape)));
    let squares: BTreeMap<Square, Rectangle> =
        document.all("#board [data-square]").into_iter().filter_map(drawn).collect();
    let mut faults = square_faults(document, game, &squares);
    faults.extend(connection_faults(document, game, &squares));

    // The places above are read without transforms, and these parts are drawn with none.
    let parts = ["[data-square]", "[data-connection]", ".way", ".numbers text"];
    let moved = parts.map(|part| format!("#board {part}[transform], #board [transform] {part}"));
    if document.first(&moved.join(", ")).is_some() {
        faults.push("a square, a number or a connection has been moved by a transform".to_owned());
    }

    let title = document.first("h1").map(text_of).unwrap_or_default();
    if !title.split_whitespace().eq(displayable(&game.title).split_whitespace()) {
        faults.push(format!("the title is {}, but should be {}", quoted(&title), quoted(&game.title)));
    }
    // A browser saves a live game with the players of the moment.
    if !game.page.live && document.all("#board [data-token]").len() != game.players.count() {
        faults.push("there is not one token for each player".to_owned());
    }
    faults
}

fn square_faults(document: &Document, game: &Game, squares: &BTreeMap<Square, Rectangle>) -> Vec<String> {
    let finish = game.board.finish();
    let Some(&[left, bottom, side, _]) =
        squares.get(&1).filter(|_| squares.keys().copied().eq(game.rules.start..=finish))
    else {
        return vec![format!("the squares are not those from {} to {finish}", game.rules.start)];
    };
    let numbers: BTreeMap<String, [f64; 2]> = document
        .all("#board .numbers text")
        .into_iter()
        .map(|text| (text_of(text), [length(text, "x"), length(text, "y")]))
        .collect();
    let fault = |square: Square| {
        let (row, column) = game.board.row_and_column(square);
        if squares[&square] != [left + column as f64 * side, bottom - row as f64 * side, side, side] {
            return Some(format!("square {square} is out of place"));
        }
        let is_numbered = numbers.get(&square.to_string()).is_some_and(|&at| contains(squares[&square], at));
        (!is_numbered).then(|| format!("square {square} does not show its number"))
    };
    (1..=finish).filter_map(fault).collect()
}

fn connection_faults(document: &Document, game: &Game, squares: &BTreeMap<Square, Rectangle>) -> Vec<String> {
    let mut missing: BTreeSet<Vec<Square>> = game.board.connections().map(|c| vec![c.from, c.to]).collect();
    let mut faults = Vec::new();
    for group in document.all("#board [data-connection]") {
        let name = group.attr("data-connection").unwrap_or_default();
        let ends: Vec<Square> = name.split('-').filter_map(|square| square.parse().ok()).collect();
        let way = group.child_elements().next().and_then(|way| path_ends(way.attr("d")?));
        let lies_in = |(square, at): (&Square, [f64; 2])| squares.get(square).is_some_and(|&shape| contains(shape, at));
        if !missing.remove(&ends) {
            faults.push(format!("the connection {} is drawn, but is not in the game", quoted(name)));
        } else if !way.is_some_and(|way| ends.iter().zip(way).all(lies_in)) {
            faults.push(format!("the connection from {} to {} does not join those squares", ends[0], ends[1]));
        }
    }
    faults
        .extend(missing.into_iter().map(|ends| format!("the connection from {} to {} is not drawn", ends[0], ends[1])));
    faults
}

/// Both ends of a way: a first point, and then only steps from one point to the next.
fn path_ends(path: &str) -> Option<[[f64; 2]; 2]> {
    let spaced = path.replace('-', " -");
    let numbers = spaced.split(|c: char| c.is_alphabetic() || c.is_whitespace()).filter(|number| !number.is_empty());
    let numbers: Vec<f64> = numbers.map(|number| number.parse().ok()).collect::<Option<_>>()?;
    let (steps, _) = numbers.as_chunks::<2>();
    Some([*steps.first()?, steps.iter().fold([0.0; 2], |[x, y], [dx, dy]| [x + dx, y + dy])])
}

pub fn length(element: ElementRef, attribute: &str) -> f64 {
    element.attr(attribute).and_then(|value| value.parse().ok()).unwrap_or(f64::NAN)
}

pub fn rectangle(shape: ElementRef) -> Rectangle {
    ["x", "y", "width", "height"].map(|side| length(shape, side))
}

pub fn contains([left, top, width, height]: Rectangle, [x, y]: [f64; 2]) -> bool {
    (left..=left + width).contains(&x) && (top..=top + height).contains(&y)
}
