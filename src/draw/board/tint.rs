//! The background of each square, and the ink that reads on it.

use maud::{Markup, html};

use crate::draw::layout::Layout;
use crate::draw::palette::{BLACK, WHITE, contrast, is_light, mixed};
use crate::draw::theme::{Artwork, artwork};
use crate::game::{Color, Square, Theme};

/// Where the theme's own ink has less contrast than this, black or white is used.
const AMPLE_CONTRAST: f64 = 7.0;
const FINISH: usize = 4;

#[derive(Clone, Copy)]
pub struct Tint {
    /// The index in the author's colours, or else in the theme's.
    pub index: usize,
    colour: Color,
    artwork: &'static Artwork,
    /// Whether the style sheet changes it, and its ink, for a dark screen and for paper.
    adapts: bool,
}

impl Tint {
    pub fn of(layout: &Layout, square: Square) -> Self {
        let (theme, own) = (layout.look.theme, &layout.look.colors);
        let (row, column) = layout.board.row_and_column(square);
        if own.is_empty() {
            return Self::of_theme(
                theme,
                if square == layout.board.finish() { FINISH } else { Self::checkered(row, column) },
            );
        }
        let index = (square - 1) % own.len();
        Self { index, colour: own[index], artwork: artwork(theme), adapts: false }
    }

    pub fn of_theme(theme: Theme, index: usize) -> Self {
        let artwork = artwork(theme);
        Self { index, colour: artwork.tints[index], artwork, adapts: theme == Theme::Plain }
    }

    pub fn checkered(row: usize, column: usize) -> usize {
        if (row + column).is_multiple_of(2) { 0 } else { 1 + (row + column) / 2 % 3 }
    }

    pub fn class(self) -> Option<String> {
        self.adapts.then(|| format!("tint{}", self.index))
    }

    pub fn colour(self) -> Color {
        self.colour
    }

    /// The colour of letters on it. `None` where they inherit it from the style sheet.
    pub fn ink(self) -> Option<Color> {
        let (own, pure) = if is_light(self.colour) { (self.artwork.dark, BLACK) } else { (self.artwork.light, WHITE) };
        (!self.adapts).then(|| if contrast(own, self.colour) >= AMPLE_CONTRAST { own } else { pure })
    }

    /// The outline of letters, for where they lie on a ladder or a snake.
    pub fn halo(self) -> Option<Color> {
        (!self.adapts).then_some(if is_light(self.colour) { self.artwork.light } else { self.artwork.dark })
    }

    /// A backing for words. It has the square's own colour, so it shows only where it covers a ladder or a snake. Only
    /// the plain colours have the contrast to let those show through.
    pub fn backing(self, outline: &str) -> Markup {
        html! { path class=[self.class()] d=(outline) fill=(self.colour) opacity=[self.adapts.then_some(".78")] {} }
    }

    /// A colour for a pattern that should hardly stand out.
    pub fn tone(self) -> Color {
        if is_light(self.colour) {
            mixed(mixed(self.colour, WHITE, -0.5), BLACK, 0.06)
        } else {
            mixed(self.colour, WHITE, 0.2)
        }
    }

    /// A colour for a pattern under letters. It can only raise their contrast.
    pub fn sheen(self) -> Color {
        mixed(self.colour, if is_light(self.colour) { WHITE } else { BLACK }, 0.42)
    }
}

/// The style sheet puts this edge around a move's marks, so that they show on a square of any colour.
pub fn halo() -> Markup {
    html! {
        filter #halo x="-20%" y="-20%" width="140%" height="140%" {
            feMorphology in="SourceAlpha" operator="dilate" radius="1.5" result="wider" {}
            feFlood {}
            feComposite in2="wider" operator="in" result="edge" {}
            feComposite in="SourceGraphic" in2="edge" {}
        }
    }
}
