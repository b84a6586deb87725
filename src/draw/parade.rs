//! The pictures that stand above and below a board: the finish's, the start's, and as many others as there is room for.

use maud::{Markup, html};

use super::geometry::{Area, FRAME, Point, point};
use super::layout::Layout;
use super::margins::PARADE;
use super::motifs::Motifs;

/// The room that a picture takes, as it is drawn.
pub const PICTURE: Point = point(100.0, 70.0);
/// The least room for each of the others, as a share of its width.
const SPACING: f64 = 1.25;
/// Of the others, on each side.
const KINDS: u32 = 4;

pub fn parade(layout: &Layout, motifs: &Motifs) -> Markup {
    let (scale, width) = (PARADE * layout.zoom / PICTURE.y, layout.width());
    let row = |sign: Area, y: f64, first: Option<&str>, others: &str| {
        let gap = 10.0 * layout.zoom;
        let (left, right) = (sign.corner.x - gap, sign.far_corner().x + gap);
        let (from, to) = if left > width - right { (left, 0.0) } else { (right, width.max(right)) };
        let (toward, each) = ((to - from).signum(), PICTURE.x * scale);
        let first = first.filter(|_| (to - from).abs() >= 0.9 * each);
        let taken = if first.is_some() { each } else { 0.0 };
        let rest = (to - from).abs() - taken;
        let count = (rest / each / SPACING).floor();
        let placed = |name: &str, gone: f64| motifs.placed(name, point(from + toward * gone, y), 0.0, scale);
        html! {
            @if let Some(first) = first { (placed(first, each / 2.0)) }
            @for index in 0..count as u32 {
                (placed(&format!("{others}{}", index % KINDS), taken + (f64::from(index) + 0.5) * rest / count))
            }
        }
    };
    let start = layout.start_area().unwrap_or_else(|| layout.before_the_start());
    html! {
        g.parade stroke-linecap="round" {
            (row(layout.past_the_finish(), -FRAME - 2.0, Some("finish"), "above"))
            (row(start, layout.bottom(), (!layout.start_holds_its_picture()).then_some("start"), "below"))
        }
    }
}
