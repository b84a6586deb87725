//! One sentence, for two readers: one who writes the game file, and one who only sees the editor.

use crate::diagnostic::{Diagnostic, Level};
use crate::game::{Event, Scenario};
use crate::text::quoted;
use crate::wording::{ENGLISH, Message, Value, message};

/// How a sentence names things.
#[derive(Clone, Copy)]
pub enum Voice {
    /// By the ids and keywords of a game file.
    File,
    /// As a page does.
    Plain,
}

pub fn voiced(level: Level, sentence: impl Fn(Voice) -> Message) -> Diagnostic {
    Diagnostic::said(level, sentence(Voice::Plain))
}

impl Voice {
    pub fn scenario(self, scenario: &Scenario) -> String {
        quoted(&scenario.id)
    }

    pub fn event(self, event: Event) -> Message {
        event_name(event)
    }

    pub fn events(self, events: &[Event]) -> Value {
        any_event(events).as_in_a_file()
    }
}

pub fn scenario_name(scenario: &Scenario) -> Value {
    Value::named(quoted(&scenario.name), quoted(&scenario.id))
}

pub fn event_name(event: Event) -> Message {
    let name = ENGLISH.message(&format!("problem-event-{}", event.word()));
    let with_keyword = message!("problem-event-with-keyword", name = name.clone(), keyword = event.word());
    message!("problem-event", name = Value::named(name, with_keyword))
}

/// Each different event once, joined by "or".
pub fn any_event(events: &[Event]) -> Value {
    let different = events.iter().enumerate().filter(|&(index, event)| !events[..index].contains(event));
    Value::list("list-or", different.map(|(_, &event)| event_name(event)))
}
