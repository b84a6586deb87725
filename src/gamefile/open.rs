//! From each kind of input, through the edits, to a game.

use super::decode::{GAME_LIMIT, too_large};
use super::document::{Document, text_of};
use super::edit::{self, Edit, Typed};
use super::game::{self, Loaded};
use super::pictures::{Shelf, no_shelf};
use super::presets::Preset;
use super::scenarios::ScenarioSpots;
use super::tree::Node;
use super::{board, outline, size, syntax, tape, words};
use crate::diagnostic::{Diagnostic, Report};
use crate::game::Scenario;
use crate::i18n::Catalog;
use crate::text::quoted;

/// The tree of a game file, and of no other form.
pub fn game_file(name: &str, text: &str, report: &mut Report) -> Option<Node> {
    let whole = report.add_source(name, text);
    syntax::parse_file(text, whole, report).map(board::wrap_if_alone)
}

/// A game file, and no other form.
pub fn load_text(name: &str, text: &str, edits: &[Edit]) -> Result<Loaded, Report> {
    load_game_file(name, text, edits, &no_shelf)
}

/// The same, where pictures can be had by name.
pub fn load_game_file(name: &str, text: &str, edits: &[Edit], shelf: Shelf) -> Result<Loaded, Report> {
    load_tree(edits, shelf, |report| game_file(name, text, report))
}

/// A preset's own texts take the language that the edits choose. The edits' texts stay as they are.
pub fn load_preset(preset: &Preset, edits: &[Edit], shelf: Shelf) -> Result<Loaded, Report> {
    let name = &format!("the {} preset", preset.name);
    let catalog = Catalog::of(&load_game_file(name, preset.text, edits, shelf)?.game);
    load_tree(edits, shelf, |report| Some(Preset::retold(game_file(name, preset.text, report)?, &catalog)))
}

impl Document {
    pub fn load_game(&self) -> Result<Loaded, Report> {
        self.load_edited(&[], &no_shelf)
    }

    /// The shelf serves only the edits: the page's own game has nothing but what the page stores.
    pub(crate) fn load_edited(&self, edits: &[Edit], shelf: Shelf) -> Result<Loaded, Report> {
        let name = format!("{} (embedded game)", self.name);
        let text = self.block("game").map(text_of).unwrap_or_default();
        // Escapes and pieces make a game longer than it was as a file.
        if text.len() > 8 * GAME_LIMIT {
            return Err(too_large(&name).into());
        }
        load_game_file(&name, text.trim(), edits, &|source, written| match self.picture(written) {
            Some(stored) => stored.map_err(|flaw| flaw.of(quoted(written))),
            None if source == name => no_shelf(source, written),
            None => shelf(source, written),
        })
    }
}

/// Applies the edits to what `parse` gives, and checks the result.
pub fn load_tree(
    edits: &[Edit],
    shelf: Shelf,
    parse: impl FnOnce(&mut Report) -> Option<Node>,
) -> Result<Loaded, Report> {
    let mut report = Report::default();
    let read = parse(&mut report).and_then(|mut root| {
        words::gather(&mut root);
        edit::apply_all(edits, &mut root, &mut report);
        size::settle_size(&mut root, &mut report);
        report.outline = outline::of(&root);
        game::read(&root, shelf, &mut report)
    });
    report.diagnostics.sort_by_key(Diagnostic::span);
    match read {
        Some((game, spots)) if report.errors() == 0 => Ok(Loaded { game, spots, report }),
        _ => Err(report),
    }
}

/// Replaces the game's scenarios with one tape, such as `3,1x,3` or `3+4,6+6`.
pub fn with_tape(loaded: Loaded, rolls: &Typed) -> Result<Loaded, Report> {
    let Loaded { mut game, mut spots, mut report } = loaded;
    let (text, whole) = rolls.enter(&mut report);
    let parts = whole.split(&text, |c| matches!(c, ',' | '،' | '，' | '、')).filter(|_| !rolls.text.trim().is_empty());
    let items: Vec<Node> = parts.map(|span| Node::text_at(span, &text[span.range()])).collect();
    let Some(tape) = tape::typed(&items, &game.rules.dice, &mut report) else { return Err(report) };
    game.scenarios = vec![Scenario::plain("rolls", tape)];
    spots.scenarios = vec![ScenarioSpots { rolls: items.iter().map(|item| item.span).collect(), ..Default::default() }];
    Ok(Loaded { game, spots, report })
}
