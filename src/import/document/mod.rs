//! Questions or a list in lines, as people and their chatbots write them.
//!
//! The presentation is taken off once, each [`Line`] gets a role, and one grammar gathers them into entries.

mod card;
mod grammar;
mod inline;
mod key_list;
mod line;
mod list;
mod web_page;

pub use web_page::lines_of;

use super::Fit;
use super::findings::Findings;
use super::ledger::Role;
use super::settings;
use super::sheet::Row;
use super::text::marks::{Mark, is_a_sentence};
use super::vocabulary::{QuizHeader, Word, vocabulary};
use crate::diagnostic::{Diagnostic, Report, Shape};
use crate::i18n::message;
use crate::import::roles::ColumnRole;
use card::Habits;
use grammar::{Entry, Gathered};
use line::{Kind, Line};

/// An instruction under a section's heading takes fewer bytes, and a passage to read takes more.
const LONGEST_INSTRUCTION: usize = 120;

/// The entries of a document, sorted into questions and the rest.
#[derive(Default)]
struct Quiz {
    questions: Vec<Entry>,
    /// Headings and greetings before the first question, and after it.
    above: Vec<Line>,
    among: Vec<Line>,
    rest: Gathered,
    /// How many answers stood on their question's line after a tab, and after some other gap.
    tabbed: usize,
    gapped: usize,
}

/// Whether the rows are questions or a list, and how sure that is.
pub fn fit(rows: &[Row]) -> (Shape, Fit) {
    let rows = &rows[rows.iter().take_while(|row| settings::is_setting(row)).count()..];
    let lines: Vec<Line> = line::lines(rows).into_iter().filter(|line| line.kind != Kind::Separator).collect();
    let Quiz { questions, tabbed, gapped, .. } = Quiz::of(&lines);
    let count = |test: &dyn Fn(&Entry) -> bool| questions.iter().filter(|entry| test(entry)).count();
    let (all, answered) = (questions.len(), count(&is_answered));
    let is_evident = |entry: &Entry| match entry.below.len() {
        0 => !entry.keys.is_empty() || entry.is_mismatched,
        1 => entry.asks() || entry.first.mark != Mark::None && !entry.first.words.contains(':'),
        _ => is_answered(entry) || entry.asks() && grammar::begins_choices(&entry.below),
    };
    let evident = count(&is_evident).saturating_sub(tabbed + gapped);
    let sentences = count(&|entry| entry.keys.iter().any(|key| is_a_sentence(&key.text)));
    let is_most = 2 * answered >= all && answered > 1;
    let goes_on = |entry: &Entry| inline::answered(&entry.first).is_some_and(|(_, answer)| !is_a_sentence(answer));
    let suspect = count(&|entry| is_answered(entry) || goes_on(entry));
    let is_plainly_a_quiz = evident > 0 && 2 * evident >= all && (evident > 1 || all == 1 && lines.len() > 1);
    // `Be kind: share your things.` may as well be an item.
    let are_glosses = is_most && gapped == answered && 2 * sentences > answered;
    let has_keyed_choices = count(&|entry| entry.below.len() > 1 && is_answered(entry)) > 0;
    let has_a_key = lines.iter().any(|line| line.kind == Kind::Key && !line.words.is_empty());
    if is_plainly_a_quiz {
        (Shape::Questions, Fit::Certain)
    } else if !are_glosses && (is_most || has_keyed_choices) {
        (Shape::Questions, Fit::Likely)
    } else if are_glosses || has_a_key || suspect > 1 && 4 * suspect >= all {
        (Shape::List, Fit::Doubtful)
    } else {
        (Shape::List, Fit::Likely)
    }
}

pub fn read(rows: &[Row], shape: Shape, findings: &mut Findings, report: &mut Report) {
    let mut rows = settings::after_settings(rows, findings, report);
    if let Some(header) = rows.first().filter(|row| is_a_header(row)) {
        report.add(taken_for_headers(header));
        findings.ledger.enter(header.span(), Role::Heading);
        rows = &rows[1..];
    }
    let (separators, lines): (Vec<Line>, Vec<Line>) =
        line::lines(rows).into_iter().partition(|line| line.kind == Kind::Separator);
    separators.iter().for_each(|line| findings.ledger.enter(line.whole.span, Role::Separator));
    if shape == Shape::Questions {
        return Quiz::of(&lines).ask(findings, report);
    }
    rows.iter().flat_map(|row| &row.cells).for_each(|cell| cell.check(report));
    list::read(&lines, findings, report);
}

pub fn taken_for_headers(row: &Row) -> Diagnostic {
    Diagnostic::note(message!("problem-sheet-header", text = row.quoted())).at(row.span())
}

/// As over a sheet's column of prompts.
pub fn is_a_header(row: &Row) -> bool {
    let is_one = |text: &&str| {
        let is_a_word = text.chars().count() > 1 && !text.ends_with(['?', '.', '!']) && !text.starts_with(['#', '*']);
        let is_over_words = matches!(vocabulary().meaning(text), Some(ColumnRole::Words))
            || vocabulary().meaning(text) == Some(QuizHeader::Question) && !text.starts_with(char::is_lowercase);
        is_a_word && is_over_words
    };
    let counts = |text: &&&str| **text == "#" || vocabulary().meaning(text) == Some(QuizHeader::Aside);
    row.texts().iter().find(|text| !counts(text)).is_some_and(is_one) && row.numbers() == 0
}

/// The first line above that is no greeting is the title, and the next is the intro, unless they head sections.
fn head(above: &[&Line], among: &[&Line], findings: &mut Findings, report: &mut Report) {
    let is_a_section = |line: &Line| {
        let is_alike = |other: &&Line| other.level == line.level && other.is_bold() == line.is_bold();
        let first_word = |line: &Line| line.words.split(' ').next().map(str::to_owned);
        among.iter().copied().filter(is_alike).any(|other| line.level > 0 || first_word(other) == first_word(line))
    };
    let own = above.iter().filter(|line| !Word::Greeting.begins(&line.words) && !line.whole.text.is_empty());
    for (place, line) in own.enumerate() {
        let is_a_subheading = place > 0 && (line.level > 0 || line.is_bold());
        if place < 2 && !is_a_subheading && !is_a_section(line) {
            findings.head(&line.whole, report);
        } else if line.words.len() > LONGEST_INSTRUCTION {
            report.add(line.whole.unread());
            findings.ledger.enter(line.whole.span, Role::LeftOut);
        }
    }
    above.iter().chain(among).for_each(|line| findings.ledger.enter(line.whole.span, Role::Heading));
}

fn is_answered(entry: &Entry) -> bool {
    !entry.keys.is_empty() || entry.below.len() == 1 || !entry.ticked().is_empty() || entry.is_mismatched
}

/// `answers_stand_under` tells that a plain line under a question is its answer.
fn gather(lines: &[Line], answers_stand_under: bool) -> Gathered {
    let mut gathered = Gathered::default();
    // The entries before `keyed` have had their list of keys.
    let (mut at, mut keyed) = (0, 0);
    while at < lines.len() {
        match key_list::take(&lines[at..], keyed, &mut gathered) {
            0 => at += gathered.take(&lines[at..], keyed, answers_stand_under),
            taken => (at, keyed) = (at + taken, gathered.entries.len()),
        }
    }
    gathered
}

impl Quiz {
    /// A plain line under a question is its answer only if nearly all the questions then have one.
    fn of(lines: &[Line]) -> Self {
        let lines = inline::parted(lines);
        let answered = |quiz: &Self| quiz.questions.iter().filter(|entry| is_answered(entry)).count();
        let [eager, wary] = [true, false].map(|under| Self::sorted(gather(&lines, under)));
        let gain = answered(&eager).saturating_sub(answered(&wary));
        if gain > 0 && answered(&eager) > 1 && 4 * answered(&eager) > 3 * eager.questions.len() { eager } else { wary }
    }

    fn sorted(mut rest: Gathered) -> Self {
        let entries = std::mem::take(&mut rest.entries);
        let is_a_greeting = |entry: &Entry| {
            let is_offer = entry.keys.is_empty() && !grammar::begins_choices(&entry.below) && !is_answered(entry);
            entry.first.mark == Mark::None && is_offer && Word::Greeting.begins(&entry.first.words)
        };
        let is_sure = |entry: &Entry| {
            let line = &entry.first;
            let is_marked =
                entry.is_numbered() || line.level == 0 && matches!(line.mark, Mark::Bullet | Mark::Letter(_));
            let has_an_answer = !entry.is_bare() || line.level == 0 && inline::answered(line).is_some();
            !is_a_greeting(entry) && (has_an_answer || entry.asks() || is_marked || !entry.more.is_empty())
        };
        let sure: Vec<&Entry> = entries.iter().filter(|entry| is_sure(entry)).collect();
        // Where every question has a mark or an answer, a line with neither is no question.
        let is_regular = sure.iter().all(|entry| entry.first.mark != Mark::None || !entry.is_bare())
            && 3 * sure.len() >= entries.iter().filter(|entry| entry.first.level == 0 && !is_a_greeting(entry)).count();
        let count = entries.len();
        let mut quiz = Self { rest, ..Self::default() };
        let (mut follows_a_heading, mut is_over) = (false, false);
        for (index, entry) in entries.into_iter().enumerate() {
            let line = &entry.first;
            let is_styled = line.level > 0 || line.is_bold() && !is_a_sentence(&line.words);
            let is_a_farewell = is_a_greeting(&entry) && (quiz.questions.is_empty() || index + 8 > count);
            // A farewell may go on to list its offers.
            let is_an_offer = is_over && line.mark == Mark::Bullet && entry.is_bare();
            is_over = is_an_offer || is_a_farewell && !quiz.questions.is_empty();
            let is_an_instruction = follows_a_heading && line.words.len() <= LONGEST_INSTRUCTION;
            let is_a_heading = is_styled || line.words.ends_with(':') || !is_a_sentence(&line.words);
            if !is_over && (is_sure(&entry) || !is_regular && !is_styled && !is_a_farewell) {
                quiz.questions.push(entry);
                follows_a_heading = false;
                continue;
            }
            quiz.rest.unread.extend(entry.pictures.iter().chain(&entry.explanation).cloned());
            quiz.rest.headings.extend(entry.below.iter().chain(&entry.more).map(|line| line.whole.clone()));
            if quiz.questions.is_empty() {
                quiz.above.push(entry.first);
            } else if is_a_heading || is_over || is_an_instruction {
                quiz.among.push(entry.first);
            } else {
                quiz.rest.unread.push(entry.first.whole);
            }
            follows_a_heading = is_a_heading;
        }
        quiz.part_answers();
        quiz
    }

    /// Takes the answers off their questions' lines, if that is where most of the rest have them.
    fn part_answers(&mut self) {
        let keyed = self.questions.iter().filter(|entry| is_answered(entry)).count();
        let is_open = |entry: &&mut Entry| entry.is_bare() && !entry.is_mismatched;
        let open = self.questions.iter_mut().filter(is_open);
        let mut open: Vec<(&mut Line, &mut Vec<_>)> =
            open.map(|entry| (entry.more.last_mut().unwrap_or(&mut entry.first), &mut entry.keys)).collect();
        let others = open.iter().filter(|(line, _)| inline::answered(line).is_none());
        let others: Vec<&str> = others.map(|(line, _)| &*line.words).collect();
        let answered = open.len() - others.len();
        let gap = inline::usual_gap(&others).filter(|_| others.len() > 1);
        let is_the_habit = 2 * (answered + keyed) >= open.len() + keyed || gap.is_some();
        for (line, keys) in open.iter_mut().filter(|_| is_the_habit) {
            let marked = inline::answered(line);
            let Some((question, answer)) = marked.or_else(|| inline::at_gap(&line.words, gap?)) else { continue };
            self.gapped += usize::from(marked.is_none());
            self.tabbed += usize::from(line.words.contains('\t'));
            keys.push(line.whole.with(answer));
            line.words = question.trim().to_owned();
        }
    }

    fn ask(self, findings: &mut Findings, report: &mut Report) {
        head(&Vec::from_iter(&self.above), &Vec::from_iter(&self.among), findings, report);
        let habits = Habits::of(&self.questions);
        let open: Vec<&Entry> = self.questions.iter().filter(|entry| entry.is_bare() && !entry.is_mismatched).collect();
        let is_rare = 2 * open.len() <= self.questions.len();
        for question in open.iter().take(if is_rare { open.len() } else { 1 }).map(|entry| entry.question()) {
            let unanswered = message!("problem-bank-no-answer", text = question.quoted());
            report.add(
                if is_rare { Diagnostic::warning(unanswered) } else { Diagnostic::note(unanswered) }.at(question.span),
            );
        }
        for entry in &self.questions {
            let card = entry.card(&habits);
            let role = if card.is_ok() { Role::Card } else { Role::LeftOut };
            findings.ask(card, report);
            let lines = [&entry.first].into_iter().chain(&entry.more).chain(&entry.below).map(|line| &line.whole);
            let cells = lines.chain(&entry.keys).chain(&entry.explanation).chain(&entry.pictures);
            cells.for_each(|cell| findings.ledger.enter(cell.span, role));
        }
        self.rest.headings.iter().for_each(|cell| findings.ledger.enter(cell.span, Role::Heading));
        self.rest.unread.iter().for_each(|cell| report.add(cell.unread()));
    }
}
