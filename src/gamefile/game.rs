//! The top level of a game file.

use super::fields::Fields;
use super::pictures::{Gallery, PictureResolver};
use super::scenarios::{self, ScenarioSpots, Setting};
use super::tree::Node;
use super::{board, language, look, players, questions, rules, size};
use crate::diagnostic::{Diagnostic, Report, Span};
use crate::engine::endless_turn;
use crate::game::{FORMAT, Features, Game};
use crate::i18n::{Catalog, message, say};

/// A game, with its warnings.
#[derive(Clone, Debug)]
pub struct Loaded {
    /// The game, which is sound.
    pub game: Game,
    /// Its warnings and notes.
    pub report: Report,
    pub(crate) spots: Spots,
}

/// Where the parts of a game were written.
#[derive(Clone, Debug)]
pub struct Spots {
    pub board: Span,
    /// Whether a sheet or a list left it to the reader.
    pub is_size_assumed: bool,
    /// Only if `page.live` was stated.
    pub live: Option<Span>,
    pub scenarios: Vec<ScenarioSpots>,
}

pub fn read(root: &Node, resolver: &PictureResolver, report: &mut Report) -> Option<(Game, Spots)> {
    check_format(root, report)?;
    let fields = Fields::read(root, "", report)?;
    let title = fields.get("title").and_then(|node| node.prose(report));
    let intro = fields.get("intro").and_then(|node| node.prose(report));
    let (language, phrases) = language::read(&fields, report);
    let catalog = Catalog::new(&language, &phrases);
    let players = players::read(fields.get("players"), &catalog, report);
    let gallery = &mut Gallery::new(resolver);
    let look = look::read(&fields.section("look", report), gallery, report);
    let deck = questions::deck(fields.get("questions"), gallery, report);
    let assume = questions::assume(&fields.section("assume", report), report);
    let rules = rules::read(fields.section("rules", report), !deck.is_empty(), report);
    let board = board::read(&fields, &rules, gallery, report);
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
    let (scenarios, scenario_spots) = scenarios::read(fields.get("scenarios"), &setting, report);
    let page = fields.section("page", report);
    let features = features(&page, !scenarios.is_empty(), report);
    let is_size_assumed = root.member("board").is_some_and(size::is_size_assumed);
    let spots = Spots {
        board: board.spot,
        is_size_assumed,
        live: page.get("live").map(|node| node.span),
        scenarios: scenario_spots,
    };
    let ask = rules.spot("ask");
    let game = Game {
        title: title.unwrap_or_else(|| say!(catalog, "preset-title")),
        intro,
        language,
        phrases,
        board: board.board?,
        words: board.words,
        deck,
        assume,
        look,
        players: players?,
        rules: rules.rules,
        scenarios,
        page: features,
    };
    if report.errors() == 0 {
        let endless = endless_turn(&game).map(|square| {
            let fault = Diagnostic::error(message!("problem-endless-turn", square = square));
            fault
                .at(*board.action_spots.get(&square).unwrap_or(&board.spot))
                .advice(message!("problem-endless-turn-advice"))
        });
        endless.into_iter().chain(questions::idle(&game, ask)).for_each(|fault| report.add(fault));
    }
    Some((game, spots))
}

fn features(page: &Fields, has_scenarios: bool, report: &mut Report) -> Features {
    let mut feature = |key| page.get(key).and_then(|node| node.boolean(report));
    let features = Features {
        live: feature("live").unwrap_or(!has_scenarios),
        odds: feature("odds").unwrap_or(false),
        practice: feature("practice").unwrap_or(false),
    };
    if features.practice && !has_scenarios {
        report.add(Diagnostic::note(message!("problem-practice-without-scenarios")).at(page.spot("practice")));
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
