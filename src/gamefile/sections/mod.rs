//! The readers of a game file's sections, and of its top level.
//!
//! A section that cannot be read is `None`. The checks that depend on it are skipped and all others go on, so that one
//! run reports each independent fault.

mod actions;
pub mod board;
pub mod card;
mod connections;
mod language;
mod look;
pub mod players;
mod questions;
mod rules;
pub mod scenarios;
mod squares;
pub mod tape;

use self::scenarios::{ScenarioSpans, Setting};
use crate::diagnostic::{Diagnostic, Report, Span};
use crate::engine::endless_turn;
use crate::game::{FORMAT, Features, Game};
use crate::gamefile::json::fields::Fields;
use crate::gamefile::json::tree::Node;
use crate::gamefile::pictures::{PictureReader, PictureResolver};
use crate::gamefile::size;
use crate::i18n::{Catalog, message, say};

/// A game, with its warnings.
#[derive(Clone, Debug)]
pub struct Loaded {
    /// The game, which is sound.
    pub game: Game,
    /// Its warnings and notes.
    pub report: Report,
    pub(crate) spans: Spans,
}

/// Where the parts of a game were written.
#[derive(Clone, Debug)]
pub struct Spans {
    pub board: Span,
    /// Whether the board's size was chosen for a sheet or a list that gave none.
    pub is_size_assumed: bool,
    /// Only if `page.live` was stated.
    pub live: Option<Span>,
    pub scenarios: Vec<ScenarioSpans>,
}

pub fn read(root: &Node, resolver: &PictureResolver, report: &mut Report) -> Option<(Game, Spans)> {
    check_format(root, report)?;
    let fields = Fields::read(root, "", report)?;
    let title = fields.get("title").and_then(|node| node.prose(report));
    let intro = fields.get("intro").and_then(|node| node.prose(report));
    let (language, phrases) = language::read(&fields, report);
    let catalog = Catalog::new(&language, &phrases);
    let players = players::read(fields.get("players"), &catalog, report);
    let pictures = &mut PictureReader::new(resolver);
    let look = look::read(&fields.section("look", report), pictures, report);
    let deck_options = questions::options(&fields.section("deck", report), report);
    let deck = questions::deck(fields.get("questions"), &deck_options, pictures, report);
    let assume = questions::assume(&fields.section("assume", report), report);
    let rules = rules::read(fields.section("rules", report), !deck.is_empty(), report);
    let board = board::read(&fields, &rules, pictures, report);
    if let Some(finish) = board.finish {
        rules.check_bounce(finish, report);
    }
    let setting = Setting {
        finish: board.finish,
        players: players.as_ref(),
        dice: rules.dice(),
        start: rules.start(),
        catalog: &catalog,
    };
    let (scenarios, scenario_spans) = scenarios::read(fields.get("scenarios"), &setting, report);
    let page = fields.section("page", report);
    let features = features(&page, !scenarios.is_empty(), report);
    let is_size_assumed = root.member("board").is_some_and(size::is_size_assumed);
    let spans = Spans {
        board: board.span,
        is_size_assumed,
        live: page.get("live").map(|node| node.span),
        scenarios: scenario_spans,
    };
    let ask = rules.span_of("ask");
    let game = Game {
        title: title.unwrap_or_else(|| say!(catalog, "preset-title")),
        intro,
        language,
        phrases,
        board: board.board?,
        words: board.words,
        deck,
        deck_options,
        assume,
        look,
        players: players?,
        rules: rules.rules,
        scenarios,
        page: features,
    };
    if report.errors() == 0 {
        if let Some(square) = endless_turn(&game) {
            let span = *board.action_spans.get(&square).unwrap_or(&board.span);
            let fault = Diagnostic::error(message!("problem-endless-turn", square = square)).at(span);
            report.add(fault.advice(message!("problem-endless-turn-advice")));
        }
        if let Some(fault) = questions::idle(&game, ask) {
            report.add(fault);
        }
    }
    Some((game, spans))
}

fn features(page: &Fields, has_scenarios: bool, report: &mut Report) -> Features {
    let seconds = Features::SHORTEST_TIMER..=Features::LONGEST_TIMER;
    let timer = page.get("timer").and_then(|node| node.number_in(seconds, report));
    let mut feature = |key| page.get(key).and_then(|node| node.boolean(report));
    let features = Features {
        live: feature("live").unwrap_or(!has_scenarios),
        odds: feature("odds").unwrap_or(false),
        practice: feature("practice").unwrap_or(false),
        timer,
        sound: feature("sound").unwrap_or(true),
    };
    if features.practice && !has_scenarios {
        report.add(Diagnostic::note(message!("problem-practice-without-scenarios")).at(page.span_of("practice")));
    }
    features
}

/// A newer file may mean anything, so nothing else is said about it.
fn check_format(root: &Node, report: &mut Report) -> Option<()> {
    let Some(node) = root.member("format").filter(|node| !node.is_null()) else { return Some(()) };
    if let Some(format) = node.as_whole_number().filter(|&format| format > FORMAT as i64) {
        let newer = Diagnostic::error(message!("problem-format-newer", given = format, known = FORMAT));
        return report.fail(newer.at(node.span).advice(message!("problem-format-newer-advice")));
    }
    node.number_in(1..=FORMAT, report);
    Some(())
}
