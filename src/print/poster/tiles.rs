//! One large picture across several sheets. Each shows its part at a fixed size, so they join whatever the paper. A sheet
//! repeats a strip of its neighbours to the right and below, and they are glued on it.

use maud::{Markup, html};

use super::plan::Plan;
use crate::draw::geometry::{Area, Point, point, rounded};
use crate::draw::layout::paper::Paper;
use crate::draw::text::fit::{FONTS, Lettering};
use crate::game::Game;
use crate::i18n::{Catalog, say};

/// A little less than A4 and Letter have in common, so that no browser shrinks it.
const SHEET: Point = point(192.0, 261.0);
/// Around the picture, for the lines to cut along.
const MARGIN: f64 = 2.0;
/// Above the picture, for the words that say where the sheet goes.
const LABEL: f64 = 10.0;
const OVERLAP: f64 = 10.0;

#[derive(Clone, Copy)]
pub struct Tiling {
    pub rows: usize,
    pub columns: usize,
    pub is_landscape: bool,
}

/// The place of a sheet. All three count from 1, from the top left.
#[derive(Clone, Copy)]
pub struct Place {
    pub number: usize,
    pub row: usize,
    pub column: usize,
}

pub struct TileCaptions {
    pub place: String,
    pub instruction: String,
    /// The captions of the strips to glue, where the sheet has them.
    pub right: Option<String>,
    pub below: Option<String>,
}

impl Tiling {
    /// Turns the sheets the way round that makes the board larger.
    pub fn new(game: &Game, rows: usize, columns: usize) -> Self {
        let [portrait, landscape] = [false, true].map(|is_landscape| Self { rows, columns, is_landscape });
        if landscape.scale(game) > portrait.scale(game) { landscape } else { portrait }
    }

    /// About how many millimetres one of the board's units has.
    pub fn scale(self, game: &Game) -> f64 {
        self.paper().scale(game) * self.paper().enlargement
    }

    pub fn paper(self) -> Paper {
        Paper::measuring(self.joined())
    }

    pub fn plan(self, game: &Game) -> Plan {
        Plan::new(game, self.paper(), self.paper().size)
    }

    pub fn joined(self) -> Point {
        self.offset(self.rows, self.columns) + self.window().size
    }

    pub fn places(self) -> impl Iterator<Item = Place> {
        let place =
            move |index| Place { number: index + 1, row: index / self.columns + 1, column: index % self.columns + 1 };
        (0..self.rows * self.columns).map(place)
    }

    /// The whole picture, which the first sheet holds and the others refer to.
    pub fn whole(self, plan: &Plan, scenery: Markup, board: Markup) -> Markup {
        let (joined, board_area) = (self.joined(), plan.board);
        let [corner, size] = [board_area.corner, board_area.size].map(|part| part * self.paper().enlargement);
        html! { g #whole { (viewport(Area { corner: Point::default(), size: joined }, None, scenery)) (viewport(Area { corner, size }, None, board)) } }
    }

    pub fn sheet(self, place: Place, whole: &Markup, captions: &TileCaptions) -> Markup {
        let (size, window) = (self.sheet_size(), self.window());
        let view = format!("{} {}", self.offset(place.row, place.column), window.size);
        let join = window.far_corner() - point(OVERLAP, OVERLAP);
        let middle = window.centre();
        html! {
            svg width=(format!("{}mm", size.x)) height=(format!("{}mm", size.y)) viewBox=(format!("0 0 {size}")) direction="ltr" {
                (viewport(window, Some(view), if place.number == 1 { whole.clone() } else { html! { use href="#whole" aria-hidden="true" {} } }))
                g font-family=(FONTS) font-weight="700" text-anchor="middle" {
                    path.cut d=(self.cuts(place)) fill="none" stroke="#000" stroke-width=".25" stroke-dasharray="2 1.2" {}
                    @if let Some(caption) = &captions.right { (strip(point(join.x, middle.y), -90, window.size.y, caption)) }
                    @if let Some(caption) = &captions.below { (strip(point(middle.x, join.y), 0, window.size.x, caption)) }
                    (self.label(place, captions))
                }
            }
        }
    }

    fn sheet_size(self) -> Point {
        if self.is_landscape { SHEET.swapped() } else { SHEET }
    }

    /// Where a sheet has its part of the picture.
    fn window(self) -> Area {
        let corner = point(MARGIN, LABEL + MARGIN);
        Area { corner, size: self.sheet_size() - corner - point(MARGIN, MARGIN) }
    }

    /// Where in the picture a sheet's part begins.
    fn offset(self, row: usize, column: usize) -> Point {
        let step = self.window().size - point(OVERLAP, OVERLAP);
        point((column - 1) as f64 * step.x, (row - 1) as f64 * step.y)
    }

    /// The lines to cut, just outside each edge that has no strip.
    fn cuts(self, place: Place) -> String {
        let (size, window, aside) = (self.sheet_size(), self.window(), point(0.2, 0.2));
        let (near, far) = (window.corner - aside, window.far_corner() + aside);
        let across = |y: f64| format!("M{}H{}", point(0.0, y), size.x);
        let down = |x: f64| format!("M{}V{}", point(x, LABEL), size.y);
        let last =
            [(place.row == self.rows).then(|| across(far.y)), (place.column == self.columns).then(|| down(far.x))];
        [across(near.y), down(near.x)].into_iter().chain(last.into_iter().flatten()).collect()
    }

    /// The sheet's label, with a map of all the sheets on which this one is black.
    fn label(self, place: Place, captions: &TileCaptions) -> Markup {
        let size = self.sheet_size();
        let all = point(size.x * self.columns as f64, size.y * self.rows as f64);
        let cell = size * all.scale_to_fit(point(18.0, LABEL - 1.0));
        let at =
            |place: Place| point(MARGIN + (place.column - 1) as f64 * cell.x, 0.5 + (place.row - 1) as f64 * cell.y);
        let outline = |place| format!("M{}h{}v{}h-{1}z", at(place), rounded(cell.x, 1), rounded(cell.y, 1));
        let line = |text: &str, y: f64, most: f64| {
            Lettering::forced(text, point(size.x - 44.0, 1.45 * most), 2.2, most).around(point(size.x / 2.0, y))
        };
        html! {
            path d=(self.places().map(outline).collect::<String>()) fill="none" stroke="#000" stroke-width=".15" {}
            path d=(outline(place)) {}
            g.place { (line(&captions.place, 2.8, 4.0)) }
            g font-weight="400" { (line(&captions.instruction, 7.8, 2.8)) }
        }
    }
}

fn viewport(Area { corner, size }: Area, view: Option<String>, content: Markup) -> Markup {
    let [x, y, width, height] = [corner.x, corner.y, size.x, size.y].map(|length| rounded(length, 2));
    html! { svg x=(x) y=(y) width=(width) height=(height) viewBox=[view] { (content) } }
}

/// The line that the next sheet's edge is laid on, and arrows that point at it. That sheet covers them all.
fn strip(middle: Point, degrees: i32, length: f64, caption: &str) -> Markup {
    let caption = Lettering::forced(caption, point(0.5 * length, 5.0), 2.2, 3.4);
    let size = point(caption.extent().x + 6.0, 6.0);
    let line = format!("M-{} .5h{}", length / 2.0 + MARGIN, length + 2.0 * MARGIN);
    let arrows = [-0.36, 0.36].map(|share| format!("M{}l3.5 6h-7z", point(share * length, 1.2)));
    html! {
        g.join transform=(format!("translate({middle}) rotate({degrees})")) {
            path d=(line) stroke="#fff" stroke-width="1" {}
            path d=(line) stroke="#000" stroke-width=".4" {}
            path d=(arrows.concat()) stroke="#fff" stroke-width=".5" {}
            g stroke="#000" stroke-width=".25" { (Area { corner: point(-size.x / 2.0, 2.4), size }.drawn(3.0, "#fff")) }
            (caption.around(point(0.0, 5.4)))
        }
    }
}

pub fn captions(tiling: Tiling, Place { number, row, column }: Place, catalog: &Catalog) -> TileCaptions {
    let glue = |number: usize| say!(catalog, "poster-sheet-glue", number = number);
    let count = tiling.rows * tiling.columns;
    TileCaptions {
        place: say!(catalog, "poster-sheet-place", number = number, count = count, row = row, column = column),
        instruction: say!(catalog, "poster-sheet-instruction"),
        right: (column < tiling.columns).then(|| glue(number + 1)),
        below: (row < tiling.rows).then(|| glue(number + tiling.columns)),
    }
}
