//! The JSON Schema that editors use to check and complete a scenario.

use serde_json::{Value, json};
use shades_contracts::core::limits::BEARING;
use shades_contracts::core::{Declared, Field, Kind, Limit, POINTS, figure};
use shades_contracts::game::Scenario;
use shades_contracts::sail::CORNER_COUNT;

use crate::json::{laid_out, presets, short_value};
use crate::shelves::{RIGS, SITES, STORMS};

/// The schema of a scenario file, as text.
pub fn scenario_schema() -> String {
    let mut schema = resolved_schema();
    schema["title"] = "SHADES scenario".into();
    let mut records = Scenario::declaration().records();
    records.sort_by_key(|record| record.type_name);
    records.dedup_by_key(|record| record.type_name);
    for record in records {
        let owner = match record.type_name {
            "Scenario" => &mut schema,
            name => &mut schema["$defs"][name],
        };
        for field in record.fields() {
            publish(field, &mut owner["properties"][field.key]);
        }
    }
    schema["properties"]["$schema"] =
        json!({ "description": "Where an editor finds this schema.", "type": "string" });
    add_file_forms(&mut schema["$defs"]);
    // A `Schema` writes its keywords in the customary order.
    laid_out(&short_value(&schemars::Schema::try_from(schema).expect("it is an object")))
}

/// The schema of the contracts' own types, in which every name is already looked up.
pub(crate) fn resolved_schema() -> Value {
    let mut schema = schemars::schema_for!(Scenario).to_value();
    narrow_numbers(&mut schema);
    schema
}

/// schemars widens each `f32` default, which makes 0.34 into 0.3400000036.
fn narrow_numbers(value: &mut Value) {
    match value {
        Value::Number(number) if number.is_f64() => {
            *value = as_typed(number.as_f64().unwrap_or_default())
        }
        Value::Array(items) => items.iter_mut().for_each(narrow_numbers),
        Value::Object(fields) => fields.values_mut().for_each(narrow_numbers),
        _ => {}
    }
}

fn as_typed(number: f64) -> Value {
    figure(number).parse().unwrap_or(number).into()
}

/// Puts a field's range into the standard keywords, and adds what a file may say in its place.
fn publish(field: &Field, about: &mut Value) {
    if let Some(limit) = field.limit {
        about.as_object_mut().map(|about| about.shift_remove(Limit::KEYWORD));
        about["description"] = format!("{} Range: {limit}.", field.meaning).into();
        bound(field, about, limit);
    }
    if field.limit == Some(BEARING) {
        allow(about, json!({ "enum": POINTS }));
    }
    if field.is_optional && matches!(field.kind, Kind::Vector(..) | Kind::Record(_)) {
        allow(about, json!({ "type": "array", "maxItems": 0 }));
    }
}

fn bound(field: &Field, about: &mut Value, limit: Limit) {
    match &field.kind {
        Kind::Span(part) | Kind::Vector(_, part) => bound(part, &mut about["items"], limit),
        Kind::List(_) => about["maxItems"] = (limit.most as u64).into(),
        Kind::Text => about["maxLength"] = (limit.most as u64).into(),
        _ => (about["minimum"], about["maximum"]) = (as_typed(limit.least), as_typed(limit.most)),
    }
}

fn allow(about: &mut Value, other: Value) {
    let description = about.as_object_mut().and_then(|about| about.shift_remove("description"));
    *about = json!({ "description": description, "anyOf": [about.take(), other] });
}

/// Adds the names and paths that a file may give in place of an object.
fn add_file_forms(types: &mut Value) {
    let ring = json!({ "minItems": CORNER_COUNT.start(), "maxItems": CORNER_COUNT.end() });
    types["Rig"]["properties"]["corners"]["anyOf"] = json!([{ "maxItems": 0 }, ring]);
    types["RigSail"]["properties"]["corners"]["allOf"] = json!([ring]);
    types["RigSail"]["required"] = json!(["corners"]);

    let names_of = |owner| {
        presets(owner, &Default::default())
            .into_iter()
            .map(|preset| preset.name)
            .collect::<Vec<_>>()
    };
    let is_built_in = json!({ "properties": { "name": { "enum": names_of("Hardware") } } });
    types["Hardware"]["required"] = json!(["name"]);
    types["Hardware"]["anyOf"] = json!([{ "required": ["cost", "rating"] }, is_built_in]);
    for owner in ["Hardware", "Fabric", "DebrisModel", "DefenceModel"] {
        allow(&mut types[owner], json!({ "enum": names_of(owner) }));
    }
    for (owner, shelf) in [("Site", &SITES), ("Storm", &STORMS), ("Rig", &RIGS)] {
        let description = "The name of a built-in one, or a path from this file's folder.";
        allow(
            &mut types[owner],
            json!({ "description": description, "type": "string", "examples": shelf.names() }),
        );
    }
}
