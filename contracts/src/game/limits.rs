//! The limits themselves. Inside them every run ends and stays finite, so widen a range only after trying
//! the lanes at its new ends.

use std::ops::RangeInclusive;

use super::{GardenTuning, Prices, Scenario, WorkTuning};
use crate::core::{Limit, Limited, Measure, Measured, Rect};
use crate::debris::{
    DebrisModel, DebrisSpawn, DebrisWave, Defence, DefenceLevel, DefenceModel, LEVELS,
};
use crate::player::PlayerTuning;
use crate::sail::{Fabric, Hardware, MembraneCase, Rig, Shop, TENSION_RANGE};
use crate::street::{
    Guest, MOST_GUESTS, MOST_RULES, Meters, Party, Person, Rule, Shift, StreetScene,
};
use crate::weather::{GUST_WARNING, Gap, Gusts, PlacedGust, RateKey, Shelter, Storm, WindKey};
use crate::world::{Mound, Site, SiteAnchor, Structure, Terrain, Tree};

#[doc(hidden)]
pub const fn within(least: f64, most: f64, unit: &'static str) -> Limit {
    Limit { least, most, unit }
}

#[doc(hidden)]
pub const fn shared(range: RangeInclusive<f32>, unit: &'static str) -> Limit {
    within(*range.start() as f64, *range.end() as f64, unit)
}

#[doc(hidden)]
pub const fn up_to(most: u32) -> Limit {
    within(0.0, most as f64, "items")
}

/// Nodes along a side of a sail or a sheet.
pub const MESH: Limit = within(5.0, 65.0, "nodes");
/// The year of a site's `time`.
pub(crate) const YEAR: Limit = within(1900.0, 2200.0, "");
/// How hard an anchor resists a pull.
pub const ANCHOR_STIFFNESS: Limit = within(1e3, 2e6, "N/m");

#[doc(hidden)]
pub const NAME: Limit = within(0.0, 200.0, "characters");
const SHARE: Limit = within(0.0, 1.0, "");
const PLACE: Limit = within(-50.0, 50.0, "m");
const SIZE: Limit = within(0.01, 100.0, "m");
#[doc(hidden)]
pub const LATITUDE: Limit = within(-90.0, 90.0, "degrees");
#[doc(hidden)]
pub const LONGITUDE: Limit = within(-180.0, 180.0, "degrees");
#[doc(hidden)]
pub const BEARING: Limit = within(-360.0, 720.0, "degrees");
const MONEY: Limit = within(0.0, 1e6, "dollars");
#[doc(hidden)]
pub const RATING: Limit = within(1.0, 1e6, "N");
const GUST_POWER: Limit = within(0.0, 50.0, "m/s");
const POISSON: Limit = within(0.0, 0.5, "");
const HOLD: Limit = within(0.0, 60.0, "s");
const METER: Limit = within(0.0, 100.0, "");
const SHIFT: Limit = within(-100.0, 100.0, "");
const DAMAGE: Limit = within(0.0, 10.0, "");
/// A time may lie past the storm's end, so that a storm can be cut short and keep its keyframes.
const MOMENT: Limit = within(0.0, 86_400.0, "s");

/// Gives each listed type its limits, and lists them all in a `TABLE`.
#[macro_export]
macro_rules! limits {
    ($($owner:ident { $($field:ident $(as $key:literal)?: $limit:expr),* $(,)? })*) => {
        $(impl Limited for $owner {
            const LIMITS: &'static [(&'static str, Limit)] =
                &[$(([$($key,)? stringify!($field)][0], $limit)),*];

            fn each_measure(&self, visit: &mut dyn FnMut(&'static str, Limit, Measure)) {
                let fields: &[&dyn Measured] = &[$(&self.$field),*];
                for (field, &(name, limit)) in fields.iter().zip(Self::LIMITS) {
                    field.measure(&mut |measure| visit(name, limit, measure));
                }
            }
        })*

        /// Every [`Limited`] type, by its name in the JSON Schema, with its limits.
        pub const TABLE: &[(&str, &[(&str, Limit)])] = &[$((stringify!($owner), $owner::LIMITS)),*];
    };
}

limits! {
    Scenario { budget: within(0.0, 1e9, "dollars"), mesh: MESH }

    Site {
        name: NAME,
        latitude: LATITUDE,
        longitude: LONGITUDE,
        anchors: up_to(1000),
        trees: up_to(1000),
        solids: up_to(1000),
        gaps: up_to(100),
        player_start: PLACE,
        shed_door: PLACE,
        gate: PLACE,
    }
    Rect {
        x: within(-15.0, 15.0, "m"),
        z: within(-10.0, 10.0, "m"),
        w: within(0.1, 30.0, "m"),
        d: within(0.1, 20.0, "m"),
    }
    Terrain { slope: within(-0.5, 0.5, ""), mounds: up_to(100) }
    Mound { x: PLACE, z: PLACE, radius: within(0.5, 100.0, "m"), height: within(-5.0, 5.0, "m") }
    SiteAnchor {
        id: NAME,
        kind as "type": NAME,
        pos: PLACE,
        stiffness: ANCHOR_STIFFNESS,
        rating_hint: RATING,
    }
    Tree {
        id: NAME,
        x: PLACE,
        z: PLACE,
        height: within(1.0, 60.0, "m"),
        crown_radius: within(0.1, 20.0, "m"),
        trunk_radius: within(0.02, 2.0, "m"),
        porosity: SHARE,
        lean: within(0.0, 3.0, "m"),
        frequency: within(0.1, 3.0, "Hz"),
        damping: within(0.02, 1.0, ""),
    }
    Structure {
        kind as "type": NAME,
        x: PLACE,
        z: PLACE,
        w: SIZE,
        d: SIZE,
        height: within(0.05, 50.0, "m"),
        clearance: within(0.0, 50.0, "m"),
        porosity: SHARE,
    }
    Gap {
        x: PLACE,
        z: PLACE,
        width: within(0.2, 50.0, "m"),
        length: within(0.2, 50.0, "m"),
        height: within(0.2, 50.0, "m"),
        bearing: BEARING,
        speed_up: within(1.0, 2.5, ""),
    }

    Storm {
        name: NAME,
        seed: within(0.0, u32::MAX as f64, ""),
        length: within(1.0, 3600.0, "s"),
        wind: up_to(100_000),
        placed_gusts: up_to(1000),
        turbulence: within(0.0, 0.6, ""),
        roughness: within(0.0001, 2.0, "m"),
        rain: up_to(100_000),
        hail: up_to(100_000),
        rain_clock: within(0.0, 200.0, ""),
        debris: up_to(10_000),
        waves: up_to(100),
        debris_models: up_to(200),
        shelters: up_to(1000),
        gaps: up_to(100),
    }
    WindKey { t: MOMENT, speed: within(0.0, 80.0, "m/s"), from: BEARING }
    RateKey { t: MOMENT, rate: within(0.0, 2000.0, "mm/h") }
    Gusts { power: GUST_POWER, gap: within(0.0, 3600.0, "s") }
    PlacedGust { t: Limit { least: GUST_WARNING, ..MOMENT }, power: GUST_POWER }
    DebrisSpawn { t: MOMENT, pos: PLACE, velocity: within(-80.0, 80.0, "m/s") }
    DebrisWave { t: MOMENT, count: within(1.0, 100.0, ""), over: within(0.0, 3600.0, "s") }
    DebrisModel {
        name: NAME,
        mass: within(0.05, 500.0, "kg"),
        r: within(0.05, 2.5, "m"),
        drag: within(0.0, 3.0, ""),
        lift: within(0.0, 2.0, ""),
        bounce: SHARE,
        friction: within(0.0, 2.0, ""),
        shrug: within(0.0, 0.9, ""),
        loft: within(-4.0, 6.0, "m"),
    }
    Shelter { x: PLACE, z: PLACE, w: SIZE, d: SIZE, bottom: PLACE, top: PLACE, porosity: SHARE }

    Rig {
        tension: shared(TENSION_RANGE, ""),
        spares: within(0.0, 100.0, ""),
        defences: up_to(16),
        lost_on_sales: MONEY,
    }
    Defence {
        level: within(1.0, LEVELS as f64, ""),
        x: within(-15.0, 15.0, "m"),
        z: within(-10.0, 10.0, "m"),
    }
    DefenceModel {
        name: NAME,
        reset: within(0.05, 600.0, "s"),
        area: within(0.0, 30.0, "m"),
        width: within(0.1, 15.0, "m"),
        porosity: SHARE,
    }
    DefenceLevel {
        cost: MONEY,
        strength: within(1.0, 1e5, "kg·m/s"),
        range: within(0.5, 30.0, "m"),
        height: within(0.3, 5.0, "m"),
    }
    Hardware { name: NAME, cost: MONEY, rating: RATING, strength: within(1.0, 1e7, "N"), tells: up_to(4) }
    Fabric {
        name: NAME,
        mass: within(0.1, 5.0, "kg/m²"),
        stiffness: within(5e3, 2e6, "N/m"),
        poisson: POISSON,
        wind_relief: SHARE,
        rain_through: SHARE,
        edge_stiffness: within(1e3, 3e6, "N"),
        edge_mass: within(0.01, 2.0, "kg/m"),
        edge_curve: within(0.0, 0.15, ""),
        edge_gather: within(0.0, 0.03, ""),
    }

    PlayerTuning {
        run_speed: within(0.5, 12.0, "m/s"),
        ladder_speed: within(0.5, 12.0, "m/s"),
        shove_wind: within(1.0, 200.0, "m/s"),
        knockdown_wind: within(1.0, 200.0, "m/s"),
        knockdown_momentum: within(1.0, 1e5, "kg·m/s"),
        knockdown_water: within(1.0, 1e5, "kg"),
        down_time: within(0.1, 60.0, "s"),
    }
    WorkTuning {
        repair_hold: HOLD,
        trim_hold: HOLD,
        broom_hold: HOLD,
        trim_step: within(0.001, 0.3, ""),
        broom_radius: within(0.1, 10.0, "m"),
        reach: within(0.75, 10.0, "m"),
    }
    GardenTuning {
        hail_damage: DAMAGE,
        hard_rain: within(0.0, 2000.0, "mm/h"),
        rain_damage: DAMAGE,
        drip_share: SHARE,
        debris_damage: DAMAGE,
        dump_damage: DAMAGE,
        most_flattened: SHARE,
        sun_damage: SHARE,
        win_at: SHARE,
    }
    Shop { hardware: within(1.0, 500.0, "items"), spare: NAME }
    Prices { spare: MONEY, resale: SHARE }

    StreetScene { rules: up_to(MOST_RULES as u32) }
    Meters { vibe: METER, aggro: METER, hype: METER }
    Shift { vibe: SHIFT, aggro: SHIFT, hype: SHIFT }
    Rule {
        id: NAME,
        text: NAME,
        at: MOMENT,
        figure: within(0.0, 1e4, ""),
        anchors: up_to(20),
        garments: up_to(20),
    }
    Party {
        gather: PLACE,
        capacity: within(0.0, 100.0, ""),
        walk_speed: within(0.2, 8.0, "m/s"),
        scene_chance: SHARE,
        scene_time: HOLD,
        patience: within(1.0, 3600.0, "s"),
        wet_rain: within(0.0, 2000.0, "mm/h"),
        guests: up_to(MOST_GUESTS as u32),
    }
    Guest { drinks: within(0.0, 100.0, "drinks") }
    Person {
        name: NAME,
        age: within(0.0, 120.0, "years"),
        tolerance: within(0.5, 100.0, "drinks"),
        thirst: within(0.0, 100.0, "a minute"),
    }

    MembraneCase {
        size: within(0.1, 50.0, "m"),
        stiffness: within(100.0, 1e8, "N/m"),
        poisson: POISSON,
        edge_curve: within(0.0, 0.2, ""),
        edge_stiffness: within(0.0, 1e8, "N"),
        pins: PLACE,
        pressure: within(-1e5, 1e5, "Pa"),
        water_level: PLACE,
    }
}
