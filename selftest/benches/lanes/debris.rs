//! The debris lane alone: a shower in a gale, with no sail to meet.

use criterion::Criterion;
use shades_contracts::core::seconds_at;
use shades_contracts::debris::{Debris, DebrisSurroundings};
use shades_contracts::game::Events;
use shades_wiring::REAL;

use crate::scenes::{SHOWER_LEAD_IN, four_posts, in_a_gale, showering};
use crate::stretch::time_a_second;

pub(crate) fn ticks(criterion: &mut Criterion) {
    let scenario = in_a_gale(four_posts());
    let world = &*(REAL.world)(&scenario.site);
    let wind = &*(REAL.wind)(&scenario.storm, &world.shelters());
    let tick = |(debris, events, tick): &mut (Box<dyn Debris>, Events, u32)| {
        *tick += 1;
        events.begin(*tick);
        debris.step(
            &DebrisSurroundings { t: seconds_at(*tick), wind, world, player: None, guests: &[] },
            events,
        );
    };

    let mut group = criterion.benchmark_group("debris");
    for (count, lanes) in [(220, showering::<220>()), (2200, showering::<2200>())] {
        let steady = || {
            let mut state = ((lanes.debris)(&scenario.storm), Events::default(), 0);
            (0..SHOWER_LEAD_IN).for_each(|_| tick(&mut state));
            state
        };
        time_a_second(&mut group, count, steady, tick);
    }
}
