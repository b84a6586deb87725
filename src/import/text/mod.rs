//! Text to lines and cells, and plain words from HTML, Markdown and XML.

pub mod delimited;
pub mod foreign;
pub mod html;
pub mod markdown;
pub mod marks;
pub mod scripts;
pub mod spaced;
pub mod xml;
