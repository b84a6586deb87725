//! Files and pasted text that come in: as a new board, or added to the one that she has.

use std::cell::RefCell;
use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;

use super::outcome::{Changed, Refusal, Rewrite};
use super::shelf::stand_ins;
use super::teacher::{Teacher, briefly, sentences};
use crate::diagnostic::Diagnostic;
use crate::game::file::written;
use crate::game::{Ask, Card, Picture, Square};
use crate::gamefile::no_pictures;
use crate::i18n::presets::retold_game;
use crate::i18n::{Count, message};
use crate::import::{ColumnRole, Import, Options};
use crate::{Edit, Game, Level, Loaded, Loader, Location, Problem, Report, Shape, import};

/// How to read the file that comes with a request.
#[derive(Deserialize)]
pub struct Incoming {
    /// Pasted text has none.
    name: Option<String>,
    pub shape: Option<Shape>,
    /// What she said that each one is.
    columns: Option<Vec<ColumnRole>>,
    #[serde(rename = "hasHeader")]
    has_header: Option<bool>,
    /// The one that she chose for a new game.
    #[serde(rename = "gameLanguage")]
    language: Option<String>,
    /// Where a list that is added begins. With none, it is spread over the squares that have no words.
    pub square: Option<Square>,
    /// A stand-in for each picture that the script has fetched or shrunk, by what the file says for it.
    fitted: Option<BTreeMap<String, String>>,
    /// Those that reading asked for in vain.
    #[serde(skip)]
    wanted: RefCell<Vec<String>>,
}

impl Incoming {
    /// With no layout yet, which takes time.
    pub fn read(&self, bytes: &[u8], teacher: &Teacher) -> (Result<Loaded, Report>, Import) {
        let shelf = |source: &str, written: &str| self.picture(source, written);
        Import::read(&Loader::new().pictures(shelf), &self.source(teacher), bytes, &self.options())
    }

    fn options(&self) -> Options {
        Options { shape: self.shape, columns: self.columns.clone(), has_header: self.has_header }
    }

    fn picture(&self, source: &str, written: &str) -> Result<Picture, Diagnostic> {
        let Some(stand_in) = self.fitted.as_ref().and_then(|fitted| fitted.get(written)) else {
            self.wanted.borrow_mut().push(written.to_owned());
            return no_pictures(source, written);
        };
        stand_ins(source, stand_in)
    }

    /// The pictures that the script must fit before the file can be read. It is asked only once.
    pub fn wanted(&self) -> Vec<String> {
        if self.fitted.is_none() { self.wanted.take() } else { Vec::new() }
    }

    /// That of a new game. The last game's has no say in it, since the next may be for another class.
    pub fn language(&self, theirs: &Game, teacher: &Teacher) -> String {
        let stated = (written(theirs)["language"] != usual()["language"]).then(|| theirs.language.clone());
        self.language.clone().or(stated).unwrap_or_else(|| teacher.language.clone())
    }

    /// The square of each item, where she has said where they begin and they fit.
    pub fn squares(&self, items: &[String], hers: &Game) -> Option<Vec<Square>> {
        import::squares_from(self.square?, items, hers)
    }

    /// A game file or a page is opened whole. A sheet or a list takes what it cannot say from her game.
    pub fn open(&self, bytes: &[u8], hers: Option<&Game>, teacher: &Teacher) -> Result<Changed, Refusal> {
        let (read, brought) = self.read(bytes, teacher);
        let mut loaded = read.map_err(|report| self.refusal(&report, teacher))?;
        if brought.shape().is_some() {
            let language = self.language(&loaded.game, teacher);
            let mut edits = hers.map(|hers| kept(hers, &loaded.game, &language)).unwrap_or_default();
            edits.push(Edit::set("language", &language));
            let logo = hers.and_then(|hers| hers.look.logo.as_ref()).map(Picture::address);
            let shelf = |source: &str, written: &str| {
                if Some(written) == logo { stand_ins(source, written) } else { self.picture(source, written) }
            };
            let (loader, name) = (Loader::new().edits(&edits).pictures(shelf), self.source(teacher));
            let (read, import) = Import::read(&loader, &name, bytes, &self.options());
            let read = read.and_then(|loaded| import.complete(&name, loaded));
            loaded = read.map_err(|report| self.refusal(&report, teacher))?;
        }
        let opened = if brought.shape() == Some(Shape::List) {
            message!("editor-list-spread")
        } else {
            message!("editor-opened")
        };
        // What there is to say of a sheet, she saw before she accepted it.
        let problems = teacher.problems(&loaded.report).into_iter().filter(|_| brought.shape().is_none());
        let notes = briefly(problems.map(|problem| placed(&problem, teacher)));
        Ok(Changed { notes: [vec![teacher.say(opened)], notes].concat(), ..loaded.game.into() })
    }

    /// Adds a list's items or a bank's questions to her game.
    pub fn add(&self, bytes: &[u8], hers: &Game, teacher: &Teacher) -> Result<Changed, Refusal> {
        let (read, brought) = self.read(bytes, teacher);
        let mut theirs = read.map_err(|report| self.refusal(&report, teacher))?.game;
        let (mut game, items) = (hers.clone(), &brought.items);
        let room = match self.square {
            Some(first) => (first.max(1)..=game.board.finish()).count(),
            None => game.board.finish() - game.words.len(),
        };
        if items.len() > room {
            return Err(teacher.refuse(message!(
                "editor-import-no-room",
                count = Count(items.len()),
                room = Count(room)
            )));
        }
        match self.squares(items, hers) {
            Some(squares) => {
                for (square, item) in squares.into_iter().zip(items) {
                    let words = game.words.entry(square).or_default();
                    *words = Card { text: item.clone(), picture: words.picture.take(), ..Card::default() };
                }
            }
            None => import::spread(items, &mut game).map_err(|fault| teacher.refusal(&fault.into()))?,
        }
        theirs.language.clone_from(&hers.language);
        brought.retell(&mut theirs);
        game.deck.extend(theirs.deck.into_iter().filter(|card| !hers.deck.contains(card)));
        if hers.deck.is_empty() && !game.deck.is_empty() && game.rules.ask == Ask::Never {
            game.rules.ask = Ask::Landings;
        }
        let added = match brought.shape() {
            Some(Shape::List) => message!("editor-import-added-items", count = Count(items.len())),
            _ => message!("editor-import-added-cards", count = Count(game.deck.len() - hers.deck.len())),
        };
        Ok(Changed { notes: vec![teacher.say(added)], ..teacher.checked(Rewrite::of(&game))?.into() })
    }

    pub fn refusal(&self, report: &Report, teacher: &Teacher) -> Refusal {
        let mut refusal = teacher.refuse(match &self.name {
            Some(name) => message!("editor-open-failed", name = teacher.catalog.isolated(name)),
            None => message!("editor-paste-failed"),
        });
        let errors = teacher.problems(report).into_iter().filter(|problem| problem.severity == Level::Error);
        refusal.reasons.extend(briefly(errors.map(|error| placed(&error, teacher))));
        refusal
    }

    fn source(&self, teacher: &Teacher) -> String {
        self.name.clone().unwrap_or_else(|| teacher.say(message!("editor-pasted")))
    }
}

/// The file of a game that states nothing.
fn usual() -> Value {
    Game::load(br#"{ "board": {} }"#).map(|game| written(&game)).unwrap_or_default()
}

/// The edits that give a sheet's game her players, rules and look, but for those that the sheet states.
fn kept(hers: &Game, theirs: &Game, language: &str) -> Vec<Edit> {
    let (mut file, stated, usual) = (written(hers), written(theirs), usual());
    if hers.language != language {
        // Her own phrases are in the other language, and so are the names that she never changed.
        file["phrases"] = Value::Null;
        file["players"] = retold_game(hers, language).players.0.into();
    }
    // When to ask goes with having a deck.
    if let Some(rules) = file["rules"].as_object_mut().filter(|_| hers.deck.is_empty() != theirs.deck.is_empty()) {
        rules.remove("ask");
    }
    let is_hers = |key: &&str| !file[key].is_null() && (*key == "rules" || stated[key] == usual[key]);
    let keys = ["phrases", "players", "rules", "assume", "look"].into_iter().filter(is_hers);
    keys.map(|key| Edit::set(key, &Value::to_string(&file[key]))).collect()
}

/// A problem, after her row or line.
pub fn placed(problem: &Problem, teacher: &Teacher) -> String {
    let said = sentences(problem);
    teacher.say(match &problem.place {
        Some(Location::Cell { row, column: Some(column), .. }) => {
            message!("editor-at-cell", row = *row, column = column, problem = said)
        }
        Some(Location::Cell { row, .. }) => message!("editor-at-row", row = *row, problem = said),
        Some(Location::Text { line, .. }) if *line > 1 => message!("editor-at-line", line = *line, problem = said),
        _ => return said,
    })
}
