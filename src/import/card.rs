//! Words for a square or for the deck, as their cells give them.

use super::cell::Cell;
use crate::diagnostic::Diagnostic;
use crate::game::Card;
use crate::gamefile::tree::{Member, Node, Value};
use crate::i18n::{Message, message};

#[derive(Clone, Default)]
pub struct CardCells {
    pub text: Option<Cell>,
    pub answer: Option<Cell>,
    pub also: Vec<Cell>,
    pub choices: Vec<Cell>,
    pub explanation: Option<Cell>,
    /// A file's name, or a `data:` URI.
    pub picture: Option<Cell>,
    pub within: Option<Cell>,
    /// Each holds `true` or `false`.
    pub exact: Option<Cell>,
    pub shuffle: Option<Cell>,
}

impl CardCells {
    /// In place of a missing word.
    pub const GAP: &str = "_____";

    pub fn plain(text: Option<&Cell>, answer: Option<&Cell>) -> Self {
        Self { text: text.cloned(), answer: answer.cloned(), ..Self::default() }
    }

    /// To be typed or spoken. Any of the answers is right.
    pub fn typed(question: &Cell, mut answers: impl Iterator<Item = Cell>) -> Self {
        Self { text: Some(question.clone()), answer: answers.next(), also: answers.collect(), ..Self::default() }
    }

    /// `right` holds the places of the right choices, from 0.
    pub fn chosen(question: &Cell, choices: &[Cell], right: &[usize]) -> Result<Self, Diagnostic> {
        let reason = match *right {
            _ if choices.len() > Card::MOST_CHOICES => message!("problem-left-out-choices", most = Card::MOST_CHOICES),
            [right] if right < choices.len() => {
                let is_first =
                    |&(index, choice): &(usize, &Cell)| choices[..index].iter().all(|one| one.text != choice.text);
                let distinct: Vec<Cell> =
                    choices.iter().enumerate().filter(is_first).map(|(_, one)| one.clone()).collect();
                let card = Self::plain(Some(question), Some(&choices[right]));
                return Ok(if distinct.len() > 1 { Self { choices: distinct, ..card } } else { card });
            }
            [] | [_] => message!("problem-left-out-none-right"),
            _ => message!("problem-left-out-several-right"),
        };
        Err(left_out(question, reason))
    }

    pub fn cells(&self) -> impl Iterator<Item = &Cell> {
        // The answer is one of the choices, if there are any.
        let fields = self.fields().filter(|(key, _)| *key != "answer" || self.choices.is_empty());
        fields.flat_map(|(_, cells)| cells)
    }

    /// Those that are filled, by their keys in a game file.
    pub fn fields(&self) -> impl Iterator<Item = (&'static str, &[Cell])> {
        let fields = [
            ("text", self.text.as_slice()),
            ("answer", self.answer.as_slice()),
            ("also", &self.also),
            ("choices", &self.choices),
            ("explanation", self.explanation.as_slice()),
            ("picture", self.picture.as_slice()),
            ("within", self.within.as_slice()),
            ("exact", self.exact.as_slice()),
            ("shuffle", self.shuffle.as_slice()),
        ];
        fields.into_iter().filter(|(_, cells)| !cells.is_empty())
    }
}

/// One of [`CardCells::fields`], as a game file has it.
pub fn field((key, cells): (&str, &[Cell])) -> Member {
    let list = || Node { span: cells[0].span, value: Value::List(cells.iter().map(Cell::as_node).collect()) };
    member(key, if matches!(key, "also" | "choices") { list() } else { cells[0].as_node() })
}

pub fn member(key: &str, value: Node) -> Member {
    Member { key: Node::text_at(value.span.first_byte(), key), value }
}

/// The warning about a question that cannot be played.
pub fn left_out(question: &Cell, reason: Message) -> Diagnostic {
    Diagnostic::warning(message!("problem-left-out", text = question.quoted())).at(question.span).advice(reason)
}
