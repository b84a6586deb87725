//! What a control can do to a game. A change rewrites the tidy file, and `load` has the last word on it.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::layout::{self, Layout};
use super::lessons::{self, Part};
use super::refusal::{Reader, Refusal};
use super::settings::{self, Setting};
use super::{board, words};
use crate::game::file::written;
use crate::game::{Game, Seat, Square};
use crate::wording::{Message, message};

#[derive(Clone, Deserialize, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Change {
    Connect {
        from: Square,
        to: Square,
    },
    /// Of the connection that starts on `start`.
    MoveEnd {
        start: Square,
        from: Square,
        to: Square,
    },
    Disconnect {
        start: Square,
    },
    Text {
        square: Square,
        words: String,
    },
    Answer {
        square: Square,
        words: String,
    },
    ClearWords,
    Set {
        setting: Setting,
        value: String,
    },
    Resize {
        rows: String,
        columns: String,
    },
    Players {
        count: usize,
    },
    Rename {
        seat: Seat,
        name: String,
    },
    Design(Layout),
    AddScenario,
    RemoveScenarios {
        indices: Vec<usize>,
    },
    Scenario {
        index: usize,
        #[serde(flatten)]
        part: Part,
    },
    Repair,
    /// A change that the scenarios' rolls or squares stand in the way of.
    Mending {
        change: Box<Change>,
    },
}

/// A game, and what there is to tell of how it came about.
pub struct Changed {
    pub game: Game,
    pub notes: Vec<String>,
    /// The part that could not be done.
    pub undone: Option<Refusal>,
    /// What might well be done next.
    pub suggestion: Option<Refusal>,
}

/// A game file that is still to be checked, and what to tell if it passes.
pub struct Draft {
    pub file: Value,
    pub notes: Vec<Message>,
}

impl From<Value> for Draft {
    fn from(file: Value) -> Self {
        Self { file, notes: Vec::new() }
    }
}

impl From<Game> for Changed {
    fn from(game: Game) -> Self {
        Self { game, notes: Vec::new(), undone: None, suggestion: None }
    }
}

impl Change {
    pub fn apply(&self, game: &Game, reader: &Reader) -> Result<Changed, Refusal> {
        match self {
            Self::Design(order) => layout::design(game, order, reader),
            Self::AddScenario => lessons::add(game, reader),
            Self::RemoveScenarios { indices } => Ok(lessons::remove(game, indices).into()),
            Self::Scenario { index, part } => lessons::edit(game, *index, part, reader),
            Self::Repair => Ok(lessons::repair(game, reader)),
            Self::Mending { change } => Ok(lessons::carry_over(game, change.without_scenarios(game, reader)?, reader)),
            _ => match self.checked(game, reader) {
                Err(_) if !game.scenarios.is_empty() => {
                    self.without_scenarios(game, reader)?;
                    let mending = Self::Mending { change: Box::new(self.clone()) };
                    let refusal = reader.refuse(message!("editor-scenarios-misfit"));
                    Err(refusal.offering(reader.say(message!("editor-scenarios-misfit-offer")), mending))
                }
                checked => checked,
            },
        }
    }

    fn without_scenarios(&self, game: &Game, reader: &Reader) -> Result<Game, Refusal> {
        self.checked(&Game { scenarios: Vec::new(), ..game.clone() }, reader).map(|changed| changed.game)
    }

    fn checked(&self, before: &Game, reader: &Reader) -> Result<Changed, Refusal> {
        let Draft { file, notes } = self.rewritten(before, reader)?;
        let game = lessons::with_lost_points_stated(reader.checked(&file)?, before);
        let notes = notes.into_iter().map(|note| reader.say(note)).collect();
        Ok(Changed { notes, suggestion: layout::after_resizing(before, &game, reader), undone: None, game })
    }

    fn rewritten(&self, game: &Game, reader: &Reader) -> Result<Draft, Refusal> {
        let file = match self {
            &Self::MoveEnd { start, from, to } => return board::move_end(game, start, from, to, reader),
            &Self::Disconnect { start } => return Ok(board::disconnect(game, start, reader)),
            &Self::Connect { from, to } => board::connect(game, from, to),
            Self::Text { square, words } => words::write(game, *square, "text", words),
            Self::Answer { square, words } => words::write(game, *square, "answer", words),
            Self::ClearWords => words::clear(game),
            Self::Set { setting, value } => setting.set(game, value, reader)?,
            Self::Resize { rows, columns } => layout::resize(game, rows, columns, reader)?,
            &Self::Players { count } => with(written(game), "players", json!(settings::seated(game, count))),
            Self::Rename { seat, name } => settings::renamed(game, *seat, name),
            _ => written(game),
        };
        Ok(file.into())
    }
}

/// `file`, with `value` at a path of keys.
pub fn with(mut file: Value, path: &str, value: Value) -> Value {
    *path.split('.').fold(&mut file, |part, key| &mut part[key]) = value;
    file
}
