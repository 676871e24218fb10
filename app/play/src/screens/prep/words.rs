//! The trade's things, in words that need no trade.

use shades_contracts::sail::{Fabric, Hardware};
use shades_ui::wording::{capitalised, percent};

use crate::screens::kg;

/// What the names of fittings and anchors mean. The first that a name holds is used.
const GLOSSARY: [(&str, &str); 9] = [
    ("carabiner", "a light clip with a spring gate"),
    ("rated", "a heavy steel loop, tested and stamped with its load"),
    ("shackle", "a steel loop that a screw pin closes"),
    ("fascia", "the thin board behind the gutter"),
    ("eave", "the roof's timber, where it overhangs the wall"),
    ("gum", "a tree, which sways and tugs on the sail"),
    ("hoist", "a rotary clothesline"),
    ("rafter", "one of the roof's timbers"),
    ("pergola", "a timber frame for vines"),
];

/// Such as "Fascia, the thin board behind the gutter".
pub(crate) fn named(name: &str) -> String {
    let lower = name.to_lowercase();
    let has = |word: &str| lower.split(' ').any(|it| it.trim_end_matches('s') == word);
    let meaning = GLOSSARY.iter().find(|(word, _)| has(word));
    capitalised(name) + &meaning.map(|(_, meaning)| format!(", {meaning}")).unwrap_or_default()
}

pub(super) fn fitting(hardware: &Hardware, is_bargain: bool) -> String {
    let most = kg(hardware.rating);
    match is_bargain {
        true => format!("Your bargain. Its stamp says that it holds a pull of {most} kg."),
        false => format!("{}. It holds a pull of {most} kg.", named(&hardware.name)),
    }
}

/// What a cloth is good and bad for, from its figures.
pub(super) fn cloth(fabric: &Fabric) -> String {
    const AIRY: f32 = 0.15;
    let shares = [(fabric.sun_through, "sun"), (fabric.hail_through, "hail")];
    let passing = shares.into_iter().filter(|(share, _)| *share > 0.0);
    let mut passing: Vec<_> =
        passing.map(|(share, what)| format!("{} of {what}", percent(share))).collect();
    if !passing.is_empty() && fabric.rain_through > 0.0 {
        passing.push("rain".into());
    }
    let is_airy = fabric.wind_relief >= AIRY;
    match passing.join(", ").as_str() {
        "" if fabric.rain_through == 0.0 => {
            "Stops everything, but pulls hardest and fills up.".into()
        }
        "" if is_airy => "Stops sun and hail and pulls little, but lets rain in.".into(),
        "" => "Stops sun and hail, but catches wind and lets rain in.".into(),
        passing if is_airy => format!("Pulls little, but lets in {passing}."),
        passing => format!("Catches wind, and lets in {passing}."),
    }
}
