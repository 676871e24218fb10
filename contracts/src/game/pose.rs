//! Everything in a yard that moves, as plain data: what a picture shows and a recording keeps.

use std::sync::Arc;

use glam::Vec3;

use super::{GameView, GardenState, Phase, Rope};
use crate::debris::{DebrisPiece, DefenceState};
use crate::player::{Kit, PlayerState};
use crate::sail::{ClothNode, Corner, Sail, SailMesh};
use crate::street::GuestState;
use crate::weather::{GUST_LEAST_WARNING, GustWarning, Prevailing, Wind};

/// A yard at one tick. With its scenario, it can be shown with no lane running.
#[derive(Clone, Debug, PartialEq)]
pub struct YardPose {
    /// Ticks of storm so far.
    pub tick: u32,
    /// The weather.
    pub sky: SkyPose,
    /// Where each anchor has swayed to.
    pub anchors: Vec<Vec3>,
    /// How far each tree's top is from its rest, m.
    pub tree_leans: Vec<Vec3>,
    /// The sails, if any are rigged.
    pub sail: Option<SailPose>,
    /// The debris, by rising id.
    pub debris: Vec<DebrisPiece>,
    /// The defences, as the rig numbers them.
    pub defences: Vec<DefenceState>,
    /// The player.
    pub player: PlayerState,
    /// The air's velocity a metre above their feet, m/s.
    pub wind_on_player: Vec3,
    /// The anchor that they are working on from the ladder.
    pub up_ladder_at: Option<Vec3>,
    /// The blown corner's tail that they have hold of.
    pub rope: Option<Rope>,
    /// The one that guests are holding for them.
    pub guests_rope: Option<Rope>,
    /// The anchors whose fixings have been torn out.
    pub torn: Vec<u16>,
    /// How far out each corner's pin has worked. At 1 it has dropped. It is empty while none has moved.
    pub pins: Vec<f32>,
    /// The tools.
    pub kit: Kit,
    /// The guests, as their party numbers them.
    pub guests: Vec<GuestState>,
    /// The garden.
    pub garden: GardenState,
    /// Where the follow camera is.
    pub eye: Vec3,
    /// What it looks at.
    pub focus: Vec3,
}

/// The weather at one tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SkyPose {
    /// The wind in the open.
    pub prevailing: Prevailing,
    /// The rain, mm/h.
    pub rain: f32,
    /// The hail, mm/h.
    pub hail: f32,
    /// The gust that is on its way. For a moment after it has arrived, its `eta` is negative.
    pub gust: Option<GustWarning>,
}

/// All the sails at one tick.
#[derive(Clone, Debug, PartialEq)]
pub struct SailPose {
    /// The nodes of every sail.
    pub nodes: Vec<ClothNode>,
    /// The corners of every sail.
    pub corners: Vec<CornerPose>,
    /// The water and hail that stand on them, kg.
    pub pond: f32,
    /// How each sail's nodes are joined.
    pub meshes: Arc<[SailMesh]>,
}

/// One corner at one tick. Fields are as those of [`Corner`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct CornerPose {
    /// Where its anchor has swayed to.
    pub anchor: Vec3,
    /// Where the cloth's corner is.
    pub cloth: Vec3,
    /// The force on its anchor, N.
    pub force: Vec3,
    /// Its smoothed load, N.
    pub load: f32,
    /// The load at which it will let go, N.
    pub limit: f32,
    /// The stamp on what is fitted now, N.
    pub rating: f32,
    /// Its turnbuckle.
    pub trim: f32,
    /// Whether it has let go.
    pub broken: bool,
}

impl YardPose {
    /// The game as it stands.
    pub fn of(view: &GameView<'_>) -> Self {
        let (world, player) = (view.world, *view.player.state());
        let mut debris = view.debris.pieces().to_vec();
        debris.sort_by_key(|piece| piece.id);
        let held = view.interactions.hold().and_then(|hold| {
            view.interactions.all().iter().find(|interaction| interaction.id == hold.id)
        });
        Self {
            tick: view.tick,
            sky: match view.phase {
                // The sail hangs at rest by then, and the garden is judged by the next day's sun.
                Phase::Aftermath => SkyPose::FINE,
                _ => SkyPose::at(view.wind, view.t()),
            },
            anchors: (0..world.anchors().len()).map(|anchor| world.anchor_now(anchor)).collect(),
            tree_leans: (0..view.scenario.site.trees.len()).map(|i| world.tree_lean(i)).collect(),
            sail: view.sail.map(|sail| SailPose::of(sail, view)),
            debris,
            defences: view.defences.states().to_vec(),
            player,
            wind_on_player: view.wind.sample(player.pos + Vec3::Y, view.t()),
            up_ladder_at: held.and_then(|held| held.condition.ladder_under),
            rope: view.rope,
            guests_rope: view.guests_rope,
            torn: view.torn.to_vec(),
            pins: if view.pins.iter().any(|&out| out > 0.0) {
                view.pins.to_vec()
            } else {
                Vec::new()
            },
            kit: *view.player.kit(),
            guests: view.crowd.map_or_else(Vec::new, |crowd| crowd.guests().to_vec()),
            garden: view.garden,
            eye: view.camera.eye(),
            focus: view.camera.focus(),
        }
    }

    /// The corners of the sails, if there are any.
    pub fn corners(&self) -> &[CornerPose] {
        self.sail.as_ref().map_or(&[], |sail| &sail.corners)
    }
}

impl SkyPose {
    /// Still and dry.
    pub const FINE: Self = Self {
        prevailing: Prevailing { mean: 0.0, gust: 0.0, dir: 0.0 },
        rain: 0.0,
        hail: 0.0,
        gust: None,
    };

    fn at(wind: &dyn Wind, t: f64) -> Self {
        let announced = |ago: f64| {
            wind.gust_telegraph(t - ago).map(|it| GustWarning { eta: it.eta - ago as f32, ..it })
        };
        Self {
            prevailing: wind.prevailing(t),
            rain: wind.rain_rate(t),
            hail: wind.hail_rate(t),
            gust: announced(0.0).or_else(|| announced(GUST_LEAST_WARNING)),
        }
    }
}

impl SailPose {
    fn of(sail: &dyn Sail, view: &GameView<'_>) -> Self {
        let mut nodes = Vec::new();
        sail.read_cloth(&mut nodes);
        let corners = sail.corners().iter().enumerate().map(|(index, corner)| {
            let place = view.world.anchors().iter().position(|other| other.id == corner.anchor.id);
            let anchor = place.map_or(corner.anchor.pos, |place| view.world.anchor_now(place));
            let Corner { force, load, limit, rating, trim, broken, .. } = *corner;
            let cloth = sail.corner_pos(index).unwrap_or(anchor);
            CornerPose { anchor, cloth, force, load, limit, rating, trim, broken }
        });
        let (corners, meshes) = (corners.collect(), sail.meshes().clone());
        Self { nodes, corners, pond: sail.pond_mass(), meshes }
    }
}
