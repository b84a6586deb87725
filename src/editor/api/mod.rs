//! What the editor in the browser asks of the library: one request in, one reply out.
//!
//! No request depends on another. The editor holds the tidy game file and sends it with each, so it can undo by
//! sending an older one, and abandon the engine at any moment.
//!
//! `ui/engine/api.d.ts` declares [`Request`] and [`Reply`] for the script. The test below generates it.

mod apply;
mod board;
mod cards;
mod change;
mod files;
mod import_preview;
mod layout;
mod locale;
mod open;
mod outcome;
mod pictures;
mod recent;
mod results;
mod scenarios;
mod stand_ins;
mod view;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use self::change::Change;
use self::locale::Locale;
use self::open::ImportRequest;
use self::outcome::{Changed, Refusal};
use crate::Game;
use crate::gamefile::NumberFacts;

#[derive(Deserialize)]
struct Envelope {
    /// The editor's language, not the game's.
    language: String,
    #[serde(flatten)]
    request: Request,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "ask", rename_all = "kebab-case")]
enum Request {
    Vocabulary {
        wanted: Vec<String>,
    },
    Presets,
    Themes,
    /// About the file that comes with the request.
    Picture {
        #[serde(default, rename = "isRedrawn")]
        is_redrawn: bool,
    },
    Preset {
        #[cfg_attr(test, ts(optional))]
        name: Option<String>,
    },
    Facts {
        facts: NumberFacts,
    },
    /// These three are about the file that comes with the request, and `game` is the current game.
    Understand {
        game: String,
        #[serde(flatten)]
        incoming: ImportRequest,
    },
    Open {
        #[cfg_attr(test, ts(optional))]
        game: Option<String>,
        #[serde(flatten)]
        incoming: ImportRequest,
    },
    Add {
        game: String,
        #[serde(flatten)]
        incoming: ImportRequest,
    },
    View {
        game: String,
        /// The stand-ins whose pictures the browser no longer has.
        #[serde(default)]
        #[cfg_attr(test, ts(as = "Option<_>", optional))]
        lost: Vec<String>,
    },
    Change {
        game: String,
        change: Change,
    },
    Length {
        game: String,
    },
    Graded {
        game: String,
    },
    /// About the workbook that comes with the request.
    Cells {
        name: String,
    },
    /// The pictures that its stand-ins stand for come with the request.
    Export {
        game: String,
        kind: String,
        #[cfg_attr(test, ts(optional))]
        sheets: Option<(usize, usize)>,
    },
}

/// Each variant answers the request of its name.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "ask", rename_all = "kebab-case")]
enum Reply {
    Vocabulary(locale::Vocabulary),
    Presets { presets: Vec<files::PresetView> },
    Themes { themes: Vec<files::ThemeView> },
    Picture(stand_ins::Inspection),
    Preset(Shown),
    Facts(Shown),
    Understand(import_preview::Reading),
    Open(Shown),
    Add(Shown),
    View(Shown),
    Change(Shown),
    Length(layout::LengthView),
    Graded { cards: Vec<results::GradedCard> },
    Cells { text: String },
    Export(files::Exported),
}

/// A game to show, and what to say of how it came about.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Shown {
    view: view::GameView,
    /// The address of each new stand-in.
    pictures: BTreeMap<String, String>,
    notes: Vec<String>,
    /// The part that could not be done.
    undone: Option<Refusal>,
    /// What might well be done next.
    suggestion: Option<Refusal>,
}

/// The reply to any request that fails.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Refused {
    refusal: Refusal,
}

/// Answers a request in JSON, which may come with a file. The reply is JSON too, and may come with one.
///
/// The two sides are built together, so their messages may change in any release.
pub fn answer(request: &[u8], file: &[u8]) -> (String, Vec<u8>) {
    let (json, file) = match reply_to(request, file) {
        Ok((reply, file)) => (serde_json::to_string(&reply), file),
        Err(refusal) => (serde_json::to_string(&Refused { refusal }), Vec::new()),
    };
    (json.expect("a reply's keys are strings or numbers"), file)
}

fn reply_to(request: &[u8], file: &[u8]) -> Result<(Reply, Vec<u8>), Refusal> {
    let Envelope { language, request } =
        serde_json::from_slice(request).map_err(|error| Refusal::new(error.to_string()))?;
    let locale = &Locale::new(language);
    let read = |game: &str| recent::read(game).map_err(|report| locale.refusal(&report));
    let show_after = |Changed { game, notes, undone, suggestion }, before: Option<&Game>| {
        let (game, pictures) = stand_ins::with_stand_ins(game).map_err(|fault| locale.refusal(&fault.into()))?;
        // Warnings then point into the tidy file, and none is left over from the form that the game came in.
        let tidy = recent::tidy(&game).map_err(|report| locale.refusal(&report))?;
        Ok::<_, Refusal>(Shown { view: view::of(&tidy, before, locale), pictures, notes, undone, suggestion })
    };
    let show = |changed| show_after(changed, None);

    let reply = match request {
        Request::Vocabulary { wanted } => Reply::Vocabulary(locale::vocabulary(&wanted)),
        Request::Presets => Reply::Presets { presets: files::presets(locale)? },
        Request::Themes => Reply::Themes { themes: files::themes() },
        Request::Picture { is_redrawn } => Reply::Picture(stand_ins::inspect(file, is_redrawn)),
        Request::Preset { name } => Reply::Preset(show(files::preset(name.as_deref(), locale)?.into())?),
        Request::Facts { facts } => Reply::Facts(show(files::of_facts(&facts, locale)?.into())?),
        Request::Understand { game, incoming } => {
            Reply::Understand(import_preview::read(&incoming, file, &read(&game)?, locale)?)
        }
        Request::Open { game, incoming } => {
            let current = game.as_deref().map(read).transpose()?;
            Reply::Open(show(incoming.open(file, current.as_ref(), locale)?)?)
        }
        Request::Add { game, incoming } => Reply::Add(show(incoming.add(file, &read(&game)?, locale)?)?),
        Request::View { game, lost } => Reply::View(show(pictures::without(read(&game)?, &lost, locale))?),
        Request::Change { game, change } => {
            let before = read(&game)?;
            Reply::Change(show_after(change.apply(&before, locale)?, Some(&before))?)
        }
        Request::Length { game } => Reply::Length(layout::length(&read(&game)?, locale)),
        Request::Graded { game } => Reply::Graded { cards: results::graded_cards(&read(&game)?) },
        Request::Cells { name } => Reply::Cells { text: results::cells(&name, file, locale)? },
        Request::Export { game, kind, sheets } => {
            let game = stand_ins::with_pictures(&game, file).map_err(|report| locale.refusal(&report))?;
            let (exported, bytes) = files::export(&game, &kind, sheets, locale)?;
            return Ok((Reply::Export(exported), bytes));
        }
    };
    Ok((reply, Vec::new()))
}

#[cfg(test)]
mod tests {
    use std::fs;

    use ts_rs::{Config, TS, TypeVisitor};

    use super::*;

    const HEADER: &str = "\
// Generated from the types in src/editor/api by `cargo test --lib editor`. Do not edit.
// biome-ignore-all format: it is generated.
";

    /// The declaration of each type that was visited, and of those that it uses, by name.
    struct Declarations(BTreeMap<String, String>);

    impl TypeVisitor for Declarations {
        fn visit<T: TS + 'static + ?Sized>(&mut self) {
            let config = Config::new().with_large_int("number");
            let is_named = T::output_path().is_some();
            if is_named && !self.0.contains_key(&T::ident(&config)) {
                let declaration = format!("\n{}export {}\n", T::docs().unwrap_or_default(), T::decl(&config));
                self.0.insert(T::ident(&config), declaration.replace(" \n", "\n"));
                T::visit_dependencies(self);
            }
        }
    }

    #[test]
    fn the_scripts_declarations_are_fresh() {
        let mut declarations = Declarations(BTreeMap::new());
        declarations.visit::<Request>();
        declarations.visit::<Reply>();
        declarations.visit::<Refused>();
        let fresh = HEADER.to_owned() + &String::from_iter(declarations.0.into_values());
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/editor/ui/engine/api.d.ts");
        if fs::read_to_string(path).ok().as_ref() != Some(&fresh) {
            fs::write(path, fresh).unwrap();
            panic!("{path} was stale, and has been rewritten: commit it");
        }
    }
}
