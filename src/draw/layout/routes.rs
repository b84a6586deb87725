//! The line that each ladder and snake follows. Each tries several places within its two squares, and a snake
//! several curves, and takes what hides the least.

use super::Layout;
use super::anchors::Anchors;
use super::labels::{BUBBLE_REACH, Labels, Row, Shown, Strip, bubble_place};
use super::signs::{Signs, Star};
use crate::draw::geometry::{Area, Point, SIDE, point};
use crate::game::{Connection, ConnectionKind, Square};

// What it costs to hide each thing.
const NUMBER: i32 = 3;
const BODY: i32 = 6;
const BUBBLE: i32 = 8;
const PICTURE: i32 = 10;
const LIKELY_END: i32 = 15;
/// On top of `PICTURE`. What a picture shows is mostly in its middle.
const SUBJECT: i32 = 25;
const WORDS: i32 = 30;
const SIGN: i32 = 40;
const END: i32 = 60;
const START: i32 = 150;
// What it costs to take a lesser anchor, and for each unit that a line is short, slanted or out of place.
const LESSER_ANCHOR: f64 = 20.0;
const TOO_SHORT: f64 = 12.0;
const SLANTED: f64 = 100.0;
const OFF_THE_BOARD: f64 = 15.0;
const OUT_OF_ITS_SQUARE: f64 = 33.0;
const UNDER_ITS_NUMBER: f64 = 12.0;

/// The values of `Curve::bow` to try, best first.
const BOWS: [f64; 7] = [0.0, 0.33, -0.33, 0.66, -0.66, 1.0, -1.0];
/// How close a snake's spine may come to the board's edge.
const MARGIN: f64 = 15.0;
/// Half the width of a ladder or a snake's head, at the full thickness.
pub const REACH: f64 = 18.0;
const STEP: f64 = 15.0;
/// On a board too crowded to search, a line marks and reads the cost map at only this many places.
const FEW_CLAIMS: f64 = 40.0;
const FEW_SAMPLES: f64 = 10.0;

pub struct Route {
    pub connection: Connection,
    /// From its start to its end.
    pub line: Vec<Point>,
}

impl Route {
    /// For its start and its end: the square, the place, and the place that lies this far `back` along the line.
    pub fn ends(&self, back: f64) -> [(Square, [Point; 2]); 2] {
        let end = |line: &[Point]| {
            let onward = line.iter().find(|&&at| (at - line[0]).length() >= back).unwrap_or(&line[1]);
            [line[0], line[0] + (*onward - line[0]).unit() * back]
        };
        let backward = Vec::from_iter(self.line.iter().rev().copied());
        [(self.connection.from, end(&self.line)), (self.connection.to, end(&backward))]
    }
}

pub struct Routes {
    /// In the order of their start squares.
    pub all: Vec<Route>,
    /// A share of the full width of a ladder or a snake.
    pub thickness: f64,
    /// Points all along the lines. Empty on a board that is not worth searching.
    pub points: Vec<Point>,
}

pub fn routes(layout: &Layout, labels: &Labels, signs: &Signs, star: Star) -> Routes {
    let anchors = Anchors::new(layout, labels, signs);
    let (thickness, rounds) = (anchors.thickness(), if anchors.are_worth_searching() { 2 } else { 1 });
    // Until a connection has its line, the likely places of its ends are reserved at a low cost.
    let unrouted = |connection: Connection| Route { connection, line: Vec::new() };
    let mut all: Vec<Route> = layout.board.connections().map(unrouted).collect();
    let mut router =
        Router { layout, anchors, costs: initial_costs(layout, labels, signs, star), reach: REACH * thickness };
    for route in &all {
        router.claim(route, 1);
    }
    // Ladders cannot bend, so they choose first. In a second round, each knows where the others went.
    for kind in [ConnectionKind::Climb, ConnectionKind::Slide].repeat(rounds) {
        for route in all.iter_mut().filter(|route| route.connection.kind == kind) {
            router.claim(route, -1);
            route.line = router.clearest_line(route.connection);
            router.claim(route, 1);
        }
    }
    let searched = all.iter().filter(|_| router.anchors.are_worth_searching());
    let points = searched.flat_map(|route| points_along(&route.line, STEP / 2.0)).map(|(at, _)| at).collect();
    Routes { all, thickness, points }
}

/// The costs of hiding what is on the board before any ladder or snake.
fn initial_costs(layout: &Layout, labels: &Labels, signs: &Signs, star: Star) -> CostMap {
    let mut costs = CostMap::new(layout.size);
    let mut claim = |square: Square, area: Area, weight| costs.claim(area.moved(layout.corner(square)), weight);
    for square in 1..=layout.board.finish() {
        claim(square, layout.number(square), NUMBER);
    }
    for (&square, label) in labels {
        for Row { area, shown } in &label.rows {
            if matches!(shown, Shown::Picture(_)) {
                claim(square, *area, PICTURE);
                claim(square, Area { corner: area.corner + area.size * 0.2, size: area.size * 0.6 }, SUBJECT);
            } else {
                claim(square, *area, WORDS);
            }
        }
        if label.rows.is_empty() {
            claim(square, Area::around(bubble_place(layout, square), BUBBLE_REACH), BUBBLE);
        }
    }
    for (&square, sign) in signs {
        claim(square, sign.area(), SIGN);
    }
    claim(layout.board.finish(), Area::around(star.centre, star.radius), START);
    costs
}

struct Router<'a> {
    layout: &'a Layout<'a>,
    anchors: Anchors<'a>,
    costs: CostMap,
    reach: f64,
}

impl Router<'_> {
    /// `sign` is 1, or -1 to take the claim back.
    fn claim(&mut self, Route { connection, line }: &Route, sign: i32) {
        for (at, _) in points_along(line, self.step(line, STEP, FEW_CLAIMS)) {
            self.costs.claim(Area::around(at, self.reach * 0.9), sign * BODY);
        }
        let likely = |square: Square| (self.anchors.on(square)[0], LIKELY_END);
        let start = line.first().map_or_else(|| likely(connection.from), |&start| (start, START));
        let end = line.last().map_or_else(|| likely(connection.to), |&end| (end, END));
        for (at, weight) in [start, end] {
            self.costs.claim(Area::around(at, self.reach * 1.3), sign * weight);
        }
    }

    fn step(&self, line: &[Point], least: f64, most_places: f64) -> f64 {
        match line {
            [start, .., end] if !self.anchors.are_worth_searching() => {
                least.max((*end - *start).length() / most_places)
            }
            _ => STEP,
        }
    }

    fn clearest_line(&self, connection: Connection) -> Vec<Point> {
        let (starts, ends) = (self.anchors.on(connection.from), self.anchors.on(connection.to));
        let between = |start: usize, end: usize| [starts[start], ends[end]];
        let cost = |start: usize, end: usize, line: &[Point]| {
            let lacking = (0.9 * SIDE - (ends[end] - starts[start]).length()).max(0.0);
            self.cost(connection, line) + LESSER_ANCHOR * (start.min(2) + end.min(2)) as f64 + TOO_SHORT * lacking
        };
        if connection.kind == ConnectionKind::Climb {
            let pairs = (0..starts.len()).flat_map(|start| (0..ends.len()).map(move |end| (start, end)));
            let (start, end) = cheapest(pairs, |(start, end)| {
                cost(start, end, &between(start, end)) + SLANTED * self.slant(connection, between(start, end))
            });
            return between(start, end).to_vec();
        }
        // A snake has too many ways to try them all, so it settles one choice at a time.
        let cost = |start: usize, end: usize, curve: Curve| {
            let (line, overshoot) = self.spine(between(start, end), curve);
            cost(start, end, &line) + OFF_THE_BOARD * overshoot + curve.bow.abs() * line.len() as f64
        };
        let curves = self.curves(connection, ends[0] - starts[0]);
        let curve = cheapest(curves.iter().copied(), |curve| cost(0, 0, curve));
        let start = cheapest(0..starts.len(), |start| cost(start, 0, curve));
        let end = cheapest(0..ends.len(), |end| cost(start, end, curve));
        let curve = cheapest(curves.iter().copied(), |curve| cost(start, end, curve));
        self.spine(between(start, end), curve).0
    }

    /// Long ladders within one row or column keep parallel to it, since two that met at a slant would merge.
    fn slant(&self, connection: Connection, [start, end]: [Point; 2]) -> f64 {
        match self.layout.corner(connection.to) - self.layout.corner(connection.from) {
            apart if apart.length() <= 2.0 * SIDE => 0.0,
            Point { y: 0.0, .. } => (end.y - start.y).abs(),
            Point { x: 0.0, .. } => (end.x - start.x).abs(),
            _ => 0.0,
        }
    }

    fn curves(&self, connection: Connection, toward_the_tail: Point) -> Vec<Curve> {
        let bows = &BOWS[..if self.anchors.are_worth_searching() { BOWS.len() } else { 3 }];
        let sway = if self.anchors.are_in_lanes() { 0.5 } else { 1.0 };
        // A head that shares its square with words lies sideways, along its strip, and does not double back.
        let [leftward, rightward] = [-1.0, 1.0].map(|x| Some(point(x, 0.0)));
        let necks: &[_] = match toward_the_tail.unit().x {
            _ if matches!(self.anchors.strip(connection.from), None | Some(Strip::Middle)) => &[None],
            ..-0.25 => &[leftward],
            ..0.25 => &[leftward, rightward],
            _ => &[rightward],
        };
        let shapes = bows.iter().flat_map(|&bow| [(bow, sway), (bow, -sway)]);
        shapes.flat_map(|(bow, sway)| necks.iter().map(move |&neck| Curve { bow, sway, neck })).collect()
    }

    /// A snake's line, held on the board, and how far it would have left it.
    fn spine(&self, [start, end]: [Point; 2], curve: Curve) -> (Vec<Point>, f64) {
        // Only a tail that ends in the start area leaves the grid, and only downward.
        let far_corner = point(self.layout.size.x - MARGIN, (self.layout.size.y - MARGIN).max(end.y));
        let inside = Area { corner: point(MARGIN, MARGIN), size: far_corner - point(MARGIN, MARGIN) };
        let line = curve.between(start, end);
        (line.iter().map(|&at| inside.nearest(at)).collect(), line.iter().map(|&at| inside.distance_to(at)).sum())
    }

    fn cost(&self, connection: Connection, line: &[Point]) -> f64 {
        let sides = |at: Point, along: Point| {
            let aside = along.across() * self.reach;
            [at - aside, at, at + aside]
        };
        let hidden = |at, along| {
            let [left, middle, right] = sides(at, along);
            f64::from(self.costs.at(left) + self.costs.at(middle) + self.costs.at(right))
        };
        // An end reaches a little past its line.
        let end = |square: Square, at: Point, before: Point| {
            let along = (at - before).unit();
            let tip = at + along * self.reach * 0.8;
            let outside: f64 = sides(tip, along).map(|at| self.layout.area(square).distance_to(at)).iter().sum();
            let number = (square > 0).then(|| self.layout.number(square).moved(self.layout.corner(square)));
            let covered = number.map_or(0.0, |number| (self.reach - number.distance_to(at.toward(tip, 0.5))).max(0.0));
            hidden(at, along) + hidden(tip, along) + OUT_OF_ITS_SQUARE * outside + UNDER_ITS_NUMBER * covered
        };
        let step = self.step(line, SIDE, FEW_SAMPLES);
        let body: f64 = points_along(line, step).map(|(at, along)| hidden(at, along)).sum();
        let last = line.len() - 1;
        body + 5.0 * end(connection.from, line[0], line[1]) + 2.0 * end(connection.to, line[last], line[last - 1])
    }
}

/// Of several that cost the same, the first is taken.
fn cheapest<T: Copy + Default>(choices: impl Iterator<Item = T>, cost: impl Fn(T) -> f64) -> T {
    choices.map(|choice| (cost(choice), choice)).min_by(|(a, _), (b, _)| a.total_cmp(b)).unwrap_or_default().1
}

/// Points along a line, about `step` apart, each with the line's direction there.
fn points_along(line: &[Point], step: f64) -> impl Iterator<Item = (Point, Point)> {
    line.windows(2).flat_map(move |pair| {
        let length = (pair[1] - pair[0]).length().max(1.0);
        let (along, count) = ((pair[1] - pair[0]) * length.recip(), ((length / step + 0.5) as u32).max(1));
        (0..count).map(move |index| (pair[0].toward(pair[1], f64::from(index) / f64::from(count)), along))
    })
}

const CELL: f64 = 10.0;

/// What it costs to draw over each place on the board.
struct CostMap {
    columns: usize,
    rows: usize,
    cells: Vec<i32>,
}

impl CostMap {
    fn new(size: Point) -> Self {
        let (columns, rows) = ((size.x / CELL) as usize, (size.y / CELL) as usize);
        Self { columns, rows, cells: vec![0; columns * rows] }
    }

    fn at(&self, place: Point) -> i32 {
        let (column, row) = self.cell(place);
        self.cells[row * self.columns + column]
    }

    /// A negative weight takes a claim back.
    fn claim(&mut self, area: Area, weight: i32) {
        let inset = point(CELL, CELL) * 0.25;
        let ((left, top), (right, bottom)) = (self.cell(area.corner + inset), self.cell(area.far_corner() - inset));
        for row in top..=bottom {
            for column in left..=right {
                self.cells[row * self.columns + column] += weight;
            }
        }
    }

    /// A place off the board has the nearest cell.
    fn cell(&self, place: Point) -> (usize, usize) {
        (((place.x / CELL) as usize).min(self.columns - 1), ((place.y / CELL) as usize).min(self.rows - 1))
    }
}

/// The points of one bend, which is half a sine wave.
const WAVE: [f64; 5] = [0.0, 0.588, 0.951, 0.951, 0.588];
/// The length over which a turned neck comes back into line.
const NECK: f64 = 115.0;

/// A curve that a snake can take between two points.
#[derive(Clone, Copy, Default)]
pub struct Curve {
    /// From -1 to 1: how far its middle is pushed sideways.
    pub bow: f64,
    /// From -1 to 1: how widely it winds, and which way first.
    pub sway: f64,
    /// The direction in which it leaves the head, if not toward the tail.
    pub neck: Option<Point>,
}

impl Curve {
    pub fn between(self, start: Point, end: Point) -> Vec<Point> {
        let (along, length) = ((end - start).unit(), (end - start).length());
        let bends = ((length.sqrt() / 3.9).round() as usize).clamp(2, 10);
        let sway = self.sway * (length / bends as f64 * 0.34).min(25.0 + length / 100.0);
        let bow = self.bow * (length * 0.3 - 20.0).clamp(0.0, 150.0);
        let steps = bends * WAVE.len();
        let at = |step: usize| {
            let share = step as f64 / steps as f64;
            let wave = WAVE[step % WAVE.len()] * if (step / WAVE.len()).is_multiple_of(2) { 1.0 } else { -1.0 };
            // The neck sways less, so that the head points away from the tail.
            let calm = (0.45 + share * bends as f64 * 0.7).min(1.0);
            let gone = length * share;
            let winding = along * gone + along.across() * (bow * 4.0 * share * (1.0 - share) + sway * calm * wave);
            let turned = (1.0 - gone / NECK.min(length)).max(0.0);
            let eased = turned * turned * (3.0 - 2.0 * turned);
            // A short snake stretches its neck into a loop, or it would be all head.
            start + self.neck.map_or(winding, |neck| winding.toward(neck * NECK.max(length) * share, eased))
        };
        (0..=steps).map(at).collect()
    }
}
