use std::path::{Path, PathBuf};

use super::design::{size, whole};
use crate::cli::batch::Summary;
use crate::cli::destination::{self, Destination};
use crate::cli::input::request::Request;
use crate::cli::input::{GameArgs, Input, named, several};
use crate::cli::terminal::{self, Outcome, Status, refuse};
use crate::diagnostic::Diagnostic;
use crate::export::{self, Part};
use crate::i18n::message;

/// Write course material
#[derive(clap::Args)]
#[command(before_help = "Examples:
  snakes export poster --preset classic
  snakes export poster --sheets 2x2
  snakes export worksheet --part questions
  snakes export worksheet --copies 30
  snakes export cards --preset quiz
  snakes export poster week1.json week2.json -o posters
  snakes export matrix --exact
  snakes export homework --preset quiz
  snakes export scorm --set page.practice=true
  snakes export iframe --src https://example.org/week3/snakes.html")]
#[command(mut_arg("file", several))]
pub struct Export {
    kind: Kind,
    #[command(flatten)]
    game: GameArgs,
    /// A file, a folder ending in /, or - for standard output [default: beside the page; iframe prints]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// For iframe: the page's address [default: its file name]
    #[arg(long, value_name = "URL")]
    src: Option<String>,
    /// For poster: the board across this many rows and columns of A4 or Letter sheets, up to 10x10
    #[arg(long, value_name = "2x2", value_parser = size)]
    sheets: Option<(usize, usize)>,
    /// For worksheet: one half alone
    #[arg(long)]
    part: Option<Half>,
    /// For worksheet: this many numbered sheets, each with its own rolls that show the same events
    #[arg(long, value_name = "N", value_parser = whole::<usize>)]
    copies: Option<usize>,
    /// For --copies: each number gives its own set, and always the same one [default: 1]
    #[arg(long, value_name = "S", requires = "copies", value_parser = whole::<u64>)]
    seed: Option<u64>,
    /// For matrix: fractions in place of decimals
    #[arg(long)]
    exact: bool,
    /// Keep no copy of a file that is replaced
    #[arg(long)]
    force: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
enum Kind {
    /// The board as a stand-alone figure
    Svg,
    /// A snippet that embeds the page
    Iframe,
    /// A page to print and fill in, with its answer key
    Worksheet,
    /// One pupil's homework, which needs no course platform
    Homework,
    /// A SCORM 1.2 package for a course platform
    Scorm,
    /// The board to print, and play at a table
    Poster,
    /// The deck of questions to print and cut out, with its key
    Cards,
    /// One turn's transition matrix, as CSV
    Matrix,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Half {
    /// The sheets that a pupil fills in
    Questions,
    /// The answers
    Key,
}

impl Export {
    pub fn run(self) -> Outcome {
        self.refuse_stray_flags()?;
        let requests = self.game.requests()?;
        if self.src.is_some() && requests.len() > 1 {
            return refuse(
                message!("problem-one-address-for-several"),
                message!("problem-one-address-for-several-advice"),
            );
        }
        let output = match self.output.as_deref() {
            None if self.kind == Kind::Iframe => Some("-".into()),
            output => destination::chosen(output, &requests, &self.export(String::new()))?,
        };
        Summary::WRITTEN.of(named(&requests), |request| self.run_one(request, output.as_deref()))
    }

    fn run_one(&self, request: &Request, output: Option<&Path>) -> Outcome {
        let input = Input::of(request.clone())?;
        let export = self.export(if self.kind == Kind::Iframe { self.address(&input)? } else { String::new() });
        let input = input.reviewed(export.purpose())?;
        let destination = Destination::new(&input, &export, output)?;
        let made = terminal::with_progress(|progress| input.loaded.game.export_with_progress(&export, progress));
        let add_one = message!("problem-add-a-scenario-advice");
        let mut made = made.map_err(|faults| faults.advising("problem-worksheet-without-scenarios", add_one))?;
        if self.sheets.is_none() {
            let listed = made.report.diagnostics.iter_mut().filter(|note| note.is("problem-words-listed"));
            listed.for_each(|note| note.advise(message!("problem-sheets-flag-advice")));
        }
        terminal::report(input.request.render(&made.report));
        destination.deliver(&made.bytes, self.force, &self.game)?;
        if let export::Export::Worksheet { set: Some(export::ClassSet { copies, seed }), .. } = export {
            terminal::say(&format!(
                "This is set {seed}. For the same sheets or their key, give --copies {copies} --seed {seed}."
            ));
        }
        Ok(Status::Done)
    }

    fn refuse_stray_flags(&self) -> Result<(), Diagnostic> {
        let flags = [
            (self.src.is_some(), "--src", Kind::Iframe),
            (self.sheets.is_some(), "--sheets", Kind::Poster),
            (self.part.is_some(), "--part", Kind::Worksheet),
            (self.copies.is_some(), "--copies", Kind::Worksheet),
            (self.exact, "--exact", Kind::Matrix),
        ];
        let stray = flags.into_iter().find(|&(is_given, _, kind)| is_given && kind != self.kind);
        stray.map_or(Ok(()), |(_, flag, kind)| {
            let kind = format!("{kind:?}").to_lowercase();
            Err(Diagnostic::error(message!("problem-flag-of-another-export", flag = flag, kind = kind)))
        })
    }

    /// `src` is the page's address, for a snippet.
    fn export(&self, src: String) -> export::Export {
        let part = self.part.map(|half| match half {
            Half::Questions => Part::Questions,
            Half::Key => Part::Key,
        });
        match self.kind {
            Kind::Svg => export::Export::Svg,
            Kind::Iframe => export::Export::Iframe { src },
            Kind::Worksheet => {
                let set = self.copies.map(|copies| export::ClassSet { copies, seed: self.seed.unwrap_or(1) });
                export::Export::Worksheet { set, part }
            }
            Kind::Cards => export::Export::Cards,
            Kind::Homework => export::Export::Homework,
            Kind::Scorm => export::Export::Scorm,
            Kind::Poster => {
                let (rows, columns) = self.sheets.unwrap_or((1, 1));
                export::Export::Poster { rows, columns }
            }
            Kind::Matrix => export::Export::Matrix { exact: self.exact },
        }
    }

    fn address(&self, input: &Input) -> Result<String, Diagnostic> {
        let page = || Some(input.request.origin.on_disk()?.file_name()?.to_string_lossy().into());
        let file_name = input.stem.as_ref().map(|stem| format!("{stem}.html")).or_else(page);
        let escape = |c: char| if " #%?:\\".contains(c) { format!("%{:02X}", c as u8) } else { c.to_string() };
        let address = self.src.clone().or(file_name.map(|name| name.chars().map(escape).collect()));
        address.ok_or_else(|| {
            Diagnostic::error(message!("problem-address-unknown")).advice(message!("problem-address-unknown-advice"))
        })
    }
}

/// The error for `snakes poster` and the like.
pub fn missing_export_command(usage: &clap::Error) -> Option<Diagnostic> {
    let word = usage.get(clap::error::ContextKind::InvalidSubcommand)?.to_string();
    <Kind as clap::ValueEnum>::from_str(&word, false).ok()?;
    let fault = Diagnostic::error(message!("problem-export-as-command", kind = &word));
    Some(fault.advice(message!("problem-export-as-command-advice", kind = word)))
}
