//! The whole board, from the back layer to the front.

use maud::{Markup, html};

use super::geometry::{curve, point, polyline, rounded};
use super::layout::{Area, FRAME, Layout, SIDE};
use super::pieces::{marks, tokens};
use super::shapes::{caption, rectangle};
use super::{FONTS, INK, PAPER, ladder::ladder, route::routes, snake::snake};
use crate::game::{ConnectionKind, Game, Square};

const TINTS: [&str; 5] = [PAPER, "#d9edd5", "#fde0c8", "#d6e8f6", "#ffd95e"];
const FINISH_TINT: usize = 4;
const WOOD: &str = "#7a5537";

#[derive(Clone, Copy, PartialEq)]
pub enum Usage {
    /// With tokens, and marks for the player to move.
    Play,
    /// Only to look at, inside a page.
    Sheet,
    /// A file of its own.
    Figure,
}

/// The words on a board that are not its author's.
pub struct Captions {
    /// For those who cannot see it.
    pub description: String,
    pub start: String,
    pub finish: String,
}

pub fn board(game: &Game, captions: &Captions, usage: Usage) -> Markup {
    let layout = if usage == Usage::Play { Layout::for_page(game) } else { Layout::new(game, game.players.count()) };
    let Area { corner, size } = layout.view();
    let figure = usage == Usage::Figure;
    let pixels = |units: f64| figure.then(|| rounded(units / layout.zoom, 0));
    html! {
        svg #board xmlns=[figure.then_some("http://www.w3.org/2000/svg")] viewBox=(format!("{corner} {size}"))
            width=[pixels(size.x)] height=[pixels(size.y)] role="img" aria-label=(captions.description)
            font-family=(FONTS) font-weight="700" stroke-linejoin="round" {
            @if figure {
                title { (game.title) }
                (rectangle(layout.view(), 0.0, "#fff"))
            }
            (surround(&layout, captions))
            (squares(&layout))
            (connections(&layout))
            @if usage == Usage::Play { (marks(game, &layout)) }
            (numbers(&layout))
            @if usage == Usage::Play { (tokens(game, &layout)) }
        }
    }
}

/// The frame, the start area and the finish's label.
fn surround(layout: &Layout, captions: &Captions) -> Markup {
    let margin = point(FRAME, FRAME);
    let above = layout.past_the_finish();
    html! {
        (rectangle(Area { corner: margin * -1.0, size: layout.size + margin * 2.0 }, 14.0, WOOD))
        g.surround fill=(INK) {
            @if let Some(area @ Area { corner, size }) = layout.start_area() {
                rect.tint0 data-square="0" x=(corner.x) y=(corner.y) width=(rounded(size.x, 0)) height=(rounded(size.y, 0))
                    rx="14" fill=(PAPER) stroke=(WOOD) stroke-width="3" {}
                (caption(area, 44.0 * layout.zoom, layout.zoom, &captions.start))
            }
            (caption(above, above.size.x / 2.0, layout.zoom, &captions.finish))
        }
    }
}

fn squares(layout: &Layout) -> Markup {
    let finish = layout.board.finish();
    let tint_of = |square: Square| match layout.board.row_and_column(square) {
        _ if square == finish => FINISH_TINT,
        (row, column) if (row + column) % 2 == 0 => 0,
        (row, column) => 1 + (row + column) / 2 % 3,
    };
    html! {
        @for (tint, colour) in TINTS.iter().enumerate() {
            g class=(format!("tint{tint}")) fill=(colour) stroke="#b9a58a" {
                @for square in (1..=finish).filter(|&square| tint_of(square) == tint) {
                    @let corner = layout.corner(square);
                    rect data-square=(square) x=(corner.x) y=(corner.y) width=(SIDE) height=(SIDE) {}
                }
            }
        }
        path d=(format!("M{}l8 17 19 2-14 13 4 19-17-10-17 10 4-19-14-13 19-2z", layout.corner(finish) + point(56.0, 40.0)))
            fill="#fff6d6" stroke="#a86f00" stroke-width="3" {}
    }
}

fn connections(layout: &Layout) -> Markup {
    let routes = routes(layout);
    let ladders = routes.iter().filter(|(connection, _)| connection.kind == ConnectionKind::Climb).count();
    // The more there is to draw on each square, the slimmer it is drawn.
    let length: f64 = routes.iter().map(|(_, line)| (line[line.len() - 1] - line[0]).length()).sum();
    let stoutness = rounded((70.0 * layout.board.finish() as f64 / length).sqrt().clamp(0.6, 1.0), 1);
    html! {
        g fill="none" {
            @for (index, (connection, line)) in routes.iter().enumerate() {
                g data-connection=(format!("{}-{}", connection.from, connection.to)) {
                    // A token rides along the way, which also glows when it is lit.
                    @if index < ladders {
                        path.way d=(polyline(line)) {}
                        (ladder(line[0], line[1], stoutness))
                    } @else {
                        path.way d=(curve(line)) {}
                        (snake(line, index - ladders, stoutness))
                    }
                }
            }
        }
    }
}

fn numbers(layout: &Layout) -> Markup {
    let size = match layout.zoom {
        ..=1.0 => 25.0,
        ..2.0 => 33.0,
        _ => 40.0,
    };
    html! {
        g.numbers font-size=(size) fill=(INK) stroke=(PAPER) stroke-width=(size / 5.0) paint-order="stroke" {
            @for square in 1..=layout.board.finish() {
                @let at = layout.corner(square) + point(if square < 1000 { 10.0 } else { 3.0 }, size + 4.0);
                text x=(at.x) y=(at.y) { (square) }
            }
        }
    }
}
