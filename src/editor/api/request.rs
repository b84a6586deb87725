//! The kinds of request. `script/types.js` describes their replies.

use serde::Deserialize;
use serde_json::{Value, json};

use super::change::Change;
use super::open::Incoming;
use super::outcome::{Changed, Refusal};
use super::teacher::Teacher;
use super::{files, length, pictures, shelf, understood, view, vocabulary};
use crate::Loader;
use crate::gamefile::{PictureResolver, no_pictures};

#[derive(Deserialize)]
struct Request {
    /// The editor's own, not the game's.
    language: String,
    #[serde(flatten)]
    ask: Ask,
}

#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "kebab-case")]
enum Ask {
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
        name: Option<String>,
    },
    /// These three are about the file that comes with the request, and `game` is the one that she has.
    Understand {
        game: String,
        #[serde(flatten)]
        incoming: Incoming,
    },
    Open {
        game: Option<String>,
        #[serde(flatten)]
        incoming: Incoming,
    },
    Add {
        game: String,
        #[serde(flatten)]
        incoming: Incoming,
    },
    View {
        game: String,
        /// The stand-ins whose pictures the browser no longer has.
        #[serde(default)]
        lost: Vec<String>,
    },
    Change {
        game: String,
        change: Change,
    },
    Length {
        game: String,
    },
    /// The one request whose game has its real pictures.
    Export {
        game: String,
        kind: String,
        sheets: Option<(usize, usize)>,
    },
}

pub fn answer(request: &[u8], file: &[u8]) -> Result<(Value, Vec<u8>), Refusal> {
    let Request { language, ask } = serde_json::from_slice(request).map_err(|error| Refusal::new(error.to_string()))?;
    let teacher = &Teacher::new(language);
    let read_from = |game: &str, shelf: &PictureResolver| {
        Loader::new().pictures(shelf).read("game", game.as_bytes()).map_err(|report| teacher.refusal(&report))
    };
    let read = |game: &str| read_from(game, &shelf::stand_ins);
    let show = |Changed { game, notes, undone, suggestion }| {
        let (game, pictures) = shelf::shelved(&game).map_err(|fault| teacher.refusal(&fault.into()))?;
        // Warnings then point into the tidy file, and none is left over from the form that the game came in.
        let view = view::of(read(&game.to_file())?, teacher);
        Ok::<_, Refusal>(
            json!({ "view": view, "pictures": pictures, "notes": notes, "undone": undone, "suggestion": suggestion }),
        )
    };

    let reply = match ask {
        Ask::Vocabulary { wanted } => vocabulary::in_one_of(&wanted),
        Ask::Presets => files::presets(teacher)?,
        Ask::Themes => files::themes(),
        Ask::Picture { is_redrawn } => shelf::judge(file, is_redrawn),
        Ask::Preset { name } => show(files::preset(name.as_deref(), teacher)?.into())?,
        Ask::Understand { game, incoming } => understood::of(&incoming, file, &read(&game)?.game, teacher)?,
        Ask::Open { game, incoming } => {
            let hers = game.as_deref().map(read).transpose()?.map(|loaded| loaded.game);
            show(incoming.open(file, hers.as_ref(), teacher)?)?
        }
        Ask::Add { game, incoming } => show(incoming.add(file, &read(&game)?.game, teacher)?)?,
        Ask::View { game, lost } => show(pictures::without(read(&game)?.game, &lost, teacher))?,
        Ask::Change { game, change } => show(change.apply(&read(&game)?.game, teacher)?)?,
        Ask::Length { game } => length::of(&read(&game)?.game, teacher),
        Ask::Export { game, kind, sheets } => {
            return files::export(&read_from(&game, &no_pictures)?.game, &kind, sheets, teacher);
        }
    };
    Ok((reply, Vec::new()))
}
