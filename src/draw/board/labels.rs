//! Draws the squares' words and pictures.

use maud::{Markup, html};

use super::tint::Tint;
use crate::draw::geometry::{Area, SIDE, point, rounded};
use crate::draw::layout::Layout;
use crate::draw::layout::fitting::MOUNT_BORDER;
use crate::draw::layout::labels::{Label, Labels, Row, Shown, bubble_place};
use crate::draw::palette::INK;
use crate::draw::picture::placed;
use crate::draw::text::measure::{FONTS, Measure, has_emoji};
use crate::draw::theme::artwork;
use crate::game::{Picture, Square};

/// A speech bubble around the origin, and its dots.
const BUBBLE: &str = "M-8-12h16q7 0 7 7v5q0 7-7 7h-8l-8 7v-7q-7 0-7-7v-5q0-7 7-7z";
const DOTS: &str = "M-7-2.5h.1M0-2.5h.1M7-2.5h.1";

/// `small_below` is the size under which letters are too small for a phone, where a speech bubble replaces them.
pub fn words(labels: &Labels, layout: &Layout, small_below: f64) -> Markup {
    html! {
        @if !labels.is_empty() {
            g.words font-family=(FONTS) font-weight="400" text-anchor="middle" fill=(INK) pointer-events="none" {
                @for (&square, label) in labels {
                    @let has_letters = lines(label).next().is_some();
                    @let is_small = has_letters && label.size < small_below;
                    g.small[is_small] data-words=(square) transform=(format!("translate({})", layout.corner(square))) {
                        @if has_letters { (lettering(label, Tint::of(layout, square), layout.is_printed())) }
                        @if label.has_a_bubble() || is_small { (bubble(label, layout, square, is_small)) }
                    }
                }
            }
        }
    }
}

fn lines(label: &Label) -> impl Iterator<Item = &Row> {
    label.rows.iter().filter(|row| matches!(row.shown, Shown::Letters(..) | Shown::Emoji(..)))
}

fn lettering(label: &Label, tint: Tint, marks_emoji: bool) -> Markup {
    html! {
        g.lettering font-size=(label.size) fill=[tint.ink()] direction=[label.is_right_to_left.then_some("rtl")] {
            (tint.backing(&lines(label).map(backing_outline).collect::<String>()))
            @for row in lines(label) { (text(row, label.size, marks_emoji)) }
        }
    }
}

/// A strip with rounded ends.
fn backing_outline(row: &Row) -> String {
    let (width, height) = (rounded(row.area.size.x - 2.0, 0).max(0.0), rounded(row.area.size.y + 2.0, 0));
    let start = row.area.centre() - point(width, height) * 0.5;
    format!("M{start}h{width}c5 0 5 {height} 0 {height}h-{width}c-5 0-5-{height} 0-{height}")
}

fn text(row: &Row, size: f64, marks_emoji: bool) -> Markup {
    let (text, own_size, held) = match &row.shown {
        Shown::Letters(text, measure) => (text, None, (*measure == Measure::Close).then_some(row.area.size.x)),
        Shown::Emoji(emoji, size) => (emoji, Some(*size), None),
        Shown::Picture(_) | Shown::Bubble => return Markup::default(),
    };
    let at = row.area.centre() + point(0.0, 0.34 * own_size.unwrap_or(size));
    html! {
        text class=[(marks_emoji && has_emoji(text)).then_some("emoji")] x=(rounded(at.x, 1)) y=(rounded(at.y, 1)) font-size=[own_size] textLength=[held]
            lengthAdjust=[held.map(|_| "spacingAndGlyphs")] { (text) }
    }
}

/// The speech bubble says that a square has words which it does not show.
fn bubble(label: &Label, layout: &Layout, square: Square, is_hidden: bool) -> Markup {
    let at = match label.rows.get(label.rows.len() / 2) {
        Some(Row { area, shown: Shown::Bubble }) => area.centre() + point(0.0, -1.0),
        Some(row) => point(SIDE / 2.0, row.area.centre().y.clamp(50.0, 84.0)),
        None => bubble_place(layout, square),
    };
    html! {
        g.sign transform=(format!("translate({at})")) display=[is_hidden.then_some("none")] stroke=(artwork(layout.look.theme).dark) {
            path d=(BUBBLE) fill="#fff" stroke-width="2" {}
            path d=(DOTS) fill="none" stroke-width="4" stroke-linecap="round" {}
        }
    }
}

/// The pictures that lie over the ladders and snakes if `raised`, and otherwise those under them.
pub fn pictures(labels: &Labels, layout: &Layout, raised: bool) -> Markup {
    html! {
        @for (&square, label) in labels.iter().filter(|(_, label)| label.is_raised == raised) {
            @if let Some(Row { area, shown: Shown::Picture(picture) }) = label.rows.first() {
                g data-picture=(square) pointer-events="none" { (mounted(picture, area.moved(layout.corner(square)))) }
            }
        }
    }
}

fn mounted(picture: &Picture, mount: Area) -> Markup {
    let border = point(MOUNT_BORDER, MOUNT_BORDER);
    html! {
        (mount.drawn(2.0 * MOUNT_BORDER, "#fff"))
        (placed(picture, Area { corner: mount.corner + border, size: mount.size - border * 2.0 }))
    }
}
