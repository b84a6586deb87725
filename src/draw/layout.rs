//! Where things go. A square is 100 units wide, and the grid's top left corner is the origin.

use super::geometry::{Area, FRAME, Point, SIDE, point, rounded};
use super::paper::{FINISH_HEIGHT, Paper, START_AREA};
use crate::game::{Board, Game, Look, Players, Square};

/// The room that a token takes at its full size.
pub const TOKEN: f64 = 50.0;
/// The picture is at least this wide, to hold the start area under a narrow board.
const NARROWEST: f64 = 300.0;
pub const START_LABEL: f64 = 84.0;
pub const FINISH_LABEL: Point = point(SIDE, 30.0);

/// The board's longer side in pixels, and the size of the smallest letters that can be read there.
const ON_A_LAPTOP: (f64, f64) = (620.0, 9.5);
const ON_A_PHONE: (f64, f64) = (350.0, 7.0);
/// Just over 7 points, in millimetres.
const LEAST_PRINTED: f64 = 2.48;

pub struct Layout<'a> {
    pub board: &'a Board,
    pub look: &'a Look,
    pub is_live: bool,
    pub size: Point,
    /// How much to enlarge what is around the grid, to keep it legible when the squares are small.
    pub zoom: f64,
    pub number_size: f64,
    start_size: Option<Point>,
    /// Only for a poster.
    paper: Option<Paper>,
}

impl<'a> Layout<'a> {
    /// With `seats` places in the start area.
    pub fn new(game: &'a Game, seats: usize) -> Self {
        let board = &game.board;
        let size = point(board.columns as f64, board.rows as f64) * SIDE;
        let zoom = if Self::scrolls(board) { 1.5 } else { (size.x.max(size.y) / 700.0).max(1.0) };
        let zoom = rounded(zoom, 1);
        let number_size = match (zoom, game.words.is_empty()) {
            (..=1.0, true) => 25.0,
            (..=1.0, false) => 20.0,
            (..2.0, true) => 33.0,
            (..2.0, false) if game.words.values().any(|words| words.picture.is_some()) => 24.0,
            (..2.0, false) => 28.0,
            _ => 40.0,
        };
        let wanted = (START_LABEL + 6.0 + TOKEN * seats as f64) * zoom;
        let start_size = point(wanted.min(size.x.max(NARROWEST * zoom)), 56.0 * zoom);
        let start_size = (game.rules.start == 0).then_some(start_size);
        Self { board, look: &game.look, is_live: game.page.live, size, zoom, number_size, start_size, paper: None }
    }

    /// What is around the grid has its size in millimetres, whatever the size of the squares.
    pub fn for_poster(game: &'a Game, paper: Paper) -> Self {
        let plain = Self::new(game, 0);
        let units = paper.scale(game).recip();
        let start_size = point(plain.size.x.max(START_AREA.x * units), START_AREA.y * units);
        let printed = units / paper.enlargement;
        let number_size = if game.words.is_empty() { (5.0 * printed).max(25.0) } else { (3.0 * printed).max(17.0) };
        Self {
            zoom: FINISH_HEIGHT * units / FINISH_LABEL.y,
            number_size: rounded(number_size.min(40.0), 0),
            start_size: plain.start_size.and(Some(start_size)),
            paper: Some(paper),
            ..plain
        }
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

    /// Of a square, or of the start area for 0.
    pub fn area(&self, square: Square) -> Area {
        let start = self.start_area().filter(|_| square == 0);
        start.unwrap_or_else(|| Area { corner: self.corner(square.max(1)), size: point(SIDE, SIDE) })
    }

    pub fn start_area(&self) -> Option<Area> {
        self.start_size.map(|size| Area { corner: point(0.0, self.size.y + FRAME + 7.0), size })
    }

    /// What a square's number covers in the widest of fonts, from the square's corner down to its baseline.
    pub fn number(&self, square: Square) -> Area {
        let size = point(f64::from(square.ilog10() + 1) * 0.7, 0.75) * self.number_size;
        let (left, baseline) = match self.number_size {
            _ if square >= 1000 => (3.0, 4.0),
            ..25.0 => (5.0, 0.0),
            _ => (10.0, 4.0),
        };
        Area { corner: point(left, self.number_size + baseline - size.y), size }
    }

    pub fn is_printed(&self) -> bool {
        self.paper.is_some()
    }

    /// The size of the smallest letters that can be read on a square.
    pub fn least_letters(&self) -> f64 {
        let size = match self.paper {
            Some(paper) => (LEAST_PRINTED / paper.scale_of(self.view().size)).max(5.0),
            None => self.letters_on(ON_A_LAPTOP).max(9.0),
        };
        (size * 10.0).ceil() / 10.0
    }

    pub fn least_letters_on_a_phone(&self) -> f64 {
        self.letters_on(ON_A_PHONE)
    }

    /// A board that scrolls shows about ten squares across.
    fn letters_on(&self, (board, letters): (f64, f64)) -> f64 {
        letters / board * if Self::scrolls(self.board) { 10.0 * SIDE } else { self.size.x.max(self.size.y) }
    }
}
