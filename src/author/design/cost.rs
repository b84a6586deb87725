//! The cost of a layout: how far it is from one that a person would draw. Lengths are in squares, and the weights were
//! set by eye.

use crate::draw::{Point, point};
use crate::game::{Board, Connection, Square};

/// Lines nearer than this are drawn over each other, and count as crossing.
const TOUCHING: f64 = 0.35;
/// A snake's bends need about this much room.
const CLEARANCE: f64 = 1.0;
const SHORTEST: f64 = 1.3;
const CROSSING: f64 = 16.0;

/// A ladder or a snake, whichever way it leads.
#[derive(Clone, Copy, PartialEq)]
pub struct Line {
    pub low: Square,
    pub high: Square,
}

impl Line {
    pub fn of(Connection { from, to, .. }: Connection) -> Self {
        Self { low: from.min(to), high: from.max(to) }
    }
}

/// Lines, the ladders first, and their cost.
pub struct Layout {
    pub lines: Vec<Line>,
    pub crossings: usize,
    /// The whole cost.
    pub cost: f64,
    /// The part of the cost that the ladders have as a group, and the part that the snakes have.
    imbalance: [f64; 2],
}

pub struct CostModel {
    /// The centre of each square, from square 1 on.
    centres: Vec<Point>,
    top_right: Point,
    /// The lines that are on the board already, and stay.
    fixed: Vec<Line>,
    /// The side of the patch of board that falls to each line.
    spacing: f64,
    /// For the ladders and for the snakes: the lengths that look well together, ascending.
    lengths: [Vec<f64>; 2],
    /// By square: a seeded cost for an end there. Without it, all seeds would give the one best layout of a small
    /// board.
    bias: Vec<f64>,
}

impl CostModel {
    pub fn new(board: &Board, ladders: usize, snakes: usize, bias: Vec<f64>) -> Self {
        let centre = |(row, column): (usize, usize)| point(column as f64, row as f64);
        let centres = (1..=board.finish()).map(|square| centre(board.row_and_column(square))).collect();
        let spacing = (board.finish() as f64 / (ladders + snakes).max(1) as f64).sqrt();
        let shortest = SHORTEST.max(0.45 * spacing).min(board.rows as f64 / 2.0);
        let longest = (0.8 * board.rows as f64).min(2.9 * spacing).max(shortest);
        // Many short ones, and a long one or two.
        let length = |share: f64| shortest * libm::pow(longest / shortest, 0.5 * share * (1.0 + share));
        let lengths = [ladders, snakes].map(|count| shares(count).map(length).collect());
        let fixed = board.connections().map(Line::of).collect();
        Self { centres, fixed, top_right: centre((board.rows - 1, board.columns - 1)), spacing, lengths, bias }
    }

    pub fn evaluate(&self, lines: Vec<Line>) -> Layout {
        let (crossings, cost) = self.line_costs(&lines, &(0..lines.len()).collect::<Vec<_>>());
        let imbalance = [true, false].map(|of_ladders| self.imbalance(&lines, of_ladders));
        Layout { lines, crossings, cost: cost + imbalance[0] + imbalance[1], imbalance }
    }

    /// The same, more quickly, for lines that differ from a layout's only at `changed`.
    pub fn evaluate_change(&self, old: &Layout, lines: Vec<Line>, changed: &[usize]) -> Layout {
        let (crossings_before, cost_before) = self.line_costs(&old.lines, changed);
        let (crossings_after, cost_after) = self.line_costs(&lines, changed);
        let imbalance = [(true, old.imbalance[0]), (false, old.imbalance[1])].map(|(of_ladders, as_it_was)| {
            let has_changed = changed.iter().any(|&index| self.is_a_ladder(index) == of_ladders);
            if has_changed { self.imbalance(&lines, of_ladders) } else { as_it_was }
        });
        let more = cost_after - cost_before + (imbalance[0] - old.imbalance[0]) + (imbalance[1] - old.imbalance[1]);
        Layout {
            lines,
            crossings: old.crossings + crossings_after - crossings_before,
            cost: old.cost + more,
            imbalance,
        }
    }

    /// The crossings and the cost that are due to the lines at `those`, alone or in pairs.
    fn line_costs(&self, lines: &[Line], those: &[usize]) -> (usize, f64) {
        let (mut crossings, mut cost) = (0, 0.0);
        for (done, &index) in those.iter().enumerate() {
            let (Line { low, high }, own) = (lines[index], self.ends(lines[index]));
            // Where a row turns, a line can look fine and gain next to nothing.
            cost += 8.0 * f64::from(high - low <= 2);
            cost += slant_cost(own) + self.bias[low] + self.bias[high];
            for other in (0..lines.len()).filter(|other| !those[..=done].contains(other)) {
                let gap = gap(own, self.ends(lines[other]), self.spacing.max(CLEARANCE));
                // Ladders and snakes should mingle.
                let crowding = if self.is_a_ladder(index) == self.is_a_ladder(other) { 3.5 } else { 1.2 };
                crossings += usize::from(gap < TOUCHING);
                cost += 14.0 * shortfall(gap / CLEARANCE) + crowding * shortfall(gap / (0.9 * self.spacing));
            }
            for gap in self.fixed.iter().map(|&other| gap(own, self.ends(other), CLEARANCE)) {
                crossings += usize::from(gap < TOUCHING);
                cost += 14.0 * shortfall(gap / CLEARANCE);
            }
        }
        (crossings, cost + CROSSING * crossings as f64)
    }

    fn is_a_ladder(&self, index: usize) -> bool {
        index < self.lengths[0].len()
    }

    pub fn distance(&self, low: Square, high: Square) -> f64 {
        let [one, other] = self.ends(Line { low, high });
        (one - other).length()
    }

    /// The start area is about where the first square is.
    fn ends(&self, line: Line) -> [Point; 2] {
        [line.low, line.high].map(|square| self.centres[square.max(1) - 1])
    }

    /// How far the lines of one kind are from an even mix of short and long, high and low, left and right, and both
    /// slants.
    fn imbalance(&self, lines: &[Line], of_ladders: bool) -> f64 {
        let (ladders, snakes) = lines.split_at(self.lengths[0].len());
        let lines = if of_ladders { ladders } else { snakes };
        let sorted = |measure: &dyn Fn([Point; 2]) -> f64| {
            let mut all: Vec<f64> = lines.iter().map(|&line| measure(self.ends(line))).collect();
            all.sort_unstable_by(f64::total_cmp);
            all
        };
        let uneven = |places: Vec<f64>, first: f64, last: f64| -> f64 {
            let even = shares(places.len()).map(|share| first + share * (last - first));
            places.iter().zip(even).map(|(place, even)| squared((place - even) / self.spacing)).sum()
        };
        let Point { x: right, y: top } = self.top_right;
        let starts = match of_ladders {
            true => uneven(sorted(&|[foot, _]| foot.y), -0.5, 0.8 * top),
            false => uneven(sorted(&|[_, head]| head.y), 0.25 * top, top + 1.0),
        };
        let sides = uneven(sorted(&|[low, high]| (low.x + high.x) / 2.0), -0.5, right + 0.5);
        let lengths = sorted(&|[low, high]| (high - low).length().max(1.0));
        let ideal = &self.lengths[usize::from(!of_ladders)];
        let mix: f64 = lengths.iter().zip(ideal).map(|(own, ideal)| squared(own - ideal) / (own * ideal)).sum();
        let leaning: f64 =
            lines.iter().map(|&line| self.ends(line)).map(|[low, high]| (high.x - low.x).clamp(-1.0, 1.0)).sum();
        // Short ones make for a steadier game, but among three or more, one should be a great climb or fall.
        let rises = sorted(&|[low, high]| high.y - low.y);
        let lack_of_height = match (&rises[..], ideal.last()) {
            ([_, _, .., rise], Some(longest)) => shortfall(rise / (0.75 * longest)),
            _ => 0.0,
        };
        2.5 * starts + 1.5 * sides + 9.0 * mix + 60.0 * lack_of_height + squared(leaning) / lines.len().max(1) as f64
    }
}

/// A line looks best at a slant: not flat, not bolt upright, and with room for a rung or a bend.
fn slant_cost([low, high]: [Point; 2]) -> f64 {
    let span = high - low;
    let flatness = (span.x.abs() / span.y.max(1.0) - 1.0).max(0.0);
    1.5 * flatness * (1.0 + flatness)
        + (0.4 + 0.4 * span.y) * f64::from(span.x == 0.0)
        + 1.5 * f64::from(span.length() < SHORTEST)
}

/// The distance between two lines, or `far` if it is plainly more.
fn gap(one: [Point; 2], other: [Point; 2], far: f64) -> f64 {
    let is_beyond =
        |a: [Point; 2], b: [Point; 2]| a[0].y - b[1].y >= far || a[0].x.min(a[1].x) - b[0].x.max(b[1].x) >= far;
    if is_beyond(one, other) || is_beyond(other, one) {
        return far;
    }
    let parts = |[from, to]: [Point; 2], [a, b]: [Point; 2]| {
        let across = (to - from).across();
        across.dot(a - from) * across.dot(b - from) < 0.0
    };
    if parts(one, other) && parts(other, one) {
        return 0.0;
    }
    let to_line = |point: Point, [from, to]: [Point; 2]| {
        let (along, offset) = (to - from, point - from);
        let share = (offset.dot(along) / along.dot(along)).clamp(0.0, 1.0);
        squared(offset.x - share * along.x) + squared(offset.y - share * along.y)
    };
    let distances = [to_line(one[0], other), to_line(one[1], other), to_line(other[0], one), to_line(other[1], one)];
    distances.into_iter().fold(f64::INFINITY, f64::min).sqrt()
}

/// The middles of `count` equal parts of 0 to 1.
fn shares(count: usize) -> impl Iterator<Item = f64> {
    (0..count).map(move |index| (index as f64 + 0.5) / count as f64)
}

fn shortfall(share: f64) -> f64 {
    squared((1.0 - share).max(0.0))
}

fn squared(value: f64) -> f64 {
    value * value
}
