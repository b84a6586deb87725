//! The board to print and play at a table. Its rules, the words that did not fit and the answers each have a sheet.

mod cards;
mod choices;
mod sheet;

pub use cards::cards;

use std::collections::BTreeSet;

use maud::{Markup, html};

use super::{document, join};
use crate::art::{self, Layout, Paper, Usage};
use crate::engine::{Reach, Space};
use crate::game::{Game, Players, Square};
use crate::text::shortened;
use crate::wording::poster::Topic;
use crate::wording::{self, Catalog, say};
use choices::{answer, choices};
use sheet::{STYLE, heading};

/// Over the board, in characters. The other sheets have the whole title.
const LONGEST_TITLE: usize = 120;

pub fn poster(game: &Game) -> String {
    let (catalog, paper) = (Catalog::of(game), Paper::of(game));
    let large = Paper { is_large: true, ..paper };
    let bubbles = [paper, large].map(|paper| art::squares_with_a_bubble(game, Usage::Poster(paper)));
    let has_bubbles = !bubbles[0].is_empty();
    let with_choices = game.words.iter().filter(|(_, words)| !words.choices.is_empty()).map(|(&square, _)| square);
    let [listed, always_listed] = bubbles.map(|squares| BTreeSet::from_iter(with_choices.clone().chain(squares)));
    // Where large paper holds more of the words, it has a board of its own, and the style sheet chooses.
    let papers = if always_listed.len() < listed.len() { &[paper, large][..] } else { &[paper] };
    let answers: Vec<_> = game.words.iter().filter(|(_, words)| words.answer.is_some()).collect();
    let orientation = if paper.is_landscape { "landscape" } else { "portrait" };
    let body = html! {
        main class=(orientation) {
            p.hint {
                (say!(catalog, "poster-print-hint"))
                @if papers.len() > 1 { " " (say!(catalog, "poster-large-hint")) }
                @if game.asks() && !game.deck.is_empty() { " " (say!(catalog, "poster-cards-hint")) }
            }
            (board_sheet(game, &catalog, papers))
            section #rules.sheet {
                (heading(game, &say!(catalog, "poster-rules-heading")))
                (rules(game, &catalog, has_bubbles))
                (cutouts(game, &catalog))
            }
            @if !listed.is_empty() {
                section #words.sheet.unless-large[always_listed.is_empty()] {
                    (heading(game, &say!(catalog, "poster-list-heading")))
                    dl.entries {
                        @for square in &listed {
                            div.unless-large[!always_listed.contains(square)] {
                                (entry(game, *square))
                                @if !game.words[square].choices.is_empty() { dd { (choices(&game.words[square], &catalog)) } }
                            }
                        }
                    }
                }
            }
            @if !answers.is_empty() {
                section #answers.sheet {
                    (heading(game, &say!(catalog, "poster-answers-heading")))
                    p { (say!(catalog, "poster-answers-note")) }
                    dl.entries {
                        @for (&square, question) in answers { div { (entry(game, square)) (answer(question, &catalog)) } }
                    }
                }
            }
        }
    };
    let page = format!("@page {{size: {orientation};}}");
    document(game, &join::sheets([STYLE, include_str!("poster.css"), &page].into_iter()), body)
}

fn board_sheet(game: &Game, catalog: &Catalog, papers: &[Paper]) -> Markup {
    let title = shortened(&game.title, LONGEST_TITLE);
    let size = papers[0].title_size(Layout::for_poster(game, papers[0]).view().size, &title);
    html! {
        section #front.sheet {
            h1 dir="auto" style=(format!("--size:{}", size)) { (title) }
            @for &paper in papers {
                div.paper.if-large[paper.is_large].unless-large[!paper.is_large && papers.len() > 1] {
                    (art::board(game, &wording::board::captions(game, catalog), Usage::Poster(paper)))
                }
            }
        }
    }
}

fn rules(game: &Game, catalog: &Catalog, has_bubbles: bool) -> Markup {
    let traps = Reach::new(&Space::new(game)).traps;
    html! {
        div.rules {
            @if let Some(intro) = &game.intro { p.intro dir="auto" { (intro) } }
            dl {
                @for Topic { heading, signs, sentences } in wording::poster::rules(game, catalog, &traps, has_bubbles) {
                    dt { (heading) }
                    dd {
                        @for (action, meaning) in signs { p.legend { (art::sample(action)) span { (meaning) } } }
                        (sentences.join(" "))
                    }
                }
            }
        }
    }
}

/// There are counters for a full table, and those of the game's own players have their labels.
fn cutouts(game: &Game, catalog: &Catalog) -> Markup {
    let (dice, labels) = (&game.rules.dice, game.players.labels());
    html! {
        div #cutouts {
            h3 { (say!(catalog, "poster-cutouts-heading")) }
            (pieces(&say!(catalog, "poster-cutouts-counters"), html! {
                @for seat in 0..Players::MOST { (art::counter(seat, labels.get(seat).map_or("", String::as_str))) }
            }))
            @if art::fits_a_cube(&dice.faces) {
                (pieces(&say!(catalog, "poster-cutouts-die"), html! {
                    @for _ in 0..dice.per_roll { (art::die_net(&dice.faces)) }
                }))
            } @else {
                (pieces(&say!(catalog, "poster-cutouts-cards"), html! {
                    @for face in &dice.faces { span.card data-face=(face) { (face) } }
                }))
            }
        }
    }
}

fn pieces(instruction: &str, pieces: Markup) -> Markup {
    html! { div { p { (instruction) } div.pieces aria-hidden="true" { (pieces) } } }
}

fn entry(game: &Game, square: Square) -> Markup {
    html! { dt { (square) } dd { bdi { (game.words[&square].text) } } }
}
