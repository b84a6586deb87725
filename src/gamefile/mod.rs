//! The only way from bytes to a [`Game`](crate::Game).
//!
//! A [`Loader`] parses them into a tree with spans (`json`), expands its `shorthand`, makes each `edit`, and then reads
//! and checks its `sections`, with their `pictures`. `page` finds the game file inside a built page.

mod edit;
mod json;
mod loader;
mod outline;
mod page;
mod pictures;
mod presets;
mod sections;
mod shorthand;
pub(crate) mod size;

pub use edit::{Edit, Typed};
pub use json::decode::{GAME_LIMIT, PICTURES_LIMIT, decode, has_pictures, is_too_large, too_many_pictures};
pub(crate) use json::{decode, syntax, tree, values};
pub use loader::{Loader, no_bank, with_tape};
pub use page::{Document, PAGE_LIMIT, is_markup, text_of};
pub use pictures::{Flaw, MOST_PIXELS, PICTURE_FILE_LIMIT, PictureResolver, bare, no_pictures, picture_at, picture_of};
pub use presets::{NumberFacts, Preset};
pub use sections::Loaded;
pub use sections::card::tolerance;
pub use sections::scenarios::ScenarioSpans;
pub use shorthand::game_file;
