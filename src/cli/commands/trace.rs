use serde_json::json;

use crate::cli::input::GameArgs;
use crate::cli::terminal::{self, Outcome};
use crate::diagnostic::Diagnostic;
use crate::game::{Game, Scenario};
use crate::gamefile::Loaded;
use crate::i18n::moves::Narrator;
use crate::i18n::{Catalog, ISOLATES, message, scenarios};
use crate::review::Purpose;
use crate::text::quoted;
use crate::{engine, json};

/// Print each scenario's moves
#[derive(clap::Args)]
#[command(before_help = "Examples:
  snakes trace
  snakes trace --preset classic --rolls \"6,4,1\"
  snakes trace --preset quiz --rolls \"3,4x,2\"
  snakes trace --set rules.dice_per_roll=2 --unset scenarios --rolls \"3+4,6+6\" --json")]
pub struct Trace {
    #[command(flatten)]
    game: GameArgs,
    /// Only the scenario with this id
    #[arg(long, value_name = "ID", conflicts_with = "rolls")]
    scenario: Option<String>,
    /// Play this tape from the start, such as 3,1,3; two dice are 3+4,6+6; 4x is answered wrong
    #[arg(long, value_name = "TAPE", allow_hyphen_values = true)]
    rolls: Option<String>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Trace {
    pub fn run(self) -> Outcome {
        let mut input = self.game.load()?;
        if let Some(rolls) = &self.rolls {
            input = input.with_rolls(rolls)?;
        }
        if let Some(id) = &self.scenario {
            keep_only(id, &mut input.loaded)?;
        }
        self.game.say_if_implied(&input.request);
        let game = input.reviewed(Purpose::Study)?.loaded.game;
        if game.scenarios.is_empty() {
            terminal::warn("This game has no scenario. Play a tape of your own with --rolls.");
        }
        if self.json {
            return terminal::print(json::tidy(&json!({ "scenarios": engine::traces(&game) })));
        }
        let tables: Vec<Vec<String>> = game.scenarios.iter().map(|scenario| table(&game, scenario)).collect();
        terminal::print_lines(tables.join(&String::new()))
    }
}

fn keep_only(id: &str, Loaded { game, spans, .. }: &mut Loaded) -> Result<(), Diagnostic> {
    let ids: Vec<&str> = game.scenarios.iter().map(|scenario| scenario.id.as_str()).collect();
    let index = ids.iter().position(|known| known.eq_ignore_ascii_case(id.trim()));
    let index = index
        .ok_or_else(|| Diagnostic::error(message!("problem-no-such-scenario", id = quoted(id))).suggesting(id, &ids))?;
    game.scenarios = vec![game.scenarios.swap_remove(index)];
    spans.scenarios = vec![spans.scenarios.swap_remove(index)];
    Ok(())
}

fn table(game: &Game, scenario: &Scenario) -> Vec<String> {
    let (trace, english) = (engine::trace(game, scenario), Catalog::english());
    let narrator = Narrator::of_tapes(game, &english);
    let mut rows = vec![narrator.headings()];
    for (number, played) in (1_usize..).zip(&trace.moves) {
        rows.push([number.to_string()].into_iter().chain(narrator.row(played).map(|cell| cell.text)).collect());
    }
    let staged = if scenario.is_staged() { "staged, " } else { "" };
    let heading =
        format!("{} ({}): {staged}{}", scenario.name, scenario.id, scenarios::setup(game, scenario, &english));
    // A terminal is shown no direction marks.
    let [heading, ending] = [heading, scenarios::ending(&trace, &english)].map(|line| line.replace(ISOLATES, ""));
    [vec![heading], terminal::columns(&rows), vec![ending]].concat()
}
