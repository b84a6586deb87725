//! The poster's picture, on one sheet or across several. Lengths are millimetres.

use maud::{Markup, html};

use super::guide::{self, Step};
use super::plan::{Plan, Shape};
use super::tiles::{self, Tiling};
use super::title;
use crate::draw::geometry::{Area, Point};
use crate::draw::layout::paper::BORDER;
use crate::draw::text::fit::FONTS;
use crate::draw::theme::scenery::backdrop;
use crate::draw::{self, Paper, Usage};
use crate::game::{Game, Look};
use crate::i18n::Catalog;
use crate::text::shortened;

/// The most characters of the title that stand over the board. The other sheets have the whole title.
const LONGEST_TITLE: usize = 120;

/// The sheet has scenery for each shape of paper, and a board for each of `papers`. The style sheet chooses.
pub fn one_sheet(game: &Game, catalog: &Catalog, papers: &[Paper]) -> Markup {
    let scenery = scenery(game, catalog);
    let [a4, letter] = [Shape::A4, Shape::Letter].map(|shape| Plan::for_sheet(game, papers[0], shape));
    html! {
        section #front.sheet style=(format!("--on-a4:{};--on-letter:{}", a4.inset(), letter.inset())) {
            h1 dir="auto" { (scenery.title) }
            div.a4 { (scenery.drawn(&a4, "a4-")) }
            div.letter { (scenery.drawn(&letter, "letter-")) }
            @for &paper in papers {
                div.paper.if-large[paper.is_large].unless-large[!paper.is_large && papers.len() > 1] { (board(game, catalog, paper)) }
            }
        }
    }
}

pub fn tiles(game: &Game, catalog: &Catalog, tiling: Tiling) -> Markup {
    let (scenery, plan) = (scenery(game, catalog), tiling.plan(game));
    let whole = tiling.whole(&plan, scenery.drawn(&plan, "whole-"), board(game, catalog, tiling.paper()));
    html! {
        section #tiles style=(format!("--columns:{}", tiling.columns)) {
            h1 dir="auto" { (scenery.title) }
            @for place in tiling.places() {
                div.tile data-sheet=(place.number) {
                    (tiling.sheet(place, &whole, &tiles::captions(tiling, place, catalog)))
                }
            }
        }
    }
}

fn scenery<'a>(game: &'a Game, catalog: &Catalog) -> Scenery<'a> {
    Scenery {
        look: &game.look,
        title: shortened(&game.title, LONGEST_TITLE),
        steps: guide::steps(game, catalog),
        is_right_to_left: catalog.is_right_to_left(),
    }
}

fn board(game: &Game, catalog: &Catalog, paper: Paper) -> Markup {
    draw::board(game, catalog, Usage::Poster(paper))
}

/// The theme is drawn in so many units to a millimetre.
const GRAIN: f64 = 5.0;

/// All of a poster's picture but its board.
struct Scenery<'a> {
    look: &'a Look,
    title: String,
    /// In the order that they are read.
    steps: Vec<Step>,
    is_right_to_left: bool,
}

impl Scenery<'_> {
    /// The picture stretches to fill its parent, so the plan must have nearly that shape. `id_prefix` begins its ids.
    fn drawn(&self, plan: &Plan, id_prefix: &str) -> Markup {
        let whole = Area { corner: Point::default(), size: plan.size * GRAIN };
        html! {
            svg viewBox=(format!("0 0 {}", plan.size)) preserveAspectRatio="none" aria-hidden="true" direction="ltr"
                font-family=(FONTS) font-weight="700" text-anchor="middle" stroke-linejoin="round" {
                g transform=(format!("scale({})", GRAIN.recip())) { (backdrop(self.look.theme, whole, BORDER * GRAIN, id_prefix)) }
                (title::title(&self.title, plan.title, self.look, self.is_right_to_left))
                (guide::guide(&self.steps, &plan.guides, self.look.theme, self.is_right_to_left, id_prefix))
            }
        }
    }
}
