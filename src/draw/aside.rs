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
/// Tokens stand side by side if they can, and else overlap up to their labels.
const LOOSE_PITCH: f64 = 0.95;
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
    let mut fillings = Vec::new();
    for size in SIZES.into_iter().filter(|&size| size >= least) {
        let places = filling(size, &words, |at| hidden(at, size));
        let is_perfect = places.len() == MOST_ASIDE && places.iter().all(|&at| hidden(at, size) == 0.0);
        fillings.push((size, places));
        if is_perfect {
            break;
        }
    }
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
    let reach = REACH * size;
    let mut free: Vec<(f64, Point)> = Vec::new();
    for y in (0..=steps).map(along) {
        let level = words.iter().filter(|area| area.corner.y < y + reach && y - reach < area.far_corner().y);
        // Lines of words are near the middle, so nothing fits between two of them.
        let (left, right) = level.fold((f64::MAX, f64::MIN), |(left, right), area| {
            (left.min(area.corner.x - reach), right.max(area.far_corner().x + reach))
        });
        let clear = (0..=steps).rev().map(along).filter(|&x| x <= left || x >= right);
        free.extend(clear.map(|x| (hidden(point(x, y)), point(x, y))));
    }
    free.sort_by(|a, b| a.0.total_cmp(&b.0));

    let spaced = |pitch: f64| {
        let (mut places, mut rest) = (Vec::new(), free.iter().map(|&(_, at)| at));
        while places.len() < MOST_ASIDE {
            let is_apart = |at: &Point| places.iter().all(|&other: &Point| (other - *at).length() >= pitch * size);
            let Some(at) = rest.find(is_apart) else { break };
            places.push(at);
        }
        places
    };
    Some(spaced(LOOSE_PITCH)).filter(|places| places.len() == MOST_ASIDE).unwrap_or_else(|| spaced(PITCH))
}

/// How much of `area` lies under `cover`, from 0 to 1.
fn share_under(area: Area, cover: Area) -> f64 {
    let common = area.nearest(cover.far_corner()) - area.nearest(cover.corner);
    common.x * common.y / (area.size.x * area.size.y).max(1.0)
}
