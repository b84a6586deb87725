//! What the poster and the cards share: colours, headings, and a question's choices and answer.

use maud::{Markup, html};
use unicode_segmentation::UnicodeSegmentation;

use crate::draw::text::measure::is_emoji;
use crate::formula;
use crate::game::{Card, Chance, Game, Picture, Theme};
use crate::i18n::{Catalog, say};
use crate::page::join;
use crate::page::quiz::choice_labels;
use crate::page::widgets::logo;

/// The shared style in the theme's colours, followed by the file's `own` rules.
pub fn style(game: &Game, own: &[&str]) -> String {
    let Scheme { accent, dark, .. } = Scheme::of(game.look.theme);
    let colours = format!(":root {{--accent: {accent};color: {dark};}}\n");
    let ink = if game.look.theme == Theme::Ink { include_str!("ink.css") } else { "" };
    join::sheets([include_str!("sheet.css"), &colours, ink].iter().chain(own).copied())
}

pub fn heading(game: &Game, text: &str, catalog: &Catalog) -> Markup {
    html! { header { h2 { (text) } p { bdi { (with_emoji_marked(&game.title)) } } (logo(game, catalog)) } }
}

/// A theme's colours on paper.
pub struct Scheme {
    /// The title's ribbon, and headings and lines on white.
    pub accent: &'static str,
    /// The ribbon's ends.
    pub shade: &'static str,
    /// Outlines and small letters.
    pub dark: &'static str,
    /// The title's letters.
    pub bright: &'static str,
    /// The background of small letters.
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

/// Emoji have their own colours, so each is marked for the ink theme to turn grey.
pub fn with_emoji_marked(text: &str) -> Markup {
    html! { @for letter in text.graphemes(true) { @if is_emoji(letter) { span.emoji { (letter) } } @else { (letter) } } }
}

/// A text of a card, with its formulas.
pub fn card_text(text: &str) -> Markup {
    formula::markup_with(text, with_emoji_marked)
}

pub fn choices(question: &Card, catalog: &Catalog) -> Markup {
    html! {
        @if !question.choices.is_empty() {
            ul.choices {
                @for (letter, choice) in lettered(question, catalog) { li { @if let Some(letter) = letter { b { (letter) } " " } span { bdi { (card_text(choice)) } } } }
            }
        }
    }
}

/// The answer, with its letter if it is a choice, the other answers that count, and the explanation.
pub fn answer(question: &Card, catalog: &Catalog) -> Markup {
    let right = lettered(question, catalog).into_iter().find(|&(_, choice)| Some(choice) == question.answer.as_ref());
    let others = question.also.iter().map(|other| catalog.isolated(&formula::plain(other)));
    html! {
        dd.answer {
            @if let Some((Some(letter), _)) = right { b { (letter) } " " }
            bdi { (card_text(question.answer.as_deref().unwrap_or_default())) }
        }
        @if !question.also.is_empty() { dd { (with_emoji_marked(&say!(catalog, "cards-also", answers = catalog.any_of(others)))) } }
        @if let Some(why) = &question.explanation { dd.explanation dir="auto" { (card_text(why)) } }
    }
}

/// Many banks give the right choice first, so they are shuffled, and the same question always gets the same order.
fn lettered<'a>(question: &'a Card, catalog: &Catalog) -> Vec<(Option<String>, &'a String)> {
    let asked = question.text.clone() + &question.picture.as_ref().map(Picture::id).unwrap_or_default();
    let seed = asked.bytes().fold(0, |seed: u64, byte| seed.wrapping_mul(31).wrapping_add(byte.into()));
    let (mut groups, mut chance) = (question.choice_groups(), Chance::new(seed));
    for group in &mut groups {
        chance.shuffle(group);
    }
    let choices = groups.into_iter().flatten().map(|index| &question.choices[index]);
    let mut labels = choice_labels(question, catalog).into_iter();
    choices.map(|choice| (labels.next(), choice)).collect()
}
