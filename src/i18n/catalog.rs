//! One language's sentences, with an author's own over them.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

use fluent_bundle::types::{FluentNumber, FluentNumberOptions};
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use unic_langid::{CharacterDirection, LanguageIdentifier};

use super::format::marks::{Marks, regional_phrases};
use super::format::spanish;
use super::{ENGLISH, Language, Message, Value, phrase, say};
use crate::game::{Game, Players, seat_letter};

/// Fluent's number formatter cannot know a catalog's marks. So it writes each number between two of this
/// noncharacter, and [`Catalog::render`] adds the marks.
const NUMBER: char = '\u{fdd0}';

/// They open and close a text whose direction is its own.
pub const ISOLATES: [char; 2] = ['\u{2068}', '\u{2069}'];

#[derive(Clone)]
pub struct Catalog {
    bundle: Rc<FluentBundle<Arc<FluentResource>>>,
    marks: Marks,
    is_right_to_left: bool,
}

impl Catalog {
    /// In the game's language, with its phrases.
    pub fn of(game: &Game) -> Self {
        Self::new(&game.language, &game.phrases)
    }

    pub fn english() -> Self {
        Self::in_language(ENGLISH.tag)
    }

    pub fn in_language(tag: &str) -> Self {
        Self::new(tag, &BTreeMap::new())
    }

    pub fn new(tag: &str, phrases: &BTreeMap<String, String>) -> Self {
        // One page or one edit asks for the same few many times, and each takes long to put together.
        const MOST_KEPT: usize = 16;
        thread_local!(static PLAIN: RefCell<BTreeMap<String, Catalog>> = RefCell::default());
        let known = PLAIN.with_borrow(|plain| plain.get(tag).filter(|_| phrases.is_empty()).cloned());
        known.unwrap_or_else(|| {
            let fresh = Self::assembled(tag, phrases);
            if phrases.is_empty() && PLAIN.with_borrow(BTreeMap::len) < MOST_KEPT {
                PLAIN.with_borrow_mut(|plain| plain.insert(tag.to_owned(), fresh.clone()));
            }
            fresh
        })
    }

    fn assembled(tag: &str, phrases: &BTreeMap<String, String>) -> Self {
        let locale: LanguageIdentifier = tag.parse().unwrap_or_default();
        let is_right_to_left = locale.character_direction() == CharacterDirection::RTL;
        let mut bundle = FluentBundle::new(vec![locale]);
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => Some(format!("{NUMBER}{}{NUMBER}", number.as_string())),
            _ => None,
        }));
        let shipped = [ENGLISH].into_iter().chain(Language::serving(tag)).map(|language| language.resource().clone());
        let parsed = |id: &str, pattern: &str| phrase::parse(id, pattern).ok().map(Arc::new);
        let regional = regional_phrases(tag).filter_map(|(id, pattern)| parsed(id, pattern));
        let own = phrases.iter().filter_map(|(id, pattern)| parsed(id, pattern));
        for resource in shipped.chain(regional).chain(own) {
            bundle.add_resource_overriding(resource);
        }

        let mut catalog = Self { bundle: Rc::new(bundle), marks: Marks::default(), is_right_to_left };
        catalog.marks = Marks::from_samples(&say!(catalog, "number-thousand"), &say!(catalog, "number-long"));
        catalog
    }

    pub fn say(&self, message: &Message) -> String {
        let values = message.values.iter().map(|(name, value)| (*name, self.fluent_value(value)));
        self.render(message.id, &values.collect())
    }

    /// A message whose variables are left as `{slots}`, but for those that it gives.
    pub fn template(&self, message: &Message) -> String {
        let slots = phrase::variables_of(message.id).into_iter().map(|name| (name, format!("{{{name}}}").into()));
        let values = message.values.iter().map(|(name, value)| (*name, self.fluent_value(value)));
        self.render(message.id, &slots.chain(values).collect())
    }

    /// A message with no variables, by an id that is not known until the program runs.
    pub fn text(&self, id: &str) -> String {
        self.render(id, &FluentArgs::new())
    }

    /// A value on its own, such as a [`Count`](super::Count).
    pub fn show(&self, value: impl Into<Value>) -> String {
        match value.into() {
            Value::Number { value, places } => self.marks.applied_to(&format!("{value:.places$}")),
            Value::Text(text) => text,
            Value::Named { on_a_page, .. } => self.show(*on_a_page),
            Value::Message(message) => self.say(&message),
            Value::Series(items) => self.series(&items.into_iter().map(|item| self.show(item)).collect::<Vec<_>>()),
        }
    }

    /// A name or other text of an author's, fit to stand inside a sentence that may run the other way.
    pub fn isolated(&self, text: &str) -> String {
        let is_right_to_left =
            |c| matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fefc}' | '\u{202a}'..='\u{202e}');
        if self.is_right_to_left || text.contains(is_right_to_left) {
            format!("{}{text}{}", ISOLATES[0], ISOLATES[1])
        } else {
            text.to_owned()
        }
    }

    /// The players' names by seat, for a game that gives none. If an author's phrase lacks a different name for
    /// each seat, they are the seats' letters.
    pub fn default_names(&self) -> Vec<String> {
        let listed = say!(self, "players-default-names");
        let names: Vec<String> = listed.split([',', '،', '，', '、']).map(|name| name.trim().to_owned()).collect();
        let is_sound = |seat: usize| {
            let name: Option<&String> = names.get(seat).filter(|name| !names[..seat].contains(name));
            name.is_some_and(|name| (1..=Players::LONGEST_NAME).contains(&name.chars().count()))
        };
        let are_sound = (0..Players::MOST).all(is_sound);
        (0..Players::MOST).map(|seat| if are_sound { names[seat].clone() } else { seat_letter(seat) }).collect()
    }

    pub fn is_right_to_left(&self) -> bool {
        self.is_right_to_left
    }

    fn fluent_value(&self, value: &Value) -> FluentValue<'static> {
        match value {
            Value::Text(text) => text.replace(NUMBER, "\u{fffd}").into(),
            Value::Message(_) | Value::Series(_) | Value::Named { .. } => self.show(value.clone()).into(),
            &Value::Number { value, places } => {
                let options = FluentNumberOptions {
                    minimum_fraction_digits: (places > 0).then_some(places),
                    ..FluentNumberOptions::default()
                };
                FluentValue::Number(FluentNumber::new(value, options))
            }
        }
    }

    fn render(&self, id: &str, values: &FluentArgs) -> String {
        let pattern = self.bundle.get_message(id).and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "the catalog has no message {id}");
        let Some(pattern) = pattern else { return id.to_owned() };
        let mut faults = Vec::new();
        let text = self.bundle.format_pattern(pattern, Some(values), &mut faults);
        debug_assert!(faults.is_empty(), "{id}: {faults:?}");
        // A catalog wraps its long lines.
        let mut text = text.replace('\n', " ");
        if self.bundle.locales[0].language == "es" {
            let texts = values.iter().filter_map(|(_, value)| match value {
                FluentValue::String(text) => Some(&**text),
                _ => None,
            });
            text = texts.fold(text, spanish::fitted_to);
        }
        let parts = text.split(NUMBER).zip([false, true].into_iter().cycle());
        parts.map(|(part, is_number)| if is_number { self.marks.applied_to(part) } else { part.to_owned() }).collect()
    }
}
