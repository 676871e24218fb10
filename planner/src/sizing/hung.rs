//! A layout's sails, hung in the solver with nothing that can break.

use std::ops::Range;

use glam::Vec3;
use shades_contracts::game::Lanes;
use shades_contracts::sail::{Attachment, Fixing, Hardware, Sail, VectorWidth};
use shades_contracts::world::{ANCHOR_STIFFNESS, Anchor, Ground, LevelGround, SiteAnchor};

use super::PlanError;
use super::layout::Layout;

/// The stiffness of a fixing that does not give, N/m.
pub(super) const RIGID: f32 = ANCHOR_STIFFNESS.most as f32;
/// Cloth that lay on the ground would be spared its load, so the ground is put out of reach.
pub(super) const NO_GROUND: LevelGround = LevelGround(-1e4);
/// A leg that is shorter than this is little more than the solver's own hardware, and is left to that, m.
const LONG_LEG: f32 = 0.35;

/// Every sail of a layout, in one of the cuts that they may have.
#[derive(Clone)]
pub(super) struct Hung {
    pub(super) sail: Box<dyn Sail>,
    /// The mount of each of the solver's corners.
    pub(super) mounts: Vec<usize>,
    /// Which of the solver's corners each of the [layout's](Layout::corners) is.
    pub(super) places: Vec<usize>,
    /// What its pulls are multiplied by, for what is not known of it.
    pub(super) allowance: f32,
}

pub(super) fn unbreakable() -> Hardware {
    Hardware { strength: Some(f32::MAX), ..Hardware::rated_shackle() }
}

impl Layout {
    /// Its sails as they hang in still air from rigid fixings, at their tautest.
    pub fn hanging(&self, lanes: Lanes) -> Result<Box<dyn Sail>, PlanError> {
        let rigid = vec![RIGID; self.mounts.len()];
        Ok(self.hang(&self.mixes()[0], &rigid, self.scenario.mesh, &NO_GROUND, lanes)?.sail)
    }

    /// Each sail in its cut of the `mix`, on mounts of this `stiffness`.
    pub(super) fn hang(
        &self,
        mix: &[usize],
        stiffness: &[f32],
        mesh: u32,
        ground: &dyn Ground,
        lanes: Lanes,
    ) -> Result<Hung, PlanError> {
        // Ids are the planner's own, since a leg needs one that no user's can be.
        let anchor = |id: String, pos, mount: usize| Anchor {
            stiffness: stiffness[mount],
            ..Anchor::from(&SiteAnchor::post(&id, pos))
        };
        let eye = |mount: usize| anchor(mount.to_string(), self.mounts[mount].pos, mount);
        let (mut asked, mut ids, mut legs) = (Vec::new(), Vec::new(), Vec::new());
        for (sail, &cut) in self.sails.iter().zip(mix) {
            let mut fixings = Vec::new();
            for (place, &mount) in sail.corners.iter().enumerate() {
                let on_a_leg = sail.ready_made.as_ref().filter(|it| it.legs[place] >= LONG_LEG);
                legs.extend(on_a_leg.map(|_| (ids.len(), eye(mount))));
                let near = on_a_leg
                    .map(|it| anchor(format!("leg {}", ids.len()), it.cut_for()[place], mount));
                let anchor = near.unwrap_or_else(|| eye(mount));
                ids.push((asked.len(), anchor.id.clone()));
                fixings.push(Fixing { anchor, hardware: unbreakable() });
            }
            let cut = &sail.cuts[cut];
            let (fabric, tension) = (cut.fabric.clone(), cut.tension);
            asked.push(Attachment { fixings, fabric, tension, mesh, vectors: VectorWidth::Auto });
        }
        let sail = (lanes.sail)(&asked, ground)?;
        let place_of = |(of_sail, id): &(usize, String)| {
            let place =
                sail.corners().iter().position(|it| it.sail == *of_sail && it.anchor.id == *id);
            place.expect("it hangs from the anchors that it was given")
        };
        let places: Vec<_> = ids.iter().map(place_of).collect();
        let mut mounts = vec![0; places.len()];
        places.iter().zip(self.corners()).for_each(|(&place, mount)| mounts[place] = mount);
        let legs: Vec<_> = legs.into_iter().map(|(corner, eye)| (places[corner], eye)).collect();
        let hung = Hung { sail, mounts, places, allowance: 1.0 };
        if legs.is_empty() { Ok(hung) } else { hung.on_legs(&legs, self) }
    }
}

impl Hung {
    /// Where each of the solver's corners is held, with each mount `at` some place.
    pub(super) fn anchors(&self, at: impl Fn(usize) -> Vec3) -> Vec<Vec3> {
        self.mounts.iter().map(|&mount| at(mount)).collect()
    }

    /// The same, from where the solver takes each to rest.
    pub(super) fn sway(&self, at: impl Fn(usize) -> Vec3) -> Vec<Vec3> {
        let corners = self.mounts.iter().zip(self.sail.corners());
        corners.map(|(&mount, corner)| at(mount) - corner.anchor.pos).collect()
    }

    /// A sail's part of the layout's corners.
    pub(super) fn corners_of(&self, sail: usize) -> Range<usize> {
        self.sail.meshes()[sail].corners.clone()
    }

    /// The cloth's nodes.
    pub(super) fn nodes(&self) -> Vec<Vec3> {
        let mut nodes = Vec::new();
        self.sail.read_cloth(&mut nodes);
        nodes.iter().map(|node| node.pos).collect()
    }

    /// Those of `nodes` that run from each corner of a `sail` to the next, both ends included.
    pub(super) fn edges(&self, sail: usize, nodes: &[Vec3]) -> Vec<Vec<Vec3>> {
        let mesh = &self.sail.meshes()[sail];
        let edge = |&place: &usize| &mesh.edges[place - mesh.corners.start];
        let edges = self.places[self.corners_of(sail)].iter().map(edge);
        edges.map(|edge| edge.iter().map(|&node| nodes[node as usize]).collect()).collect()
    }
}
