//! What every drawing has in common, and the arithmetic of colours.

use crate::game::Color;

pub const INK: &str = "#33291f";
pub const PAPER: &str = "#fffaf0";
pub const FONTS: &str = "system-ui,Helvetica,Arial,sans-serif";

pub const BLACK: Color = rgb(0x000000);
pub const WHITE: Color = rgb(0xffffff);

pub const fn rgb(hex: u32) -> Color {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color([red, green, blue])
}

pub fn hsl(hue: f64, saturation: f64, lightness: f64) -> Color {
    Color([0.0, 8.0, 4.0].map(|shift: f64| {
        let phase = (shift + hue / 30.0).rem_euclid(12.0);
        let swing = (phase - 3.0).min(9.0 - phase).clamp(-1.0, 1.0);
        ((lightness - saturation * lightness.min(1.0 - lightness) * swing) * 255.0).round() as u8
    }))
}

/// A share of the way from one colour to another. A negative share leads away from it.
pub fn mixed(from: Color, to: Color, share: f64) -> Color {
    let channel = |index| f64::from(from.0[index]) * (1.0 - share) + f64::from(to.0[index]) * share;
    Color([0, 1, 2].map(|index: usize| channel(index).round() as u8))
}

/// The contrast ratio of WCAG, from 1 to 21.
pub fn contrast(one: Color, other: Color) -> f64 {
    let [one, other] = [one, other].map(|colour| luminance(colour) + 0.05);
    one.max(other) / one.min(other)
}

/// Whether black reads better on it than white. The better of the two has a contrast of 4.58 or more.
pub fn is_light(colour: Color) -> bool {
    contrast(colour, BLACK) > contrast(colour, WHITE)
}

fn luminance(Color(channels): Color) -> f64 {
    let [red, green, blue] = channels.map(|channel| match f64::from(channel) / 255.0 {
        share @ ..=0.04045 => share / 12.92,
        share => libm::pow((share + 0.055) / 1.055, 2.4),
    });
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}
