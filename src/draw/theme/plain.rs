//! Calm colours in a wooden frame. Only a poster has its drawings.

use maud::{Markup, html};

use super::ladder::LadderStyle;
use super::motifs::Motifs;
use super::snake::{Pattern, Snake};
use super::{Artwork, Plate, solid};
use crate::draw::palette::{hsl, rgb};
use crate::game::Color;

const WOOD: &str = "#dfa557";
const BARK: &str = "#69401a";
/// The hues of the first snakes, chosen to differ from the ladders and from each other.
const HUES: [f64; 10] = [140.0, 345.0, 265.0, 200.0, 18.0, 85.0, 305.0, 172.0, 225.0, 0.0];

pub const PLAIN: Artwork = Artwork {
    initial: 'p',
    drawings: include_str!("plain.svg"),
    ground: "#fff6e0",
    dark: rgb(0x33291f),
    light: rgb(0xfffaf0),
    tints: [rgb(0xfffaf0), rgb(0xd9edd5), rgb(0xfde0c8), rgb(0xd6e8f6), rgb(0xffd95e)],
    grid: (solid("#b9a58a", 1.0), None),
    base: "#7a5537",
    frame: &[],
    plate: Plate { fill: "#ffd95e", edge: "#7a5537", ink: "#4a2f18" },
    star: ["#fff6d6", "#a86f00"],
    gain: "#17733f",
    loss: "#c62f2a",
    ladder: LadderStyle { rungs: &[solid(BARK, 8.0), solid(WOOD, 4.0)], rails: &[solid(BARK, 9.0), solid(WOOD, 5.0)] },
    body,
    head,
};

fn body(snake: &Snake) -> Markup {
    let [skin, edge, marking] = colours(snake);
    html! {
        path d=(snake.outline()) fill=(skin) stroke=(edge) {}
        path d=(snake.markings(snake.among(&[Pattern::Diamonds, Pattern::Spots, Pattern::Chevrons]), 21.0)) fill=(marking) {}
    }
}

fn head(snake: &Snake, _: &Motifs) -> Markup {
    let [skin, edge, _] = colours(snake);
    html! {
        g fill=(skin) stroke=(edge) transform=(snake.seen_from_above()) {
            path d="M22 0h9l6-4m-6 4 6 4" fill="none" stroke="#d7263d" stroke-width="2.6" {}
            path d="M-14-9C-9-22 24-19 24 0S-9 22-14 9" {}
            path d="M3-16a6.5 6.5 0 1 0 .1 0zm0 19a6.5 6.5 0 1 0 .1 0z" fill="#fff" stroke-width="1.5" {}
            path d="M5-9h.1M5 9h.1" stroke="#111" stroke-width="6" {}
            path d="M18-4h.1M18 4h.1" {}
        }
    }
}

/// Of the skin, its edge and its markings.
fn colours(snake: &Snake) -> [Color; 3] {
    let hue = snake.among(&HUES) + 7.3 * (snake.index / HUES.len()) as f64;
    [hsl(hue, 0.52, 0.48), hsl(hue, 0.55, 0.2), hsl(hue - 30.0, 0.9, 0.86)]
}
