//! Where a piece that a defence has caught is shown: flying into it, hanging there, and lying at its foot.
//!
//! A defence reaches some metres, and the storm leaves what it has stopped on that spot, where it can do no more
//! harm. Only the picture brings it in.

use glam::{FloatExt, Vec3};
use shades_contracts::core::{GRAVITY, Rng};
use shades_contracts::debris::{DefenceShape, PieceId};

use crate::frame::Frame;

/// From the stop to the piece being in the gear, s.
const FLIGHT: f32 = 0.25;
/// From the stop to its dropping out, s.
pub(super) const HANG: f32 = 2.6;
/// How far a piece drives in a net, and the top of a stake, m.
const BULGE: f32 = 1.0;
const BEND: f32 = 0.55;

pub(super) struct Caught {
    pub(super) piece: PieceId,
    pub(super) defence: usize,
    pub(super) pos: Vec3,
    /// Where on the defence it hangs, and how far it has pushed that from its rest, m.
    pub(super) seat: Vec3,
    pub(super) give: Vec3,
}

pub(super) fn of(frame: &Frame) -> Vec<Caught> {
    let each = frame.catches.iter().filter_map(|catch| {
        let piece = frame.debris.iter().find(|piece| piece.id == catch.piece)?;
        let defence = frame.defences.get(catch.defence)?;
        let mut rng = Rng::stream(catch.piece.0 as u32, "render/catch");
        let onward = (defence.foot - piece.pos).with_y(0.0).normalize_or(Vec3::X);
        let (seat, way, most) = match defence.shape {
            DefenceShape::Stake => (Vec3::Y * (defence.height - 0.15), onward, BEND),
            _ => {
                let normal = defence.half_length.cross(Vec3::Y).normalize_or(onward);
                let seat = defence.half_length * rng.range(-0.5, 0.5)
                    + Vec3::Y * defence.height * rng.range(0.4, 0.65);
                (seat, normal * normal.dot(onward).signum(), BULGE)
            }
        };
        let (age, seat) = ((frame.t - catch.t) as f32, defence.foot + seat);
        let (give, dropped) = (way * most * strain(age), (age - HANG).max(0.0));
        let hanging = seat + way * most * strain(age.min(HANG)) - way * 0.8 * piece.r;
        // Each rolls to a place of its own, or they would lie in one another.
        let rest = (seat - way * rng.range(0.4, 1.2) + way.cross(Vec3::Y) * rng.range(-0.6, 0.6))
            .with_y(defence.foot.y + piece.r);
        let fallen = (hanging.y - GRAVITY * dropped * dropped / 2.0).max(rest.y);
        let pos = hanging.lerp(rest, dropped.smoothstep(0.0, 0.9)).with_y(fallen);
        let pos = piece.pos.lerp(pos, (age / FLIGHT).min(1.0));
        Some(Caught { piece: catch.piece, defence: catch.defence, pos, seat, give })
    });
    each.collect()
}

/// The share of its most that gear gives by, this many seconds after a stop. It is driven in, bounces, holds the
/// piece against the wind, and twangs straight once that drops.
fn strain(age: f32) -> f32 {
    let ring = |since: f32, rate: f32| (-3.5 * since).exp() * (rate * since).cos();
    match age - FLIGHT {
        ..0.0 => 0.0,
        _ if age > HANG => 0.55 * ring(age - HANG, 18.0),
        since => (0.55 + 0.6 * ring(since, 9.0)) * (since / 0.08).min(1.0),
    }
}
