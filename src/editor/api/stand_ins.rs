//! Stand-ins: the short names that pictures go by inside the editor, so that a game stays small enough to send at each
//! key. The script keeps the pictures, and puts them back into whatever leaves the editor.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::diagnostic::{Diagnostic, Report};
use crate::game::{Game, Picture};
use crate::gamefile::{Flaw, Loader, PICTURES_LIMIT, bare, no_pictures, picture_at, picture_of, too_many_pictures};

const SCHEME: &str = "picture:";
const PALE: &str = "palex";

/// States the size in pixels and in characters, and the checksum. The padding gives it a line of its own in the tidy
/// file, as a real picture has, so the file keeps its layout when the pictures are put back.
fn stand_in(picture: &Picture) -> String {
    if measures(picture.address()).is_some() {
        return picture.address().to_owned();
    }
    let checksum = picture.checksum();
    let pale = if picture.is_pale { PALE } else { "" };
    format!("{SCHEME}{}x{}x{}x{pale}{checksum:064x}", picture.width, picture.height, picture.address().len())
}

/// The width, the height and the characters that a stand-in states.
fn measures(name: &str) -> Option<[usize; 3]> {
    let mut numbers = name.strip_prefix(SCHEME)?.split('x').map(|number| number.parse().ok());
    Some([numbers.next()??, numbers.next()??, numbers.next()??])
}

/// Resolves a stand-in to a picture that has only its measures, and so cannot be exported.
pub fn resolve(source: &str, name: &str) -> Result<Picture, Diagnostic> {
    let checksum = name.rsplit('x').next().and_then(|digits| u64::from_str_radix(digits, 16).ok());
    match measures(name).zip(checksum) {
        Some(([width, height, _], checksum)) => {
            Ok(Picture::standing_in(name, checksum, width, height).pale(name.contains(PALE)))
        }
        None => no_pictures(source, name),
    }
}

/// The game with only stand-ins, and the address of each picture that has just been given one.
pub fn with_stand_ins(game: Game) -> Result<(Game, BTreeMap<String, String>), Diagnostic> {
    let real = game.pictures().into_iter().filter(|picture| measures(picture.address()).is_none());
    let addresses: BTreeMap<_, _> = real.map(|picture| (stand_in(picture), picture.address().into())).collect();
    let game = if addresses.is_empty() { game } else { game.readdressed(stand_in) };
    let uses = game.words.values().chain(&game.deck).map(|words| &words.picture).chain([&game.look.logo]).flatten();
    let length: u64 = uses.filter_map(|picture| measures(picture.address())).map(|[.., length]| length as u64).sum();
    if length > PICTURES_LIMIT as u64 {
        return Err(too_many_pictures());
    }
    Ok((game, addresses))
}

/// The game with its real pictures. `addresses` has a line for each stand-in, and its address on the next.
pub fn with_pictures(game: &str, addresses: &[u8]) -> Result<Game, Report> {
    let lines: Vec<&str> = str::from_utf8(addresses).unwrap_or_default().lines().collect();
    let real = |source: &str, name: &str| match lines.as_chunks().0.iter().find(|[stand_in, _]| *stand_in == name) {
        Some([_, address]) => picture_at(address).map_err(|flaw| flaw.of(name)),
        None => no_pictures(source, name),
    };
    Ok(Loader::new().pictures(real).read("game", game.as_bytes())?.game)
}

/// What the engine makes of a picture file.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub enum Inspection {
    Ready {
        #[serde(rename = "standIn")]
        stand_in: String,
        /// The address of that stand-in.
        pictures: BTreeMap<String, String>,
    },
    Unready {
        kind: Obstacle,
    },
}

/// Why a page cannot hold a file as it is. The browser may be able to convert it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Obstacle {
    Heic,
    Svg,
    Huge,
    Damaged,
    Other,
}

/// A file that the browser has redrawn is already upright, so its metadata is ignored.
pub fn inspect(file: &[u8], is_redrawn: bool) -> Inspection {
    let bare = bare(file);
    let kind = match picture_of(bare.as_deref().filter(|_| is_redrawn).unwrap_or(file)) {
        Ok(picture) => {
            let name = stand_in(&picture);
            let pictures = BTreeMap::from([(name.clone(), picture.address().to_owned())]);
            return Inspection::Ready { stand_in: name, pictures };
        }
        Err(Flaw::Heic) => Obstacle::Heic,
        Err(Flaw::Svg) => Obstacle::Svg,
        Err(Flaw::TooLarge) => Obstacle::Huge,
        Err(Flaw::Damaged) => Obstacle::Damaged,
        // A browser would show the start of a truncated PNG without complaint.
        Err(Flaw::Unready) if bare.is_none() && file.starts_with(b"\x89PNG") => Obstacle::Damaged,
        Err(Flaw::Unready | Flaw::Unknown) => Obstacle::Other,
    };
    Inspection::Unready { kind }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Card;

    #[test]
    fn a_stand_in_is_as_pale_as_its_picture() {
        for is_pale in [false, true] {
            let real = Picture::new("data:image/png;base64,AAAA", 3, 2).pale(is_pale);
            let found = resolve("", &stand_in(&real)).ok().unwrap();
            assert_eq!((found.is_pale, found.id()), (is_pale, real.id()));
        }
    }

    #[test]
    fn a_card_keeps_its_id_with_a_stand_in() {
        let real = Picture::new("data:image/png;base64,AAAA", 3, 2);
        let id = |picture| Card { picture, ..Card::default() }.id();
        assert_eq!(id(resolve("", &stand_in(&real)).ok()), id(Some(real)));
    }
}
