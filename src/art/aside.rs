//! Where tokens stand on a square that shows something: never on its words or its number, and on as little of its
//! picture as they can. Places are measured from the square's corner.

use super::geometry::{Area, Point, SIDE, point};
use super::label::{Label, Shown};

/// More tokens than this cannot be told apart in the room that words leave, and stand as on any other square.
pub const MOST_ASIDE: usize = 4;

/// The widths that a token may have.
const SIZES: [f64; 12] = [56.0, 50.0, 46.0, 42.0, 39.0, 36.0, 33.0, 30.0, 27.0, 24.0, 21.0, 18.0];
/// How far a token may reach into the margin of the next square.
const LEAN: f64 = 3.0;
/// Half a token's width, with its widest corners.
const REACH: f64 = 0.53;
/// Tokens may overlap up to their labels.
const PITCH: f64 = 0.72;
const STEP: f64 = 3.0;
/// To hide the whole of a picture is as bad as to lose this many units of width.
const HIDING: f64 = 110.0;

/// The size and the places of one token, of two, and so on. It stops short where no more have room, at the
/// `least` size.
pub fn crowds_aside(label: &Label, number: Area, least: f64) -> Vec<(f64, Vec<Point>)> {
    let (mut words, mut picture) = (vec![number], None);
    for row in &label.rows {
        match row.shown {
            Shown::Letters(..) => words.push(row.area),
            Shown::Emoji(..) | Shown::Picture(_) => picture = Some(row.area),
            Shown::Bubble => {}
        }
    }
    let hidden =
        |at: Point, size: f64| picture.map_or(0.0, |picture| share_under(picture, Area::around(at, 0.45 * size)));
    let fillings = Vec::from_iter(
        SIZES
            .into_iter()
            .filter(|&size| size >= least)
            .map(|size| (size, filling(size, &words, |at| hidden(at, size)))),
    );
    let best = |count: usize| {
        let crowds = fillings.iter().filter_map(|(size, places)| Some((*size, places.get(..count)?)));
        // Several tokens would have to be tiny to spare an emoji.
        let care = if count > 1 && matches!(label.rows[0].shown, Shown::Emoji(..)) { 0.4 * HIDING } else { HIDING };
        let worth = |&(size, places): &(f64, &[Point])| {
            size - care * places.iter().map(|&at| hidden(at, size)).sum::<f64>() / count as f64
        };
        let (size, places) = crowds.max_by(|a, b| worth(a).total_cmp(&worth(b)))?;
        let mut places = places.to_vec();
        // The first player is on the left, as elsewhere.
        places.sort_by(|a, b| a.x.total_cmp(&b.x));
        Some((size, places))
    };
    (1..=MOST_ASIDE).map_while(best).collect()
}

/// The places that tokens of one size take, one after another: those that hide least, from the top right corner on.
fn filling(size: f64, words: &[Area], hidden: impl Fn(Point) -> f64) -> Vec<Point> {
    let (edge, span) = (size / 2.0 - LEAN, SIDE - size + 2.0 * LEAN);
    let steps = (span / STEP).ceil() as u32;
    let along = |step: u32| edge + span * f64::from(step) / f64::from(steps);
    let grid = (0..=steps).flat_map(|row| (0..=steps).rev().map(move |column| point(along(column), along(row))));
    let is_clear = |&at: &Point| words.iter().all(|&area| share_under(area, Area::around(at, REACH * size)) == 0.0);
    let mut free: Vec<(f64, Point)> = grid.filter(is_clear).map(|at| (hidden(at), at)).collect();
    free.sort_by(|a, b| a.0.total_cmp(&b.0));

    let mut places: Vec<Point> = Vec::new();
    for pitch in [0.95, PITCH] {
        places.clear();
        for &(_, at) in &free {
            if places.len() < MOST_ASIDE && places.iter().all(|&other| (other - at).length() >= pitch * size) {
                places.push(at);
            }
        }
        if places.len() == MOST_ASIDE {
            break;
        }
    }
    places
}

/// How much of `area` lies under `cover`, from 0 to 1.
fn share_under(area: Area, cover: Area) -> f64 {
    let common = area.nearest(cover.far_corner()) - area.nearest(cover.corner);
    common.x * common.y / (area.size.x * area.size.y).max(1.0)
}
