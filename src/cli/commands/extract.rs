use std::path::PathBuf;

use crate::cli::files;
use crate::cli::files::output::write_game_file;
use crate::cli::terminal::Outcome;
use crate::gamefile::{Document, Loader};

/// Print the game that a page was built from, as a game file
#[derive(clap::Args)]
#[command(before_help = "Example:\n  snakes extract mailed.html -o week3.json")]
pub struct Extract {
    /// A page built earlier, or - for standard input
    page: PathBuf,
    /// Where to write, or - for standard output
    #[arg(short, long, value_name = "FILE", default_value = "-")]
    output: PathBuf,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

impl Extract {
    pub fn run(self) -> Outcome {
        let name = files::name_of(&self.page);
        let loaded = Loader::new().page(&Document::parse(&name, &files::read(&self.page)?)?)?;
        files::refuse_to_replace(&self.page, &self.output)?;
        write_game_file(&loaded.game, &name, &self.output, self.force)
    }
}
