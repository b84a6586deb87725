//! The odds of a game, solved from the engine's own transitions. `docs/odds.md` has the method.

mod chain;
mod contest;
mod figure;
mod json;
mod length;
mod means;
mod runs;
mod solver;
mod turn;

pub use figure::{Figure, Why};
pub use solver::Fraction;

use crate::engine::{Reach, Space};
use crate::game::{Connection, Faces, Game, Square};
use chain::Chain;
use length::Length;
use means::Means;

/// The largest board for which [`Odds::with_exact_means`] stays well within a minute.
pub const MOST_SQUARES_EXACTLY: usize = 625;

/// Is told, now and then, what is being worked on and how much of that is done, from 0 to 1.
pub type Progress<'a> = &'a dyn Fn(&str, f64);

/// All but the match describes one token from the start.
pub struct Odds {
    pub finish_probability: Figure,
    pub traps: Vec<Square>,
    pub shortest_game: Figure<Vec<Faces>>,
    pub mean_rolls: Figure,
    pub mean_turns: Figure,
    /// The mean rolls and the mean turns, if asked for.
    pub exact_means: Option<Figure<[Fraction; 2]>>,
    pub variance: Figure,
    pub length: Figure<Length>,
    pub median: Figure<usize>,
    pub mode: Figure<usize>,
    pub win_chances: Vec<Figure>,
    pub match_turns: Figure,
    pub uses: Vec<(Connection, Figure)>,
    pub squares: Vec<SquareOdds>,
}

pub struct SquareOdds {
    pub square: Square,
    pub visits: Figure,
    pub turns_left: Figure,
}

/// The game lengths from `first` to `last` turns, and their chance together.
pub struct Bar {
    pub first: usize,
    pub last: usize,
    pub chance: f64,
}

impl Odds {
    pub fn of(game: &Game, progress: Progress) -> Self {
        let space = Space::new(game);
        let reach = Reach::new(&space);
        let chain = Chain::new(&space, &reach);
        let means = Means::solve(&chain, &|done| progress("solving for the means", done));
        let means = means.as_ref().map_err(|why| *why);

        let always_finishes = always_finishes(&reach);
        let finite_means = always_finishes.and(means);
        let (finish_probability, finish_chance) = match always_finishes {
            Ok(()) => (Ok(1.0), Ok(vec![1.0; space.squares()])),
            Err(Why::CannotBeWon) => (Ok(0.0), Ok(vec![0.0; space.squares()])),
            Err(_) => (means.and_then(Means::finish_probability), means.map(|means| means.finish_chance.clone())),
        };
        let owned_length = finish_probability.and(finish_chance).and_then(|finish_chance| {
            Length::follow(&space, &finish_chance, &|done| progress("following the game turn by turn", done))
        });
        let length = owned_length.as_ref().map_err(|why| *why);
        let shortest_game = reach.shortest_game.clone().ok_or(Why::CannotBeWon);
        let winnable_length = if reach.can_be_won() { length } else { Err(Why::CannotBeWon) };

        let players = game.players.count();
        let mean_turns = finite_means.map(Means::turns);
        let (win_chances, match_turns) = match finish_probability.and_then(|finish| Ok((length?, 1.0 - finish))) {
            _ if players == 1 => (vec![finish_probability], mean_turns),
            Ok((length, never)) => (
                contest::win_chances(length, never, players),
                finite_means.and_then(|means| contest::mean_turns(length, means.most_turns_left(), players)),
            ),
            Err(why) => (vec![Err(why); players], always_finishes.and(Err(why))),
        };
        let uses = means.map(Means::uses);
        let square_odds = |square| SquareOdds {
            square,
            visits: means.and_then(|means| means.visits(square)),
            turns_left: means.and_then(|means| means.turns_left(square)),
        };
        Self {
            finish_probability,
            traps: reach.traps.clone(),
            shortest_game,
            mean_rolls: finite_means.map(Means::rolls),
            mean_turns,
            exact_means: None,
            variance: finite_means.and_then(|means| {
                if length.is_ok_and(Length::is_always_the_same) { Ok(0.0) } else { means.variance() }
            }),
            median: winnable_length.and_then(Length::median),
            mode: winnable_length.and_then(Length::mode),
            length: owned_length,
            win_chances,
            match_turns,
            uses: (game.board.connections())
                .map(|connection| {
                    (connection, uses.as_ref().map_or_else(|why| Err(*why), |uses| uses[connection.from]))
                })
                .collect(),
            squares: (0..space.squares()).filter(|&square| reach.reached[square]).map(square_odds).collect(),
        }
    }

    pub fn with_exact_means(game: &Game, progress: Progress) -> Self {
        let space = Space::new(game);
        let reach = Reach::new(&space);
        let exact_means = always_finishes(&reach).and_then(|()| {
            means::exact_means(&Chain::new(&space, &reach), &|done| progress("finding the exact fractions", done))
        });
        Self { exact_means: Some(exact_means), ..Self::of(game, progress) }
    }

    /// Each connection with its uses and the squares gained by them in a game, the largest effect first.
    pub fn connections_by_effect(&self) -> Vec<(Connection, Figure, Figure)> {
        let gained = |connection: Connection, uses: f64| uses * (connection.to as f64 - connection.from as f64);
        let mut all: Vec<_> = self.uses.iter().map(|&(c, uses)| (c, uses, uses.map(|uses| gained(c, uses)))).collect();
        let size = |gained: Figure| gained.map_or(f64::INFINITY, f64::abs);
        all.sort_by(|a, b| size(b.2).total_cmp(&size(a.2)));
        all
    }

    /// At most `most` bars, of a round width, that cover 99% of the games that finish; and the chance
    /// of finishing later still.
    pub fn histogram(&self, most: usize) -> Figure<(Vec<Bar>, f64)> {
        self.shortest_game.as_ref().map_err(|why| *why)?;
        let length = self.length.as_ref().map_err(|why| *why)?;
        let turns = length.quantile(0.99)?;
        let width = round_step(turns.div_ceil(most));
        let bars: Vec<Bar> = (length.chances.chunks(width).take(turns.div_ceil(width)).enumerate())
            .map(|(index, chances)| Bar {
                first: index * width + 1,
                last: index * width + chances.len(),
                chance: chances.iter().sum(),
            })
            .collect();
        let beyond = length.later[bars.last().map_or(0, |bar| bar.last)];
        Ok((bars, beyond))
    }
}

/// The least of 1, 2, 5, 10, 20 and so on that is at least `least`.
pub fn round_step(least: usize) -> usize {
    let power = 10_usize.pow(least.max(1).ilog10());
    [1, 2, 5].map(|digit| digit * power).into_iter().find(|&step| step >= least).unwrap_or(10 * power)
}

fn always_finishes(reach: &Reach) -> Figure<()> {
    match (reach.can_be_won(), reach.traps.is_empty()) {
        (false, _) => Err(Why::CannotBeWon),
        (true, false) => Err(Why::CanBeTrapped),
        (true, true) => Ok(()),
    }
}
