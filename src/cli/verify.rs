use std::path::PathBuf;

use super::outcome::{Outcome, Status};
use super::{files, terminal};
use crate::load::Document;

/// Check that a page is still what its own game makes, and that it loads nothing
#[derive(clap::Args)]
#[command(before_help = "Example:\n  snakes verify mailed.html")]
pub struct Verify {
    /// A page built earlier, or - for standard input
    page: PathBuf,
}

impl Verify {
    pub fn run(self) -> Outcome {
        let name = files::name_of(&self.page);
        let document = Document::parse(&name, &files::read(&self.page)?)?;
        let verdict = terminal::with_progress(|progress| document.verdict(progress))?;
        let finding = if verdict.faults.is_empty() { verdict.assurance() } else { "is not as it was built:" };
        let faults = verdict.faults.iter().map(|fault| format!("  {fault}"));
        terminal::print_lines([format!("{name} {finding}")].into_iter().chain(faults).chain(verdict.reservation()))?;
        Ok(if verdict.faults.is_empty() { Status::Done } else { Status::Found })
    }
}
