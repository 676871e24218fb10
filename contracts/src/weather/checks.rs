//! What can be wrong with a storm.

use super::{GUST_LENGTH, GUST_WARNING, PlacedGust, Shelter, Storm};
use crate::core::{Declared, Findings};

pub(crate) fn check_storm(storm: &Storm, found: &mut Findings) {
    check_order("storm.wind", storm.wind.iter().map(|key| key.t), found);
    check_order("storm.rain", storm.rain.iter().map(|key| key.t), found);
    check_order("storm.hail", storm.hail.iter().map(|key| key.t), found);
    check_spacing(&storm.placed_gusts, found);
    for (index, shelter @ Shelter { top, bottom, .. }) in storm.shelters.iter().enumerate() {
        if top <= bottom && shelter.is_in_range() {
            let message = format!("{top} m is not above its bottom at {bottom} m");
            let path = format!("storm.shelters[{index}].top");
            found.add(&path, message, "raise the top or lower the bottom");
        }
    }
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
