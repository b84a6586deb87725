//! Questions with their choices or their answer on the lines below: indented, lettered, or as Aiken has them.

use super::headers;
use super::pairs::{asks, is_like_an_answer};
use crate::diagnostic::{Diagnostic, Report};
use crate::import::board::table;
use crate::import::card::{CardCells, left_out};
use crate::import::cell::{Cell, number};
use crate::import::findings::Findings;
use crate::import::sheet::Row;
use crate::import::text::marks;
use crate::import::vocabulary::QuizHeader;
use crate::load::card::MOST_CHOICES;
use crate::wording::message;

const TICKS: [char; 4] = ['*', '✓', '✔', '✅'];

/// A question, and what stands under it.
struct Block {
    question: Row,
    below: Vec<Row>,
    /// What a line such as `ANSWER: B` gives.
    key: Option<Cell>,
}

/// One heading over its lines is a list, unless the lines are answered.
pub fn is_an_outline(rows: &[Row]) -> bool {
    let blocks = blocks(rows);
    let answered: Vec<&Block> = blocks.iter().filter(|block| !block.is_bare()).collect();
    let is_one_question = |block: &&Block| block.key.is_some() || block.below.len() == 1 && blocks.len() == 1;
    2 * answered.len() >= blocks.len() && (answered.len() > 1 || answered.iter().any(is_one_question))
}

pub fn read(rows: &[Row], findings: &mut Findings, report: &mut Report) {
    let mut blocks = blocks(table::after_settings(rows, findings, report));
    let is_a_heading = |block: &&Block| block.is_bare() && !block.question.cells[0].text.ends_with('?');
    let headings = blocks.iter().take(2).take_while(is_a_heading);
    let headings = headings.filter(|block| marks::unmarked(std::slice::from_ref(&block.question)).is_none()).count();
    blocks.drain(..headings).for_each(|block| findings.head(&block.question.as_cell(), report));
    let questions: Vec<Row> = blocks.iter().map(|block| block.question.clone()).collect();
    let questions = marks::unmarked(&questions).filter(|rows| rows.len() == blocks.len()).unwrap_or(questions);
    for (block, question) in blocks.iter().zip(questions) {
        findings.ask(block.card(&question.as_cell()), report);
    }
}

fn blocks(rows: &[Row]) -> Vec<Block> {
    with_a_key_at_the_end(rows).unwrap_or_else(|| gathered(rows))
}

/// Numbered questions, a heading such as `Answers`, and as many numbered answers.
fn with_a_key_at_the_end(rows: &[Row]) -> Option<Vec<Block>> {
    let is_the_heading = |row: &Row| {
        let word = row.lone().filter(|cell| cell.text.chars().count() > 1).and_then(|cell| headers::word(&cell.text));
        matches!(word, Some(QuizHeader::Right | QuizHeader::Answer))
    };
    let (questions, key) = rows.split_at(rows.iter().rposition(is_the_heading)?);
    let (mut blocks, answers) = (gathered(questions), marks::unmarked(&key[1..])?);
    let is_marked = |block: &&mut Block| marks::unmarked(std::slice::from_ref(&block.question)).is_some();
    let marked: Vec<&mut Block> = blocks.iter_mut().filter(is_marked).collect();
    (marked.len() == answers.len() && !answers.is_empty()).then_some(())?;
    marked.into_iter().zip(answers).for_each(|(block, answer)| block.key = Some(answer.as_cell()));
    Some(blocks)
}

fn gathered(rows: &[Row]) -> Vec<Block> {
    let is_in_paragraphs = rows.windows(2).any(|pair| pair[0].number + 1 < pair[1].number);
    let margin = rows.iter().map(|row| row.cells[0].column).min().unwrap_or(0);
    let mut blocks: Vec<Block> = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        let line = row.as_cell();
        let follows = index > 0 && rows[index - 1].number + 1 == row.number;
        let ends_a_paragraph = is_in_paragraphs && rows.get(index + 1).is_none_or(|next| next.number > row.number + 1);
        let place = marks::lettered(line.text.trim_start_matches(TICKS).trim_start()).map(|(place, _)| place);
        match blocks.last_mut().filter(|block| block.key.is_none()) {
            Some(block) if key(&line).is_some() => block.key = key(&line),
            Some(block) if line.column > margin || place == Some(block.below.len() + 1) => {
                block.below.push(row.clone())
            }
            Some(block) if follows && has_plain_choices(&rows[index - 1 - block.below.len()..]) => {
                block.below.push(row.clone())
            }
            // A paragraph of two lines: a question, and its answer.
            Some(block) if follows && ends_a_paragraph && block.awaits_an_answer() && is_like_an_answer(&line.text) => {
                block.below.push(row.clone())
            }
            // A question with choices may take a few lines.
            Some(block) if follows && block.is_bare() && leads_to_choices(&rows[index..]) => {
                let first = block.question.as_cell();
                block.question.cells = vec![first.with(&format!("{}\n{}", first.text, line.text))];
            }
            _ => blocks.push(Block { question: row.clone(), below: Vec::new(), key: None }),
        }
    }
    blocks
}

/// Whether the rows begin with a paragraph of a question and its choices, with no mark but a tick on one of them.
fn has_plain_choices(rows: &[Row]) -> bool {
    let paragraph = rows.iter().enumerate().take_while(|(ahead, row)| row.number == rows[0].number + ahead);
    let lines: Vec<Cell> = paragraph.take(MOST_CHOICES + 2).map(|(_, row)| row.as_cell()).collect();
    let is_ticked = |line: &&Cell| line.text.starts_with(TICKS) != line.text.ends_with(TICKS);
    let is_plain = |line: &Cell| marks::lettered(&line.text).is_none() && !line.text.ends_with('?');
    (3..=MOST_CHOICES + 1).contains(&lines.len())
        && asks(&lines[0].text)
        && lines[1..].iter().all(is_plain)
        && lines[1..].iter().filter(is_ticked).count() == 1
}

fn leads_to_choices(rows: &[Row]) -> bool {
    let is_first_choice = |row: &Row| marks::lettered(&row.cells[0].text).is_some_and(|(place, _)| place == 1);
    let is_next = |&(ahead, row): &(usize, &Row)| row.number == rows[0].number + ahead;
    marks::unmarked(&rows[..1]).is_none()
        && rows.iter().take(4).enumerate().take_while(is_next).any(|(_, row)| is_first_choice(row))
}

/// It may stand before a choice's letter, or after it.
fn without_first_tick(line: &str) -> Option<String> {
    let words = marks::lettered(line).map_or(line, |(_, words)| words);
    words.starts_with(TICKS).then(|| line.replacen(TICKS, "", 1))
}

fn key(line: &Cell) -> Option<Cell> {
    let (name, value) = line.text.split_once([':', '：']).filter(|(_, value)| !value.trim().is_empty())?;
    matches!(headers::word(name)?, QuizHeader::Right | QuizHeader::Answer).then(|| line.with(value))
}

impl Block {
    fn is_bare(&self) -> bool {
        self.below.is_empty() && self.key.is_none()
    }

    fn awaits_an_answer(&self) -> bool {
        self.is_bare() && asks(&self.question.as_cell().text)
    }

    fn card(&self, question: &Cell) -> Result<CardCells, Diagnostic> {
        let (choices, ticked) = self.choices();
        let Some(key) = self.key.as_ref().filter(|_| !choices.is_empty()) else {
            return match &choices[..] {
                [] | [_] => Ok(CardCells::plain(Some(question), self.key.as_ref().or(choices.first()))),
                _ => CardCells::chosen(question, &choices, &ticked),
            };
        };
        let by_text = choices.iter().position(|choice| choice.text.to_lowercase() == key.text.to_lowercase());
        let label = |part: &str| marks::lettered(part).map(|(place, _)| place as i64).or(marks::letter(part));
        let by_label: Option<Vec<i64>> = key.text.split([',', ';', '&']).map(|part| label(part.trim())).collect();
        let by_label = label(&key.text).map(|label| vec![label]).or(by_label);
        let by_number = number(&key.text).filter(|_| by_text.is_none()).map(|place| vec![place]);
        let places =
            by_label.or(by_number).map(|labels| labels.iter().map(|label| label.wrapping_sub(1) as usize).collect());
        match places.or(by_text.map(|place| vec![place])) {
            Some::<Vec<usize>>(places) if places.iter().all(|&place| place < choices.len()) => {
                CardCells::chosen(question, &choices, &places)
            }
            _ => Err(left_out(question, message!("problem-left-out-not-a-choice", text = key.quoted()))),
        }
    }

    /// Without their marks, and the places of those that are ticked as right.
    fn choices(&self) -> (Vec<Cell>, Vec<usize>) {
        // A star before every one is a bullet.
        let is_starred = self.below.iter().all(|row| without_first_tick(&row.cells[0].text).is_some());
        let (mut rows, mut ticked) = (Vec::new(), Vec::new());
        for (place, row) in self.below.iter().enumerate() {
            let line = row.as_cell();
            let remark = line.text.strip_suffix(')').and_then(|rest| rest.rsplit_once('('));
            let remark = remark.filter(|(_, word)| headers::word(word) == Some(QuizHeader::Right));
            let unticked =
                remark.map(|(text, _)| text).or(line.text.strip_suffix(TICKS).filter(|_| self.below.len() > 1));
            let unstarred = without_first_tick(&line.text).filter(|_| !is_starred);
            let unticked = unticked.or(unstarred.as_deref());
            ticked.extend(unticked.map(|_| place));
            rows.push(Row { number: row.number, cells: vec![line.with(unticked.unwrap_or(&line.text))] });
        }
        let rows = marks::unmarked(&rows).filter(|unmarked| unmarked.len() == rows.len()).unwrap_or(rows);
        (rows.iter().map(Row::as_cell).collect(), ticked)
    }
}
