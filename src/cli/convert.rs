use std::path::{Path, PathBuf};

use super::Outcome;
use super::input::GameArgs;
use crate::diagnostic::Diagnostic;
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
        refuse_a_sheet(&self.output)?;
        let input = self.game.load()?.reviewed(Purpose::Study)?;
        self.game.say_if_implied(&input);
        input.write_game(&input.loaded.game.to_file(), &self.output, self.force)
    }
}

/// No spreadsheet program would open what is written under such a name.
fn refuse_a_sheet(output: &Path) -> Outcome<()> {
    let ending = output.extension().unwrap_or_default();
    if !["xlsx", "xls", "ods", "csv", "tsv"].iter().any(|sheet| ending.eq_ignore_ascii_case(sheet)) {
        return Ok(());
    }
    let message = format!("convert writes a game file and no sheet, so {} is not replaced or made", output.display());
    Err(Diagnostic::error(message).hint("choose a name that ends in .json").into())
}
