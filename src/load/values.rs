//! Single values, in each way that people write them. `what` names the value in a message.

use std::ops::RangeInclusive;

use super::tree::{Node, Value, normalized};
use crate::diagnostic::{Diagnostic, Level, Report};
use crate::game::Keyword;
use crate::text::{ascii_digits, grouped, printable, quoted, shortened};
use crate::wording::{Count, Message, message};

impl Node {
    /// The value, for use inside a message.
    pub fn shown(&self) -> String {
        match &self.value {
            Value::Null | Value::Removed => "null".to_owned(),
            Value::Boolean(boolean) => boolean.to_string(),
            Value::Number(number) => printable(&shortened(number, 30)),
            Value::Text(text) => quoted(text),
            Value::List(_) => "a list".to_owned(),
            Value::Object(_) => "an object".to_owned(),
        }
    }

    pub fn must_be(&self, what: &str, wanted: &str) -> Diagnostic {
        let fault = Diagnostic::error(format!("{what} must be {wanted}, not {}", self.shown())).at(self.span);
        match self.written() {
            Some(text) if text.starts_with(['[', '{']) => fault.hint(
                "this is not valid JSON, so it was read as text; in any shell, quote it like \"players=['Ana','Ben']\"",
            ),
            _ => fault,
        }
    }

    pub fn as_whole_number(&self) -> Option<i64> {
        whole_number(self.written()?)
    }

    pub fn whole_number(&self, what: &str, report: &mut Report) -> Option<i64> {
        self.as_whole_number().or_else(|| report.fail(self.must_be(what, "a whole number")))
    }

    pub fn number_in(&self, range: RangeInclusive<usize>, what: &str, report: &mut Report) -> Option<usize> {
        let number = usize::try_from(self.whole_number(what, report)?).ok().filter(|number| range.contains(number));
        let (least, most) = range.into_inner();
        let link = if least + 1 == most { "or" } else { "to" };
        number.or_else(|| report.fail(self.must_be(what, &format!("{least} {link} {}", grouped(most)))))
    }

    /// A number from 1 to `most` that a control can choose. `id` is the message about any other.
    pub fn count_up_to(&self, most: usize, what: &str, id: &'static str, report: &mut Report) -> Option<usize> {
        let number =
            usize::try_from(self.whole_number(what, report)?).ok().filter(|number| (1..=most).contains(number));
        number.or_else(|| report.fail(fault(message!(id, most = Count(most), given = self.shown_bare())).at(self.span)))
    }

    fn shown_bare(&self) -> String {
        self.shown().trim_matches('"').to_owned()
    }

    pub fn boolean(&self, what: &str, report: &mut Report) -> Option<bool> {
        match self.value {
            Value::Boolean(boolean) => Some(boolean),
            _ => self.written().and_then(|word| normalized(word).parse().ok()),
        }
        .or_else(|| report.fail(self.must_be(what, "true or false")))
    }

    pub fn text(&self, what: &str, report: &mut Report) -> Option<&str> {
        self.written().or_else(|| report.fail(self.must_be(what, "text in double quotes")))
    }

    /// The author's words; `None` if there are none. A page cuts long ones into `pieces`, because
    /// mail cuts long lines.
    pub fn prose(&self, what: &str, report: &mut Report) -> Option<String> {
        let text: String = match self.member("pieces").map(|pieces| &pieces.value) {
            Some(Value::List(pieces)) => pieces.iter().map(|piece| piece.text(what, report)).collect::<Option<_>>()?,
            _ => self.text(what, report)?.to_owned(),
        };
        Some(text.trim().to_owned()).filter(|text| !text.is_empty())
    }

    pub fn keyword<K: Keyword>(&self, what: &str, report: &mut Report) -> Option<K> {
        let written = self.written().unwrap_or_default();
        let found = K::WORDS.iter().find(|(word, _)| *word == normalized(written));
        found.map(|&(_, keyword)| keyword).or_else(|| {
            let words: Vec<&str> = K::WORDS.iter().map(|&(word, _)| word).collect();
            let fault = Diagnostic::error(format!("{} is not a choice for {what}", self.shown())).at(self.span);
            report.fail(fault.suggest(written, &words, "choices"))
        })
    }

    /// One number or word is a list of one.
    pub fn list_or_one(&self, what: &str, report: &mut Report) -> Option<&[Node]> {
        match self.written() {
            Some(text) if !text.contains(['[', ',']) => Some(std::slice::from_ref(self)),
            _ => self.list(what, report),
        }
    }

    pub fn list(&self, what: &str, report: &mut Report) -> Option<&[Node]> {
        match &self.value {
            Value::List(items) => Some(items),
            _ => report.fail(self.must_be(what, "a list in [ ]")),
        }
    }
}

/// An error that can be said in any language.
pub fn fault(message: Message) -> Diagnostic {
    Diagnostic::said(Level::Error, message)
}

pub fn whole_number(written: &str) -> Option<i64> {
    let number: f64 = ascii_digits(written).trim().parse().ok()?;
    (number.is_finite() && number.fract() == 0.0).then_some(number as i64)
}

/// Reads every item, so that each reports its own fault, and succeeds only if all do.
pub fn each<T>(items: &[Node], read: impl FnMut(&Node) -> Option<T>) -> Option<Vec<T>> {
    items.iter().map(read).collect::<Vec<_>>().into_iter().collect()
}
