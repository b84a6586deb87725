//! From LaTeX to MathML. Only listed elements and attributes pass, so a formula cannot put a link or markup in a page.

use std::sync::LazyLock;

use math_core::{LatexToMathML, MathDisplay};
use maud::{Markup, PreEscaped, html};
use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::chemistry;

/// In characters of LaTeX.
pub const LONGEST: usize = 500;
/// The converter recurses for each command, even with no braces.
pub const MOST_COMMANDS: usize = 50;
/// Of parts inside parts.
pub const DEEPEST: usize = 20;

/// A longer formula may wrap after any of these signs.
const LONGEST_UNBROKEN: usize = 8;
const BREAKS: [&str; 8] = ["=", "+", "−", "<", ">", "≤", "≥", "→"];
/// In em.
const WIDEST_SPACE: f64 = 3.0;

const ELEMENTS: &str = "math menclose mfrac mi mmultiscripts mn mo mover mpadded mphantom mprescripts mroot mrow mspace \
    msqrt msub msubsup msup mtable mtd mtext mtr munder munderover";
const KEYWORD_ATTRIBUTES: &str =
    "accent accentunder displaystyle form mathvariant movablelimits notation stretchy symmetric";
const LENGTH_ATTRIBUTES: &str = "linethickness lspace maxsize minsize rspace width";

#[derive(Debug, PartialEq)]
pub enum Fault {
    TooLarge,
    /// The LaTeX from the place that could not be read.
    At(String),
}

pub struct Formula {
    pub parts: Vec<Element>,
}

/// It holds either text or other elements.
#[derive(Default)]
pub struct Element {
    pub name: &'static str,
    attributes: Vec<(&'static str, String)>,
    pub text: String,
    pub parts: Vec<Element>,
}

impl Formula {
    pub fn read(latex: &str) -> Result<Self, Fault> {
        static CONVERTER: LazyLock<LatexToMathML> = LazyLock::new(LatexToMathML::default);
        if latex.chars().count() > LONGEST || latex.matches('\\').count() > MOST_COMMANDS || nesting(latex) > DEEPEST {
            return Err(Fault::TooLarge);
        }
        let latex = as_meant(&chemistry::spelt_out(latex));
        let converted = CONVERTER.convert_with_local_state(&latex, MathDisplay::Block).map_err(|error| {
            let place = latex.get(error.0.start..).filter(|rest| !rest.trim().is_empty());
            Fault::At(place.unwrap_or(&latex).trim().to_owned())
        })?;
        let root = parsed(&converted.mathml).ok_or(Fault::At(latex))?;
        if root.depth() > DEEPEST { Err(Fault::TooLarge) } else { Ok(Self { parts: root.parts }) }
    }

    /// MathML never wraps, so a long formula is several `math` elements in a row.
    pub fn markup(&self) -> Markup {
        let is_a_break = |part: &Element| {
            let is_a_sign = part.name == "mo" && BREAKS.contains(&&*part.text) && !part.is_tight();
            is_a_sign && self.parts.len() > LONGEST_UNBROKEN
        };
        html! {
            @for line in self.parts.split_inclusive(is_a_break) {
                math displaystyle="true" {
                    @for part in line { (part.markup()) }
                    // A sign with nothing after it would lose its spaces.
                    @if line.last().is_some_and(is_a_break) { mi {} }
                }
                @if line.last().is_some_and(is_a_break) { wbr; }
            }
        }
    }
}

impl Element {
    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(own, _)| *own == name).map(|(_, value)| &**value)
    }

    /// Whether it is a sign with no space after it.
    pub fn is_tight(&self) -> bool {
        self.attribute("rspace") == Some("0")
    }

    fn depth(&self) -> usize {
        self.parts.iter().map(|part| part.depth() + 1).max().unwrap_or(0)
    }

    fn markup(&self) -> Markup {
        let attributes = self.attributes.iter().map(|(name, value)| format!(" {name}=\"{value}\""));
        let content = html! { (self.text) @for part in &self.parts { (part.markup()) } };
        PreEscaped(format!("<{0}{1}>{2}</{0}>", self.name, String::from_iter(attributes), content.0))
    }

    /// `None` if such an element may not stand in a page.
    fn opened_by(tag: &BytesStart) -> Option<Self> {
        let listed = |list: &'static str, name: &str| list.split_whitespace().find(|&known| known == name);
        let attribute = |found: quick_xml::events::attributes::Attribute| {
            let (name, value) = (found.key.as_ref(), found.value.to_string());
            let is_a_word = value.chars().all(|c| c.is_ascii_lowercase() || c == ' ');
            let is_short = value.trim_end_matches("em").parse().is_ok_and(|em: f64| em.abs() <= WIDEST_SPACE);
            let known = listed(KEYWORD_ATTRIBUTES, name).filter(|_| is_a_word);
            Some((known.or(listed(LENGTH_ATTRIBUTES, name).filter(|_| is_short))?, value))
        };
        let attributes = tag.attributes().flatten().filter_map(attribute).collect();
        Some(Self { name: listed(ELEMENTS, tag.name().as_ref())?, attributes, ..Self::default() })
    }
}

fn parsed(mathml: &str) -> Option<Element> {
    let (mut reader, mut open) = (Reader::from_str(mathml), vec![Element::default()]);
    reader.config_mut().expand_empty_elements = true;
    loop {
        match reader.read_event().ok()? {
            Event::Start(tag) => open.push(Element::opened_by(&tag)?),
            Event::Text(text) => open.last_mut()?.text += &text,
            Event::GeneralRef(name) => open.last_mut()?.text += &unescape(&format!("&{};", &*name)).ok()?,
            Event::End(_) => {
                let closed = open.pop()?;
                open.last_mut()?.parts.push(closed);
            }
            _ => return open.pop()?.parts.pop(),
        }
    }
}

/// The converter recurses, so it must not be given braces without end.
fn nesting(latex: &str) -> usize {
    let depths = latex.chars().scan(0, |depth: &mut usize, c| {
        *depth = (*depth + usize::from(c == '{')).saturating_sub(usize::from(c == '}'));
        Some(*depth)
    });
    depths.max().unwrap_or(0)
}

/// To a teacher, `%` is per cent and begins no comment, and a comma between two digits has no space after it.
fn as_meant(latex: &str) -> String {
    let is_digit = |c: char| c.is_ascii_digit();
    let meant = |(at, c): (usize, char)| match c {
        '%' if !latex[..at].ends_with('\\') => r"\%".to_owned(),
        ',' if latex[..at].ends_with(is_digit) && latex[at + 1..].starts_with(is_digit) => "{,}".to_owned(),
        _ => c.to_string(),
    };
    latex.char_indices().map(meant).collect()
}
