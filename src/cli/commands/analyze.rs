use crate::cli::input::GameArgs;
use crate::cli::terminal::{self, Outcome, refuse};
use crate::game::Game;
use crate::i18n::english::number;
use crate::i18n::odds::{self as words, Table};
use crate::i18n::{Catalog, Count, board, message, rules, say};
use crate::odds::{MOST_SQUARES_EXACTLY, Odds};
use crate::review::{Purpose, deck_short_of};

const WIDTH: usize = 100;
const BARS: usize = 14;
const LONGEST_BAR: f64 = 40.0;
const CONNECTIONS: usize = 5;

/// Print the board's odds, computed from its rules
#[derive(clap::Args)]
#[command(before_help = "Examples:
  snakes analyze --preset chutes
  snakes analyze --preset quiz --set assume.right_percent=60
  snakes analyze --preset chutes --set rules.overshoot=win --exact --json")]
pub struct Analyze {
    #[command(flatten)]
    game: GameArgs,
    #[arg(long, help = format!("Give the means as fractions too, on up to {MOST_SQUARES_EXACTLY} squares"))]
    exact: bool,
    /// The pace at which turns become minutes [default: the game's own, or 10]
    #[arg(long, value_name = "S")]
    seconds_per_turn: Option<String>,
    /// Print every figure, as JSON
    #[arg(long)]
    json: bool,
}

impl Analyze {
    pub fn run(mut self) -> Outcome {
        if let Some(seconds) = &self.seconds_per_turn {
            self.game.changes.set_seconds_per_turn(seconds);
        }
        let input = self.game.load()?;
        let squares = input.loaded.game.board.finish();
        if self.exact && squares > MOST_SQUARES_EXACTLY {
            let why = message!("problem-exact-too-large", most = Count(MOST_SQUARES_EXACTLY), squares = Count(squares));
            return refuse(why, message!("problem-exact-advice"));
        }
        self.game.say_if_implied(&input.request);
        let game = input.reviewed(Purpose::Study)?.loaded.game;
        let analyze = if self.exact { Odds::with_exact_means } else { Odds::of };
        let odds = terminal::with_progress(|progress| analyze(&game, progress));
        if let Some(note) = odds.match_questions.ok().and_then(|asked| deck_short_of(&game, asked)) {
            terminal::report(note);
        }
        if self.json {
            return terminal::print(format!("{:#}\n", odds.to_json()));
        }
        let english = &Catalog::english();
        let sections = [
            assumptions(&game, english),
            figures(&game, &odds, english),
            connections(&odds, english),
            histogram(&odds, english),
        ];
        let sections: Vec<_> = sections.into_iter().filter(|section| !section.is_empty()).collect();
        terminal::print_lines(sections.join(&String::new()))
    }
}

fn assumptions(game: &Game, english: &Catalog) -> Vec<String> {
    let declared =
        rules::of_play(game, english).into_iter().flat_map(|(heading, sentences)| entry(&heading, &sentences));
    [format!("The rules assumed, on a {}", board::description(game, english))].into_iter().chain(declared).collect()
}

fn figures(game: &Game, odds: &Odds, english: &Catalog) -> Vec<String> {
    let mut lines = vec![format!("The odds. {}", words::turns_and_rolls(game, english))];
    for headline in words::headlines(game, odds, english) {
        lines.extend(entry(&headline.heading, &headline.sentence));
    }
    if let (Ok(turns), Ok(questions)) = (odds.match_turns, odds.match_questions) {
        let minutes = number(game.assume.minutes(turns, questions));
        lines.extend(entry("Mean time", &format!("A match lasts {minutes} minutes on average.")));
    }
    lines.extend(words::most_hit_snake(odds, english).iter().flat_map(|snake| entry("Snakes", snake)));
    if let Some(Ok([rolls, turns])) = &odds.exact_means {
        lines.extend(entry("Exact turns", &turns.to_string()));
        lines.extend(entry("Exact rolls", &rolls.to_string()));
    }
    lines
}

fn connections(odds: &Odds, english: &Catalog) -> Vec<String> {
    if odds.uses.is_empty() {
        return Vec::new();
    }
    let Table { headings, rows } = Table::of_uses(odds, english);
    let rows: Vec<_> = [headings].into_iter().chain(rows.into_iter().take(CONNECTIONS)).map(Vec::from).collect();
    let heading = format!("{}, on average in one token's game", say!(english, "odds-uses-heading"));
    [vec![heading], terminal::columns(&rows)].concat()
}

fn histogram(odds: &Odds, english: &Catalog) -> Vec<String> {
    let Ok((bars, beyond)) = odds.histogram(BARS) else { return Vec::new() };
    let tallest = bars.iter().map(|bar| bar.chance).fold(f64::MIN_POSITIVE, f64::max);
    let with_bar = |(cells, chance): ([String; 3], f64)| {
        cells.into_iter().chain(["#".repeat((LONGEST_BAR * chance / tallest).round() as usize)]).collect()
    };
    let Table { headings, rows } = Table::of_lengths(&bars, english);
    let rows = rows.into_iter().zip(bars.iter().map(|bar| bar.chance));
    let more = ["more".to_owned(), english.percent(beyond), String::new()];
    let rows: Vec<_> = [(headings, 0.0)].into_iter().chain(rows).chain([(more, beyond)]).map(with_bar).collect();
    [vec![say!(english, "odds-length-axis")], terminal::columns(&rows)].concat()
}

/// A heading, with its text wrapped beside it. A long fraction stays whole.
fn entry(heading: &str, text: &str) -> Vec<String> {
    let (first, others) = (format!("  {heading:17} "), format!("  {:17} ", ""));
    let options = textwrap::Options::new(WIDTH).initial_indent(&first).subsequent_indent(&others).break_words(false);
    let options = options.word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}
