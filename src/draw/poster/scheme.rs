//! A theme's colours on paper.

use crate::game::Theme;

pub struct Scheme {
    /// Of the title's ribbon, and of headings and lines on white.
    pub accent: &'static str,
    /// Of the ribbon's ends.
    pub shade: &'static str,
    /// Of outlines, and of small letters.
    pub dark: &'static str,
    /// Of the title's letters.
    pub bright: &'static str,
    /// Under small letters.
    pub pale: &'static str,
}

impl Scheme {
    pub fn of(theme: Theme) -> Self {
        let [accent, shade, dark, bright, pale] = match theme {
            Theme::Plain => ["#c23b2e", "#962a20", "#4a2416", "#fff3c4", "#fffaf0"],
            Theme::Jungle => ["#a8500f", "#7d3a09", "#33200c", "#ffe469", "#fffbe6"],
            Theme::Space => ["#5b3cc4", "#402a94", "#17123d", "#ffe469", "#f3f0ff"],
            Theme::Ink => ["#000", "#fff", "#000", "#fff", "#fff"],
        };
        Self { accent, shade, dark, bright, pale }
    }
}
