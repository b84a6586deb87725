//! Moodle's GIFT: each question has its answers in braces.

use super::graded::{self, Answer, FULL_CREDIT, Kind, Question, TRUTHS};
use crate::diagnostic::Report;
use crate::import::Fit;
use crate::import::card::CardCells;
use crate::import::cell::{Cell, digits};
use crate::import::findings::Findings;
use crate::import::ledger::Role;
use crate::import::sheet::Row;
use crate::import::text::html::Shown;

/// What a backslash keeps from meaning anything. While a question is taken apart, a noncharacter stands for each.
const MARKS: [char; 8] = ['\\', '~', '=', '#', '{', '}', ':', '\n'];
const STAND_INS: [char; 8] =
    ['\u{fde0}', '\u{fde1}', '\u{fde2}', '\u{fde3}', '\u{fde4}', '\u{fde5}', '\u{fde6}', '\u{fde7}'];
const AROUND_TEX: [(&str, &str); 4] = [("$$", "$$"), (r"\(", r"\)"), (r"\[", r"\]"), ("$", "$")];
/// In bytes.
const LONGEST_FORMULA: usize = 400;
const LONGEST_OPENING: usize = 4096;

type Format = fn(&str) -> Shown;
const FORMATS: [(&str, Format); 4] =
    [("[html]", Shown::html), ("[moodle]", Shown::either), ("[markdown]", Shown::either), ("[plain]", Shown::plain)];

pub fn fit(rows: &[Row]) -> Fit {
    let blocks = blocks(rows);
    let has_answers = |block: &&Cell| {
        parts(&block.text).is_some_and(|[before, answers, _]| {
            let is_asked = block.text.starts_with("::") || before.trim_end().ends_with(['?', '؟']);
            is_asked || answers.starts_with(['=', '~', '#']) || truth(answers).is_some()
        })
    };
    let answered = blocks.iter().filter(has_answers).count();
    match answered {
        0 => Fit::No,
        _ if answered == blocks.len() => Fit::Certain,
        _ if 3 * answered >= blocks.len() => Fit::Likely,
        _ => Fit::Doubtful,
    }
}

/// A question may begin with a tag, as a page does, but no page has answers on its first line.
pub fn opens_with_a_question(bytes: &[u8]) -> bool {
    let first = bytes.split(|&byte| byte == b'\n').next().unwrap_or_default();
    let line = String::from_utf8_lossy(&first[..first.len().min(LONGEST_OPENING)]).to_lowercase();
    let has_answers = ["{=", "{~", "{#", "{t}", "{f}", "{true", "{false"].iter().any(|mark| line.contains(mark));
    (has_answers || line.trim_end().ends_with(">{")) && !line.contains("<!doctype") && !line.contains("<style")
}

pub fn read(rows: &[Row], findings: &mut Findings, report: &mut Report) {
    for row in rows.iter().filter(|row| is_a_remark(&row.cells[0].text)) {
        findings.ledger.enter(row.span(), Role::Heading);
    }
    graded::ask_all(blocks(rows).iter().map(question), findings, report);
}

fn is_a_remark(line: &str) -> bool {
    line.starts_with("//") || line.starts_with("$CATEGORY:")
}

/// The lines of each question as one cell, with stand-ins for the marks that are only text.
fn blocks(rows: &[Row]) -> Vec<Cell> {
    let (mut blocks, mut last): (Vec<Cell>, _) = (Vec::new(), 0);
    let mut is_in_braces = false;
    for row in rows {
        let (line, follows) = (row.as_cell(), std::mem::replace(&mut last, row.number) + 1 == row.number);
        if is_a_remark(&line.text) {
            last = if follows { last } else { 0 };
            continue;
        }
        let text = masked(&line.text);
        let goes_on = follows || is_in_braces && text.starts_with(['=', '~', '#', '}']);
        is_in_braces = text.rfind(['{', '}']).map_or(is_in_braces, |at| text[at..].starts_with('{'));
        let may_begin = text.contains('{') || text.starts_with(char::is_uppercase);
        let is_next = |block: &Cell| text.starts_with("::") || block.text.ends_with('}') && may_begin;
        match blocks.last_mut() {
            Some(block) if goes_on && !is_next(block) => {
                block.text += &format!(" {text}");
                block.span = block.span.through(line.span);
            }
            _ => blocks.push(Cell { text, ..line }),
        }
    }
    blocks
}

/// A mark is only text after a backslash, and in a formula, where people seldom escape it.
fn masked(line: &str) -> String {
    let (mut text, mut characters) = (String::new(), line.char_indices().peekable());
    let (mut formula_end, mut is_verbatim) = (0, false);
    while let Some((at, c)) = characters.next() {
        if at >= formula_end {
            let formula = formula(&line[at..]).unwrap_or_default();
            (formula_end, is_verbatim) = (at + formula.len(), formula.replace("\\{", "").contains('{'));
        }
        let is_in_formula = at < formula_end;
        let is_escape = |&(_, next): &(usize, char)| MARKS.contains(&next) || next == 'n' && !is_in_formula;
        text.push(match characters.next_if(|next| c == '\\' && !is_verbatim && is_escape(next)) {
            Some((_, 'n')) => swapped('\n', MARKS, STAND_INS),
            Some((_, mark)) => swapped(mark, MARKS, STAND_INS),
            None if is_in_formula => swapped(c, MARKS, STAND_INS),
            None => c,
        });
    }
    text
}

fn unmasked(text: &str) -> String {
    text.chars().map(|c| swapped(c, STAND_INS, MARKS)).collect()
}

fn swapped(c: char, from: [char; 8], to: [char; 8]) -> char {
    from.iter().position(|&own| own == c).map_or(c, |at| to[at])
}

/// The TeX with which the text begins. What lies between two prices is none.
fn formula(text: &str) -> Option<&str> {
    let (open, close) = AROUND_TEX.into_iter().find(|(open, _)| text.starts_with(open))?;
    let (inside, _) = text[open.len()..text.floor_char_boundary(LONGEST_FORMULA)].split_once(close)?;
    let has_answers = ["{=", "{~", "{#", " ~"].iter().any(|mark| inside.contains(mark));
    let is_balanced = inside.matches('{').count() == inside.matches('}').count();
    let is_tex = open != "$" || inside.contains(['\\', '^', '_']) && inside.trim() == inside;
    (is_tex && is_balanced && !has_answers).then(|| &text[..open.len() + inside.len() + close.len()])
}

/// What stands before the braces, inside them and after them, less the question's title and a comment.
fn parts(block: &str) -> Option<[&str; 3]> {
    let untitled = block.strip_prefix("::").and_then(|rest| rest.split_once("::")).map_or(block, |(_, rest)| rest);
    let (before, rest) = untitled.split_once('{')?;
    let (answers, after) = rest.split_once('}')?;
    Some([before, answers.trim(), if is_a_remark(after.trim_start()) { "" } else { after }])
}

fn truth(answers: &str) -> Option<bool> {
    match answers.split('#').next()?.trim().to_uppercase().as_str() {
        "T" | "TRUE" => Some(true),
        "F" | "FALSE" => Some(false),
        _ => None,
    }
}

/// The format that the text names, or else the `usual` one, and the rest of the text.
fn format(text: &str, usual: Format) -> (Format, &str) {
    let named = FORMATS.iter().find_map(|&(tag, format)| Some((format, text.trim_start().strip_prefix(tag)?)));
    named.unwrap_or((usual, text))
}

fn shown(text: &str, usual: Format) -> Shown {
    let (format, text) = format(text, usual);
    format(&unmasked(text))
}

fn question(block: &Cell) -> Question {
    let place = block.with(&unmasked(&block.text));
    let Some([before, braced, after]) = parts(&block.text) else {
        return Question { place, kind: Kind::Description, ..Question::default() };
    };
    let (usual, _) = format(before, Shown::either);
    let gap = if shown(after, usual).text.is_empty() { "" } else { CardCells::GAP };
    let (written, feedback) = braced.split_once("####").unwrap_or((braced, ""));
    let (kind, answers) = match truth(written) {
        _ if after.contains('{') || written.trim().is_empty() => (Kind::Other, Vec::new()),
        Some(is_true) => (Kind::Truth, truths(is_true, written, usual)),
        None if written.starts_with('#') => (Kind::Number, answers(&written[1..], Kind::Number, usual)),
        None if written.contains('~') => (Kind::Choice, answers(written, Kind::Choice, usual)),
        None if written.matches("->").count() > 1 => (Kind::Other, Vec::new()),
        None => (Kind::Short, answers(written, Kind::Short, usual)),
    };
    let feedback = shown(feedback, usual).text;
    let shown = shown(&format!("{before}{gap}{after}"), usual);
    Question { place, kind, shown, answers, feedback, ..Question::default() }
}

/// `TRUE#said after a wrong answer#said after a right one`
fn truths(is_true: bool, written: &str, usual: Format) -> Vec<Answer> {
    let answer = |(text, is_right): (&str, bool)| Answer {
        shown: Shown::plain(text),
        credit: if is_right { FULL_CREDIT } else { 0.0 },
        feedback: shown(written.split('#').nth(1 + usize::from(is_right)).unwrap_or_default(), usual).text,
        ..Answer::default()
    };
    TRUTHS.into_iter().zip([is_true, !is_true]).map(answer).collect()
}

/// Each is `=` or `~`, perhaps a credit such as `%50%`, the answer, and perhaps `#` and feedback.
fn answers(written: &str, kind: Kind, usual: Format) -> Vec<Answer> {
    let credits = written.matches(['=', '~']).map(|mark| if mark == "=" { FULL_CREDIT } else { 0.0 });
    let answer = |(written, credit): (&str, f64)| {
        let (written, feedback) = written.split_once('#').unwrap_or((written, ""));
        let weighted = written.trim_start().strip_prefix('%').and_then(|rest| rest.split_once('%'));
        let weighted = weighted.and_then(|(credit, text)| Some((credit.parse().ok()?, text)));
        let (credit, text) = weighted.unwrap_or((credit, written));
        let feedback = shown(feedback, usual).text;
        let (shown, tolerance) = match kind {
            Kind::Choice => (shown(text, usual), String::new()),
            Kind::Number => number(text),
            _ => (shown(text, Shown::plain), String::new()),
        };
        Answer { shown, credit, feedback, tolerance }
    };
    written.split(['=', '~']).zip(std::iter::once(FULL_CREDIT).chain(credits)).map(answer).collect()
}

/// A number and its tolerance, from `3:2` or `1..5`.
fn number(written: &str) -> (Shown, String) {
    let end = |text: &str| text.trim().parse::<f64>().ok();
    if let Some((low, high)) = written.split_once("..").and_then(|(low, high)| end(low).zip(end(high))) {
        // A difference loses digits, so it is rounded to the places that a half of these can have.
        let places = written.split("..").filter_map(|end| Some(end.trim().split_once('.')?.1.len())).max();
        let places = places.unwrap_or(0).min(20) + 1;
        return (Shown::plain(&digits(low.midpoint(high))), format!("{:.places$}", (high - low) / 2.0));
    }
    let (number, tolerance) = written.split_once(':').unwrap_or((written, ""));
    (Shown::plain(number), tolerance.to_owned())
}
