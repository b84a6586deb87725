use std::path::PathBuf;

use super::input::{Edits, Origin};
use super::{Outcome, Status, files, terminal};
use crate::diagnostic::Diagnostic;
use crate::inspect::{changes, consequences};

/// Say what changed between two games, and what that does to the scenarios and the odds
#[derive(clap::Args)]
#[command(before_help = "Examples:
  snakes diff output/snakes.html snakes.json      what the next build would change
  snakes diff snakes.json snakes.json --set rules.overshoot=bounce")]
pub struct Diff {
    /// A game file or a page
    old: PathBuf,
    /// A game file or a page; --set and --unset change this one
    new: PathBuf,
    #[command(flatten)]
    edits: Edits,
}

impl Diff {
    pub fn run(self) -> Outcome {
        if files::is_standard(&self.old) && files::is_standard(&self.new) {
            return Err(Diagnostic::error("only one of the two games can come from standard input").into());
        }
        let old = Origin::File(self.old).load(&[])?.loaded.game;
        let new = Origin::File(self.new).load(&self.edits.0)?.loaded.game;
        let changes = changes(&old, &new);
        if changes.is_empty() {
            return terminal::print_lines(["The two games are the same.".to_owned()]);
        }
        let consequences = terminal::with_progress(|progress| consequences(&old, &new, progress));
        for (heading, lines) in [("What changed:", changes), ("What follows:", consequences)] {
            let heading = (!lines.is_empty()).then(|| heading.to_owned());
            terminal::print_lines(heading.into_iter().chain(lines.into_iter().map(|line| format!("  {line}"))))?;
        }
        Ok(Status::Found)
    }
}
