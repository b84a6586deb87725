//! A file's name says which program opens it, so it should not promise another format than the file has.

use std::path::Path;

use super::files::{ends_in, name_of};
use super::outcome::{Outcome, refuse};
use super::terminal;
use crate::diagnostic::Diagnostic;
use crate::export::Export;
use crate::i18n::message;

const PICTURES: &[&str] = &["png", "jpg", "jpeg", "gif", "webp", "bmp", "tif", "tiff", "avif", "heic"];
const DOCUMENTS: &[&str] = &[
    "html", "svg", "zip", "csv", "json", "doc", "docx", "odt", "rtf", "ppt", "pptx", "odp", "xls", "xlsx", "ods",
    "epub", "eps",
];

pub fn extension(kind: &Export) -> &'static str {
    kind.ending().rsplit('.').next().unwrap_or_default()
}

/// Refuses the name of a PDF or a picture, and warns of that of any other format than `extension`.
pub fn check(output: &Path, extension: &str) -> Outcome<()> {
    let file = name_of(output);
    if ends_in(output, &["pdf"]) {
        return refuse(message!("problem-output-is-a-pdf", file = file), message!("problem-output-is-a-pdf-advice"));
    }
    if ends_in(output, PICTURES) {
        return refuse(
            message!("problem-output-is-a-picture", file = file),
            message!("problem-output-is-a-picture-advice"),
        );
    }
    if ends_in(output, DOCUMENTS) && !ends_in(output, &[extension]) {
        let warning = message!("problem-output-misnamed", file = file, format = extension.to_uppercase());
        terminal::report(
            Diagnostic::warning(warning).advice(message!("problem-output-misnamed-advice", extension = extension)),
        );
    }
    Ok(())
}
