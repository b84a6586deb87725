//! The one way to load a game: its tree is edited, and then checked.

use super::edit::{self, Edit, Typed};
use super::json::decode::{GAME_LIMIT, too_large};
use super::json::tree::{Node, Value};
use super::page::{Document, text_of};
use super::pictures::{PictureResolver, no_pictures, picture_of};
use super::presets::Preset;
use super::sections::scenarios::ScenarioSpans;
use super::sections::{self, Loaded, tape};
use super::shorthand::{self, game_file};
use super::{outline, size};
use crate::diagnostic::{Diagnostic, Report, Shape};
use crate::game::{Picture, Scenario};
use crate::i18n::{Catalog, ENGLISH, message};
use crate::text::quoted;

/// Gives the list of cards in the question bank that a node names. Its second argument is the game's language.
pub type BankReader<'a> = dyn Fn(&Node, &str, &mut Report) -> Option<Node> + 'a;

/// The reader of a game that has no folder.
pub fn no_bank(path: &Node, _language: &str, report: &mut Report) -> Option<Node> {
    let fault = Diagnostic::error(message!("problem-bank-no-folder", name = path.shown()));
    report.fail(fault.at(path.span).advice(message!("problem-bank-no-folder-advice")))
}

/// Loads games. By default it makes no edits, and finds no picture by name.
///
/// ```
/// use snakes::{Edit, Loader};
///
/// let loaded = Loader::new().edits(&[Edit::set("title", "Week 3")]).read("board.csv", b"from,to\n3,11")?;
/// assert!(loaded.game.to_file().contains("Week 3"));
/// # Ok::<(), snakes::Report>(())
/// ```
#[must_use]
pub struct Loader<'a> {
    edits: &'a [Edit],
    pub(crate) shape: Option<Shape>,
    pub(crate) resolver: Box<PictureResolver<'a>>,
    bank: Box<BankReader<'a>>,
}

impl Default for Loader<'_> {
    fn default() -> Self {
        Self::new()
    }
}

impl<'a> Loader<'a> {
    /// A loader with the defaults.
    pub fn new() -> Self {
        Self { edits: &[], shape: None, resolver: Box::new(no_pictures), bank: Box::new(no_bank) }
    }

    /// Makes these edits, in order, before the game is checked.
    pub fn edits(self, edits: &'a [Edit]) -> Self {
        Self { edits, ..self }
    }

    /// Reads a sheet or a text in this shape. With `None`, its content decides.
    pub fn shape(self, shape: Option<Shape>) -> Self {
        Self { shape, ..self }
    }

    /// Finds the pictures that a game names. `file` gives the bytes for a name, or `None` where there are none or they
    /// are not to be read. A page's own game is given no file.
    pub fn picture_files(self, file: impl Fn(&str) -> Option<Vec<u8>> + 'a) -> Self {
        self.pictures(move |source, name| match file(name) {
            Some(bytes) => picture_of(&bytes).map_err(|flaw| flaw.of(quoted(name))),
            None => no_pictures(source, name),
        })
    }

    pub(crate) fn pictures(self, resolver: impl Fn(&str, &str) -> Result<Picture, Diagnostic> + 'a) -> Self {
        Self { resolver: Box::new(resolver), ..self }
    }

    pub(crate) fn banks(self, reader: impl Fn(&Node, &str, &mut Report) -> Option<Node> + 'a) -> Self {
        Self { bank: Box::new(reader), ..self }
    }

    /// A built-in game, as [`Game::preset`](crate::Game::preset) lists them. Its own texts take the language that the
    /// edits choose.
    pub fn preset(&self, name: &str) -> Result<Loaded, Report> {
        let preset = Preset::find(name)?;
        let name = &format!("the {} preset", preset.name);
        let catalog = Catalog::of(&self.game_file(name, &preset.file(&Catalog::english()))?.game);
        self.tree(|report| Some(Preset::retold(game_file(name, &preset.file(&catalog), report)?, &catalog)))
    }

    /// A game file, and no other form.
    pub(crate) fn game_file(&self, name: &str, text: &str) -> Result<Loaded, Report> {
        self.tree(|report| game_file(name, text, report))
    }

    /// The game inside a page. It has only the pictures that the page stores: the resolver serves the edits alone.
    pub(crate) fn page(&self, page: &Document) -> Result<Loaded, Report> {
        let name = format!("{} (embedded game)", page.name);
        let text = page.block("game").map(text_of).unwrap_or_default();
        // Escapes and pieces make a game longer than it was as a file.
        if text.len() > 8 * GAME_LIMIT {
            return Err(too_large(&name).into());
        }
        let resolver = |source: &str, written: &str| match page.picture(written) {
            Some(stored) => stored.map_err(|flaw| flaw.of(quoted(written))),
            None if source == name => no_pictures(source, written),
            None => (self.resolver)(source, written),
        };
        let bank = |path: &Node, language: &str, report: &mut Report| match report.source(path.span).name == name {
            true => no_bank(path, language, report),
            false => (self.bank)(path, language, report),
        };
        Loader::new().edits(self.edits).pictures(resolver).banks(bank).game_file(&name, text.trim())
    }

    /// Every kind of input ends here, as the tree that `parse` gives.
    pub(crate) fn tree(&self, parse: impl FnOnce(&mut Report) -> Option<Node>) -> Result<Loaded, Report> {
        let mut report = Report::default();
        let read = parse(&mut report).and_then(|mut root| {
            shorthand::move_texts_to_squares(&mut root);
            if self.edits.iter().any(|edit| edit.leads_into("questions")) {
                self.read_bank(&mut root, &mut report);
            }
            edit::apply_all(self.edits, &mut root, &mut report);
            self.read_bank(&mut root, &mut report);
            size::settle_size(&mut root, &mut report);
            report.outline = outline::of(&root);
            sections::read(&root, &self.resolver, &mut report)
        });
        report.diagnostics.sort_by_key(Diagnostic::span);
        match read {
            Some((game, spans)) if report.errors() == 0 => Ok(Loaded { game, spans, report }),
            _ => Err(report),
        }
    }

    /// Puts a bank's cards in the place of its path.
    fn read_bank(&self, root: &mut Node, report: &mut Report) {
        let language = root.member("language").and_then(Node::written).unwrap_or(ENGLISH.tag).to_owned();
        let is_a_path = |node: &&mut Node| matches!(&node.value, Value::Text(text) if !text.starts_with(['[', '{']));
        if let Some(path) = root.member_mut("questions").filter(is_a_path) {
            path.value = (self.bank)(path, &language, report).map_or(Value::Null, |cards| cards.value);
        }
    }
}

/// Replaces the game's scenarios with one tape, such as `3,1x,3` or `3+4,6+6`.
pub fn with_tape(loaded: Loaded, rolls: &Typed) -> Result<Loaded, Report> {
    let Loaded { mut game, mut spans, mut report } = loaded;
    let (text, whole) = rolls.enter(&mut report);
    let parts = whole.split(&text, |c| matches!(c, ',' | '،' | '，' | '、')).filter(|_| !rolls.text.trim().is_empty());
    let items: Vec<Node> = parts.map(|span| Node::text_at(span, &text[span.range()])).collect();
    let Some(tape) = tape::typed(&items, &game.rules.dice, &mut report) else { return Err(report) };
    game.scenarios = vec![Scenario::plain("rolls", tape)];
    spans.scenarios = vec![ScenarioSpans { rolls: items.iter().map(|item| item.span).collect(), ..Default::default() }];
    Ok(Loaded { game, spans, report })
}
