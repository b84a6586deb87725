//! Which game a command is about, and loading it.

use std::path::{Path, PathBuf};

use clap::{Arg, ArgAction, ArgMatches, Args, FromArgMatches};

use super::reading::Reading;
use super::{Outcome, files, output, terminal};
use crate::diagnostic::Report;
use crate::game::Game;
use crate::load::{self, Edit, Loaded, Preset, Typed, is_markup};
use crate::review::Purpose;

pub const USUAL_FILE: &str = "snakes.json";
const COMMAND_LINE: &str = "command line";

#[derive(Args)]
pub struct GameArgs {
    /// A game file, a table, a page built earlier, or - for standard input [default: snakes.json if it exists,
    /// else the lesson]
    #[arg(value_name = "GAME")]
    file: Option<PathBuf>,
    /// A built-in game in place of GAME: lesson, classic, chutes or habits
    #[arg(long, value_name = "NAME", conflicts_with = "file")]
    preset: Option<String>,
    #[command(flatten)]
    pub edits: Edits,
}

/// `--set` and `--unset`, in the order given.
pub struct Edits(pub Vec<Edit>);

pub enum Origin {
    File(PathBuf),
    Preset(Preset),
}

/// A game, and where it came from.
pub struct Input {
    pub loaded: Loaded,
    pub origin: Origin,
    pub edits: Vec<Edit>,
    /// The game before the edits, if a scenario must take its point from there.
    unedited: Option<Game>,
    /// The name for what is made from it. A page or standard input suggests none.
    stem: Option<String>,
}

impl GameArgs {
    pub fn is_implied(&self) -> bool {
        self.file.is_none() && self.preset.is_none()
    }

    pub fn origin(&self) -> Outcome<Origin> {
        Ok(match (&self.file, &self.preset) {
            (Some(file), _) => Origin::File(file.clone()),
            (None, Some(preset)) => Origin::Preset(Preset::find(preset)?),
            (None, None) if Path::new(USUAL_FILE).symlink_metadata().is_ok() => Origin::File(USUAL_FILE.into()),
            (None, None) => Origin::Preset(Preset::find("lesson")?),
        })
    }

    pub fn load(&self) -> Outcome<Input> {
        self.origin()?.load(&self.edits.0)
    }

    /// For a command that has no closing line in which to say it.
    pub fn say_if_implied(&self, input: &Input) {
        if self.is_implied() {
            terminal::say(&format!("Using {}.", input.origin.name()));
        }
    }
}

impl Origin {
    pub fn name(&self) -> String {
        match self {
            Self::File(path) => files::name_of(path),
            Self::Preset(preset) => format!("the {} preset", preset.name),
        }
    }

    pub fn load(self, edits: &[Edit]) -> Outcome<Input> {
        let reading = Reading::of(self)?;
        let loaded = reading.strictly(edits, &[]);
        let loaded =
            loaded.map_err(|report| if edits.is_empty() { report } else { offer_to_drop_scenarios(report) })?;
        let lacks_a_point = loaded.game.scenarios.iter().any(|scenario| scenario.expect.shows.is_empty());
        let unedited = (lacks_a_point && !edits.is_empty()).then(|| reading.strictly(&[], &[]).ok()).flatten();
        let unedited = unedited.map(|loaded| loaded.game);
        let stem = match &reading.origin {
            Self::Preset(preset) => Some(preset.page_stem.to_owned()),
            Self::File(path) if files::is_standard(path) || is_markup(&reading.bytes) => None,
            Self::File(path) => path.file_stem().map(|stem| stem.to_string_lossy().into_owned()),
        };
        Ok(Input { loaded, origin: reading.origin, edits: edits.to_vec(), unedited, stem })
    }
}

pub fn read_game_file(path: &Path) -> Outcome<Vec<u8>> {
    files::read(path).map_err(|mut report| {
        if let (Ok(preset), [fault]) = (Preset::find(&path.to_string_lossy()), &mut report.diagnostics[..]) {
            fault.hint = Some(format!("for the built-in game, use --preset {}", preset.name));
        }
        report
    })
}

impl Input {
    /// Shows the warnings, or fails with the errors.
    pub fn reviewed(mut self, purpose: Purpose) -> Outcome<Self> {
        self.loaded = self.loaded.reviewed_after(self.unedited.as_ref(), purpose)?;
        super::repair::advise(&mut self.loaded.report, &self.origin, &self.edits);
        terminal::report(&self.loaded.report);
        Ok(self)
    }

    /// With the tape of `--rolls` in place of its scenarios.
    pub fn with_rolls(mut self, rolls: &str) -> Outcome<Self> {
        self.loaded = load::with_tape(self.loaded, &flag("--rolls ", rolls))?;
        Ok(self)
    }

    pub fn stem(&self) -> Option<&str> {
        self.stem.as_deref()
    }

    pub fn refuse_as_output(&self, path: &Path) -> Outcome<()> {
        match &self.origin {
            Origin::File(input) => files::refuse_to_replace(input, path),
            Origin::Preset(_) => Ok(()),
        }
    }

    /// Writes a game file that was made from this game, or prints it. Only `force` replaces a file, and nothing
    /// replaces the one that was read.
    pub fn write_game(&self, text: &str, path: &Path, force: bool) -> Outcome {
        self.refuse_as_output(path)?;
        output::write_game_file(text, &self.origin.name(), path, force)
    }
}

/// After a what-if about the dice, the scenarios may only be in the way.
fn offer_to_drop_scenarios(mut report: Report) -> Report {
    const MISFITS: [&str; 3] =
        ["problem-face-not-on-die", "problem-roll-needs-one-face", "problem-roll-needs-two-faces"];
    const WAYS_OUT: &str =
        "\nor mend the scenarios, with `snakes repair` and the same flags\nor leave them out, with --unset scenarios";
    for index in 0..report.diagnostics.len() {
        let fault = &report.diagnostics[index];
        let is_in_the_file = fault.labels.first().is_some_and(|&(span, _)| report.source(span).name != COMMAND_LINE);
        if is_in_the_file && fault.id().is_some_and(|id| MISFITS.contains(&id)) {
            *report.diagnostics[index].hint.get_or_insert_default() += WAYS_OUT;
        }
    }
    report
}

pub fn flag(lead: &'static str, value: &str) -> Typed {
    Typed { source: COMMAND_LINE, lead, text: value.to_owned() }
}

impl Args for Edits {
    fn augment_args(command: clap::Command) -> clap::Command {
        let flag = |name| Arg::new(name).long(name).action(ArgAction::Append);
        let set = "Change the game before it is checked, as in rules.overshoot=bounce; VALUE is JSON, or else text";
        command
            .arg(flag("set").value_name("PATH=VALUE").help(set))
            .arg(flag("unset").value_name("PATH").help("Remove a part of the game, as in board.snakes.22"))
    }

    fn augment_args_for_update(command: clap::Command) -> clap::Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for Edits {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given = |name, lead, edit: fn(Typed) -> Edit| {
            let values = matches.get_many::<String>(name).into_iter().flatten();
            matches.indices_of(name).into_iter().flatten().zip(values.map(move |value| edit(flag(lead, value))))
        };
        let mut edits: Vec<(usize, Edit)> =
            given("set", "--set ", Edit::setting).chain(given("unset", "--unset ", Edit::removing)).collect();
        edits.sort_by_key(|&(index, _)| index);
        Ok(Self(edits.into_iter().map(|(_, edit)| edit).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}
