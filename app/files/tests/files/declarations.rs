//! Every field is declared in full, and the manual's tables are made from the declarations.

use std::collections::BTreeMap;

use serde_json::Value;
use shades_contracts::core::{Declared, Field, Kind, figure};
use shades_contracts::sail::MembraneCase;
use shades_planner::Survey;

use super::*;

const MANUAL: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/files.md");
const RENEW: &str = "RENEW=1 cargo test --workspace --test files manual";

fn records() -> BTreeMap<&'static str, &'static Field> {
    let files = [Scenario::declaration(), Survey::declaration(), MembraneCase::declaration()];
    files.into_iter().flat_map(Field::records).map(|record| (record.type_name, record)).collect()
}

#[test]
fn every_number_and_list_has_a_range() {
    let mut lacking = Vec::new();
    for (owner, record) in records() {
        for field in record.fields() {
            let is_number = matches!(field.item().kind, Kind::Number | Kind::Whole);
            let is_list = matches!(field.kind, Kind::List(_));
            if (is_number && field.item().limit.is_none()) || (is_list && field.limit.is_none()) {
                lacking.push(format!("{owner}.{}", field.key));
            }
        }
    }
    // A defence has three levels, and a sail has three to six corners. Each has a check of its own.
    lacking.retain(|name| {
        !["DefenceModel.levels", "Rig.corners", "RigSail.corners"].contains(&name.as_str())
    });
    assert!(lacking.is_empty(), "give {lacking:?} a range: #[schemars(transform = within(..))]");
}

/// The manual has `<!-- fields of TYPE -->` before each table, and an empty line after it.
#[test]
fn the_manual_has_the_table_of_every_type() {
    let manual = fs::read_to_string(MANUAL).unwrap().replace("\r\n", "\n");
    let mut renewed = manual.clone();
    for (owner, record) in records() {
        let marker = format!("<!-- fields of {owner} -->\n");
        let (before, rest) = (renewed.split_once(&marker))
            .unwrap_or_else(|| panic!("put {marker} in docs/files.md, and run {RENEW}"));
        let after: String =
            rest.split_inclusive('\n').skip_while(|it| it.starts_with('|')).collect();
        let rows: String = record.fields().iter().map(row).collect();
        let heading = "| Field | Default | Range | Meaning |\n|---|---|---|---|\n";
        renewed = format!("{before}{marker}{heading}{rows}{after}");
    }
    match std::env::var_os("RENEW") {
        Some(_) => fs::write(MANUAL, renewed).unwrap(),
        None => assert!(manual == renewed, "docs/files.md is stale, so run {RENEW}"),
    }
}

fn row(field: &Field) -> String {
    let default = match (field.is_required, &field.kind, field.default) {
        (true, ..) => "required".into(),
        (_, Kind::Record(_), Value::Null) if !field.is_optional => "see below".into(),
        (.., default) => told(default),
    };
    let words = match &field.item().kind {
        Kind::Choice(words) => words.iter().map(|(word, _)| format!("`{word}`")).collect(),
        _ => Vec::new(),
    };
    let range = Vec::from_iter(field.limit.iter().map(ToString::to_string).chain(words)).join(", ");
    let meaning = field.meaning.trim_end_matches('.');
    format!("| `{}` | {default} | {range} | {meaning} |\n", field.key).replace("  ", " ")
}

fn told(default: &Value) -> String {
    let number = |value: &Value| value.as_f64().map(figure);
    let told = match default {
        Value::Null => Some("none".into()),
        Value::Array(items) if items.is_empty() => Some("none".into()),
        Value::Array(items) => {
            let parts: Option<Vec<_>> = items.iter().map(number).collect();
            parts.map(|parts| format!("`[{}]`", parts.join(", ")))
        }
        Value::Object(fields) if (2..=4).contains(&fields.len()) => {
            let plain = |it: &Value| number(it).or(it.as_str().map(Into::into));
            let parts = fields.iter().map(|(key, it)| Some(format!("{key} {}", plain(it)?)));
            parts.collect::<Option<Vec<_>>>().map(|parts| parts.join(", "))
        }
        Value::Object(_) => None,
        other => Some(format!("`{}`", number(other).unwrap_or(other.to_string()))),
    };
    told.unwrap_or("see below".into())
}
