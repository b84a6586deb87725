//! How thick ladders and snakes are drawn, and the anchors: the places within a square where one may end.

use std::collections::BTreeMap;

use super::Layout;
use super::labels::{BUBBLE_REACH, Labels, Shown, Strip, bubble_place};
use super::signs::Signs;
use crate::draw::geometry::{Point, point, rounded};
use crate::game::{Connection, Square};

// In each list, the best comes first.
/// The last two lead past the words and pictures of other squares.
const OPEN: [Point; 9] = [
    point(56.0, 62.0),
    point(74.0, 54.0),
    point(28.0, 72.0),
    point(74.0, 78.0),
    point(76.0, 24.0),
    point(50.0, 80.0),
    point(22.0, 54.0),
    point(83.0, 62.0),
    point(17.0, 66.0),
];
/// Four lanes across a square, and four up it.
const IN_LANES: [Point; 5] =
    [point(62.0, 62.0), point(38.0, 85.0), point(85.0, 38.0), point(15.0, 62.0), point(85.0, 15.0)];
const UPPER_STRIP: [Point; 4] = [point(64.0, 19.0), point(76.0, 19.0), point(50.0, 19.0), point(83.0, 19.0)];
const LOWER_STRIP: [Point; 5] =
    [point(50.0, 85.0), point(72.0, 85.0), point(28.0, 85.0), point(82.0, 85.0), point(18.0, 85.0)];
/// Each is a third of a square from every edge, and leaves one side to the picture.
const MIDDLE_STRIP: [Point; 3] = [point(66.0, 52.0), point(34.0, 54.0), point(66.0, 34.0)];
const START_AREA: [Point; 3] = [point(14.0, 9.0), point(40.0, 9.0), point(66.0, 9.0)];

/// On a board with more ladder and snake than this, in all, a longer search would take time and gain little.
const LONGEST_SEARCHED: f64 = 20_000.0;

pub struct Anchors<'a> {
    layout: &'a Layout<'a>,
    labels: &'a Labels,
    signs: &'a Signs,
    /// The length of all the connections together.
    length: f64,
    /// The most connections that run side by side within one row or one column.
    abreast: u32,
}

impl<'a> Anchors<'a> {
    pub fn new(layout: &'a Layout, labels: &'a Labels, signs: &'a Signs) -> Self {
        let board = layout.board;
        let mut crossings: BTreeMap<(bool, usize, usize), u32> = BTreeMap::new();
        for Connection { from, to, .. } in board.connections().filter(|connection| connection.to > 0) {
            let ((row, column), (end_row, end_column)) = (board.row_and_column(from), board.row_and_column(to));
            let between = |a: usize, b: usize| a.min(b)..a.max(b);
            let in_row = between(column, end_column).filter(|_| row == end_row).map(|column| (true, row, column));
            let in_column = between(row, end_row).filter(|_| column == end_column).map(|row| (false, row, column));
            for edge in in_row.chain(in_column) {
                *crossings.entry(edge).or_default() += 1;
            }
        }
        let length = board.connections().map(|c| (layout.corner(c.to.max(1)) - layout.corner(c.from)).length()).sum();
        Self { layout, labels, signs, length, abreast: crossings.into_values().max().unwrap_or(1) }
    }

    /// A share of the full width. The more there is to draw on each square, the slimmer it is drawn.
    pub fn thickness(&self) -> f64 {
        let rows = || self.labels.values().flat_map(|label| &label.rows);
        let pictures = rows().filter(|row| matches!(row.shown, Shown::Picture(_))).count();
        let is_mostly_pictures = pictures > self.layout.board.finish() / 2;
        let has_labels = rows().next().is_some();
        let fullest = match (is_mostly_pictures, has_labels) {
            (true, _) => 0.7,
            (false, true) => 0.8,
            (false, false) => 1.0,
        };
        let by_length = (70.0 * self.layout.board.finish() as f64 / self.length).sqrt().clamp(0.6, fullest);
        rounded(by_length.min(1.5 / f64::from(self.abreast)).max(0.5), 1)
    }

    pub fn are_in_lanes(&self) -> bool {
        let board = self.layout.board;
        let is_one_line = board.rows == 1 || board.columns == 1;
        self.abreast >= if is_one_line { 2 } else { 3 }
    }

    pub fn are_worth_searching(&self) -> bool {
        self.length <= LONGEST_SEARCHED
    }

    pub fn strip(&self, square: Square) -> Option<Strip> {
        self.labels.get(&square)?.strip
    }

    pub fn on(&self, square: Square) -> Vec<Point> {
        let places: &[Point] = match self.strip(square) {
            _ if square == 0 => &START_AREA,
            Some(Strip::Upper) => &UPPER_STRIP,
            Some(Strip::Lower) => &LOWER_STRIP,
            Some(Strip::Middle) => &MIDDLE_STRIP,
            None if self.are_in_lanes() => &IN_LANES,
            None if self.are_worth_searching() && self.labels.is_empty() => &OPEN[..7],
            None if self.are_worth_searching() => &OPEN,
            None => &OPEN[..3],
        };
        let has_a_bubble = self.labels.get(&square).is_some_and(|label| label.rows.is_empty());
        let is_clear = |&&place: &&Point| {
            !has_a_bubble || (place - bubble_place(self.layout, square)).length() > 1.8 * BUBBLE_REACH
        };
        let sign = self.signs.get(&square);
        let is_off_the_sign = |&&place: &&Point| sign.is_none_or(|sign| sign.area().distance_to(place) > 10.0);
        let open = places.iter().filter(is_clear).filter(is_off_the_sign);
        open.map(|&place| self.layout.area(square).corner + place).collect()
    }
}
