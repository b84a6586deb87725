//! What a picture's file holds besides the picture, such as where it was taken.

use img_parts::Bytes;
use img_parts::jpeg::{Jpeg, JpegSegment, markers};
use img_parts::png::Png;

/// The chunks that say what a PNG looks like.
const VISIBLE: [&[u8; 4]; 9] = [b"IHDR", b"PLTE", b"tRNS", b"IDAT", b"IEND", b"gAMA", b"cHRM", b"sRGB", b"iCCP"];
const END_OF_JPEG: [u8; 2] = [0xff, markers::EOI];

/// A JPEG or a PNG with only what is needed to show it. `None` if that cannot be had without decoding it.
pub fn bare(bytes: &[u8]) -> Option<Vec<u8>> {
    if let Ok(mut png) = Png::from_bytes(Bytes::copy_from_slice(bytes)) {
        png.chunks_mut().retain(|chunk| VISIBLE.contains(&&chunk.kind()));
        return Some(png.encoder().bytes().into());
    }
    // Phones put a second picture, or a short film, after the end.
    let (mut jpeg, _) = with_trailer(bytes).filter(|&(_, trailer)| trailer == 0)?;
    jpeg.segments_mut().retain(is_visible);
    Some(jpeg.encoder().bytes().into())
}

/// A decoder fills the rest of one that is cut off with grey, and says nothing.
pub fn is_a_whole_jpeg(bytes: &[u8]) -> bool {
    with_trailer(bytes).is_some()
}

/// A JPEG, and how many bytes follow its end.
fn with_trailer(bytes: &[u8]) -> Option<(Jpeg, usize)> {
    let jpeg = Jpeg::from_bytes(Bytes::copy_from_slice(bytes)).ok()?;
    let scan = jpeg.segments().last()?;
    let pixels = &bytes[bytes.len() - (scan.len_with_entropy() - scan.len())..];
    let end = pixels.windows(2).position(|pair| pair == END_OF_JPEG)? + END_OF_JPEG.len();
    Some((jpeg, pixels.len() - end))
}

fn is_visible(segment: &JpegSegment) -> bool {
    let contents = segment.contents();
    match segment.marker() {
        // A longer one has a thumbnail.
        markers::APP0 => contents.starts_with(b"JFIF") && contents.len() == 14,
        markers::APP2 => contents.starts_with(b"ICC_PROFILE"),
        markers::APP14 => contents.starts_with(b"Adobe"),
        marker => marker != markers::COM && !(markers::APP0..=markers::APP15).contains(&marker),
    }
}
