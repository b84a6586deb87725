use std::path::{Path, PathBuf};

use crate::author::repair_after;
use crate::cli::batch::{self, Summary};
use crate::cli::files;
use crate::cli::files::in_place::{self, Rewritten, SyntaxTree};
use crate::cli::files::output::{self, Overwrite};
use crate::cli::input::request::{Request, free_name};
use crate::cli::input::source::Source;
use crate::cli::input::{GameArgs, named, several};
use crate::cli::terminal::{self, Outcome, Status, refuse};
use crate::diagnostic::{Level, Report};
use crate::game::{Game, file};
use crate::gamefile;
use crate::i18n::message;
use crate::text::capitalized;

/// Mend each scenario, with the fewest changes, so that it shows its events again
#[derive(clap::Args)]
#[command(before_help = "Examples:
  snakes repair week3.json --write                          after an edit; its comments stay
  snakes repair week1.json week2.json --write
  snakes repair mailed.html --set board.ladders.3=13 -o week4.json")]
#[command(mut_arg("file", several))]
pub struct Repair {
    #[command(flatten)]
    game: GameArgs,
    /// Where to write the game file, or - for standard output
    #[arg(short, long, value_name = "FILE", default_value = "-")]
    output: PathBuf,
    /// Replace that file if it exists
    #[arg(long)]
    force: bool,
    /// Write the mends, --set and --unset into the game file itself, and keep its comments
    #[arg(long, conflicts_with_all = ["output", "preset"])]
    write: bool,
}

impl Repair {
    pub fn run(self) -> Outcome {
        let requests = self.game.requests()?;
        if requests.len() > 1 && !self.write {
            return refuse(message!("problem-several-need-write"), message!("problem-several-need-write-advice"));
        }
        let files = requests.iter().filter_map(|request| request.origin.on_disk());
        batch::refuse_clashes(&files.map(|file| (file, file.to_owned())).collect::<Vec<_>>())?;
        let summary = Summary { noun: "game", endings: ["sound or mended", "beyond mending"], is_result: false };
        summary.of(named(&requests), |request| self.run_one(request))
    }

    fn run_one(&self, request: &Request) -> Outcome {
        let source = Source::of(request.clone())?;
        let loaded = source.load_lenient()?;
        request.refuse_as_output(&self.output)?;
        if !self.force {
            files::refuse_if_present(&self.output)?;
        }
        terminal::report(request.render(&loaded.report));
        let before = source.unedited(&loaded.game);
        let repair = repair_after(&loaded.game, before.as_ref().unwrap_or(&loaded.game));
        let in_place = self.write.then(|| rewritten(&source, &loaded.game, &repair.game)).transpose()?;

        let name = request.origin.name();
        if self.game.is_implied() || request.is_one_of_several {
            terminal::say(&format!("Using {name}."));
        }
        if repair.report.diagnostics.is_empty() {
            terminal::say("No scenario needs mending.");
        }
        print_notes(&repair.report);
        match in_place {
            None => drop(output::write_game_file(&repair.game, &name, &self.output, self.force)?),
            Some((_, None)) => {}
            Some((path, Some(Rewritten { text, keeps_layout }))) => {
                let old = if keeps_layout {
                    Overwrite::IfWritable
                } else {
                    Overwrite::WithBackup("its layout could not stay")
                };
                output::write(
                    path,
                    text.as_bytes(),
                    if self.force { Overwrite::Always } else { old },
                    Some(&source.bytes),
                )?;
                terminal::say(&format!("Changed {name}."));
            }
        }
        Ok(if repair.unmended.is_empty() { Status::Done } else { Status::Found })
    }
}

/// The file with what `--set` and `--unset` ask for, and with what was mended between `edited` and `after`. Nothing
/// of `--with` goes into it. There is no text if nothing changes.
fn rewritten<'a>(source: &'a Source, edited: &Game, after: &Game) -> Outcome<(&'a Path, Option<Rewritten>)> {
    let (origin, bytes) = (&source.request.origin, &source.bytes);
    let advice = message!("problem-not-in-place-advice", file = free_name());
    // UTF-8 keeps its line ends and its byte order mark.
    let as_it_is = str::from_utf8(bytes).ok().filter(|text| !text.contains('\0')).map(str::to_owned);
    let text = as_it_is.or_else(|| gamefile::decode("", bytes).ok()).filter(|text| SyntaxTree::parse(text).is_some());
    let Some((path, text)) = origin.on_disk().zip(text) else {
        return refuse(message!("problem-not-in-place", origin = origin.name()), advice);
    };
    let (shared, asked) = source.request.changes.shared_and_own();
    // A file that is not a valid game alone is loaded with the files of `--with`, both before and after.
    let (beneath, own) = match source.load_lenient_with(asked) {
        Ok(alone) => (&[][..], alone.game),
        Err(_) => (shared, edited.clone()),
    };
    let before = source.load_lenient_with(beneath).ok().map(|loaded| loaded.game);
    let unknown = || in_place::with_unknowns(&own, source.request.changes.paths());
    let (old, mut new) = (before.as_ref().map_or_else(unknown, file::written), file::written(&own));
    in_place::carry_over(&mut new, &file::written(edited), &file::written(after));
    if old == new {
        return Ok((path, None));
    }
    let is_right = |text: &str| {
        let written = Source { request: source.request.clone(), bytes: text.into() };
        let is_mended = written.load(shared, &[]).is_ok_and(|loaded| loaded.game.scenarios == after.scenarios);
        let is_otherwise_own = |game: Game| Game { scenarios: own.scenarios.clone(), ..game } == own;
        is_mended && written.load_lenient_with(beneath).is_ok_and(|loaded| is_otherwise_own(loaded.game))
    };
    match in_place::rewritten(&text, &old, &new, &before.as_ref().unwrap_or(edited).players, is_right) {
        Some(rewritten) => Ok((path, Some(rewritten))),
        None => refuse(message!("problem-cannot-say-in-place", origin = origin.name()), advice),
    }
}

/// Prints a report with each note as one plain line, since there may be many and they point at no place.
pub fn print_notes(report: &Report) {
    for diagnostic in &report.diagnostics {
        match diagnostic.level {
            Level::Note => terminal::say(&format!("{}.", capitalized(&diagnostic.in_english()))),
            _ => terminal::report(diagnostic.clone()),
        }
    }
    if report.left_out > 0 {
        terminal::say(&format!("... and {} more", report.left_out));
    }
}
