use maud::{Markup, html};

use super::geometry::{Point, point};
use super::layout::{Layout, SIDE};
use super::{FONTS, INK};
use crate::game::{Game, Square};

/// Each is darker than the last, so the order shows without colour vision and in grey.
const SHADES: [&str; 6] = ["#f7f6d2", "#c5e3bd", "#84c6c0", "#55a3c4", "#2b62a3", "#1b2f66"];
const FIRST_DARK_SHADE: usize = 4;
/// Beyond this, a square is too small for its figure.
const MOST_LABELLED_COLUMNS: usize = 14;

/// Equal, round steps from 0. The last shade is open-ended, so that a few hot squares do not leave all
/// the others pale.
pub struct HeatScale {
    step: f64,
}

impl HeatScale {
    pub fn fitting(values: impl Iterator<Item = f64>) -> Self {
        let mut values: Vec<f64> = values.filter(|value| value.is_finite()).collect();
        values.sort_by(f64::total_cmp);
        let high = values.get(values.len() * 19 / 20).copied().unwrap_or(1.0);
        let least = high.max(1e-9) / SHADES.len() as f64;
        let power = libm::pow(10.0, libm::log10(least).floor());
        let steps = [1.0, 1.5, 2.0, 2.5, 3.0, 4.0, 5.0, 6.0, 8.0].map(|digits| digits * power);
        Self { step: steps.into_iter().find(|&step| step >= least).unwrap_or(10.0 * power) }
    }

    fn shade(&self, value: f64) -> usize {
        ((value / self.step) as usize).min(SHADES.len() - 1)
    }

    /// `show` writes a value.
    pub fn legend(&self, show: impl Fn(f64) -> String) -> Markup {
        html! {
            svg.chart viewBox="0 0 480 40" aria-hidden="true" font-family=(FONTS) font-size="15" fill=(INK) text-anchor="middle" {
                @for (index, shade) in SHADES.iter().enumerate() {
                    rect x=(30 + 70 * index) y="2" width="70" height="15" fill=(shade) stroke="#888" {}
                }
                @for index in 0..SHADES.len() {
                    text x=(30 + 70 * index) y="35" { (show(index as f64 * self.step)) }
                }
                text x=(30 + 70 * SHADES.len()) y="35" { "more" }
            }
        }
    }
}

/// The grid, shaded by each square's value and labelled with its text. Other squares stay blank.
pub fn heat_map(game: &Game, values: &[(Square, f64, String)], scale: &HeatScale, description: &str) -> Markup {
    let layout = Layout::new(game, 0);
    let cell = |square| format!("M{}h{SIDE}v{SIDE}h-{SIDE}z", layout.corner(square));
    let is_labelled = game.board.columns.max(game.board.rows) <= MOST_LABELLED_COLUMNS;
    let text = |square, offset: Point, text: &dyn maud::Render| {
        let at = layout.corner(square) + offset;
        html! { text x=(at.x) y=(at.y) { (text) } }
    };
    let mut is_blank = vec![true; game.board.finish() + 1];
    values.iter().for_each(|&(square, ..)| is_blank[square] = false);
    html! {
        svg.heat viewBox=(format!("-2 -2 {}", layout.size + point(4.0, 4.0))) role="img" aria-label=(description)
            font-family=(FONTS) font-size="27" text-anchor="middle" {
            rect width=(layout.size.x) height=(layout.size.y) fill="#fff" {}
            @for (index, shade) in SHADES.iter().enumerate() {
                @let members: Vec<_> = values.iter().filter(|(_, value, _)| scale.shade(*value) == index).collect();
                @if !members.is_empty() {
                    path d=(members.iter().map(|member| cell(member.0)).collect::<String>()) fill=(shade) stroke="#fff" stroke-width="3" {}
                }
                @if is_labelled {
                    g fill=(if index < FIRST_DARK_SHADE { "#111" } else { "#fff" }) {
                        @for (square, ..) in &members { (text(*square, point(50.0, 36.0), square)) }
                        g font-size="32" font-weight="700" {
                            @for (square, _, label) in &members { (text(*square, point(50.0, 78.0), label)) }
                        }
                    }
                }
            }
            rect width=(layout.size.x) height=(layout.size.y) fill="none" stroke="#888" stroke-width="3" {}
            @if is_labelled {
                g fill="#666" {
                    @for square in (1..is_blank.len()).filter(|&square| is_blank[square]) { (text(square, point(50.0, 36.0), &square)) }
                }
            }
        }
    }
}
