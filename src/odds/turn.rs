//! One turn, taken by a whole distribution of tokens at once.

use super::figure::Figure;
use super::solver::{Network, Solver, add_multiple, add_multiples};
use super::standing::Standing;
use crate::engine::{Space, State, Target};

/// Its lists have a place for each state that begins a turn, and last for the finish.
pub struct Turn {
    /// By place: the mean number of questions in a turn begun there. Empty if the game asks none.
    pub questions: Vec<f64>,
    /// Finds how often each state is passed during the turn. `None` if a turn is always one roll.
    extra_rolls: Option<Solver<f64>>,
    /// The rolls that end the turn, as far as their landing. `connections` carries them on from there.
    walks: Runs,
    /// Each landing that leads on, and where to.
    connections: Vec<(usize, usize)>,
    /// All other ends of a turn.
    others: Runs,
    states: usize,
    openings: usize,
    outcomes: f64,
}

impl Turn {
    pub fn new(space: &Space) -> Figure<Self> {
        let (states, openings, outcomes) = (space.size(), space.openings(), space.outcomes() as f64);
        let (mut walks, mut others) = (Runs::default(), Runs::default());
        let mut leads_to: Vec<usize> = (0..=openings).collect();
        let mut asking_ways = vec![0.0; states];
        for &throw in &space.throws {
            for (state, asking_ways) in asking_ways.iter_mut().enumerate() {
                for roll in space.transitions_by(state, throw) {
                    *asking_ways += if roll.asks() { roll.ways as f64 } else { 0.0 };
                    let Some(to) = last_place(space, roll.target) else { continue };
                    let chance = roll.ways as f64 / outcomes;
                    match roll.played.and_then(|(_, effect)| effect.landing.filter(|_| effect.is_as_usual())) {
                        Some(landing) if landing < space.squares() => {
                            walks.add(state, landing, chance);
                            leads_to[landing] = to;
                        }
                        Some(_) => walks.add(state, to, chance),
                        None => others.add(state, to, chance),
                    }
                }
            }
        }
        let standing = Standing::new(space);
        for (state, undone) in (0..states).map(|state| (state, standing.undone_weight(state))).filter(|it| it.1 > 0) {
            others.add(state, space.square(state), undone as f64 / standing.whole_weight(state) as f64);
        }

        let extra_rolls = (states > openings).then(|| Solver::new(&within_a_turn(space), &|_| {})).transpose()?;
        let mut questions = match &extra_rolls {
            _ if asking_ways.iter().all(|&ways| ways == 0.0) => Vec::new(),
            Some(solver) => solver.ahead(&asking_ways),
            None => asking_ways.iter().map(|ways| ways / outcomes).collect(),
        };
        questions.truncate(openings);
        let connections = leads_to.into_iter().enumerate().filter(|(landing, to)| landing != to).collect();
        let (walks, others) = (walks.longest_first(), others.longest_first());
        Ok(Self { questions, extra_rolls, walks, connections, others, states, openings, outcomes })
    }

    /// From the chance of each place to that of each place a turn later.
    pub fn take(&self, before: &[f64], after: &mut [f64]) {
        let before = &before[..self.openings];
        let passed = self.extra_rolls.as_ref().map(|solver| {
            let mut source: Vec<f64> = before.iter().map(|chance| chance * self.outcomes).collect();
            source.resize(self.states, 0.0);
            solver.flow(&source)
        });
        let passed = passed.as_deref().unwrap_or(before);

        after.fill(0.0);
        self.walks.carry(passed, after);
        // Every start is emptied before any end is filled, since one connection may end where another starts.
        let lifted: Vec<f64> = self.connections.iter().map(|&(from, _)| std::mem::take(&mut after[from])).collect();
        self.connections.iter().zip(lifted).for_each(|(&(_, to), chance)| after[to] += chance);
        self.others.carry(passed, after);
    }

    /// Roughly how long one turn takes, in multiplications within a run.
    pub fn work(&self) -> u64 {
        let runs = self.walks.work() + self.others.work();
        let connections = 10 * self.connections.len() as u64;
        let extra_rolls = 5 * self.extra_rolls.as_ref().map_or(0, Solver::work);
        let overhead = 200;
        runs + self.questions.len() as u64 + connections + extra_rolls + overhead
    }
}

/// Where the token is, if the turn ends here and stands.
fn last_place(space: &Space, target: Target) -> Option<State> {
    match target {
        Target::State(state) => space.begins_turn(state).then_some(state),
        Target::Finish => Some(space.openings()),
        Target::Undone => None,
    }
}

/// The rolls that earn another. All others lead out.
fn within_a_turn(space: &Space) -> Network {
    let mut network = Network::default();
    for state in 0..space.size() {
        network.add_node(space.transitions(state).map(|roll| match roll.target {
            Target::State(next) if !space.begins_turn(next) => (Some(next), roll.ways),
            _ => (None, roll.ways),
        }));
    }
    network
}

/// The runs that are carried in one pass: those of an ordinary die.
const TOGETHER: usize = 6;

/// A sparse matrix kept as stretches of its diagonals. One throw takes consecutive squares to consecutive squares,
/// and a processor adds up such a stretch many entries at a time.
#[derive(Default)]
struct Runs(Vec<Run>);

struct Run {
    from: usize,
    to: usize,
    length: usize,
    chance: f64,
}

impl Runs {
    /// Adds an entry, to the last run if it continues that.
    fn add(&mut self, from: usize, to: usize, chance: f64) {
        match self.0.last_mut() {
            Some(run) if (run.from + run.length, run.to + run.length, run.chance) == (from, to, chance) => {
                run.length += 1
            }
            _ => self.0.push(Run { from, to, length: 1, chance }),
        }
    }

    /// Long runs overlap most, so they gain most from being carried together.
    fn longest_first(mut self) -> Self {
        self.0.sort_by_key(|run| std::cmp::Reverse(run.length));
        self
    }

    /// Adds the product of `from` and the matrix to `to`.
    fn carry(&self, from: &[f64], to: &mut [f64]) {
        let source = |run: &Run| &from[run.from..][..run.length];
        let (groups, rest) = self.0.as_chunks::<TOGETHER>();
        for group in groups {
            let start = group.iter().map(|run| run.to).max().unwrap_or(0);
            let from_start = group.each_ref().map(|run| {
                let (before, from_start) = source(run).split_at(run.length.min(start - run.to));
                add_multiple(&mut to[run.to..], run.chance, before);
                from_start
            });
            add_multiples(&mut to[start..], group.each_ref().map(|run| run.chance), from_start);
        }
        rest.iter().for_each(|run| add_multiple(&mut to[run.to..], run.chance, source(run)));
    }

    /// In multiplications, with an allowance for starting each run.
    fn work(&self) -> u64 {
        self.0.iter().map(|run| run.length as u64 + 20).sum()
    }
}
