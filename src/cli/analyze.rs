use super::input::GameArgs;
use super::{Outcome, terminal};
use crate::diagnostic::Diagnostic;
use crate::game::Game;
use crate::odds::{MOST_SQUARES_EXACTLY, Odds};
use crate::page::odds::tables as odds_tables;
use crate::review::Purpose;
use crate::text::grouped;
use crate::wording::odds::{self as words, percent};
use crate::wording::{Catalog, board, rules};

const WIDTH: usize = 100;
const BARS: usize = 14;
const LONGEST_BAR: f64 = 40.0;
const CONNECTIONS: usize = 5;

/// Print the board's odds, computed from its rules
#[derive(clap::Args)]
#[command(before_help = "Examples:
  snakes analyze --preset chutes
  snakes analyze --preset chutes --set rules.overshoot=win --exact --json")]
pub struct Analyze {
    #[command(flatten)]
    game: GameArgs,
    #[arg(long, help = format!("Give the means as fractions too, on up to {MOST_SQUARES_EXACTLY} squares"))]
    exact: bool,
    /// Print every figure, as JSON
    #[arg(long)]
    json: bool,
}

impl Analyze {
    pub fn run(self) -> Outcome {
        let input = self.game.load()?;
        let squares = input.loaded.game.board.finish();
        if self.exact && squares > MOST_SQUARES_EXACTLY {
            let message = format!(
                "--exact has a limit of {MOST_SQUARES_EXACTLY} squares, and this board has {}",
                grouped(squares)
            );
            return Err(Diagnostic::error(message)
                .hint("without --exact, the figures are still right to 9 digits")
                .into());
        }
        self.game.say_if_implied(&input);
        let game = input.reviewed(Purpose::Study)?.loaded.game;
        let analyze = if self.exact { Odds::with_exact_means } else { Odds::of };
        let odds = terminal::with_progress(|progress| analyze(&game, progress));
        if self.json {
            return terminal::print(format!("{:#}\n", odds.to_json()));
        }
        let sections = [assumptions(&game), figures(&game, &odds), connections(&odds), histogram(&odds)];
        let sections: Vec<_> = sections.into_iter().filter(|section| !section.is_empty()).collect();
        terminal::print_lines(sections.join(&String::new()))
    }
}

fn assumptions(game: &Game) -> Vec<String> {
    let declared = rules::of_play(game, &Catalog::english())
        .into_iter()
        .flat_map(|(heading, sentences)| entry(&heading, &sentences));
    [format!("The rules assumed, on a {}", board::description(game, &Catalog::english()))]
        .into_iter()
        .chain(declared)
        .collect()
}

fn figures(game: &Game, odds: &Odds) -> Vec<String> {
    let mut lines = vec![format!("The odds. {}", words::turns_and_rolls(game))];
    lines.extend(
        words::headlines(game, odds).into_iter().flat_map(|headline| entry(headline.heading, &headline.sentence)),
    );
    if let Some(Ok([rolls, turns])) = &odds.exact_means {
        lines.extend(entry("Exact turns", &turns.to_string()));
        lines.extend(entry("Exact rolls", &rolls.to_string()));
    }
    lines
}

fn connections(odds: &Odds) -> Vec<String> {
    if odds.uses.is_empty() {
        return Vec::new();
    }
    let [.., uses] = odds_tables(odds);
    let headings = uses.headings.iter().map(|&heading| heading.to_owned()).collect();
    let rows: Vec<_> = [headings].into_iter().chain(uses.rows.into_iter().take(CONNECTIONS)).collect();
    [vec![format!("{}, on average in one token's game", words::USES_TITLE)], terminal::columns(&rows)].concat()
}

fn histogram(odds: &Odds) -> Vec<String> {
    let Ok((bars, beyond)) = odds.histogram(BARS) else { return Vec::new() };
    let tallest = bars.iter().map(|bar| bar.chance).fold(f64::MIN_POSITIVE, f64::max);
    let row = |turns, chance: f64| {
        vec![turns, percent(chance), "#".repeat((LONGEST_BAR * chance / tallest).round() as usize)]
    };
    let mut rows: Vec<_> = bars.iter().map(|bar| row(words::turn_range(bar.first, bar.last), bar.chance)).collect();
    rows.push(row("more".to_owned(), beyond));
    [vec![words::LENGTH_AXIS.to_owned()], terminal::columns(&rows)].concat()
}

/// A heading, with its text wrapped beside it.
fn entry(heading: &str, text: &str) -> Vec<String> {
    let margin = |heading: &str| format!("  {heading:17}");
    let mut lines = vec![margin(heading)];
    for (index, word) in text.split(' ').enumerate() {
        match lines.last_mut() {
            Some(line) if index == 0 || line.len() + word.len() < WIDTH => *line += &format!(" {word}"),
            _ => lines.push(format!("{} {word}", margin(""))),
        }
    }
    lines
}
