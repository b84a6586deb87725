//! One turn, taken by a whole distribution of tokens at once. Tokens first walk to their landings, in long runs, and
//! the few landings that do something then send them on.

use super::figure::Figure;
use super::runs::Runs;
use super::solver::{Network, Solver, add_products, dot_product};
use super::standing::Standing;
use crate::engine::{End, Reach, Space, State, Target, Transition};

pub struct Turn {
    /// The states that begin a turn, the squares first. A distribution has a place for each, and last for the finish.
    pub openings: Vec<State>,
    extra_rolls: Option<ExtraRolls>,
    /// The rolls that end the turn, as far as their landing. They carry only the share that an ordinary landing keeps.
    walks: Runs,
    /// The landings that are not ordinary, and where each of those sends what comes to it.
    special: Vec<usize>,
    onward: Runs,
    /// By square, from the first that has any: the chance that a roll leaves the token there.
    stays: (usize, Vec<f64>),
    /// All other ends of a turn.
    others: Runs,
    /// By place: the chance that a roll from there asks. Empty if the game asks nothing.
    asks: Vec<f64>,
}

/// Finds how often each state in the middle of a turn is passed. Their places follow that of the finish.
struct ExtraRolls {
    earned: Runs,
    solver: Solver<f64>,
    states: usize,
}

/// Where the turns end that come to a landing, and their shares of the throw: one for each answer at most.
type Ends = [Option<(usize, f64)>; 2];

/// The states that have a place. Where few squares can have a missed turn or another roll, only those get one.
struct Places {
    states: Vec<Option<State>>,
    of_state: Vec<Option<usize>>,
    finish: usize,
}

impl Places {
    fn new(space: &Space, reach: &Reach) -> Self {
        let is_common = |phase: &[bool]| 4 * phase.iter().filter(|&&reached| reached).count() > phase.len();
        let common: Vec<bool> = reach.reached.chunks(space.squares()).map(is_common).collect();
        let is_wanted =
            |&state: &State| state < space.squares() || reach.reached[state] || common[state / space.squares()];
        let mut states: Vec<Option<State>> = (0..space.size()).filter(is_wanted).map(Some).collect();
        let finish = states.partition_point(|&state| state < Some(space.openings()));
        states.insert(finish, None);
        let mut places = Self { states, of_state: vec![None; space.size()], finish };
        for (place, state) in places.all().collect::<Vec<_>>() {
            places.of_state[state] = Some(place);
        }
        places
    }

    fn all(&self) -> impl Iterator<Item = (usize, State)> + '_ {
        self.states.iter().enumerate().filter_map(|(place, state)| Some((place, (*state)?)))
    }

    fn of(&self, target: Target) -> Option<usize> {
        match target {
            Target::State(state) => self.of_state[state],
            Target::Finish => Some(self.finish),
            Target::Undone => None,
        }
    }

    /// Where the token is, if the turn ends here and stands.
    fn at_the_end(&self, target: Target) -> Option<usize> {
        self.of(target).filter(|&place| place <= self.finish)
    }

    /// Which of the states in the middle of a turn it is.
    fn in_the_middle(&self, target: Target) -> Option<usize> {
        self.of(target)?.checked_sub(self.finish + 1)
    }
}

impl Turn {
    pub fn new(space: &Space, reach: &Reach) -> Figure<Self> {
        let (places, squares, outcomes) = (Places::new(space, reach), space.squares(), space.outcomes() as f64);
        let [mut walks, mut others, mut earned] = [(); 3].map(|()| Runs::default());
        let (mut stays, mut asks) = (vec![0.0; squares], vec![0.0; places.states.len()]);
        let mut ends_from: Vec<Option<Ends>> = vec![None; squares];
        let mut throws = space.throws.clone();
        // The first throw that comes to a landing says how turns end there, so it should be one that ends a turn.
        throws.sort_by_key(|throw| space.game.rules.earns_another(throw.faces));
        for throw in throws {
            for (place, state) in places.all() {
                let mut rolls = space.transitions_by(state, throw);
                let rolls = [rolls.next(), rolls.next()];
                let ways = rolls.iter().flatten().map(|roll| roll.ways).sum::<u64>() as f64;
                let landing = rolls[0].and_then(landing_of).filter(|&landing| landing < squares);
                let ends = rolls.map(|roll| {
                    let roll = roll.filter(|&roll| landing_of(roll) == landing)?;
                    Some((places.at_the_end(roll.target)?, roll.ways as f64 / ways))
                });
                let walked_to = landing.filter(|&landing| *ends_from[landing].get_or_insert(ends) == ends);
                if let Some(landing) = walked_to {
                    walks.add(place, landing, ways / outcomes);
                }
                for roll in rolls.into_iter().flatten() {
                    let chance = roll.ways as f64 / outcomes;
                    asks[place] += if roll.asks() { chance } else { 0.0 };
                    if let Some(next) = places.in_the_middle(roll.target).filter(|_| place < places.finish) {
                        earned.add(place, next, roll.ways as f64);
                    }
                    match places.at_the_end(roll.target) {
                        _ if walked_to.is_some() && landing_of(roll) == walked_to => {}
                        Some(end) if end == place && place < squares => stays[place] += chance,
                        Some(end) => others.add(place, end, chance),
                        None => {}
                    }
                }
            }
        }
        let standing = Standing::new(space);
        for (place, state) in places.all().filter(|&(_, state)| standing.undone_weight(state) > 0) {
            let chance = standing.undone_weight(state) as f64 / standing.whole_weight(state) as f64;
            others.add(place, space.square(state), chance);
        }

        let (kept, special, onward) = special_landings(&ends_from);
        let first_stay = stays.iter().position(|&chance| chance > 0.0).unwrap_or(squares);
        Ok(Self {
            openings: places.states[..places.finish].iter().flatten().copied().collect(),
            extra_rolls: ExtraRolls::new(space, &places, earned.finished())?,
            walks: walks.finished().times(kept),
            special,
            onward,
            stays: (first_stay, stays.split_off(first_stay)),
            others: others.finished(),
            asks: if space.game.asks() { asks } else { Vec::new() },
        })
    }

    /// A token in the place `start`, and a second list for [`Self::take`] to fill. Their ends are room for its work.
    pub fn lists(&self, start: State) -> [Vec<f64>; 2] {
        let places = self.openings.len() + 1 + self.extra_rolls.as_ref().map_or(0, |extra| extra.states);
        [(0..places).map(|place| f64::from(place == start)).collect(), vec![0.0; places]]
    }

    /// From the chance of each place to that of each place a turn later. It gives the mean number of questions asked.
    pub fn take(&self, before: &mut [f64], after: &mut [f64]) -> f64 {
        if let Some(extra) = &self.extra_rolls {
            let (openings, in_the_middle) = before.split_at_mut(self.openings.len() + 1);
            in_the_middle.fill(0.0);
            extra.earned.carry(openings, in_the_middle);
            in_the_middle.copy_from_slice(&extra.solver.flow(in_the_middle));
        }
        after.fill(0.0);
        self.walks.carry(before, after);
        // Every landing is emptied before any end is filled, since one connection may end where another starts.
        let lifted: Vec<f64> = self.special.iter().map(|&landing| std::mem::take(&mut after[landing])).collect();
        self.onward.carry(&lifted, after);
        let (first, stays) = &self.stays;
        add_products(&mut after[*first..], stays, &before[*first..]);
        self.others.carry(before, after);
        dot_product(&self.asks, before)
    }

    /// Roughly how long one turn takes, in multiplications within a run.
    pub fn work(&self) -> u64 {
        let runs = self.walks.work() + self.onward.work() + self.others.work();
        let lists = 5 * self.special.len() + self.stays.1.len() + self.asks.len();
        let extra_rolls = self.extra_rolls.as_ref().map_or(0, |extra| extra.earned.work() + 5 * extra.solver.work());
        let overhead = 200;
        runs + lists as u64 + extra_rolls + overhead
    }
}

/// The landing, if that alone decides where the token goes.
fn landing_of(roll: Transition) -> Option<usize> {
    roll.played.and_then(|(_, effect)| effect.landing.filter(|_| matches!(effect.end, End::On(_))))
}

/// The share that an ordinary landing keeps, the other landings, and where these send what comes to them.
fn special_landings(ends_from: &[Option<Ends>]) -> (f64, Vec<usize>, Runs) {
    let landings = || ends_from.iter().enumerate().filter_map(|(landing, ends)| Some((landing, (*ends)?)));
    let kept_by = |(landing, ends): (usize, Ends)| match ends {
        [Some((end, share)), None] if end == landing => Some(share),
        _ => None,
    };
    let mut shares: Vec<f64> = landings().filter_map(kept_by).collect();
    shares.sort_by(f64::total_cmp);
    let kept = shares.get(shares.len() / 2).copied().unwrap_or(1.0);

    let (mut special, mut onward) = (Vec::new(), Runs::default());
    for (landing, ends) in landings().filter(|&landing| kept_by(landing) != Some(kept)) {
        ends.into_iter().flatten().for_each(|(end, share)| onward.add(special.len(), end, share / kept));
        special.push(landing);
    }
    (kept, special, onward.finished())
}

impl ExtraRolls {
    /// `None` if a turn is always one roll.
    fn new(space: &Space, places: &Places, earned: Runs) -> Figure<Option<Self>> {
        let mut network = Network::default();
        for (_, state) in places.all().skip(places.finish) {
            network.add_node(space.transitions(state).map(|roll| (places.in_the_middle(roll.target), roll.ways)));
        }
        if network.nodes() == 0 {
            return Ok(None);
        }
        Ok(Some(Self { earned, solver: Solver::new(&network, &|_| {})?, states: network.nodes() }))
    }
}
