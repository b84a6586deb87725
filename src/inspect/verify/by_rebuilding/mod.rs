//! A page of this version must be the very page that its game makes.

mod differences;
mod place;
mod tree;

use super::{Coverage, Fault, rebuilt};
use crate::diagnostic::Report;
use crate::game::Game;
use crate::load::{Document, text_of};
use crate::odds::Progress;
use crate::page::Host;
use tree::Element;

pub fn check(document: &Document, game: &Game, progress: Progress) -> Result<(Vec<Fault>, Coverage), Report> {
    let right = rebuilt(game, host(document), progress)?;
    let was_played = document.first("body.playing").is_some();
    let [found, right] = [document, &right].map(|page| Element::canonical(page.root(), was_played));
    let coverage = if was_played { Coverage::AllButWhatPlayChanges } else { Coverage::Everything };
    Ok((differences::between(&found, &right), coverage))
}

/// Only a package's script names the fields of SCORM's data model.
fn host(document: &Document) -> Host {
    let reports = document.all("script:not([type])").into_iter().any(|script| text_of(script).contains("cmi."));
    if reports { Host::Scorm } else { Host::Anywhere }
}
