//! Checks a page against its checksums and, if this build wrote it, against the page that its own game makes.
//! `docs/verifying.md` says what that shows, and what it cannot.

mod differences;
mod requests;
mod tree;

use super::seal::{is_intact, sealed_html};
use crate::diagnostic::{Diagnostic, Report};
use crate::game::Game;
use crate::gamefile::{Document, Loader, text_of};
use crate::i18n::english::counted;
use crate::i18n::message;
use crate::odds::Progress;
use crate::page::{self, Host, VERSION};
use crate::text::shortened;
use tree::Element;

const MOST_OF_A_KIND: usize = 5;
/// These releases wrote checksums of a page's data, but none of the whole page.
const RELEASES_WITHOUT_A_SEAL: [&str; 2] = ["0.1.0", "0.2.0"];

pub struct Verdict {
    /// One line for each fault, which begins with its kind.
    pub faults: Vec<String>,
    coverage: Coverage,
}

/// How much of a page could be checked.
enum Coverage {
    Everything,
    /// A browser saved the page after its script had run.
    AllButWhatPlayChanges,
    /// Another build wrote the page, so this one cannot make it again.
    Checksums {
        version: String,
        is_sealed: bool,
    },
    /// The page's game was changed into one that is not valid.
    NoGame,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    File,
    Data,
    #[default]
    Text,
    Table,
    Drawing,
    Style,
    Script,
    Request,
}

type Fault = (Kind, String);

/// An intact game that this version cannot read is an error and not a fault, since the page may well be right.
pub fn verify(name: &str, bytes: &[u8], progress: Progress) -> Result<Verdict, Report> {
    let page = Document::parse(name, bytes)?;
    let mut faults = Vec::from_iter(block_fault(&page, "game", "game"));
    if !page.has_its_pictures() {
        faults.push((Kind::Data, "a picture was changed after the page was built".to_owned()));
    }
    let game_is_intact = faults.is_empty();
    faults.extend(block_fault(&page, "play", "list of moves"));

    let (more_faults, coverage) = match Loader::new().page(&page) {
        Ok(loaded) => match expected_page(&page, &loaded.game, game_is_intact, progress)? {
            Some(expected) => compare(&page, &expected),
            None => check_seal(&page, bytes),
        },
        Err(report) if faults.is_empty() => return Err(report),
        Err(report) => {
            let fault = |error: &Diagnostic| (Kind::Data, format!("the game is not valid: {}", error.in_english()));
            (report.diagnostics.iter().map(fault).collect(), Coverage::NoGame)
        }
    };
    faults.extend(more_faults);
    if !page.is_whole {
        faults.push((Kind::File, "the page is cut off before its end".to_owned()));
    }
    faults.extend(requests::faults(&page).into_iter().map(|fault| (Kind::Request, fault)));
    Ok(Verdict { faults: first_of_each_kind(faults), coverage })
}

/// Checks a block of JSON against its own checksum.
fn block_fault(page: &Document, id: &str, name: &str) -> Option<Fault> {
    let value = page.json(id);
    if value.is_null() {
        return Some((Kind::Data, format!("the {name} is missing, or is not JSON")));
    }
    let is_changed = page.block(id)?.attr("data-seal") != Some(&page::seal(&value));
    is_changed.then(|| (Kind::Data, format!("the {name} was changed after the page was built")))
}

/// The page that this build makes of the game, or `None` if another build wrote `page`.
fn expected_page(
    page: &Document,
    game: &Game,
    game_is_intact: bool,
    progress: Progress,
) -> Result<Option<Document>, Report> {
    if page.version().is_some_and(|version| version != VERSION) {
        return Ok(None);
    }
    let expected = Document::of_text("", &sealed_html(page::page(game, host(page), progress)))
        .map_err(|cause| Diagnostic::error(message!("problem-cannot-be-verified", cause = cause)))?;
    // Editing a page leaves its seal as it was, so another seal for the same game means another build.
    let has_another_seal = stated_seal(page).is_some_and(|seal| Some(seal) != stated_seal(&expected));
    Ok(if game_is_intact && has_another_seal { None } else { Some(expected) })
}

fn stated_seal(page: &Document) -> Option<&str> {
    page.first("meta[name=seal]")?.attr("content")
}

/// Only the script of a SCORM package names the fields of SCORM's data model.
fn host(page: &Document) -> Host {
    let is_scorm = page.all("script:not([type])").into_iter().any(|script| text_of(script).contains("cmi."));
    if is_scorm {
        Host::Scorm
    } else if page.first("#hand-in").is_some() {
        Host::Homework
    } else {
        Host::Anywhere
    }
}

fn compare(page: &Document, expected: &Document) -> (Vec<Fault>, Coverage) {
    let was_played = page.first("body.playing").is_some();
    let [found, expected] = [page, expected].map(|page| Element::canonical(page.root(), was_played));
    let coverage = if was_played { Coverage::AllButWhatPlayChanges } else { Coverage::Everything };
    (differences::between(&found, &expected), coverage)
}

/// Checks a page of another build against the checksum of its whole text.
fn check_seal(page: &Document, bytes: &[u8]) -> (Vec<Fault>, Coverage) {
    let version = page.version().unwrap_or(VERSION);
    let intact = is_intact(&encoding_rs::UTF_8.decode(bytes).0);
    let fault = match intact {
        Some(true) => None,
        Some(false) => Some("the page no longer matches its checksum: it was edited, or a browser saved it anew"),
        None if RELEASES_WITHOUT_A_SEAL.contains(&version) => None,
        None => Some("the page has lost its checksum: it was edited, or a browser saved it anew"),
    };
    let faults = Vec::from_iter(fault.map(|fault| (Kind::File, fault.to_owned())));
    (faults, Coverage::Checksums { version: version.to_owned(), is_sealed: intact.is_some() })
}

fn first_of_each_kind(mut faults: Vec<Fault>) -> Vec<String> {
    faults.sort_by_key(|(kind, _)| *kind);
    let mut lines = Vec::new();
    for alike in faults.chunk_by(|a, b| a.0 == b.0) {
        let kind = alike[0].0.name();
        // One more fault takes no more room than the line that would count it.
        let shown = if alike.len() > MOST_OF_A_KIND + 1 { MOST_OF_A_KIND } else { alike.len() };
        lines.extend(alike[..shown].iter().map(|(_, fault)| format!("{kind}: {fault}")));
        if shown < alike.len() {
            lines.push(format!("{kind}: and {}", counted(alike.len() - shown, "more fault")));
        }
    }
    lines
}

impl Kind {
    fn name(self) -> &'static str {
        match self {
            Self::File => "file",
            Self::Data => "embedded data",
            Self::Text => "text",
            Self::Table => "table",
            Self::Drawing => "drawing",
            Self::Style => "style",
            Self::Script => "script",
            Self::Request => "outside resource",
        }
    }
}

impl Verdict {
    /// What was found, as the words that follow the page's name.
    pub fn summary(&self) -> &'static str {
        match self.coverage {
            Coverage::Everything if self.faults.is_empty() => {
                "agrees with its game in all its text, tables, drawings, style, script and data, and loads nothing."
            }
            Coverage::AllButWhatPlayChanges if self.faults.is_empty() => {
                "agrees with its game in all that play leaves alone, and loads nothing."
            }
            Coverage::Checksums { is_sealed, .. } if self.faults.is_empty() => match is_sealed {
                true => "matches the checksum of the whole page, holds a valid game, and loads nothing.",
                false => "matches the checksums of its game and its moves, holds a valid game, and loads nothing.",
            },
            _ => "is not as it was built:",
        }
    }

    /// What was not checked, and why.
    pub fn not_checked(&self) -> Option<String> {
        let what_and_why = match &self.coverage {
            Coverage::Everything => return None,
            Coverage::AllButWhatPlayChanges => "the panel, the tokens and the other parts that play changes, because \
                a browser saved the page after its script had run."
                .to_owned(),
            Coverage::Checksums { version, is_sealed } => {
                let what = match is_sealed {
                    true => "whether what it shows agrees with its game",
                    false => "its text, tables, drawings, style and script",
                };
                let why = match version.as_str() {
                    VERSION => format!("another build of version {VERSION} wrote it"),
                    other => format!("version {} built it and this is {VERSION}", shortened(other, 20)),
                };
                format!("{what}, because {why}. `snakes build` makes from it a page that can be checked in full.")
            }
            Coverage::NoGame => "all that the page shows, because it has no game to compare that with.".to_owned(),
        };
        Some(format!("Not checked: {what_and_why}"))
    }
}
