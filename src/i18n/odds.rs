//! The odds in plain sentences and tables, for the page and for `analyze`.

use super::{Catalog, Count, Decimal, Message, message, say};
use crate::game::{Action, Connection, ConnectionKind, Game};
use crate::odds::{Bar, Figure, Odds, Why};

const MOST_RUNS_OF_TRAPS: usize = 20;
const LONGEST_EXAMPLE: usize = 20;

/// A main figure, with the sentences that explain it.
pub struct Headline {
    /// The figure's path in `analyze --json`, if it stands there.
    pub key: Option<&'static str>,
    pub heading: String,
    pub figure: Option<String>,
    pub sentence: String,
}

/// A figure, and its sentences.
type Explained = Figure<(String, Vec<Message>)>;

impl Headline {
    fn new(catalog: &Catalog, key: Option<&'static str>, heading: &str, explained: Explained) -> Self {
        let (figure, sentence) = match explained {
            Ok((figure, sentences)) => (Some(figure), sentences.iter().map(|each| catalog.say(each)).collect()),
            Err(why) => (None, vec![no_figure(catalog, why)]),
        };
        Self { key, heading: catalog.text(heading), figure, sentence: sentence.join(" ") }
    }
}

pub fn headlines(game: &Game, odds: &Odds, catalog: &Catalog) -> Vec<Headline> {
    let (has_traps, is_a_match) = (!odds.traps.is_empty(), game.players.count() > 1);
    let all = [
        has_traps.then(|| ("finish_probability", "odds-finish-heading", finish(odds, catalog))),
        Some(("turns.mean", "odds-mean-heading", mean(game, odds, catalog))),
        Some(("turns.median", "odds-median-heading", median(odds, catalog))),
        Some(("fewest_rolls", "odds-shortest-heading", shortest(odds, catalog))),
        is_a_match.then(|| ("match.win_probability.0", "odds-win-heading", win(game, odds, catalog))),
        is_a_match.then(|| ("match.mean_turns", "odds-match-heading", whole_match(game, odds, catalog))),
        game.asks().then(|| ("match.mean_questions", "odds-questions-heading", questions(game, odds, catalog))),
    ];
    let keyed = all
        .into_iter()
        .flatten()
        .map(|(key, heading, explained)| Headline::new(catalog, Some(key), heading, explained));
    keyed.chain([time_to_play(game, odds, catalog)]).collect()
}

/// How long a match usually takes, in turns and in minutes.
fn time_to_play(game: &Game, odds: &Odds, catalog: &Catalog) -> Headline {
    let ([least, most], assume) = (odds.usual_turns, game.assume);
    let explained = most.and_then(|most| {
        let least = least?;
        let turns = if least == most {
            message!("odds-usual-one-length", turns = Count(most))
        } else {
            message!("odds-usual-range", least = Count(least), most = Count(most))
        };
        let (seconds, asking) = if game.asks() {
            let asking = message!("odds-pace-questions", seconds = Decimal::seconds(assume.seconds_per_question));
            (assume.pace(odds.match_turns?, odds.match_questions?), Some(asking))
        } else {
            (assume.seconds_per_turn, None)
        };
        let (figure, pace) = minutes(least, most, seconds);
        Ok((catalog.say(&figure), [turns, pace].into_iter().chain(asking).collect()))
    });
    Headline::new(catalog, None, "odds-time-heading", explained)
}

/// Those turns as a time: on its own, and in a sentence that states the pace.
fn minutes(least: usize, most: usize, pace: f64) -> (Message, Message) {
    let seconds = Decimal::seconds(pace);
    let exactly = |turns: usize| turns as f64 * pace / 60.0;
    match [least, most].map(|turns| exactly(turns).round() as usize) {
        [0, _] => {
            let minutes = Count(exactly(most) as usize + 1);
            (
                message!("odds-time-under", minutes = minutes),
                message!("odds-pace-under", seconds = seconds, minutes = minutes),
            )
        }
        [least, most] if least == most => (
            message!("odds-time-about", minutes = Count(most)),
            message!("odds-pace-about", seconds = seconds, minutes = Count(most)),
        ),
        [least, most] => (
            message!("odds-time-range", least = Count(least), most = Count(most)),
            message!("odds-pace-range", seconds = seconds, least = Count(least), most = Count(most)),
        ),
    }
}

fn questions(game: &Game, odds: &Odds, catalog: &Catalog) -> Explained {
    let questions = catalog.rounded(odds.match_questions?);
    let right = catalog.round_percent(game.assume.right_percent as f64 / 100.0);
    let sentences =
        vec![message!("odds-questions", questions = questions.clone()), message!("odds-assumed", right = right)];
    Ok((catalog.show(questions), sentences))
}

fn finish(odds: &Odds, catalog: &Catalog) -> Explained {
    let chance = odds.finish_probability?;
    // Where there are traps, finishing is not certain, however it rounds.
    let chance = chance.min(1.0 - f64::EPSILON);
    let (finishes, is_trapped) = (catalog.percent(chance), catalog.percent(1.0 - chance));
    let trapped = match catalog.runs(odds.traps.iter().copied()) {
        runs if runs.len() > MOST_RUNS_OF_TRAPS => {
            message!("odds-trapped-from", chance = is_trapped, square = odds.traps[0])
        }
        runs => message!("odds-trapped", chance = is_trapped, squares = catalog.all_of(runs)),
    };
    Ok((finishes.clone(), vec![message!("odds-finish", chance = finishes), trapped]))
}

fn mean(game: &Game, odds: &Odds, catalog: &Catalog) -> Explained {
    let turns = catalog.rounded(odds.mean_turns?);
    let sentence = if !game.has_simple_turns() {
        message!("odds-mean-with-rolls", turns = turns.clone(), rolls = catalog.rounded(odds.mean_rolls?))
    } else {
        message!("odds-mean", turns = turns.clone())
    };
    Ok((catalog.show(turns), vec![sentence]))
}

fn median(odds: &Odds, catalog: &Catalog) -> Explained {
    let median = Count(odds.median?);
    let mode = odds.mode.map(|mode| message!("odds-mode", turns = Count(mode)));
    Ok((catalog.show(median), [message!("odds-median", turns = median)].into_iter().chain(mode).collect()))
}

fn shortest(odds: &Odds, catalog: &Catalog) -> Explained {
    let tape = odds.shortest_game.as_ref().map_err(|why| *why)?;
    let rolls = Count(tape.len());
    let sentence = if tape.len() <= LONGEST_EXAMPLE {
        message!("odds-shortest-with-example", rolls = rolls, example = catalog.series(tape))
    } else {
        message!("odds-shortest", rolls = rolls)
    };
    Ok((catalog.show(rolls), vec![sentence]))
}

fn win(game: &Game, odds: &Odds, catalog: &Catalog) -> Explained {
    let chances: Vec<f64> = odds.win_chances.iter().copied().collect::<Figure<_>>()?;
    let name = |seat| catalog.isolated(game.players.name(seat));
    let share = |(seat, &chance)| message!("odds-win-share", name = name(seat), chance = catalog.percent(chance));
    let shares = chances.iter().enumerate().map(share);
    let rest = (!odds.traps.is_empty()).then(|| message!("odds-win-rest"));
    let sentences = [message!("odds-win", first = name(0))].into_iter().chain(shares).chain(rest);
    Ok((catalog.percent(chances[0]), sentences.collect()))
}

fn whole_match(game: &Game, odds: &Odds, catalog: &Catalog) -> Explained {
    let turns = catalog.rounded(odds.match_turns?);
    let sentence = message!("odds-match", players = Count(game.players.count()), turns = turns.clone());
    Ok((catalog.show(turns), vec![sentence]))
}

pub fn turns_and_rolls(game: &Game, catalog: &Catalog) -> String {
    if game.has_simple_turns() {
        say!(catalog, "odds-turn-is-a-roll")
    } else if game.board.has(Action::MissTurn) {
        say!(catalog, "odds-turn-can-be-missed")
    } else {
        say!(catalog, "odds-turn-has-rolls")
    }
}

pub fn most_hit_snake(odds: &Odds, catalog: &Catalog) -> Option<String> {
    let (Connection { from, to, .. }, times) = odds.most_hit_snake()?;
    Some(if times.is_finite() {
        say!(catalog, "odds-most-hit-snake", from = from, to = to, times = catalog.rounded(times))
    } else {
        say!(catalog, "odds-most-hit-snake-endless", from = from, to = to)
    })
}

pub fn no_figure(catalog: &Catalog, why: Why) -> String {
    catalog.text(match why {
        Why::CannotBeWon => "odds-none-cannot-be-won",
        Why::CanBeTrapped => "odds-none-can-be-trapped",
        Why::Endless => "odds-none-endless",
        Why::HalfNeverFinish => "odds-none-half-never-finish",
        Why::NoClearPeak => "odds-none-no-clear-peak",
        Why::OutOfRange => "odds-none-out-of-range",
        Why::TooFewMatchesEnd => "odds-none-too-few-matches-end",
        Why::TooLong => "odds-none-too-long",
        Why::TooMuchWork => "odds-none-too-much-work",
    })
}

pub struct Table {
    pub headings: [String; 3],
    pub rows: Vec<[String; 3]>,
}

impl Table {
    pub fn of_lengths(bars: &[Bar], catalog: &Catalog) -> Self {
        let turns = |bar: &Bar| match (bar.first, bar.last) {
            (first, last) if first == last => catalog.show(Count(last)),
            (first, last) => say!(catalog, "list-range", first = Count(first), last = Count(last)),
        };
        Self {
            headings: ["odds-length-turns", "odds-length-chance", "odds-length-total"].map(|id| catalog.text(id)),
            rows: bars
                .iter()
                .map(|bar| [turns(bar), catalog.percent(bar.chance), catalog.percent(bar.so_far)])
                .collect(),
        }
    }

    pub fn of_squares(odds: &Odds, catalog: &Catalog) -> Self {
        let rows = (odds.squares.iter()).map(|at| {
            [at.square.to_string(), catalog.figure_or_dash(at.visits), catalog.figure_or_dash(at.turns_left)]
        });
        Self {
            headings: ["odds-heat-square", "odds-heat-visits", "odds-heat-turns-left"].map(|id| catalog.text(id)),
            rows: rows.collect(),
        }
    }

    pub fn of_uses(odds: &Odds, catalog: &Catalog) -> Self {
        let name = |Connection { kind, from, to, .. }| match kind {
            ConnectionKind::Climb => say!(catalog, "odds-uses-ladder", from = from, to = to),
            ConnectionKind::Slide => say!(catalog, "odds-uses-snake", from = from, to = to),
        };
        let rows = (odds.connections_by_effect().into_iter()).map(|(connection, uses, gained)| {
            [name(connection), catalog.figure_or_dash(uses), catalog.signed_figure(gained)]
        });
        Self {
            headings: ["odds-uses-connection", "odds-uses-times", "odds-uses-gained"].map(|id| catalog.text(id)),
            rows: rows.collect(),
        }
    }
}
