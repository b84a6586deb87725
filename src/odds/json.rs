//! The odds as `analyze --json` prints them.

use serde::Serialize;
use serde_json::{Map, Value, json};

use super::{Figure, Odds};

/// Why each figure that is null is so, by its path.
#[derive(Default)]
struct Reasons(Map<String, Value>);

impl Reasons {
    fn or_null(&mut self, path: &str, figure: Figure<impl Serialize>) -> Value {
        figure.map(|value| crate::json::value(&value)).unwrap_or_else(|why| {
            self.0.entry(path).or_insert_with(|| why.to_string().into());
            Value::Null
        })
    }
}

impl Odds {
    pub fn to_json(&self) -> Value {
        let mut reasons = Reasons::default();
        let shortest = self.shortest_game.as_ref().map_err(|why| *why);
        let listed = self.length.as_ref().map_err(|why| *why).and_then(|length| length.listed());
        let mut json = json!({
            "finish_probability": reasons.or_null("finish_probability", self.finish_probability),
            "traps": self.traps,
            "fewest_rolls": reasons.or_null("fewest_rolls", shortest.map(Vec::len)),
            "shortest_game": reasons.or_null("shortest_game", shortest),
            "rolls": { "mean": reasons.or_null("rolls.mean", self.mean_rolls) },
            "turns": {
                "mean": reasons.or_null("turns.mean", self.mean_turns),
                "variance": reasons.or_null("turns.variance", self.variance),
                "median": reasons.or_null("turns.median", self.median),
                "mode": reasons.or_null("turns.mode", self.mode),
                "tail": reasons.or_null("turns.tail", listed.map(|(_, tail)| tail)),
            },
            "match": {
                "win_probability": Value::from_iter(
                    self.win_chances.iter().map(|&chance| reasons.or_null("match.win_probability", chance)),
                ),
                "mean_turns": reasons.or_null("match.mean_turns", self.match_turns),
                "mean_questions": reasons.or_null("match.mean_questions", self.match_questions),
                "usual_turns": self.usual_turns.map(|turns| reasons.or_null("match.usual_turns", turns)),
            },
        });
        if let Some(exact) = &self.exact_means {
            for (index, unit) in ["rolls", "turns"].into_iter().enumerate() {
                let fraction = exact.as_ref().map(|means| means[index].to_string()).map_err(|why| *why);
                json[unit]["mean_exact"] = reasons.or_null(&format!("{unit}.mean_exact"), fraction);
            }
        }
        // The long lists are moved in, because `json!` would copy them.
        json["turns"]["distribution"] = reasons.or_null("turns.distribution", listed.map(|(chances, _)| chances));
        json["connections"] = Value::from_iter(self.uses.iter().map(|&(connection, uses)| {
            json!({ "from": connection.from, "to": connection.to, "mean_uses": reasons.or_null("connections.mean_uses", uses) })
        }));
        json["squares"] = Value::from_iter(self.squares.iter().map(|odds| {
            json!({
                "square": odds.square,
                "mean_visits": reasons.or_null("squares.mean_visits", odds.visits),
                "mean_turns_left": reasons.or_null("squares.mean_turns_left", odds.turns_left),
            })
        }));
        json["reasons"] = reasons.0.into();
        json
    }
}
