//! Holds a page against the game embedded in it. `docs/verifying.md` says what that shows, and what it cannot.

mod by_rebuilding;
mod by_value;
mod outside;

use crate::diagnostic::{Diagnostic, Report};
use crate::export::sealed_html;
use crate::game::Game;
use crate::gamefile::{Document, Loader, text_of};
use crate::i18n::message;
use crate::odds::Progress;
use crate::page::{self, Host, VERSION, seal};
use crate::text::{counted, shortened};

const MOST_OF_A_KIND: usize = 5;

pub struct Verdict {
    /// One line for each, which begins with its kind.
    pub faults: Vec<String>,
    pub coverage: Coverage,
}

/// How much of a page could be checked.
pub enum Coverage {
    Everything,
    /// A browser saved it after its player had run.
    AllButWhatPlayChanges,
    /// Another build of this tool wrote it, with other words and looks.
    Values {
        version: String,
    },
    /// Its game was changed into one that is not valid.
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
    Outside,
}

type Fault = (Kind, String);

/// The faults of [`Document::verdict`].
pub fn verify(document: &Document, progress: Progress) -> Result<Vec<String>, Report> {
    Ok(document.verdict(progress)?.faults)
}

impl Document {
    /// An intact game that this version cannot read is an error, since the page may well be right.
    pub fn verdict(&self, progress: Progress) -> Result<Verdict, Report> {
        let seals = [("game", "game"), ("play", "list of moves")].map(|(id, what)| seal_fault(self, id, what));
        let game_is_intact = seals[0].is_none();
        let pictures = (!self.has_its_pictures()).then(|| "a picture was changed after the page was built".to_owned());
        let mut faults = of_kind(Kind::Data, seals.into_iter().flatten().chain(pictures));
        let (found, coverage) = match Loader::new().page(self) {
            Ok(loaded) => self.held_against(&loaded.game, game_is_intact, progress)?,
            Err(report) if faults.is_empty() => return Err(report),
            Err(report) => {
                let errors =
                    report.diagnostics.iter().map(|fault| format!("the game is not valid: {}", fault.in_english()));
                (of_kind(Kind::Data, errors), Coverage::NoGame)
            }
        };
        faults.extend(found);
        faults.extend((!self.is_whole).then(|| (Kind::File, "the page is cut off before its end".to_owned())));
        faults.extend(of_kind(Kind::Outside, outside::faults(self)));
        Ok(Verdict { faults: first_of_each_kind(faults), coverage })
    }

    /// A page's seal is that of the text that was written, however the page was edited since. So if this build
    /// gives the game's page another seal, another build wrote it.
    fn held_against(
        &self,
        game: &Game,
        game_is_intact: bool,
        progress: Progress,
    ) -> Result<(Vec<Fault>, Coverage), Report> {
        let version = self.version().unwrap_or(VERSION);
        if version == VERSION {
            let right = rebuilt(game, self.host(), progress)?;
            if !game_is_intact || self.seal() == right.seal() {
                return Ok(by_rebuilding::check(self, &right));
            }
        }
        Ok((by_value::faults(self, game, progress)?, Coverage::Values { version: version.to_owned() }))
    }

    fn seal(&self) -> Option<&str> {
        self.first("meta[name=seal]")?.attr("content")
    }

    /// Only a package's script names the fields of SCORM's data model.
    fn host(&self) -> Host {
        let reports = self.all("script:not([type])").into_iter().any(|script| text_of(script).contains("cmi."));
        if reports { Host::Scorm } else { Host::Anywhere }
    }
}

fn seal_fault(document: &Document, id: &str, what: &str) -> Option<String> {
    let value = document.json(id);
    if value.is_null() {
        return Some(format!("the {what} is missing, or is not JSON"));
    }
    (document.block(id)?.attr("data-seal") != Some(&seal(&value)))
        .then(|| format!("the {what} was changed after the page was built"))
}

/// The page that this build makes of a game.
fn rebuilt(game: &Game, host: Host, progress: Progress) -> Result<Document, Report> {
    Document::of_text("", &sealed_html(page::page(game, host, progress)))
        .map_err(|why| Diagnostic::error(message!("problem-cannot-be-verified", cause = why)).into())
}

fn of_kind(kind: Kind, faults: impl IntoIterator<Item = String>) -> Vec<Fault> {
    faults.into_iter().map(|fault| (kind, fault)).collect()
}

fn first_of_each_kind(mut faults: Vec<Fault>) -> Vec<String> {
    faults.sort_by_key(|(kind, _)| *kind);
    let mut lines = Vec::new();
    for alike in faults.chunk_by(|a, b| a.0 == b.0) {
        let kind = alike[0].0.name();
        let shown = if alike.len() > MOST_OF_A_KIND + 1 { MOST_OF_A_KIND } else { alike.len() };
        lines.extend(alike[..shown].iter().map(|(_, fault)| format!("{kind}: {fault}")));
        lines.extend(
            (shown < alike.len()).then(|| format!("{kind}: and {}", counted(alike.len() - shown, "more fault"))),
        );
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
            Self::Outside => "outside resource",
        }
    }
}

impl Verdict {
    /// What a page with no faults has been shown to be. It follows the page's name.
    pub fn assurance(&self) -> &'static str {
        match self.coverage {
            Coverage::Everything => {
                "agrees with its game in all its text, tables, drawings, style, script and data, and loads nothing."
            }
            Coverage::AllButWhatPlayChanges => "agrees with its game in all that play leaves alone, and loads nothing.",
            Coverage::Values { .. } | Coverage::NoGame => {
                "agrees with its game in its moves, the numbers in its tables and the ends of its connections, and \
                 loads nothing."
            }
        }
    }

    /// What was not checked, and why.
    pub fn reservation(&self) -> Option<String> {
        match &self.coverage {
            Coverage::Everything => None,
            Coverage::AllButWhatPlayChanges => Some(
                "Not checked: the panel, the tokens and the other parts that play changes, because a browser saved \
                 the page after its script had run."
                    .to_owned(),
            ),
            Coverage::Values { version } => {
                let why = match version.as_str() {
                    VERSION => format!("another build of version {VERSION} wrote it"),
                    other => format!("version {} built it and this is {VERSION}", shortened(other, 20)),
                };
                Some(format!(
                    "Not checked: its sentences, headings, artwork, charts, style and script, because {why}. \
                     `snakes build` makes from it a page that can be checked in full."
                ))
            }
            Coverage::NoGame => {
                Some("Not checked: all that the page shows, because it has no game to hold it against.".to_owned())
            }
        }
    }
}
