//! A formula on one line, as a pupil would type it.

use unicode_normalization::UnicodeNormalization;

use super::mathml::Element;

/// Signs beyond ASCII that the marker takes in a plain spelling. `page/quiz/marker.js` has those spellings.
const SPELT_SIGNS: &str = "−×·⋅÷√π≤≥≠±→°′″€£";

#[derive(Default)]
pub struct Plain {
    pub text: String,
    /// Whether the line says less than the formula, as it does of a matrix.
    is_lossy: bool,
}

/// Where a part stands, which decides whether it needs brackets.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    Numerator,
    Denominator,
    /// In a power or an index, or under a root.
    Argument,
}

pub fn of(parts: &[Element]) -> Plain {
    let mut plain = Plain::default();
    plain.text = plain.row(parts).split_whitespace().collect::<Vec<_>>().join(" ");
    plain
}

impl Plain {
    pub fn can_be_typed(&self) -> bool {
        let is_greek = |c: char| ('\u{370}'..='\u{3ff}').contains(&c);
        let has_a_key = |c: char| c.is_ascii() || c.is_alphanumeric() && !is_greek(c) || SPELT_SIGNS.contains(c);
        !self.is_lossy && self.text.nfkc().all(has_a_key)
    }

    fn row(&mut self, parts: &[Element]) -> String {
        let mut line = String::new();
        for (index, part) in parts.iter().enumerate() {
            let text = self.part(part);
            let before = index.checked_sub(1).map_or("", |before| parts[before].name);
            // Without a space, two and a half would read as 21/2, and half of x as 1 over 2x.
            let is_mixed = part.name == "mfrac" && line.ends_with(char::is_alphanumeric);
            let runs_on = match before {
                "mfrac" | "msqrt" => text.starts_with(|c: char| c.is_alphanumeric() || c == '('),
                "msup" => text.starts_with(char::is_numeric),
                _ => false,
            };
            line += if is_mixed || runs_on { " " } else { "" };
            line += &text;
        }
        line
    }

    fn part(&mut self, element: &Element) -> String {
        match (element.name, &element.parts[..]) {
            ("mo", _) => sign(element),
            ("mi" | "mn" | "mtext", _) => element.text.clone(),
            ("mspace", _) if element.attribute("width").is_some_and(|width| !width.starts_with('-')) => " ".to_owned(),
            ("mphantom", _) => String::new(),
            ("mfrac", [above, below]) if element.attribute("linethickness") != Some("0") => {
                format!("{}/{}", self.operand(above, Place::Numerator), self.operand(below, Place::Denominator))
            }
            ("msqrt", parts) => format!("√{}", bracketed(self.row(parts).trim(), Place::Argument)),
            ("mroot", [radicand, degree]) => {
                self.is_lossy = true;
                format!("{}^(1/{})", self.operand(radicand, Place::Argument), self.operand(degree, Place::Argument))
            }
            ("msup", [base, power]) => self.base(base) + &self.power(power),
            ("msub", [base, index]) => self.base(base).trim_end().to_owned() + &self.index(index),
            ("msubsup", [base, index, power]) => self.base(base) + &self.index(index) + &self.power(power),
            ("mrow" | "mpadded" | "mspace", parts) => self.row(parts),
            (name, parts) => {
                self.is_lossy = true;
                let gap = if matches!(name, "mover" | "munder") { "" } else { " " };
                Vec::from_iter(parts.iter().map(|part| self.part(part))).join(gap)
            }
        }
    }

    fn operand(&mut self, element: &Element, place: Place) -> String {
        bracketed(self.part(element).trim(), place)
    }

    fn base(&mut self, base: &Element) -> String {
        let text = self.part(base);
        if base.name == "mfrac" { format!("({text})") } else { text }
    }

    fn power(&mut self, power: &Element) -> String {
        match self.part(power).replace(' ', "").as_str() {
            "∘" | "°" => "°".to_owned(),
            primes if primes.starts_with(['′', '″']) => primes.to_owned(),
            power => format!("^{}", bracketed(power, Place::Argument)),
        }
    }

    fn index(&mut self, index: &Element) -> String {
        let text = self.part(index).replace(' ', "");
        let lowered = |digit: char| char::from_u32('₀' as u32 + digit.to_digit(10)?);
        let digits: Option<String> = text.chars().map(lowered).collect();
        digits.unwrap_or_else(|| format!("_{}", bracketed(&text, Place::Argument)))
    }
}

fn sign(element: &Element) -> String {
    match element.text.as_str() {
        // These are the invisible operators.
        "\u{2061}" | "\u{2062}" | "\u{2063}" => String::new(),
        name if name.contains(char::is_alphabetic) => format!("{name} "),
        sign if element.is_tight() || "()[]{}|!′″∘".contains(sign) => sign.to_owned(),
        sign @ ("," | ";") => format!("{sign} "),
        sign => format!(" {sign} "),
    }
}

fn bracketed(text: &str, place: Place) -> String {
    let unsigned = text.strip_prefix('−').filter(|_| place != Place::Denominator).unwrap_or(text);
    let is_in_a_number = |c: char| c.is_numeric() || c == '.' || c == ',';
    let is_one_thing = |text: &str| text.chars().count() <= 1 || text.chars().all(is_in_a_number);
    let stands_alone = match place {
        Place::Numerator => !outside_brackets(unsigned).contains([' ', '+', '−', '/']),
        Place::Denominator => outside_brackets(unsigned.trim_start_matches('√')).split('^').all(is_one_thing),
        Place::Argument => is_one_thing(&outside_brackets(unsigned)),
    };
    if stands_alone { text.to_owned() } else { format!("({text})") }
}

/// `text` with one sign in place of each pair of brackets and all that it holds.
fn outside_brackets(text: &str) -> String {
    let mut depth = 0;
    let is_outside = |&c: &char| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        depth <= 0
    };
    text.chars().filter(is_outside).collect()
}
