//! Counters and dice to cut out of paper. Solid lines are cut, and dashed ones folded.

use maud::{Markup, html};

use crate::draw::board::tokens::{PIPS, outlined_token, token};
use crate::draw::geometry::{Point, point, polyline};
use crate::draw::palette::FONTS;
use crate::game::{Seat, Theme};

const INK: &str = "#000";
/// A die's side, which is what `PIPS` are drawn for.
const SIDE: f64 = 12.0;
const TAB: f64 = 3.0;
/// A cross of squares by column and row, so that the first and last are opposite when it is folded, and so on inward.
const NET: [Point; 6] =
    [point(0.0, 1.0), point(1.0, 0.0), point(1.0, 1.0), point(3.0, 1.0), point(1.0, 2.0), point(2.0, 1.0)];
/// The corners of the cross, clockwise, and whether the edge that follows has a tab. Of the two edges that meet in
/// each seam, one does.
const OUTLINE: [(Point, bool); 14] = [
    (point(0.0, 1.0), true),
    (point(1.0, 1.0), false),
    (point(1.0, 0.0), false),
    (point(2.0, 0.0), false),
    (point(2.0, 1.0), true),
    (point(3.0, 1.0), true),
    (point(4.0, 1.0), true),
    (point(4.0, 2.0), true),
    (point(3.0, 2.0), true),
    (point(2.0, 2.0), false),
    (point(2.0, 3.0), false),
    (point(1.0, 3.0), false),
    (point(1.0, 2.0), true),
    (point(0.0, 2.0), false),
];
const FOLDS: &str = "M0 12h48v12h-48M12 12v12M24 12v12M36 12v12";

pub fn counter(theme: Theme, seat: Seat, label: &str) -> Markup {
    html! {
        svg.counter viewBox="-34 -34 68 68" direction="ltr" font-family=(FONTS) {
            circle r="33" fill="#fff" stroke=(INK) {}
            (if theme == Theme::Ink { outlined_token(seat, label) } else { token(seat, label) })
        }
    }
}

/// Whether a cube can show each of so many faces equally often.
pub fn fits_a_cube(faces: &[usize]) -> bool {
    NET.len().is_multiple_of(faces.len())
}

pub fn die_net(faces: &[usize]) -> Markup {
    let has_pips = faces.iter().all(|face| (1..=PIPS.len()).contains(face));
    html! {
        svg.net viewBox="-1 -1 53 38" direction="ltr" font-family=(FONTS) font-weight="700" font-size="5.5"
            text-anchor="middle" stroke-linejoin="round" {
            path d=(outline()) fill="#fff" stroke=(INK) stroke-width=".2" {}
            path d=(FOLDS) fill="none" stroke=(INK) stroke-width=".12" stroke-dasharray=".7 .7" {}
            @for (place, &face) in NET.iter().zip(faces.iter().cycle()) {
                g data-face=(face) transform=(format!("translate({})", *place * SIDE)) {
                    @if has_pips {
                        path d=(PIPS[face - 1]) stroke=(INK) stroke-width="2.1" stroke-linecap="round" {}
                    } @else {
                        // The underline tells a 6 from a 9.
                        text x="6" y="8" fill=(INK) text-decoration="underline" { (face) }
                    }
                }
            }
        }
    }
}

fn outline() -> String {
    let mut corners = Vec::new();
    for (&(start, has_tab), &(end, _)) in OUTLINE.iter().zip(OUTLINE.iter().cycle().skip(1)) {
        let (start, end) = (start * SIDE, end * SIDE);
        let (along, outward) = ((end - start).unit() * TAB, (start - end).unit().across() * TAB);
        corners.push(start);
        if has_tab {
            corners.extend([start + along + outward, end - along + outward]);
        }
    }
    polyline(&corners) + "z"
}
