//! The deck, and what is assumed about those who answer it.

use super::card::{CardPlace, check_typing};
use super::language;
use crate::diagnostic::{Diagnostic, Fix, Report, Span};
use crate::game::{Ask, Assume, Card, DeckOptions, Game, file};
use crate::gamefile::json::fields::Fields;
use crate::gamefile::json::tree::Node;
use crate::gamefile::json::values::each;
use crate::gamefile::pictures::PictureReader;
use crate::i18n::{Count, message};
use crate::text::ascii_digits;

pub fn deck(
    node: Option<&Node>,
    options: &DeckOptions,
    pictures: &mut PictureReader,
    report: &mut Report,
) -> Vec<Card> {
    let items = node.and_then(|node| node.list(r#"[{ "text": "7 × 8", "answer": "56" }]"#, report)).unwrap_or_default();
    if let Some(first_too_many) = items.get(file::MOST_CARDS) {
        let fault = message!("problem-deck-too-large", most = Count(file::MOST_CARDS), given = Count(items.len()));
        report.add(Diagnostic::error(fault).at(first_too_many.span).advice(message!("problem-deck-too-large-advice")));
    }
    let cards = items.iter().take(file::MOST_CARDS).zip(1..);
    let card = |(item, number)| {
        let card = CardPlace::Card(number).read(item, pictures, report)?;
        if options.choices.is_none() {
            check_typing(&card, item, report);
        }
        Some(card)
    };
    cards.filter_map(card).collect()
}

pub fn options(fields: &Fields, report: &mut Report) -> DeckOptions {
    const EXAMPLE: &str = r#"["fr", "en"]"#;
    let languages = fields.get("languages").and_then(|node| {
        let tags = each(node.list(EXAMPLE, report)?, |item| language::tag(item, report))?;
        tags.try_into()
            .ok()
            .or_else(|| node.is_not(message!("problem-wanted-two-languages", example = EXAMPLE), report))
    });
    DeckOptions {
        choices: fields
            .get("choices")
            .and_then(|node| node.number_in(Card::FEWEST_CHOICES..=Card::MOST_CHOICES, report)),
        both_ways: fields.get("both_ways").and_then(|node| node.boolean(report)).unwrap_or(false),
        languages,
    }
}

pub fn assume(fields: &Fields, report: &mut Report) -> Assume {
    let plain = Assume::default();
    let right_percent = fields.get("right_percent").and_then(|node| {
        let number = node.written().and_then(|text| text.trim_end().strip_suffix(['%', '٪']));
        number.map(|number| Node::text_at(node.span, number)).as_ref().unwrap_or(node).number_in(1..=99, report)
    });
    let mut seconds = |key, least: f64| {
        let node = fields.get(key)?;
        let seconds = ascii_digits(node.written().unwrap_or_default()).trim().parse().ok();
        let wanted = || message!("list-range", first = least.to_string(), last = Count(Assume::MOST_SECONDS));
        seconds
            .filter(|seconds| (least..=Assume::MOST_SECONDS as f64).contains(seconds))
            .or_else(|| node.is_not(wanted(), report))
    };
    Assume {
        right_percent: right_percent.unwrap_or(plain.right_percent),
        seconds_per_turn: seconds("seconds_per_turn", 0.1).unwrap_or(plain.seconds_per_turn),
        seconds_per_question: seconds("seconds_per_question", 0.0).unwrap_or(plain.seconds_per_question),
    }
}

/// A rule with nothing to ask, or a deck that is never asked. `rule` is where `ask` was written.
pub fn idle(game: &Game, rule: Span) -> Option<Diagnostic> {
    let fault = match game.rules.ask {
        Ask::Never if game.deck.is_empty() => return None,
        Ask::Never => Diagnostic::note(message!("problem-deck-never-asked")),
        Ask::Rounds if game.words.values().any(|card| card.answer.is_some()) => {
            Diagnostic::warning(message!("problem-squares-in-rounds"))
        }
        _ if game.asks() => return None,
        _ if !game.has_questions() => {
            let warning = Diagnostic::warning(message!("problem-nothing-to-ask")).at(rule);
            return Some(warning.advice(message!("problem-nothing-to-ask-advice")).fix(Fix::set("rules.ask", "never")));
        }
        _ => Diagnostic::warning(message!("problem-nowhere-to-ask")),
    };
    Some(fault.at(rule).advice(message!("problem-ask-everywhere-advice")).fix(Fix::set("rules.ask", "landings")))
}
