//! The keys of a game file. They are declared once, by the types of `game`, and found here through the schema.

use std::sync::LazyLock;

use serde_json::Value;

use crate::game::file;

pub struct Key {
    /// The nearest key above it, or `""` at the top level.
    pub section: &'static str,
    pub name: &'static str,
    pub holds_a_list: bool,
    /// Whether its value, or each entry of that, may be any text.
    pub holds_words: bool,
}

static SCHEMA: LazyLock<Value> = LazyLock::new(file::schema);
static KEYS: LazyLock<Vec<Key>> = LazyLock::new(|| inside("", &SCHEMA));

pub fn of(section: &str) -> Vec<&'static str> {
    KEYS.iter().filter(|key| key.section == section).map(|key| key.name).collect()
}

/// The outermost key with this name.
pub fn named(name: &str) -> Option<&'static Key> {
    KEYS.iter().find(|key| key.name == name)
}

/// The last key on a path. The other steps are squares, ids and positions.
pub fn last_on(path: &[String]) -> Option<&'static Key> {
    path.iter().fold(None, |last, step| {
        let section = last.map_or("", |key: &Key| key.name);
        KEYS.iter().find(|key| key.section == section && key.name == step).or(last)
    })
}

fn inside(section: &'static str, schema: &'static Value) -> Vec<Key> {
    let properties = || forms(schema).into_iter().filter_map(|form| form["properties"].as_object()).flatten();
    let is_words =
        |form: &Value| has_type(form, "string") && ["const", "enum", "pattern"].iter().all(|it| form[it].is_null());
    let own = properties().map(|(name, value)| Key {
        section,
        name,
        holds_a_list: value["anyOf"].as_array().into_iter().flatten().chain([value]).any(|it| has_type(it, "array")),
        holds_words: forms(value).into_iter().any(is_words),
    });
    own.chain(properties().flat_map(|(name, value)| inside(name, value))).collect()
}

/// A schema, its alternatives, and those of the entries that it lists or maps.
fn forms(schema: &Value) -> Vec<&Value> {
    let alternatives = schema["anyOf"].as_array().into_iter().flatten();
    let by_square = schema["patternProperties"].as_object().into_iter().flat_map(|map| map.values());
    let inner = alternatives.chain(by_square).chain([&schema["items"], &schema["additionalProperties"]]);
    [schema].into_iter().chain(inner.filter(|form| form.is_object()).flat_map(forms)).collect()
}

fn has_type(schema: &Value, name: &str) -> bool {
    schema["type"] == name || schema["type"][0] == name
}
