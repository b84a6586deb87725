//! The house rules, and the clashes between them.

use std::collections::BTreeSet;

use crate::diagnostic::{Diagnostic, Fix, Report, Span};
use crate::game::{Ask, Dice, Overshoot, RollAgain, Rules, Square};
use crate::gamefile::json::fields::Fields;
use crate::gamefile::json::tree::{Node, Value, normalized};
use crate::gamefile::json::values::each;
use crate::i18n::{self, Count, message};
use crate::text::quoted;

const MOST_FACES: usize = 100;
const LARGEST_FACE: usize = 100;

/// The rules, with a default in place of each that could not be read.
pub struct ReadRules<'a> {
    pub rules: Rules,
    fields: Fields<'a>,
    dice_are_known: bool,
    start_is_known: bool,
}

pub fn read<'a>(fields: Fields<'a>, has_a_deck: bool, report: &mut Report) -> ReadRules<'a> {
    let plain = Rules::default();
    let faces = fields.get("die").map_or(Some(plain.dice.faces.clone()), |node| faces(node, report));
    let per_roll = fields.get("dice_per_roll").map_or(Some(1), |node| node.number_in(1..=2, report));
    let dice = faces.zip(per_roll).map(|(faces, per_roll)| Dice { faces, per_roll });
    let dice_are_known = dice.is_some() && !fields.is_misspelt("die") && !fields.is_misspelt("dice_per_roll");
    let start = fields.get("start").map_or(Some(0), |node| node.number_in(0..=1, report));

    let known_dice = dice.as_ref().filter(|_| dice_are_known);
    let roll_again = fields.get("roll_again_on").and_then(|node| roll_again(node, known_dice, report));
    let enter_on = fields.get("enter_on").and_then(|node| rolls(node, "problem-enter-impossible", known_dice, report));
    let usual_ask = if has_a_deck { Ask::Landings } else { plain.ask };
    let rules = Rules {
        dice: dice.unwrap_or(plain.dice),
        start: start.unwrap_or(plain.start),
        overshoot: fields.get("overshoot").and_then(|node| node.keyword(report)).unwrap_or_default(),
        chain: fields.get("chain").and_then(|node| node.boolean(report)).unwrap_or(plain.chain),
        roll_again: roll_again.unwrap_or(plain.roll_again),
        third_in_a_row: (fields.get("third_in_a_row").and_then(|node| node.keyword(report))).unwrap_or_default(),
        enter_on: enter_on.unwrap_or_default(),
        ask: fields.get("ask").and_then(|node| node.keyword(report)).unwrap_or(usual_ask),
    };
    let read = ReadRules { rules, fields, dice_are_known, start_is_known: start.is_some() };
    read.check_clashes(report);
    read
}

impl ReadRules<'_> {
    pub fn dice(&self) -> Option<&Dice> {
        self.dice_are_known.then_some(&self.rules.dice)
    }

    pub fn start(&self) -> Option<Square> {
        self.start_is_known.then_some(self.rules.start)
    }

    /// Where a rule was stated. Only a rule that differs from its default is sure to have been.
    pub fn span_of(&self, key: &str) -> Span {
        self.fields.span_of(key)
    }

    pub fn check_bounce(&self, finish: Square, report: &mut Report) {
        let largest = self.dice().and_then(|dice| dice.rolls().pop_last()).unwrap_or(0);
        if self.rules.overshoot == Overshoot::Bounce && largest > finish {
            report.add(
                Diagnostic::error(message!("problem-bounce-off-board", roll = largest, finish = finish))
                    .advice(message!("problem-bounce-off-board-advice"))
                    .at(self.span_of("overshoot"))
                    .fix(Fix::set("rules.overshoot", "stay")),
            );
        }
    }

    fn check_clashes(&self, report: &mut Report) {
        let rules = &self.rules;
        if rules.start == 1 && !rules.enter_on.is_empty() {
            report.add(
                Diagnostic::error(message!("problem-enter-from-one"))
                    .advice(message!("problem-enter-from-one-advice"))
                    .at(self.span_of("enter_on"))
                    .label(self.span_of("start"), message!("problem-label-start"))
                    .fix(Fix::set("rules.start", "0")),
            );
        }
        if self.dice_are_known && rules.dice.outcomes().into_iter().all(|faces| rules.earns_another(faces)) {
            report.add(
                Diagnostic::error(message!("problem-every-roll-again"))
                    .at(self.span_of("roll_again_on"))
                    .advice(message!("problem-every-roll-again-advice")),
            );
        }
    }
}

fn faces(node: &Node, report: &mut Report) -> Option<Vec<usize>> {
    let miscounted = |most: Count, given: &str| message!("problem-die-faces", most = most, given = given);
    let Value::List(items) = &node.value else {
        return Some((1..=node.count_up_to(MOST_FACES, miscounted, report)?).collect());
    };
    if !(1..=MOST_FACES).contains(&items.len()) {
        return report.fail(Diagnostic::error(miscounted(Count(MOST_FACES), &items.len().to_string())).at(node.span));
    }
    let too_large = |most: Count, given: &str| message!("problem-face-range", most = most, given = given);
    let mut faces = each(items, |item| item.count_up_to(LARGEST_FACE, too_large, report))?;
    faces.sort_unstable();
    Some(faces)
}

fn roll_again(node: &Node, dice: Option<&Dice>, report: &mut Report) -> Option<RollAgain> {
    let Some(word) = node.written().filter(|_| node.as_whole_number().is_none()) else {
        return rolls(node, "problem-roll-again-impossible", dice, report).map(RollAgain::On);
    };
    if normalized(word) != "doubles" {
        let list = message!("problem-wanted-list", example = "[6]");
        return node.is_not(message!("list-or", others = quoted("doubles"), last = list), report);
    }
    if dice.is_some_and(|dice| dice.per_roll == 1) {
        let fault = Diagnostic::error(message!("problem-doubles-with-one-die")).at(node.span);
        let fault = fault.advice(message!("problem-doubles-with-one-die-advice"));
        return report.fail(fault.fix(Fix::set("rules.dice_per_roll", "2")));
    }
    Some(RollAgain::Doubles)
}

/// A list of rolls that can occur. `id` is the message about one that cannot.
fn rolls(node: &Node, id: &'static str, dice: Option<&Dice>, report: &mut Report) -> Option<BTreeSet<usize>> {
    let items = node.list_or_one("[1, 6]", report)?;
    let possible = dice.map(Dice::rolls);
    let rolls = each(items, |item| {
        let (roll, possible) = (item.whole_number(report)?, possible.as_ref()?);
        usize::try_from(roll).ok().filter(|roll| possible.contains(roll)).or_else(|| {
            let fault = Diagnostic::error(message!(id, roll = roll))
                .at(item.span)
                .advice(message!("problem-impossible-roll-advice"));
            let rolls = i18n::Value::runs("list-or", &Vec::from_iter(possible.iter().copied()));
            report.fail(fault.advice(message!("problem-possible-rolls", rolls = rolls)))
        })
    });
    rolls.map(BTreeSet::from_iter)
}
