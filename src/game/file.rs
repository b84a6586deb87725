//! A game in its clean written form. The doc comments here are the JSON Schema's descriptions.

use std::collections::BTreeMap;

use schemars::{JsonSchema, Schema, generate::SchemaSettings, transform::RecursiveTransform};
use serde::Serialize;
use serde_json::{Number, Value};

use super::{
    Action, Ask, Assume, Card, ConnectionKind, Event, Expect, FORMAT, Faces, Features, Game, Look, Overshoot, Picture,
    Place, Players, Roll, RollAgain, Scenario, Seat, Square, Theme, ThirdInARow,
};

/// In a deck.
pub const MOST_CARDS: usize = 2000;
/// For a turn, or for a question.
pub const MOST_SECONDS: usize = 3600;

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
    /// The deck: cards that are asked when a token lands, in a random order.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = MOST_CARDS))]
    questions: Vec<CardFile<'a>>,
    /// What the odds, the minutes, `design` and the computer player take for granted.
    #[serde(skip_serializing_if = "Option::is_none")]
    assume: Option<AssumeFile>,
    /// The theme, the colours and the logo.
    #[serde(skip_serializing_if = "Option::is_none")]
    look: Option<LookFile<'a>>,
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
#[serde(untagged, deny_unknown_fields)]
enum CardFile<'a> {
    Text(#[schemars(length(max = Card::LONGEST))] &'a str),
    Question {
        /// What the square or the card says. Beside a picture it may be left out.
        #[serde(skip_serializing_if = "str::is_empty")]
        #[schemars(length(max = Card::LONGEST))]
        text: &'a str,
        /// A PNG, JPEG, GIF or WebP: a path inside the game file's folder, or a `data:` URI.
        #[serde(skip_serializing_if = "Option::is_none")]
        picture: Option<&'a str>,
        /// The right answer. Without one, the class judges.
        #[serde(skip_serializing_if = "str::is_empty")]
        #[schemars(length(max = Card::LONGEST))]
        answer: &'a str,
        /// Other answers that count as right when they are typed.
        #[serde(skip_serializing_if = "<[_]>::is_empty")]
        #[schemars(inner(length(max = Card::LONGEST)))]
        also: &'a [String],
        /// The answers to choose from, with the right one among them.
        #[serde(skip_serializing_if = "<[_]>::is_empty")]
        #[schemars(length(min = 2, max = 6), inner(length(max = Card::LONGEST)))]
        choices: &'a [String],
        /// Why the answer is right.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[schemars(length(max = Card::LONGEST))]
        explanation: Option<&'a str>,
        /// Whether a typed answer must be the very same text, with its capitals and accents. By default false.
        #[serde(skip_serializing_if = "Option::is_none")]
        exact: Option<bool>,
        /// How far off a typed number may be, and still be right.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[schemars(range(min = 0))]
        within: Option<Number>,
        /// Whether the choices are shuffled, where that keeps them true. By default true.
        #[serde(skip_serializing_if = "Option::is_none")]
        shuffle: Option<bool>,
    },
}

#[derive(Serialize, JsonSchema)]
#[schemars(deny_unknown_fields)]
struct AssumeFile {
    /// How often a question is answered right. By default 75.
    #[schemars(range(min = 1, max = 99))]
    right_percent: usize,
    /// How long a turn takes, without its questions. By default 10.
    #[schemars(range(min = 0.1, max = MOST_SECONDS))]
    seconds_per_turn: Number,
    /// How long a question takes. By default 20.
    #[schemars(range(min = 0, max = MOST_SECONDS))]
    seconds_per_question: Number,
}

#[derive(Serialize, JsonSchema)]
#[schemars(deny_unknown_fields)]
struct LookFile<'a> {
    /// How the board is drawn. By default "plain".
    theme: Theme,
    /// Colours such as "#ffd95e", which the squares take in turn.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(min = 1, max = Look::MOST_COLORS), inner(pattern(r"^#[0-9a-fA-F]{6}$")))]
    colors: Vec<String>,
    /// A PNG, JPEG, GIF or WebP: a path inside the game file's folder, or a `data:` URI.
    #[serde(skip_serializing_if = "Option::is_none")]
    logo: Option<&'a str>,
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
    /// Whether a token goes on where a connection or a step leads to another. By default false.
    chain: bool,
    /// The rolls that earn another, such as `[6]`; or "doubles" with two dice. By default none.
    roll_again_on: RollAgainFile,
    /// What the third such roll in one turn does. By default "play".
    third_in_a_row: ThirdInARow,
    /// The rolls on which a token may leave 0. By default, or if empty, any.
    enter_on: Vec<usize>,
    /// Which landings ask a question. By default "landings" if there is a deck, or else "never".
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Ask")]
    ask: Option<Ask>,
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
            actions: &board.actions,
            squares: game.words.iter().map(|(&square, words)| (square, written_card(words))).collect(),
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
            // A "never" that was only spelt out would silence a deck that is added later.
            ask: has_questions.then_some(rules.ask),
        },
        questions: game.deck.iter().map(written_card).collect(),
        assume: (has_questions || game.assume != Assume::default()).then(|| written_assume(game.assume)),
        look: (game.look != Look::default()).then(|| LookFile {
            theme: game.look.theme,
            colors: game.look.colors.iter().map(ToString::to_string).collect(),
            logo: game.look.logo.as_ref().map(Picture::address),
        }),
        scenarios: game.scenarios.iter().map(|scenario| written_scenario(scenario, players)).collect(),
        page: game.page,
        phrases: &game.phrases,
    })
}

fn written_card(card: &Card) -> CardFile<'_> {
    let Card { text, picture, answer, also, choices, explanation, exact, within, shuffle } = card;
    if card.is_only_text() {
        return CardFile::Text(text);
    }
    CardFile::Question {
        text,
        picture: picture.as_ref().map(Picture::address),
        answer: answer.as_deref().unwrap_or_default(),
        also,
        choices,
        explanation: explanation.as_deref(),
        exact: exact.then_some(true),
        within: within.map(plain),
        shuffle: (!shuffle).then_some(false),
    }
}

/// 10, and not 10.0.
fn plain(number: f64) -> Number {
    number.to_string().parse().expect("a game's numbers are finite")
}

fn written_assume(assume: Assume) -> AssumeFile {
    AssumeFile {
        right_percent: assume.right_percent,
        seconds_per_turn: plain(assume.seconds_per_turn),
        seconds_per_question: plain(assume.seconds_per_question),
    }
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
