//! A document with no answers: one item on each line, perhaps under headings.

use super::line::{Kind, Line};
use crate::diagnostic::{Diagnostic, Report};
use crate::game::Card;
use crate::i18n::{Count, message};
use crate::import::findings::Findings;
use crate::import::ledger::Role;
use crate::import::text::marks::{Mark, is_a_sentence};
use crate::import::vocabulary::Word;

const MOST_ITEMS: usize = 2000;

pub fn read(lines: &[Line], findings: &mut Findings, report: &mut Report) {
    let has_a_mark = |line: &Line| line.mark != Mark::None && !matches!(line.kind, Kind::Code);
    let is_a_heading = |line: &Line| line.level > 0 && !line.asks() && !is_a_sentence(&line.words);
    let first = lines.iter().position(has_a_mark).unwrap_or(0);
    let last = lines.iter().rposition(has_a_mark).unwrap_or(0);
    let stands_apart = |index: usize| {
        let line = &lines[index];
        let is_a_title = !line.asks() && (line.is_bold() || !line.words.ends_with(['.', '!']));
        let leads = lines.get(index + 1).is_some_and(has_a_mark) && (line.follows_a_gap || line.is_bold());
        let is_a_greeting = (index < first || index > last) && Word::Greeting.begins(&line.words);
        !has_a_mark(line) && (index < first && first <= 3 || leads && is_a_title || is_a_greeting)
    };
    let items = (0..lines.len()).filter(|&index| !stands_apart(index) && !is_a_heading(&lines[index]));
    let marked = items.clone().filter(|&index| has_a_mark(&lines[index])).count();
    let is_marked = marked > 1.max(first.min(2)) && 4 * marked >= 3 * items.count();
    let is_over_items =
        |index: usize| is_a_heading(&lines[index]) && (is_marked || lines.iter().take(9).any(Line::is_plain));
    let (headings, items): (Vec<usize>, Vec<usize>) =
        (0..lines.len()).partition(|&index| is_over_items(index) || is_marked && stands_apart(index));
    let above = headings.partition_point(|index| Some(index) < items.first());
    let headings: Vec<&Line> = headings.into_iter().map(|index| &lines[index]).collect();
    super::head(&headings[..above], &headings[above..], findings, report);
    for line in items.into_iter().map(|index| &lines[index]) {
        let is_bare = line.kind == Kind::Words && is_marked;
        let text = if is_bare { &line.words } else { &line.whole.text };
        let (length, span) = (text.chars().count(), line.whole.span);
        if findings.items.len() == MOST_ITEMS {
            return report.add(Diagnostic::error(message!("problem-list-too-long", most = Count(MOST_ITEMS))).at(span));
        } else if length > Card::LONGEST {
            let too_long = message!("problem-list-item-too-long", count = Count(length), most = Count(Card::LONGEST));
            report.add(Diagnostic::error(too_long).at(span));
        }
        for picture in &line.pictures {
            report.add(line.whole.with(picture).unread());
        }
        findings.ledger.enter(span, if text.is_empty() { Role::Separator } else { Role::Item });
        findings.items.extend((!text.is_empty()).then(|| text.replace('\t', " ")));
    }
}
