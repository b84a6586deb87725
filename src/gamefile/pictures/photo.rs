//! Turns a picture upright, and shrinks it until a page can carry it.

use std::io::{self, Cursor};

use fast_image_resize::images::{TypedImage, TypedImageRef};
use fast_image_resize::pixels::{U8x3, U8x4};
use fast_image_resize::{FilterType, PixelTrait, ResizeAlg, ResizeOptions, Resizer};
use image::codecs::png::{CompressionType, FilterType as PngFilter, PngEncoder};
use image::metadata::Orientation;
use image::{
    DynamicImage, GenericImageView, ImageBuffer, ImageDecoder, ImageEncoder, ImageError, ImageFormat, ImageReader,
    ImageResult, Limits, Pixel, Rgba,
};
use jpeg_encoder::{ColorType, Encoder, EncodingError, SamplingFactor};

use super::cmyk;
use super::flaw::Flaw;
use crate::game::Picture;

const QUALITY: u8 = 80;
/// A phone's profile, without which its colours are dull, takes about 600 bytes.
const LONGEST_PROFILE: usize = 4096;

/// `small` is the same picture without its metadata, if that is small enough already.
pub fn ready(bytes: &[u8], small: Option<Vec<u8>>) -> Result<Vec<u8>, Flaw> {
    let ready = || {
        let photo = Photo::decoded(bytes)?;
        small.filter(|_| photo.orientation == Orientation::NoTransforms).map_or_else(|| photo.redrawn(), Ok)
    };
    ready().map_err(|error| if matches!(error, ImageError::Limits(_)) { Flaw::TooLarge } else { Flaw::Damaged })
}

struct Photo {
    pixels: DynamicImage,
    orientation: Orientation,
    profile: Option<Vec<u8>>,
    was_jpeg: bool,
}

impl Photo {
    fn decoded(bytes: &[u8]) -> ImageResult<Self> {
        let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?;
        let was_jpeg = reader.format() == Some(ImageFormat::Jpeg);
        let mut decoder = reader.into_decoder()?;
        Limits::default().reserve(decoder.total_bytes())?;
        let is_wanted = |profile: &Vec<u8>| profile.len() <= LONGEST_PROFILE && profile.get(16..19) == Some(b"RGB");
        let profile = decoder.icc_profile().ok().flatten();
        let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
        let to_fit = |inks: &DynamicImage| resized(inks, Picture::LONGEST_SIDE as u32, FilterType::CatmullRom);
        let converted = profile.as_ref().and_then(|profile| cmyk::in_srgb(bytes, profile, to_fit));
        let pixels = converted.map_or_else(|| DynamicImage::from_decoder(decoder), Ok)?;
        Ok(Self { pixels, orientation, profile: profile.filter(is_wanted), was_jpeg })
    }

    /// A drawing stays a PNG if it can, and so does whatever can be seen through.
    fn redrawn(&self) -> ImageResult<Vec<u8>> {
        let mut side = Picture::LONGEST_SIDE as u32;
        loop {
            let mut pixels = shrunk(&self.pixels, side);
            pixels.apply_orientation(self.orientation);
            let is_opaque = is_opaque(&pixels);
            let pixels: DynamicImage = if is_opaque { pixels.into_rgb8().into() } else { pixels.into_rgba8().into() };
            let mut bytes = Vec::new();
            if !self.was_jpeg {
                bytes = self.png(&pixels)?;
            }
            if is_opaque && !(1..=Picture::MOST_BYTES).contains(&bytes.len()) {
                bytes = self.jpeg(&pixels).map_err(io::Error::other)?;
            }
            if bytes.len() <= Picture::MOST_BYTES {
                return Ok(bytes);
            }
            side = pixels.width().max(pixels.height()) * 4 / 5;
        }
    }

    fn png(&self, pixels: &DynamicImage) -> ImageResult<Vec<u8>> {
        let mut bytes = Vec::new();
        let mut encoder = PngEncoder::new_with_quality(&mut bytes, CompressionType::Default, PngFilter::Adaptive);
        if let Some(profile) = &self.profile {
            encoder.set_icc_profile(profile.clone()).map_err(ImageError::Unsupported)?;
        }
        pixels.write_with_encoder(encoder).map(|()| bytes)
    }

    /// Colour keeps its full resolution, or the edges of a drawing would bleed.
    fn jpeg(&self, opaque: &DynamicImage) -> Result<Vec<u8>, EncodingError> {
        let mut bytes = Vec::new();
        let mut encoder = Encoder::new(&mut bytes, QUALITY);
        encoder.set_sampling_factor(SamplingFactor::F_1_1);
        if let Some(profile) = &self.profile {
            encoder.add_icc_profile(profile)?;
        }
        encoder.encode(opaque.as_bytes(), opaque.width() as u16, opaque.height() as u16, ColorType::Rgb).map(|()| bytes)
    }
}

fn is_opaque(pixels: &DynamicImage) -> bool {
    !pixels.color().has_alpha() || pixels.pixels().all(|(.., pixel)| pixel[3] == u8::MAX)
}

/// Each pixel counts by its alpha. Else the colour of those that cannot be seen, often black, would make a fringe.
fn shrunk(pixels: &DynamicImage, side: u32) -> DynamicImage {
    if pixels.width().max(pixels.height()) <= side || is_opaque(pixels) {
        return resized(pixels, side, FilterType::CatmullRom);
    }
    let weighted = recoloured(pixels, |colour, alpha| (colour * alpha + 127) / 255);
    // A sharper filter overshoots at an edge, which is a fringe too.
    let small = resized(&weighted, side, FilterType::Bilinear);
    recoloured(&small, |colour, alpha| (colour * 255 + alpha / 2) / alpha.max(1))
}

fn recoloured(pixels: &DynamicImage, by_alpha: fn(u32, u32) -> u32) -> DynamicImage {
    let mut pixels = pixels.to_rgba8();
    for Rgba([colours @ .., alpha]) in pixels.pixels_mut() {
        *colours = colours.map(|colour| by_alpha(colour.into(), (*alpha).into()).min(255) as u8);
    }
    pixels.into()
}

fn resized(pixels: &DynamicImage, side: u32, filter: FilterType) -> DynamicImage {
    match pixels {
        _ if pixels.width().max(pixels.height()) <= side => pixels.clone(),
        DynamicImage::ImageRgb8(colours) => filtered::<_, U8x3>(colours, side, filter).into(),
        _ => filtered::<_, U8x4>(&pixels.to_rgba8(), side, filter).into(),
    }
}

/// The sums are of whole numbers, so they come out the same whichever vector instructions a processor has.
fn filtered<P: Pixel<Subpixel = u8>, Packed: PixelTrait>(
    large: &ImageBuffer<P, Vec<u8>>,
    side: u32,
    filter: FilterType,
) -> ImageBuffer<P, Vec<u8>> {
    let scale = f64::from(side) / f64::from(large.width().max(large.height()));
    let [width, height] =
        [large.width(), large.height()].map(|length| (f64::from(length) * scale).round().max(1.0) as u32);
    let mut small = ImageBuffer::new(width, height);
    let sound = "each buffer holds its own pixels";
    let source = TypedImageRef::<Packed>::from_buffer(large.width(), large.height(), large).expect(sound);
    let mut target = TypedImage::<Packed>::from_buffer(width, height, &mut small).expect(sound);
    let options = ResizeOptions::new().resize_alg(ResizeAlg::Convolution(filter)).use_alpha(false);
    Resizer::new().resize_typed(&source, &mut target, &options).expect(sound);
    small
}
