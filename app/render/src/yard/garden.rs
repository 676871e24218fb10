//! The vegetable bed.

use std::f32::consts::TAU;

use glam::{FloatExt, Vec2, Vec3, Vec3Swizzles};
use shades_contracts::core::{Rect, Rng};
use shades_contracts::world::{Crop, Ground};

use super::cladding::{count_of, steps};
use super::corners_of;
use crate::mesh::Mesh;
use crate::palette::{TIMBER, hex, mix, shade};

/// The mulch lies nearly on the ground, which is where the shade is judged, m.
const MULCH: f32 = 0.05;
/// Between one plant and the next, m.
const SPACING: f32 = 0.55;

/// Where one plant grows.
pub(crate) struct Plant {
    pub(crate) root: Vec3,
    pub(crate) turn: f32,
    pub(crate) size: f32,
    pub(crate) crop: Crop,
    /// It is dead once the garden's health is under this.
    pub(crate) dies_at: f32,
}

/// The bed as fallen cloth is drawn on it. The simulation's ground has no sleepers.
pub(crate) struct BedTop {
    bed: Rect,
    /// Just over the sleepers at each of its corners, m.
    heights: [f32; 4],
}

impl BedTop {
    pub(super) fn of(bed: Rect, ground: &dyn Ground) -> Self {
        Self { bed, heights: corners_of(bed).map(|at| ground.point_at(at).y + 0.2) }
    }

    /// A point of the cloth, lifted on to the bed if it is down there.
    pub(crate) fn under(&self, pos: Vec3) -> Vec3 {
        /// About a cell of the cloth, m.
        const SKIRT: f32 = 0.4;
        let [a, b, c, d] = self.heights;
        let along = (self.bed.nearest(pos.xz()) - self.bed.centre()) / self.bed.half() / 2.0 + 0.5;
        let top = a.lerp(b, along.x).lerp(d.lerp(c, along.x), along.y);
        if self.bed.distance(pos.xz()) < SKIRT { pos.with_y(pos.y.max(top)) } else { pos }
    }
}

/// Pale straw, on which a shadow reads clearly, inside timber sleepers.
pub(super) fn bed(mesh: &mut Mesh, bed: Rect, ground: &dyn Ground) {
    let mut rng = Rng::stream(0, "render/mulch");
    for cell in cells(bed, 0.28, 60).map(|(_, cell)| cell) {
        let straw = mix(hex(0xc4a06c), hex(0xd6b880), rng.range(0.0, 1.0));
        let corners = corners_of(cell).map(|at| ground.point_at(at) + Vec3::Y * MULCH);
        mesh.face(corners, Vec3::Y, straw);
    }
    let corners = corners_of(bed);
    for side in 0..4 {
        let (from, to) = (corners[side], corners[(side + 1) % 4]);
        let at = |share: f32| ground.point_at(from.lerp(to, share)) + Vec3::Y * 0.07;
        for (start, end) in steps(0.0, 1.0, count_of(from.distance(to), 1.2)) {
            let wood = shade(TIMBER, rng.range(0.75, 0.9));
            mesh.sleeve([at(start), at(end)], [0.11; 2], 4, [wood; 2]);
        }
        let peg = Vec3::new(0.1, 0.15, 0.1);
        mesh.block(at(0.0) - peg, at(0.0) + peg, shade(TIMBER, 0.7));
    }
}

/// Plants in rows. They die in a shuffled order, so the share left standing is the garden's health.
pub(super) fn plants(bed: Rect, crop: Crop, ground: &dyn Ground) -> Vec<Plant> {
    let mut rng = Rng::stream(0, "render/plants");
    let planted = Rect { w: (bed.w - 0.2).max(0.1), d: (bed.d - 0.2).max(0.1), ..bed };
    let plant = |(row, cell): (usize, Rect)| Plant {
        root: ground.point_at(cell.centre()) + Vec3::Y * MULCH,
        turn: rng.range(0.0, TAU),
        size: rng.range(1.0, 1.25),
        crop: match crop {
            Crop::Mixed => [Crop::Tomatoes, Crop::Silverbeet, Crop::Lettuces][row % 3],
            crop => crop,
        },
        dies_at: rng.range(0.0, 1.0),
    };
    let spacing = match crop {
        Crop::Seedlings | Crop::Strawberries => 0.7 * SPACING,
        Crop::Zucchini | Crop::Pumpkins => 1.35 * SPACING,
        _ => SPACING,
    };
    let mut plants: Vec<Plant> = cells(planted, spacing, 24).map(plant).collect();
    plants.sort_by(|a, b| a.dies_at.total_cmp(&b.dies_at));
    let count = plants.len() as f32;
    for (rank, plant) in plants.iter_mut().enumerate() {
        plant.dies_at = (rank as f32 + 0.5) / count;
    }
    plants
}

/// A rectangle cut into cells of about `size`, at most `most` each way, each with its row.
fn cells(rect: Rect, size: f32, most: u32) -> impl Iterator<Item = (usize, Rect)> {
    let (from, to): (Vec2, Vec2) = (rect.centre() - rect.half(), rect.centre() + rect.half());
    let rows = steps(from.y, to.y, count_of(rect.d, size).min(most)).enumerate();
    rows.flat_map(move |(row, (z0, z1))| {
        steps(from.x, to.x, count_of(rect.w, size).min(most)).map(move |(x0, x1)| {
            (row, Rect { x: (x0 + x1) / 2.0, z: (z0 + z1) / 2.0, w: x1 - x0, d: z1 - z0 })
        })
    })
}
