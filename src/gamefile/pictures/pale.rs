//! Finds a picture that was drawn for a dark ground, such as a white logo.

use std::io::Cursor;

use png::{ColorType, Decoder, Transformations};

/// A pixel with less alpha than this is part of the ground.
const FAINT: u8 = 64;
/// Out of 255: what is lighter is lost on white, and what is darker is lost on a dark ground.
const LIGHT: u32 = 215;
const DARK: u32 = 70;
/// One part in this many may be lost on white, as highlights are.
const NEGLIGIBLE: usize = 10;

/// Whether it can be seen through, and loses more on white than on a dark ground. It is judged by the strokes that each
/// row crosses, so white within an outline counts for nothing.
pub fn is_pale(png: &[u8]) -> bool {
    let Some((samples, width, channels)) = with_alpha(png) else { return false };
    let pixels: Vec<&[u8]> = samples.chunks_exact(channels).collect();
    let is_ground = |pixel: &&[u8]| pixel[channels - 1] < FAINT;
    let strokes = || pixels.chunks(width).flat_map(|row| row.split(is_ground));
    let wholly = |is_lost: fn(u32) -> bool| -> usize {
        strokes().filter(|stroke| stroke.iter().all(|pixel| is_lost(lightness(pixel)))).map(<[_]>::len).sum()
    };
    let (drawn, lost_on_white) = (wholly(|_| true), wholly(|lightness| lightness > LIGHT));
    drawn < pixels.len() && lost_on_white > wholly(|lightness| lightness < DARK).max(drawn / NEGLIGIBLE)
}

fn lightness(pixel: &[u8]) -> u32 {
    match *pixel {
        [red, green, blue, _] => (3 * u32::from(red) + 6 * u32::from(green) + u32::from(blue)) / 10,
        _ => pixel[0].into(),
    }
}

/// The samples, the width, and the samples to a pixel. `None` unless it is a PNG with alpha.
fn with_alpha(png: &[u8]) -> Option<(Vec<u8>, usize, usize)> {
    let mut decoder = Decoder::new(Cursor::new(png));
    decoder.set_transformations(Transformations::normalize_to_color8());
    let mut reader = decoder.read_info().ok()?;
    let (kind @ (ColorType::Rgba | ColorType::GrayscaleAlpha), _) = reader.output_color_type() else { return None };
    let mut samples = vec![0; reader.output_buffer_size()?];
    let frame = reader.next_frame(&mut samples).ok()?;
    Some((samples, frame.width as usize, kind.samples()))
}
