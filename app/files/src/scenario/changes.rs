//! What differs between two scenarios, in the words of their files.

use serde_json::Value;
use shades_contracts::game::Scenario;

use crate::json::short_value;

/// One field that differs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    /// The way to it, such as `rig`, `corners`, `low post`, `hardware`.
    pub path: Vec<String>,
    /// What it held.
    pub before: String,
    /// What it holds.
    pub after: String,
}

/// Each field that differs. A list that grew or shrank is one change.
pub fn scenario_changes(before: &Scenario, after: &Scenario) -> Vec<Change> {
    let mut changes = Vec::new();
    compare(&[], &short_value(before), &short_value(after), &mut changes);
    changes
}

fn compare(path: &[&str], before: &Value, after: &Value, changes: &mut Vec<Change>) {
    let is_a_product = matches!(path.last(), Some(&("hardware" | "fabric")));
    match (before, after) {
        _ if before == after => {}
        _ if is_a_product && before["name"] != after["name"] => {
            compare(path, &before["name"], &after["name"], changes);
        }
        (Value::Object(old), Value::Object(new)) => {
            for key in old.keys().chain(new.keys().filter(|key| !old.contains_key(*key))) {
                compare(&[path, &[key]].concat(), &before[key], &after[key], changes);
            }
        }
        (Value::Array(old), Value::Array(new)) if old.len() == new.len() && old[0].is_object() => {
            for (place, (old, new)) in old.iter().zip(new).enumerate() {
                let name = old["id"].as_str().or(old["anchor"].as_str());
                let name = name.map_or_else(|| (place + 1).to_string(), String::from);
                compare(&[path, &[&name]].concat(), old, new, changes);
            }
        }
        _ => changes.push(Change {
            path: path.iter().map(|&step| step.into()).collect(),
            before: in_words(before),
            after: in_words(after),
        }),
    }
}

fn in_words(value: &Value) -> String {
    match value {
        Value::Null => "none".into(),
        Value::String(text) => text.clone(),
        Value::Number(number) => number.as_f64().unwrap_or_default().to_string(),
        Value::Array(items) if items.first().is_none_or(Value::is_object) => {
            format!("{} listed", items.len())
        }
        other => other.to_string(),
    }
}
