//! Lines gathered into entries: a question, then its choices, its key and its explanation.

use super::inline::side_by_side;
use super::line::{Kind, Line};
use crate::import::cell::Cell;
use crate::import::text::marks::{Mark, TICKS, is_a_sentence};
use crate::import::vocabulary::Word;

/// No question has more lines between itself and its key.
const REACH: usize = 12;

/// A question with all that belongs to it. With nothing, it may be a heading or a greeting.
#[derive(Clone, Default)]
pub struct Entry {
    pub first: Line,
    /// The further lines of its question.
    pub more: Vec<Line>,
    /// Its choices, or else its answer.
    pub below: Vec<Line>,
    pub keys: Vec<Cell>,
    pub explanation: Vec<Cell>,
    pub pictures: Vec<Cell>,
    /// Whether a list of keys has one for it that cannot be told from the others.
    pub is_mismatched: bool,
}

#[derive(Default)]
pub struct Gathered {
    pub entries: Vec<Entry>,
    /// Lines that only lead to others.
    pub headings: Vec<Cell>,
    pub unread: Vec<Cell>,
}

impl Entry {
    pub fn is_bare(&self) -> bool {
        self.below.is_empty() && self.keys.is_empty()
    }

    pub fn asks(&self) -> bool {
        self.first.asks() || self.more.iter().rev().take(REACH).any(Line::asks)
    }

    /// A numbered heading that only names a topic is a section's.
    pub fn is_numbered(&self) -> bool {
        let is_a_topic = self.first.level > 0 && !self.asks() && !is_a_sentence(&self.first.words);
        self.first.is_counted() && !(is_a_topic && self.is_bare() && self.more.is_empty())
    }

    fn is_closed(&self) -> bool {
        !self.keys.is_empty() || !self.explanation.is_empty()
    }

    fn is_empty(&self) -> bool {
        self.first.words.is_empty() && self.more.is_empty()
    }

    /// Whether the first of `ahead` is one of its choices, or its answer.
    fn has_below(&self, ahead: &[Line]) -> bool {
        let line = &ahead[0];
        let is_deeper = line.whole.column > self.first.whole.column;
        if self.is_closed() || line.level > 0 || self.is_empty() && self.pictures.is_empty() {
            return false;
        }
        match (self.below.last().map(|last| last.mark), line.mark) {
            (_, Mark::Named(_)) => false,
            (Some(Mark::Letter(last)), Mark::Letter(own)) => own > last,
            (Some(Mark::Number(last)), Mark::Number(own)) => {
                own == last + 1 && (is_deeper || !line.follows_a_gap && !line.asks())
            }
            (Some(Mark::Letter(_) | Mark::Number(_)), _) => false,
            (Some(_), Mark::Letter(1)) if begins_choices(ahead) => false,
            (Some(last), own) => {
                let is_alike = own == last || line.is_ticked || line.is_starred || self.below[0].is_starred;
                let is_level = line.whole.column == self.below[0].whole.column;
                let is_unmarked = last == Mark::None && matches!(own, Mark::Letter(_) | Mark::Roman(_));
                let is_next = !line.follows_a_gap && !line.asks() && !line.is_counted();
                is_deeper || is_level && is_next && (is_alike || is_unmarked || self.below[0].is_ticked)
            }
            (None, Mark::Letter(own)) => {
                let is_a_question = line.words.contains('?') && !self.asks() && !self.first.is_counted();
                let is_first = own == 1 || self.first.mark == Mark::Named(None);
                is_first && !is_a_question && !matches!(self.first.mark, Mark::Letter(_)) || is_deeper
            }
            (None, Mark::Number(own)) => {
                let is_a_question = self.asks() || self.is_numbered();
                is_a_question && !line.asks() && (is_deeper || own == 1 && is_a_keyed_run(ahead))
            }
            (None, _) if self.goes_on(ahead) && !is_a_keyed_run(ahead) => false,
            (None, Mark::Bullet) if self.first.mark != Mark::Bullet => {
                let is_a_question = self.asks() || self.is_numbered();
                is_a_keyed_run(ahead) || is_a_question && !line.asks()
            }
            (None, _) => is_deeper && self.first.level == 0 || line.mark == Mark::None && is_a_keyed_run(ahead),
        }
    }

    /// Whether the first of `ahead` is more of its question.
    fn goes_on(&self, ahead: &[Line]) -> bool {
        let line = &ahead[0];
        let is_text = |line: &Line| line.is_plain() || line.kind == Kind::Code || matches!(line.mark, Mark::Roman(_));
        if !self.is_bare() || self.is_empty() {
            return self.is_bare() && !line.is_counted();
        }
        let run = ahead.iter().take(REACH).take_while(|line| is_text(line)).count();
        let is_answered = begins_choices(&ahead[run..]) || ahead.get(run).is_some_and(is_a_key);
        let is_joined = || {
            let is_a_heading = self.first.level > 0 || !is_a_sentence(&self.first.words) && !self.asks();
            let is_another = self.asks() && line.asks() || self.first.words.contains("? ");
            let is_a_greeting = Word::Greeting.begins(&self.first.words) && self.first.words.ends_with([':', '!']);
            !is_a_heading && !is_another && !is_a_greeting && ahead[..run].iter().all(|line| !line.follows_a_gap)
        };
        let is_wrapped = !line.follows_a_gap && line.asks() && !self.asks() && !self.first.words.contains('?');
        let is_numbered = self.first.is_counted();
        line.kind == Kind::Code || run > 0 && (is_answered && (is_numbered || is_joined()) || is_numbered && is_wrapped)
    }

    /// Whether the first of `ahead` is an answer that nothing marks as one.
    fn is_answered_by(&self, ahead: &[Line], is_the_habit: bool) -> bool {
        let (line, next) = (&ahead[0], ahead.get(1));
        let is_a_question = self.asks() || self.first.is_counted() && !self.first.words.contains('?');
        let is_last = next.is_none_or(|next| next.follows_a_gap || next.asks() || !next.is_plain());
        let is_a_pair = self.first.follows_a_gap && next.is_some_and(|next| next.follows_a_gap);
        let is_evident = self.asks() && is_a_pair && !line.follows_a_gap && !is_a_sentence(&line.words);
        let could_be = line.is_plain() && !line.words.contains('?') && !leads_to_an_answer(ahead);
        let is_more = Word::Prompt.begins(&line.words) && is_a_sentence(&line.words);
        self.is_bare() && is_a_question && is_last && could_be && !is_more && (is_evident || is_the_habit)
    }

    fn is_explained_by(&self, ahead: &[Line]) -> bool {
        let line = &ahead[0];
        let is_awaited = self.explanation.last().is_some_and(|last| last.text.is_empty());
        let is_under = line.whole.column > self.first.whole.column || !line.follows_a_gap && self.first.is_counted();
        let goes_on = !self.explanation.is_empty() && (!line.follows_a_gap || line.mark == Mark::Bullet);
        let is_a_question = line.is_counted() || line.level > 0 || line.asks() || leads_to_an_answer(ahead);
        let is_a_peer = line.mark == Mark::Bullet && self.first.mark == Mark::Bullet && !is_under;
        let is_a_farewell = line.follows_a_gap && Word::Greeting.begins(&line.words);
        self.is_closed() && !is_a_question && !is_a_peer && !is_a_farewell && (is_awaited || is_under || goes_on)
    }
}

fn is_a_key(line: &Line) -> bool {
    line.kind == Kind::Key && !line.words.is_empty() && side_by_side(&line.words).is_none()
}

pub fn begins_choices(ahead: &[Line]) -> bool {
    matches!(ahead, [first, second, ..] if first.mark == Mark::Letter(1) && second.mark == Mark::Letter(2))
}

fn leads_to_an_answer(ahead: &[Line]) -> bool {
    begins_choices(&ahead[1..]) || ahead.get(1).is_some_and(is_a_key) || is_a_keyed_run(&ahead[1..])
}

/// Whether several lines stand together as choices do, with a tick on one or a key after them.
fn is_a_keyed_run(ahead: &[Line]) -> bool {
    let is_a_choice = |&(index, line): &(usize, &Line)| {
        let is_in_step =
            line.is_counted() == ahead[0].is_counted() && line.number().is_none_or(|own| own == index as i64 + 1);
        line.kind == Kind::Words && line.level == 0 && !line.asks() && is_in_step && (index == 0 || !line.follows_a_gap)
    };
    let run = &ahead[..ahead.iter().enumerate().take(REACH).take_while(is_a_choice).count()];
    let is_ticked =
        |line: &&Line| line.is_ticked || line.is_starred || line.words.ends_with(TICKS) || line.words.ends_with('*');
    let is_keyed = ahead.get(run.len()).is_some_and(is_a_key) || run.iter().filter(is_ticked).count() == 1;
    let is_mixed = run.iter().skip(1).any(|line| line.mark == Mark::Bullet && !is_ticked(&line)) && run[0].is_plain();
    run.len() > 1 && is_keyed && !is_mixed && !(0..run.len()).any(|index| begins_choices(&run[index..]))
}

impl Gathered {
    /// Takes a line or two, and tells how many.
    pub fn take(&mut self, ahead: &[Line], keyed: usize, answers_stand_under: bool) -> usize {
        let line = &ahead[0];
        let pictures = || line.pictures.iter().map(|name| line.whole.with(name));
        let begun = || Entry { first: line.clone(), pictures: pictures().collect(), ..Entry::default() };
        let Some(entry) = self.entries[keyed..].last_mut() else {
            match line.kind {
                Kind::Words => self.entries.push(begun()),
                Kind::Aside => self.headings.push(line.whole.clone()),
                _ => self.unread.push(line.whole.clone()),
            }
            return 1;
        };
        let is_ticked_again = line.is_ticked && entry.below.len() > 1 && !entry.is_closed();
        match line.kind {
            Kind::Key if line.words.is_empty() => {
                self.headings.push(line.whole.clone());
                let is_the_answer = |next: &&Line| next.kind == Kind::Words && !next.is_counted() && !next.asks();
                if let Some(next) = ahead.get(1).filter(is_the_answer).filter(|next| next.level == 0) {
                    entry.keys.push(if next.mark == Mark::Bullet { next.cell() } else { next.unticked() });
                    return 2;
                }
            }
            Kind::Key => entry.keys.push(line.cell()),
            Kind::Explanation => entry.explanation.push(line.cell()),
            Kind::Aside | Kind::Separator => self.headings.push(line.whole.clone()),
            Kind::Words if line.whole.text.is_empty() && !entry.is_closed() => {}
            Kind::Words if entry.has_below(ahead) => entry.below.push(line.clone()),
            Kind::Words if is_ticked_again && !line.is_counted() => entry.keys.push(line.unticked()),
            _ if entry.goes_on(ahead) => entry.more.push(line.clone()),
            // A number or a topic stood over `Question: …`.
            _ if line.mark == Mark::Named(None) && entry.is_bare() && entry.first.is_counted() && !entry.asks() => {
                self.headings.push(entry.first.whole.clone());
                entry.first = Line { mark: Mark::Named(entry.first.number()), ..line.clone() };
            }
            _ if entry.is_explained_by(ahead) => entry.explanation.push(line.cell()),
            _ if entry.is_answered_by(ahead, answers_stand_under) => {
                entry.below.push(Line { mark: Mark::Named(None), ..line.clone() });
            }
            _ => {
                self.entries.push(begun());
                return 1;
            }
        }
        entry.pictures.extend(pictures());
        1
    }
}
