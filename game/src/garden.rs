//! The garden's score. This is its only writer.

use glam::Vec3;
use shades_contracts::constants::TICK;
use shades_contracts::events::{Events, GameEvent};
use shades_contracts::hash::{LaneState, StateHasher};
use shades_contracts::outcome::{Coverage, GardenLosses, GardenState};
use shades_contracts::sail::Sail;
use shades_contracts::scenario::{GardenTuning, Scenario};
use shades_contracts::world::World;

use crate::sky::Sky;

/// Shade changes slowly and costs as much as a tick to measure, so it is read four times a second.
const TICKS_BETWEEN_READINGS: u32 = 15;

#[derive(Clone)]
pub(crate) struct Garden {
    tuning: GardenTuning,
    /// The share of the bed in shade, as it was rigged and as it is now.
    shade: Coverage,
    /// The share of the bed with cloth straight above it, which keeps off hail and hard rain.
    roofed: f32,
    // The share of the bed lost to each thing. An hour's storm adds these up in 216,000 small steps.
    to_hail: f64,
    to_rain: f64,
    to_debris: f64,
    to_dumps: f64,
    to_sun: f64,
}

impl Garden {
    pub(crate) fn new(world: &dyn World, sail: Option<&dyn Sail>, tuning: GardenTuning) -> Self {
        let shade = shade(world, sail);
        Self {
            tuning,
            shade: Coverage { start: shade, end: shade },
            roofed: cover(world, sail, Vec3::Y),
            to_hail: 0.0,
            to_rain: 0.0,
            to_debris: 0.0,
            to_dumps: 0.0,
            to_sun: 0.0,
        }
    }

    /// One tick of hail and hard rain on whatever is not roofed, and of the drip under what is.
    pub(crate) fn weather(
        &mut self,
        tick: u32,
        sky: &Sky,
        scenario: &Scenario,
        world: &dyn World,
        sail: Option<&dyn Sail>,
    ) {
        let hard_rain = (sky.rain - self.tuning.hard_rain).max(0.0);
        if tick.is_multiple_of(TICKS_BETWEEN_READINGS) {
            self.shade.end = shade(world, sail);
            if hard_rain > 0.0 || sky.hail > 0.0 {
                self.roofed = cover(world, sail, Vec3::Y);
            }
        }
        let hours = TICK * scenario.storm.rain_clock / 3600.0;
        let hours_exposed = hours * (1.0 - self.roofed);
        let drip = self.tuning.drip_share * scenario.rig.fabric.rain_through;
        let hours_rained_on = hours_exposed + hours * self.roofed * drip;
        self.to_hail += self.at_most_all(self.tuning.hail_damage * sky.hail * hours_exposed);
        self.to_rain += self.at_most_all(self.tuning.rain_damage * hard_rain * hours_rained_on);
    }

    pub(crate) fn take_debris(&mut self, joules: f32, events: &mut Events) {
        self.to_debris += self.flatten(self.tuning.debris_damage * joules / 1000.0, events);
    }

    pub(crate) fn take_dump(&mut self, kilograms: f32, events: &mut Events) {
        self.to_dumps += self.flatten(self.tuning.dump_damage * kilograms / 100.0, events);
    }

    /// Tomorrow's sun, on whatever the sail leaves unshaded.
    pub(crate) fn face_the_sun(&mut self, world: &dyn World, sail: Option<&dyn Sail>) {
        self.shade.end = shade(world, sail);
        self.to_sun = self.health() * f64::from(self.tuning.sun_damage * (1.0 - self.shade.end));
    }

    pub(crate) fn is_saved(&self) -> bool {
        self.health() as f32 >= self.tuning.win_at
    }

    pub(crate) fn coverage(&self) -> Coverage {
        self.shade
    }

    pub(crate) fn state(&self) -> GardenState {
        let [hail, rain, debris, dumps, sun] = self.losses().map(|loss| loss as f32);
        GardenState {
            health: self.health() as f32,
            coverage: self.shade.end,
            losses: GardenLosses { hail, rain, debris, dumps, sun },
        }
    }

    fn losses(&self) -> [f64; 5] {
        [self.to_hail, self.to_rain, self.to_debris, self.to_dumps, self.to_sun]
    }

    fn health(&self) -> f64 {
        self.losses().iter().fold(1.0, |left, loss| left - loss).max(0.0)
    }

    fn at_most_all(&self, damage: f32) -> f64 {
        f64::from(damage).min(self.health())
    }

    /// Blows flatten only the tall plants, so bad luck alone cannot lose a bed that is well covered.
    fn flatten(&self, damage: f32, events: &mut Events) -> f64 {
        let standing = f64::from(self.tuning.most_flattened) - self.to_debris - self.to_dumps;
        let share = self.at_most_all(damage).min(standing.max(0.0));
        if share > 0.0 {
            events.push(GameEvent::GardenFlattened { share: share as f32 });
        }
        share
    }
}

/// With the sun down at the site's time there is no shadow to judge, so an overhead sun stands in.
fn shade(world: &dyn World, sail: Option<&dyn Sail>) -> f32 {
    let sun = world.sun_dir();
    cover(world, sail, if sun.y > 0.0 { sun } else { Vec3::Y })
}

fn cover(world: &dyn World, sail: Option<&dyn Sail>, toward: Vec3) -> f32 {
    sail.map_or(0.0, |sail| sail.coverage_over(world.garden_bed(), toward, world))
}

impl LaneState for Garden {
    fn hash_state(&self, hasher: &mut StateHasher) {
        hasher.numbers(&[self.shade.start, self.shade.end, self.roofed]);
        self.losses().into_iter().for_each(|loss| hasher.number(loss));
    }

    fn is_finite(&self) -> bool {
        self.losses().iter().all(|loss| loss.is_finite()) && self.shade.end.is_finite()
    }
}
