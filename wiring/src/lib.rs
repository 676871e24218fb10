//! Which real lane or stand-in fills each contract. It knows the lanes, and holds no logic.

use shades_contracts::conformance::{self, Report};
use shades_contracts::core::Lane;
use shades_contracts::game::Lanes;
use shades_contracts::stand_in;

pub use shades_audio::{Audition, Feed, Remote, auditions, relay};
pub use shades_game::game;
pub use shades_sail::solve_case;

/// Every contract filled by its real lane.
pub const REAL: Lanes = Lanes {
    wind: shades_weather::wind,
    world: shades_world::world,
    camera: shades_world::camera,
    sail: shades_sail::attach,
    debris: shades_debris::debris,
    defences: shades_debris::defences,
    street: shades_street::street,
    crowd: shades_street::crowd,
    player: shades_player::player,
    interactions: shades_player::interactions,
    audio: shades_audio::audio,
};

/// Every contract filled by its stand-in.
pub const STAND_INS: Lanes = stand_in::LANES;

/// The real lanes, but for those in `swapped`. The game has no stand-in, since no lane reads it.
pub fn with_stand_ins(swapped: &[Lane]) -> Lanes {
    let from = |lane| if swapped.contains(&lane) { STAND_INS } else { REAL };
    Lanes {
        wind: from(Lane::Weather).wind,
        world: from(Lane::World).world,
        camera: from(Lane::World).camera,
        sail: from(Lane::Sail).sail,
        debris: from(Lane::Debris).debris,
        defences: from(Lane::Debris).defences,
        street: from(Lane::Street).street,
        crowd: from(Lane::Street).crowd,
        player: from(Lane::Player).player,
        interactions: from(Lane::Player).interactions,
        audio: from(Lane::Audio).audio,
    }
}

/// One contract's conformance suite, and what it is to be run on.
#[derive(Clone, Copy, Debug)]
pub struct Suite {
    /// The lane that fills the contract.
    pub lane: Lane,
    /// The contract.
    pub contract: &'static str,
    lanes: Lanes,
    check: fn(Lanes) -> Report,
}

impl Suite {
    /// Runs it.
    pub fn run(&self) -> Report {
        (self.check)(self.lanes)
    }
}

/// The suite of every contract, on whatever fills it in `lanes`.
pub fn suites(lanes: Lanes) -> Vec<Suite> {
    let suite = |lane, contract, check| Suite { lane, contract, lanes, check };
    vec![
        suite(Lane::Weather, "wind", |lanes| conformance::wind(lanes.wind)),
        suite(Lane::World, "world", |lanes| conformance::world(lanes.world)),
        suite(Lane::World, "anchor", |lanes| conformance::anchor(lanes.world)),
        suite(Lane::World, "camera", |lanes| conformance::camera(lanes.camera)),
        suite(Lane::Sail, "sail", |lanes| conformance::sail(lanes.sail)),
        suite(Lane::Debris, "debris", |lanes| conformance::debris(lanes.debris)),
        suite(Lane::Debris, "defences", |lanes| conformance::defences(lanes.defences)),
        suite(Lane::Street, "street", |lanes| conformance::street(lanes.street)),
        suite(Lane::Street, "crowd", |lanes| conformance::crowd(lanes.crowd)),
        suite(Lane::Player, "player", |lanes| conformance::player(lanes.player)),
        suite(Lane::Player, "interactions", |lanes| conformance::interactions(lanes.interactions)),
        suite(Lane::Game, "game", |_| conformance::game(game)),
        suite(Lane::Audio, "audio", |lanes| conformance::audio(lanes.audio)),
    ]
}
