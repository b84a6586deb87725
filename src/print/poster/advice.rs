//! Notes on how much paper a poster should have.

use super::tiles::Tiling;
use crate::diagnostic::Diagnostic;
use crate::draw::{self, Paper, Usage};
use crate::game::Game;
use crate::i18n::{Count, message};

/// No advice asks for more sheets than this each way.
const MOST_ADVISED: usize = 4;

/// A note that fewer rows or columns of sheets would make the board just as large.
pub fn wasted_sheets(game: &Game, asked: Tiling) -> Option<Diagnostic> {
    let fewer = asked.places().map(|place| Tiling::new(game, place.row, place.column));
    let enough = fewer.filter(|tiling| tiling.scale(game) >= asked.scale(game));
    let Tiling { rows, columns, .. } = enough.min_by_key(|tiling| tiling.rows * tiling.columns)?;
    let note = message!("problem-sheets-wasted", rows = rows, columns = columns);
    ((rows, columns) != (asked.rows, asked.columns)).then(|| Diagnostic::note(note))
}

/// A note that some words do not fit their squares, which advises the least paper on which all do.
pub fn listed_words(game: &Game, tiling: Option<Tiling>) -> Option<Diagnostic> {
    let listed = |paper| draw::squares_with_a_bubble(game, Usage::Poster(paper)).len();
    let count = listed(tiling.map_or(Paper::of(game), Tiling::paper));
    if count == 0 {
        return None;
    }
    let least_scale = tiling.map_or(0.0, |tiling| tiling.scale(game));
    let mut larger =
        (2..=MOST_ADVISED).map(|side| Tiling::new(game, side, side)).filter(|it| it.scale(game) > least_scale);
    let advice = if tiling.is_none() && listed(Paper::of(game).large()) == 0 {
        message!("problem-words-listed-paper-advice")
    } else if let Some(Tiling { rows, columns, .. }) = larger.find(|tiling| listed(tiling.paper()) == 0) {
        message!("problem-words-listed-sheets-advice", rows = rows, columns = columns)
    } else {
        message!("problem-words-listed-advice")
    };
    Some(Diagnostic::note(message!("problem-words-listed", count = Count(count))).advice(advice))
}
