use std::path::{Path, PathBuf};

use super::batch::Summary;
use super::outcome::{Outcome, Status};
use super::{files, terminal};
use crate::gamefile::Document;

/// Check that a page is still what its own game makes, and that it loads nothing
#[derive(clap::Args)]
#[command(before_help = "Examples:\n  snakes verify mailed.html\n  snakes verify week1.html week2.html")]
pub struct Verify {
    /// Pages built earlier, or - for standard input
    #[arg(value_name = "PAGE", required = true)]
    pages: Vec<PathBuf>,
}

impl Verify {
    pub fn run(self) -> Outcome {
        let summary = Summary { noun: "page", endings: ["as built", "changed"], is_result: true };
        summary.of(self.pages.iter().map(|page| (files::name_of(page), page.as_path())), verify)
    }
}

fn verify(page: &Path) -> Outcome {
    let name = files::name_of(page);
    let document = Document::parse(&name, &files::read(page)?)?;
    let verdict = terminal::with_progress(|progress| document.verdict(progress))?;
    let finding = if verdict.faults.is_empty() { verdict.assurance() } else { "is not as it was built:" };
    let faults = verdict.faults.iter().map(|fault| format!("  {fault}"));
    terminal::print_lines([format!("{name} {finding}")].into_iter().chain(faults).chain(verdict.reservation()))?;
    Ok(if verdict.faults.is_empty() { Status::Done } else { Status::Found })
}
