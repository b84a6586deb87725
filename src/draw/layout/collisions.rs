//! Ladders and snakes bend away from what a square shows. Where one must cross it all the same, the words and the picture
//! move to one side, if they need not shrink much for that. A picture always makes way for an end.

use std::collections::BTreeMap;

use super::Layout;
use super::fitting::Fitting;
use super::labels::{Label, Labels, Row, Shown, Strip};
use super::routes::{REACH, Routes};
use crate::draw::geometry::{Area, Point, SIDE, point};
use crate::game::{Game, Square};

/// The margins to try. Only a label with a picture tries those above and below.
const ACROSS: [f64; 13] = [0.0, 10.0, -10.0, 18.0, -18.0, 25.0, -25.0, 31.0, -31.0, 37.0, -37.0, 43.0, -43.0];
const DOWN: [f64; 5] = [0.0, 32.0, -16.0, 44.0, -32.0];
// The least share of its size that each may shrink to.
const LEAST_OF_LETTERS: f64 = 0.8;
const LEAST_OF_AN_EMOJI: f64 = 0.6;
const LEAST_OF_A_PICTURE: f64 = 0.4;
/// The cost of being wholly crossed, where 1 is the cost of shrinking to nothing.
const CROSSED_WORDS: f64 = 3.0;
const CROSSED_PICTURE: f64 = 1.5;
/// What it costs to be off the square's middle, for each unit given up.
const LOPSIDED: f64 = 0.001;
/// With more of its middle crossed than this, a picture could not be recognised.
const MOST_CROSSED: f64 = 0.3;
/// The cost of drawing such a picture on top, where a ladder may seem to end at it.
const RAISED: f64 = 0.5;
/// Between an end and a picture.
const CLEARANCE: f64 = 2.0;
/// More ends than this leave no room for a picture, and lie on it.
const MOST_ENDS: usize = 2;

pub fn avoid_routes(labels: &mut Labels, game: &Game, layout: &Layout, routes: &Routes) {
    let ends = ends(layout, routes);
    for (&square, label) in labels.iter_mut() {
        let crossings = Crossings::on(layout.corner(square), routes);
        let holds_an_end = label.strip == Some(Strip::Middle);
        if crossings.cost_to(label) == 0.0 && !holds_an_end {
            continue;
        }
        let words = &game.words[&square];
        let mut fitting = Fitting::new(words, layout, square, label.strip);
        let least = least_letters(label, layout);
        if holds_an_end && ends[&square].len() <= MOST_ENDS {
            fitting.make_way_for(ends[&square].as_flattened());
            *label = fitting.label(label.size, least);
        }
        let moved = |cut: Point| {
            fitting.set_margin(cut);
            let other = fitting.label(label.size, least);
            let lost = 1.0 - share_kept(label, &other)?;
            Some((crossings.cost_to(&other) + lost + LOPSIDED * cut.length(), other))
        };
        let down = &DOWN[..if words.picture.is_some() { DOWN.len() } else { 1 }];
        let cuts = down.iter().flat_map(|&y| ACROSS.map(|x| point(x, y)));
        let best = cuts.filter_map(moved).min_by(|(a, _), (b, _)| a.total_cmp(b));
        if let Some((_, better)) = best.filter(|(cost, _)| *cost < crossings.cost_to(label)) {
            *label = better;
        }
        label.is_raised = words.picture.is_some() && !holds_an_end && crossings.share_of(&label.rows[0]) > MOST_CROSSED;
    }
}

/// The room that each end takes on its square, and that of the stretch which leads to it.
fn ends(layout: &Layout, routes: &Routes) -> BTreeMap<Square, Vec<[Area; 2]>> {
    let reach = REACH * routes.thickness;
    let mut ends: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for (square, [end, before]) in routes.all.iter().flat_map(|route| route.ends(1.5 * reach)) {
        let corner = layout.area(square).corner;
        let room = [Area::around(end - corner, reach + CLEARANCE), Area::around(before - corner, reach / 2.0)];
        ends.entry(square).or_default().push(room);
    }
    ends
}

/// Letters that could be read on a phone must not shrink below that size.
fn least_letters(label: &Label, layout: &Layout) -> f64 {
    let on_a_phone = Some(layout.least_letters_on_a_phone()).filter(|&size| !layout.is_printed() && size <= label.size);
    let least = (LEAST_OF_LETTERS * label.size).max(on_a_phone.unwrap_or(0.0));
    ((least * 10.0).ceil() / 10.0).max(layout.least_letters())
}

/// The share of its size that the letters or the picture kept, whichever is less. `None` if too much is lost.
fn share_kept(before: &Label, after: &Label) -> Option<f64> {
    let picture = |label: &Label| match label.rows.first() {
        Some(Row { area, shown: Shown::Picture(_) | Shown::Emoji(..) }) => area.size.length(),
        _ => 0.0,
    };
    let share = |before: f64, after: f64| if before > 0.0 { (after / before).min(1.0) } else { 1.0 };
    let (letters, picture) = (share(before.size, after.size), share(picture(before), picture(after)));
    let is_a_picture = matches!(before.rows.first(), Some(Row { shown: Shown::Picture(_), .. }));
    let least = if is_a_picture { LEAST_OF_A_PICTURE } else { LEAST_OF_AN_EMOJI };
    (after.has_a_bubble() == before.has_a_bubble() && picture >= least).then_some(letters.min(picture))
}

/// The ladders and snakes that touch one square, as discs.
struct Crossings {
    centres: Vec<Point>,
    reach: f64,
}

impl Crossings {
    fn on(corner: Point, routes: &Routes) -> Self {
        let (square, reach) = (Area { corner, size: point(SIDE, SIDE) }, REACH * routes.thickness);
        let near = routes.points.iter().filter(|&&at| square.distance_to(at) < reach);
        Self { centres: near.map(|&at| at - corner).collect(), reach }
    }

    /// How much of a row it crosses. The edges of a picture do not count.
    fn share_of(&self, Row { area, shown }: &Row) -> f64 {
        let size = area.size * if matches!(shown, Shown::Picture(_)) { 0.75 } else { 1.0 };
        let steps = [-0.5, -0.33, -0.17, 0.0, 0.17, 0.33, 0.5];
        let places = steps.iter().flat_map(|x| steps.map(|y| area.centre() + point(x * size.x, y * size.y)));
        let crossed = places.filter(|&at| self.centres.iter().any(|&centre| (centre - at).length() < self.reach));
        crossed.count() as f64 / steps.len().pow(2) as f64
    }

    /// The cost of the row that is crossed worst.
    fn cost_to(&self, label: &Label) -> f64 {
        let cost = |row: &Row| match row.shown {
            Shown::Letters(..) | Shown::Emoji(..) => CROSSED_WORDS * self.share_of(row),
            Shown::Picture(_) => match self.share_of(row) {
                share if share > MOST_CROSSED => CROSSED_PICTURE * share + RAISED,
                share => CROSSED_PICTURE * share,
            },
            Shown::Bubble => 0.0,
        };
        label.rows.iter().map(cost).fold(0.0, f64::max)
    }
}
