//! Lines that hold more than one thing: choices side by side, or a question and its answer.

use std::collections::BTreeSet;

use super::line::{Kind, Line};
use crate::import::cell::number;
use crate::import::key::unwrapped;
use crate::import::text::marks::{Mark, QUESTION_MARKS, asks, is_a_sentence, is_ornament, letter};
use crate::import::vocabulary::{QuizHeader, Word, truths, vocabulary};

/// What people type between a word and its meaning. Of two that part as many lines, the first is meant.
const GAPS: [&str; 8] = [" → ", " -> ", " => ", " - ", " – ", " — ", " = ", ": "];
const ALPHABETS: [&str; 4] = ["ABCDEFGH", "abcdefgh", "أبجده", "कखगघङ"];

/// The same lines, with a line of its own for each choice and each key.
pub fn parted(lines: &[Line]) -> Vec<Line> {
    let mut parted = Vec::new();
    let mut follows_choices = false;
    for (index, line) in lines.iter().enumerate() {
        let line = &with_named_picture(line.clone());
        let (mut first, mut rest) = (line.clone(), Vec::new());
        while let Some(at) = last_cue(&first).filter(|_| rest.len() < 2) {
            let tail = first.words.split_off(at);
            let cued = first.part(&tail);
            rest.insert(0, Line { kind: if cued.kind == Kind::Words { Kind::Key } else { cued.kind }, ..cued });
            first.words = first.words.trim_end_matches(|c| is_ornament(c) || "-–—|\t".contains(c)).to_owned();
        }
        // `A. Susan B. Anthony` is one choice, if B is on the next line.
        let may_hold_choices = match (line.mark, lines.get(index + 1).map(|next| next.mark)) {
            (Mark::Letter(own), Some(Mark::Letter(next))) if next == own + 1 => false,
            (Mark::Letter(own), _) => own == 1 || follows_choices,
            (_, next) => next != Some(Mark::Letter(1)),
        };
        let choices = if may_hold_choices && line.kind == Kind::Words { take_choices(&mut first) } else { Vec::new() };
        follows_choices = !choices.is_empty();
        if first.words != line.words {
            first.whole.text = first.whole.text.replacen(&line.words, &first.words, 1);
            first.bold = if first.words.contains(&first.bold) { first.bold } else { String::new() };
        }
        parted.extend([first].into_iter().chain(choices).chain(rest));
    }
    let mut parted = with_whole_choices(parted);
    restore_initials(&mut parted);
    parted
}

/// `Image: flag.png` and a chatbot's `[Image: a red flag]` stand for a picture that the question needs.
fn with_named_picture(mut line: Line) -> Line {
    let text = line.whole.text.clone();
    let bracketed = text.find('[').and_then(|start| Some(&text[start..=start + text[start..].find(']')?]));
    let Some(written) = bracketed.or((line.kind == Kind::Aside).then_some(&text)) else { return line };
    if let Some((name, picture)) = written.split_once(':')
        && vocabulary().meaning(name) == Some(QuizHeader::Picture)
        && picture.contains(char::is_alphanumeric)
    {
        if line.kind == Kind::Aside {
            line = Line { whole: line.whole.with(""), follows_a_gap: line.follows_a_gap, ..Line::default() };
        }
        line.pictures.push(picture.trim_matches([' ', ']']).to_owned());
        line.words = line.words.replace(written, "").trim().to_owned();
    }
    line
}

/// Joins to a choice the line on which it goes on, where the next choice or the key shows that it does.
fn with_whole_choices(lines: Vec<Line>) -> Vec<Line> {
    let mut joined: Vec<Line> = Vec::new();
    let mut lines = lines.into_iter().peekable();
    while let Some(line) = lines.next() {
        let is_inside = |choice: &&mut Line| match (choice.mark, lines.peek()) {
            (Mark::Letter(own), Some(next)) => {
                let is_last = own > 1 && next.kind == Kind::Key && line.words.starts_with(char::is_lowercase);
                is_last || next.mark == Mark::Letter(own + 1) && !choice.asks()
            }
            _ => false,
        };
        match joined.last_mut().filter(is_inside).filter(|_| line.is_plain() && !line.follows_a_gap) {
            Some(choice) => {
                choice.words += &format!(" {}", line.words);
                choice.whole.span = choice.whole.span.through(line.whole.span);
            }
            None => joined.push(line),
        }
    }
    joined
}

/// A capital with a stop is a label only in a run of them. In `C. S. Lewis` it is an initial.
fn restore_initials(lines: &mut [Line]) {
    for index in 0..lines.len() {
        let Mark::Letter(own) = lines[index].mark else { continue };
        let follows = index > 0 && matches!(lines[index - 1].mark, Mark::Letter(_) | Mark::Named(None));
        let leads = lines[index..].iter().take(3).any(|next| own == 1 && next.mark == Mark::Letter(2));
        let line = &mut lines[index];
        let text = line.whole.text.trim_start_matches(|c: char| !c.is_alphanumeric());
        if !follows && !leads && text.starts_with(char::is_uppercase) && text.chars().nth(1) == Some('.') {
            line.mark = if line.whole.text.starts_with(['-', '*', '•']) { Mark::Bullet } else { Mark::None };
            line.words = text.to_owned();
        }
    }
}

/// Where `Answer:` or `Explanation:` begins, after the end of something else.
fn last_cue(line: &Line) -> Option<usize> {
    let text = Some(&line.words).filter(|_| matches!(line.kind, Kind::Words | Kind::Key))?;
    text.rmatch_indices(':').take(3).find_map(|(colon, _)| {
        let starts = text[..colon].trim_end().rmatch_indices([' ', '\t']).take(3).map(|(at, _)| at + 1);
        let is_a_cue = |&start: &usize| {
            let (before, name) = (text[..start].trim_end_matches(' '), &text[start..colon]);
            let is_set_off = !before.ends_with(char::is_alphanumeric) || !name.starts_with(char::is_lowercase);
            let is_short = name == "A" && matches!(line.mark, Mark::Named(_)) && !text.contains("B:");
            let is_a_key = line.kind == Kind::Words && (Word::Answer.is(name) || is_short);
            is_set_off && colon + 1 < text.len() && (is_a_key || Word::Explanation.is(name))
        };
        starts.filter(is_a_cue).min()
    })
}

/// Takes from a line the choices that follow its question, or its own first choice.
fn take_choices(line: &mut Line) -> Vec<Line> {
    let (skipped, least) = if let Mark::Letter(own) = line.mark { (own as usize, 1) } else { (0, 2) };
    let styles = ALPHABETS.iter().flat_map(|letters| [("(", ")"), ("", ")"), ("", ". ")].map(|style| (letters, style)));
    for (letters, (open, close)) in styles.filter(|(_, (_, close))| line.words.contains(close)) {
        let (mut starts, mut gap) = (Vec::<usize>::new(), "");
        for letter in letters.chars().skip(skipped) {
            let (label, from) = (format!("{open}{letter}{close}"), starts.last().map_or(0, |last| last + 1));
            // Where wide gaps part the choices, a narrow one is inside a choice.
            if line.words.contains(&format!("  {label}")) {
                gap = "  ";
            }
            let found = line.words.match_indices(&label).find_map(|(at, _)| {
                let before = line.words[..at].trim_end_matches(['*', '✅', '✓', '✔']);
                (at >= from && before.ends_with(char::is_whitespace) && before.ends_with(gap)).then_some(before.len())
            });
            let Some(at) = found else { break };
            starts.push(at);
        }
        let Some(&first) = starts.first().filter(|_| starts.len() >= least) else { continue };
        let trimmed = |text: &'_ str| text.trim_end_matches([' ', '\t', ',', ';', '|', '/']).to_owned();
        let ends = starts.iter().copied().skip(1).chain([line.words.len()]);
        let parts = starts.iter().zip(ends).map(|(&start, end)| line.part(&trimmed(&line.words[start..end])));
        let (choices, head): (Vec<Line>, String) = (parts.collect(), trimmed(&line.words[..first]));
        let ends_a_question = skipped > 0 || !head.ends_with(char::is_alphabetic) || choices.len() > 2;
        if ends_a_question && choices.iter().all(|choice| !choice.words.is_empty()) {
            line.words = head;
            return choices;
        }
    }
    Vec::new()
}

/// The answer after a tab or a question mark, or in bold after a whole sentence.
pub fn answered(line: &Line) -> Option<(&str, &str)> {
    let text = &line.words;
    let in_bold =
        text.trim_end_matches('.').strip_suffix(line.bold.trim_end_matches('.')).filter(|_| !line.bold.is_empty());
    let in_bold = in_bold.map(|question| question.trim_end_matches(|c| is_ornament(c) || "-–—".contains(c)));
    let in_bold = in_bold.filter(|question| question.ends_with(['.', '_']) && !asks(text));
    let at_a_tab = text.split_once('\t').filter(|(_, answer)| !answer.contains('\t'));
    at_a_tab
        .or_else(|| after_its_mark(text))
        .or(in_bold.map(|question| (question, &*line.bold)))
        .or_else(|| before_a_truth(text))
}

/// `Cats bark. False`.
fn before_a_truth(text: &str) -> Option<(&str, &str)> {
    let (before, last) = text.rsplit_once(' ')?;
    let statement = before.trim_end_matches(|c| is_ornament(c) || "-–—".contains(c));
    let answer = unwrapped(last).trim_end_matches('.');
    let is_set_off = is_a_sentence(statement) || statement.len() < before.len();
    let is_a_truth = truths().iter().flatten().any(|truth| truth.eq_ignore_ascii_case(answer));
    (is_set_off && is_a_truth && !truths().iter().any(|[truth, _]| statement.contains(truth)))
        .then_some((statement, answer))
}

fn after_its_mark(text: &str) -> Option<(&str, &str)> {
    let (at, mark) = text.rmatch_indices(QUESTION_MARKS).next()?;
    let (question, rest) = text.split_at(at + mark.len());
    let answer = rest.trim_start_matches(is_ornament);
    let answer =
        ["- ", "– ", "— ", "= ", "-> ", "=> "].iter().find_map(|gap| answer.strip_prefix(gap)).unwrap_or(answer);
    // In `3 + ? = 5` the mark is a blank.
    let is_a_blank = question[..at].trim_end().ends_with(['+', '-', '×', '÷', ',']) || at == 0;
    let is_parted = (rest.starts_with(' ') || mark == "？") && !is_a_blank;
    let is_more = Word::Prompt.begins(answer) && answer.ends_with(['.', '!', ')', '।']);
    (is_parted && !is_more && answer.contains(char::is_alphanumeric)).then(|| (question, unwrapped(answer)))
}

/// The one gap that parts most lines into different questions. So `Translate: el perro` stays whole.
pub fn usual_gap(lines: &[&str]) -> Option<&'static str> {
    let questions = |gap| lines.iter().filter_map(|line| Some(at_gap(line, gap)?.0)).collect::<BTreeSet<_>>().len();
    let (count, gap) = GAPS.into_iter().rev().map(|gap| (questions(gap), gap)).max_by_key(|&(count, _)| count)?;
    (2 * count > lines.len()).then_some(gap)
}

pub fn at_gap<'a>(text: &'a str, gap: &str) -> Option<(&'a str, &'a str)> {
    let (question, answer) = if gap == " = " { text.rsplit_once(gap) } else { text.split_once(gap) }?;
    let has_letters = |text: &str| text.split(' ').any(|word| word.chars().filter(|c| c.is_alphabetic()).count() > 1);
    let is_a_sum = matches!(gap, " - " | " – " | ": ") && !has_letters(question);
    let is_open = answer.contains(QUESTION_MARKS) || answer.contains("__") || !answer.contains(char::is_alphanumeric);
    let is_in_a_formula = question.matches('$').count() % 2 == 1 && answer.contains('$') || answer.contains("\\)");
    let is_an_equation = gap == " = " && has_an_unknown(question);
    (!is_a_sum && !is_open && !is_in_a_formula && !is_an_equation).then_some((question, answer))
}

/// As `2x + 1` and `3 + __` have, and `7 x 8` has not.
fn has_an_unknown(sum: &str) -> bool {
    let is_unknown = |term: &str| matches!(term.trim_start_matches(char::is_numeric), "x" | "y" | "n" | "a" | "b");
    let has_digits = sum.contains(char::is_numeric);
    sum.contains(['_', '?', '□', '☐'])
        || has_digits && sum.replace(" x ", " × ").split(' ').any(is_unknown)
        || has_digits && sum.contains(" x +")
}

/// `1. B, 2. C` or `1-b 2-c`.
pub fn side_by_side(text: &str) -> Option<Vec<(i64, &str)>> {
    let (mut number, mut rest) = after_a_number(text)?;
    let mut keys = Vec::new();
    loop {
        let mut gaps = rest.match_indices([' ', ',', ';', '\t']).take(20);
        let next =
            gaps.find_map(|(at, _)| Some((at, after_a_number(&rest[at + 1..]).filter(|next| next.0 == number + 1)?)));
        let Some((at, next)) = next else { break };
        keys.push((number, rest[..at].trim_end_matches([' ', ',', ';', '|', '\t', '·'])));
        (number, rest) = next;
    }
    keys.push((number, rest));
    let is_short = |(_, key): &(i64, &str)| key.split(' ').count() <= 3;
    (keys.len() > 1 && keys.iter().all(is_short)).then_some(keys)
}

pub fn after_a_number(text: &str) -> Option<(i64, &str)> {
    let (digits, after) = text.split_at(text.find(|c: char| !c.is_numeric()).filter(|&at| at < 9)?);
    let parted = after.trim_start_matches(' ').strip_prefix(['.', ')', '-', '–', '—', ':', '=', '→', '\t']);
    let is_a_letter = || letter(after.trim_start().split([' ', ',', ';']).next().unwrap_or_default()).is_some();
    let key = parted.filter(|key| !key.starts_with(char::is_numeric)).or_else(|| is_a_letter().then_some(after))?;
    Some((number(digits)?, key.trim_start())).filter(|(_, key)| !key.is_empty())
}
