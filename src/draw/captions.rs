//! The frame, the start area, and the captions of the start and the finish.

use maud::{Markup, html};

use super::geometry::{Area, FRAME, Point, disc, point, polyline, rounded};
use super::layout::{Layout, START_LABEL};
use super::letters::runs_leftward;
use super::motifs::Motifs;
use super::palette::INK;
use super::parade::{PICTURE, parade};
use super::paragraph::{Line, Paragraph};
use super::theme::{Artwork, artwork};
use super::tint::Tint;

const SIZES: std::ops::RangeInclusive<u32> = 11..=21;

/// The words on a board that are not its author's.
pub struct Captions {
    /// For those who cannot see it.
    pub description: String,
    pub start: String,
    pub finish: String,
}

pub fn surround(layout: &Layout, captions: &Captions, motifs: &Motifs) -> Markup {
    html! {
        (frame(artwork(layout.look.theme), layout.size))
        @if layout.is_illustrated() { (parade(layout, motifs)) }
        g.surround fill=(INK) text-anchor="middle" {
            @if let Some(area) = layout.start_area() {
                (start_area(layout, area, &captions.start, motifs))
            } @else if layout.is_illustrated() {
                (ribbon(layout, layout.before_the_start(), &captions.start))
            }
            @if layout.is_illustrated() {
                (ribbon(layout, layout.past_the_finish(), &captions.finish))
            } @else {
                (caption(&captions.finish, layout.past_the_finish(), layout.zoom))
            }
        }
    }
}

/// Around a grid of this size.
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
    let words = if layout.start_holds_its_picture() {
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

/// On paper: the start's picture, its caption, and a ring for each counter that there is room for.
fn starting_line(Area { corner, size }: Area, text: &str, tint: Tint, motifs: &Motifs) -> Markup {
    // Each measure is a share of the area's height.
    let at = |x: f64, y: f64| corner + point(x, y) * size.y;
    let (first, pitch) = (3.0, 0.84);
    let count = ((size.x / size.y - first - 0.1) / pitch).min(6.0) as u32;
    let ring = |index: u32| disc(at(size.x / size.y - 0.1 - (f64::from(index) + 0.5) * pitch, 0.5), 0.36 * size.y);
    let ink = tint.ink().map_or(INK.to_owned(), |ink| ink.to_string());
    html! {
        g stroke-linecap="round" {
            (motifs.placed("start", at(0.72, 0.92), 0.0, 0.84 * size.y / PICTURE.y))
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
