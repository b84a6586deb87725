//! Stepping stones in a frame of bamboo, among leaves and animals.

use maud::{Markup, html};

use super::ladder::LadderStyle;
use super::motifs::Motifs;
use super::snake::{Pattern, Snake};
use super::{Artwork, Plate, dashed, solid};
use crate::draw::geometry::Point;
use crate::draw::palette::rgb;

const BAMBOO: &str = "#e9c25f";
const BARK: &str = "#5a3a14";
const EARTH: &str = "#4f8f3a";
/// Of each snake's skin, its edge and its markings.
const SKINS: [[&str; 3]; 8] = [
    ["#ef4b3f", "#6b120e", "#ffe27a"],
    ["#2fa3e8", "#0c3d66", "#d2f4ff"],
    ["#a05be0", "#3c1668", "#ffd2f2"],
    ["#ff8f1f", "#6b3000", "#7a3510"],
    ["#35b34a", "#0e4a1c", "#f4ff9e"],
    ["#f562a6", "#70123f", "#fff0f6"],
    ["#17b8a6", "#06493f", "#075e57"],
    ["#ffd027", "#664a00", "#e2541b"],
];

pub const JUNGLE: Artwork = Artwork {
    initial: 'j',
    drawings: include_str!("jungle.svg"),
    ground: "#cdeba0",
    dark: rgb(0x22300f),
    light: rgb(0xfffbe6),
    tints: [rgb(0xfffbe6), rgb(0xc4e89a), rgb(0xffe2a3), rgb(0xb2e8d2), rgb(0xffcf3d)],
    grid: (solid(EARTH, 3.0), Some(13.0)),
    base: EARTH,
    frame: &[
        solid(BARK, 15.0),
        solid(BAMBOO, 11.0),
        dashed("#f9e7a6", 3.0, "0 14 38 18"),
        dashed(BARK, 13.0, "2 3 2 63"),
    ],
    plate: Plate { fill: "#ffe9a0", edge: BARK, ink: "#47260f" },
    star: ["#fff", "#b85c00"],
    gain: "#17733f",
    loss: "#c62f2a",
    ladder: LadderStyle {
        rungs: &[solid(BARK, 8.0), solid("#c98a3c", 4.5)],
        rails: &[solid(BARK, 10.0), solid(BAMBOO, 6.5), dashed(BARK, 8.0, "1.5 23.5")],
    },
    body,
    head,
};

fn body(snake: &Snake) -> Markup {
    let ([skin, edge, marking], python) = (snake.among(&SKINS), snake.fattened(1.18));
    let pattern = snake.among(&[Pattern::Bands, Pattern::Harlequin, Pattern::Spots]);
    html! {
        path d=(python.outline()) fill=(skin) stroke=(edge) {}
        path d=(python.markings(pattern, 27.0)) fill=(marking) {}
    }
}

fn head(snake: &Snake, motifs: &Motifs) -> Markup {
    let [skin, edge, _] = snake.among(&SKINS);
    html! { g fill=(skin) stroke=(edge) transform=(snake.seen_from_the_side()) { (motifs.placed("head", Point::default(), 0.0, 1.0)) } }
}
