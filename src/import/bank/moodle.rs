//! Moodle XML, the export that has a question's pictures in it.

use std::ops::Range;

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::graded::{self, Answer, Kind, Question, TRUTHS};
use crate::diagnostic::{Diagnostic, Report, Span};
use crate::i18n::message;
use crate::import::cell::Cell;
use crate::import::findings::Findings;
use crate::import::sheet::Row;
use crate::import::text::html::Shown;
use crate::import::text::xml::{attribute, elements};

/// Moodle's own files are six deep.
const DEEPEST: usize = 32;
/// So many bytes hold the comments above the first element.
const OPENING: usize = 4096;

struct Element<'a> {
    tag: BytesStart<'a>,
    /// The bytes of that tag.
    place: Range<usize>,
    text: String,
    children: Vec<Element<'a>>,
}

/// Whether its first element is `<quiz>`, in UTF-8 or UTF-16.
pub fn is_a_quiz(bytes: &[u8]) -> bool {
    let opening: Vec<u8> = bytes.iter().copied().take(OPENING).filter(|byte| (1..128).contains(byte)).collect();
    opening.trim_ascii_start().starts_with(b"<")
        && elements(&opening).next().is_some_and(|root| root.local_name().as_ref() == "quiz")
}

/// `whole` is the place of `text`. Gives a row for each question, since its author never saw the XML.
pub fn read(text: &str, whole: Span, findings: &mut Findings, report: &mut Report) -> Option<Vec<Row>> {
    let mut xml = Reader::from_str(text);
    xml.config_mut().expand_empty_elements = true;
    let Some(file) = Element::read(&mut xml, BytesStart::new(""), 0..0, 0) else {
        let at = text.floor_char_boundary(xml.buffer_position() as usize);
        return report.fail(Diagnostic::error(message!("problem-bank-damaged-xml")).at(whole.at(at..at)));
    };
    let questions = file.all("quiz").flat_map(|quiz| quiz.all("question"));
    let questions = questions.filter(|element| element.attribute("type") != "category");
    let questions: Vec<Question> = questions.map(|element| question(element, whole)).collect();
    let row = |(number, question): (usize, &Question)| Row { number, cells: vec![question.name()] };
    let rows = (1..).zip(&questions).map(row).collect();
    graded::ask_all(questions.into_iter(), findings, report);
    Some(rows)
}

fn question(element: &Element, whole: Span) -> Question {
    let kind = match &*element.attribute("type") {
        "multichoice" => Kind::Choice,
        "truefalse" => Kind::Truth,
        "shortanswer" => Kind::Short,
        "numerical" => Kind::Number,
        "description" => Kind::Description,
        _ => Kind::Other,
    };
    let mut shown = element.shown_in("questiontext");
    let files = || element.all("questiontext").flat_map(|text| text.all("file"));
    // One that a card cannot show keeps its name, which tells so.
    if let Ok(Some(name)) = shown.picture()
        && let Some(file) = files().find(|file| file.path() == name)
    {
        shown.pictures = vec![format!("data:image/*;base64,{}", file.text.trim())];
    }
    let needs_a_unit = !matches!(element.value("unitgradingtype"), "" | "0");
    let unit = element.all("units").flat_map(|units| units.all("unit")).find(|_| needs_a_unit);
    let name = element.shown_in("name").text;
    Question {
        place: Cell { text: name, span: whole.at(element.place.clone()), ..Cell::default() },
        kind,
        shown,
        answers: answers(element, kind),
        feedback: element.shown_in("generalfeedback").text,
        unit: unit.map_or("", |unit| unit.value("unit_name")).to_owned(),
        is_case_sensitive: matches!(element.value("usecase"), "1" | "true"),
        keeps_order: kind == Kind::Choice && matches!(element.value("shuffleanswers"), "0" | "false"),
    }
}

fn answers(question: &Element, kind: Kind) -> Vec<Answer> {
    let answer = |element: &Element| {
        let written = element.value("text");
        let truth = TRUTHS.into_iter().find(|truth| truth.eq_ignore_ascii_case(written));
        Answer {
            shown: match kind {
                Kind::Choice => element.shown(),
                Kind::Truth => Shown::plain(truth.unwrap_or(written)),
                _ => Shown::plain(written),
            },
            credit: element.attribute("fraction").trim().parse().unwrap_or(0.0),
            feedback: element.shown_in("feedback").text,
            tolerance: element.value("tolerance").to_owned(),
        }
    };
    let mut answers: Vec<Answer> = question.all("answer").map(answer).collect();
    if kind == Kind::Truth {
        answers.sort_by_key(|answer| answer.shown.text == TRUTHS[1]);
    }
    answers
}

impl<'a> Element<'a> {
    /// From just after its opening tag. At depth 0 it is the whole file.
    fn read(xml: &mut Reader<&'a [u8]>, tag: BytesStart<'a>, place: Range<usize>, depth: usize) -> Option<Self> {
        let (mut text, mut children) = (String::new(), Vec::new());
        loop {
            let start = xml.buffer_position() as usize;
            match xml.read_event().ok()? {
                // Tags in a text that were not escaped are still its HTML.
                Event::Start(inner) if tag.local_name().as_ref() == "text" => text += &format!("<{}>", &*inner),
                Event::End(end) if end.name() != tag.name() => text += &format!("</{}>", &*end),
                Event::Start(_) if depth == DEEPEST => return None,
                Event::Start(tag) => {
                    let place = start..xml.buffer_position() as usize;
                    children.push(Self::read(xml, tag, place, depth + 1)?);
                }
                Event::Text(words) => text += &words.xml10_content(),
                Event::CData(words) => text += &words.xml10_content(),
                Event::GeneralRef(name) => text += &unescape(&format!("&{};", name.xml10_content())).ok()?,
                Event::Eof if depth > 0 => return None,
                Event::End(_) | Event::Eof => return Some(Self { tag, place, text, children }),
                _ => {}
            }
        }
    }

    fn all(&self, name: &'static str) -> impl Iterator<Item = &Self> {
        self.children.iter().filter(move |child| child.tag.local_name().as_ref() == name)
    }

    fn attribute(&self, name: &str) -> String {
        attribute(&self.tag, name).unwrap_or_default()
    }

    fn value(&self, name: &'static str) -> &str {
        self.all(name).next().map_or("", |child| child.text.trim())
    }

    /// Of a `<file>`, as a picture names it.
    fn path(&self) -> String {
        self.attribute("path").trim_start_matches('/').to_owned() + &self.attribute("name")
    }

    fn shown(&self) -> Shown {
        match &*self.attribute("format") {
            "html" => Shown::html(self.value("text")),
            "plain_text" => Shown::plain(self.value("text")),
            _ => Shown::either(self.value("text")),
        }
    }

    fn shown_in(&self, name: &'static str) -> Shown {
        self.all(name).next().map(Self::shown).unwrap_or_default()
    }
}
