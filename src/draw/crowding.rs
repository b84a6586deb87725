//! How much it would hide to draw at each place on the board.

use super::geometry::{Area, Point, point};

const CELL: f64 = 10.0;

pub struct Crowding {
    columns: usize,
    rows: usize,
    cells: Vec<i32>,
}

impl Crowding {
    pub fn new(size: Point) -> Self {
        let (columns, rows) = ((size.x / CELL) as usize, (size.y / CELL) as usize);
        Self { columns, rows, cells: vec![0; columns * rows] }
    }

    pub fn at(&self, place: Point) -> i32 {
        let (column, row) = self.cell(place);
        self.cells[row * self.columns + column]
    }

    /// A negative weight takes a claim back.
    pub fn claim(&mut self, area: Area, weight: i32) {
        let inset = point(CELL, CELL) * 0.25;
        let ((left, top), (right, bottom)) = (self.cell(area.corner + inset), self.cell(area.far_corner() - inset));
        for row in top..=bottom {
            (left..=right).for_each(|column| self.cells[row * self.columns + column] += weight);
        }
    }

    /// The nearest one, for a place off the board.
    fn cell(&self, place: Point) -> (usize, usize) {
        (((place.x / CELL) as usize).min(self.columns - 1), ((place.y / CELL) as usize).min(self.rows - 1))
    }
}
