use std::path::{Path, PathBuf};

use super::input::{Origin, USUAL_FILE};
use super::{Outcome, Status, files, terminal};
use crate::game::Game;
use crate::load::Preset;

/// Write a game file to edit, with every rule spelt out
#[derive(clap::Args)]
#[command(before_help = "Examples:
  snakes init
  snakes init big.json --preset classic")]
pub struct Init {
    /// Where to write, or - for standard output
    #[arg(default_value = USUAL_FILE)]
    file: PathBuf,
    /// The game to start from: lesson, classic or chutes
    #[arg(long, value_name = "NAME", default_value = "lesson")]
    preset: String,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

impl Init {
    pub fn run(self) -> Outcome {
        let input = Origin::Preset(Preset::find(&self.preset)?).load(&[])?;
        write_game_file(&input.loaded.game, &input.origin.name(), &self.file, self.force)
    }
}

pub fn write_game_file(game: &Game, origin: &str, path: &Path, force: bool) -> Outcome {
    if !force {
        files::refuse_if_present(path)?;
    }
    files::write(path, game.to_file().as_bytes())?;
    if !files::is_standard(path) {
        terminal::say(&format!("Wrote {0} from {origin}. Edit it, then run: snakes build {0}", path.display()));
    }
    Ok(Status::Done)
}
