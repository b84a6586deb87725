//! The fewest changes after which a tape shows its events: a best-first search along the tape.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::heuristic::Outlook;
use super::state::{Demand, Spreads, Stage};
use super::table::Rolls;
use crate::engine::{Rota, Then, Token};
use crate::game::{Event, Events, Players, Scenario, Seat};

/// How many tokens can be moved in the time that one stage is weighed, which is the unit of work.
const TOKENS_TO_A_STAGE: u64 = 12;

/// What leads to a stage.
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
    pub steps: Vec<(Step, Stage)>,
    pub changes: u32,
}

/// What one run of the search may look at.
#[derive(Clone, Copy)]
pub struct Scope {
    /// How many stages it follows among those that have got equally far at equal cost.
    pub width: u32,
    /// How many changes it would spend to show one event sooner.
    pub haste: u32,
    pub most_changes: u32,
    pub keeps_length: bool,
    pub work: u64,
}

pub enum Miss {
    /// It looked everywhere within its scope.
    ThereIsNone,
    GaveUp,
}

pub struct Search<'a> {
    pub scenario: &'a Scenario,
    pub wanted: &'a [Event],
    pub spreads: Spreads<'a>,
    /// The old rolls' throws.
    pub tape: Vec<Option<usize>>,
    outlook: Outlook,
    stages_weighed: u64,
}

struct Node {
    stage: Stage,
    step: Step,
    changes: u32,
    parent: Option<u32>,
}

/// The estimate, the changes so far, how far it has got, how much it leaves open, and its node.
type Rank = Reverse<(u32, u32, u32, u32, Reverse<u32>, u32)>;

#[derive(Default)]
struct Frontier {
    nodes: Vec<Node>,
    queue: BinaryHeap<Rank>,
    cheapest: FxHashMap<Stage, u32>,
}

impl<'a> Search<'a> {
    /// `None` if it is too large to begin.
    pub fn new(rolls: &'a Rolls, scenario: &'a Scenario, wanted: &'a [Event]) -> Option<Self> {
        let tape: Vec<Option<usize>> = scenario.rolls.iter().map(|&roll| rolls.throw_of(roll)).collect();
        let outlook = Outlook::new(rolls, &tape, wanted)?;
        Some(Self { scenario, wanted, spreads: Spreads::new(rolls), tape, outlook, stages_weighed: 0 })
    }

    /// The work done in all runs so far.
    pub fn work(&self) -> u64 {
        self.stages_weighed + self.spreads.work / TOKENS_TO_A_STAGE
    }

    /// With no limit on the width and no haste, the plan is a cheapest one.
    pub fn run(&mut self, scope: Scope) -> Result<Plan, Miss> {
        let most_work = self.work() + scope.work;
        let mut frontier = Frontier::default();
        for (stage, changes) in self.openings() {
            self.offer(Node { stage, step: Step::Open, changes, parent: None }, &mut frontier, scope);
        }
        let mut followed: FxHashMap<(u32, u32, u32), u32> = FxHashMap::default();
        let mut miss = Miss::ThereIsNone;
        while let Some(Reverse((.., index))) = frontier.queue.pop() {
            let Node { stage, changes, .. } = frontier.nodes[index as usize];
            if (stage.played as usize, stage.shown as usize) == (self.tape.len(), self.wanted.len()) {
                return Ok(frontier.plan(index));
            }
            if self.work() > most_work {
                return Err(Miss::GaveUp);
            }
            if frontier.cheapest[&stage] < changes {
                continue;
            }
            let alike = followed.entry((stage.played, stage.shown, changes)).or_default();
            *alike += 1;
            if *alike > scope.width {
                miss = Miss::GaveUp;
                continue;
            }
            for (step, stage, more) in self.steps_from(stage, changes < scope.most_changes) {
                if !scope.keeps_length || step == Step::Keep && more == 0 || step == Step::Change && more == 1 {
                    self.offer(
                        Node { stage, step, changes: changes + more, parent: Some(index) },
                        &mut frontier,
                        scope,
                    );
                }
            }
        }
        Err(miss)
    }

    fn offer(&mut self, node: Node, frontier: &mut Frontier, scope: Scope) {
        self.stages_weighed += 1;
        let Node { stage, changes, .. } = node;
        let estimate = self.outlook.changes_needed(&stage, &self.spreads).map(|needed| changes + needed);
        let Some(estimate) = estimate.filter(|&estimate| estimate <= scope.most_changes) else { return };
        let cheapest = frontier.cheapest.entry(stage).or_insert(u32::MAX);
        if changes < *cheapest {
            *cheapest = changes;
            let estimate = estimate + scope.haste * (self.wanted.len() as u32 - stage.shown);
            let open = self.seats().map(|seat| self.spreads.tokens(stage.tokens[seat]).len() as u32).sum();
            let index = frontier.nodes.len() as u32;
            frontier.queue.push(Reverse((estimate, changes, stage.played, stage.shown, Reverse(open), index)));
            frontier.nodes.push(node);
        }
    }

    pub fn seats(&self) -> std::ops::Range<Seat> {
        0..self.spreads.rolls.game.players.count()
    }

    /// Each staged token stays where it is, or for one change may be anywhere.
    fn openings(&mut self) -> Vec<(Stage, u32)> {
        let rolls = self.spreads.rolls;
        let tokens = [self.spreads.of([Token::on(rolls.game.rules.start)]); Players::MOST];
        let mut openings = vec![(Stage { played: 0, shown: 0, rota: Rota::opened_by(self.scenario.first), tokens }, 0)];
        for (&seat, place) in &self.scenario.start {
            let square = place.on_a_board(rolls.game.board.finish()).filter(|square| rolls.stages().contains(square));
            let stays = square.map(|square| (self.spreads.of([Token::on(square)]), 0));
            let moves = (self.spreads.of(rolls.stages().map(Token::on)), 1);
            let with = |(spread, more)| openings.iter().map(move |(stage, sum)| (stage.with(seat, spread), sum + more));
            openings = stays.into_iter().chain([moves]).flat_map(with).collect();
        }
        openings
    }

    /// Each with the changes that it costs. Rolls after a win count as dropped.
    fn steps_from(&mut self, stage: Stage, may_change: bool) -> Vec<(Step, Stage, u32)> {
        let (old, length) = (self.tape.get(stage.played as usize).copied(), self.tape.len() as u32);
        let mut steps = Vec::new();
        let mut take = |step, (next, wins): (Stage, bool)| {
            let played = stage.played + u32::from(step != Step::Add);
            let dropped = if wins { length - played } else { 0 };
            steps.push((step, Stage { played: played + dropped, ..next }, u32::from(step != Step::Keep) + dropped));
        };
        if let Some(throw @ Some(_)) = old {
            self.moves_from(stage, throw).into_iter().for_each(|next| take(Step::Keep, next));
        }
        if may_change {
            for next in self.moves_from(stage, None) {
                old.into_iter().for_each(|_| take(Step::Change, next));
                take(Step::Add, next);
            }
            old.into_iter().for_each(|_| take(Step::Drop, (stage, false)));
        }
        steps
    }

    /// The stages after one move, each with whether it wins.
    fn moves_from(&mut self, stage: Stage, throw: Option<usize>) -> Vec<(Stage, bool)> {
        let (seat, to_come) = (stage.rota.seat(), &self.wanted[stage.shown as usize..]);
        let mut moves: Vec<(Stage, bool)> = Vec::new();
        let mut events = Events::default();
        for supplied in 0.. {
            let demand = Demand { streak: stage.rota.streak(), throw, events: events.without(Event::Share) };
            let outcomes = self.spreads.after(stage.tokens[seat], demand);
            for &(then, spread) in outcomes.iter().filter(|(then, _)| *then != Then::Wins || supplied == to_come.len())
            {
                let (rota, _) = stage.rota.after(then, self.seats().len());
                let shown = stage.shown + supplied as u32;
                let next = Stage { shown, rota, ..stage.with(seat, spread) };
                for next in if events.has(Event::Share) { self.meetings(next, seat) } else { vec![next] } {
                    // An event that narrows nothing is always worth taking.
                    moves.retain(|(lesser, _)| Stage { shown, ..*lesser } != next);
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

    fn meetings(&mut self, stage: Stage, mover: Seat) -> Vec<Stage> {
        let mut stages = Vec::new();
        for other in self.seats().filter(|&other| other != mover) {
            let meetings = self.spreads.meetings(stage.tokens[mover], stage.tokens[other]);
            stages.extend(meetings.into_iter().map(|(own, others)| stage.with(mover, own).with(other, others)));
        }
        stages
    }
}

impl Frontier {
    fn plan(&self, last: u32) -> Plan {
        let last = &self.nodes[last as usize];
        let nodes = std::iter::successors(Some(last), |node| node.parent.map(|parent| &self.nodes[parent as usize]));
        let mut steps: Vec<(Step, Stage)> = nodes.map(|node| (node.step, node.stage)).collect();
        steps.reverse();
        Plan { steps, changes: last.changes }
    }
}
