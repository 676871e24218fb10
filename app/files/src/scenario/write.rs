//! Writing a scenario as short, clean JSON.

use std::path::Path;

use serde_json::Value;
use shades_contracts::game::Scenario;

use super::read::{Link, Loaded};
use crate::error::FileError;
use crate::json::{laid_out, presets, short_value};
use crate::kind::FileKind;
use crate::output::{Output, OutputKind};
use crate::pack::Goods;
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

/// Where an edited part goes, when it came from a file of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditedParts {
    /// Back into that file, for every scenario that names it.
    IntoTheirFiles,
    /// Into the scenario, which then stops naming that file.
    IntoTheScenario,
}

impl Loaded {
    /// The files of the parts that are different in `edited`.
    pub fn edited_files(&self, edited: &Scenario) -> Vec<&Path> {
        let links = self.links.iter().filter(|link| self.is_edited(link, edited));
        links.filter_map(|link| link.file.as_deref()).collect()
    }

    /// Saves `edited` over this scenario's file at `path`. Parts that were not edited keep their names,
    /// and what a job has from its pack stays there.
    pub fn save(
        &self,
        path: &Path,
        edited: &Scenario,
        parts: EditedParts,
    ) -> Result<(), FileError> {
        let own = self.job.as_ref().map(|job| job.own_part(path, &self.scenario, edited));
        let own = own.transpose()?;
        let mut whole = shortened(own.as_ref().unwrap_or(edited), self.goods.as_deref());
        let mut files = Vec::new();
        for link in &self.links {
            let part = &mut whole[link.kind.name()];
            match &link.file {
                _ if !self.is_edited(link, edited) => {}
                Some(file) if parts == EditedParts::IntoTheirFiles => {
                    files.push((
                        Output::claim(file, OutputKind::Json(link.kind))?,
                        if part.is_null() { "{}\n".into() } else { laid_out(part) },
                    ));
                }
                _ => continue,
            }
            *part = link.name.as_str().into();
        }
        if let Some(fields) = whole.as_object_mut() {
            fields.retain(|_, field| !field.is_null());
            if let Some(schema) = &self.schema {
                fields.shift_insert(0, "$schema".into(), schema.as_str().into());
            }
        }
        files.push((Output::claim(path, OutputKind::Json(FileKind::Scenario))?, laid_out(&whole)));
        // All are claimed first, so that one read-only file does not leave the parts at odds.
        files.into_iter().try_for_each(|(output, text)| output.write(text))
    }

    fn is_edited(&self, link: &Link, edited: &Scenario) -> bool {
        match link.kind {
            FileKind::Site => self.scenario.site != edited.site,
            FileKind::Storm => self.scenario.storm != edited.storm,
            _ => self.scenario.rig != edited.rig,
        }
    }
}

fn shortened(scenario: &Scenario, lent: Option<&Goods>) -> Value {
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
