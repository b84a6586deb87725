//! The command line: all files, printing and exit codes.

mod batch;
mod commands;
mod destination;
mod files;
mod input;
mod terminal;

use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use commands::Command;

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
    /// Print only warnings, errors and the result that was asked for
    #[arg(short, long, global = true)]
    quiet: bool,
}

/// Runs the `snakes` command on this process's arguments.
pub fn main() -> ExitCode {
    let outcome = match Cli::try_parse() {
        Ok(cli) => {
            terminal::set_quiet(cli.quiet);
            commands::run(cli.command, Cli::command)
        }
        Err(usage) => {
            commands::missing_export_command(&usage).map_or_else(|| terminal::usage(&usage), |fault| Err(fault.into()))
        }
    };
    ExitCode::from(terminal::conclude(outcome) as u8)
}
