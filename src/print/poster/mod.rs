//! The board to print and play at a table, then its rules, the words that did not fit, and the answers.

mod advice;
mod cutouts;
mod front;
mod guide;
mod icons;
mod list;
mod plan;
mod rules;
mod tiles;
mod title;

use maud::{Markup, html};

use super::sheet::{self, heading};
use crate::diagnostic::{Diagnostic, Report};
use crate::draw::Paper;
use crate::game::Game;
use crate::i18n::{Catalog, Count, message, say};
use crate::page::document;
use list::{List, answers};
use rules::{cutouts, rules};
use tiles::Tiling;

/// In a row or a column. Ten make a board large enough to walk on.
const MOST_SHEETS: usize = 10;

pub fn poster(game: &Game, rows: usize, columns: usize, report: &mut Report) -> Result<String, Diagnostic> {
    if ![rows, columns].iter().all(|count| (1..=MOST_SHEETS).contains(count)) {
        let fault = message!("problem-sheets-count", most = MOST_SHEETS, rows = rows, columns = columns);
        return Err(Diagnostic::error(fault));
    }
    let tiling = (rows * columns > 1).then(|| Tiling::new(game, rows, columns));
    let wasted = tiling.and_then(|tiling| advice::wasted_sheets(game, tiling));
    for note in wasted.into_iter().chain(advice::listed_words(game, tiling)) {
        report.add(note);
    }
    Ok(tiling.map_or_else(|| on_one_sheet(game), |tiling| tiled(game, tiling)))
}

fn on_one_sheet(game: &Game) -> String {
    let (catalog, paper) = (&Catalog::of(game), Paper::of(game));
    let papers = [paper, paper.large()];
    let list = List::new(game, &papers);
    // Where large paper holds more of the words, it has a board of its own.
    let papers = if list.is_shorter_on_large_paper() { &papers[..] } else { &papers[..1] };
    let mut hints = vec![say!(catalog, "poster-print-hint")];
    hints.extend((papers.len() > 1).then(|| say!(catalog, "poster-large-hint")));
    sheets(game, hints, front::one_sheet(game, catalog, papers), &list, paper.is_landscape())
}

fn tiled(game: &Game, tiling: Tiling) -> String {
    let catalog = &Catalog::of(game);
    let [width, height] = [tiling.joined().x, tiling.joined().y].map(|length| Count((length / 10.0).round() as usize));
    let hints = vec![say!(catalog, "poster-sheets-hint", width = width, height = height)];
    let list = List::new(game, &[tiling.paper()]);
    sheets(game, hints, front::tiles(game, catalog, tiling), &list, tiling.is_landscape)
}

fn sheets(game: &Game, mut hints: Vec<String>, front: Markup, list: &List, is_landscape: bool) -> String {
    let catalog = &Catalog::of(game);
    hints.extend((game.asks() && !game.deck.is_empty()).then(|| say!(catalog, "poster-cards-hint")));
    let orientation = if is_landscape { "landscape" } else { "portrait" };
    let body = html! {
        main class=(orientation) {
            p.hint { (hints.join(" ")) }
            (front)
            section.sheet {
                (heading(game, &say!(catalog, "poster-rules-heading"), catalog))
                (rules(game, catalog, list.has_bubbles))
                @if list.is_short() { (list.drawn(catalog)) }
                (cutouts(game, catalog))
            }
            @if !list.is_short() { (list.drawn(catalog)) }
            (answers(game, catalog))
        }
    };
    let page = format!("@page {{size: {orientation};}}");
    document(game, &sheet::style(game, &[include_str!("front.css"), include_str!("poster.css"), &page]), body)
}
