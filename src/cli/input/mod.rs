//! Which game a command is about, and loading it.

pub mod changes;
mod named_files;
pub mod request;
pub mod source;

use std::path::{Path, PathBuf};

use changes::{Changes, typed};
use clap::{Arg, ArgAction};
use request::{Origin, Request};
use source::Source;

use super::files::output;
use super::terminal::{self, Outcome};
use crate::game::Game;
use crate::gamefile::{self, Loaded};
use crate::review::Purpose;

pub const USUAL_FILE: &str = "snakes.json";

#[derive(clap::Args)]
pub struct GameArgs {
    /// A game file, a table, a page built earlier, or - for standard input [default: snakes.json if it exists,
    /// else the lesson]
    #[arg(value_name = "GAME", num_args = 1, action = ArgAction::Set)]
    file: Vec<PathBuf>,
    /// A built-in game in place of GAME: lesson, classic, chutes, habits, quiz, class, tables or speaking
    #[arg(long, value_name = "NAME", conflicts_with = "file")]
    preset: Option<String>,
    #[command(flatten)]
    pub changes: Changes,
}

/// Lets GAME be given many times.
pub fn several(game: Arg) -> Arg {
    game.num_args(1..).action(ArgAction::Append)
}

/// Pairs each request with its name, for a batch.
pub fn named<'a>(requests: impl IntoIterator<Item = &'a Request>) -> impl Iterator<Item = (String, &'a Request)> {
    requests.into_iter().map(|request| (request.origin.name(), request))
}

/// A game, and where it came from.
pub struct Input {
    pub loaded: Loaded,
    pub request: Request,
    /// The name for what is made from it.
    pub stem: Option<String>,
    /// The game before the edits, if a scenario states no events of its own.
    unedited: Option<Game>,
}

impl GameArgs {
    pub fn is_implied(&self) -> bool {
        self.file.is_empty() && self.preset.is_none()
    }

    pub fn request(&self) -> Outcome<Request> {
        let origin = match (self.file.first(), &self.preset) {
            (Some(file), _) => Origin::File(file.clone()),
            (None, Some(preset)) => Origin::preset(preset)?,
            (None, None) if Path::new(USUAL_FILE).symlink_metadata().is_ok() => Origin::File(USUAL_FILE.into()),
            (None, None) => Origin::preset("lesson")?,
        };
        Request::new(origin, &self.changes)
    }

    /// For a command whose GAME was made [`several`].
    pub fn requests(&self) -> Outcome<Vec<Request>> {
        let first = self.request()?;
        let of =
            |file: &PathBuf| Request { origin: Origin::File(file.clone()), is_one_of_several: true, ..first.clone() };
        Ok(if self.file.len() > 1 { self.file.iter().map(of).collect() } else { vec![first] })
    }

    pub fn load(&self) -> Outcome<Input> {
        Input::of(self.request()?)
    }

    /// Says which game is used if none was named, for a command that does not say so otherwise.
    pub fn say_if_implied(&self, request: &Request) {
        if self.is_implied() {
            terminal::say(&format!("Using {}.", request.origin.name()));
        }
    }
}

impl Input {
    pub fn of(request: Request) -> Outcome<Self> {
        let source = Source::of(request)?;
        let loaded = source.load_strict()?;
        let lacks_a_point = loaded.game.scenarios.iter().any(|scenario| scenario.expect.shows.is_empty());
        let unedited = (lacks_a_point && !source.edits().is_empty()).then(|| source.unedited(&loaded.game)).flatten();
        Ok(Self { loaded, stem: source.stem(), request: source.request, unedited })
    }

    /// Shows the warnings, or fails with the errors.
    pub fn reviewed(mut self, purpose: Purpose) -> Outcome<Self> {
        let reviewed = self.loaded.reviewed_after(self.unedited.as_ref(), purpose);
        self.loaded = reviewed.map_err(|faults| self.request.render(&faults))?;
        terminal::report(self.request.render(&self.loaded.report));
        Ok(self)
    }

    /// With the tape of `--rolls` in place of its scenarios.
    pub fn with_rolls(mut self, rolls: &str) -> Outcome<Self> {
        self.loaded = gamefile::with_tape(self.loaded, &typed("--rolls ", rolls))?;
        Ok(self)
    }

    /// Writes the game as a file, or prints it. Only `force` replaces a file, and nothing replaces the one that was read.
    pub fn write_game(&self, path: &Path, force: bool) -> Outcome {
        self.request.refuse_as_output(path)?;
        output::write_game_file(&self.loaded.game, &self.request.origin.name(), path, force)
    }
}
