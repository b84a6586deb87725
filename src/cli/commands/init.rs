use std::path::PathBuf;

use crate::cli::files;
use crate::cli::input::changes::Changes;
use crate::cli::input::request::{Origin, Request};
use crate::cli::input::{Input, USUAL_FILE};
use crate::cli::terminal::Outcome;
use crate::review::Purpose;

/// Write a game file to edit, with every rule spelt out
#[derive(clap::Args)]
#[command(before_help = "Examples:
  snakes init
  snakes init big.json --preset classic
  snakes init --language es")]
pub struct Init {
    /// Where to write, or - for standard output
    #[arg(default_value = USUAL_FILE)]
    file: PathBuf,
    /// The game to start from: lesson, classic, chutes, habits, quiz, class, tables or speaking
    #[arg(long, value_name = "NAME", default_value = "lesson")]
    preset: String,
    /// The language of the game and of its texts, such as es
    #[arg(long, value_name = "TAG")]
    language: Option<String>,
    #[command(flatten)]
    changes: Changes,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

impl Init {
    pub fn run(self) -> Outcome {
        let changes = match &self.language {
            Some(tag) => self.changes.in_language(tag),
            None => self.changes,
        };
        let origin = Origin::preset(&self.preset)?;
        let input = Input::of(Request::new(origin, &changes)?)?.reviewed(Purpose::Study)?;
        let path = if files::names_a_folder(&self.file) { self.file.join(USUAL_FILE) } else { self.file };
        input.write_game(&path, self.force)
    }
}
