//! A night sky, with ladders of steel and snakes from other worlds.

use maud::{Markup, html};

use super::ladder::LadderStyle;
use super::motifs::Motifs;
use super::snake::{Pattern, Snake};
use super::{Artwork, Plate, dashed, solid};
use crate::draw::geometry::Point;
use crate::draw::palette::rgb;

const NIGHT: &str = "#1a1446";
const STEEL: &str = "#e4e9ff";
const LAMP: &str = "#45d4ff";
/// Of each snake's skin and its markings. All shine against the dark squares.
const SKINS: [[&str; 2]; 7] = [
    ["#7be35a", "#1f8f4a"],
    ["#ff7eb6", "#fff0f7"],
    ["#ffb03a", "#d9481c"],
    ["#3fe0d0", "#f0fffd"],
    ["#d0a2ff", "#7a35d6"],
    ["#ffe45c", "#f06a1f"],
    ["#ff6f61", "#ffe9a8"],
];

pub const SPACE: Artwork = Artwork {
    initial: 's',
    drawings: include_str!("space.svg"),
    ground: NIGHT,
    dark: rgb(0x1a1446),
    light: rgb(0xffffff),
    tints: [rgb(0x272569), rgb(0x58339f), rgb(0x1d52a3), rgb(0x832c86), rgb(0xffcf3d)],
    grid: (solid("#100c30", 3.0), Some(10.0)),
    base: "#100c30",
    frame: &[
        solid("#aab4ee", 14.0),
        solid("#4a4aa8", 9.0),
        dashed(LAMP, 4.0, "14 36"),
        dashed("#ffe066", 4.0, "0 30 4 16"),
    ],
    plate: Plate { fill: "#ffe066", edge: "#c2571a", ink: NIGHT },
    star: ["#fff", "#c2571a"],
    gain: "#17733f",
    loss: "#c62f2a",
    ladder: LadderStyle {
        rungs: &[solid(NIGHT, 8.0), solid(LAMP, 5.0)],
        rails: &[solid(NIGHT, 10.0), solid(STEEL, 6.5), dashed("#8b95d9", 6.5, "5 20")],
    },
    body,
    head,
};

fn body(snake: &Snake) -> Markup {
    let ([skin, marking], alien) = (snake.among(&SKINS), snake.fattened(1.12));
    let pattern = snake.among(&[Pattern::Spots, Pattern::Bands, Pattern::Chevrons]);
    html! {
        path d=(alien.outline()) fill=(skin) stroke=(NIGHT) {}
        path d=(alien.markings(pattern, 24.0)) fill=(marking) {}
    }
}

fn head(snake: &Snake, motifs: &Motifs) -> Markup {
    let [skin, _] = snake.among(&SKINS);
    html! { g fill=(skin) stroke=(NIGHT) transform=(snake.seen_from_the_side()) { (motifs.placed("head", Point::default(), 0.0, 1.0)) } }
}
