//! What a picture's file holds besides the picture, such as where it was taken. Only the parts that are known to show
//! the picture are kept, byte for byte, so a clean file stays as it is.

use img_parts::Bytes;
use img_parts::jpeg::markers::{APP0, APP2, APP14, DNL, DQT, DRI, EOI, JPG, RST0, RST7, SOF0, SOF15, SOI, SOS};
use img_parts::png::{Png, PngChunk};

const MARK: u8 = 0xff;
/// A segment's marker and its length.
const HEAD: usize = 4;

/// A JPEG or a PNG with only what is needed to show it. `None` if it is neither, or is cut off.
pub fn bare(bytes: &[u8]) -> Option<Vec<u8>> {
    bare_jpeg(bytes).or_else(|| bare_png(bytes))
}

fn bare_png(bytes: &[u8]) -> Option<Vec<u8>> {
    let visible = |chunk: &PngChunk| {
        let longest = match &chunk.kind() {
            b"IHDR" | b"PLTE" | b"tRNS" | b"IDAT" | b"iCCP" => usize::MAX,
            b"cHRM" => 32,
            b"gAMA" => 4,
            b"sRGB" => 1,
            b"IEND" => 0,
            _ => return None,
        };
        Some(PngChunk::new(chunk.kind(), chunk.contents().slice(..longest.min(chunk.contents().len()))))
    };
    let mut png = Png::from_bytes(Bytes::copy_from_slice(bytes)).ok()?;
    *png.chunks_mut() = png.chunks().iter().filter_map(visible).collect();
    Some(png.encoder().bytes().into())
}

fn bare_jpeg(bytes: &[u8]) -> Option<Vec<u8>> {
    let segments = segments(bytes)?;
    let first_scan = segments.iter().position(|segment| segment.marker == SOS)?;
    let has_a_profile = segments[..first_scan].iter().any(Segment::begins_a_profile);
    let mut bare = vec![MARK, SOI];
    for (index, segment @ &Segment { marker, contents, pixels }) in segments.iter().enumerate() {
        let kept = match marker {
            JPG => continue,
            // The Huffman tables are among these.
            SOF0..=SOF15 | DQT | DRI | DNL | SOS => contents,
            // No decoder looks for the rest once the pixels have begun.
            _ if index > first_scan => continue,
            // A longer one has a thumbnail.
            APP0 if contents.starts_with(b"JFIF") && contents.len() == 14 => contents,
            APP2 if has_a_profile && segment.is_of_a_profile() => contents,
            APP14 if contents.starts_with(b"Adobe") => &contents[..contents.len().min(12)],
            _ => continue,
        };
        let length = (kept.len() as u16 + 2).to_be_bytes();
        bare.extend([&[MARK, marker], &length[..], kept, pixels].concat());
    }
    bare.extend([MARK, EOI]);
    Some(bare)
}

struct Segment<'a> {
    marker: u8,
    contents: &'a [u8],
    /// What follows the header of a scan.
    pixels: &'a [u8],
}

impl Segment<'_> {
    fn is_of_a_profile(&self) -> bool {
        self.marker == APP2 && self.contents.starts_with(b"ICC_PROFILE\0")
    }

    fn begins_a_profile(&self) -> bool {
        self.is_of_a_profile() && self.contents.get(50..54) == Some(b"acsp")
    }
}

/// All of a JPEG's segments, between its scans too, up to its end. Phones put a second picture or a film after that.
fn segments(bytes: &[u8]) -> Option<Vec<Segment<'_>>> {
    let (mut rest, mut segments) = (bytes.strip_prefix(&[MARK, SOI])?, Vec::new());
    loop {
        rest = &rest[next_marker(rest)?..];
        let marker = rest[1];
        if marker == EOI {
            return Some(segments);
        }
        let end = 2 + usize::from(u16::from_be_bytes([*rest.get(2)?, *rest.get(3)?]));
        let (contents, after) = (rest.get(HEAD..end)?, &rest[end..]);
        let pixels;
        (pixels, rest) = after.split_at(if marker == SOS { next_marker(after)? } else { 0 });
        segments.push(Segment { marker, contents, pixels });
    }
}

/// Passes over escapes, padding and restarts, which belong to the pixels.
fn next_marker(bytes: &[u8]) -> Option<usize> {
    memchr::memchr_iter(MARK, bytes)
        .find(|&at| !matches!(bytes.get(at + 1).copied(), None | Some(0 | MARK | RST0..=RST7)))
}
