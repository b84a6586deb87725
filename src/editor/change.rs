//! What a control can do to a game. A change rewrites the tidy file, and `load` has the last word on it.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::board;
use super::layout::{self, Layout};
use super::lessons::{self, Part};
use super::refusal::{Reader, Refusal};
use super::settings::{self, Setting};
use crate::game::file::written;
use crate::game::{Game, Seat, Square};
use crate::wording::message;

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
}

impl From<Game> for Changed {
    fn from(game: Game) -> Self {
        Self { game, notes: Vec::new(), undone: None }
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
                Ok(changed) => Ok(lessons::with_lost_points_stated(changed, game).into()),
                Err(refusal) if game.scenarios.is_empty() => Err(refusal),
                Err(_) => {
                    self.without_scenarios(game, reader)?;
                    let mending = Self::Mending { change: Box::new(self.clone()) };
                    let refusal = reader.refuse(message!("editor-scenarios-misfit"));
                    Err(refusal.offering(reader.say(message!("editor-scenarios-misfit-offer")), mending))
                }
            },
        }
    }

    fn without_scenarios(&self, game: &Game, reader: &Reader) -> Result<Game, Refusal> {
        self.checked(&Game { scenarios: Vec::new(), ..game.clone() }, reader)
    }

    fn checked(&self, game: &Game, reader: &Reader) -> Result<Game, Refusal> {
        reader.checked(&self.rewritten(game, reader)?)
    }

    fn rewritten(&self, game: &Game, reader: &Reader) -> Result<Value, Refusal> {
        match self {
            &Self::Connect { from, to } => Ok(board::connect(game, from, to)),
            &Self::MoveEnd { start, from, to } => Ok(board::move_end(game, start, from, to)),
            &Self::Disconnect { start } => Ok(board::disconnect(game, start)),
            Self::Text { square, words } => Ok(board::write(game, *square, "text", words)),
            Self::Answer { square, words } => Ok(board::write(game, *square, "answer", words)),
            Self::Set { setting, value } => setting.set(game, value, reader),
            Self::Resize { rows, columns } => layout::resize(game, rows, columns, reader),
            &Self::Players { count } => Ok(with(written(game), "players", json!(settings::seated(game, count)))),
            Self::Rename { seat, name } => Ok(settings::renamed(game, *seat, name)),
            _ => Ok(written(game)),
        }
    }
}

/// `file`, with `value` at a path of keys.
pub fn with(mut file: Value, path: &str, value: Value) -> Value {
    *path.split('.').fold(&mut file, |part, key| &mut part[key]) = value;
    file
}
