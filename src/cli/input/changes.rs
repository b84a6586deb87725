//! The flags that change a game before it is checked.

use std::path::Path;

use clap::{Arg, ArgAction, ArgMatches, Args, FromArgMatches};

use crate::cli::files;
use crate::cli::terminal::Outcome;
use crate::diagnostic::Shape;
use crate::gamefile::{Edit, Typed};

const SHAPES: [Shape; 3] = [Shape::Board, Shape::List, Shape::Questions];

/// `--with`, and then `--set` and `--unset` in the order given.
#[derive(Clone, Default)]
pub struct Changes {
    /// What `--as` asks a sheet or a text to be read as.
    pub shape: Option<Shape>,
    /// The edits of `--with` are missing until [`Self::read`] adds them.
    pub edits: Vec<Edit>,
    /// All changes as flags and their values, to repeat in a suggested command.
    pub flags: Vec<(&'static str, String)>,
}

impl Changes {
    /// Sets the game's language before all other edits.
    pub fn in_language(mut self, tag: &str) -> Self {
        self.edits.insert(0, Edit::setting_at("language", typed("--language ", tag)));
        self.flags.insert(0, ("--set", format!("language={tag}")));
        self
    }

    /// Sets the seconds for a turn after all other edits.
    pub fn set_seconds_per_turn(&mut self, seconds: &str) {
        let edit = format!("assume.seconds_per_turn={seconds}");
        self.edits.push(Edit::setting(typed("--set ", &edit)));
        self.flags.push(("--set", edit));
    }

    /// The files of `--with`.
    pub fn shared_files(&self) -> impl Iterator<Item = &Path> {
        self.flags.iter().filter(|(flag, _)| *flag == "--with").map(|(_, file)| Path::new(file))
    }

    /// Reads the files of `--with`, and puts their edits first.
    pub fn read(&self) -> Outcome<Self> {
        let overlay = |file| Ok(Edit::overlay(&files::name_of(file), &files::read(file)?)?);
        let overlays = self.shared_files().map(overlay).collect::<Outcome<Vec<_>>>()?;
        Ok(Self { edits: [overlays, self.edits.clone()].concat(), ..self.clone() })
    }

    /// The edits of `--with`, and then all the others.
    pub fn shared_and_own(&self) -> (&[Edit], &[Edit]) {
        self.edits.split_at(self.shared_files().count())
    }

    /// The paths that `--set` and `--unset` name.
    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.flags.iter().filter(|(flag, _)| *flag != "--with").filter_map(|(_, edit)| edit.split('=').next())
    }
}

/// A flag's value, for a message to point into.
pub fn typed(lead: &'static str, value: &str) -> Typed {
    Typed { source: "command line", lead, text: value.to_owned() }
}

impl Args for Changes {
    fn augment_args(command: clap::Command) -> clap::Command {
        let flag = |name| Arg::new(name).long(name).action(ArgAction::Append);
        let set = "Change the game before it is checked, as in rules.overshoot=bounce; VALUE is JSON, or else text";
        let shape = "Read a sheet or a text in this shape [default: decided from all of it]";
        command
            .arg(Arg::new("as").long("as").value_name("SHAPE").value_parser(SHAPES.map(Shape::word)).help(shape))
            .arg(flag("with").value_name("FILE").help("Lay a partial game file over the game, before any --set"))
            .arg(flag("set").value_name("PATH=VALUE").help(set))
            .arg(flag("unset").value_name("PATH").help("Remove a part of the game, as in board.snakes.22"))
    }

    fn augment_args_for_update(command: clap::Command) -> clap::Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for Changes {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given = |name, lead: &'static str, edit: fn(Typed) -> Edit| {
            let values = matches.get_many::<String>(name).into_iter().flatten();
            let changes = values.map(move |value| (edit(typed(lead, value)), (lead.trim_end(), value.clone())));
            matches.indices_of(name).into_iter().flatten().zip(changes)
        };
        let mut changes: Vec<_> =
            given("set", "--set ", Edit::setting).chain(given("unset", "--unset ", Edit::removing)).collect();
        changes.sort_by_key(|&(index, _)| index);
        let (edits, flags): (_, Vec<_>) = changes.into_iter().map(|(_, change)| change).unzip();
        let shared = matches.get_many::<String>("with").into_iter().flatten().map(|file| ("--with", file.clone()));
        let flags = shared.chain(flags).collect();
        let shape =
            matches.get_one::<String>("as").and_then(|word| SHAPES.into_iter().find(|shape| shape.word() == word));
        Ok(Self { shape, edits, flags })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}
