//! The only door from bytes to a [`Game`](crate::Game).
//!
//! Bytes are decoded, parsed into a tree that remembers its places, edited, and read
//! section by section. A section that cannot be read is `None`: the checks that depend on it are
//! skipped and all others go on, so that one run reports each independent fault.

mod actions;
mod board;
pub(crate) mod card;
mod connections;
pub(crate) mod decode;
mod document;
mod edit;
mod fields;
mod game;
mod keys;
mod language;
mod loader;
mod look;
mod outline;
mod overlay;
mod path;
mod pictures;
mod players;
mod presets;
mod questions;
mod rules;
mod scenarios;
pub(crate) mod size;
pub(crate) mod syntax;
mod tape;
pub(crate) mod tree;
pub(crate) mod values;
mod words;

pub use card::tolerance;
pub use decode::{GAME_LIMIT, PICTURES_LIMIT, decode, has_pictures, is_too_large, too_many_pictures};
pub use document::{Document, PAGE_LIMIT, is_markup, text_of};
pub use edit::{Edit, Typed};
pub use game::Loaded;
pub use loader::{Loader, game_file, with_tape};
pub use pictures::{Flaw, MOST_PIXELS, PICTURE_FILE_LIMIT, PictureResolver, bare, no_pictures, picture_of};
pub use presets::Preset;
pub use scenarios::ScenarioSpots;
