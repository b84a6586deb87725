//! A bar chart of chances.

use maud::{Markup, html};

use crate::draw::geometry::rounded;
use crate::draw::palette::{FONTS, INK};

const LEFT: f64 = 62.0;
const RIGHT: f64 = 462.0;
const TOP: f64 = 52.0;
const BOTTOM: f64 = 280.0;

/// The chance of the values from the previous column's `last` to this one's. All columns are as wide as the first.
pub struct Column {
    pub last: usize,
    pub chance: f64,
}

pub struct Histogram<'a> {
    pub columns: Vec<Column>,
    /// The distance between two labels on the horizontal axis.
    pub tick: usize,
    /// At most two, from left to right.
    pub markers: Vec<(f64, String)>,
    pub x_title: String,
    pub x_label: &'a dyn Fn(usize) -> String,
    pub y_title: String,
    pub y_label: &'a dyn Fn(f64) -> String,
    pub description: String,
}

impl Histogram<'_> {
    pub fn draw(&self) -> Markup {
        let last = self.columns.last().map_or(1, |column| column.last);
        let end = self.markers.iter().map(|(at, _)| *at).fold(last as f64, f64::max) + 0.5;
        let x = |value: f64| rounded(LEFT + (RIGHT - LEFT) * value / end, 1);
        let tallest = self.columns.iter().map(|column| column.chance).fold(0.0, f64::max);
        let step = [0.002, 0.005, 0.01, 0.02, 0.05, 0.1].into_iter().find(|step| tallest <= 5.0 * step).unwrap_or(0.2);
        let lines = (tallest / step).ceil().clamp(1.0, 5.0);
        let y = |chance: f64| rounded(BOTTOM - (BOTTOM - TOP) * chance / (lines * step), 1);
        // The bars are scaled to stand on whole numbers, which takes a third of the bytes.
        let width = self.columns.first().map_or(1, |column| column.last) as f64;
        let pitch = rounded((RIGHT - LEFT) * width / end, 3);
        let bars_units = format!("translate({} {BOTTOM}) scale({pitch} -.5)", x(0.5 + width / 2.0));
        let bar =
            |(index, column): (usize, &Column)| format!("M{index} 0V{}", (2.0 * (BOTTOM - y(column.chance))).ceil());
        html! {
            svg.chart viewBox="0 0 480 330" role="img" aria-label=(self.description) font-family=(FONTS) font-size="15" fill=(INK) {
                @for chance in (0..=lines as usize).map(|line| line as f64 * step) {
                    path.grid d=(format!("M{LEFT} {}H{RIGHT}", y(chance))) stroke="#d8cdbb" {}
                    text x=(LEFT - 7.0) y=(rounded(y(chance) + 5.0, 1)) text-anchor="end" { ((self.y_label)(chance)) }
                }
                path.bars d=(self.columns.iter().enumerate().map(bar).collect::<String>()) transform=(bars_units)
                    stroke="#4a90b8" stroke-width=".85" {}
                g text-anchor="middle" {
                    @for value in (0..=end as usize).step_by(self.tick) {
                        path.rule d=(format!("M{} {BOTTOM}v5", x(value as f64))) stroke=(INK) {}
                        text x=(x(value as f64)) y=(BOTTOM + 21.0) { ((self.x_label)(value)) }
                    }
                    text x=((LEFT + RIGHT) / 2.0) y="324" { (self.x_title) }
                    text transform=(format!("translate(13 {}) rotate(-90)", (TOP + BOTTOM) / 2.0)) { (self.y_title) }
                }
                @for (index, (at, label)) in self.markers.iter().enumerate() {
                    // Labels lie on the roomier side, and the one whose line they would cross is lower.
                    @let to_the_left = self.markers[0].0 > end / 2.0;
                    @let top = if (index == 0) != to_the_left { 6.0 } else { 27.0 };
                    path.rule d=(format!("M{} {top}V{BOTTOM}", x(*at))) stroke=(INK) stroke-width="2"
                        stroke-dasharray=[(index > 0).then_some("6 4")] {}
                    text x=(x(*at)) dx=(if to_the_left { -6 } else { 6 }) y=(top + 13.0) font-weight="700"
                        text-anchor=[to_the_left.then_some("end")] { (label) }
                }
            }
        }
    }
}
