//! Moodle's GIFT: each question has its answers in braces.

use super::markup::plain_text;
use crate::diagnostic::{Diagnostic, Report};
use crate::import::card::{CardCells, left_out};
use crate::import::cell::Cell;
use crate::import::findings::Findings;
use crate::import::sheet::Row;
use crate::wording::message;

/// The choices of a true or false, until the game's language is known.
pub const TRUTHS: [&str; 2] = ["True", "False"];

/// What a backslash keeps from meaning anything. While a question is taken apart, a noncharacter stands for each.
const ESCAPED: [char; 8] = ['\\', '~', '=', '#', '{', '}', ':', 'n'];
const STAND_INS: [char; 8] =
    ['\u{fde0}', '\u{fde1}', '\u{fde2}', '\u{fde3}', '\u{fde4}', '\u{fde5}', '\u{fde6}', '\u{fde7}'];

pub fn is_gift(rows: &[Row]) -> bool {
    let blocks = blocks(rows);
    let has_answers = |block: &&Cell| {
        parts(&block.text)
            .is_some_and(|[_, answers, _]| answers.starts_with(['=', '~', '#']) || truth(answers).is_some())
    };
    let answered = blocks.iter().filter(has_answers).count();
    answered > 0 && 3 * answered >= blocks.len()
}

pub fn read(rows: &[Row], findings: &mut Findings, report: &mut Report) {
    for block in blocks(rows) {
        findings.ask(card(&block), report);
    }
}

/// The lines of each question as one cell, with stand-ins for what is escaped.
fn blocks(rows: &[Row]) -> Vec<Cell> {
    let (mut blocks, mut last): (Vec<Cell>, _) = (Vec::new(), 0);
    for row in rows {
        let (line, follows) = (row.as_cell(), std::mem::replace(&mut last, row.number) + 1 == row.number);
        let text = ESCAPED.iter().zip(STAND_INS).fold(line.text.clone(), |text, (mark, stand_in)| {
            text.replace(&format!("\\{mark}"), stand_in.encode_utf8(&mut [0; 4]))
        });
        let is_next =
            |block: &Cell| block.text.ends_with('}') && (text.contains('{') || text.starts_with(char::is_uppercase));
        match blocks.last_mut() {
            _ if text.starts_with("//") || text.starts_with("$CATEGORY:") => last = if follows { last } else { 0 },
            Some(block) if follows && !is_next(block) => block.text += &format!(" {text}"),
            _ => blocks.push(Cell { text, ..line }),
        }
    }
    blocks
}

/// What stands before the braces, inside them and after them, less the question's title.
fn parts(block: &str) -> Option<[&str; 3]> {
    let untitled = block.strip_prefix("::").and_then(|rest| rest.split_once("::")).map_or(block, |(_, rest)| rest);
    let (before, rest) = untitled.split_once('{')?;
    let (answers, after) = rest.split_once('}')?;
    Some([before, answers.split("####").next()?.trim(), after])
}

fn truth(answers: &str) -> Option<bool> {
    match answers.split('#').next()?.trim().to_uppercase().as_str() {
        "T" | "TRUE" => Some(true),
        "F" | "FALSE" => Some(false),
        _ => None,
    }
}

fn card(block: &Cell) -> Result<CardCells, Diagnostic> {
    let is_html = block.text.contains("[html]");
    let cell = |text: &str| {
        let text = ["[html]", "[moodle]", "[plain]", "[markdown]"]
            .iter()
            .fold(text.trim(), |text, form| text.trim_start_matches(form));
        let meant =
            |c| STAND_INS.iter().position(|&own| own == c).map_or(c, |at| if at == 7 { '\n' } else { ESCAPED[at] });
        let text: String = text.chars().map(meant).collect();
        block.with(&if is_html { plain_text(&text) } else { text })
    };
    let unplayable = |question: &Cell| Err(left_out(question, message!("problem-left-out-kind")));
    let Some([before, answers, after]) = parts(&block.text) else {
        return Err(left_out(&cell(&block.text), message!("problem-left-out-none-right")));
    };
    let question =
        if after.trim().is_empty() { cell(before) } else { cell(&format!("{before}{}{after}", CardCells::GAP)) };
    if question.text.is_empty() {
        return Err(left_out(&cell(&block.text), message!("problem-left-out-no-question")));
    }
    if let Some(is_true) = truth(answers) {
        return CardCells::chosen(&question, &TRUTHS.map(cell), &[usize::from(!is_true)]);
    }
    let (is_numeric, answers) = answers.strip_prefix('#').map_or((false, answers), |rest| (true, rest.trim()));
    let options = options(answers);
    let right: Vec<usize> = (0..options.len()).filter(|&place| options[place].credit > 0.0).collect();
    let whole = || options.iter().filter(|option| option.credit >= 100.0).map(|option| option.text);
    let is_matching = options.iter().all(|option| option.text.contains("->"));
    if is_matching || after.contains('{') {
        unplayable(&question)
    } else if is_numeric {
        match whole().map(exact).collect::<Option<Vec<&str>>>().filter(|numbers| !numbers.is_empty()) {
            Some(numbers) => Ok(CardCells::typed(&question, numbers.into_iter().map(cell))),
            None => Err(left_out(&question, message!("problem-left-out-range"))),
        }
    } else if options.iter().any(|option| option.is_a_choice) {
        let best: Vec<usize> = right.iter().copied().filter(|&place| options[place].credit >= 100.0).collect();
        let choices: Vec<Cell> = options.iter().map(|option| cell(option.text)).collect();
        CardCells::chosen(&question, &choices, if best.is_empty() { &right } else { &best })
    } else {
        Ok(CardCells::typed(&question, whole().map(cell)))
    }
}

/// One of the answers in the braces, without its feedback.
struct Offered<'a> {
    text: &'a str,
    /// In percent.
    credit: f64,
    is_a_choice: bool,
}

fn options(answers: &str) -> Vec<Offered<'_>> {
    let marks = answers.matches(['=', '~']).map(|mark| mark == "~");
    let options = answers.split(['=', '~']).zip([false].into_iter().chain(marks));
    let offered = options.map(|(written, is_a_choice)| {
        let written = written.split('#').next().unwrap_or_default().trim();
        let weighted = written.strip_prefix('%').and_then(|rest| rest.split_once('%'));
        let weighted = weighted.and_then(|(credit, text)| Some((credit.parse().ok()?, text.trim())));
        let (credit, text) = weighted.unwrap_or((if is_a_choice { 0.0 } else { 100.0 }, written));
        Offered { text, credit, is_a_choice }
    });
    offered.filter(|option| !option.text.is_empty()).collect()
}

/// A number with no margin: `4` or `4:0`.
fn exact(written: &str) -> Option<&str> {
    let (number, margin) = written.split_once(':').unwrap_or((written, "0"));
    (number.trim().parse::<f64>().is_ok() && margin.trim().parse() == Ok(0.0)).then_some(number)
}
