//! Single values, in each way that people write them. A message names a value by its path.

use std::ops::RangeInclusive;

use super::tree::{Member, Node, Value, normalized};
use crate::diagnostic::{Diagnostic, Report};
use crate::game::Keyword;
use crate::i18n::{Count, Message, message};
use crate::text::{ascii_digits, printable, quoted, shortened};

impl Node {
    /// The value, for use inside a message.
    pub fn shown(&self) -> String {
        match &self.value {
            Value::Null | Value::Removed => "null".to_owned(),
            Value::Boolean(boolean) => boolean.to_string(),
            Value::Number(number) => printable(&shortened(number, 30)),
            Value::Text(text) => quoted(text),
            Value::List(_) => "[...]".to_owned(),
            Value::Object(_) => "{...}".to_owned(),
        }
    }

    /// Reports that it is not the kind of value that is `wanted`.
    pub fn is_not<T>(&self, wanted: Message, report: &mut Report) -> Option<T> {
        let part = report.name_of(self.span);
        let fault = message!("problem-wrong-kind", part = part, wanted = wanted, given = self.shown());
        let mut fault = Diagnostic::error(fault).at(self.span);
        if self.written().is_some_and(|text| text.starts_with(['[', '{'])) {
            fault.advise(message!("problem-edit-read-as-text-advice"));
        }
        report.fail(fault)
    }

    pub fn as_whole_number(&self) -> Option<i64> {
        whole_number(self.written()?)
    }

    pub fn whole_number(&self, report: &mut Report) -> Option<i64> {
        self.as_whole_number().or_else(|| self.is_not(message!("problem-wanted-whole-number"), report))
    }

    pub fn number_in(&self, range: RangeInclusive<usize>, report: &mut Report) -> Option<usize> {
        let number = self.as_whole_number().and_then(|number| usize::try_from(number).ok());
        let number = number.filter(|number| range.contains(number));
        let (least, most) = range.into_inner();
        let wanted = || match most - least {
            0 => message!("problem-wanted-only", number = least),
            1 => message!("list-or", others = least, last = most),
            _ => message!("list-range", first = least, last = most),
        };
        number.or_else(|| self.is_not(wanted(), report))
    }

    /// A number from 1 to `most`. `fault` gives the message about any other, from `most` and that.
    pub fn count_up_to(&self, most: usize, fault: fn(Count, &str) -> Message, report: &mut Report) -> Option<usize> {
        let number = usize::try_from(self.whole_number(report)?).ok().filter(|number| (1..=most).contains(number));
        number.or_else(|| {
            report.fail(Diagnostic::error(fault(Count(most), self.shown().trim_matches('"'))).at(self.span))
        })
    }

    pub fn boolean(&self, report: &mut Report) -> Option<bool> {
        match self.value {
            Value::Boolean(boolean) => Some(boolean),
            _ => self.written().and_then(|word| normalized(word).parse().ok()),
        }
        .or_else(|| self.is_not(message!("list-or", others = "true", last = "false"), report))
    }

    pub fn text(&self, report: &mut Report) -> Option<&str> {
        self.written().or_else(|| self.is_not(message!("problem-wanted-text"), report))
    }

    /// The author's words; `None` if there are none. A page cuts long ones into `pieces`, because
    /// mail cuts long lines.
    pub fn prose(&self, report: &mut Report) -> Option<String> {
        let text: String = match self.member("pieces").map(|pieces| &pieces.value) {
            Some(Value::List(pieces)) => pieces.iter().map(|piece| piece.text(report)).collect::<Option<_>>()?,
            _ => self.text(report)?.to_owned(),
        };
        Some(text.trim().to_owned()).filter(|text| !text.is_empty())
    }

    pub fn keyword<K: Keyword>(&self, report: &mut Report) -> Option<K> {
        let word = normalized(self.written().unwrap_or_default());
        let found = K::WORDS.iter().find(|&&(known, _)| known == word).map(|&(_, keyword)| keyword);
        found.or_else(|| {
            let words: Vec<&str> = K::WORDS.iter().map(|&(word, _)| word).collect();
            let fault = message!("problem-not-a-choice", given = self.shown(), part = report.name_of(self.span));
            report.fail(Diagnostic::error(fault).at(self.span).suggesting(&word, &words))
        })
    }

    /// One number or word is a list of one.
    pub fn list_or_one(&self, example: &str, report: &mut Report) -> Option<&[Node]> {
        match self.written() {
            Some(text) if !text.contains(['[', ',']) => Some(std::slice::from_ref(self)),
            _ => self.list(example, report),
        }
    }

    pub fn list(&self, example: &str, report: &mut Report) -> Option<&[Node]> {
        match &self.value {
            Value::List(items) => Some(items),
            _ => self.is_not(message!("problem-wanted-list", example = example), report),
        }
    }

    pub fn map(&self, example: &str, report: &mut Report) -> Option<&[Member]> {
        match &self.value {
            Value::Object(members) => Some(members),
            _ => self.is_not(message!("problem-wanted-map", example = example), report),
        }
    }
}

impl Member {
    /// Its key as a path writes it, so that two ways of writing one square are the same.
    pub fn identity(&self) -> String {
        self.key.as_whole_number().map_or_else(|| self.name(), |square| square.to_string())
    }
}

pub fn whole_number(written: &str) -> Option<i64> {
    let number: f64 = ascii_digits(written).trim().parse().ok()?;
    (number.is_finite() && number.fract() == 0.0).then_some(number as i64)
}

/// Reads every item, so that each reports its own fault, and succeeds only if all do.
pub fn each<T>(items: &[Node], read: impl FnMut(&Node) -> Option<T>) -> Option<Vec<T>> {
    items.iter().map(read).collect::<Vec<_>>().into_iter().collect()
}
