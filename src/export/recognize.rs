//! Tells this tool's own files, which can be made again, from somebody's work. A file in doubt counts as work.

use super::Export;

impl Export {
    /// Whether a file is of this kind, and written by some version of this tool. `bytes` are all of a file of
    /// markup or of an archive, and at least the first lines of any other.
    pub(crate) fn is_kind_of(&self, bytes: &[u8]) -> bool {
        let text = String::from_utf8_lossy(bytes);
        let text = text.trim_end();
        let is_document = || {
            text.starts_with("<!DOCTYPE html>")
                && text.ends_with("</html>")
                && text.contains(r#"<meta name="generator" content="snakes "#)
        };
        let holds_a_game = || text.contains(r#"<script type="application/json" id="game""#);
        let has_scenarios = || text.contains(r#"data-transcript=""#);
        let has_cards = || text.contains(r#"data-card=""#);
        match self {
            Self::Page | Self::Homework => is_document() && holds_a_game(),
            Self::Worksheet { .. } => is_document() && !holds_a_game() && has_scenarios(),
            Self::Poster { .. } => is_document() && !holds_a_game() && !has_scenarios() && !has_cards(),
            Self::Cards => is_document() && !holds_a_game() && has_cards(),
            // A drawing program that saves it changes how it begins.
            Self::Svg => {
                text.lines().nth(1).is_some_and(|line| line.starts_with(r#"<svg id="board" xmlns="#))
                    && text.contains(r#"data-square=""#)
            }
            Self::Iframe { .. } => {
                text.starts_with("<iframe src=")
                    && text.ends_with(r#"" width="960" height="720" style="width:100%;border:0"></iframe>"#)
                    && text.matches('<').count() == 2
            }
            Self::Scorm => {
                let parts = text.matches("PK\u{1}\u{2}").count();
                text.starts_with("PK") && text.contains(r#"<manifest identifier="snakes" "#) && parts == 2
            }
            Self::Matrix { .. } => is_matrix(text),
        }
    }
}

/// The first row and the first column hold the same squares, and the rest are chances.
fn is_matrix(text: &str) -> bool {
    let mut rows = text.lines().map(|line| line.split(','));
    let squares: Vec<&str> = rows.next().into_iter().flatten().skip(1).collect();
    let is_number = |cell: &str| cell.chars().all(|c| c.is_ascii_digit() || "./e-".contains(c));
    let mut squares_down = squares.iter();
    squares.len() >= 2
        && text.lines().nth(2).is_some()
        && rows.all(|mut row| row.next() == squares_down.next().copied() && row.all(is_number))
}
