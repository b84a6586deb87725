//! Where things go. A square is 100 units wide, and the grid's top left corner is the origin.

use super::geometry::{Point, point, rounded};
use crate::game::{Board, Game, Players, Seat, Square};

pub const SIDE: f64 = 100.0;
pub const FRAME: f64 = 9.0;
/// The room that a token takes at its full size.
const TOKEN: f64 = 50.0;
/// The picture is at least this wide, to hold the start area under a narrow board.
const NARROWEST: f64 = 300.0;
const START_LABEL: f64 = 84.0;

pub struct Layout<'a> {
    pub board: &'a Board,
    pub size: Point,
    /// How much to enlarge what is around the grid, to keep it legible when the squares are small.
    pub zoom: f64,
    seats: usize,
    has_start_area: bool,
}

#[derive(Clone, Copy)]
pub struct Area {
    pub corner: Point,
    pub size: Point,
}

/// A token's place within a square or the start area: x, y, and its size in percent.
#[derive(Clone, Copy, serde::Serialize)]
pub struct Slot(i32, i32, i32);

impl<'a> Layout<'a> {
    /// With `seats` places in the start area.
    pub fn new(game: &'a Game, seats: usize) -> Self {
        let board = &game.board;
        let size = point(board.columns as f64, board.rows as f64) * SIDE;
        let zoom = if Self::scrolls(board) { 1.5 } else { (size.x.max(size.y) / 700.0).max(1.0) };
        Self { board, size, zoom: rounded(zoom, 1), seats, has_start_area: game.rules.start == 0 }
    }

    /// With room for as many players as the page can have.
    pub fn for_page(game: &'a Game) -> Self {
        Self::new(game, if game.page.live { Players::MOST } else { game.players.count() })
    }

    /// Whether the board has too many squares to be read all at once on a screen.
    pub fn scrolls(board: &Board) -> bool {
        board.rows.max(board.columns) > 20
    }

    pub fn corner(&self, square: Square) -> Point {
        let (row, column) = self.board.row_and_column(square);
        point(column as f64, (self.board.rows - 1 - row) as f64) * SIDE
    }

    pub fn start_area(&self) -> Option<Area> {
        let wanted = (START_LABEL + 6.0 + TOKEN * self.seats as f64) * self.zoom;
        let size = point(wanted.min(self.size.x.max(NARROWEST * self.zoom)), 56.0 * self.zoom);
        self.has_start_area.then_some(Area { corner: point(0.0, self.size.y + FRAME + 7.0), size })
    }

    /// Above the finish: its label, and an overshoot.
    pub fn past_the_finish(&self) -> Area {
        let size = point(SIDE, 30.0) * self.zoom;
        let x = self.corner(self.board.finish()).x.min(self.size.x - size.x).max(0.0);
        Area { corner: point(x, -FRAME - 4.0 - size.y), size }
    }

    pub fn view(&self) -> Area {
        let above = self.past_the_finish();
        let below = self.start_area().map_or(self.size, Area::far_corner);
        let corner = point(-FRAME - 1.0, above.corner.y - 3.0);
        let far_corner =
            point(below.x.max(above.far_corner().x).max(self.size.x), below.y) + point(FRAME + 1.0, FRAME + 1.0);
        Area { corner, size: far_corner - corner }
    }

    /// For `count` tokens on one square. They keep below its number.
    pub fn crowd(count: usize) -> Vec<Slot> {
        let rows = if count <= 3 { 1 } else { 2 };
        let columns = count.div_ceil(rows);
        let pitch = (96.0 / columns as f64).min(if rows == 1 { 56.0 } else { 31.0 });
        let slot = |index: usize| {
            let (row, column) = (index / columns, index % columns);
            let in_row = columns.min(count - row * columns);
            let offset = point(column as f64 - (in_row - 1) as f64 / 2.0, row as f64 - (rows - 1) as f64 / 2.0);
            Slot::new(point(50.0, 67.0) + offset * pitch, pitch / TOKEN)
        };
        (0..count).map(slot).collect()
    }

    /// For each of `players` seats in the start area.
    pub fn waiting(&self, players: usize) -> Vec<Slot> {
        let Some(area) = self.start_area() else { return Vec::new() };
        let label = START_LABEL * self.zoom;
        let pitch = ((area.size.x - label - 6.0) / players as f64).min(TOKEN * self.zoom);
        let slot =
            |seat| Slot::new(point(label + (seat as f64 + 0.5) * pitch, area.size.y / 2.0), 0.94 * pitch / TOKEN);
        (0..players).map(slot).collect()
    }

    /// A token's place before the first roll, as an SVG transform.
    pub fn opening_place(&self, seat: Seat, players: usize) -> String {
        let (corner, Slot(x, y, percent)) = match self.start_area() {
            Some(area) => (area.corner, self.waiting(players)[seat]),
            None => (self.corner(1), Self::crowd(players)[seat]),
        };
        format!("translate({}) scale({})", corner + point(x.into(), y.into()), f64::from(percent) / 100.0)
    }
}

impl Area {
    pub fn far_corner(self) -> Point {
        self.corner + self.size
    }
}

impl Slot {
    fn new(at: Point, scale: f64) -> Self {
        Self(at.x.round() as i32, at.y.round() as i32, (scale * 100.0).round() as i32)
    }
}
