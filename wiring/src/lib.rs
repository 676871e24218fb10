//! Which real lane or stand-in fills each contract. It knows the lanes, and holds no logic.

use shades_contracts::conformance::{self, Report, Role};
use shades_contracts::core::Lane;
use shades_contracts::game::Lanes;
use shades_contracts::stand_in;

pub use shades_audio::{Audition, Feed, Remote, auditions, relay};
pub use shades_game::game;
pub use shades_sail::{solve_case, vector_width};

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
    role: Role,
    check: fn(Lanes, Role) -> Report,
}

impl Suite {
    /// Runs it.
    pub fn run(&self) -> Report {
        (self.check)(if self.role == Role::Lane { REAL } else { STAND_INS }, self.role)
    }
}

/// The suite of every contract, on its real lane or, for those in `swapped`, on its stand-in.
pub fn suites(swapped: &[Lane]) -> Vec<Suite> {
    let suite = |lane, contract, check| {
        let role = if swapped.contains(&lane) { Role::StandIn } else { Role::Lane };
        Suite { lane, contract, role, check }
    };
    vec![
        suite(Lane::Weather, "wind", |it, role| conformance::wind(it.wind).run(role)),
        suite(Lane::World, "world", |it, role| conformance::world(it.world).run(role)),
        suite(Lane::World, "anchor", |it, role| conformance::anchor(it.world).run(role)),
        suite(Lane::World, "camera", |it, role| conformance::camera(it.camera).run(role)),
        suite(Lane::Sail, "sail", |it, role| conformance::sail(it.sail).run(role)),
        suite(Lane::Debris, "debris", |it, role| conformance::debris(it.debris).run(role)),
        suite(Lane::Debris, "defences", |it, role| conformance::defences(it.defences).run(role)),
        suite(Lane::Street, "street", |it, role| conformance::street(it.street).run(role)),
        suite(Lane::Street, "crowd", |it, role| conformance::crowd(it.crowd).run(role)),
        suite(Lane::Player, "player", |it, role| conformance::player(it.player).run(role)),
        suite(Lane::Player, "interactions", |it, role| {
            conformance::interactions(it.interactions).run(role)
        }),
        suite(Lane::Game, "game", |_, role| conformance::game(game).run(role)),
        suite(Lane::Audio, "audio", |it, role| conformance::audio(it.audio).run(role)),
    ]
}
