//! The storms that are timed, here and by `bench/run`.

use glam::Vec3;
use shades_contracts::core::{LaneState, Rect, StateHasher};
use shades_contracts::debris::{
    Debris, DebrisImpulse, DebrisModel, DebrisPiece, DebrisSpawn, DebrisSurroundings, PieceId,
    UnknownModel,
};
use shades_contracts::game::{Events, Lanes, Scenario};
use shades_contracts::sail::{Hardware, Rig, RigCorner};
use shades_contracts::weather::{Gusts, RateKey, Storm, WindKey};
use shades_contracts::world::{Site, SiteAnchor, World};
use shades_wiring::REAL;

/// A shower takes this long to build up, so that its pieces do not fly as one wave, s.
const BUILD_UP: f64 = 2.5;
/// A shower is steady after this many ticks.
pub(crate) const SHOWER_LEAD_IN: u32 = 240;

/// A twisted sail on four posts, in 90 s of gusts, rain and debris with a wind change.
pub(crate) fn four_posts() -> Scenario {
    let posts = [
        ("p1", [-2.7, 3.5, -2.7], Hardware::shackle()),
        ("p2", [2.7, 2.5, -2.7], Hardware::rated_shackle()),
        ("p3", [2.7, 3.5, 2.7], Hardware::carabiner()),
        ("p4", [-2.7, 2.5, 2.7], Hardware::shackle()),
    ];
    let wind = [(0.0, 6.0, 315.0), (45.0, 16.0, 300.0), (55.0, 20.0, 200.0), (90.0, 12.0, 190.0)];
    let rain = [(0.0, 0.0), (30.0, 120.0), (90.0, 20.0)];
    let debris = [(40.0, "tub"), (58.0, "crate"), (66.0, "bin")];
    Scenario {
        site: Site {
            name: "Four posts".into(),
            garden_bed: Rect { x: 0.0, z: 0.5, w: 3.0, d: 2.0 },
            anchors: posts
                .iter()
                .map(|post| SiteAnchor::post(post.0, Vec3::from(post.1)))
                .collect(),
            ..Site::default()
        },
        storm: Storm {
            wind: wind.map(|(t, speed, from)| WindKey { t, speed, from }).into(),
            gusts: Some(Gusts { power: [4.0, 10.0], gap: [5.0, 12.0] }),
            turbulence: 0.15,
            rain: rain.map(|(t, rate)| RateKey { t, rate }).into(),
            rain_clock: 10.0,
            debris: debris.map(|(t, model)| over_the_fence(t, model)).into(),
            ..Storm::default()
        },
        budget: Some(80.0),
        rig: Rig {
            spares: 1,
            corners: posts
                .map(|(id, _, hardware)| RigCorner { anchor: id.into(), hardware })
                .into(),
            ..Rig::default()
        },
        ..Scenario::default()
    }
}

/// `scenario` on hardware that never lets go, so that runs which differ in other ways stay alike.
pub(crate) fn unbreakable(mut scenario: Scenario) -> Scenario {
    scenario.rig.corners.iter_mut().for_each(|corner| corner.hardware.strength = Some(1e7));
    scenario.site.anchors.iter_mut().for_each(|anchor| anchor.rating_hint = None);
    scenario
}

/// `scenario`, unbreakable, in a steady gale that keeps twigs flying. It throws nothing itself.
pub(crate) fn in_a_gale(scenario: Scenario) -> Scenario {
    let twig =
        DebrisModel { name: "twig".into(), mass: 0.1, r: 0.1, lift: 0.6, ..DebrisModel::default() };
    let storm = Storm {
        wind: vec![WindKey { t: 0.0, speed: 20.0, from: 300.0 }],
        debris: Vec::new(),
        debris_models: vec![twig],
        ..scenario.storm.clone()
    };
    unbreakable(Scenario { storm, ..scenario })
}

/// The real lanes, with `COUNT` twigs kept in the yard. It is for a scenario [`in_a_gale`].
pub(crate) fn showering<const COUNT: usize>() -> Lanes {
    let debris = |storm: &Storm| -> Box<dyn Debris> {
        Box::new(Shower {
            real: (REAL.debris)(storm),
            count: COUNT,
            twig: over_the_fence(0.0, "twig"),
        })
    };
    Lanes { debris, ..REAL }
}

fn over_the_fence(t: f64, model: &str) -> DebrisSpawn {
    DebrisSpawn { t, model: model.into(), pos: None, velocity: None }
}

/// The real debris lane, which is thrown another twig for each that leaves.
#[derive(Clone)]
struct Shower {
    real: Box<dyn Debris>,
    count: usize,
    twig: DebrisSpawn,
}

impl LaneState for Shower {
    fn hash_state(&self, hasher: &mut StateHasher) {
        self.real.hash_state(hasher);
    }

    fn is_finite(&self) -> bool {
        self.real.is_finite()
    }
}

impl Debris for Shower {
    fn step(&mut self, around: &DebrisSurroundings<'_>, events: &mut Events) {
        self.real.step(around, events);
        let wanted = (self.count as f64 * (around.t / BUILD_UP).min(1.0)) as usize;
        for _ in self.real.pieces().len()..wanted {
            self.real.spawn(&self.twig, around, events).expect("the gale has twigs");
        }
    }

    fn pieces(&self) -> &[DebrisPiece] {
        self.real.pieces()
    }

    fn models(&self) -> &[DebrisModel] {
        self.real.models()
    }

    fn set_models(&mut self, models: Vec<DebrisModel>) {
        self.real.set_models(models);
    }

    fn spawn(
        &mut self,
        spawn: &DebrisSpawn,
        around: &DebrisSurroundings<'_>,
        events: &mut Events,
    ) -> Result<PieceId, UnknownModel> {
        self.real.spawn(spawn, around, events)
    }

    fn take_impulses(&mut self, impulses: &[DebrisImpulse], world: &dyn World) {
        self.real.take_impulses(impulses, world);
    }

    fn clear(&mut self) {
        self.real.clear();
    }
}
