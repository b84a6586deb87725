//! The player's data against the engine's.

use serde_json::Value;

use crate::text::shortened;

const MOVE_KEYS: [&str; 9] = ["actor", "from", "faces", "roll", "tentative", "landing", "via", "to", "next"];
const EFFECT_KEYS: [&str; 5] = ["tentative", "landing", "via", "to", "wins"];

pub fn faults(found: &Value, right: &Value) -> Vec<String> {
    if found.is_null() {
        return Vec::new();
    }
    let mut faults = Vec::from_iter(difference(found, right, &["names"]));
    if items(&found["scenarios"]).len() != items(&right["scenarios"]).len() {
        faults.push("the number of scenarios is not the game's".to_owned());
    }
    for (found, right) in items(&found["scenarios"]).iter().zip(items(&right["scenarios"])) {
        let place = format!("scenario {}", right["id"]);
        faults.extend(difference(found, right, &["id", "start", "first"]).map(|fault| format!("{place}: {fault}")));
        let (found, right) = (items(&found["moves"]), items(&right["moves"]));
        if found.len() != right.len() {
            faults.push(format!("{place} has {} moves, but should have {}", found.len(), right.len()));
        }
        faults.extend((1..).zip(found.iter().zip(right)).filter_map(|(number, (found, right))| {
            Some(format!("{place}, move {number}: {}", difference(found, right, &MOVE_KEYS)?))
        }));
    }
    faults.extend(live_fault(&found["live"], &right["live"]).map(|fault| format!("the live game: {fault}")));
    faults
}

fn live_fault<'a>(found: &'a Value, right: &'a Value) -> Option<String> {
    let faces = |live: &Value| items(&live["faces"]).iter().map(number).collect::<Vec<_>>();
    if faces(found) != faces(right) {
        return Some("the die is not the game's".to_owned());
    }
    let roll_fault = |roll: &String| {
        let cell = |live: &'a Value, table: &str, row: usize| &live[table][row][number(&live["columns"][roll])];
        let effect = |live: &'a Value, index: &Value| &live["effects"][number(index)];
        let of_square = (0..items(&right["moves"]).len()).find_map(|from| {
            let [found, right] = [found, right].map(|live| effect(live, cell(live, "moves", from)));
            Some(format!("a roll of {roll} from {from}: {}", effect_difference(found, right)?))
        });
        of_square.or_else(|| {
            (0..items(&right["turns"]).len()).find_map(|streak| {
                let turns = [found, right].map(|live| cell(live, "turns", streak));
                let penalties = [effect(found, &turns[0]["effect"]), effect(right, &turns[1]["effect"])];
                let fault = difference(turns[0], turns[1], &["streak"])
                    .or_else(|| effect_difference(penalties[0], penalties[1]));
                Some(format!("a roll of {roll} after {streak} in a row: {}", fault?))
            })
        })
    };
    difference(found, right, &["dice", "start"]).or_else(|| right["columns"].as_object()?.keys().find_map(roll_fault))
}

/// The first of `keys` under which two objects differ.
fn difference(found: &Value, right: &Value, keys: &[&str]) -> Option<String> {
    keys.iter().find_map(|&key| mismatch(key, &found[key], &right[key]))
}

fn effect_difference(found: &Value, right: &Value) -> Option<String> {
    EFFECT_KEYS.iter().enumerate().find_map(|(index, key)| mismatch(key, &found[index], &right[index]))
}

fn mismatch(key: &str, found: &Value, right: &Value) -> Option<String> {
    let shown = |value: &Value| shortened(&value.to_string(), 60);
    (found != right).then(|| format!("\"{key}\" is {}, but should be {}", shown(found), shown(right)))
}

fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// A number, in quotes or not. Anything else becomes an index that finds nothing.
fn number(value: &Value) -> usize {
    value
        .as_u64()
        .or_else(|| value.as_str()?.parse().ok())
        .and_then(|number| number.try_into().ok())
        .unwrap_or(usize::MAX)
}
