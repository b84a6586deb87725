use std::path::PathBuf;
use std::str::FromStr;

use super::repair::print_notes;
use crate::author::{self, Length, Order, design, with_points};
use crate::cli::files::{self, output};
use crate::cli::input::GameArgs;
use crate::cli::input::request::Request;
use crate::cli::input::source::Source;
use crate::cli::terminal::{self, Outcome};
use crate::diagnostic::Fix;
use crate::game::{Assume, ConnectionKind};
use crate::gamefile::{Loaded, Loader};
use crate::i18n::english::{counted, number};
use crate::review;
use crate::text::ascii_digits;

const EMPTY_GAME: &str = r#"{ "board": { "rows": 10, "columns": 10 } }"#;
const EMPTY_NAME: &str = "an empty game";

/// Lay out the ladders and snakes afresh, so that a game takes as long as you say
#[derive(clap::Args)]
#[command(before_help = "Examples:
  snakes design --minutes 15 --set \"players=['Ana', 'Ben', 'Cy']\" -o table.json
  snakes design --turns 12 --size 5x5 --seed 7      one student's own board
  snakes design week3.json --turns 20 -o week4.json")]
#[command(group = clap::ArgGroup::new("length").required(true))]
#[command(mut_arg("file", |game| game.help(
    "A game file, a table, a page built earlier, or - for standard input [default: an empty live game for two]"
)))]
pub struct Design {
    #[command(flatten)]
    game: GameArgs,
    /// The mean number of turns that one token takes to finish
    #[arg(long, value_name = "N", group = "length", value_parser = above_zero)]
    turns: Option<f64>,
    /// The mean number of minutes until one of the game's players wins, with the questions
    #[arg(long, value_name = "M", group = "length", value_parser = above_zero)]
    minutes: Option<f64>,
    /// The pace at which turns become minutes [default: the game's own, or 10]
    #[arg(long, value_name = "S", value_parser = above_zero)]
    seconds_per_turn: Option<f64>,
    /// Rows by columns [default: the game's own, or one that suits a sheet or a list that gives none]
    #[arg(long, value_name = "8x8", value_parser = size)]
    size: Option<(usize, usize)>,
    /// How many ladders [default: as many as the game has, or a number that suits the board]
    #[arg(long, value_name = "N", value_parser = whole::<usize>)]
    ladders: Option<usize>,
    /// How many snakes [default: likewise]
    #[arg(long, value_name = "N", value_parser = whole::<usize>)]
    snakes: Option<usize>,
    /// Each number gives its own board, and always the same one
    #[arg(long, value_name = "S", default_value_t = 1, value_parser = whole::<u64>)]
    seed: u64,
    /// Where to write the game file, or - for standard output
    #[arg(short, long, value_name = "FILE", default_value = "-")]
    output: PathBuf,
    /// Replace that file if it exists
    #[arg(long)]
    force: bool,
}

impl Design {
    pub fn run(self) -> Outcome {
        let request = self.game.request()?;
        let (Loaded { mut game, spans, .. }, name) = self.game(&request)?;
        // The flag sets the pace of this order only: the file that is written keeps the game's own.
        let assumed = game.assume;
        game.assume.seconds_per_turn = self.seconds_per_turn.unwrap_or(assumed.seconds_per_turn);
        let length = self.minutes.map(Length::Minutes).or(self.turns.map(Length::Turns)).unwrap_or(Length::Similar);
        let order = Order { length, size: self.size, ladders: self.ladders, snakes: self.snakes, seed: self.seed };
        let lay_out = |order: &Order| terminal::with_progress(|progress| design(&game, order, progress));
        let is_free = spans.is_size_assumed && (order.size, order.ladders, order.snakes) == (None, None, None);
        let designed = lay_out(&order).or_else(|faults| match faults.diagnostics[0].fix.as_deref() {
            Some(&Fix::Design { rows, columns, ladders, snakes }) if is_free => {
                lay_out(&Order { size: Some((rows, columns)), ladders, snakes, ..order })
            }
            _ => Err(faults),
        });
        let mut designed = designed.map_err(|faults| request.render(&faults))?;
        summary(&designed).iter().for_each(|line| terminal::say(line));
        designed.game.assume = assumed;
        if let Some(note) = review::short_deck(&designed.game) {
            designed.report.add(note);
        }
        print_notes(&designed.report);
        output::write_game_file(&designed.game, &name, &self.output, self.force)
    }

    fn game(&self, request: &Request) -> Outcome<(Loaded, String)> {
        if !self.game.is_implied() {
            request.refuse_as_output(&self.output)?;
        }
        if !self.force {
            files::refuse_if_present(&self.output)?;
        }
        if self.game.is_implied() {
            let loaded = Loader::new().edits(&request.changes.edits).read(EMPTY_NAME, EMPTY_GAME.as_bytes())?;
            terminal::report(request.render(&loaded.report));
            return Ok((loaded, EMPTY_NAME.to_owned()));
        }
        let source = Source::of(request.clone())?;
        let mut loaded = source.load_lenient()?;
        terminal::report(source.request.render(&loaded.report));
        if let Some(before) = source.unedited(&loaded.game).filter(|before| *before != loaded.game) {
            loaded.game = with_points(&loaded.game, &before);
        }
        Ok((loaded, source.request.origin.name()))
    }
}

fn summary(author::Design { game, mean_turns, match_turns, match_questions, .. }: &author::Design) -> [String; 2] {
    let [ladders, snakes] = [ConnectionKind::Climb, ConnectionKind::Slide].map(|kind| {
        counted(game.board.connections().filter(|connection| connection.kind == kind).count(), kind.noun())
    });
    let (rows, columns) = (game.board.rows, game.board.columns);
    let minutes = game.assume.minutes(*match_turns, *match_questions);
    let [one, all, questions, minutes] = [*mean_turns, *match_turns, *match_questions, minutes].map(number);
    let players = counted(game.players.count(), "player");
    let Assume { seconds_per_turn, seconds_per_question: pace, .. } = game.assume;
    [
        format!("Laid out {ladders} and {snakes} on {rows} by {columns}. One token takes {one} turns on average."),
        match game.asks() {
            false => format!(
                "A match of {players} takes {all} turns in all, or {minutes} minutes at {seconds_per_turn} seconds a turn."
            ),
            true => format!(
                "A match of {players} takes {all} turns and asks {questions} questions in all, or {minutes} minutes at \
                 {seconds_per_turn} seconds a turn and {pace} a question."
            ),
        },
    ]
}

pub fn whole<T: FromStr>(text: &str) -> Result<T, &'static str> {
    ascii_digits(text.trim()).parse().map_err(|_| "write a whole number, such as 8")
}

fn above_zero(text: &str) -> Result<f64, &'static str> {
    let number = ascii_digits(text.trim()).parse().ok().filter(|number: &f64| number.is_finite() && *number > 0.0);
    number.ok_or("write a number above 0, such as 15 or 7.5")
}

pub fn size(text: &str) -> Result<(usize, usize), &'static str> {
    let sides = text.split_once(['x', 'X', '×']).and_then(|(rows, columns)| whole(rows).ok().zip(whole(columns).ok()));
    sides.ok_or("write rows by columns, such as 8x8")
}
