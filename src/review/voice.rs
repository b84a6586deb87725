//! One sentence, for two readers: one who writes the game file, and one who only sees the editor.

use crate::diagnostic::{Diagnostic, Level};
use crate::game::{Event, Scenario, Square};
use crate::text::quoted;
use crate::wording::{Message, Value, message};

/// A list of squares is cut short after this many runs.
const MOST_RUNS: usize = 20;

/// How a sentence names things.
#[derive(Clone, Copy)]
pub enum Voice {
    /// By the ids and keywords of a game file.
    File,
    /// As a page does.
    Plain,
}

pub fn voiced(level: Level, sentence: impl Fn(Voice) -> Message) -> Diagnostic {
    Diagnostic::said(level, sentence(Voice::File)).plainly(sentence(Voice::Plain))
}

impl Voice {
    pub fn scenario(self, scenario: &Scenario) -> String {
        quoted(match self {
            Self::File => &scenario.id,
            Self::Plain => &scenario.name,
        })
    }

    pub fn event(self, event: Event) -> Message {
        match self {
            Self::File => message!("problem-event-with-keyword", name = event_name(event), keyword = event.word()),
            Self::Plain => event_name(event),
        }
    }

    /// Each different event once, joined by "or".
    pub fn events(self, events: &[Event]) -> Value {
        let mut different: Vec<Event> = Vec::new();
        events.iter().for_each(|&event| different.extend((!different.contains(&event)).then_some(event)));
        Value::list("list-or", different.into_iter().map(|event| self.event(event)))
    }
}

/// What an event is called for someone who does not know its keyword.
pub fn event_name(event: Event) -> Message {
    message!(match event {
        Event::Pass => "problem-event-pass",
        Event::Overshoot => "problem-event-overshoot",
        Event::Exact => "problem-event-exact",
        Event::Climb => "problem-event-climb",
        Event::Slide => "problem-event-slide",
        Event::Chain => "problem-event-chain",
        Event::NoChain => "problem-event-no-chain",
        Event::Endpoint => "problem-event-endpoint",
        Event::Waiting => "problem-event-waiting",
        Event::Penalty => "problem-event-penalty",
        Event::Share => "problem-event-share",
        Event::Six => "problem-event-six",
        Event::Again => "problem-event-again",
        Event::Win => "problem-event-win",
    })
}

/// Ascending squares, with runs folded: `1, 3 to 9 or 12`.
pub fn any_square(squares: &[Square]) -> Value {
    let runs = squares.chunk_by(|a, b| a + 1 == *b).flat_map(|run| match *run {
        [first, _, .., last] => vec![message!("list-range", first = first, last = last).into()],
        _ => run.iter().map(|&square| square.into()).collect(),
    });
    let mut runs: Vec<Value> = runs.collect();
    if runs.len() > MOST_RUNS {
        runs.splice(MOST_RUNS - 1..runs.len() - 1, ["...".into()]);
    }
    Value::list("list-or", runs)
}
