//! The JSON Schema that editors use to check and complete a scenario.

use serde_json::{Value, json};
use shades_contracts::core::{Limit, POINTS, figure};
use shades_contracts::game::{Scenario, TABLE};

use crate::json::{BEARING_FIELDS, laid_out, presets, short_value};
use crate::shelves::{RIGS, SITES, STORMS};

/// The schema of a scenario file, as text.
pub fn scenario_schema() -> String {
    let mut schema = resolved_schema();
    schema["title"] = "SHADES scenario".into();
    for (owner, limits) in TABLE {
        let link = if *owner == "Scenario" { String::new() } else { format!("/$defs/{owner}") };
        for (field, limit) in *limits {
            if let Some(about) = schema.pointer_mut(&format!("{link}/properties/{field}")) {
                bound(about, *limit);
                let meaning = about["description"].as_str().unwrap_or_default();
                about["description"] = format!("{meaning} Range: {limit}.").into();
            }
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

fn bound(about: &mut Value, limit: Limit) {
    let is = |kind: &str| about["type"] == kind || about["type"][0] == kind;
    let is_vector = about.get("minItems").is_some();
    if is("array") && is_vector {
        bound(&mut about["items"], limit);
    } else if is("array") {
        about["maxItems"] = (limit.most as u64).into();
    } else if is("string") {
        about["maxLength"] = (limit.most as u64).into();
    } else {
        about["minimum"] = as_typed(limit.least);
        about["maximum"] = as_typed(limit.most);
    }
}

/// Adds what a file may say besides the resolved form.
fn add_file_forms(types: &mut Value) {
    let allow = |about: &mut Value, other: Value| {
        let description = about.as_object_mut().and_then(|about| about.shift_remove("description"));
        *about = json!({ "description": description, "anyOf": [about.take(), other] });
    };
    for (owner, field) in BEARING_FIELDS {
        if let Some(about) = types.pointer_mut(&format!("/{owner}/properties/{field}")) {
            allow(about, json!({ "enum": POINTS }));
        }
    }
    let empty = json!({ "type": "array", "maxItems": 0 });
    let optional = [
        ("Storm", "gusts"),
        ("Site", "player_start"),
        ("Site", "shed_door"),
        ("Site", "gate"),
        ("DebrisSpawn", "pos"),
        ("DebrisSpawn", "velocity"),
    ];
    for (owner, field) in optional {
        allow(&mut types[owner]["properties"][field], empty.clone());
    }
    types["Rig"]["properties"]["corners"]["anyOf"] =
        json!([{ "maxItems": 0 }, { "minItems": 4, "maxItems": 4 }]);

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
