//! The poster's picture, on one sheet or across several.

use maud::{Markup, html};

use crate::draw::poster::{Plan, Scenery, Shape, Tiling};
use crate::draw::{self, Paper, Usage};
use crate::game::Game;
use crate::i18n::poster::captions;
use crate::i18n::{self, Catalog};
use crate::text::shortened;

/// Over the board, in characters. The other sheets have the whole title.
const LONGEST_TITLE: usize = 120;

/// It has scenery for each shape of paper, and a board for each of `papers`. The style sheet chooses.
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
                    (tiling.sheet(place, &whole, &captions::tile(tiling, place, catalog)))
                }
            }
        }
    }
}

fn scenery<'a>(game: &'a Game, catalog: &Catalog) -> Scenery<'a> {
    Scenery {
        look: &game.look,
        title: shortened(&game.title, LONGEST_TITLE),
        steps: captions::steps(game, catalog),
        runs_leftward: catalog.is_right_to_left(),
    }
}

fn board(game: &Game, catalog: &Catalog, paper: Paper) -> Markup {
    draw::board(game, &i18n::board::captions(game, catalog), Usage::Poster(paper))
}
