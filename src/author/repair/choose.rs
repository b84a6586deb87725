//! From a plan to a scenario: each open roll and each moved token gets the value that is least surprising.

use std::collections::BTreeMap;

use super::search::{Plan, Search, Step};
use super::state::State;
use crate::engine::Token;
use crate::game::{Event, Events, Place, Roll, Scenario, Seat, Square};

/// One difference from the old scenario. Rolls count from 1: a dropped one in the old tape, the others in the new.
pub enum Change {
    Roll { number: usize, old: Roll, new: Roll },
    Added { number: usize, new: Roll },
    Dropped { number: usize, old: Roll },
    Moved { seat: Seat, new: Square },
}

/// The costs of the choices. Each pip or square of difference costs one more.
const ANY_CHANGE: usize = 1000;
const STAGED_ON_A_CONNECTION: usize = 200;
const UNASKED_EVENT: usize = 20;
/// So that no roll is marked wrong where that changes nothing.
const WRONG_ANSWER: usize = 250;

/// For each place of one token: the least cost of getting there, and the place and throw that it came by.
type Ways = BTreeMap<Token, (usize, Token, usize)>;

impl Search<'_> {
    pub fn follow(&self, plan: &Plan) -> (Scenario, Vec<Change>) {
        let (old, table) = (self.scenario, self.sets.table);
        let mut scenario = Scenario { rolls: Vec::new(), ..old.clone() };
        let mut changes = Vec::new();
        let mut throws = vec![0; plan.steps.len()];
        for seat in self.seats() {
            let square = self.choose_for(seat, plan, &mut throws);
            if let Some(place) = scenario.start.get_mut(&seat).filter(|_| self.staged_on(seat) != Some(square)) {
                *place = self.restaged(*place, square);
                changes.push(Change::Moved { seat, new: square });
            }
        }

        let mut played = 0;
        for (&(step, _), throw) in plan.steps.iter().zip(throws).skip(1) {
            let (number, new) = (scenario.rolls.len() + 1, table.throws[throw]);
            match step {
                Step::Add => changes.push(Change::Added { number, new }),
                Step::Drop => changes.push(Change::Dropped { number: played + 1, old: old.rolls[played] }),
                _ if self.tape[played] == Some(throw) => scenario.rolls.push(old.rolls[played]),
                _ => changes.push(Change::Roll { number, old: old.rolls[played], new }),
            }
            if step != Step::Drop {
                scenario.rolls.resize(number, new);
            }
            played += usize::from(step != Step::Add);
        }
        changes.extend((1..).zip(&old.rolls).skip(played).map(|(number, &old)| Change::Dropped { number, old }));
        (scenario, changes)
    }

    /// Fills in the throws of one player's steps, and returns the square on which that token begins.
    fn choose_for(&self, seat: Seat, plan: &Plan, throws: &mut [usize]) -> Square {
        let opening = self.sets.tokens(plan.steps[0].1.tokens[seat]).iter();
        let mut ways: Ways = opening.map(|&token| (token, (self.cost_of_staging(seat, token), token, 0))).collect();
        let mut earlier: Vec<(usize, Ways)> = Vec::new();
        for index in 1..plan.steps.len() {
            let ((_, before), (step, after)) = (plan.steps[index - 1], plan.steps[index]);
            if before.rota.seat() == seat && step != Step::Drop {
                ways = self.ways_on(&ways, index, before, step, after);
                earlier.push((index, ways.clone()));
            }
            // Another token may have come to share its square.
            ways.retain(|token, _| self.sets.tokens(after.tokens[seat]).binary_search(token).is_ok());
        }
        let cheapest = ways.iter().min_by_key(|(_, (cost, ..))| cost);
        let mut token = *cheapest.expect("a token set holds only places that can be reached").0;
        for (index, ways) in earlier.iter().rev() {
            (_, token, throws[*index]) = ways[&token];
        }
        token.square()
    }

    fn ways_on(&self, ways: &Ways, index: usize, before: State, step: Step, after: State) -> Ways {
        let table = self.sets.table;
        let asked: Events = self.wanted[before.shown as usize..after.shown as usize].iter().copied().collect();
        let old = (step != Step::Add).then_some(before.played as usize);
        let mut next = Ways::new();
        for (throw, roll) in table.throws.iter().enumerate() {
            let answer_cost = WRONG_ANSWER * usize::from(roll.is_wrong);
            let own_cost = match old {
                Some(old) if self.tape[old] == Some(throw) => 0,
                Some(_) if step == Step::Keep => continue,
                Some(old) => {
                    ANY_CHANGE + answer_cost + roll.faces.roll().abs_diff(self.scenario.rolls[old].faces.roll())
                }
                // The cheapest throw rotates, so that a new tape is not all ones.
                None => answer_cost + (throw + index * index / 2 + 2 * index) % table.throws.len(),
            };
            for (&from, &(cost, ..)) in ways {
                let (to, then, events) = table.play(from, before.rota.stage(), throw);
                let (rota, _) = before.rota.after(table.game, then, self.seats().len());
                if events.has_all(asked.without(Event::Share)) && rota == after.rota {
                    let unasked = events.without(Event::Pass).iter().filter(|&event| !asked.has(event)).count();
                    let way = (cost + own_cost + UNASKED_EVENT * unasked, from, throw);
                    next.entry(to).and_modify(|best| *best = way.min(*best)).or_insert(way);
                }
            }
        }
        next
    }

    fn staged_on(&self, seat: Seat) -> Option<Square> {
        self.scenario.start.get(&seat)?.on_a_board(self.sets.table.game.board.finish())
    }

    fn cost_of_staging(&self, seat: Seat, token: Token) -> usize {
        let on_a_connection = self.sets.table.game.board.connection_from(token.square()).is_some();
        match token.square().abs_diff(self.staged_on(seat).unwrap_or(0)) {
            0 => 0,
            distance => ANY_CHANGE + distance + STAGED_ON_A_CONNECTION * usize::from(on_a_connection),
        }
    }

    /// A token that was counted from the finish stays so only while the finish is within one roll of it.
    fn restaged(&self, old: Place, square: Square) -> Place {
        let table = self.sets.table;
        let finish = table.game.board.finish();
        if table.throws.iter().any(|roll| square + roll.faces.roll() >= finish) {
            old.moved_to(square, finish)
        } else {
            Place::On(square)
        }
    }
}
