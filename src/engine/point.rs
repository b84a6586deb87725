//! A scenario's point: the events that its moves show, in order.

use std::collections::BTreeMap;

use super::Trace;
use crate::game::{Event, Events};

/// How many ways of matching are followed at a time. It bounds the work on an absurdly long list.
const MOST_MATCHES: usize = 64;

/// Some of the wanted events, each matched to a move.
#[derive(Clone, Copy, Default)]
struct Match {
    /// The last move used, and what it has supplied.
    last_move: usize,
    supplied: Events,
    /// The last link in its chain of matched events.
    link: Option<usize>,
}

impl Trace {
    /// The events that the tape shows, without the incidental ones.
    pub(crate) fn point(&self) -> Vec<Event> {
        let shown = self.moves.iter().flat_map(|played| played.shows.iter().copied());
        shown.filter(|event| !matches!(event, Event::Pass | Event::Share)).collect()
    }

    /// The events of `wanted` that are not in its longest subsequence that the tape shows. So one lost event does not
    /// make the later ones count as lost.
    pub(crate) fn lacks(&self, wanted: &[Event]) -> Vec<Event> {
        let mut moves_with: BTreeMap<Event, Vec<usize>> = BTreeMap::new();
        for (index, played) in self.moves.iter().enumerate() {
            for &event in &played.shows {
                moves_with.entry(event).or_default().push(index);
            }
        }
        // For each number of matched events, ascending, the match that ends soonest.
        let mut matches = vec![Match::default()];
        let mut links: Vec<(usize, Option<usize>)> = Vec::new();
        for (index, &event) in wanted.iter().enumerate() {
            let Some(moves) = moves_with.get(&event) else { continue };
            for count in (matches.len().saturating_sub(MOST_MATCHES)..matches.len()).rev() {
                let Some(mut longer) = matches[count].extended(event, moves) else { continue };
                if matches.get(count + 1).is_none_or(|rival| longer.end() < rival.end()) {
                    links.push((index, longer.link.replace(links.len())));
                    matches.resize(matches.len().max(count + 2), longer);
                    matches[count + 1] = longer;
                }
            }
        }
        let mut is_shown = vec![false; wanted.len()];
        let last = matches.last().and_then(|longest| longest.link);
        for link in std::iter::successors(last, |&link| links[link].1) {
            is_shown[links[link].0] = true;
        }
        wanted.iter().zip(is_shown).filter(|&(_, is_shown)| !is_shown).map(|(&event, _)| event).collect()
    }
}

impl Match {
    /// With `event` too, from the first of its `moves` that can still supply it.
    fn extended(self, event: Event, moves: &[usize]) -> Option<Self> {
        let earliest = self.last_move + usize::from(self.supplied.has(event));
        let last_move = *moves.get(moves.partition_point(|&index| index < earliest))?;
        let supplied = if last_move == self.last_move { self.supplied } else { Events::default() };
        Some(Self { last_move, supplied: supplied.with(event), ..self })
    }

    fn end(self) -> (usize, usize) {
        (self.last_move, self.supplied.iter().count())
    }
}
