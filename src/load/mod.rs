//! The only door from bytes to a [`Game`].
//!
//! Bytes are decoded, parsed into a tree that remembers its places, edited, and read
//! section by section. A section that cannot be read is `None`: the checks that depend on it are
//! skipped and all others go on, so that one run reports each independent fault.

mod board;
mod connections;
mod decode;
mod document;
mod edit;
mod fields;
mod forms;
mod language;
mod outline;
mod players;
mod presets;
mod rules;
mod scenarios;
mod syntax;
mod tape;
mod tree;
mod values;
mod words;

pub use decode::{GAME_LIMIT, decode, too_large};
pub use document::{Document, PAGE_LIMIT, is_markup, text_of};
pub use edit::{Edit, Typed};
pub use forms::{WORKBOOK_LIMIT, is_a_header_of_words, is_workbook};
pub use presets::Preset;
pub use scenarios::ScenarioSpots;
pub use tape::with_tape;

use crate::diagnostic::{Diagnostic, Level, Report, Span};
use crate::game::{FORMAT, Features, Game};
use crate::wording::presets::retold;
use crate::wording::{Catalog, message, say};
use fields::Fields;
use tree::{Node, Value};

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
    /// Only if `page.live` was stated.
    pub live: Option<Span>,
    pub scenarios: Vec<ScenarioSpots>,
}

const KEYS: &[&str] =
    &["$schema", "format", "title", "intro", "language", "board", "players", "rules", "scenarios", "page", "phrases"];
const PAGE_KEYS: &[&str] = &["live", "odds", "practice"];

/// A page, or a game in any other form.
pub fn load_bytes(name: &str, bytes: &[u8], edits: &[Edit]) -> Result<Loaded, Report> {
    if is_markup(bytes) {
        return Document::parse(name, bytes)?.load_game(edits);
    }
    load_tree(edits, |report| forms::read(name, bytes, report))
}

/// A game file, and no other form.
pub fn load_text(name: &str, text: &str, edits: &[Edit]) -> Result<Loaded, Report> {
    load_tree(edits, |report| forms::game_file(name, text, report))
}

/// A preset's own texts take the language that the edits choose. The edits' texts stay as they are.
pub fn load_preset(preset: &Preset, edits: &[Edit]) -> Result<Loaded, Report> {
    let name = &format!("the {} preset", preset.name);
    let catalog = Catalog::of(&load_text(name, preset.text, edits)?.game);
    load_tree(edits, |report| {
        let mut root = forms::game_file(name, preset.text, report)?;
        retell(&mut root, &Catalog::english(), &catalog);
        Some(root)
    })
}

fn retell(node: &mut Node, from: &Catalog, to: &Catalog) {
    match &mut node.value {
        Value::Text(text) => *text = retold(text, from, to).map_or_else(|| text.clone(), Into::into),
        Value::List(items) => items.iter_mut().for_each(|item| retell(item, from, to)),
        Value::Object(members) => members.iter_mut().for_each(|member| retell(&mut member.value, from, to)),
        _ => {}
    }
}

fn load_tree(edits: &[Edit], parse: impl FnOnce(&mut Report) -> Option<Node>) -> Result<Loaded, Report> {
    let mut report = Report::default();
    let read = parse(&mut report).and_then(|mut root| {
        words::gather(&mut root);
        edit::apply_all(edits, &mut root, &mut report);
        forms::settle_size(&mut root, &mut report);
        report.outline = outline::of(&root);
        read_game(&root, &mut report)
    });
    report.diagnostics.sort_by_key(|diagnostic| diagnostic.labels.first().map(|(span, _)| *span));
    match read {
        Some((game, spots)) if report.errors() == 0 => Ok(Loaded { game, spots, report }),
        _ => Err(report),
    }
}

fn read_game(root: &Node, report: &mut Report) -> Option<(Game, Spots)> {
    check_format(root, report)?;
    let fields = Fields::read(root, "a game", KEYS, report)?;
    let title = fields.get("title").and_then(|node| node.prose("the title", report));
    let intro = fields.get("intro").and_then(|node| node.prose("the intro", report));
    let (language, phrases) = language::read(&fields, report);
    let catalog = Catalog::new(&language, &phrases);
    let players = players::read(fields.get("players"), report);
    let rules = rules::read(fields.get("rules"), report);
    let board = board::read(&fields, &rules, report);
    if let Some(finish) = board.finish {
        rules.check_bounce(finish, report);
    }
    let setting = scenarios::Setting {
        finish: board.finish,
        players: players.as_ref(),
        dice: rules.dice(),
        start: rules.start(),
        catalog: &catalog,
    };
    let (scenarios, scenario_spots) = scenarios::read(fields.get("scenarios"), &setting, report);

    let page = Fields::optional(fields.get("page"), "\"page\"", PAGE_KEYS, report);
    let mut feature = |key| page.get(key).and_then(|node| node.boolean(&format!("page.{key}"), report));
    let features = Features {
        live: feature("live").unwrap_or(scenarios.is_empty()),
        odds: feature("odds").unwrap_or(false),
        practice: feature("practice").unwrap_or(false),
    };
    if let Some(node) = page.get("practice").filter(|_| features.practice && scenarios.is_empty()) {
        report.add(Diagnostic::said(Level::Note, message!("problem-practice-without-scenarios")).at(node.span));
    }
    let spots = Spots { board: board.spot, live: page.get("live").map(|node| node.span), scenarios: scenario_spots };
    let game = Game {
        title: title.unwrap_or_else(|| say!(catalog, "preset-title")),
        intro,
        language,
        phrases,
        board: board.board?,
        words: board.words,
        deck: Vec::new(),
        assume: Default::default(),
        players: players?,
        rules: rules.rules,
        scenarios,
        page: features,
    };
    Some((game, spots))
}

/// A newer file may mean anything, so nothing else is said about it.
fn check_format(root: &Node, report: &mut Report) -> Option<()> {
    let Some(node) = root.member("format").filter(|node| !node.is_null()) else { return Some(()) };
    match node.whole_number("the format", report) {
        Some(format) if format > FORMAT as i64 => report.fail(
            Diagnostic::error(format!(
                "this file is in format {format}, but this version of snakes reads format {FORMAT}"
            ))
            .at(node.span)
            .hint("upgrade snakes"),
        ),
        Some(format @ ..=0) => {
            report.add(Diagnostic::error(format!("there is no format {format}")).at(node.span).hint("write 1"));
            Some(())
        }
        _ => Some(()),
    }
}

/// Where a key belongs, for one that is found elsewhere.
fn home_of(key: &str) -> Option<&'static str> {
    let homes = [
        ("at the top level", KEYS),
        ("inside \"board\"", board::KEYS),
        ("inside \"rules\"", rules::KEYS),
        ("inside \"page\"", PAGE_KEYS),
        ("inside a scenario", scenarios::KEYS),
        ("inside a scenario's \"expect\"", scenarios::EXPECT_KEYS),
    ];
    homes.into_iter().find(|(_, keys)| keys.contains(&key)).map(|(home, _)| home)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_schema_has_exactly_the_keys_that_are_read() {
        let schema = crate::game::file::schema();
        let scenario = "/properties/scenarios/items";
        for (path, keys) in [
            ("", KEYS),
            ("/properties/board", board::KEYS),
            ("/properties/rules", rules::KEYS),
            ("/properties/page", PAGE_KEYS),
            (scenario, scenarios::KEYS),
            (&format!("{scenario}/properties/expect"), scenarios::EXPECT_KEYS),
        ] {
            let properties = schema.pointer(&format!("{path}/properties")).unwrap().as_object().unwrap();
            assert_eq!(properties.keys().collect::<Vec<_>>(), keys, "{path}");
            assert!(properties.values().all(|property| property["description"].is_string()), "{path}");
        }
    }
}
