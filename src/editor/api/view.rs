//! All that the editor shows of a game, but for its length.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use serde_json::{Value, json};

use super::change::DeckForm;
use super::locale::{Choice, Locale, choice, sentences};
use super::outcome::Offer;
use super::recent::Tidy;
use super::{apply, board, cards, files};
use crate::diagnostic::Fix;
use crate::draw::{self, Layout, Usage};
use crate::engine::{Move, trace};
use crate::game::file::written;
use crate::game::{Connection, ConnectionKind, Event, Game, Scenario, Square};
use crate::i18n::{Catalog, message};
use crate::review::{self, event_name};
use crate::text::joined;
use crate::{Level, Loaded, Problem, Purpose};

/// How many of a scenario's moves are listed. The page's preview shows them all.
const MOST_MOVES: usize = 40;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct GameView {
    /// The tidy game file, with a stand-in for each picture. There is no other state.
    game: String,
    /// What that file is saved as.
    file_name: String,
    /// Changes only when the way that the game plays does.
    play: String,
    /// SVG.
    board: String,
    scrolls: bool,
    connections: Vec<ConnectionView>,
    words: BTreeMap<Square, cards::CardView>,
    actions: BTreeMap<Square, board::ActionView>,
    idle_words: board::ActionOffers,
    /// After a change, a card that is as it was, and in the same place, is left out.
    deck: Vec<Option<cards::CardView>>,
    deck_form: DeckForm,
    /// Whether any landing asks a question.
    asks: bool,
    /// By path, the settings that the file may leave out.
    #[cfg_attr(test, ts(type = "Record<string, string | number | boolean>"))]
    unwritten: BTreeMap<&'static str, Value>,
    faces: String,
    roll_again: Vec<Choice>,
    enter_on: Vec<Choice>,
    scenarios: Vec<ScenarioView>,
    warnings: Vec<Warning>,
    /// Whether a scenario needs repair.
    spoilt: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ConnectionView {
    #[cfg_attr(test, ts(type = r#""climb" | "slide""#))]
    kind: ConnectionKind,
    from: Square,
    to: Square,
    label: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ScenarioView {
    id: String,
    name: String,
    note: String,
    rolls: String,
    #[cfg_attr(test, ts(as = "Vec<String>"))]
    shows: Vec<Event>,
    first: String,
    /// By seat.
    start: Vec<String>,
    moves: Vec<MoveView>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MoveView {
    text: String,
    shows: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Warning {
    /// The `data-place` of the controls that it is about.
    place: String,
    text: String,
    offer: Option<Box<Offer>>,
}

pub fn of(tidy: &Tidy, before: Option<&Game>, locale: &Locale) -> GameView {
    let mut loaded = tidy.loaded.clone();
    review::review(&mut loaded, Purpose::Page, None);
    let Loaded { game, report, .. } = &loaded;
    let fixes = report.diagnostics.iter().map(|diagnostic| diagnostic.fix.as_deref());
    let mut problems: Vec<_> = locale.problems(report).into_iter().zip(fixes).collect();
    // One button answers all of a scenario's warnings, so the first is enough.
    let mut warned = BTreeSet::new();
    problems.retain(|(problem, _)| scenario_of(problem, game).is_none_or(|index| warned.insert(index)));
    let rolls = || game.rules.dice.rolls().into_iter().map(|roll| choice(roll, roll));
    let doubles =
        (game.rules.dice.per_roll == 2).then(|| choice(apply::DOUBLES, locale.say(message!("editor-doubles"))));
    let words = game.words.iter().map(|(square, own)| (*square, cards::view(own, locale)));
    let warning = |(problem, fix): &(Problem, Option<&Fix>)| {
        let offer = fix.and_then(|fix| locale.fixing(fix, None));
        Warning { place: place(problem, game), text: sentences(problem), offer }
    };
    let unfinished =
        cards::unfinished(game, locale).map(|text| Warning { place: "board".to_owned(), text, offer: None });
    let is_spoilt = |problem: &Problem| problem.severity == Level::Warning && scenario_of(problem, game).is_some();
    GameView {
        game: tidy.file.clone(),
        file_name: files::stem(game) + ".json",
        play: play(game),
        board: drawing(game),
        scrolls: Layout::scrolls(&game.board),
        connections: game.board.connections().map(|one| connection(one, locale)).collect(),
        words: words.collect(),
        actions: board::action_views(game, locale),
        idle_words: board::action_offers(game, locale),
        deck: cards::deck_views(&game.deck, before.map_or(&[], |before| &before.deck), locale),
        deck_form: DeckForm::of(&game.deck_options),
        asks: game.asks(),
        unwritten: BTreeMap::from([
            ("look.theme", json!(game.look.theme)),
            ("page.sound", json!(game.page.sound)),
            ("rules.ask", json!(game.rules.ask)),
            ("assume.right_percent", json!(game.assume.right_percent)),
            ("assume.seconds_per_turn", json!(game.assume.seconds_per_turn)),
            ("assume.seconds_per_question", json!(game.assume.seconds_per_question)),
        ]),
        faces: joined(&game.rules.dice.faces, " "),
        roll_again: doubles.into_iter().chain(rolls()).collect(),
        enter_on: rolls().collect(),
        scenarios: game.scenarios.iter().map(|one| scenario(game, one, locale)).collect(),
        warnings: problems.iter().map(warning).chain(unfinished).collect(),
        spoilt: problems.iter().any(|(problem, _)| is_spoilt(problem)),
    }
}

/// The board as SVG. It includes its pictures, which a page would store elsewhere.
fn drawing(game: &Game) -> String {
    let mut board = draw::board(game, &Catalog::of(game), Usage::Sheet).0;
    let stored = draw::stored(game, &board).unwrap_or_default();
    board.insert_str(board.len() - "</svg>".len(), &stored.0);
    board
}

/// All that a game's length depends on.
fn play(game: &Game) -> String {
    let file = written(&Game { deck: Vec::new(), words: BTreeMap::new(), ..game.clone() });
    let board = &file["board"];
    let asking: Vec<_> = (1..=game.board.finish()).filter(|&landing| game.asks_on(landing)).collect();
    let layout = json!([game.board.finish(), board["ladders"], board["snakes"], board["actions"], asking]);
    json!([layout, file["rules"], game.rules.ask, file["assume"], game.question_count(), game.players.count()])
        .to_string()
}

fn connection(one: Connection, locale: &Locale) -> ConnectionView {
    ConnectionView { kind: one.kind, from: one.from, to: one.to, label: board::name(one, locale) }
}

fn scenario(game: &Game, scenario: &Scenario, locale: &Locale) -> ScenarioView {
    let start = |seat| joined(scenario.start.get(&seat).map(|place| place.square(game.board.finish())), "");
    let moves = trace(game, scenario).moves;
    let more = (moves.len() > MOST_MOVES).then(|| MoveView { text: "…".to_owned(), shows: String::new() });
    ScenarioView {
        id: scenario.id.clone(),
        name: scenario.name.clone(),
        note: scenario.note.clone().unwrap_or_default(),
        rolls: joined(&scenario.rolls, " "),
        shows: scenario.expect.shows.clone(),
        first: scenario.first.to_string(),
        start: (0..game.players.count()).map(start).collect(),
        moves: moves.iter().take(MOST_MOVES).map(|played| told(played, locale)).chain(more).collect(),
    }
}

fn told(played: &Move, locale: &Locale) -> MoveView {
    let name = locale.catalog.isolated(&played.actor);
    let events: Vec<String> = played.shows.iter().map(|&event| locale.say(event_name(event))).collect();
    MoveView {
        text: locale.say(message!("editor-move", name = name, roll = played.roll, from = played.from, to = played.to)),
        shows: locale.catalog.series(&events),
    }
}

fn scenario_of(problem: &Problem, game: &Game) -> Option<usize> {
    let id = problem.path.as_ref()?.strip_prefix("scenarios.")?.split('.').next()?;
    game.scenarios.iter().position(|scenario| scenario.id == id)
}

/// The `data-place` of the controls that a problem is about.
fn place(problem: &Problem, game: &Game) -> String {
    match (scenario_of(problem, game), problem.path.as_deref().and_then(|path| path.split('.').next())) {
        (Some(index), _) => format!("scenario-{index}"),
        (_, Some("page")) => "page".to_owned(),
        (_, Some("language" | "phrases")) => "language".to_owned(),
        _ => "board".to_owned(),
    }
}
