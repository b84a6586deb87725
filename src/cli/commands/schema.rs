use std::path::PathBuf;

use crate::cli::files::output;
use crate::cli::terminal::Outcome;
use crate::game::file;
use crate::json;

/// Print the JSON Schema of a game file
#[derive(clap::Args)]
#[command(before_help = "Example:\n  snakes schema -o snakes.schema.json")]
pub struct Schema {
    /// Where to write, or - for standard output
    #[arg(short, long, value_name = "FILE", default_value = "-")]
    output: PathBuf,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

impl Schema {
    pub fn run(self) -> Outcome {
        output::write_new(&json::tidy(&file::schema()), &self.output, self.force, ".")
    }
}
