//! A garden in outline, to photocopy and to colour in. It has no colour but black and white, and no thin line.

use maud::{Markup, html};

use super::ladder::LadderStyle;
use super::motifs::Motifs;
use super::snake::{Pattern, Snake};
use super::{Artwork, Plate, dashed, solid};
use crate::draw::geometry::Point;
use crate::draw::palette::{BLACK, WHITE};

const LINE: &str = "#000";
const BLANK: &str = "#fff";
/// With no colour, only their markings tell two snakes apart. Bands in outline would look like rungs.
const SKINS: [(Pattern, &str); 5] = [
    (Pattern::Harlequin, BLANK),
    (Pattern::Bands, LINE),
    (Pattern::Spots, BLANK),
    (Pattern::Harlequin, LINE),
    (Pattern::Spots, LINE),
];

pub const INK: Artwork = Artwork {
    initial: 'i',
    drawings: include_str!("ink.svg"),
    ground: BLANK,
    dark: BLACK,
    light: WHITE,
    tints: [WHITE; 5],
    grid: (solid(LINE, 1.6), None),
    base: BLANK,
    frame: &[solid(LINE, 14.0), solid(BLANK, 9.0), dashed(LINE, 10.0, "2 23")],
    plate: Plate { fill: BLANK, edge: LINE, ink: LINE },
    star: [BLANK, LINE],
    gain: LINE,
    loss: LINE,
    ladder: LadderStyle { rungs: &[solid(LINE, 4.5)], rails: &[solid(LINE, 11.0), solid(BLANK, 6.0)] },
    body,
    head,
};

fn body(snake: &Snake) -> Markup {
    let plump = snake.fattened(1.18);
    let (pattern, fill) = snake.among(&SKINS);
    html! {
        path d=(plump.outline()) fill=(BLANK) stroke=(LINE) stroke-width="3" {}
        path d=(plump.markings(pattern, 28.0)) fill=(fill) stroke=(LINE) stroke-width="1.8" {}
    }
}

fn head(snake: &Snake, motifs: &Motifs) -> Markup {
    html! {
        g fill=(BLANK) stroke=(LINE) stroke-width="2.6" transform=(snake.seen_from_the_side()) {
            (motifs.placed("head", Point::default(), 0.0, 1.0))
        }
    }
}
