//! A table of the engine's answer for each roll from each square.

use std::collections::BTreeSet;

use crate::engine::{End, Then, Token, can_undo, move_shows, stages, step};
use crate::game::{Action, Event, Events, Game, Roll, Square};

/// More would take longer to list than the search itself may take.
const MOST_ROLLS: usize = 2_000_000;

pub struct MoveTable<'a> {
    pub game: &'a Game,
    /// One throw for each that the rules can tell apart, and then the same answered wrong if the game asks questions.
    pub throws: Vec<Roll>,
    /// By stage, square and throw.
    entries: Vec<(End, Then, Events)>,
    can_miss: bool,
}

/// By stage and square: the fewest moves, of all players together, in which its token shows one event.
pub struct Soonest(Vec<Option<u32>>);

impl<'a> MoveTable<'a> {
    pub fn new(game: &'a Game) -> Option<Self> {
        let right: Vec<Roll> = game.rules.throws().iter().map(|throw| throw.faces.into()).collect();
        let wrong = game.asks().then(|| right.iter().map(|roll| Roll::wrong(roll.faces)).collect());
        let throws = [right, wrong.unwrap_or_default()].concat();
        let squares = game.board.finish();
        let states = squares * stages(game);
        if states * throws.len() > MOST_ROLLS {
            return None;
        }
        let entry = |state: usize, roll: Roll| {
            let (effect, then) = step(game, state % squares, state / squares, roll);
            (effect.end, then, move_shows(game, state % squares, roll.faces, (effect, then), false))
        };
        let all = (0..states).flat_map(|state| throws.iter().map(move |&roll| (state, roll)));
        let entries = all.map(|(state, roll)| entry(state, roll)).collect();
        Some(Self { game, throws, entries, can_miss: game.board.has(Action::MissTurn) })
    }

    /// `None` if these dice cannot fall so.
    pub fn throw_of(&self, roll: Roll) -> Option<usize> {
        let rules = &self.game.rules;
        let alike = || {
            (0..self.throws.len()).filter(|&at| rules.throw_kind(self.throws[at].faces) == rules.throw_kind(roll.faces))
        };
        let position = if roll.is_wrong { alike().next_back() } else { alike().next() };
        position.filter(|_| rules.dice.can_show(roll.faces))
    }

    /// The fewest moves from the turn of one seat to the turn of the seat that is `ahead` of it.
    pub fn moves_between(&self, ahead: usize) -> u32 {
        if self.can_miss { ahead.min(1) as u32 } else { ahead as u32 }
    }

    fn state(&self, square: Square, stage: usize) -> usize {
        stage * self.game.board.finish() + square
    }

    /// The squares on which a token may be staged.
    pub fn staging_squares(&self) -> std::ops::Range<Square> {
        self.game.rules.start..self.game.board.finish()
    }

    /// The events leave out `share`, which takes two tokens.
    pub fn play(&self, token: Token, stage: usize, throw: usize) -> (Token, Then, Events) {
        let (end, then, events) = self.entries[self.state(token.square(), stage) * self.throws.len() + throw];
        (token.after(&self.game.rules, end, then), then, events)
    }

    /// For each throw, every set of events that it shows from some square.
    pub fn kinds_of_move(&self) -> Vec<BTreeSet<Events>> {
        let may_share = |events: Events| self.game.players.count() > 1 && !events.has(Event::Win);
        let kind =
            |&(.., events): &(End, Then, Events)| if may_share(events) { events.with(Event::Share) } else { events };
        let of_throw = |throw| self.entries.iter().skip(throw).step_by(self.throws.len()).map(kind).collect();
        (0..self.throws.len()).map(of_throw).collect()
    }

    pub fn soonest(&self, event: Event) -> Soonest {
        let round = self.moves_between(self.game.players.count());
        let mut soonest = vec![None; self.entries.len() / self.throws.len()];
        let mut has_changed = true;
        // Most rolls lead forward, so a few sweeps backward settle it.
        while std::mem::take(&mut has_changed) {
            for (state, row) in self.entries.chunks(self.throws.len()).enumerate().rev() {
                let from = Token::on(state % self.game.board.finish());
                let by_roll = row.iter().filter_map(|&(end, then, events)| {
                    let onward =
                        || soonest[self.state(from.after(&self.game.rules, end, then).square(), then.stage(self.game))];
                    match then {
                        _ if events.has(event) => Some(1),
                        // It leads back to where the token has already been.
                        _ if end == End::WhereTheTurnBegan => None,
                        Then::Wins => None,
                        Then::RollsAgain { .. } => onward().map(|moves: u32| moves + 1),
                        Then::Passes | Then::Misses => onward().map(|moves| moves + round),
                    }
                });
                let best = by_roll.min();
                has_changed |= std::mem::replace(&mut soonest[state], best) != best;
            }
        }
        Soonest(soonest)
    }

    /// `None` if the token can never show it.
    pub fn moves_until(&self, soonest: &Soonest, token: Token, stage: usize) -> Option<u32> {
        let if_undone = soonest.0[token.began()].filter(|_| stage > 0 && can_undo(&self.game.rules));
        soonest.0[self.state(token.square(), stage)].into_iter().chain(if_undone).min()
    }
}
