//! An author's own pictures, from her folder to the page and back.

mod colours;
mod files;
mod jpeg;
mod playing;
mod preparing;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use image::{DynamicImage, ImageFormat, Rgb, RgbImage};
use serde_json::{Value, json};

pub const RED: [u8; 3] = [220, 30, 30];
pub const BLUE: [u8; 3] = [30, 30, 220];

/// Its left half has the first colour, and its right half the second.
pub fn halves(width: u32, height: u32, colours: [[u8; 3]; 2]) -> DynamicImage {
    RgbImage::from_fn(width, height, |x, _| Rgb(colours[usize::from(2 * x >= width)])).into()
}

pub fn encoded(picture: &DynamicImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    picture.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

pub fn png(colour: [u8; 3]) -> Vec<u8> {
    encoded(&halves(40, 30, [colour; 2]), ImageFormat::Png)
}

/// It cannot be compressed.
pub fn noise(side: u32, seed: u64) -> DynamicImage {
    let mut state = seed;
    let mut next = || {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (state >> 56) as u8
    };
    RgbImage::from_fn(side, side, |_, _| Rgb([next(), next(), next()])).into()
}

pub fn uri(bytes: &[u8]) -> String {
    format!("data:image/png;base64,{}", BASE64_STANDARD.encode(bytes))
}

pub fn bytes_at(uri: &Value) -> Vec<u8> {
    BASE64_STANDARD.decode(uri.as_str().unwrap().split_once(',').unwrap().1).unwrap()
}

pub fn showing(picture: &str) -> Value {
    json!({ "board": { "rows": 5, "columns": 5, "squares": { "2": { "picture": picture } } } })
}
