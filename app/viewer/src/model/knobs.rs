//! The tuning table, as controls.

use shades_contracts::core::{Limit, Limited};
use shades_contracts::game::{GardenTuning, Prices, Tuning, WorkTuning};
use shades_contracts::player::PlayerTuning;

/// One number of the tuning table.
pub(crate) struct Knob {
    pub(crate) label: &'static str,
    pub(crate) help: &'static str,
    pub(crate) limit: fn() -> Limit,
    pub(crate) slot: fn(&mut Tuning) -> &mut f32,
}

macro_rules! knobs {
    ($($title:literal $group:ident: $owner:ident { $($field:ident: $label:literal, $help:literal;)* })*) => {
        /// Every knob, under its heading.
        pub(crate) const KNOBS: &[(&str, &[Knob])] = &[$(($title, &[$(Knob {
            label: $label,
            help: $help,
            limit: || limit::<$owner>(stringify!($field)),
            slot: |tuning| &mut tuning.$group.$field,
        }),*])),*];

        // A field that is added to the table stops this from compiling until it has a knob.
        const _: fn(Tuning) = |Tuning { $($group: $owner { $($field: _),* }),* }| {};
    };
}

/// The range of the field that files call `field`.
pub(crate) fn limit<Owner: Limited>(field: &str) -> Limit {
    Owner::limit(field).expect("every number that is edited has a limit")
}

knobs! {
    "The player" player: PlayerTuning {
        run_speed: "Running speed", "How fast the player moves on foot.";
        ladder_speed: "With the ladder", "How fast the player moves while carrying the ladder.";
        shove_wind: "Shoving wind", "The wind that is hard to stand in.";
        knockdown_wind: "Knockdown wind", "The wind that fells a player who is not braced.";
        knockdown_momentum: "Knockdown blow", "The momentum of debris that fells the player.";
        knockdown_water: "Knockdown water", "The dumped water that fells a player who is not braced.";
        down_time: "Time down", "How long the player lies there after a knockdown.";
    }
    "Work" work: WorkTuning {
        repair_hold: "Re-rig time", "How long the key is held to re-rig a blown corner.";
        trim_hold: "Trim time", "How long the key is held to work a turnbuckle.";
        broom_hold: "Broom time", "How long the key is held to push a pond off.";
        trim_step: "Trim step", "How much one turn changes a corner's trim.";
        broom_radius: "Broom radius", "How far round its head the broom lifts water.";
        reach: "Reach", "How near the player must be to a corner or a pond to work on it.";
    }
    "The garden" garden: GardenTuning {
        hail_damage: "Hail damage", "The share of an uncovered bed that each mm of hail kills.";
        hard_rain: "Hard rain", "The rate above which rain does harm.";
        rain_damage: "Rain damage", "The share of an uncovered bed that each mm of hard rain kills.";
        drip_share: "Drip share", "The share of its harm that hard rain keeps when it comes through the cloth.";
        debris_damage: "Debris damage", "The share of the bed that each kJ of debris flattens.";
        dump_damage: "Dump damage", "The share of the bed that each 100 kg of dumped water flattens.";
        most_flattened: "Most flattened", "The most that debris and dumps can flatten between them.";
        sun_damage: "Sun damage", "The share of the unshaded plants that tomorrow's sun kills.";
        win_at: "Share to win", "The share of the garden that must live to win the job.";
    }
    "Prices" prices: Prices {
        spare: "Price of a spare", "What each spare costs.";
        resale: "Resale", "The share of its price that a defence sells for.";
    }
}
