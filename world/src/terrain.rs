//! The ground: a tilted plane with mounds on it.

use glam::{Vec2, Vec3};
use shades_contracts::world::{Ground, Terrain};

pub(crate) struct Land {
    pub(crate) terrain: Terrain,
    /// What the mounds add at the centre of the yard, which is taken off everywhere, m.
    datum: f32,
    lowest: f32,
    highest: f32,
}

impl Land {
    pub(crate) fn of(terrain: &Terrain) -> Self {
        let mut land = Self { terrain: terrain.clone(), datum: 0.0, lowest: 0.0, highest: 0.0 };
        land.datum = land.height_at(0.0, 0.0);
        let tilt = terrain.slope.abs().dot(Terrain::TILTED.half());
        let heights = || terrain.mounds.iter().map(|mound| mound.height);
        land.lowest = heights().fold(-tilt, |y, height| y + height.min(0.0)) - land.datum;
        land.highest = heights().fold(tilt, |y, height| y + height.max(0.0)) - land.datum;
        land
    }

    /// The plane that the mounds stand on, as its rise eastward, its y at the centre and its rise
    /// southward. A hollow at the centre does not raise it: that would shelter a sail on no evidence.
    pub(crate) fn ground_plane(&self) -> Vec3 {
        Vec3::new(self.terrain.slope.x, (-self.datum).min(0.0), self.terrain.slope.y)
    }

    /// A y that the ground never sinks below.
    pub(crate) fn lowest(&self) -> f32 {
        self.lowest
    }
}

impl Ground for Land {
    fn height_at(&self, x: f32, z: f32) -> f32 {
        self.terrain.rise_at(Vec2::new(x, z)) - self.datum
    }

    fn highest(&self) -> f32 {
        self.highest
    }
}
