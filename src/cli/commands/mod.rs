//! One file for each command.

mod analyze;
mod build;
mod convert;
mod design;
mod diff;
mod export;
mod extract;
mod init;
mod phrases;
mod repair;
mod schema;
mod trace;
mod verify;

pub use export::missing_export_command;

use clap::Subcommand;

use super::terminal::{self, Outcome};

#[derive(Subcommand)]
pub enum Command {
    Build(build::Build),
    Trace(trace::Trace),
    Analyze(analyze::Analyze),
    Init(init::Init),
    Extract(extract::Extract),
    Verify(verify::Verify),
    Diff(diff::Diff),
    Export(export::Export),
    Convert(convert::Convert),
    Repair(repair::Repair),
    Design(design::Design),
    Phrases(phrases::Phrases),
    Schema(schema::Schema),
    /// Print completions for a shell
    #[command(before_help = "Example:\n  source <(snakes completions bash)")]
    Completions {
        shell: clap_complete::Shell,
    },
}

/// `cli` describes the whole command line, for completions.
pub fn run(command: Command, cli: fn() -> clap::Command) -> Outcome {
    match command {
        Command::Build(command) => command.run(),
        Command::Trace(command) => command.run(),
        Command::Analyze(command) => command.run(),
        Command::Init(command) => command.run(),
        Command::Extract(command) => command.run(),
        Command::Verify(command) => command.run(),
        Command::Diff(command) => command.run(),
        Command::Export(command) => command.run(),
        Command::Convert(command) => command.run(),
        Command::Repair(command) => command.run(),
        Command::Design(command) => command.run(),
        Command::Phrases(command) => command.run(),
        Command::Schema(command) => command.run(),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut cli(), "snakes", &mut script);
            terminal::print(script)
        }
    }
}
