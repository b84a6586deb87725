//! The line that each ladder and snake follows. Ladders are straight, and snakes bend round them and
//! round each other.

use std::f64::consts::PI;

use super::geometry::{Point, point};
use super::layout::{Layout, SIDE};
use crate::game::{Connection, ConnectionKind, Square};

/// Where a square's only ladder or snake is held: below and to the right of the number.
const SOLE_ANCHOR: Point = point(56.0, 62.0);
const SHARED_ANCHORS: [Point; 4] = [point(68.0, 58.0), point(27.0, 70.0), point(50.0, 80.0), point(80.0, 30.0)];
/// How close a snake's spine may come to the board's edge.
const MARGIN: f64 = 15.0;
const POINTS_PER_BEND: usize = 5;
const CELL: f64 = 25.0;

/// Each connection with its line from start to end, ladders first.
pub fn routes(layout: &Layout) -> Vec<(Connection, Vec<Point>)> {
    let mut connections: Vec<Connection> = layout.board.connections().collect();
    connections.sort_by_key(|connection| connection.kind == ConnectionKind::Slide);
    let ends = anchors(layout, &connections);
    let mut crowding = Crowding::new(layout.size);
    for &(start, end) in &ends {
        crowding.claim(start, 12);
        crowding.claim(end, 8);
    }
    let route = |(connection, (start, end)): (Connection, (Point, Point))| {
        let line = match connection.kind {
            ConnectionKind::Climb => vec![start, end],
            ConnectionKind::Slide => crowding.clearest_way(start, end),
        };
        crowding.claim_line(&line);
        (connection, line)
    };
    connections.into_iter().zip(ends).map(route).collect()
}

/// Both ends of each connection. Those that share a square are held apart.
fn anchors(layout: &Layout, connections: &[Connection]) -> Vec<(Point, Point)> {
    let mut sharing = vec![0; layout.board.finish() + 1];
    connections.iter().flat_map(|c| [c.from, c.to]).for_each(|square| sharing[square] += 1);
    let mut placed = vec![0; sharing.len()];
    let mut anchor = |square: Square| {
        placed[square] += 1;
        match layout.start_area() {
            Some(area) if square == 0 => area.corner + point(14.0 + 8.0 * (placed[0] % 8) as f64, 9.0),
            _ if sharing[square] == 1 => layout.corner(square) + SOLE_ANCHOR,
            _ => layout.corner(square) + SHARED_ANCHORS[(placed[square] - 1) % SHARED_ANCHORS.len()],
        }
    };
    let starts: Vec<Point> = connections.iter().map(|connection| anchor(connection.from)).collect();
    starts.into_iter().zip(connections.iter().map(|connection| anchor(connection.to))).collect()
}

/// A winding line. `bow` pushes its middle sideways, and `side` is the way that it first turns.
fn winding(start: Point, end: Point, bow: f64, side: f64) -> Vec<Point> {
    let length = (end - start).length();
    let bends = ((length.sqrt() / 3.9).round() as usize).clamp(2, 10);
    let sway = (length / bends as f64 * 0.34).min(25.0 + length / 100.0);
    let steps = bends * POINTS_PER_BEND;
    let across = (end - start).unit().across();
    let at = |step: usize| {
        let share = step as f64 / steps as f64;
        // The neck sways less, so that the head points away from the tail.
        let neck = (0.45 + share * bends as f64 * 0.7).min(1.0);
        let offset = bow * libm::sin(PI * share) + side * sway * neck * libm::sin(PI * share * bends as f64);
        start.toward(end, share) + across * offset
    };
    (0..=steps).map(at).collect()
}

/// How much is drawn in each small cell of the board.
struct Crowding {
    size: Point,
    columns: usize,
    cells: Vec<u32>,
}

impl Crowding {
    fn new(size: Point) -> Self {
        let (columns, rows) = ((size.x / CELL) as usize, (size.y / CELL) as usize);
        let within_square = |cell: usize| cell as f64 * CELL % SIDE;
        let holds_a_number =
            |index: usize| within_square(index % columns) < 50.0 && within_square(index / columns) < 50.0;
        Self { size, columns, cells: (0..columns * rows).map(|index| holds_a_number(index).into()).collect() }
    }

    fn cell(&self, at: Point) -> usize {
        let at = self.inside(at, 1.0);
        (at.y / CELL) as usize * self.columns + (at.x / CELL) as usize
    }

    fn inside(&self, at: Point, margin: f64) -> Point {
        point(at.x.clamp(margin, self.size.x - margin), at.y.clamp(margin, self.size.y - margin))
    }

    fn claim(&mut self, at: Point, weight: u32) {
        for (x, y) in [-CELL, 0.0, CELL].into_iter().flat_map(|x| [-CELL, 0.0, CELL].map(|y| (x, y))) {
            let cell = self.cell(at + point(x, y));
            self.cells[cell] += weight;
        }
    }

    fn claim_line(&mut self, line: &[Point]) {
        for pair in line.windows(2) {
            let steps = ((pair[1] - pair[0]).length() / CELL).ceil() as usize;
            (0..steps).for_each(|step| self.claim(pair[0].toward(pair[1], step as f64 / steps as f64), 2));
        }
    }

    fn clearest_way(&self, start: Point, end: Point) -> Vec<Point> {
        let widest_bow = ((end - start).length() * 0.26 - 22.0).min(150.0);
        let candidates = [0.0_f64, 0.33, -0.33, 0.66, -0.66, 1.0, -1.0].into_iter().flat_map(|bow| {
            [1.0, -1.0].map(|side| {
                let line = winding(start, end, bow * widest_bow, side);
                let cost =
                    |&at: &Point| f64::from(self.cells[self.cell(at)]) + 8.0 * (at - self.inside(at, MARGIN)).length();
                (line.iter().map(cost).sum::<f64>() + 0.3 * bow.abs() * line.len() as f64, line)
            })
        });
        let (_, line) = candidates.min_by(|(a, _), (b, _)| a.total_cmp(b)).unwrap_or_default();
        // Only a tail that ends in the start area leaves the grid, and only downward.
        let kept = |at: Point| {
            if end.y > self.size.y { point(self.inside(at, MARGIN).x, at.y) } else { self.inside(at, MARGIN) }
        };
        line.into_iter().map(kept).collect()
    }
}
