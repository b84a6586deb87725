use std::path::{Path, PathBuf};

use crate::check;
use crate::cli::batch::Summary;
use crate::cli::files;
use crate::cli::terminal::{self, Outcome, Status};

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
    let bytes = files::read(page)?;
    let verdict = terminal::with_progress(|progress| check::verify(&name, &bytes, progress))?;
    let summary = format!("{name} {}", verdict.summary());
    let faults = verdict.faults.iter().map(|fault| format!("  {fault}"));
    terminal::print_lines([summary].into_iter().chain(faults).chain(verdict.not_checked()))?;
    Ok(if verdict.faults.is_empty() { Status::Done } else { Status::Found })
}
