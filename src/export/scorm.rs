//! A SCORM 1.2 package: the page, and a manifest that points to it.

use std::io::{self, Cursor, Write};

use maud::html;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, System, ZipWriter};

use crate::check::seal::sealed_html;
use crate::diagnostic::Diagnostic;
use crate::game::Game;
use crate::i18n::{Value, message};
use crate::odds::Progress;
use crate::page::{self, Host};
use crate::text::shortened;

const PAGE: &str = "index.html";
const LONGEST_TITLE: usize = 200;

/// The same game gives the same bytes: nothing of the time or the platform goes in.
pub fn scorm(game: &Game, progress: Progress) -> io::Result<Vec<u8>> {
    let options = SimpleFileOptions::default()
        .compression_method(CompressionMethod::Stored)
        .last_modified_time(DateTime::DEFAULT)
        .system(System::Unix)
        .unix_permissions(0o644);
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let page = sealed_html(page::page(game, Host::Scorm, progress));
    for (name, content) in [("imsmanifest.xml", manifest(game)), (PAGE, page)] {
        zip.start_file(name, options)?;
        zip.write_all(content.as_bytes())?;
    }
    Ok(zip.finish()?.into_inner())
}

/// The identifiers never change, so a course keeps its learners' records when a package is replaced.
fn manifest(game: &Game) -> String {
    let title = shortened(&game.title, LONGEST_TITLE);
    let manifest = html! {
        manifest identifier="snakes" version="1" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
            "xmlns:adlcp"="http://www.adlnet.org/xsd/adlcp_rootv1p2" {
            metadata { schema { "ADL SCORM" } schemaversion { "1.2" } }
            organizations default="snakes-course" {
                organization identifier="snakes-course" {
                    title { (title) }
                    item identifier="snakes-item" identifierref="snakes-page" isvisible="true" { title { (title) } }
                }
            }
            resources {
                resource identifier="snakes-page" type="webcontent" "adlcp:scormtype"="sco" href=(PAGE) { file href=(PAGE) {} }
            }
        }
    };
    page::xml(&manifest.0)
}

/// Homework is marked by its answers, so a card with none counts for nothing.
pub fn ungraded(game: &Game) -> Option<Diagnostic> {
    let numbers = (1..).zip(&game.deck).filter(|(_, card)| card.answer.is_none()).map(|(number, _)| number);
    let numbers: Vec<usize> = numbers.collect();
    let note = || Diagnostic::note(message!("problem-cards-ungraded", numbers = Value::runs("list-and", &numbers)));
    (game.asks() && !numbers.is_empty()).then(note)
}
