//! Water that has come off the cloth, on its way down.

use glam::{Affine3A, Vec3};
use shades_contracts::core::{GRAVITY, Rng, heading};

use super::{Prop, Scene};
use crate::frame::Dump;
use crate::palette::{hex, mix};

/// How long a dump takes to pour off the edge, s.
const POURING: f32 = 0.5;

/// Gobbets that fall freely, and are lost to sight in the ground.
pub(super) fn place(scene: &mut Scene, dump: &Dump, t: f64) {
    let mut rng = Rng::stream(dump.mass.to_bits(), "render/splash");
    for _ in 0..((dump.mass * 2.0) as u32).clamp(12, 90) {
        let falling = (t - dump.t) as f32 - rng.range(0.0, POURING);
        let spread = heading(rng.range(0.0, std::f32::consts::TAU)) * rng.range(0.0, 0.7);
        let (size, foam) = (rng.range(0.025, 0.08), rng.range(0.0, 1.0));
        if falling > 0.0 {
            let at =
                dump.pos + spread * (0.3 + falling) - Vec3::Y * GRAVITY * falling * falling / 2.0;
            let (half, colour) = (
                [size, size * (1.0 + 3.0 * falling), size],
                mix(hex(0x78bce8), hex(0xe4f6ff), foam),
            );
            scene.lump(Prop::Ball, Affine3A::from_translation(at), [0.0; 3], half, colour);
        }
    }
}
