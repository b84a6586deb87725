//! The words that are not on their squares, and the answers.

use std::collections::BTreeSet;

use maud::{Markup, html};

use crate::draw::{self, Paper, Usage};
use crate::game::{Card, Game, Square};
use crate::i18n::{Catalog, say};
use crate::page::widgets::picture;
use crate::print::sheet::{answer, card_text, choices, heading};

/// A list of up to so many lines, in two columns, has room under the rules.
const SHORT: usize = 22;
/// The characters in a line.
const LINE: usize = 40;
const LINES_OF_A_PICTURE: usize = 3;

pub struct List<'a> {
    game: &'a Game,
    /// The squares that are listed on the smallest paper.
    squares: BTreeSet<Square>,
    /// Those that are listed on the largest paper too.
    always: BTreeSet<Square>,
    pub has_bubbles: bool,
}

impl<'a> List<'a> {
    pub fn new(game: &'a Game, papers: &[Paper]) -> Self {
        let bubbles =
            Vec::from_iter(papers.iter().map(|&paper| draw::squares_with_a_bubble(game, Usage::Poster(paper))));
        let with_choices = game.words.iter().filter(|(_, words)| !words.choices.is_empty()).map(|(&square, _)| square);
        let listed = |bubbles: &[Square]| with_choices.clone().chain(bubbles.iter().copied()).collect();
        let (first, last) = (&bubbles[0], &bubbles[bubbles.len() - 1]);
        Self { game, squares: listed(first), always: listed(last), has_bubbles: !first.is_empty() }
    }

    pub fn is_shorter_on_large_paper(&self) -> bool {
        self.always.len() < self.squares.len()
    }

    pub fn is_short(&self) -> bool {
        let lines = |text: &String| text.lines().map(|line| line.chars().count().div_ceil(LINE).max(1)).sum::<usize>();
        let height = |words: &Card| {
            let picture = if words.picture.is_some() { LINES_OF_A_PICTURE } else { 0 };
            lines(&words.text).max(picture) + words.choices.iter().map(lines).sum::<usize>()
        };
        self.squares.iter().map(|square| height(&self.game.words[square])).sum::<usize>() <= SHORT
    }

    /// A short list shares the sheet of rules, and a long one has its own.
    pub fn drawn(&self, catalog: &Catalog) -> Markup {
        let (name, is_short) = (say!(catalog, "poster-list-heading"), self.is_short());
        html! {
            @if !self.squares.is_empty() {
                section #words.sheet[!is_short].unless-large[self.always.is_empty()] {
                    @if is_short { h3 { (name) } } @else { (heading(self.game, &name, catalog)) }
                    dl.entries {
                        @for square in &self.squares {
                            @let words = &self.game.words[square];
                            div.unless-large[!self.always.contains(square)] {
                                (entry(*square, words, catalog))
                                @if !words.choices.is_empty() { dd { (choices(words, catalog)) } }
                            }
                        }
                    }
                }
            }
        }
    }
}

pub fn answers(game: &Game, catalog: &Catalog) -> Markup {
    let questions = Vec::from_iter(game.words.iter().filter(|(_, words)| words.answer.is_some()));
    html! {
        @if !questions.is_empty() {
            section #answers.sheet {
                (heading(game, &say!(catalog, "poster-answers-heading"), catalog))
                p { (say!(catalog, "poster-answers-note")) }
                dl.entries {
                    @for (&square, question) in questions { div { (entry(square, question, catalog)) (answer(question, catalog)) } }
                }
            }
        }
    }
}

fn entry(square: Square, words: &Card, catalog: &Catalog) -> Markup {
    html! { dt { (square) } dd.asked { (picture(words, catalog)) bdi { (card_text(&words.text)) } } }
}
