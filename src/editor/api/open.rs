//! Files and pasted text that come in: as a new game, or added to the current one.

use std::cell::RefCell;
use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;

use super::change::DeckForm;
use super::locale::{Locale, briefly, sentences};
use super::outcome::{Changed, Refusal, Rewrite};
use super::stand_ins;
use crate::diagnostic::Diagnostic;
use crate::game::file::written;
use crate::game::{Ask, Card, Picture, Square};
use crate::gamefile::no_pictures;
use crate::i18n::presets::retold_game;
use crate::i18n::{Count, message};
use crate::import::{ColumnRole, Import, Options};
use crate::{Edit, Game, Level, Loaded, Loader, Location, Problem, Report, Shape, import, json};

/// How to read the file that comes with a request.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(test, ts(optional_fields))]
pub struct ImportRequest {
    /// The file's name. Pasted text has none.
    name: Option<String>,
    #[cfg_attr(test, ts(as = "Option<String>"))]
    pub shape: Option<Shape>,
    /// The role that the user gave each column.
    #[cfg_attr(test, ts(as = "Option<Vec<String>>"))]
    columns: Option<Vec<ColumnRole>>,
    #[serde(rename = "hasHeader")]
    has_header: Option<bool>,
    /// The language that the user chose for a new game.
    #[serde(rename = "gameLanguage")]
    language: Option<String>,
    /// What the user ticked for a list of words.
    deck: Option<DeckForm>,
    /// Where a list that is added begins. With none, it is spread over the squares that have no words.
    pub square: Option<Square>,
    /// A stand-in for each picture that the script has fetched or shrunk, by what the file says for it.
    fitted: Option<BTreeMap<String, String>>,
    /// The pictures that the file names and `fitted` lacks.
    #[serde(skip)]
    wanted: RefCell<Vec<String>>,
}

impl ImportRequest {
    /// Reads the file without laying out a board, which would be slow.
    pub fn read(&self, bytes: &[u8], locale: &Locale) -> (Result<Loaded, Report>, Import) {
        let resolver = |source: &str, written: &str| self.picture(source, written);
        Import::read(&Loader::new().pictures(resolver), &self.source(locale), bytes, &self.options())
    }

    fn options(&self) -> Options {
        Options { shape: self.shape, columns: self.columns.clone(), has_header: self.has_header }
    }

    fn picture(&self, source: &str, written: &str) -> Result<Picture, Diagnostic> {
        let Some(stand_in) = self.fitted.as_ref().and_then(|fitted| fitted.get(written)) else {
            self.wanted.borrow_mut().push(written.to_owned());
            return no_pictures(source, written);
        };
        stand_ins::resolve(source, stand_in)
    }

    /// The pictures that the script must fit before the file can be read. It is asked only once.
    pub fn wanted(&self) -> Vec<String> {
        if self.fitted.is_none() { self.wanted.take() } else { Vec::new() }
    }

    /// The language of a new game. The current game's is ignored, since the next may be for another class.
    pub fn language(&self, imported: &Game, locale: &Locale) -> String {
        let stated = (written(imported)["language"] != usual()["language"]).then(|| imported.language.clone());
        self.language.clone().or(stated).unwrap_or_else(|| locale.language.clone())
    }

    /// The square of each item, if the user chose the first square and they fit.
    pub fn squares(&self, items: &[String], current: &Game) -> Option<Vec<Square>> {
        import::squares_from(self.square?, items, current)
    }

    /// A game file or a page is opened whole. A sheet or a list takes the settings that it lacks from the current game.
    pub fn open(&self, bytes: &[u8], current: Option<&Game>, locale: &Locale) -> Result<Changed, Refusal> {
        let (read, import) = self.read(bytes, locale);
        let mut loaded = read.map_err(|report| self.refusal(&report, locale))?;
        if import.shape().is_some() {
            let language = self.language(&loaded.game, locale);
            let mut edits = current.map(|current| kept(current, &loaded.game, &language)).unwrap_or_default();
            edits.push(Edit::set("language", &language));
            edits.extend(
                self.deck.iter().map(|form| Edit::set("deck", &json::value(&form.options(&language)).to_string())),
            );
            let logo = current.and_then(|current| current.look.logo.as_ref()).map(Picture::address);
            let resolver = |source: &str, written: &str| {
                if Some(written) == logo { stand_ins::resolve(source, written) } else { self.picture(source, written) }
            };
            let (loader, name) = (Loader::new().edits(&edits).pictures(resolver), self.source(locale));
            let (read, import) = Import::read(&loader, &name, bytes, &self.options());
            let read = read.and_then(|loaded| import.complete(&name, loaded));
            loaded = read.map_err(|report| self.refusal(&report, locale))?;
        }
        let opened = if import.shape() == Some(Shape::List) {
            message!("editor-list-spread")
        } else {
            message!("editor-opened")
        };
        // A sheet's problems were already shown in its preview.
        let problems = locale.problems(&loaded.report).into_iter().filter(|_| import.shape().is_none());
        let notes = briefly(problems.map(|problem| placed(&problem, locale)));
        Ok(Changed { notes: [vec![locale.say(opened)], notes].concat(), ..loaded.game.into() })
    }

    /// Adds a list's items or a bank's questions to the current game.
    pub fn add(&self, bytes: &[u8], current: &Game, locale: &Locale) -> Result<Changed, Refusal> {
        let (read, import) = self.read(bytes, locale);
        let mut imported = read.map_err(|report| self.refusal(&report, locale))?.game;
        let (mut game, items) = (current.clone(), &import.items);
        let room = match self.square {
            Some(first) => (first.max(1)..=game.board.finish()).count(),
            None => game.board.finish() - game.words.len(),
        };
        if items.len() > room {
            return Err(locale.refuse(message!(
                "editor-import-no-room",
                count = Count(items.len()),
                room = Count(room)
            )));
        }
        match self.squares(items, current) {
            Some(squares) => {
                for (square, item) in squares.into_iter().zip(items) {
                    let words = game.words.entry(square).or_default();
                    *words = Card { text: item.clone(), picture: words.picture.take(), ..Card::default() };
                }
            }
            None => import::spread(items, &mut game).map_err(|fault| locale.refusal(&fault.into()))?,
        }
        if let Some(form) = &self.deck {
            game.deck_options = form.options(&current.language);
        }
        imported.language.clone_from(&current.language);
        import.retell(&mut imported);
        game.deck.extend(imported.deck.into_iter().filter(|card| !current.deck.contains(card)));
        if current.deck.is_empty() && !game.deck.is_empty() && game.rules.ask == Ask::Never {
            game.rules.ask = Ask::Landings;
        }
        let added = match import.shape() {
            Some(Shape::List) => message!("editor-import-added-items", count = Count(items.len())),
            _ => message!("editor-import-added-cards", count = Count(game.deck.len() - current.deck.len())),
        };
        Ok(Changed { notes: vec![locale.say(added)], ..locale.checked(Rewrite::of(&game))?.into() })
    }

    pub fn refusal(&self, report: &Report, locale: &Locale) -> Refusal {
        let mut refusal = locale.refuse(match &self.name {
            Some(name) => message!("editor-open-failed", name = locale.catalog.isolated(name)),
            None => message!("editor-paste-failed"),
        });
        let errors = locale.problems(report).into_iter().filter(|problem| problem.severity == Level::Error);
        refusal.reasons.extend(briefly(errors.map(|error| placed(&error, locale))));
        refusal
    }

    fn source(&self, locale: &Locale) -> String {
        self.name.clone().unwrap_or_else(|| locale.say(message!("editor-pasted")))
    }
}

/// The file of a game that states nothing.
fn usual() -> Value {
    Game::load(br#"{ "board": {} }"#).map(|game| written(&game)).unwrap_or_default()
}

/// The edits that give a sheet's game the current players, rules and look, except those that the sheet states.
fn kept(current: &Game, imported: &Game, language: &str) -> Vec<Edit> {
    let (mut file, stated, usual) = (written(current), written(imported), usual());
    if current.language != language {
        // Custom phrases are in the old language, and so are default player names.
        file["phrases"] = Value::Null;
        file["players"] = retold_game(current, language).players.0.into();
    }
    // When to ask goes with having a deck.
    if let Some(rules) = file["rules"].as_object_mut().filter(|_| current.deck.is_empty() != imported.deck.is_empty()) {
        rules.remove("ask");
    }
    let is_kept = |key: &&str| !file[key].is_null() && (*key == "rules" || stated[key] == usual[key]);
    let keys = ["phrases", "players", "rules", "assume", "look"].into_iter().filter(is_kept);
    keys.map(|key| Edit::set(key, &Value::to_string(&file[key]))).collect()
}

/// A problem, prefixed with its row or line.
pub fn placed(problem: &Problem, locale: &Locale) -> String {
    let said = sentences(problem);
    locale.say(match &problem.place {
        Some(Location::Cell { row, column: Some(column), .. }) => {
            message!("editor-at-cell", row = *row, column = column, problem = said)
        }
        Some(Location::Cell { row, .. }) => message!("editor-at-row", row = *row, problem = said),
        Some(Location::Text { line, .. }) if *line > 1 => message!("editor-at-line", line = *line, problem = said),
        _ => return said,
    })
}
