//! Where things go. A square is 100 units wide, and the grid's top left corner is the origin.

mod anchors;
mod collisions;
pub mod fitting;
pub mod labels;
pub mod paper;
pub mod routes;
pub mod signs;
pub mod slots;

use super::geometry::{Area, FRAME, Point, SIDE, point, rounded};
use crate::game::{Board, Game, Look, Players, Square, Theme};
use collisions::avoid_routes;
use fitting::labels;
use labels::Labels;
use paper::{FINISH_HEIGHT, Paper, START_AREA};
use routes::{Routes, routes};
use signs::{Signs, Star, place_signs};

/// The room that a token takes at its full size.
pub const TOKEN: f64 = 50.0;
/// The picture is at least this wide, to hold the start area under a narrow board.
const NARROWEST: f64 = 300.0;
pub const START_LABEL: f64 = 84.0;
pub const FINISH_LABEL: Point = point(SIDE, 30.0);

/// The smallest letters that can be read, as a share of the board's longer side. Both are in pixels.
const ON_A_LAPTOP: f64 = 9.5 / 620.0;
const ON_A_PHONE: f64 = 7.0 / 350.0;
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

    /// The area of a square. Square 0 is the start area.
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
    fn letters_on(&self, share: f64) -> f64 {
        share * if Self::scrolls(self.board) { 10.0 * SIDE } else { self.size.x.max(self.size.y) }
    }
}

/// The height of the mascots above and below the board.
pub const MASCOT_HEIGHT: f64 = 60.0;
/// How much of a theme's ground shows beside the frame, and beyond the mascots.
const SCENERY_BESIDE: f64 = 36.0;
const SCENERY_BEYOND: f64 = 9.0;
const ARROW_RADIUS: f64 = 10.5;

impl Layout<'_> {
    /// Whether mascots stand around the board.
    pub fn is_illustrated(&self) -> bool {
        self.look.theme != Theme::Plain || self.is_printed()
    }

    /// Whether the board has a ground of its own. A poster's board lies on the ground of its sheet.
    pub fn has_scenery(&self) -> bool {
        self.is_illustrated() && !self.is_printed()
    }

    pub fn start_holds_its_mascot(&self) -> bool {
        self.is_printed() && self.start_area().is_some()
    }

    /// The radius of the arrows that show which way each row runs. A plain lesson has none.
    pub fn arrow_radius(&self) -> Option<f64> {
        (self.is_live || self.is_illustrated()).then(|| rounded(ARROW_RADIUS * self.zoom, 0).min(0.4 * SIDE))
    }

    /// The place above the finish for its caption, and for a token that overshoots.
    pub fn past_the_finish(&self) -> Area {
        let size = FINISH_LABEL * self.zoom;
        let x = self.corner(self.board.finish()).x.min(self.size.x - size.x).max(0.0);
        Area { corner: point(x, -FRAME - 4.0 - size.y), size }
    }

    /// The place under square 1 for the start's caption, if tokens begin on that square.
    pub fn before_the_start(&self) -> Area {
        Area { corner: point(0.0, self.size.y + FRAME + 7.0), size: FINISH_LABEL * self.zoom }
    }

    /// The width of the grid, or of what is above or below it if that is wider.
    pub fn width(&self) -> f64 {
        let above = FINISH_LABEL.x * self.zoom * if self.is_illustrated() { 2.0 } else { 1.0 };
        self.start_area().map_or(0.0, |area| area.size.x).max(above).max(self.size.x)
    }

    /// The lower edge of the start area, or of the mascots if there is none.
    pub fn bottom(&self) -> f64 {
        let pictures = if self.is_illustrated() { FRAME + 4.0 + MASCOT_HEIGHT * self.zoom } else { 0.0 };
        self.start_area().map_or(self.size.y + pictures, |area| area.far_corner().y)
    }

    pub fn view(&self) -> Area {
        let top = if self.is_illustrated() {
            -FRAME - 3.0 - MASCOT_HEIGHT * self.zoom
        } else {
            self.past_the_finish().corner.y - 3.0
        };
        let (beside, beyond) = match self.arrow_radius() {
            _ if self.has_scenery() => (FRAME + SCENERY_BESIDE * self.zoom, SCENERY_BEYOND * self.zoom),
            // The ribbons' tails reach no further than the arrows would, if the squares left them room.
            Some(_) => (rounded(2.3 * ARROW_RADIUS * self.zoom, 0), 0.0),
            None => (FRAME + 1.0, 0.0),
        };
        let corner = point(-beside, top - beyond);
        Area { corner, size: point(self.width() + beside, self.bottom() + FRAME + 1.0 + beyond) - corner }
    }
}

/// Where everything on the squares goes.
pub struct Placement {
    pub labels: Labels,
    pub signs: Signs,
    pub star: Star,
    pub routes: Routes,
}

impl Placement {
    /// Each part is placed around those before it. Then the labels move clear of the routes.
    pub fn new(game: &Game, layout: &Layout) -> Self {
        let mut labels = labels(game, layout);
        let (signs, star) = (place_signs(layout, &labels), Star::new(layout, &labels));
        let routes = routes(layout, &labels, &signs, star);
        avoid_routes(&mut labels, game, layout, &routes);
        Self { labels, signs, star, routes }
    }
}

/// The labels as the board shows them, after they have moved clear of the routes.
pub fn settled_labels(game: &Game, layout: &Layout) -> Labels {
    if game.words.is_empty() { Labels::new() } else { Placement::new(game, layout).labels }
}
