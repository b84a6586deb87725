use std::path::PathBuf;

use crate::check::{changes, consequences};
use crate::cli::files;
use crate::cli::input::Input;
use crate::cli::input::changes::Changes;
use crate::cli::input::request::{Origin, Request};
use crate::cli::terminal::{self, Outcome, Status};
use crate::diagnostic::Diagnostic;
use crate::game::Event;
use crate::i18n::message;
use crate::text::joined;

/// Say what changed between two games, and what that does to the scenarios and the odds
#[derive(clap::Args)]
#[command(before_help = "Examples:
  snakes diff output/snakes.html snakes.json      what the next build would change
  snakes diff snakes.json snakes.json --set rules.overshoot=bounce")]
pub struct Diff {
    /// A game file or a page
    old: PathBuf,
    /// A game file or a page; --with, --set and --unset change this one
    new: PathBuf,
    #[command(flatten)]
    changes: Changes,
}

impl Diff {
    pub fn run(self) -> Outcome {
        if files::is_stdio(&self.old) && files::is_stdio(&self.new) {
            return Err(Diagnostic::error(message!("problem-standard-input-twice")).into());
        }
        let old = Input::of(Request::new(Origin::File(self.old), &Changes::default())?)?.loaded.game;
        let input = Input::of(Request::new(Origin::File(self.new), &self.changes)?)?;
        let new = &input.loaded.game;
        let changes = changes(&old, new);
        if changes.is_empty() {
            return terminal::print_lines(["The two games are the same.".to_owned()]);
        }
        let consequences = terminal::with_progress(|progress| consequences(&old, new, progress));
        let points: Vec<String> = consequences.to_repair.iter().filter_map(stating).collect();
        let is_broken = !consequences.to_repair.is_empty();
        let advice = is_broken.then(|| input.request.repair(&points)).into_iter().collect();
        for (heading, lines) in
            [("What changed:", changes), ("What follows:", consequences.lines), ("To mend that:", advice)]
        {
            let heading = (!lines.is_empty()).then(|| heading.to_owned());
            terminal::print_lines(heading.into_iter().chain(lines.into_iter().map(|line| format!("  {line}"))))?;
        }
        Ok(Status::Found)
    }
}

/// The edit that states a scenario's point. Single quotes pass through every shell.
fn stating((id, point): &(String, Option<Vec<Event>>)) -> Option<String> {
    let words = point.as_ref()?.iter().map(|event| format!("'{}'", event.word()));
    Some(format!("scenarios.{id}.expect.shows=[{}]", joined(words, ",")))
}
