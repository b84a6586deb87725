//! The command line: all files, printing and exit codes. Each command has a file.

mod analyze;
mod batch;
mod build;
mod changes;
mod convert;
mod design;
mod destination;
mod diff;
mod excerpt;
mod export;
mod extract;
mod files;
mod init;
mod input;
mod keeping;
mod names;
mod origin;
mod outcome;
mod output;
mod phrases;
mod pictures;
mod reading;
mod repair;
mod request;
mod schema;
mod shell;
mod terminal;
mod trace;
mod verify;
mod watch;
mod work;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use outcome::Outcome;

const EXAMPLES: &str = "\
Examples:
  snakes build                           the 5 by 5 lesson, as output/snakes.html
  snakes build --preset classic          the full game, with a real die
  snakes build board.xlsx                your own board, from a spreadsheet
  snakes export poster --preset habits   a board with words on it, to print
  snakes init                            a snakes.json to edit
  snakes build --watch --open            its page, rebuilt on each save
  snakes build week1.json week2.json     a whole course at once
  snakes trace --set board.ladders.3=13  what a change would do to each move
  snakes analyze --preset chutes         how long a game takes, and who is favoured
  snakes extract page.html -o my.json    the game, back out of a page";

/// Turns a Snakes and Ladders game file into one self-contained HTML page.
#[derive(Parser)]
#[command(name = "snakes", bin_name = "snakes", version, before_help = EXAMPLES)]
#[command(after_help = "Exit status: 0 done, 1 a check found something, 2 bad usage, bad input or a failed write.")]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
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

/// Runs the `snakes` command on this process's arguments.
pub fn main() -> ExitCode {
    let outcome = match Cli::try_parse() {
        Ok(cli) => run(cli.command),
        Err(usage) => {
            export::lacking_its_command(&usage).map_or_else(|| terminal::usage(&usage), |fault| Err(fault.into()))
        }
    };
    ExitCode::from(terminal::conclude(outcome) as u8)
}

fn run(command: Command) -> Outcome {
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
            clap_complete::generate(shell, &mut Cli::command(), "snakes", &mut script);
            terminal::print(script)
        }
    }
}
