//! Where tokens stand. They keep off a square's number and words, and cover as little of its picture as they can.

use super::labels::{Label, Labels, Shown};
use super::{Layout, START_LABEL, TOKEN};
use crate::draw::geometry::{Area, Point, SIDE, point};
use crate::game::{Players, Seat, Square};

/// For each number of tokens on a square: their size, and their places.
const CROWDS: [(f64, &[(f64, f64)]); Players::MOST] = [
    (56.0, &[(50.0, 67.0)]),
    (48.0, &[(26.0, 67.0), (74.0, 67.0)]),
    (46.0, &[(23.0, 58.0), (50.0, 77.0), (77.0, 58.0)]),
    (46.0, &[(23.0, 60.0), (53.0, 77.0), (77.0, 55.0), (77.0, 23.0)]),
    (46.0, &[(23.0, 52.0), (77.0, 23.0), (77.0, 77.0), (43.0, 77.0), (59.0, 51.0)]),
    (37.0, &[(20.0, 53.0), (50.0, 53.0), (80.0, 53.0), (20.0, 81.0), (50.0, 81.0), (80.0, 81.0)]),
    (36.0, &[(81.0, 22.0), (19.0, 52.0), (50.0, 52.0), (81.0, 52.0), (19.0, 81.0), (50.0, 81.0), (81.0, 81.0)]),
    (
        32.0,
        &[
            (82.0, 22.0),
            (22.0, 52.0),
            (52.0, 52.0),
            (82.0, 52.0),
            (16.0, 82.0),
            (39.0, 82.0),
            (61.0, 82.0),
            (84.0, 82.0),
        ],
    ),
];

/// A token's place within a square or the start area: x, y, and its size in percent.
#[derive(Clone, Copy, serde::Serialize)]
pub struct Slot(i32, i32, i32);

impl Layout<'_> {
    /// The slots of `count` tokens on one square. They keep within it and clear of its number, and overlap at their edges
    /// before they grow too small to be told apart.
    pub fn crowd(&self, count: usize) -> Vec<Slot> {
        let (size, places): (f64, &[(f64, f64)]) = match count {
            // Where squares are small, one or two may lean out a little.
            1 if self.zoom > 1.0 => (68.0, &[(50.0, 69.0)]),
            2 if self.zoom > 1.0 => (58.0, &[(21.0, 69.0), (79.0, 69.0)]),
            _ => CROWDS[count - 1],
        };
        places.iter().map(|&(x, y)| Slot::new(point(x, y), size / TOKEN)).collect()
    }

    /// The slots of one token, of two and so on, beside a square's label. Empty if it has none.
    pub fn aside(&self, labels: &Labels, square: Square) -> Vec<Vec<Slot>> {
        let Some(label) = labels.get(&square).filter(|label| !label.rows.is_empty()) else { return Vec::new() };
        let slots =
            |(size, places): (f64, Vec<Point>)| places.into_iter().map(|at| Slot::new(at, size / TOKEN)).collect();
        // On a large board, a token too small to see is worse than one that covers words.
        let least = if self.zoom < 2.0 { 0.0 } else { 36.0 };
        crowds_aside(label, self.number(square), least).into_iter().map(slots).collect()
    }

    /// The slot of each of `players` seats in the start area.
    pub fn waiting(&self, players: usize) -> Vec<Slot> {
        let Some(area) = self.start_area() else { return Vec::new() };
        let label = START_LABEL * self.zoom;
        let pitch = ((area.size.x - label - 6.0) / players as f64).min(TOKEN * self.zoom);
        let slot =
            |seat| Slot::new(point(label + (seat as f64 + 0.5) * pitch, area.size.y / 2.0), 0.94 * pitch / TOKEN);
        (0..players).map(slot).collect()
    }

    /// A token's place and scale, among tokens on `positions`. On a bare square, each of two players keeps to one side.
    pub fn place(&self, labels: &Labels, seat: Seat, positions: &[Square]) -> (Point, f64) {
        let (players, square) = (positions.len(), positions[seat]);
        let here = |positions: &[Square]| positions.iter().filter(|&&other| other == square).count();
        let (count, before) = (here(positions), here(&positions[..seat]));
        let Slot(x, y, percent) = match self.aside(labels, square).get(count - 1) {
            _ if square == 0 => self.waiting(players)[seat],
            Some(slots) => slots[before],
            None if players < 3 => self.crowd(players)[seat],
            None => self.crowd(count)[before],
        };
        (self.area(square).corner + point(x.into(), y.into()), f64::from(percent) / 100.0)
    }
}

impl Slot {
    fn new(at: Point, scale: f64) -> Self {
        Self(at.x.round() as i32, at.y.round() as i32, (scale * 100.0).round() as i32)
    }
}

/// More tokens than this cannot be told apart in the room that words leave, and stand as on any other square.
const MOST_ASIDE: usize = 4;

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
/// The cost of hiding a whole picture, in units of a token's width.
const HIDING: f64 = 110.0;

/// The size and the places of one token, of two, and so on. It stops short where no more have room, at the
/// `least` size.
fn crowds_aside(label: &Label, number: Area, least: f64) -> Vec<(f64, Vec<Point>)> {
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
    let mut candidates = Vec::new();
    for size in SIZES.into_iter().filter(|&size| size >= least) {
        let places = free_places(size, &words, |at| hidden(at, size));
        let is_perfect = places.len() == MOST_ASIDE && places.iter().all(|&at| hidden(at, size) == 0.0);
        candidates.push((size, places));
        if is_perfect {
            break;
        }
    }
    let best = |count: usize| {
        let crowds = candidates.iter().filter_map(|(size, places)| Some((*size, places.get(..count)?)));
        // Several tokens may cover some of an emoji, or they would have to be tiny.
        let hiding_cost =
            if count > 1 && matches!(label.rows[0].shown, Shown::Emoji(..)) { 0.4 * HIDING } else { HIDING };
        let worth = |&(size, places): &(f64, &[Point])| {
            size - hiding_cost * places.iter().map(|&at| hidden(at, size)).sum::<f64>() / count as f64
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
fn free_places(size: f64, words: &[Area], hidden: impl Fn(Point) -> f64) -> Vec<Point> {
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
