mod in_place;

use std::path::{Path, PathBuf};

use super::input::{GameArgs, Origin};
use super::output::{self, Old};
use super::reading::Reading;
use super::terminal::{self, shell_word};
use super::{Outcome, Status, files};
use crate::author::repair_after;
use crate::diagnostic::{Diagnostic, Level, Report};
use crate::game::Game;
use crate::load::Edit;
use crate::text::{capitalized, printable};
use in_place::Rewritten;

/// Mend each scenario, with the fewest changes, so that it shows its events again
#[derive(clap::Args)]
#[command(before_help = "Examples:
  snakes repair week3.json --write                          after an edit; its comments stay
  snakes repair mailed.html --set board.ladders.3=13 -o week4.json")]
pub struct Repair {
    #[command(flatten)]
    game: GameArgs,
    /// Where to write the game file, or - for standard output
    #[arg(short, long, value_name = "FILE", default_value = "-")]
    output: PathBuf,
    /// Replace that file if it exists
    #[arg(long)]
    force: bool,
    /// Change the game file itself, --set and --unset included, and keep its comments
    #[arg(long, conflicts_with_all = ["output", "preset"])]
    write: bool,
}

impl Repair {
    pub fn run(self) -> Outcome {
        let (reading, edits) = (Reading::of(self.game.origin()?)?, &self.game.edits.0);
        let loaded = reading.load(edits)?;
        reading.check_output(&self.output, self.force)?;
        terminal::report(&loaded.report);
        let before = reading.unedited(edits, &loaded.game);
        let repair = repair_after(&loaded.game, before.as_ref().unwrap_or(&loaded.game));
        let in_place = self.write.then(|| rewritten(&reading, before.as_ref(), &repair.game)).transpose()?;

        let name = reading.origin.name();
        if self.game.is_implied() {
            terminal::say(&format!("Using {name}."));
        }
        if repair.report.diagnostics.is_empty() {
            terminal::say("No scenario needs mending.");
        }
        tell(&repair.report);
        match in_place {
            None => drop(output::write_game_file(&repair.game.to_file(), &name, &self.output, self.force)?),
            Some(_) if before.as_ref() == Some(&repair.game) => {}
            Some((path, Rewritten { text, keeps_layout })) => {
                let old = if keeps_layout { Old::Replaced } else { Old::Kept("its layout could not stay") };
                output::write(path, text.as_bytes(), if self.force { Old::Forced } else { old })?;
                terminal::say(&format!("Changed {name}."));
            }
        }
        Ok(if repair.unmended.is_empty() { Status::Done } else { Status::Found })
    }
}

fn rewritten<'a>(reading: &'a Reading, before: Option<&Game>, after: &Game) -> Outcome<(&'a Path, Rewritten)> {
    let rewritten = match &reading.origin {
        Origin::File(path) if !files::is_standard(path) => {
            before.and_then(|before| in_place::rewritten(&reading.bytes, before, after)).map(|text| (&**path, text))
        }
        _ => None,
    };
    rewritten.ok_or_else(|| {
        Diagnostic::error(format!("--write cannot change {} in place", reading.origin.name()))
            .hint(format!("it edits game files in the usual form; write a new one with -o {}", free_name()))
            .into()
    })
}

/// A note is one plain line here, since there may be many and they have no place to show.
pub fn tell(report: &Report) {
    for diagnostic in &report.diagnostics {
        match diagnostic.level {
            Level::Note => terminal::say(&format!("{}.", capitalized(&diagnostic.message))),
            _ => terminal::report(&diagnostic.clone().into()),
        }
    }
    if report.left_out > 0 {
        terminal::say(&format!("... and {} more", report.left_out));
    }
}

/// Puts the very command into each warning that advises a repair.
pub fn advise(report: &mut Report, origin: &Origin, edits: &[Edit]) {
    let is_lost =
        |fault: &&mut Diagnostic| matches!(fault.id(), Some("problem-point-lost" | "problem-point-without-rolls"));
    for fault in report.diagnostics.iter_mut().filter(is_lost) {
        fault.hint = Some(format!("to get the nearest rolls that do, run:\n{}", command(origin, edits, &[])));
    }
}

/// The command that mends a game, to paste into any shell. `points` are more edits, as `PATH=VALUE`.
pub fn command(origin: &Origin, edits: &[Edit], points: &[String]) -> String {
    let (game, is_a_game_file) = match origin {
        Origin::Preset(preset) => (format!("--preset {}", preset.name), false),
        Origin::File(path) if files::is_standard(path) => ("-".to_owned(), false),
        Origin::File(path) => {
            let is_json = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("json"));
            (shell_word(&printable(&path.to_string_lossy())), is_json)
        }
    };
    let typed = edits.iter().map(Edit::typed).map(|typed| (typed.lead, &typed.text));
    let flags = typed.chain(points.iter().map(|point| ("--set ", point)));
    let flags = flags.map(|(flag, edit)| format!(" {flag}{}", pastable(edit)));
    // A what-if must not find its way into the file.
    let output = if is_a_game_file && edits.is_empty() { "--write".to_owned() } else { format!("-o {}", free_name()) };
    format!("snakes repair {game}{} {output}", flags.collect::<String>())
}

fn free_name() -> String {
    let name = |number| if number == 1 { "mended.json".to_owned() } else { format!("mended-{number}.json") };
    (1..100).map(name).find(|name| Path::new(name).symlink_metadata().is_err()).unwrap_or_else(|| name(1))
}

fn pastable(edit: &str) -> String {
    let is_json = edit.split_once('=').is_some_and(|(_, value)| value.starts_with(['[', '{', '"']));
    match edit {
        _ if edit.chars().all(|c| c.is_alphanumeric() || "-_.=".contains(c)) => edit.to_owned(),
        // Windows PowerShell drops double quotes from an argument, and a game file takes single ones too.
        _ if is_json && !edit.contains(['\'', '\\']) => shell_word(&printable(&edit.replace('"', "'"))),
        _ => shell_word(&printable(edit)),
    }
}
