//! Writing a scenario as short, clean JSON.

use std::path::Path;

use serde_json::Value;
use shades_contracts::game::Scenario;

use crate::error::FileError;
use crate::goods::Goods;
use crate::json::{laid_out, presets, short_value};
use crate::kind::FileKind;
use crate::output::{Output, OutputKind};
use crate::schema::resolved_schema;

/// `scenario` as the text of a file that stands alone and reads back equal. Defaults are left out, and
/// built-in hardware and fabric go by name.
pub fn scenario_json(scenario: &Scenario) -> String {
    json_among(scenario, None)
}

/// The same for a file that is lent a pack's `goods`, which then go by name too.
pub(crate) fn json_among(scenario: &Scenario, goods: Option<&Goods>) -> String {
    laid_out(&shortened(scenario, goods))
}

/// Saves [`scenario_json`] at `path`, atomically. It replaces a scenario, and nothing else.
pub fn write_scenario(path: &Path, scenario: &Scenario) -> Result<(), FileError> {
    Output::claim(path, OutputKind::Json(FileKind::Scenario))?.write(scenario_json(scenario))
}

pub(crate) fn shortened(scenario: &Scenario, lent: Option<&Goods>) -> Value {
    let own = Goods::only(scenario.shop.clone());
    let goods = lent.unwrap_or(&own);
    let mut kept = goods.taken_from(scenario);
    if lent.is_none() {
        kept.shop = own.shop.clone();
    }
    let (schema, mut value) = (resolved_schema(), short_value(&kept));
    shorten(&mut value, &schema, &schema["$defs"], goods);
    // Left out, a spare's price is the shop's, which need not be the schema's default.
    let price = scenario.tuning.prices.spare;
    if price != goods.shop.spare().cost {
        value["tuning"]["prices"]["spare"] = short_value(&price);
    }
    value
}

/// Removes from `value` what a reader would fill in. The `schema` knows each field's default.
fn shorten(value: &mut Value, schema: &Value, types: &Value, goods: &Goods) {
    // What may be left out is a choice of its type or null.
    let link = schema["$ref"].as_str().or(schema["anyOf"][0]["$ref"].as_str());
    let owner = link.and_then(|link| link.rsplit('/').next());
    let schema = owner.map_or(schema, |owner| &types[owner]);
    // A shop's own list starts from the built-in things.
    let built_in = (owner == Some("Shop")).then(Goods::default);
    let goods = built_in.as_ref().unwrap_or(goods);
    let presets = presets(owner.unwrap_or_default(), goods);
    let preset = presets.iter().find(|preset| value["name"] == *preset.name);
    let preset = preset.and_then(|preset| serde_json::from_str::<Value>(&preset.json).ok());
    if preset.as_ref() == Some(value) {
        *value = value["name"].take();
    }

    match value {
        Value::Array(items) => {
            items.iter_mut().for_each(|item| shorten(item, &schema["items"], types, goods))
        }
        Value::Object(fields) => fields.retain(|key, field| {
            let about = &schema["properties"][key];
            let default = preset.as_ref().map_or(&about["default"], |preset| &preset[key]);
            let is_needed = field != default || (key == "name" && !presets.is_empty());
            shorten(field, about, types, goods);
            is_needed
        }),
        _ => {}
    }
}
