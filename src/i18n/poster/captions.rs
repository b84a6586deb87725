//! The words that are drawn around a poster's board.

use super::signs;
use crate::draw::poster::{Icon, Place, Step, TileCaptions, Tiling};
use crate::game::{Action, ConnectionKind, Game};
use crate::i18n::{Catalog, say};

/// Only what this game has.
pub fn steps(game: &Game, catalog: &Catalog) -> Vec<Step> {
    let has = |kind: ConnectionKind| game.board.connections().any(|connection| connection.kind == kind);
    let usual = [
        (true, Icon::Die, "poster-guide-roll"),
        (game.asks(), Icon::Question, "poster-guide-question"),
        (has(ConnectionKind::Climb), Icon::Ladder, "poster-guide-ladder"),
        (has(ConnectionKind::Slide), Icon::Snake, "poster-guide-snake"),
    ];
    let usual = usual.into_iter().filter_map(|(applies, icon, id)| applies.then_some((icon, id)));
    let signs = signs(game, catalog).into_iter().map(|(action, _)| (Icon::Sign(action), meaning(action)));
    let win = Step { icon: Icon::Cup, caption: say!(catalog, "poster-guide-win", finish = game.board.finish()) };
    usual.chain(signs).map(|(icon, id)| Step { icon, caption: catalog.text(id) }).chain([win]).collect()
}

fn meaning(action: Action) -> &'static str {
    match action {
        Action::Step(1..) => "poster-guide-forward",
        Action::Step(_) => "poster-guide-back",
        Action::Start => "poster-guide-start",
        Action::RollAgain => "poster-guide-roll-again",
        Action::MissTurn => "poster-guide-miss-turn",
    }
}

pub fn tile(tiling: Tiling, Place { number, row, column }: Place, catalog: &Catalog) -> TileCaptions {
    let glue = |number: usize| say!(catalog, "poster-sheet-glue", number = number);
    let count = tiling.rows * tiling.columns;
    TileCaptions {
        place: say!(catalog, "poster-sheet-place", number = number, count = count, row = row, column = column),
        instruction: say!(catalog, "poster-sheet-instruction"),
        right: (column < tiling.columns).then(|| glue(number + 1)),
        below: (row < tiling.rows).then(|| glue(number + tiling.columns)),
    }
}
