//! The signs of the squares that act. They need no reading: an arrow along the way, a house, and a die.

use maud::{Markup, html};

use crate::draw::geometry::{Point, point, rounded};
use crate::draw::layout::Layout;
use crate::draw::layout::signs::{Sign, Signs};
use crate::draw::palette::FONTS;
use crate::draw::theme::{Artwork, artwork};
use crate::game::{Action, Square, Theme};

/// The radius of the drawings below, each of which lies around the origin.
const RADIUS: f64 = 20.0;
/// It points to the right.
const ARROW: &str = "M-21-13H3v-7L23 0 3 20v-7h-24z";
const HOUSE: &str = "M0-11 12 0H8v10H3V3h-6v7h-5V0h-4z";
const DIE: &str = "M-5-8h10q3 0 3 3v10q0 3-3 3h-10q-3 0-3-3v-10q0-3 3-3z";
const FIVE: &str = "M-4-4h0M4-4h0M0 0h0M-4 4h0M4 4h0";

pub fn signs(layout: &Layout, signs: &Signs) -> Markup {
    let placed = |at: Point, radius: f64| format!("translate({at}) scale({})", rounded(radius / RADIUS, 2));
    let (actions, artwork) = (&layout.board.actions, artwork(layout.look.theme));
    html! {
        @if !actions.is_empty() {
            g.actions text-anchor="middle" stroke-linecap="round" pointer-events="none" {
                @for (&square, &action) in actions {
                    @let Sign { centre, radius } = signs[&square];
                    g data-sign=(square) transform=(placed(layout.corner(square) + centre, radius)) {
                        (sign(artwork, action, heading(layout, square, action)))
                    }
                }
                // A second house marks the start, where that sign leads.
                @if layout.board.has(Action::Start) {
                    @let top = layout.start_area().map_or(layout.size.y - 9.0, |area| area.corner.y);
                    g transform=(placed(point(5.0, top + 4.0), 14.0)) { (sign(artwork, Action::Start, Point::default())) }
                }
            }
        }
    }
}

/// A sign by itself.
pub fn legend(theme: Theme, action: Action) -> Markup {
    html! {
        svg.action viewBox="-26 -24 52 48" aria-hidden="true" direction="ltr" font-family=(FONTS) font-weight="700"
            text-anchor="middle" stroke-linecap="round" stroke-linejoin="round" {
            (sign(artwork(theme), action, point(if matches!(action, Action::Step(..0)) { -1.0 } else { 1.0 }, 0.0)))
        }
    }
}

/// The way that a token first goes when it steps from `square`.
fn heading(layout: &Layout, square: Square, action: Action) -> Point {
    match action {
        Action::Step(..0) if square == 1 => point(0.0, 1.0),
        Action::Step(..0) => layout.corner(square - 1) - layout.corner(square),
        _ => layout.corner(square + 1) - layout.corner(square),
    }
}

/// Each sign has its own shape, so none depends on colour.
fn sign(artwork: &Artwork, action: Action, heading: Point) -> Markup {
    let &Artwork { gain, loss, dark, .. } = artwork;
    let disc = |fill: &str| html! { circle r=(RADIUS - 1.0) fill=(fill) stroke="#fff" stroke-width="2" {} };
    let die = html! {
        path d=(DIE) fill="#fff" stroke=(dark) stroke-width="1.4" {}
        path d=(FIVE) stroke=(dark) stroke-width="3.2" {}
    };
    match action {
        Action::Step(distance) => arrow(artwork, distance, heading),
        Action::Start => html! { (disc(loss)) path d=(HOUSE) fill="#fff" {} },
        Action::MissTurn => html! {
            (disc("#fff"))
            g transform="scale(1.2)" { (die) }
            path d="M0-17a17 17 0 1 0 .1 0zM-12-12 12 12" fill="none" stroke=(loss) stroke-width="3.6" {}
        },
        Action::RollAgain => html! {
            (disc(gain))
            path d="M13.2 4.8A14 14 0 1 1 7-12.1" fill="none" stroke="#fff" stroke-width="2.8" {}
            path d="M14.5-5.5 4-8l6.5-7.5z" fill="#fff" {}
            g transform="scale(.85)" { (die) }
        },
    }
}

fn arrow(artwork: &Artwork, distance: isize, heading: Point) -> Markup {
    let (colour, mark) = if distance > 0 { (artwork.gain, '+') } else { (artwork.loss, '\u{2212}') };
    let letters = f64::from(distance.unsigned_abs().ilog10() + 2);
    let width = if heading.y == 0.0 { 35.0 } else { 22.0 };
    let size = rounded((width / letters / 0.62).min(22.0), 0);
    let at = heading.unit() * -2.0 + point(0.0, 0.35 * size);
    html! {
        path d=(ARROW) transform=(format!("rotate({})", rounded(heading.degrees(), 0))) fill=(colour) stroke="#fff" stroke-width="2" {}
        text x=(rounded(at.x, 1)) y=(rounded(at.y, 1)) font-size=(size) fill="#fff" textLength=(rounded(0.6 * size * letters, 0))
            lengthAdjust="spacingAndGlyphs" { (mark) (distance.unsigned_abs()) }
    }
}
