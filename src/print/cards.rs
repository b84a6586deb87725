//! The deck to print and cut out, and its key on sheets of its own.

use maud::{Markup, html};

use super::sheet::{answer, card_text, choices, heading, style, with_emoji_marked};
use crate::draw::Point;
use crate::draw::theme::artwork;
use crate::draw::theme::motifs::Motifs;
use crate::formula::plain;
use crate::game::{Card, Game, Question, Theme};
use crate::i18n::{Catalog, say};
use crate::page::document;
use crate::page::quiz::wanted_language;
use crate::page::widgets::{logo, picture};
use crate::text::shortened;

/// The most characters of the game's title that a card shows.
const LONGEST_TITLE: usize = 36;
/// A card of greater `length` would be taller than half a sheet, unless it had the sheet's whole width.
const LONGEST_NARROW: usize = 1200;

pub fn cards(game: &Game) -> String {
    let catalog = &Catalog::of(game);
    let deck = game.dealt();
    let numbered = || (1..).zip(deck.iter().map(|question| &question.card));
    let brand = html! { bdi { (with_emoji_marked(&shortened(&game.title, LONGEST_TITLE))) } (logo(game, catalog)) };
    let mascots = Mascots::of(game.look.theme);
    let cards =
        html! { @for (number, question) in (1..).zip(&deck) { (drawn(number, question, &mascots, &brand, catalog)) } };
    let is_wide = numbered().any(|(_, card)| length(card) > LONGEST_NARROW);
    let body = html! {
        main {
            p.hint { (say!(catalog, "cards-print-hint")) }
            h1 { bdi { (game.title) } }
            div #cards.sheet.wide[is_wide] { (cards) }
            @if game.deck.iter().any(|card| card.answer.is_some()) {
                section #key.sheet {
                    (heading(game, &say!(catalog, "cards-key-heading"), catalog))
                    p { (say!(catalog, "poster-answers-note")) }
                    dl.entries {
                        @for (number, card) in numbered().filter(|(_, card)| card.answer.is_some()) {
                            div {
                                dt { (number) }
                                @if card.picture.is_some() { dd.asked { (picture(card, catalog)) } }
                                (answer(card, catalog))
                            }
                        }
                    }
                }
            }
        }
        (mascots.stored(&cards))
    };
    document(game, &style(game, &[include_str!("cards.css")]), body)
}

/// The room that a card needs, in characters.
fn length(card: &Card) -> usize {
    // A choice takes a line however short it is.
    let choices_length: usize = card.choices.iter().map(|choice| plain(choice).chars().count().max(24)).sum();
    let share_of_picture = if card.picture.is_some() { 2 } else { 1 };
    plain(&card.text).chars().count() * share_of_picture + choices_length
}

fn drawn(number: usize, question: &Question, mascots: &Mascots, brand: &Markup, catalog: &Catalog) -> Markup {
    let (card, language) = (&question.card, question.languages.as_ref().map(|[asked, _]| asked));
    let size = match length(card) {
        0..70 => "large",
        70..170 => "medium",
        170..320 => "small",
        _ => "tiny",
    };
    html! {
        div class=(size) data-card=(number) {
            // On a card with a picture, a child could think that the question is about the mascot.
            p.corner { b { (number) } " " @if card.picture.is_none() { (mascots.drawn(number)) } (brand) }
            div.face {
                (picture(card, catalog))
                @if !card.text.is_empty() || !card.choices.is_empty() {
                    div {
                        @if !card.text.is_empty() { p.question dir="auto" lang=[language] { (card_text(&card.text)) } }
                        @if let Some(wanted) = wanted_language(question, catalog) { p { small { (wanted) } } }
                        (choices(card, catalog))
                    }
                }
            }
        }
    }
}

/// A theme's small pictures, which the cards take in turn.
struct Mascots {
    motifs: Motifs,
    names: Vec<String>,
}

impl Mascots {
    fn of(theme: Theme) -> Self {
        let motifs = artwork(theme).motifs("card-");
        let names = (0..).map(|index| format!("above{index}")).take_while(|name| motifs.has(name)).collect();
        Self { motifs, names }
    }

    fn drawn(&self, turn: usize) -> Markup {
        let mascot = self.motifs.placed(&self.names[turn % self.names.len()], Point::default(), 0.0, 1.0);
        html! { svg.mascot viewBox="-50 -70 100 74" aria-hidden="true" stroke-linecap="round" stroke-linejoin="round" { (mascot) } }
    }

    /// The drawings that `cards` refer to.
    fn stored(&self, cards: &Markup) -> Markup {
        html! { div hidden { svg { (self.motifs.stored(cards)) } } }
    }
}
