//! A JPEG that was made for a printing press. Only its profile says what colours its four inks give.

use image::{DynamicImage, RgbImage, RgbaImage};
use moxcms::{ColorProfile, DataColorSpace, Layout, TransformOptions};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

/// In the colours of a screen. `None` unless it has four inks, and a profile for them that can be read.
pub fn in_srgb(jpeg: &[u8], profile: &[u8], shrunk: impl Fn(&DynamicImage) -> DynamicImage) -> Option<DynamicImage> {
    let press = ColorProfile::new_from_slice(profile).ok().filter(|it| it.color_space == DataColorSpace::Cmyk)?;
    let screen = ColorProfile::new_srgb();
    let transform =
        press.create_transform_8bit(Layout::Rgba, &screen, Layout::Rgb, TransformOptions::default()).ok()?;
    // To convert a pixel takes far longer than to shrink it.
    let inks = shrunk(&inks(jpeg)?.into()).into_rgba8();
    let mut colours = RgbImage::new(inks.width(), inks.height());
    transform.transform(&inks, &mut colours).ok()?;
    Some(colours.into())
}

/// Cyan, magenta, yellow and black, as the four channels.
fn inks(jpeg: &[u8]) -> Option<RgbaImage> {
    let options = DecoderOptions::default().set_strict_mode(false).jpeg_set_out_colorspace(ColorSpace::CMYK);
    let options = options.set_max_width(usize::MAX).set_max_height(usize::MAX);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(jpeg), options);
    decoder.decode_headers().ok()?;
    decoder.input_colorspace().filter(|space| matches!(space, ColorSpace::CMYK | ColorSpace::YCCK))?;
    // A JPEG stores no ink as 255.
    let inks = decoder.decode().ok()?.into_iter().map(|sample| u8::MAX - sample).collect();
    let (width, height) = decoder.dimensions()?;
    RgbaImage::from_raw(width as u32, height as u32, inks)
}
