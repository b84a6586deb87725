//! What surrounds the grid: the frame and its arrows, the start and the finish, and the theme's mascots.

use maud::{Markup, html};

use super::tint::Tint;
use crate::draw::geometry::{Area, FRAME, Point, SIDE, disc, point, polyline, rounded};
use crate::draw::layout::{Layout, MASCOT_HEIGHT, START_LABEL};
use crate::draw::palette::INK;
use crate::draw::text::measure::is_right_to_left;
use crate::draw::text::wrap::{Line, Paragraph};
use crate::draw::theme::motifs::Motifs;
use crate::draw::theme::{Artwork, artwork};
use crate::i18n::{Catalog, say};

const CAPTION_SIZES: std::ops::RangeInclusive<u32> = 11..=21;

pub fn surround(layout: &Layout, catalog: &Catalog, motifs: &Motifs) -> Markup {
    let (start, finish) = (say!(catalog, "board-start"), say!(catalog, "board-finish"));
    html! {
        (frame(artwork(layout.look.theme), layout.size))
        @if layout.is_illustrated() { (mascots(layout, motifs)) }
        g.surround fill=(INK) text-anchor="middle" {
            @if let Some(area) = layout.start_area() {
                (start_area(layout, area, &start, motifs))
            } @else if layout.is_illustrated() {
                (ribbon(layout, layout.before_the_start(), &start))
            }
            @if layout.is_illustrated() {
                (ribbon(layout, layout.past_the_finish(), &finish))
            } @else {
                (caption(&finish, layout.past_the_finish(), layout.zoom))
            }
        }
    }
}

/// The frame around a grid of this size.
pub fn frame(artwork: &Artwork, size: Point) -> Markup {
    let margin = point(FRAME, FRAME);
    let middle = format!("M-7 3q0-10 10-10H{}q10 0 10 10V{}q0 10-10 10H3q-10 0-10-10z", size.x - 3.0, size.y - 3.0);
    html! {
        (Area { corner: margin * -1.0, size: size + margin * 2.0 }.drawn(14.0, artwork.base))
        @for coat in artwork.frame {
            path d=(middle) fill="none" stroke=(coat.colour) stroke-width=(coat.width) stroke-dasharray=[coat.dashes] {}
        }
    }
}

fn start_area(layout: &Layout, area: Area, text: &str, motifs: &Motifs) -> Markup {
    let (Area { corner, size }, theme) = (area, layout.look.theme);
    let (tint, edge) =
        (Tint::of_theme(theme, 0), artwork(theme).frame.first().map_or(artwork(theme).base, |coat| coat.colour));
    let inset = point(5.0, 3.0) * layout.zoom;
    let words = if layout.start_holds_its_mascot() {
        starting_line(area, text, tint, motifs)
    } else {
        let size = point(START_LABEL * layout.zoom - inset.x, size.y - 2.0 * inset.y);
        caption(text, Area { corner: corner + inset, size }, layout.zoom)
    };
    html! {
        rect class=[tint.class()] data-square="0" x=(corner.x) y=(corner.y) width=(rounded(size.x, 0)) height=(rounded(size.y, 0))
            rx="14" fill=(tint.colour()) stroke=(edge) stroke-width="3" {}
        @if let Some(ink) = tint.ink() { g fill=(ink) { (words) } } @else { (words) }
    }
}

/// The start area on paper: its mascot, its caption, and a ring for each counter that there is room for.
fn starting_line(Area { corner, size }: Area, text: &str, tint: Tint, motifs: &Motifs) -> Markup {
    // Each measure is a share of the area's height.
    let at = |x: f64, y: f64| corner + point(x, y) * size.y;
    let (first, pitch) = (3.0, 0.84);
    let count = ((size.x / size.y - first - 0.1) / pitch).min(6.0) as u32;
    let ring = |index: u32| disc(at(size.x / size.y - 0.1 - (f64::from(index) + 0.5) * pitch, 0.5), 0.36 * size.y);
    let ink = tint.ink().map_or(INK.to_owned(), |ink| ink.to_string());
    html! {
        g stroke-linecap="round" {
            (motifs.placed("start", at(0.72, 0.92), 0.0, 0.84 * size.y / MASCOT.y))
            path d=((0..count).map(ring).collect::<String>()) fill="none" stroke=(ink) stroke-width=(rounded(size.y / 45.0, 1))
                stroke-dasharray={ "0 " (rounded(size.y / 16.0, 1)) } {}
        }
        (caption(text, Area { corner: at(1.4, 0.05), size: point(first - 1.45, 0.9) * size.y }, size.y / 54.0))
    }
}

fn ribbon(layout: &Layout, area: Area, text: &str) -> Markup {
    let (plate, zoom) = (artwork(layout.look.theme).plate, layout.zoom);
    let tail = |side: f64| {
        let at = |x: f64, y: f64| area.centre() + point(side * (area.size.x / 2.0 + x * zoom), y * zoom);
        polyline(&[at(-6.0, -10.0), at(12.0, -10.0), at(6.0, 0.0), at(12.0, 10.0), at(-6.0, 10.0)])
    };
    let inset = point(4.0 * zoom, 0.0);
    html! {
        g stroke=(plate.edge) stroke-width=(rounded(2.0 * zoom, 1)) {
            path d={ (tail(-1.0)) (tail(1.0)) } fill=(plate.fill) {}
            (area.drawn(6.0 * zoom, plate.fill))
        }
        g fill=(plate.ink) { (caption(text, Area { corner: area.corner + inset, size: area.size - inset * 2.0 }, zoom)) }
    }
}

/// A caption as large as fits, in several lines if need be. What does not fit even then is squeezed.
fn caption(text: &str, area: Area, zoom: f64) -> Markup {
    let paragraph = Paragraph::new(text);
    let (boldness, height) = (paragraph.measure.boldness(), paragraph.measure.line_height());
    let size_of = |size: u32| rounded(f64::from(size) * zoom, 0);
    let fitted = CAPTION_SIZES.rev().map(size_of).find_map(|size| {
        let widths = vec![area.size.x / size / boldness; (area.size.y / size / height) as usize];
        Some((size, paragraph.balance(&widths)?))
    });
    let squeezed = fitted.is_none().then(|| rounded(0.94 * area.size.x, 0));
    let (size, lines) =
        fitted.unwrap_or_else(|| (size_of(*CAPTION_SIZES.start()), vec![Line { text: text.to_owned(), width: 0.0 }]));
    html! {
        @for (index, line) in lines.iter().enumerate() {
            @let at = area.centre() + point(0.0, (index as f64 - (lines.len() - 1) as f64 / 2.0) * height + 0.35) * size;
            text x=(rounded(at.x, 0)) y=(rounded(at.y, 0)) font-size=(size) direction=[is_right_to_left(text).then_some("rtl")]
                textLength=[squeezed] lengthAdjust=[squeezed.map(|_| "spacingAndGlyphs")] { (line.text) }
        }
    }
}

/// How far along and aside each corner lies, in radii.
const ARROW: [(f64, f64); 7] =
    [(-0.6, -0.22), (-0.05, -0.22), (-0.05, -0.6), (0.7, 0.0), (-0.05, 0.6), (-0.05, 0.22), (-0.6, 0.22)];
/// Small arrows are drawn larger and then shrunk, because paths have whole numbers.
const ARROW_OVERSAMPLING: f64 = 4.0;
/// On a board of one column, the arrows point up and are this many rows apart.
const UPWARD_GAP: usize = 4;

/// An arrow on the frame, where each row begins.
pub fn arrows(layout: &Layout) -> Markup {
    let Some(radius) = layout.arrow_radius() else { return html! {} };
    let (board, plate) = (layout.board, artwork(layout.look.theme).plate);
    let placed = (0..board.rows).step_by(if board.columns == 1 { UPWARD_GAP } else { 1 }).map(|row| {
        let y = layout.size.y - (row as f64 + 0.5) * SIDE;
        match row % 2 {
            _ if board.columns == 1 => (point(-radius, y), point(0.0, -1.0)),
            0 => (point(-radius, y), point(1.0, 0.0)),
            _ => (point(layout.size.x + radius, y), point(-1.0, 0.0)),
        }
    });
    let (radius, placed) =
        (radius * ARROW_OVERSAMPLING, placed.map(|(centre, along)| (centre * ARROW_OVERSAMPLING, along)));
    let arrow = |(centre, along): (Point, Point)| {
        polyline(&ARROW.map(|(ahead, aside)| centre + (along * ahead + along.across() * aside) * radius))
    };
    html! {
        g.arrows transform={ "scale(" (ARROW_OVERSAMPLING.recip()) ")" } {
            path d=(placed.clone().map(|(centre, _)| disc(centre, radius)).collect::<String>()) fill=(plate.fill)
                stroke=(plate.edge) stroke-width=(rounded(radius / 6.0, 0)) {}
            path d=(placed.map(arrow).collect::<String>()) fill=(plate.ink) {}
        }
    }
}

/// The size of a mascot, before it is scaled.
const MASCOT: Point = point(100.0, 70.0);
/// The least room for a mascot, as a share of its width.
const MASCOT_SPACING: f64 = 1.25;
/// How many mascots a theme has for each side, besides the start's and the finish's.
const MASCOT_KINDS: u32 = 4;

/// The theme's pictures above and below the board: the finish's, the start's, and as many others as fit.
fn mascots(layout: &Layout, motifs: &Motifs) -> Markup {
    let (scale, width) = (MASCOT_HEIGHT * layout.zoom / MASCOT.y, layout.width());
    let row = |sign: Area, y: f64, first: Option<&str>, others: &str| {
        let gap = 10.0 * layout.zoom;
        let (left, right) = (sign.corner.x - gap, sign.far_corner().x + gap);
        let (from, to) = if left > width - right { (left, 0.0) } else { (right, width.max(right)) };
        let (toward, each) = ((to - from).signum(), MASCOT.x * scale);
        let first = first.filter(|_| (to - from).abs() >= 0.9 * each);
        let taken = if first.is_some() { each } else { 0.0 };
        let rest = (to - from).abs() - taken;
        let count = (rest / each / MASCOT_SPACING).floor();
        let placed = |name: &str, gone: f64| motifs.placed(name, point(from + toward * gone, y), 0.0, scale);
        html! {
            @if let Some(first) = first { (placed(first, each / 2.0)) }
            @for index in 0..count as u32 {
                (placed(&format!("{others}{}", index % MASCOT_KINDS), taken + (f64::from(index) + 0.5) * rest / count))
            }
        }
    };
    let start = layout.start_area().unwrap_or_else(|| layout.before_the_start());
    html! {
        g.parade stroke-linecap="round" {
            (row(layout.past_the_finish(), -FRAME - 2.0, Some("finish"), "above"))
            (row(start, layout.bottom(), (!layout.start_holds_its_mascot()).then_some("start"), "below"))
        }
    }
}
