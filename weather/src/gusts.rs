//! When the gusts come. No two overlap, so every warning runs its full length.

use shades_contracts::core::Rng;
use shades_contracts::weather::{
    GUST_HOLD, GUST_LENGTH, GUST_RISE, GUST_WARNING, PlacedGust, Storm,
};

use crate::curve::Curve;

/// From a gust's warning to the end of its fade, s.
const CYCLE: f64 = GUST_WARNING + GUST_LENGTH;

/// A storm's gusts, in order of time.
pub(crate) struct GustSchedule(Vec<PlacedGust>);

impl GustSchedule {
    pub(crate) fn of(storm: &Storm) -> Self {
        let placed = spaced_out(&storm.placed_gusts);
        let mut gusts = drawn(storm);
        // Dropping a drawn gust, and not delaying it, leaves the others where they were.
        gusts.retain(|gust| {
            let next = placed.partition_point(|other| other.t <= gust.t - CYCLE);
            placed.get(next).is_none_or(|other| other.t >= gust.t + CYCLE)
        });
        gusts.extend(placed);
        gusts.sort_by(|a, b| a.t.total_cmp(&b.t));
        Self(gusts)
    }

    /// The gust whose warning shows at `t`.
    pub(crate) fn announced(&self, t: f64) -> Option<&PlacedGust> {
        let next = self.0.get(self.0.partition_point(|gust| gust.t <= t))?;
        (next.t - t <= GUST_WARNING).then_some(next)
    }

    /// The speed that gusts add, m/s.
    pub(crate) fn curve(&self) -> Curve {
        let shape =
            [(0.0, 0.0), (GUST_RISE, 1.0), (GUST_RISE + GUST_HOLD, 1.0), (GUST_LENGTH, 0.0)];
        Curve::through(self.0.iter().flat_map(|gust| {
            shape.map(|(since, share)| (gust.t + since, share * f64::from(gust.power)))
        }))
    }
}

/// The placed gusts, each held back as far as its warning needs.
fn spaced_out(placed: &[PlacedGust]) -> Vec<PlacedGust> {
    let mut gusts = placed.to_vec();
    gusts.sort_by(|a, b| a.t.total_cmp(&b.t));
    let mut earliest = GUST_WARNING;
    for gust in &mut gusts {
        gust.t = gust.t.max(earliest);
        earliest = gust.t + CYCLE;
    }
    gusts
}

fn drawn(storm: &Storm) -> Vec<PlacedGust> {
    let Some(ranges) = storm.gusts else { return Vec::new() };
    let mut rng = Rng::stream(storm.seed, "weather/gusts");
    let mut last_ended = 0.0;
    let next = || {
        let t = last_ended + f64::from(rng.range(ranges.gap[0], ranges.gap[1])) + GUST_WARNING;
        last_ended = t + GUST_LENGTH;
        PlacedGust { t, power: rng.range(ranges.power[0], ranges.power[1]) }
    };
    std::iter::repeat_with(next).take_while(|gust| gust.t < storm.length).collect()
}
