//! The heuristic of the A* search: a lower bound on the changes that a half-played tape still needs.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::state::{State, TokenSet, TokenSets};
use super::table::{MoveTable, Soonest};
use crate::game::{Event, Events, Keyword};

/// The limit on the size of the table of rolls by events.
const MOST_CELLS: u64 = 4_000_000;

pub struct Heuristic {
    /// By rolls played and events shown: the changes needed if a token could be on any square that suits it.
    if_anywhere: Vec<Vec<Option<u32>>>,
    /// Each different event that one token can show alone.
    soonest: Vec<Soonest>,
    /// By events shown: those still to come, as places in `soonest`, each with the fewest moves that must follow it.
    to_come: Vec<Vec<(usize, u32)>>,
    /// A cache, by token set and stage: the moves until each event of `soonest`, for the best placed token.
    known: FxHashMap<(TokenSet, usize), Vec<Option<u32>>>,
}

impl Heuristic {
    /// `tape` holds each roll's throw. `None` if the tape and the events are too many to search.
    pub fn new(table: &MoveTable, tape: &[Option<usize>], wanted: &[Event]) -> Option<Self> {
        if (tape.len() + table.throws.len()) as u64 * wanted.len() as u64 > MOST_CELLS {
            return None;
        }
        let by_throw = table.kinds_of_move();
        let any: BTreeSet<Events> = by_throw.iter().flatten().copied().collect();
        let different: Vec<Event> = Events::from_iter(wanted.iter().copied()).without(Event::Share).iter().collect();

        let mut to_come = vec![Vec::new(); wanted.len() + 1];
        let mut moves_after = 0;
        for (index, event) in wanted.iter().enumerate().rev() {
            let pair = wanted.get(index..index + 2);
            moves_after += u32::from(pair.is_some_and(|pair| any.iter().all(|kind| kind.supply(pair) < 2)));
            let own = different.iter().position(|other| other == event);
            let later = to_come[index + 1].iter().copied().filter(|&(place, _)| Some(place) != own);
            to_come[index] = later.chain(own.map(|place| (place, moves_after))).collect();
        }
        Some(Self {
            if_anywhere: if_anywhere(tape, wanted, &by_throw, &any),
            soonest: different.into_iter().map(|event| table.soonest(event)).collect(),
            to_come,
            known: FxHashMap::default(),
        })
    }

    /// `None` if no changes will do.
    pub fn changes_needed(&mut self, state: &State, sets: &TokenSets) -> Option<u32> {
        let (played, shown) = (state.played as usize, state.shown as usize);
        let if_anywhere = self.if_anywhere[played][shown]?;
        let to_come = &self.to_come[shown];
        if to_come.is_empty() {
            return Some(if_anywhere);
        }
        let players = sets.table.game.players.count();
        let mut last_moves = [None; Event::WORDS.len()];
        for ahead in 0..players {
            let set = state.tokens[(state.rota.seat() + ahead) % players];
            let stage = if ahead == 0 { state.rota.stage() } else { 0 };
            let wait = sets.table.moves_between(ahead);
            let own = self.known.entry((set, stage)).or_insert_with(|| {
                let until = |soonest, &token| sets.table.moves_until(soonest, token, stage);
                let best = |soonest| sets.tokens(set).iter().filter_map(|token| until(soonest, token)).min();
                self.soonest.iter().map(best).collect()
            });
            for (last_move, &(place, moves_after)) in last_moves.iter_mut().zip(to_come) {
                *last_move = least([*last_move, own[place].map(|moves| wait + moves + moves_after)]);
            }
        }
        let moves = last_moves[..to_come.len()].iter().try_fold(0, |most, &moves| Some(moves?.max(most)))?;
        let rolls_left = (self.if_anywhere.len() - 1 - played) as u32;
        Some(if_anywhere.max(moves.saturating_sub(rolls_left)))
    }
}

fn if_anywhere(
    tape: &[Option<usize>],
    wanted: &[Event],
    by_throw: &[BTreeSet<Events>],
    any: &BTreeSet<Events>,
) -> Vec<Vec<Option<u32>>> {
    // By events shown: how many are shown after the best move that does not win, and whether a win can show the rest.
    let progress = |kinds: &BTreeSet<Events>| -> Vec<(usize, bool)> {
        let at = |shown: usize| {
            let best = |wins| {
                let those = kinds.iter().filter(|kind| kind.has(Event::Win) == wins);
                those.map(|kind| shown + kind.supply(&wanted[shown..])).max()
            };
            (best(false).unwrap_or(shown), best(true) == Some(wanted.len()))
        };
        (0..=wanted.len()).map(at).collect()
    };
    let (by_throw, any): (Vec<_>, _) = (by_throw.iter().map(progress).collect(), progress(any));

    let mut needed = vec![vec![None; wanted.len() + 1]; tape.len() + 1];
    needed[tape.len()][wanted.len()] = Some(0);
    for played in (0..=tape.len()).rev() {
        for shown in (0..=wanted.len()).rev() {
            let roll = |(shown, wins): (usize, bool), played: usize| {
                least([needed[played][shown], wins.then_some((tape.len() - played) as u32)])
            };
            let kept = tape.get(played).and_then(|&throw| roll(by_throw[throw?][shown], played + 1));
            let changed = tape.get(played).and_then(|_| roll(any[shown], played + 1));
            let added = roll(any[shown], played);
            needed[played][shown] = least([needed[played][shown], kept, least([changed, added]).map(|more| more + 1)]);
        }
    }
    needed
}

fn least<const N: usize>(counts: [Option<u32>; N]) -> Option<u32> {
    counts.into_iter().flatten().min()
}
