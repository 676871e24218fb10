//! What a file may say in place of a number or an object.

use chrono::{DateTime, FixedOffset, NaiveDateTime};
use serde::Serialize;
use shades_contracts::core::POINTS;
use shades_contracts::debris::{DebrisModel, DefenceModel};
use shades_contracts::sail::{Fabric, Hardware};

use crate::goods::Goods;
use crate::text::{keyword, same_keyword};

/// A thing that is known by name. Its name stands for it, and an object with its name starts from its
/// figures.
pub(crate) struct Preset {
    pub(crate) name: String,
    pub(crate) json: String,
}

/// The things of the type called `owner` among `goods`, and then the other built-in ones.
pub(crate) fn presets(owner: &str, goods: &Goods) -> Vec<Preset> {
    fn listed<T: Serialize>(own: &[T], built_in: &[T], name: fn(&T) -> &String) -> Vec<Preset> {
        let json = |thing| serde_json::to_string(thing).expect("plain data");
        let is_replaced = |it: &T| own.iter().any(|other| same_keyword(name(other), name(it)));
        let all = own.iter().chain(built_in.iter().filter(|it| !is_replaced(it)));
        all.map(|thing| Preset { name: name(thing).clone(), json: json(thing) }).collect()
    }
    match owner {
        "Hardware" => listed(&goods.shop.hardware, &Hardware::tiers(), |it| &it.name),
        "Fabric" => listed(&goods.fabrics, &Fabric::built_in(), |it| &it.name),
        "DebrisModel" => listed(&[], &DebrisModel::built_in(), |it| &it.name),
        "DefenceModel" => listed(&goods.defences, &DefenceModel::built_in(), |it| &it.name),
        _ => Vec::new(),
    }
}

/// The degrees of a compass point: `SW`, `south-west` or `southwesterly`.
pub fn bearing_of(point: &str) -> Option<f64> {
    let word: String = keyword(point).collect();
    let word = word.strip_suffix("erly").unwrap_or(&word).to_owned();
    let initials = ["north", "south", "east", "west"]
        .iter()
        .fold(word, |word, full| word.replace(full, &full[..1]));
    let place = POINTS.iter().position(|known| known.eq_ignore_ascii_case(&initials))?;
    Some(place as f64 * 360.0 / POINTS.len() as f64)
}

/// A date and time with its offset from UTC, or what is wrong with it. The seconds may be left out.
pub(super) fn time_of(text: &str) -> Result<DateTime<FixedOffset>, &'static str> {
    let text = text.trim().replace(['T', 't'], " ");
    let has_no_offset = |form| NaiveDateTime::parse_from_str(&text, form).is_ok();
    text.parse().or_else(|_| DateTime::parse_from_str(&text, "%F %R%#z")).map_err(|_| {
        if has_no_offset("%F %T%.f") || has_no_offset("%F %R") {
            "has no offset from UTC, so the sun's place is unknown"
        } else {
            "is not a date and time"
        }
    })
}
