//! A page to print: the board and its rules, the tables to fill in, and their key, each from a new sheet.

use maud::{Markup, html};

use crate::draw::{self, Usage};
use crate::engine::traces;
use crate::game::{Game, Scenario};
use crate::i18n::{Catalog, say};
use crate::page::lesson::{Answers, tables};
use crate::page::widgets::logo;
use crate::page::{assets, document, intro, rules, squares};

/// One half of a worksheet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    /// The sheets that a pupil reads and fills in.
    Questions,
    /// The answers.
    Key,
}

/// A class's set of numbered worksheets. Each has its own tapes, which show the same events.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ClassSet {
    /// How many sheets to make. If fewer exist, the report says so.
    pub copies: usize,
    /// The same seed gives the same set.
    pub seed: u64,
}

/// Both halves, unless `part` names one.
pub fn worksheet(game: &Game, part: Option<Part>) -> String {
    let catalog = &Catalog::of(game);
    let questions = html! { div #questions.sheets { (questions(game, catalog, None)) } };
    let key = html! { (tables(game, &traces(game), catalog, Answers::Shown)) (squares::answers(game, catalog)) };
    let key = html! { div #key.sheets { (sheets(title(game, Some(say!(catalog, "worksheet-key"))), key)) } };
    assembled(game, catalog, part, questions, key)
}

/// A numbered sheet for each of these sets of scenarios, and then their keys.
pub fn class_set(game: &Game, copies: Vec<Vec<Scenario>>, set: ClassSet, part: Option<Part>) -> String {
    let (catalog, mut copy) = (&Catalog::of(game), game.clone());
    let (mut all_questions, mut keys) = (Vec::new(), Vec::new());
    let label = say!(catalog, "worksheet-set", seed = set.seed.to_string(), copies = set.copies.to_string());
    let label = html! { p.set { (label) } };
    for (number, scenarios) in (1_usize..).zip(copies) {
        copy.scenarios = scenarios;
        let sheet = questions(&copy, catalog, Some((number, &label)));
        all_questions.push(html! { div.sheets data-copy=(number) { (sheet) } });
        let head = html! { (title(game, Some(say!(catalog, "worksheet-copy-key", number = number)))) (label) };
        let key = tables(&copy, &traces(&copy), catalog, Answers::Shown);
        keys.push(html! { div.sheets data-copy=(number) { (sheets(head, key)) } });
    }
    let questions = html! { div #questions { @for sheet in all_questions { (sheet) } } };
    let keys = html! { div #key { @for key in keys { (key) } (squares::answers(game, catalog)) } };
    assembled(game, catalog, part, questions, keys)
}

fn assembled(game: &Game, catalog: &Catalog, part: Option<Part>, questions: Markup, key: Markup) -> String {
    let body = html! {
        main {
            @if part != Some(Part::Key) {
                div #reference.sheets { (sheets(title(game, None), reference(game, catalog))) }
                (questions)
            }
            @if part != Some(Part::Questions) { (key) }
        }
    };
    document(game, &assets::paper_style(game, include_str!("worksheet.css")), body)
}

fn reference(game: &Game, catalog: &Catalog) -> Markup {
    html! {
        (intro(game))
        (draw::board(game, catalog, Usage::Sheet))
        (rules::rules(game, catalog, false))
        (squares::list(game, catalog, Answers::Blank))
    }
}

/// The board is printed once for a whole set, so a numbered sheet shows it again, smaller.
fn questions(game: &Game, catalog: &Catalog, copy: Option<(usize, &Markup)>) -> Markup {
    let (number, label_of_set) = copy.unzip();
    let head = html! {
        (title(game, number.map(|number| say!(catalog, "worksheet-copy", number = number))))
        @if let Some(label) = label_of_set { (label) }
        p.learner { span { (say!(catalog, "worksheet-name")) } " " span { (say!(catalog, "worksheet-date")) } }
    };
    let content = html! {
        p.task {
            span {
                (say!(catalog, "worksheet-task"))
                @if !game.board.actions.is_empty() { " " (say!(catalog, "worksheet-task-signs")) }
                @if game.asks() { " " (say!(catalog, "worksheet-task-answers")) }
            }
            @if number.is_some() { svg aria-hidden="true" { use href="#board" {} } }
        }
        (tables(game, &traces(game), catalog, Answers::Blank))
    };
    sheets(head, content)
}

fn title(game: &Game, aside: Option<String>) -> Markup {
    html! { h1 { (logo(game, &Catalog::of(game))) bdi { (game.title) } @if let Some(aside) = aside { " " small { (aside) } } } }
}

/// The style lays these out as a table, whose head a browser repeats on every sheet.
fn sheets(head: Markup, content: Markup) -> Markup {
    html! { div.head { div { (head) } } div.content { div { (content) } } }
}
