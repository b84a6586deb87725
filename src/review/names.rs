//! What a message calls a game's scenarios and events.

use crate::game::{Event, Scenario};
use crate::i18n::{ENGLISH, Message, Value, message};
use crate::text::quoted;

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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::i18n::Catalog;

    #[test]
    fn every_event_has_a_name_and_a_file_is_told_its_keyword() {
        for event in Event::all() {
            let (name, keyword) = (Value::from(event_name(event)), quoted(event.word()));
            let [in_a_file, on_a_page] = [name.as_in_a_file(), name].map(|name| Catalog::english().show(name));
            assert_eq!(in_a_file, format!("{keyword} ({on_a_page})"));
        }
    }
}
