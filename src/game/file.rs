//! The game file, and its JSON Schema, whose descriptions are the doc comments.
//!
//! The checked types write themselves. The few here are for the parts that cannot: a board keeps its connections in a
//! table, and a scenario needs the players' names.

use std::collections::BTreeMap;

use schemars::{JsonSchema, Schema, generate::SchemaSettings, transform::RecursiveTransform};
use serde::Serialize;
use serde_json::Value;

use super::{
    Action, Ask, Assume, Card, ConnectionKind, DeckOptions, Event, Expect, FORMAT, Faces, Features, Game, Look, Place,
    Players, Roll, Rules, Scenario, Seat, Square,
};

/// In a deck.
pub const MOST_CARDS: usize = 2000;

/// A Snakes and Ladders game, from which `snakes build` makes one HTML page.
#[derive(Serialize, JsonSchema)]
#[schemars(title = "snakes game file", deny_unknown_fields)]
struct GameFile<'a> {
    /// Where an editor finds this schema. Otherwise ignored.
    #[serde(rename = "$schema", skip_serializing_if = "Option::is_none")]
    schema: Option<&'a str>,
    /// The version of this file format.
    #[schemars(range(min = 1, max = FORMAT))]
    format: usize,
    /// The page's heading.
    title: &'a str,
    /// The author's own words, shown as plain text above the game.
    #[serde(skip_serializing_if = "Option::is_none")]
    intro: Option<&'a str>,
    /// The language of the page and the exports, as a BCP 47 tag such as "es". By default "en".
    #[serde(skip_serializing_if = "Option::is_none")]
    language: Option<&'a str>,
    /// The grid, with its ladders and snakes. Square 1 is bottom left; the last is the finish.
    board: BoardFile<'a>,
    /// Distinct names, in turn order.
    #[schemars(length(min = 1, max = Players::MOST), inner(length(min = 1, max = Players::LONGEST_NAME)))]
    players: &'a [String],
    /// The house rules. They combine freely.
    rules: &'a Rules,
    /// The cards that are asked, in a random order, or the path of a question bank inside the game file's folder.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = MOST_CARDS), extend("type" = ["array", "string"]))]
    questions: Vec<CardFile<'a>>,
    /// Makes a quiz of a list of words.
    #[serde(skip_serializing_if = "Option::is_none")]
    deck: Option<&'a DeckOptions>,
    /// What the odds, the minutes, `design` and the computer player take for granted.
    #[serde(skip_serializing_if = "Option::is_none")]
    assume: Option<Assume>,
    /// The theme, the colours and the logo.
    #[serde(skip_serializing_if = "Option::is_none")]
    look: Option<&'a Look>,
    /// Fixed tapes of rolls to step through.
    #[schemars(length(max = 100))]
    scenarios: Vec<ScenarioFile<'a>>,
    /// The optional parts of the page.
    page: Features,
    /// Your own wording: a Fluent pattern for any message that `snakes phrases` lists.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    phrases: &'a BTreeMap<String, String>,
}

#[derive(Serialize, JsonSchema)]
#[schemars(deny_unknown_fields)]
struct BoardFile<'a> {
    /// The number of rows. Give both rows and columns, or neither for 10 by 10.
    #[schemars(range(min = 1, max = 100))]
    rows: usize,
    /// The number of columns.
    #[schemars(range(min = 1, max = 100))]
    columns: usize,
    /// Each ladder's foot, and the higher square that it leads to.
    ladders: BTreeMap<Square, Square>,
    /// Each snake's head, and the lower square that it leads to.
    snakes: BTreeMap<Square, Square>,
    /// What a landing does on a square where no ladder or snake starts.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    #[schemars(with = "BTreeMap<Square, ActionFile>")]
    actions: &'a BTreeMap<Square, Action>,
    /// The words on any square. With an answer, they are its own question.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    squares: BTreeMap<Square, CardFile<'a>>,
}

#[derive(JsonSchema)]
#[serde(untagged)]
#[expect(dead_code, reason = "only the schema needs it")]
enum ActionFile {
    /// A step: so many squares on, or back if it is negative.
    Step(#[schemars(extend("not" = { "const": 0 }))] isize),
    Word(#[schemars(extend("enum" = Action::WORDS.map(|(word, _)| word)))] String),
}

#[derive(Serialize, JsonSchema)]
#[serde(untagged)]
enum CardFile<'a> {
    Text(#[schemars(length(max = Card::LONGEST))] &'a str),
    Whole(&'a Card),
}

#[derive(JsonSchema)]
#[serde(untagged)]
#[expect(dead_code, reason = "only the schema needs it")]
enum RollFile {
    Right(Faces),
    /// A roll whose question is answered wrong, such as "4x" or "3+4x".
    Wrong(#[schemars(pattern(r"^[0-9]+(\+[0-9]+)?x?$"))] String),
}

#[derive(Serialize, JsonSchema)]
#[schemars(deny_unknown_fields)]
struct ScenarioFile<'a> {
    /// Names the scenario in links and commands. By default "main", then "scenario-2" and so on.
    #[schemars(pattern(r"^[a-z0-9-]{1,40}$"))]
    id: &'a str,
    /// The words on its button. By default made from the id.
    name: &'a str,
    /// The author's own words, shown while it is loaded.
    #[serde(skip_serializing_if = "Option::is_none")]
    note: Option<&'a str>,
    /// Stages the scenario: players, by name or seat letter, and the squares they begin on.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    start: BTreeMap<String, PlaceFile>,
    /// Who rolls first, by name or seat letter. By default the first player.
    #[serde(skip_serializing_if = "Option::is_none")]
    first: Option<String>,
    /// The tape: one face for each roll, or a pair of faces with two dice.
    #[schemars(with = "Vec<RollFile>")]
    rolls: &'a [Roll],
    /// What the tape is meant to show. A build warns when this no longer holds.
    #[serde(skip_serializing_if = "Option::is_none")]
    expect: Option<ExpectFile>,
}

#[derive(Serialize, JsonSchema)]
#[schemars(deny_unknown_fields)]
pub struct ExpectFile {
    /// The scenario's point: events that its moves show, in this order.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    shows: Vec<Event>,
    /// The final square of each move.
    #[serde(skip_serializing_if = "Option::is_none")]
    finals: Option<Vec<PlaceFile>>,
    /// Where some or all of the players stand after the tape.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    positions: BTreeMap<String, PlaceFile>,
    /// Who is next after the tape; null after a win.
    #[serde(skip_serializing_if = "Option::is_none")]
    next: Option<Option<String>>,
    /// Who has won after the tape; null if nobody has.
    #[serde(skip_serializing_if = "Option::is_none")]
    winner: Option<Option<String>>,
}

#[derive(Serialize, JsonSchema)]
#[serde(untagged)]
enum PlaceFile {
    /// A square's number.
    Number(Square),
    /// The finish, or a square counted back from it, such as "finish-2".
    FromFinish(#[schemars(pattern(r"^finish(-[0-9]+)?$"))] String),
}

/// The game with every rule spelt out. Loading this gives the same game.
pub fn written(game: &Game) -> Value {
    let Game { board, rules, players, .. } = game;
    let connections = |kind| board.connections().filter(|c| c.kind == kind).map(|c| (c.from, c.to)).collect();
    let has_questions = !game.deck.is_empty() || rules.ask != Ask::Never;
    let mut file = crate::json::value(&GameFile {
        schema: None,
        format: FORMAT,
        title: &game.title,
        intro: game.intro.as_deref(),
        language: Some(game.language.as_str()).filter(|&tag| tag != "en"),
        board: BoardFile {
            rows: board.rows,
            columns: board.columns,
            ladders: connections(ConnectionKind::Climb),
            snakes: connections(ConnectionKind::Slide),
            actions: &board.actions,
            squares: game.words.iter().map(|(&square, words)| (square, written_card(words))).collect(),
        },
        players: &players.0,
        rules,
        questions: game.deck.iter().map(written_card).collect(),
        deck: (game.deck_options != DeckOptions::default()).then_some(&game.deck_options),
        assume: (has_questions || game.assume != Assume::default()).then_some(game.assume),
        look: (game.look != Look::default()).then_some(&game.look),
        scenarios: game.scenarios.iter().map(|scenario| written_scenario(scenario, players)).collect(),
        page: game.page,
        phrases: &game.phrases,
    });
    // A "never" that was only spelt out would silence a deck that is added later.
    if !has_questions && let Some(rules) = file["rules"].as_object_mut() {
        rules.shift_remove("ask");
    }
    file
}

fn written_card(card: &Card) -> CardFile<'_> {
    if card.is_only_text() { CardFile::Text(&card.text) } else { CardFile::Whole(card) }
}

fn written_scenario<'a>(scenario: &'a Scenario, players: &Players) -> ScenarioFile<'a> {
    ScenarioFile {
        id: &scenario.id,
        name: &scenario.name,
        note: scenario.note.as_deref(),
        start: written_positions(&scenario.start, players),
        first: (scenario.first != 0).then(|| players.reference(scenario.first)),
        rolls: &scenario.rolls,
        expect: (scenario.expect != Expect::default()).then(|| written_expect(&scenario.expect, players)),
    }
}

pub fn written_expect(expect: &Expect, players: &Players) -> ExpectFile {
    let player = |seat: Option<Seat>| seat.map(|seat| players.reference(seat));
    ExpectFile {
        shows: expect.shows.clone(),
        finals: expect.finals.as_ref().map(|finals| finals.iter().map(written_place).collect()),
        positions: written_positions(&expect.positions, players),
        next: expect.next.map(player),
        winner: expect.winner.map(player),
    }
}

fn written_positions(positions: &BTreeMap<Seat, Place>, players: &Players) -> BTreeMap<String, PlaceFile> {
    positions.iter().map(|(&seat, place)| (players.reference(seat), written_place(place))).collect()
}

fn written_place(place: &Place) -> PlaceFile {
    match *place {
        Place::On(square) => PlaceFile::Number(square),
        Place::BeforeFinish(0) => PlaceFile::FromFinish("finish".to_owned()),
        Place::BeforeFinish(distance) => PlaceFile::FromFinish(format!("finish-{distance}")),
    }
}

/// The JSON Schema of the clean form, in draft 7, which editors support best.
pub fn schema() -> Value {
    let tidy = RecursiveTransform(|schema: &mut Schema| {
        // A tidy file spells out every key, but a reader needs only these.
        if let Some(Value::Array(keys)) = schema.get_mut("required") {
            keys.retain(|key| key == "board" || key == "rolls");
        }
        // Validators do not know Rust's integer formats.
        if schema.get("format").is_some_and(Value::is_string) {
            schema.remove("format");
        }
    });
    let settings = SchemaSettings::draft07().with(|settings| settings.inline_subschemas = true);
    settings.with_transform(tidy).into_generator().into_root_schema_for::<GameFile>().to_value()
}
