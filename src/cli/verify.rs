use std::path::PathBuf;

use super::{Outcome, Status, files, terminal};
use crate::inspect::{Document, verify};

/// Check a page's data, drawing and tables against its own game, and that it loads nothing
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
        let faults = terminal::with_progress(|progress| verify(&document, progress))?;
        if faults.is_empty() {
            return terminal::print_lines([format!(
                "{name} agrees with its game in its data, drawing and tables, and loads nothing. Its script is not checked."
            )]);
        }
        let faults = faults.into_iter().map(|fault| format!("  {fault}"));
        terminal::print_lines([format!("{name} is not as it was built:")].into_iter().chain(faults))?;
        Ok(Status::Found)
    }
}
