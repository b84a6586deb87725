//! The frame, the start area, and the captions of the start and the finish.

use maud::{Markup, html};

use super::geometry::{Area, FRAME, point, rounded};
use super::layout::{Layout, START_LABEL};
use super::letters::runs_leftward;
use super::palette::{INK, PAPER};
use super::paragraph::{Line, Paragraph};

const WOOD: &str = "#7a5537";
const SIZES: std::ops::RangeInclusive<u32> = 11..=21;

/// The words on a board that are not its author's.
pub struct Captions {
    /// For those who cannot see it.
    pub description: String,
    pub start: String,
    pub finish: String,
}

pub fn surround(layout: &Layout, captions: &Captions) -> Markup {
    let margin = point(FRAME, FRAME);
    html! {
        (Area { corner: margin * -1.0, size: layout.size + margin * 2.0 }.drawn(14.0, WOOD))
        g.surround fill=(INK) text-anchor="middle" {
            @if let Some(Area { corner, size }) = layout.start_area() {
                rect.tint0 data-square="0" x=(corner.x) y=(corner.y) width=(rounded(size.x, 0)) height=(rounded(size.y, 0))
                    rx="14" fill=(PAPER) stroke=(WOOD) stroke-width="3" {}
                @let inset = point(5.0, 3.0) * layout.zoom;
                @let size = point(START_LABEL * layout.zoom - inset.x, size.y - 2.0 * inset.y);
                (caption(&captions.start, Area { corner: corner + inset, size }, layout.zoom))
            }
            (caption(&captions.finish, layout.past_the_finish(), layout.zoom))
        }
    }
}

/// As large as fits, in several lines if need be. What does not fit even then is squeezed.
fn caption(text: &str, area: Area, zoom: f64) -> Markup {
    let paragraph = Paragraph::new(text);
    let (boldness, height) = (paragraph.measure.boldness(), paragraph.measure.line_height());
    let size_of = |size: u32| rounded(f64::from(size) * zoom, 0);
    let fitted = SIZES.rev().map(size_of).find_map(|size| {
        let widths = vec![area.size.x / size / boldness; (area.size.y / size / height) as usize];
        Some((size, paragraph.balance(&widths)?))
    });
    let squeezed = fitted.is_none().then(|| rounded(0.94 * area.size.x, 0));
    let (size, lines) =
        fitted.unwrap_or_else(|| (size_of(*SIZES.start()), vec![Line { text: text.to_owned(), width: 0.0 }]));
    html! {
        @for (index, line) in lines.iter().enumerate() {
            @let at = area.centre() + point(0.0, (index as f64 - (lines.len() - 1) as f64 / 2.0) * height + 0.35) * size;
            text x=(rounded(at.x, 0)) y=(rounded(at.y, 0)) font-size=(size) direction=[runs_leftward(text).then_some("rtl")]
                textLength=[squeezed] lengthAdjust=[squeezed.map(|_| "spacingAndGlyphs")] { (line.text) }
        }
    }
}
