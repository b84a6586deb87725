use std::path::PathBuf;

use super::input::{Edits, Origin, USUAL_FILE, flag};
use super::{Outcome, files};
use crate::load::{Edit, Preset};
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
    /// The game to start from: lesson, classic, chutes or habits
    #[arg(long, value_name = "NAME", default_value = "lesson")]
    preset: String,
    /// The language of the game and of its texts, such as es
    #[arg(long, value_name = "TAG")]
    language: Option<String>,
    #[command(flatten)]
    edits: Edits,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

impl Init {
    pub fn run(self) -> Outcome {
        let language = self.language.map(|tag| Edit::setting_at("language", flag("--language ", &tag)));
        let edits: Vec<Edit> = language.into_iter().chain(self.edits.0).collect();
        let input = Origin::Preset(Preset::find(&self.preset)?).load(&edits)?.reviewed(Purpose::Study)?;
        let path = if files::names_a_folder(&self.file) { self.file.join(USUAL_FILE) } else { self.file };
        input.write_game(&input.loaded.game.to_file(), &path, self.force)
    }
}
