//! The board, with what lies over and under it.

use maud::{Markup, html};

use super::widgets::button;
use crate::draw::{self, Layout, Usage};
use crate::game::Game;
use crate::i18n::{Catalog, say};

pub fn stage(game: &Game, catalog: &Catalog) -> Markup {
    let board = draw::board(game, catalog, Usage::Play);
    html! {
        div.stage {
            @if Layout::scrolls(&game.board) {
                div #window tabindex="0" dir="ltr" role="group" aria-label=(say!(catalog, "label-scrolling-board"))
                    style=(format!("--columns:{}", game.board.columns.max(5))) { (board) }
            } @else {
                (board)
            }
            div.overlay data-played {
                p #banner aria-hidden="true" {}
                @if game.page.live {
                    div #trophy hidden {}
                    ol #podium hidden aria-label=(say!(catalog, "podium-label")) {}
                    div.offers hidden {
                        (button("play-on", say!(catalog, "button-play-on")))
                        (button("again", say!(catalog, "button-again")))
                        (button("resume", say!(catalog, "button-resume")))
                    }
                }
            }
            (button("now", say!(catalog, "button-now")))
            @if !game.scenarios.is_empty() {
                p.legend {
                    span.left { (say!(catalog, "legend-from")) } " "
                    span.tentative { (say!(catalog, "legend-tentative")) } " "
                    span.final { (say!(catalog, "legend-final")) }
                }
            }
        }
    }
}
