//! The whole board, from the back layer to the front.

mod connections;
pub mod figures;
mod frame;
mod labels;
pub mod samples;
pub mod signs;
pub mod squares;
mod tint;
pub mod tokens;

use maud::{Markup, html};

use super::geometry::{Area, Point, point, rounded};
use super::layout::fitting::labels;
use super::layout::paper::Paper;
use super::layout::{Layout, Placement};
use super::palette::FONTS;
use super::picture::{placed, stored};
use super::theme::artwork;
use super::theme::motifs::Motifs;
use crate::draw::theme::scenery::Scenery;
use crate::game::{Game, Picture, Square};
use crate::i18n::Catalog;
use crate::i18n::board::description;
use connections::connections;
use frame::{arrows, surround};
use labels::{pictures, words};
use squares::{doodles, numbers, squares};
use tint::halo;
use tokens::{marks, tokens};

#[derive(Clone, Copy, PartialEq)]
pub enum Usage {
    /// With tokens, and marks for the player to move.
    Play,
    /// Without tokens, inside a worksheet or the editor.
    Sheet,
    /// A file of its own.
    Figure,
    /// To fill a sheet of paper, and be played on.
    Poster(Paper),
}

pub fn board(game: &Game, catalog: &Catalog, usage: Usage) -> Markup {
    let layout = layout(game, usage);
    let Placement { labels, signs, star, ref routes } = Placement::new(game, &layout);
    let (is_figure, is_played) = (usage == Usage::Figure, usage == Usage::Play);
    let (logo, view) = match &game.look.logo {
        Some(logo) if is_figure => with_logo(layout.view(), logo),
        _ => (Markup::default(), layout.view()),
    };
    let Area { corner, size } = view;
    let id_prefix = if matches!(usage, Usage::Poster(paper) if paper.is_large) { "large-" } else { "" };
    let artwork = artwork(game.look.theme);
    let motifs = &artwork.motifs(id_prefix);
    let pixels = |units: f64| is_figure.then(|| rounded(units / layout.zoom, 0));
    let drawing = html! {
        (logo)
        @if layout.has_scenery() { (scenery(&layout, motifs)) }
        (surround(&layout, catalog, motifs))
        (squares(&layout))
        (arrows(&layout))
        (doodles(&layout, &labels, routes, motifs))
        (pictures(&labels, &layout, false))
        (connections(routes, artwork, motifs))
        (pictures(&labels, &layout, true))
        (squares::star(&layout, star))
        @if is_played { (marks(game, &layout)) }
        @if is_played && game.look.is_painted() { (halo()) }
        (words(&labels, &layout, if is_played { layout.least_letters_on_a_phone() } else { 0.0 }))
        (signs::signs(&layout, &signs))
        (numbers(&layout))
        @if is_played { (tokens(game, &layout, &labels)) }
    };
    html! {
        svg id={ (id_prefix) "board" } xmlns=[is_figure.then_some("http://www.w3.org/2000/svg")] viewBox=(format!("{corner} {size}"))
            width=[pixels(size.x)] height=[pixels(size.y)] role="img" aria-label=(description(game, catalog))
            direction="ltr" font-family=(if is_figure { FONTS } else { "system-ui,sans-serif" }) font-weight="700" stroke-linejoin="round" {
            @if is_figure {
                title { (game.title) }
                (view.drawn(0.0, "#fff"))
                (stored(game, &drawing.0).unwrap_or_default())
            }
            (drawing)
            (motifs.stored(&drawing))
        }
    }
}

/// The squares that show only a speech bubble, because their words would be too small to read.
pub fn squares_with_a_bubble(game: &Game, usage: Usage) -> Vec<Square> {
    labels(game, &layout(game, usage))
        .into_iter()
        .filter(|(_, label)| label.has_a_bubble())
        .map(|(square, _)| square)
        .collect()
}

fn layout(game: &Game, usage: Usage) -> Layout<'_> {
    match usage {
        Usage::Play => Layout::for_page(game),
        Usage::Sheet | Usage::Figure => Layout::new(game, game.players.count()),
        Usage::Poster(paper) => Layout::for_poster(game, paper),
    }
}

/// As shares of the board's width.
const TALLEST_LOGO: f64 = 0.14;
const WIDEST_LOGO: f64 = 0.6;
const LOGO_MARGIN: f64 = 0.015;

/// The logo above a figure, and the view enlarged to hold it.
fn with_logo(view: Area, logo: &Picture) -> (Markup, Area) {
    // A board of one long row must not be all logo.
    let side = view.size.x.min(2.0 * view.size.y);
    let shape = point(logo.width as f64, logo.height as f64);
    let size = shape * (WIDEST_LOGO * side / shape.x).min(TALLEST_LOGO * side / shape.y);
    let band = point(0.0, (size.y + 2.0 * LOGO_MARGIN * side).ceil());
    let place = Area { corner: point(view.centre().x, view.corner.y) - (band + size) * 0.5, size };
    (html! { g.logo { (placed(logo, place)) } }, Area { corner: view.corner - band, size: view.size + band })
}

/// Behind and around a board.
pub fn scenery(layout: &Layout, motifs: &Motifs) -> Markup {
    let board = Some(Area { corner: Point::default(), size: layout.size });
    Scenery { artwork: artwork(layout.look.theme), motifs, area: layout.view(), zoom: layout.zoom, board }.drawn()
}
