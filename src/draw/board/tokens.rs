//! What the page's script moves about: the tokens, and the marks of a move.

use maud::{Markup, html};
use unicode_segmentation::UnicodeSegmentation;

use crate::draw::geometry::{point, rounded};
use crate::draw::layout::Layout;
use crate::draw::layout::labels::Labels;
use crate::draw::palette::{INK, PAPER};
use crate::game::{Game, Players, Seat};

/// Each seat's colour, dark enough for a white label, and its shape, about 44 units across.
const LOOKS: [(&str, &str); Players::MOST] = [
    ("#c62f2a", "M0-21a21 21 0 1 0 .1 0z"),
    ("#1c5cc4", "M-11-19h22q8 0 8 8v22q0 8-8 8h-22q-8 0-8-8v-22q0-8 8-8z"),
    ("#17733f", "M0-24 24 0 0 24-24 0z"),
    ("#7a3cb8", "M-11-20h22L22 0 11 20h-22L-22 0z"),
    ("#ad5000", "M0-22 20-17V2Q19 16 0 23-19 16-20 2v-19z"),
    ("#0a6f82", "M0-23 22-6 14 20h-28L-22-6z"),
    ("#b5206c", "M-11-11a11 11 0 0 1 22 0 11 11 0 0 1 0 22 11 11 0 0 1-22 0 11 11 0 0 1 0-22z"),
    ("#464c54", "M-12-19h24L22 19h-44z"),
];

/// The pips of faces 1 to 6, as dots on a die 12 units wide.
pub const PIPS: [&str; 6] = [
    "M6 6h0",
    "M9 3h0M3 9h0",
    "M9 3h0M6 6h0M3 9h0",
    "M3 3h0M9 3h0M3 9h0M9 9h0",
    "M3 3h0M9 3h0M6 6h0M3 9h0M9 9h0",
    "M3 3h0M9 3h0M3 6h0M9 6h0M3 9h0M9 9h0",
];

/// A token, centred on the origin.
pub fn token(seat: Seat, label: &str) -> Markup {
    let (colour, shape) = LOOKS[seat];
    html! {
        path d=(shape) stroke=(INK) stroke-width="6" stroke-linejoin="round" {}
        path d=(shape) fill=(colour) style=(format!("fill:var(--token-{},{colour})", seat + 1)) stroke="#fff"
            stroke-width="3" stroke-linejoin="round" {}
        (labelled(label, "#fff"))
    }
}

/// The same in black on white, to colour in.
pub fn outlined_token(seat: Seat, label: &str) -> Markup {
    html! {
        path d=(LOOKS[seat].1) fill="#fff" stroke="#000" stroke-width="3" stroke-linejoin="round" {}
        (labelled(label, "#000"))
    }
}

fn labelled(label: &str, colour: &str) -> Markup {
    let size = if label.graphemes(true).count() > 1 { 20 } else { 26 };
    html! { text y=".35em" fill=(colour) font-size=(size) font-weight="700" text-anchor="middle" { (label) } }
}

/// The marks are hidden until the page's script places them.
pub fn marks(game: &Game, layout: &Layout) -> Markup {
    let above = layout.past_the_finish();
    let at = above.centre() + point(0.0, 7.5 * layout.zoom);
    html! {
        g.marks fill="none" visibility="hidden" data-played {
            rect.left rx="9" {}
            rect.tentative rx="7" {}
            rect.final rx="5" {}
            g.past {
                (above.drawn(8.0, PAPER))
                text x=(rounded(at.x, 0)) y=(rounded(at.y, 0)) font-size=(rounded(21.0 * layout.zoom, 0)) text-anchor="middle" {}
            }
            @if game.offers_practice() { rect.guess rx="40" {} }
        }
    }
}

pub fn tokens(game: &Game, layout: &Layout, labels: &Labels) -> Markup {
    html! {
        g #tokens data-played {
            @for (seat, label) in game.players.labels().iter().enumerate() {
                @let (at, scale) = layout.place(labels, seat, &vec![game.rules.start; game.players.count()]);
                g data-token=(game.players.name(seat)) transform=(format!("translate({at}) scale({scale})")) {
                    (token(seat, label))
                }
            }
        }
    }
}
