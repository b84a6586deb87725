//! How alike two answers are. A wrong choice should be like the right one, and must never be right too.

use std::collections::BTreeSet;

use unicode_normalization::UnicodeNormalization;

use super::picture::fnv;
use crate::formula;
use crate::text::ascii_digits;

const ARTICLES: &str = "a an the to le la les l un une el los las una der die das ein eine o os as um uma";

pub struct Answer {
    pub text: String,
    pub hash: u64,
    kind: Kind,
    /// What it says, without what a marker forgives. "Sofa/couch" says two things.
    meanings: BTreeSet<String>,
    /// Each value that it may have, since `1,500` is one number here and another abroad.
    values: Vec<f64>,
    within: f64,
    words: usize,
    /// Whether it begins with an article or with "to", and whether with a capital.
    opening: (bool, bool),
}

#[derive(PartialEq)]
enum Kind {
    Number,
    /// Such as `2x + 1` or `5 cm`.
    Expression,
    Words,
}

impl Answer {
    pub fn new(text: &str, within: Option<f64>) -> Self {
        let plain: String = ascii_digits(&formula::plain(text)).replace('½', " 1/2").nfkc().collect();
        let plain = plain.replace('−', "-").replace('⁄', "/");
        let values: Vec<f64> = [('.', ","), (',', ".")].into_iter().filter_map(|marks| value(&plain, marks)).collect();
        let is_an_expression = formula::plain(text) != text || plain.contains(|c: char| c.is_ascii_digit());
        let lower = plain.to_lowercase();
        let (kind, meanings) = match (values.is_empty(), is_an_expression) {
            (false, _) => (Kind::Number, BTreeSet::new()),
            (true, true) => (Kind::Expression, BTreeSet::from([terms(&lower)])),
            (true, false) => (Kind::Words, meanings(&lower)),
        };
        Self {
            text: text.to_owned(),
            hash: fnv(text),
            kind,
            meanings,
            values,
            within: within.unwrap_or_default(),
            words: plain.split_whitespace().count(),
            opening: (words(&lower).next().is_some_and(is_an_article), plain.starts_with(char::is_uppercase)),
        }
    }

    /// Whether a fair teacher might take the one for the other.
    pub fn may_mean(&self, other: &Self) -> bool {
        let is_near = |value: &f64| other.values.iter().any(|theirs| (value - theirs).abs() <= self.within + 1e-9);
        self.text == other.text || self.values.iter().any(is_near) || !self.meanings.is_disjoint(&other.meanings)
    }

    /// From 0, for one that would be as plausible in its place. An answer of another kind would fool nobody.
    pub fn distance(&self, other: &Self) -> Option<f64> {
        let differs = |is_so: bool| f64::from(u8::from(is_so));
        (self.kind == other.kind).then(|| match (self.values.first(), other.values.first()) {
            (Some(one), Some(other)) => 8.0 * (one - other).abs() / (one.abs() + other.abs() + 1.0),
            _ => differs(self.opening != other.opening) + differs(self.words != other.words) / 2.0,
        })
    }
}

/// Of `12`, `0,5`, `3/4`, `2 1/2` or `75%`, with this decimal sign and this sign between thousands.
fn value(text: &str, (decimal, thousands): (char, &str)) -> Option<f64> {
    let number = |text: &str| {
        let is_grouped =
            text.split(thousands).skip(1).all(|group| group.split(decimal).next().is_some_and(|it| it.len() == 3));
        let digits = text.replace(thousands, "").replace(decimal, ".").replace(' ', "");
        digits.parse::<f64>().ok().filter(|number| is_grouped && number.is_finite())
    };
    let text = text.trim();
    if let Some(percent) = text.strip_suffix('%') {
        return Some(number(percent)? / 100.0);
    }
    let Some((above, below)) = text.split_once('/') else { return number(text) };
    let (whole, above) = above.trim().split_once(' ').unwrap_or(("0", above));
    let (whole, part) = (number(whole)?, number(above)? / number(below)?);
    Some(whole + if whole < 0.0 { -part } else { part }).filter(|value| value.is_finite())
}

/// The terms of a sum, in an order of their own.
fn terms(expression: &str) -> String {
    let expression = expression.replace([' ', '*', '×', '·'], "");
    let mut terms: Vec<&str> = expression.split('+').collect();
    terms.sort_unstable();
    terms.join("+")
}

fn meanings(text: &str) -> BTreeSet<String> {
    let without_brackets: String = text.split(['(', ')']).step_by(2).collect();
    let meaning = |part: &str| {
        let all: Vec<&str> = words(part).collect();
        all[usize::from(all.len() > 1 && is_an_article(all[0]))..].concat()
    };
    let parts = [text, &without_brackets].into_iter().flat_map(|text| text.split(['/', ';', ',']).chain([text]));
    parts.map(meaning).filter(|meaning| !meaning.is_empty()).collect()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || c.is_ascii_punctuation() || "’¿¡".contains(c))
        .filter(|word| !word.is_empty())
}

fn is_an_article(word: &str) -> bool {
    ARTICLES.split(' ').any(|article| article == word)
}
