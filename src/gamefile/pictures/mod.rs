//! From what a game file says for a picture to one that is ready for a page.

#[cfg(feature = "photos")]
mod cmyk;
mod flaw;
mod metadata;
mod pale;
#[cfg(feature = "photos")]
mod photo;

pub use flaw::{Flaw, MOST_PIXELS, PICTURE_FILE_LIMIT};
pub use metadata::bare;

use std::collections::HashMap;

use base64::Engine;
use base64::prelude::{BASE64_STANDARD, BASE64_STANDARD_NO_PAD};
use imagesize::{ImageSize, ImageType};

use crate::diagnostic::{Diagnostic, Report};
use crate::game::Picture;
use crate::gamefile::json::decode::PICTURES_LIMIT;
use crate::gamefile::json::tree::Node;
use crate::i18n::message;
use crate::text::quoted;

/// Finds the picture that a game names, given the name of the text that names it and the picture's own.
pub type PictureResolver<'a> = dyn Fn(&str, &str) -> Result<Picture, Diagnostic> + 'a;

/// The resolver of a game that has no folder.
pub fn no_pictures(_source: &str, name: &str) -> Result<Picture, Diagnostic> {
    let fault = Diagnostic::error(message!("problem-picture-no-folder", name = quoted(name)));
    Err(fault.advice(message!("problem-picture-no-folder-advice")))
}

/// The pictures of one game, as they are read.
pub struct PictureReader<'a> {
    resolver: &'a PictureResolver<'a>,
    /// By the source that names a picture, and the name. `None` is a fault that is already reported.
    known: HashMap<(String, String), Option<Picture>>,
    /// The bytes that they would take in a game file, which spells out each use.
    length: usize,
}

impl<'a> PictureReader<'a> {
    pub fn new(resolver: &'a PictureResolver<'a>) -> Self {
        Self { resolver, known: HashMap::new(), length: 0 }
    }

    pub fn read(&mut self, node: &Node, report: &mut Report) -> Option<Picture> {
        let written = node.text(report)?.trim();
        if written.is_empty() || self.length > PICTURES_LIMIT {
            return None;
        }
        let source = report.source(node.span).name.clone();
        let picture = self.known.entry((source.clone(), written.to_owned())).or_insert_with(|| {
            let found = match written.get(..5).is_some_and(|scheme| scheme.eq_ignore_ascii_case("data:")) {
                true => picture_at(written).or_else(|flaw| {
                    // The resolver may have another way to shrink it.
                    let shrunk = (flaw == Flaw::Unready).then(|| (self.resolver)(&source, written).ok());
                    shrunk.flatten().ok_or_else(|| flaw.of(report.name_of(node.span)))
                }),
                false => (self.resolver)(&source, written),
            };
            found.map_err(|fault| report.add(fault.at(node.span))).ok()
        });
        self.length += picture.as_ref()?.address().len();
        if self.length > PICTURES_LIMIT {
            return report.fail(crate::gamefile::json::decode::too_many_pictures().at(node.span));
        }
        picture.clone()
    }
}

/// The picture in a `data:` URI, whatever type that claims, and wherever its lines were broken.
pub fn picture_at(uri: &str) -> Result<Picture, Flaw> {
    let (kind, content) = uri.split_once(',').ok_or(Flaw::Damaged)?;
    if !kind.to_ascii_lowercase().ends_with(";base64") {
        return Err(if kind.contains("svg") { Flaw::Svg } else { Flaw::Unknown });
    }
    let digits = content.trim_end_matches(|c: char| c == '=' || c.is_whitespace());
    let unbroken = |_| BASE64_STANDARD_NO_PAD.decode(String::from_iter(digits.split_whitespace()));
    picture_of(&BASE64_STANDARD_NO_PAD.decode(digits).or_else(unbroken).map_err(|_| Flaw::Damaged)?)
}

/// The picture in a file's bytes. One that is ready for a page stays as it is, so a page builds again to itself.
pub fn picture_of(bytes: &[u8]) -> Result<Picture, Flaw> {
    let (_, size) = identified(bytes)?;
    if bytes.len() > PICTURE_FILE_LIMIT || size.width as u64 * size.height as u64 > MOST_PIXELS {
        return Err(Flaw::TooLarge);
    }
    let fits = size.width.max(size.height) <= Picture::LONGEST_SIDE;
    let small = fits.then(|| bare(bytes)).flatten().filter(|bare| bare.len() <= Picture::MOST_BYTES);
    #[cfg(feature = "photos")]
    let ready = photo::ready(bytes, small)?;
    // Metadata may say which way is up, and without the decoder the picture cannot be turned.
    #[cfg(not(feature = "photos"))]
    let ready = small.filter(|bare| bare == bytes).ok_or(Flaw::Unready)?;
    let (kind, ImageSize { width, height }) = identified(&ready)?;
    let kind = if kind == ImageType::Png { "png" } else { "jpeg" };
    let address = format!("data:image/{kind};base64,{}", BASE64_STANDARD.encode(&ready));
    Ok(Picture::new(&address, width, height).pale(pale::is_pale(&ready)))
}

/// The type and the size. They are read from the content, since a file's extension is often wrong.
fn identified(bytes: &[u8]) -> Result<(ImageType, ImageSize), Flaw> {
    let opening = String::from_utf8_lossy(&bytes[..bytes.len().min(2000)]);
    let kind = match imagesize::image_type(bytes) {
        Ok(ImageType::Heif(imagesize::Compression::Av1)) => return Err(Flaw::Unknown),
        Ok(ImageType::Heif(_)) => return Err(Flaw::Heic),
        Ok(kind) => kind,
        Err(_) if opening.contains("<svg") => return Err(Flaw::Svg),
        Err(_) => return Err(Flaw::Unknown),
    };
    let size = match kind {
        // This refuses a JPEG that is cut off. A decoder would fill the rest with grey, and say nothing.
        ImageType::Jpeg => bare(bytes).and_then(|bare| imagesize::blob_size(&bare).ok()),
        _ => imagesize::blob_size(bytes).ok(),
    };
    let size = size.filter(|size| size.width.min(size.height) > 0);
    Ok((kind, size.ok_or(if bytes.len() > PICTURE_FILE_LIMIT { Flaw::TooLarge } else { Flaw::Damaged })?))
}
