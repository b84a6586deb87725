//! All that the editor shows of a game, but for its length.

use std::collections::BTreeSet;

use serde_json::{Map, Value, json};

use super::teacher::{Teacher, sentences};
use super::vocabulary::choice;
use super::{actions, board, card_form, deck, files, settings};
use crate::diagnostic::Fix;
use crate::draw::{self, Layout, Usage};
use crate::engine::{Move, trace};
use crate::game::file::written;
use crate::game::{Connection, Game, Scenario};
use crate::i18n::{Catalog, message};
use crate::review::{self, event_name};
use crate::text::joined;
use crate::{Level, Loaded, Problem, Purpose};

/// The preview has the rest.
const MOST_MOVES: usize = 40;

pub fn of(mut loaded: Loaded, teacher: &Teacher) -> Value {
    review::review(&mut loaded, Purpose::Page, None);
    let Loaded { game, report, .. } = &loaded;
    let fixes = report.diagnostics.iter().map(|diagnostic| diagnostic.fix.as_deref());
    let mut problems: Vec<_> = teacher.problems(report).into_iter().zip(fixes).collect();
    // One button answers all of a scenario's warnings, so the first is enough.
    let mut warned = BTreeSet::new();
    problems.retain(|(problem, _)| scenario_of(problem, game).is_none_or(|index| warned.insert(index)));
    let rolls = || game.rules.dice.rolls().into_iter().map(|roll| choice(roll, roll));
    let doubles =
        (game.rules.dice.per_roll == 2).then(|| choice(settings::DOUBLES, teacher.say(message!("editor-doubles"))));
    let words = game.words.iter().map(|(square, own)| (square.to_string(), card_form::shown(own, teacher)));
    let warning = |(problem, fix): &(Problem, Option<&Fix>)| {
        let offer = fix.and_then(|fix| teacher.fixing(fix, None));
        json!({ "place": place(problem, game), "text": sentences(problem), "offer": offer })
    };
    let unfinished = deck::unfinished(game, teacher).map(|text| json!({ "place": "board", "text": text }));
    let is_spoilt = |problem: &Problem| problem.severity == Level::Warning && scenario_of(problem, game).is_some();
    json!({
        "game": game.to_file(),
        "fileName": files::stem(game) + ".json",
        "play": play(game),
        "board": drawing(game),
        "scrolls": Layout::scrolls(&game.board),
        "connections": game.board.connections().map(|one| connection(one, teacher)).collect::<Value>(),
        "words": words.collect::<Map<_, _>>(),
        "actions": actions::shown(game, teacher),
        "idleWords": actions::offers(game, teacher),
        "deck": deck::shown(game, teacher),
        "asks": game.asks(),
        "unwritten": {
            "look.theme": game.look.theme,
            "rules.ask": game.rules.ask,
            "assume.right_percent": game.assume.right_percent,
            "assume.seconds_per_turn": game.assume.seconds_per_turn,
            "assume.seconds_per_question": game.assume.seconds_per_question,
        },
        "faces": joined(&game.rules.dice.faces, " "),
        "rollAgain": doubles.into_iter().chain(rolls()).collect::<Value>(),
        "enterOn": rolls().collect::<Value>(),
        "scenarios": game.scenarios.iter().map(|one| scenario(game, one, teacher)).collect::<Value>(),
        "warnings": problems.iter().map(warning).chain(unfinished).collect::<Value>(),
        "spoilt": problems.iter().any(|(problem, _)| is_spoilt(problem)),
    })
}

/// With the pictures that it shows, which a page would store elsewhere.
fn drawing(game: &Game) -> String {
    let mut board = draw::board(game, &Catalog::of(game), Usage::Sheet).0;
    let stored = draw::stored(game, &board).unwrap_or_default();
    board.insert_str(board.len() - "</svg>".len(), &stored.0);
    board
}

/// All that a game's length depends on.
fn play(game: &Game) -> String {
    let file = written(game);
    let board = &file["board"];
    let asking: Vec<_> = (1..=game.board.finish()).filter(|&landing| game.asks_on(landing)).collect();
    let layout = json!([game.board.finish(), board["ladders"], board["snakes"], board["actions"], asking]);
    json!([layout, file["rules"], file["assume"], game.questions().count(), game.players.count()]).to_string()
}

fn connection(one: Connection, teacher: &Teacher) -> Value {
    json!({ "kind": one.kind, "from": one.from, "to": one.to, "label": board::name(one, teacher) })
}

fn scenario(game: &Game, scenario: &Scenario, teacher: &Teacher) -> Value {
    let start = |seat| joined(scenario.start.get(&seat).map(|place| place.square(game.board.finish())), "");
    let moves = trace(game, scenario).moves;
    let more = (moves.len() > MOST_MOVES).then(|| json!({ "text": "…", "shows": "" }));
    json!({
        "id": scenario.id,
        "name": scenario.name,
        "note": scenario.note.clone().unwrap_or_default(),
        "rolls": joined(&scenario.rolls, " "),
        "shows": scenario.expect.shows,
        "first": scenario.first.to_string(),
        "start": (0..game.players.count()).map(start).collect::<Value>(),
        "moves": moves.iter().take(MOST_MOVES).map(|played| told(played, teacher)).chain(more).collect::<Value>(),
    })
}

fn told(played: &Move, teacher: &Teacher) -> Value {
    let name = teacher.catalog.isolated(&played.actor);
    let events: Vec<String> = played.shows.iter().map(|&event| teacher.say(event_name(event))).collect();
    json!({
        "text": teacher.say(message!("editor-move", name = name, roll = played.roll, from = played.from, to = played.to)),
        "shows": teacher.catalog.series(&events),
    })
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
