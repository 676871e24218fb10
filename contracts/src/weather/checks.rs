//! What can be wrong with a storm.

use super::{GUST_LENGTH, GUST_WARNING, PlacedGust, Storm};
use crate::core::Findings;
use crate::debris::DebrisModel;

pub(crate) fn check_storm(storm: &Storm, found: &mut Findings) {
    found.limits("storm", storm);
    found.all("storm.wind", &storm.wind);
    check_order("storm.wind", storm.wind.iter().map(|key| key.t), found);
    for (path, keys) in [("storm.rain", &storm.rain), ("storm.hail", &storm.hail)] {
        found.all(path, keys);
        check_order(path, keys.iter().map(|key| key.t), found);
    }

    if let Some(gusts) = &storm.gusts {
        found.limits("storm.gusts", gusts);
        for (field, [least, most]) in [("power", gusts.power), ("gap", gusts.gap)] {
            if least > most {
                let message = format!("[{least}, {most}] runs backwards; expected [least, most]");
                found.add(
                    &format!("storm.gusts.{field}"),
                    message,
                    format!("write [{most}, {least}]"),
                );
            }
        }
    }
    found.all("storm.placed_gusts", &storm.placed_gusts);
    check_spacing(&storm.placed_gusts, found);

    found.all("storm.gaps", &storm.gaps);
    found.each("storm.shelters", &storm.shelters, |found, path, shelter| {
        if shelter.top <= shelter.bottom {
            let message =
                format!("{} m is not above its bottom at {} m", shelter.top, shelter.bottom);
            found.add(&format!("{path}.top"), message, "raise the top or lower the bottom");
        }
    });
    check_debris(storm, found);
}

/// Two keyframes may share a time: that is a step.
fn check_order(path: &str, times: impl Iterator<Item = f64> + Clone, found: &mut Findings) {
    for (index, (before, t)) in times.clone().zip(times.skip(1)).enumerate() {
        if t < before {
            let message = format!("{t} s is earlier than the keyframe before it, at {before} s");
            found.add(&format!("{path}[{}].t", index + 1), message, "list keyframes in time order");
        }
    }
}

fn check_spacing(gusts: &[PlacedGust], found: &mut Findings) {
    const SPACING: f64 = GUST_LENGTH + GUST_WARNING;
    let mut times: Vec<_> = gusts.iter().map(|gust| gust.t).enumerate().collect();
    times.sort_by(|a, b| a.1.total_cmp(&b.1));
    for (&(_, before), &(index, t)) in times.iter().zip(times.iter().skip(1)) {
        // The allowance is for decimals such as 8.2 - 3.2, which fall a hair short in binary.
        if t - before < SPACING - 1e-9 {
            found.add(
                &format!("storm.placed_gusts[{index}].t"),
                format!("the gust at {t} s overlaps the one at {before} s"),
                format!("a gust and its warning take {SPACING} s, so keep them that far apart"),
            );
        }
    }
}

fn check_debris(storm: &Storm, found: &mut Findings) {
    found.all("storm.debris", &storm.debris);
    found.all("storm.waves", &storm.waves);
    found.all("storm.debris_models", &storm.debris_models);
    let mut models: Vec<_> = storm.debris_models.iter().map(|model| model.name.as_str()).collect();
    found.repeats("storm.debris_models", "name", &models);

    let built_in = DebrisModel::built_in();
    for model in &built_in {
        if !models.contains(&model.name.as_str()) {
            models.push(&model.name);
        }
    }
    let spawns = storm.debris.iter().enumerate();
    let uses = spawns.map(|(index, spawn)| (format!("storm.debris[{index}].model"), &*spawn.model));
    let waves = storm.waves.iter().enumerate();
    let in_waves = waves.map(|(index, wave)| (format!("storm.waves[{index}].model"), &*wave.model));
    found.unknown("debris model", &models, uses.chain(in_waves));
}
