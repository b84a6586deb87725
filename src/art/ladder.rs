use maud::{Markup, html};

use super::geometry::{Point, polyline, rounded};

const HALF_WIDTH: f64 = 14.0;
const RUNG_GAP: f64 = 25.0;
/// How far the rails reach past the first and last rung.
const HORN: f64 = 13.0;
const WOOD: &str = "#dfa557";
const EDGE: &str = "#69401a";

pub fn ladder(foot: Point, top: Point, thickness: f64) -> Markup {
    let (along, length) = ((top - foot).unit(), (top - foot).length());
    let scaled = |units: f64| rounded(units * thickness, 1);
    let horn = HORN * thickness * thickness;
    let rail = |side: f64| {
        let offset = along.across() * side * scaled(HALF_WIDTH);
        polyline(&[foot + offset - along * horn, top + offset + along * horn])
    };
    let rails = rail(1.0) + &rail(-1.0);
    // The rungs are the dashes of one wide line, so a ladder of any length takes the same bytes.
    let gap = length / (length / RUNG_GAP).round().max(1.0);
    let deepest = scaled(8.0);
    let middle = polyline(&[foot - along * (deepest / 2.0), top + along * (deepest / 2.0 + 1.0)]);
    let rungs = |colour: &str, depth: f64| {
        html! {
            path d=(middle) stroke=(colour) stroke-width=(scaled(2.0 * HALF_WIDTH))
                stroke-dasharray=(format!("{depth} {}", rounded(gap - depth, 2)))
                stroke-dashoffset=[(depth < deepest).then(|| rounded((depth - deepest) / 2.0, 1))] {}
        }
    };
    html! {
        (rungs(EDGE, deepest))
        (rungs(WOOD, scaled(4.0)))
        path d=(rails) stroke=(EDGE) stroke-width=(scaled(9.0)) stroke-linecap="round" {}
        path d=(rails) stroke=(WOOD) stroke-width=(scaled(5.0)) stroke-linecap="round" {}
    }
}
