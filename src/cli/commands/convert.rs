use std::path::PathBuf;

use crate::cli::files;
use crate::cli::input::GameArgs;
use crate::cli::terminal::{Outcome, refuse};
use crate::i18n::message;
use crate::review::Purpose;

/// Print any game, such as a spreadsheet's, as a tidy game file
#[derive(clap::Args)]
#[command(before_help = "Examples:
  snakes convert habits.xlsx -o habits.json
  snakes convert board.csv --set board.rows=6 --set board.columns=6")]
pub struct Convert {
    #[command(flatten)]
    game: GameArgs,
    /// Where to write, or - for standard output
    #[arg(short, long, value_name = "FILE", default_value = "-")]
    output: PathBuf,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

impl Convert {
    pub fn run(self) -> Outcome {
        // No spreadsheet program would open what is written under such a name.
        if files::ends_in(&self.output, &["xlsx", "xls", "ods", "csv", "tsv"]) {
            let why = message!("problem-output-is-a-sheet", file = files::name_of(&self.output));
            return refuse(why, message!("problem-output-is-a-sheet-advice"));
        }
        let input = self.game.load()?.reviewed(Purpose::Study)?;
        self.game.say_if_implied(&input.request);
        input.write_game(&self.output, self.force)
    }
}
