//! The themes. Each is a file of colours and skins, beside an SVG file of its drawings.

mod artwork;
mod ink;
mod jungle;
mod plain;
mod space;

pub use artwork::Artwork;

use crate::game::Theme;

pub fn artwork(theme: Theme) -> &'static Artwork {
    match theme {
        Theme::Plain => &plain::PLAIN,
        Theme::Jungle => &jungle::JUNGLE,
        Theme::Space => &space::SPACE,
        Theme::Ink => &ink::INK,
    }
}
