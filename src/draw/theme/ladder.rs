//! Draws a ladder in a theme's style.

use maud::{Markup, html};

use super::Stroke;
use super::motifs::{Motifs, transform};
use crate::draw::geometry::{Point, point, polyline, rounded};

const HALF_WIDTH: f64 = 14.0;
const RUNG_GAP: f64 = 25.0;
/// How far the rails reach past the first and last rung.
const OVERHANG: f64 = 13.0;
const TRIM_GAP: f64 = 110.0;
const MOST_TRIMS: f64 = 6.0;

/// The strokes of a ladder's parts, widest first.
pub struct LadderStyle {
    pub rungs: &'static [Stroke],
    pub rails: &'static [Stroke],
}

pub fn ladder([foot, top]: [Point; 2], thickness: f64, style: &LadderStyle, motifs: &Motifs) -> Markup {
    let (along, length) = ((top - foot).unit(), (top - foot).length());
    let scaled = |units: f64| rounded(units * thickness, 1);
    let overhang = OVERHANG * thickness * thickness;
    let rail = |side: f64| {
        let offset = along.across() * side * scaled(HALF_WIDTH);
        polyline(&[foot + offset - along * overhang, top + offset + along * overhang])
    };
    let rails = rail(1.0) + &rail(-1.0);
    // The rungs are the dashes of one wide line, so a ladder of any length takes the same bytes.
    let gap = length / (length / RUNG_GAP).round().max(1.0);
    let deepest = scaled(style.rungs[0].width);
    let middle = polyline(&[foot - along * (deepest / 2.0), top + along * (deepest / 2.0 + 1.0)]);
    html! {
        @for rung in style.rungs {
            @let depth = scaled(rung.width);
            path d=(middle) stroke=(rung.colour) stroke-width=(scaled(2.0 * HALF_WIDTH))
                stroke-dasharray=(format!("{depth} {}", rounded(gap - depth, 2)))
                stroke-dashoffset=[(depth < deepest).then(|| rounded((depth - deepest) / 2.0, 1))] {}
        }
        @for rail in style.rails {
            path d=(rails) stroke=(rail.colour) stroke-width=(scaled(rail.width)) stroke-dasharray=[rail.dashes]
                stroke-linecap=[rail.dashes.is_none().then_some("round")] {}
        }
        @if motifs.has("trim") { (trims([foot, top], thickness, motifs)) }
    }
}

/// What grows or hangs on the rails, clear of their ends.
fn trims([foot, top]: [Point; 2], thickness: f64, motifs: &Motifs) -> Markup {
    let length = (top - foot).length() / thickness;
    let count = (length / TRIM_GAP + 0.2).min(MOST_TRIMS).floor();
    html! {
        @if count > 0.0 {
            g transform=(transform(foot, (top - foot).degrees(), thickness)) {
                @for index in 0..count as u32 {
                    (motifs.placed("trim", point((f64::from(index) + 0.5) * length / count, 0.0), 0.0, 1.0))
                }
            }
        }
    }
}
