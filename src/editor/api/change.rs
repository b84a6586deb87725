//! What a control can ask to be done to a game. `apply` does it.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::diagnostic::Fix;
use crate::game::{Seat, Square};

#[derive(Clone, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Change {
    /// From a plain control, which names its path in the game file as `--set` does.
    Set {
        path: String,
        #[cfg_attr(test, ts(type = "unknown"))]
        value: Value,
    },
    /// Like `Set`, from a field for a whole number. `range` is the least and the most that it may be.
    Number {
        path: String,
        value: String,
        #[cfg_attr(test, ts(optional))]
        range: Option<(u32, u32)>,
    },
    Connect {
        from: Square,
        to: Square,
    },
    /// Moves one end of the connection that starts on `start`.
    MoveEnd {
        start: Square,
        from: Square,
        to: Square,
    },
    /// Moves the whole of that connection, picked up over `from` and put down over `to`.
    MoveWhole {
        start: Square,
        from: Square,
        to: Square,
    },
    Disconnect {
        start: Square,
    },
    Write {
        card: CardAt,
        form: CardForm,
    },
    Act {
        square: Square,
        action: String,
        steps: String,
    },
    MoveCard {
        card: usize,
        place: String,
    },
    RemoveCard {
        card: usize,
    },
    Deck(DeckForm),
    /// Accepts a pupil's response, on the question that has this identity.
    Accept {
        card: String,
        response: String,
    },
    ClearWords,
    AddPictures {
        holder: Holder,
        pictures: Vec<NamedPicture>,
        #[serde(rename = "isBatch")]
        is_batch: bool,
    },
    RemovePicture {
        holder: Holder,
    },
    /// Removes the pictures of all squares.
    ClearPictures,
    Language {
        value: String,
    },
    Faces {
        value: String,
    },
    RollAgain {
        value: Vec<String>,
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
    Design(DesignGoal),
    AddScenario,
    RemoveScenarios {
        indices: Vec<usize>,
    },
    Scenario {
        index: usize,
        #[serde(flatten)]
        change: ScenarioChange,
    },
    Repair,
    /// Makes a change that the scenarios would not fit, and then repairs them.
    Mending {
        change: Box<Change>,
    },
    /// Applies the fix of a problem. If the problem refused a change, that change is `after`, and is made first.
    Fix {
        /// The script only hands it back.
        #[cfg_attr(test, ts(type = "unknown"))]
        fix: Fix,
        after: Option<Box<Change>>,
    },
}

/// Where a card is: on a square, or at an index of the deck.
#[derive(Clone, Copy, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "on", content = "at", rename_all = "kebab-case")]
pub enum CardAt {
    Square(Square),
    #[serde(rename = "card")]
    Deck(usize),
}

/// What a picture is for. With no number, it takes the first square that has none, or makes a new card.
#[derive(Clone, Copy, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "on", rename_all = "kebab-case")]
pub enum Holder {
    Square {
        #[cfg_attr(test, ts(optional))]
        at: Option<Square>,
    },
    Card {
        #[cfg_attr(test, ts(optional))]
        at: Option<usize>,
    },
    Logo,
}

#[derive(Clone, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct NamedPicture {
    /// The name of its file.
    pub name: String,
    pub stand_in: String,
}

/// What to lay out. Whatever is left out or empty stays as it is.
#[derive(Clone, Default, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(test, ts(optional_fields))]
#[serde(default)]
pub struct DesignGoal {
    pub minutes: Option<String>,
    pub size: Option<(usize, usize)>,
    pub ladders: String,
    pub snakes: String,
    pub seed: u64,
}

#[derive(Clone, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "part", content = "value", rename_all = "kebab-case")]
pub enum ScenarioChange {
    Rolls(String),
    First(Seat),
    Start(Seat, String),
    /// Adds an event to those that it must show.
    Show(String),
    /// Removes the event at this position.
    Unshow(usize),
}

/// All the fields, which travel together. The choices are the answer and the wrong ones, so it is always among them.
#[derive(Clone, Default, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default, rename_all = "camelCase")]
pub struct CardForm {
    pub text: String,
    pub answer: String,
    /// The wrong choices, one on each line.
    pub wrong: String,
    /// Other accepted answers, one on each line.
    pub also: String,
    /// The same, for the card backwards.
    pub also_backwards: String,
    pub explanation: String,
    pub exact: bool,
    pub within: String,
    pub keeps_order: bool,
    /// How many wrong choices come before the answer. It is empty for the usual place.
    pub place: String,
}

/// What is made of a list of words.
#[derive(Clone, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct DeckForm {
    pub both_ways: bool,
    pub choices: Option<usize>,
    /// That of the questions and that of the answers. Either is empty if it is not said.
    pub languages: (String, String),
}
