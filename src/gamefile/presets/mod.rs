//! The built-in games.

mod facts;

pub use facts::NumberFacts;

use crate::diagnostic::Diagnostic;
use crate::gamefile::json::tree::{Node, Value};
use crate::i18n::presets::Retelling;
use crate::i18n::{Catalog, message};
use crate::text::quoted;

const QUIZ: &str = include_str!("quiz.json");

/// A game file that ships with the tool.
pub struct Preset {
    pub name: &'static str,
    /// The name of its page, without `.html`.
    pub page_stem: &'static str,
    text: &'static str,
}

impl Preset {
    pub const ALL: [Self; 8] = [
        Self { name: "lesson", page_stem: "snakes", text: include_str!("lesson.json") },
        Self { name: "classic", page_stem: "classic", text: include_str!("classic.json") },
        Self { name: "chutes", page_stem: "chutes", text: include_str!("chutes.json") },
        Self { name: "habits", page_stem: "habits", text: include_str!("habits.json") },
        Self { name: "quiz", page_stem: "quiz", text: QUIZ },
        Self { name: "class", page_stem: "class", text: include_str!("class.json") },
        Self { name: "speaking", page_stem: "speaking", text: include_str!("speaking.json") },
        Self { name: "tables", page_stem: "tables", text: include_str!("tables.json") },
    ];

    pub fn find(name: &str) -> Result<Self, Diagnostic> {
        Self::ALL.into_iter().find(|preset| preset.name.eq_ignore_ascii_case(name.trim())).ok_or_else(|| {
            let names = Self::ALL.map(|preset| preset.name);
            Diagnostic::error(message!("problem-no-such-preset", name = quoted(name))).suggesting(name, &names)
        })
    }

    /// Its game file. In place of its questions it may name the quiz's, or the times tables, which take the signs of the
    /// catalog's language.
    pub(super) fn file(&self, catalog: &Catalog) -> String {
        let Some((before, rest)) = self.text.split_once(r#""questions": ""#) else { return self.text.to_owned() };
        let (questions, after) = match rest.split_once('"').expect("a preset is JSON") {
            ("tables", after) => (NumberFacts::times_tables().cards(catalog).into(), after),
            (_, after) => (QUIZ.parse::<serde_json::Value>().expect("a preset is JSON")["questions"].take(), after),
        };
        format!(r#"{before}"questions": {questions}{after}"#)
    }

    /// A preset's tree, with its texts in another language.
    pub(super) fn retold(mut root: Node, catalog: &Catalog) -> Node {
        retell(&mut root, &Retelling::new(&Catalog::english(), catalog));
        root
    }
}

fn retell(node: &mut Node, retelling: &Retelling) {
    match &mut node.value {
        Value::Text(text) => *text = retelling.of(text).map_or_else(|| text.clone(), Into::into),
        Value::List(items) => items.iter_mut().for_each(|item| retell(item, retelling)),
        Value::Object(members) => members.iter_mut().for_each(|member| retell(&mut member.value, retelling)),
        _ => {}
    }
}
