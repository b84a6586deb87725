//! Where things go. A square is 100 units wide, and the grid's top left corner is the origin.

use super::geometry::{Point, point, rounded};
use crate::game::{Board, Game, Players, Square};

pub const SIDE: f64 = 100.0;
pub const FRAME: f64 = 9.0;
/// The room that a token takes at its full size.
pub const TOKEN: f64 = 50.0;
/// The picture is at least this wide, to hold the start area under a narrow board.
const NARROWEST: f64 = 300.0;
pub const START_LABEL: f64 = 84.0;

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
}

impl Area {
    pub fn far_corner(self) -> Point {
        self.corner + self.size
    }
}
