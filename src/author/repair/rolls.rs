//! The engine's answer for each roll from each square, kept at hand.

use std::collections::BTreeSet;

use crate::engine::{End, Space, Then, move_shows, step};
use crate::game::{Event, Events, Faces, Game, Square};

/// More would take longer to list than the search itself may take.
const MOST_ROLLS: usize = 2_000_000;

/// What decides where a token can go next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Token {
    square: u16,
    /// Where its turn began, but only while that turn could still be undone.
    began: Option<u16>,
}

pub struct Rolls<'a> {
    pub game: &'a Game,
    /// One fall of the dice for each that the rules can tell apart.
    pub throws: Vec<Faces>,
    space: Space<'a>,
    /// By state and throw.
    table: Vec<(End, Then, Events)>,
    can_be_undone: bool,
}

/// By the engine's state: the fewest moves, of all players together, in which its token shows one event.
pub struct Soonest(Vec<Option<u32>>);

impl Token {
    pub fn on(square: Square) -> Self {
        Self { square: square as u16, began: None }
    }

    pub fn square(self) -> Square {
        self.square.into()
    }
}

impl<'a> Rolls<'a> {
    pub fn new(game: &'a Game) -> Option<Self> {
        let space = Space::new(game);
        let throws: Vec<Faces> = space.throws.iter().map(|throw| throw.faces).collect();
        if space.size() * throws.len() > MOST_ROLLS {
            return None;
        }
        let entry = |state, faces| {
            let (effect, then) = step(game, space.square(state), space.streak(state), faces);
            (effect.end, then, move_shows(game, space.square(state), faces, (effect, then), false))
        };
        let all = (0..space.size()).flat_map(|state| throws.iter().map(move |&faces| (state, faces)));
        let table: Vec<_> = all.map(|(state, faces)| entry(state, faces)).collect();
        let can_be_undone = table.iter().any(|&(end, ..)| end == End::WhereTheTurnBegan);
        Some(Self { game, throws, space, table, can_be_undone })
    }

    /// `None` if these dice cannot fall so.
    pub fn throw_of(&self, faces: Faces) -> Option<usize> {
        let rules = &self.game.rules;
        let position = self.throws.iter().position(|&throw| rules.throw_kind(throw) == rules.throw_kind(faces));
        position.filter(|_| rules.dice.can_show(faces))
    }

    /// The squares on which a token may be staged.
    pub fn stages(&self) -> std::ops::Range<Square> {
        self.game.rules.start..self.game.board.finish()
    }

    /// The events leave out `share`, which takes two tokens.
    pub fn play(&self, token: Token, streak: usize, throw: usize) -> (Token, Then, Events) {
        let (end, then, events) = self.table[self.space.state(token.square(), streak) * self.throws.len() + throw];
        let began = token.began.unwrap_or(token.square);
        let began_if_needed = (self.can_be_undone && matches!(then, Then::RollsAgain { .. })).then_some(began);
        (Token { began: began_if_needed, ..Token::on(end.square(token.square(), began.into())) }, then, events)
    }

    /// For each throw, every set of events that it shows from some square.
    pub fn kinds_of_move(&self) -> Vec<BTreeSet<Events>> {
        let may_share = |events: Events| self.game.players.count() > 1 && !events.has(Event::Win);
        let kind =
            |&(.., events): &(End, Then, Events)| if may_share(events) { events.with(Event::Share) } else { events };
        let of_throw = |throw| self.table.iter().skip(throw).step_by(self.throws.len()).map(kind).collect();
        (0..self.throws.len()).map(of_throw).collect()
    }

    pub fn soonest(&self, event: Event) -> Soonest {
        let players = self.game.players.count() as u32;
        let mut soonest = vec![None; self.space.size()];
        let mut has_changed = true;
        // Most rolls lead forward, so a few sweeps backward settle it.
        while std::mem::take(&mut has_changed) {
            for (state, row) in self.table.chunks(self.throws.len()).enumerate().rev() {
                let from = self.space.square(state);
                let by_roll = row.iter().filter_map(|&(end, then, events)| {
                    let onward = |streak| soonest[self.space.state(end.square(from, from), streak)];
                    match then {
                        _ if events.has(event) => Some(1),
                        // It leads back to where the token has already been.
                        _ if end == End::WhereTheTurnBegan => None,
                        Then::Wins => None,
                        Then::RollsAgain { streak } => onward(streak).map(|moves: u32| moves + 1),
                        Then::Passes => onward(0).map(|moves| moves + players),
                    }
                });
                let best = by_roll.min();
                has_changed |= std::mem::replace(&mut soonest[state], best) != best;
            }
        }
        Soonest(soonest)
    }

    /// `None` if the token can never show it.
    pub fn moves_until(&self, soonest: &Soonest, token: Token, streak: usize) -> Option<u32> {
        let if_undone = token.began.and_then(|began| soonest.0[usize::from(began)]);
        soonest.0[self.space.state(token.square(), streak)].into_iter().chain(if_undone).min()
    }
}
