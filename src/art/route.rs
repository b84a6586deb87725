//! The line that each ladder and snake follows. Each tries several places within its two squares, and a snake
//! several curves, and takes what hides the least.

use std::collections::BTreeMap;

use super::crowding::Crowding;
use super::geometry::{Point, point, rounded};
use super::label::{Labels, Strip};
use super::layout::{Area, Layout, SIDE};
use super::squares::Star;
use super::winding::Winding;
use crate::game::{Connection, ConnectionKind, Square};

/// Where an end may be held within its square, the best first.
const ANCHORS: [Point; 7] = [
    point(56.0, 62.0),
    point(74.0, 54.0),
    point(28.0, 72.0),
    point(76.0, 80.0),
    point(76.0, 22.0),
    point(50.0, 82.0),
    point(20.0, 54.0),
];
const UPPER_ANCHORS: [Point; 3] = [point(64.0, 19.0), point(76.0, 19.0), point(50.0, 19.0)];
const LOWER_ANCHORS: [Point; 3] = [point(50.0, 85.0), point(72.0, 85.0), point(28.0, 85.0)];
const BOWS: [f64; 7] = [0.0, 0.33, -0.33, 0.66, -0.66, 1.0, -1.0];

// What it costs to hide each thing.
const NUMBER: i32 = 3;
const BODY: i32 = 4;
const END: i32 = 20;
const WORDS: i32 = 24;
const START: i32 = 80;

/// How close a snake's spine may come to the board's edge.
const MARGIN: f64 = 15.0;
/// Half the width of a ladder or a snake's head, at the full thickness.
const REACH: f64 = 18.0;
const STEP: f64 = 15.0;
/// On a board with more ladder and snake than this, in all, a longer search would take time and gain little.
const LONGEST_SEARCHED: f64 = 20_000.0;

pub struct Route {
    pub connection: Connection,
    /// From its start to its end.
    pub line: Vec<Point>,
}

pub struct Routes {
    /// By start square.
    pub all: Vec<Route>,
    /// A share of the full width of a ladder or a snake.
    pub thickness: f64,
}

pub fn routes(layout: &Layout, labels: &Labels, star: Star) -> Routes {
    let centre = |square: Square| layout.corner(square.max(1));
    let length: f64 = layout.board.connections().map(|c| (centre(c.to) - centre(c.from)).length()).sum();
    let thickness = thickness(layout, labels, length);
    let is_thorough = length <= LONGEST_SEARCHED;
    let crowding = furnished(layout, labels, star);
    let mut router = Router { layout, labels, crowding, reach: REACH * thickness, is_thorough };

    let straight = |connection: Connection| Route {
        connection,
        line: vec![router.anchors(connection.from)[0], router.anchors(connection.to)[0]],
    };
    let mut all: Vec<Route> = layout.board.connections().map(straight).collect();
    all.iter().for_each(|route| router.claim(route, 1));
    // Ladders cannot bend, so they choose first. In a second round, each knows where the others went.
    for _ in 0..if is_thorough { 2 } else { 1 } {
        for kind in [ConnectionKind::Climb, ConnectionKind::Slide] {
            for route in all.iter_mut().filter(|route| route.connection.kind == kind) {
                router.claim(route, -1);
                route.line = router.clearest_line(route.connection);
                router.claim(route, 1);
            }
        }
    }
    Routes { all, thickness }
}

/// The more there is to draw on each square, or side by side along one row or column, the slimmer it is drawn.
fn thickness(layout: &Layout, labels: &Labels, length: f64) -> f64 {
    let mut abreast: BTreeMap<(bool, usize, usize), f64> = BTreeMap::new();
    for Connection { from, to, .. } in layout.board.connections().filter(|connection| connection.to > 0) {
        let ((row, column), (end_row, end_column)) =
            (layout.board.row_and_column(from), layout.board.row_and_column(to));
        let between = |a: usize, b: usize| a.min(b)..a.max(b);
        let along_row = between(column, end_column).filter(|_| row == end_row).map(|column| (true, row, column));
        let along_column = between(row, end_row).filter(|_| column == end_column).map(|row| (false, row, column));
        along_row.chain(along_column).for_each(|edge| *abreast.entry(edge).or_default() += 1.0);
    }
    let lanes = abreast.into_values().fold(1.0, f64::max);
    let fullest = if labels.values().any(|label| label.strip.is_some()) { 0.8 } else { 1.0 };
    let by_length = (70.0 * layout.board.finish() as f64 / length).sqrt().clamp(0.6, fullest);
    rounded(by_length.min(1.8 / lanes).max(0.5), 1)
}

/// With what is on the board before any ladder or snake.
fn furnished(layout: &Layout, labels: &Labels, star: Star) -> Crowding {
    let mut crowding = Crowding::new(layout.size);
    let mut claim = |square: Square, area: Area, weight| crowding.claim(area.moved(layout.corner(square)), weight);
    (1..=layout.board.finish()).for_each(|square| claim(square, layout.number(square), NUMBER));
    for (&square, label) in labels {
        label.rows.iter().for_each(|row| claim(square, row.area, WORDS));
        if label.rows.is_empty() {
            claim(square, Area::around(label.sign(layout, square), 16.0), WORDS);
        }
    }
    claim(layout.board.finish(), Area::around(star.centre, star.radius + 3.0), START);
    crowding
}

struct Router<'a> {
    layout: &'a Layout<'a>,
    labels: &'a Labels,
    crowding: Crowding,
    reach: f64,
    is_thorough: bool,
}

impl Router<'_> {
    fn strip(&self, square: Square) -> Option<Strip> {
        self.labels.get(&square)?.strip
    }

    fn anchors(&self, square: Square) -> Vec<Point> {
        if let Some(area) = self.layout.start_area().filter(|_| square == 0) {
            return [14.0, 40.0, 66.0].map(|x| area.corner + point(x, 9.0)).to_vec();
        }
        let places: &[Point] = match self.strip(square) {
            Some(Strip::Upper) => &UPPER_ANCHORS,
            Some(Strip::Lower) => &LOWER_ANCHORS,
            None => &ANCHORS[..if self.is_thorough { ANCHORS.len() } else { 3 }],
        };
        places.iter().map(|&place| self.layout.corner(square) + place).collect()
    }

    /// `sign` is 1, or -1 to take the claim back.
    fn claim(&mut self, Route { line, .. }: &Route, sign: i32) {
        for (at, _) in stations(line, STEP) {
            self.crowding.claim(Area::around(at, self.reach * 0.9), sign * BODY / 2);
        }
        self.crowding.claim(Area::around(line[0], self.reach + 8.0), sign * START);
        self.crowding.claim(Area::around(line[line.len() - 1], self.reach), sign * END);
    }

    fn clearest_line(&self, Connection { kind, from, to }: Connection) -> Vec<Point> {
        let (starts, ends) = (self.anchors(from), self.anchors(to));
        let best = |pairs: Vec<(usize, usize)>| {
            let option = |(start, end): (usize, usize)| {
                let (cost, line) = match kind {
                    ConnectionKind::Climb => (self.cost(&[starts[start], ends[end]]), vec![starts[start], ends[end]]),
                    ConnectionKind::Slide => self.clearest_curve(starts[start], ends[end], self.strip(from).is_some()),
                };
                let stubbiness = (0.9 * SIDE - (ends[end] - starts[start]).length()).max(0.0);
                (cost + 12.0 * (start.min(2) + end.min(2)) as f64 + 8.0 * stubbiness, (start, line))
            };
            cheapest(pairs.into_iter().map(option)).1
        };
        let from_start = |start: usize| (0..ends.len()).map(move |end| (start, end));
        match kind {
            ConnectionKind::Climb => best((0..starts.len()).flat_map(from_start).collect()).1,
            // A snake has many curves to try for each pair, so it settles its head and then its tail.
            ConnectionKind::Slide => {
                let (head, _) = best((0..starts.len()).map(|start| (start, 0)).collect());
                best(from_start(head).collect()).1
            }
        }
    }

    /// A head that shares its square with words lies sideways, along its strip.
    fn clearest_curve(&self, start: Point, end: Point, lies_sideways: bool) -> (f64, Vec<Point>) {
        let winding = Winding::between(start, end);
        let necks: &[_] = if lies_sideways { &[Some(point(1.0, 0.0)), Some(point(-1.0, 0.0))] } else { &[None] };
        let size = self.layout.size;
        // Only a tail that ends in the start area leaves the grid, and only downward.
        let lowest = (size.y - MARGIN).max(end.y);
        let inside = |at: Point| point(at.x.clamp(MARGIN, size.x - MARGIN), at.y.clamp(MARGIN, lowest));
        let option = |bow: f64, side: f64, neck: Option<Point>| {
            let mut line = winding.line(bow, side, neck);
            let strayed: f64 = line.iter().map(|&at| (at - inside(at)).length()).sum();
            line.iter_mut().for_each(|at| *at = inside(*at));
            let doubling_back = neck.map_or(0.0, |neck| (start - end).unit().x * neck.x * 150.0);
            (self.cost(&line) + 10.0 * strayed + bow.abs() * line.len() as f64 + doubling_back, line)
        };
        let bows = &BOWS[..if self.is_thorough { BOWS.len() } else { 3 }];
        let shapes = bows.iter().flat_map(|&bow| [(bow, 1.0), (bow, -1.0)]);
        cheapest(shapes.flat_map(|(bow, side)| necks.iter().map(move |&neck| option(bow, side, neck))))
    }

    /// Both ends reach past the line, and the start matters most.
    fn cost(&self, line: &[Point]) -> f64 {
        let across = |at: Point, along: Point| {
            [-1.0, 0.0, 1.0].map(|side| self.crowding.at(at + along.across() * side * self.reach)).iter().sum::<i32>()
        };
        let tip = |at: Point, before: Point| {
            let along = (at - before).unit();
            across(at, along) + across(at + along * STEP, along)
        };
        let step = if self.is_thorough { STEP } else { SIDE };
        let body: i32 = stations(line, step).map(|(at, along)| across(at, along)).sum();
        f64::from(body + 4 * tip(line[0], line[1]) + tip(line[line.len() - 1], line[line.len() - 2]))
    }
}

/// The first of the cheapest.
fn cheapest<T: Default>(options: impl Iterator<Item = (f64, T)>) -> (f64, T) {
    options.min_by(|(a, _), (b, _)| a.total_cmp(b)).unwrap_or_default()
}

/// Points along a line, about `step` apart, each with the line's direction there.
fn stations(line: &[Point], step: f64) -> impl Iterator<Item = (Point, Point)> {
    line.windows(2).flat_map(move |pair| {
        let (along, count) = ((pair[1] - pair[0]).unit(), ((pair[1] - pair[0]).length() / step).round().max(1.0));
        (0..count as u32).map(move |index| (pair[0].toward(pair[1], f64::from(index) / count), along))
    })
}

impl Route {
    pub fn passes_over(&self, place: Point, thickness: f64) -> bool {
        self.line.windows(2).any(|pair| place.distance_to_segment(pair[0], pair[1]) < 2.0 * REACH * thickness)
    }
}
