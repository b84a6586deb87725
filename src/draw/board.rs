//! The whole board, from the back layer to the front.

use maud::{Markup, html};

use super::arrows::arrows;
use super::captions::{Captions, surround};
use super::connections::connections;
use super::geometry::{Area, rounded};
use super::labelling::labels;
use super::layout::Layout;
use super::logo;
use super::mount::pictures;
use super::palette::FONTS;
use super::paper::Paper;
use super::picture::{placed, stored};
use super::pieces::{marks, tokens};
use super::plan::Plan;
use super::scenery::scenery;
use super::signs::signs;
use super::specks::specks;
use super::squares::{numbers, squares};
use super::theme::artwork;
use super::tint::halo;
use super::words::words;
use crate::game::{Game, Square};

#[derive(Clone, Copy, PartialEq)]
pub enum Usage {
    /// With tokens, and marks for the player to move.
    Play,
    /// Only to look at, inside a page.
    Sheet,
    /// A file of its own.
    Figure,
    /// To fill a sheet of paper, and be played on.
    Poster(Paper),
}

pub fn board(game: &Game, captions: &Captions, usage: Usage) -> Markup {
    let layout = layout(game, usage);
    let Plan { labels, badges, star, ref routes } = Plan::new(game, &layout);
    let (is_figure, is_played) = (usage == Usage::Figure, usage == Usage::Play);
    let logo = game.look.logo.as_ref().filter(|_| is_figure).map(|logo| (logo, logo::above(layout.view(), logo)));
    let view @ Area { corner, size } = logo.map_or(layout.view(), |(_, (_, view))| view);
    let owner = if matches!(usage, Usage::Poster(paper) if paper.is_large) { "large-" } else { "" };
    let artwork = artwork(game.look.theme);
    let motifs = &artwork.motifs(owner);
    let pixels = |units: f64| is_figure.then(|| rounded(units / layout.zoom, 0));
    let drawing = html! {
        @if let Some((logo, (place, _))) = logo { g.logo { (placed(logo, place)) } }
        @if layout.has_scenery() { (scenery(&layout, motifs)) }
        (surround(&layout, captions, motifs))
        (squares(&layout))
        (arrows(&layout))
        (specks(&layout, &labels, routes, motifs))
        (pictures(&labels, &layout, false))
        (connections(routes, artwork, motifs))
        (pictures(&labels, &layout, true))
        (star.drawn(&layout))
        @if is_played { (marks(game, &layout)) }
        @if is_played && game.look.is_painted() { (halo()) }
        (words(&labels, &layout, if is_played { layout.least_letters_on_a_phone() } else { 0.0 }))
        (signs(&layout, &badges))
        (numbers(&layout))
        @if is_played { (tokens(game, &layout, &labels)) }
    };
    html! {
        svg id={ (owner) "board" } xmlns=[is_figure.then_some("http://www.w3.org/2000/svg")] viewBox=(format!("{corner} {size}"))
            width=[pixels(size.x)] height=[pixels(size.y)] role="img" aria-label=(captions.description)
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
