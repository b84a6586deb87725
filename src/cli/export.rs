use std::path::{Path, PathBuf};

use super::input::{GameArgs, Input, Origin};
use super::{Outcome, Status, files, terminal};
use crate::diagnostic::Diagnostic;
use crate::export;
use crate::review::Purpose;

/// Write course material
#[derive(clap::Args)]
#[command(before_help = "Examples:
  snakes export worksheet
  snakes export scorm --set page.practice=true
  snakes export iframe --src https://example.org/week3/snakes.html")]
pub struct Export {
    kind: Kind,
    #[command(flatten)]
    game: GameArgs,
    /// Where to write, or - for standard output [default: beside the page; iframe prints]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// For iframe: the page's address [default: its file name]
    #[arg(long, value_name = "URL")]
    src: Option<String>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Kind {
    /// The board as a stand-alone figure
    Svg,
    /// A snippet that embeds the page
    Iframe,
    /// A page to print and fill in, with its answer key
    Worksheet,
    /// A SCORM 1.2 package for a course platform
    Scorm,
}

impl Export {
    pub fn run(self) -> Outcome {
        if self.src.is_some() && self.kind != Kind::Iframe {
            return Err(Diagnostic::error("--src is only for `export iframe`").into());
        }
        let purpose = if self.kind == Kind::Scorm { Purpose::Page } else { Purpose::Study };
        let input = self.game.load()?.reviewed(purpose)?;
        let (game, output) = (&input.loaded.game, self.output.as_deref());
        let (path, bytes) = match self.kind {
            Kind::Svg => (input.destination(output, ".svg")?, export::svg(game).into_bytes()),
            Kind::Iframe => {
                let path = input.destination(output.or(Some(Path::new("-"))), "")?;
                (path, export::iframe(game, &self.address(&input)?).into_bytes())
            }
            Kind::Worksheet if game.scenarios.is_empty() => {
                let fault = Diagnostic::error("a worksheet is made of scenarios, and this game has none");
                return Err(fault.hint("add one, such as with --set scenarios.main.rolls=[3,1,3]").into());
            }
            Kind::Worksheet => {
                (input.destination(output, "-worksheet.html")?, export::worksheet(game, None).into_bytes())
            }
            Kind::Scorm => {
                let path = input.destination(output, "-scorm.zip")?;
                let zip = terminal::with_progress(|progress| export::scorm(game, progress));
                (path, zip.map_err(|error| Diagnostic::error(format!("cannot make the package: {error}")))?)
            }
        };
        input.deliver(&path, &bytes, &self.game)?;
        Ok(Status::Done)
    }

    fn address(&self, input: &Input) -> Result<String, Diagnostic> {
        let file_name = match (input.stem(), &input.origin) {
            (Some(stem), _) => Some(format!("{stem}.html")),
            (None, Origin::File(page)) if !files::is_standard(page) => {
                page.file_name().map(|name| name.to_string_lossy().into())
            }
            (None, _) => None,
        };
        let escape = |c: char| if " #%?:\\".contains(c) { format!("%{:02X}", c as u8) } else { c.to_string() };
        let address = self.src.clone().or(file_name.map(|name| name.chars().map(escape).collect()));
        address.ok_or_else(|| Diagnostic::error("the page's address is not known").hint("give it with --src"))
    }
}
