//! An A* search along a tape, for the fewest changes after which it shows its events.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::heuristic::Heuristic;
use super::state::{Constraint, State, TokenSets};
use super::table::MoveTable;
use crate::engine::{Rota, Then, Token};
use crate::game::{Event, Events, Players, Scenario, Seat};

/// The unit of work is evaluating one state. Moving this many tokens takes as long.
const TOKENS_PER_STATE: u64 = 12;

/// The edit that leads to a state.
#[derive(Clone, Copy, PartialEq)]
pub enum Step {
    Open,
    Keep,
    Change,
    Add,
    Drop,
}

/// Which rolls to change, though not yet to what.
pub struct Plan {
    pub steps: Vec<(Step, State)>,
    pub changes: u32,
}

/// What one run of the search may look at.
#[derive(Clone, Copy)]
pub struct Limits {
    /// How many states are expanded among those that have got equally far at equal cost.
    pub beam_width: u32,
    /// How many changes it would spend to show one event sooner. Above 0, the search is no longer exact.
    pub greed: u32,
    pub most_changes: u32,
    pub keeps_length: bool,
    pub work: u64,
}

pub enum NoPlan {
    /// It looked everywhere within its scope.
    Impossible,
    GaveUp,
}

pub struct Search<'a> {
    pub scenario: &'a Scenario,
    pub wanted: &'a [Event],
    pub sets: TokenSets<'a>,
    /// The old rolls' throws.
    pub tape: Vec<Option<usize>>,
    heuristic: Heuristic,
    states_evaluated: u64,
}

struct Node {
    state: State,
    step: Step,
    changes: u32,
    parent: Option<u32>,
}

/// The order of the queue: the estimate, the changes so far, the rolls played, the events shown, how many places are
/// still open (most first), and the index of the node.
type Rank = Reverse<(u32, u32, u32, u32, Reverse<u32>, u32)>;

#[derive(Default)]
struct Frontier {
    nodes: Vec<Node>,
    queue: BinaryHeap<Rank>,
    cheapest: FxHashMap<State, u32>,
}

impl<'a> Search<'a> {
    /// `None` if it is too large to begin.
    pub fn new(table: &'a MoveTable, scenario: &'a Scenario, wanted: &'a [Event]) -> Option<Self> {
        let tape: Vec<Option<usize>> = scenario.rolls.iter().map(|&roll| table.throw_of(roll)).collect();
        let heuristic = Heuristic::new(table, &tape, wanted)?;
        Some(Self { scenario, wanted, sets: TokenSets::new(table), tape, heuristic, states_evaluated: 0 })
    }

    /// The work done in all runs so far.
    pub fn work(&self) -> u64 {
        self.states_evaluated + self.sets.work / TOKENS_PER_STATE
    }

    /// With no limit on the beam and no greed, the plan is a cheapest one.
    pub fn run(&mut self, limits: Limits) -> Result<Plan, NoPlan> {
        let most_work = self.work() + limits.work;
        let mut frontier = Frontier::default();
        for (state, changes) in self.openings() {
            self.enqueue(Node { state, step: Step::Open, changes, parent: None }, &mut frontier, limits);
        }
        let mut followed: FxHashMap<(u32, u32, u32), u32> = FxHashMap::default();
        let mut no_plan = NoPlan::Impossible;
        while let Some(Reverse((.., index))) = frontier.queue.pop() {
            let Node { state, changes, .. } = frontier.nodes[index as usize];
            if (state.played as usize, state.shown as usize) == (self.tape.len(), self.wanted.len()) {
                return Ok(frontier.plan(index));
            }
            if self.work() > most_work {
                return Err(NoPlan::GaveUp);
            }
            if frontier.cheapest[&state] < changes {
                continue;
            }
            let alike = followed.entry((state.played, state.shown, changes)).or_default();
            *alike += 1;
            if *alike > limits.beam_width {
                no_plan = NoPlan::GaveUp;
                continue;
            }
            for (step, state, more) in self.steps_from(state, changes < limits.most_changes) {
                let keeps_length = matches!((step, more), (Step::Keep, 0) | (Step::Change, 1));
                if keeps_length || !limits.keeps_length {
                    self.enqueue(
                        Node { state, step, changes: changes + more, parent: Some(index) },
                        &mut frontier,
                        limits,
                    );
                }
            }
        }
        Err(no_plan)
    }

    fn enqueue(&mut self, node: Node, frontier: &mut Frontier, limits: Limits) {
        self.states_evaluated += 1;
        let Node { state, changes, .. } = node;
        let estimate = self.heuristic.changes_needed(&state, &self.sets).map(|needed| changes + needed);
        let Some(estimate) = estimate.filter(|&estimate| estimate <= limits.most_changes) else { return };
        let cheapest = frontier.cheapest.entry(state).or_insert(u32::MAX);
        if changes < *cheapest {
            *cheapest = changes;
            let estimate = estimate + limits.greed * (self.wanted.len() as u32 - state.shown);
            let open = self.seats().map(|seat| self.sets.tokens(state.tokens[seat]).len() as u32).sum();
            let index = frontier.nodes.len() as u32;
            frontier.queue.push(Reverse((estimate, changes, state.played, state.shown, Reverse(open), index)));
            frontier.nodes.push(node);
        }
    }

    pub fn seats(&self) -> std::ops::Range<Seat> {
        0..self.sets.table.game.players.count()
    }

    /// Each staged token stays where it is, or for one change may be anywhere.
    fn openings(&mut self) -> Vec<(State, u32)> {
        let table = self.sets.table;
        let tokens = [self.sets.of([Token::on(table.game.rules.start)]); Players::MOST];
        let mut openings = vec![(State { played: 0, shown: 0, rota: Rota::opened_by(self.scenario.first), tokens }, 0)];
        for (&seat, place) in &self.scenario.start {
            let square =
                place.on_a_board(table.game.board.finish()).filter(|square| table.staging_squares().contains(square));
            let stays = square.map(|square| (self.sets.of([Token::on(square)]), 0));
            let moves = (self.sets.of(table.staging_squares().map(Token::on)), 1);
            let with = |(set, more)| openings.iter().map(move |(state, sum)| (state.with(seat, set), sum + more));
            openings = stays.into_iter().chain([moves]).flat_map(with).collect();
        }
        openings
    }

    /// The next states, each with the changes that it costs. Rolls after a win count as dropped.
    fn steps_from(&mut self, state: State, may_change: bool) -> Vec<(Step, State, u32)> {
        let (old, length) = (self.tape.get(state.played as usize).copied(), self.tape.len() as u32);
        let mut steps = Vec::new();
        let mut take = |step, (next, wins): (State, bool)| {
            let played = state.played + u32::from(step != Step::Add);
            let dropped = if wins { length - played } else { 0 };
            steps.push((step, State { played: played + dropped, ..next }, u32::from(step != Step::Keep) + dropped));
        };
        if let Some(throw @ Some(_)) = old {
            self.moves_from(state, throw).into_iter().for_each(|next| take(Step::Keep, next));
        }
        if may_change {
            for next in self.moves_from(state, None) {
                if old.is_some() {
                    take(Step::Change, next);
                }
                take(Step::Add, next);
            }
            if old.is_some() {
                take(Step::Drop, (state, false));
            }
        }
        steps
    }

    /// The states after one move, each with whether it wins.
    fn moves_from(&mut self, state: State, throw: Option<usize>) -> Vec<(State, bool)> {
        let (seat, to_come) = (state.rota.seat(), &self.wanted[state.shown as usize..]);
        let mut moves: Vec<(State, bool)> = Vec::new();
        let mut events = Events::default();
        for supplied in 0.. {
            let constraint = Constraint { stage: state.rota.stage(), throw, events: events.without(Event::Share) };
            let outcomes = self.sets.after(state.tokens[seat], constraint);
            for &(then, set) in outcomes.iter().filter(|(then, _)| *then != Then::Wins || supplied == to_come.len()) {
                let (rota, _) = state.rota.after(self.sets.table.game, then, self.seats().len());
                let shown = state.shown + supplied as u32;
                let next = State { shown, rota, ..state.with(seat, set) };
                for next in if events.has(Event::Share) { self.meetings(next, seat) } else { vec![next] } {
                    // An event that narrows nothing is always worth taking.
                    moves.retain(|(lesser, _)| State { shown, ..*lesser } != next);
                    moves.push((next, then == Then::Wins));
                }
            }
            match to_come.get(supplied) {
                Some(&event) if !events.has(event) && !outcomes.is_empty() => events = events.with(event),
                _ => break,
            }
        }
        moves
    }

    fn meetings(&mut self, state: State, mover: Seat) -> Vec<State> {
        let mut states = Vec::new();
        for other in self.seats().filter(|&other| other != mover) {
            let meetings = self.sets.meetings(state.tokens[mover], state.tokens[other]);
            states.extend(meetings.into_iter().map(|(own, others)| state.with(mover, own).with(other, others)));
        }
        states
    }
}

impl Frontier {
    fn plan(&self, last: u32) -> Plan {
        let last = &self.nodes[last as usize];
        let nodes = std::iter::successors(Some(last), |node| node.parent.map(|parent| &self.nodes[parent as usize]));
        let mut steps: Vec<(Step, State)> = nodes.map(|node| (node.step, node.state)).collect();
        steps.reverse();
        Plan { steps, changes: last.changes }
    }
}
