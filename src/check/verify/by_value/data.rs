//! The player's data against the engine's.

use std::collections::BTreeSet;

use serde_json::{Map, Value, json};

use crate::text::shortened;

const MOVE_KEYS: [&str; 11] =
    ["actor", "from", "faces", "roll", "tentative", "landing", "answer", "via", "to", "next", "skipped"];
const EFFECT_KEYS: [&str; 7] = ["tentative", "landing", "answer", "via", "to", "then", "wrong"];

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

fn live_fault(found: &Value, right: &Value) -> Option<String> {
    let faces = |live: &Value| items(&live["faces"]).iter().map(number).collect::<Vec<_>>();
    if faces(found) != faces(right) {
        return Some("the die is not the game's".to_owned());
    }
    let mut compared = BTreeSet::new();
    let roll_fault = |roll: &String| {
        let columns = [found, right].map(|live| column(live, roll));
        compared.insert(columns).then_some(())?;
        let cells = |table: &str, row: usize| [&found[table][row][columns[0]], &right[table][row][columns[1]]];
        let effect_fault = |[own, other]: [&Value; 2]| {
            difference(&effect(found, number(own)), &effect(right, number(other)), &EFFECT_KEYS)
        };
        let of_square = (0..items(&right["moves"]).len())
            .find_map(|from| Some(format!("a roll of {roll} from {from}: {}", effect_fault(cells("moves", from))?)));
        of_square.or_else(|| {
            (0..items(&right["turns"]).len()).find_map(|streak| {
                let turns @ [own, other] = cells("turns", streak);
                let fault = difference(own, other, &["streak"]).or_else(|| effect_fault(turns.map(|it| &it["effect"])));
                Some(format!("a roll of {roll} after {streak} in a row: {}", fault?))
            })
        })
    };
    let handovers = || found.get("handovers").and_then(|_| difference(found, right, &["rolls", "handovers"]));
    let of_rolls = || right["columns"].as_object()?.keys().find_map(roll_fault);
    difference(found, right, &["dice", "start"]).or_else(handovers).or_else(of_rolls)
}

/// Up to version 0.2, two dice are looked up by their sum, with `=` after it for a double.
fn column(live: &Value, faces: &str) -> usize {
    let by_sum = || {
        let (first, second) = faces.split_once('+')?;
        let sum = first.parse::<usize>().ok()? + second.parse::<usize>().ok()?;
        live["columns"].get(format!("{sum}{}", if first == second { "=" } else { "" }))
    };
    live["columns"].get(faces).or_else(by_sum).map_or(usize::MAX, number)
}

/// The values of an effect, under [`EFFECT_KEYS`]. Up to version 0.2 it is a list, which names the squares that a token
/// goes back to.
fn effect(live: &Value, index: usize) -> Value {
    match &live["effects"][index] {
        Value::Array(old) if old.len() >= 5 => {
            let to = match old[3].as_str() {
                Some("from") => json!({ "back": 0 }),
                Some("began") => json!({ "back": 2 }),
                _ => old[3].clone(),
            };
            let then = if old[4] == true { json!([0, null]) } else { Value::Null };
            json!({ "tentative": old[0], "landing": old[1], "via": old[2], "to": to, "then": then })
        }
        new => {
            let mut values = Map::from_iter(EFFECT_KEYS.map(|key| (key.to_owned(), new[key].clone())));
            values["then"] = new.get("turn").map(|turn| json!([turn["streak"], turn["handover"]])).into();
            let wrong = new.get("wrong").map(number).filter(|&wrong| wrong < index && new["answer"] == "right");
            values["wrong"] = wrong
                .filter(|&wrong| live["effects"][wrong]["answer"] == "wrong")
                .map(|wrong| effect(live, wrong))
                .into();
            values.into()
        }
    }
}

/// The first of `keys` under which two objects differ.
fn difference(found: &Value, right: &Value, keys: &[&str]) -> Option<String> {
    keys.iter().find_map(|&key| mismatch(key, &found[key], &right[key]))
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
