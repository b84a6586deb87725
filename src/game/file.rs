//! A game in its clean written form. The doc comments here are the JSON Schema's descriptions.

use std::collections::BTreeMap;

use schemars::{JsonSchema, Schema, generate::SchemaSettings, transform::RecursiveTransform};
use serde::Serialize;
use serde_json::Value;

use super::{
    ConnectionKind, Event, Expect, FORMAT, Faces, Features, Game, Overshoot, Place, Players, Roll, RollAgain, Scenario,
    Seat, Square, ThirdInARow, Words,
};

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
    rules: RulesFile,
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
    /// The words on any square. They never change a move.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    squares: BTreeMap<Square, WordsFile<'a>>,
}

#[derive(Serialize, JsonSchema)]
#[serde(untagged, deny_unknown_fields)]
enum WordsFile<'a> {
    Text(#[schemars(length(max = Words::LONGEST))] &'a str),
    Question {
        /// What the square says.
        #[schemars(length(max = Words::LONGEST))]
        text: &'a str,
        /// Hidden until a player asks for it.
        #[schemars(length(max = Words::LONGEST))]
        answer: &'a str,
    },
}

#[derive(Serialize, JsonSchema)]
#[schemars(deny_unknown_fields)]
struct RulesFile {
    /// A number N for faces 1 to N, or a list of equally likely faces. By default 6.
    die: Die,
    /// How many dice are thrown and added up. By default 1.
    #[schemars(range(min = 1, max = 2))]
    dice_per_roll: usize,
    /// Where tokens begin: 0 (off the board, the default) or 1.
    #[schemars(range(max = 1))]
    start: Square,
    /// What a roll past the finish does. By default "stay".
    overshoot: Overshoot,
    /// Whether a connection that ends on another's start goes on. By default false.
    chain: bool,
    /// The rolls that earn another, such as `[6]`; or "doubles" with two dice. By default none.
    roll_again_on: RollAgainFile,
    /// What the third such roll in one turn does. By default "play".
    third_in_a_row: ThirdInARow,
    /// The rolls on which a token may leave 0. By default, or if empty, any.
    enter_on: Vec<usize>,
}

#[derive(Serialize, JsonSchema)]
#[serde(untagged)]
enum Die {
    Sides(#[schemars(range(min = 1, max = 100))] usize),
    Faces(#[schemars(length(min = 1, max = 100), inner(range(min = 1, max = 100)))] Vec<usize>),
}

#[derive(Serialize, JsonSchema)]
#[serde(untagged)]
enum RollAgainFile {
    Rolls(Vec<usize>),
    Doubles(#[schemars(extend("const" = "doubles"))] &'static str),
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
    #[schemars(with = "Vec<Faces>")]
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
    crate::json::value(&GameFile {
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
            squares: game.words.iter().map(|(&square, words)| (square, written_words(words))).collect(),
        },
        players: &players.0,
        rules: RulesFile {
            die: rules.dice.plain_sides().map_or_else(|| Die::Faces(rules.dice.faces.clone()), Die::Sides),
            dice_per_roll: rules.dice.per_roll,
            start: rules.start,
            overshoot: rules.overshoot,
            chain: rules.chain,
            roll_again_on: match &rules.roll_again {
                RollAgain::On(rolls) => RollAgainFile::Rolls(rolls.iter().copied().collect()),
                RollAgain::Doubles => RollAgainFile::Doubles("doubles"),
            },
            third_in_a_row: rules.third_in_a_row,
            enter_on: rules.enter_on.iter().copied().collect(),
        },
        scenarios: game.scenarios.iter().map(|scenario| written_scenario(scenario, players)).collect(),
        page: game.page,
        phrases: &game.phrases,
    })
}

fn written_words(Words { text, answer, .. }: &Words) -> WordsFile<'_> {
    answer.as_ref().map_or(WordsFile::Text(text), |answer| WordsFile::Question { text, answer })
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
        // A tidy file spells out every key, but a reader needs only these two.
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
