//! What a control can ask to be done to a game. `apply` does it.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::diagnostic::Fix;
use crate::game::{Seat, Square};

#[derive(Clone, Deserialize, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Change {
    /// From a plain control, which names its path in the game file as `--set` does.
    Set {
        path: String,
        value: Value,
    },
    /// The same from a field for a whole number, which may have a least and a most.
    Number {
        path: String,
        value: String,
        range: Option<(u32, u32)>,
    },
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
    /// The same connection, picked up over `from` and put down over `to`.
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
    /// Those of all squares.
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
    Design(Wish),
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
    /// A change that the scenarios' rolls or squares stand in the way of.
    Mending {
        change: Box<Change>,
    },
    /// What mends a problem of the game, or of a change that was refused.
    Fix {
        fix: Fix,
        after: Option<Box<Change>>,
    },
}

/// Where a card is: on a square, or at an index of the deck.
#[derive(Clone, Copy, Deserialize, Serialize)]
#[serde(tag = "on", content = "at", rename_all = "kebab-case")]
pub enum CardAt {
    Square(Square),
    #[serde(rename = "card")]
    Deck(usize),
}

/// What a picture is for. With no number, it takes the first square that has none, or makes a new card.
#[derive(Clone, Copy, Deserialize, Serialize)]
#[serde(tag = "on", rename_all = "kebab-case")]
pub enum Holder {
    Square { at: Option<Square> },
    Card { at: Option<usize> },
    Logo,
}

#[derive(Clone, Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct NamedPicture {
    /// That of her file.
    pub name: String,
    pub stand_in: String,
}

/// What to lay out. Whatever is left out or empty stays as it is.
#[derive(Clone, Default, Deserialize, Serialize)]
#[serde(default)]
pub struct Wish {
    pub minutes: Option<String>,
    pub size: Option<(usize, usize)>,
    pub ladders: String,
    pub snakes: String,
    pub seed: u64,
}

#[derive(Clone, Deserialize, Serialize)]
#[serde(tag = "part", content = "value", rename_all = "kebab-case")]
pub enum ScenarioChange {
    Rolls(String),
    First(Seat),
    Start(Seat, String),
    /// One more event, at the end.
    Show(String),
    /// The event at this position.
    Unshow(usize),
}

/// All the fields, which travel together. The choices are the answer and the wrong ones, so it is always among them.
#[derive(Clone, Default, Deserialize, Serialize)]
#[serde(default, rename_all = "camelCase")]
pub struct CardForm {
    pub text: String,
    pub answer: String,
    /// One on each line.
    pub wrong: String,
    /// Likewise.
    pub also: String,
    pub explanation: String,
    pub exact: bool,
    pub within: String,
    pub keeps_order: bool,
    /// How many wrong choices come before the answer. It is empty for the usual place.
    pub place: String,
}
