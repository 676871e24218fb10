//! Guests, dressed as their paper dolls are. They are built like the tradie: facing +X, right hand to +Z.

use std::f32::consts::{PI, TAU};

use glam::{Affine3A, FloatExt, Quat, Vec3, vec3};
use shades_contracts::core::{GRAVITY, Rng, heading};
use shades_contracts::street::{Appearance, Doing, Garment, GuestState};

use super::figure::{ARM_BONE, LEG_BONE, joints};
use super::{Prop, Scene, face};
use crate::frame::Frame;
use crate::palette::{CHARCOAL, TRIM, hex, shade};

/// Full strides a second.
const CADENCE: f64 = 0.95;
/// How far a maggot leans either way, radians.
const MOST_SWAY: f32 = 0.16;
/// How far they lean into a wind of 11 m/s, and the most that they do, radians.
const LEAN: f32 = 0.36;
const MOST_LEAN: f32 = 0.5;
/// The pull on a rope that they lie right back against, N.
const HEAVY_PULL: f32 = 400.0;
/// Heads are a little over life size, so that a face reads from across the yard.
const HEAD_SIZE: f32 = 1.18;

/// Returns the place between their hands, if they are on a rope.
pub(super) fn place(scene: &mut Scene, frame: &Frame, index: usize) -> Option<Vec3> {
    let guest = &frame.guests[index];
    let (state, look, fallen) = (&guest.state, &guest.appearance, guest.fallen);
    if state.doing == Doing::InShed {
        return None;
    }
    // Each keeps their own time, or they would march.
    let t = frame.t + 0.37 * index as f64;
    let (cycle, stride) = ((t * CADENCE).fract() as f32 * TAU, (state.speed / 1.7).min(1.4));
    let sway = MOST_SWAY * state.drink.share().powi(2) * (t * 2.1).cos() as f32 * (1.0 - fallen);
    let rope = frame.guests_rope.filter(|_| state.doing == Doing::Holding);
    let strain = rope.map_or(0.0, |rope| 0.3 + 0.7 * (rope.pull.length() / HEAVY_PULL).min(1.0));
    let wind = vec3(state.wind.x, 0.0, state.wind.y) / 11.0;
    let lean = (wind * wind.length() * -LEAN).clamp_length_max(MOST_LEAN)
        * (1.0 - fallen)
        * (1.0 - strain);
    let turn = Quat::from_scaled_axis(Vec3::Y.cross(lean))
        * Quat::from_rotation_y(-state.facing)
        * Quat::from_rotation_x(sway)
        * Quat::from_rotation_z((0.5 * strain).lerp(1.52, fallen));
    let feet = state.pos + Vec3::Y * 0.14 * fallen;
    let body = Affine3A::from_scale_rotation_translation(Vec3::splat(0.97), turn, feet);
    let squat = 0.45 * strain;
    let hips = Vec3::Y * (2.0 * LEG_BONE * squat.cos() + 0.07);
    let chest = body * Affine3A::from_translation(hips);
    trunk(scene, chest, look);
    let neck = Affine3A::from_scale_rotation_translation(
        Vec3::splat(HEAD_SIZE),
        Quat::IDENTITY,
        Vec3::Y * 0.74,
    );
    head(scene, chest * neck, look);

    // In a real blow their free arm goes up over their face.
    let flinch = (lean.length() / MOST_LEAN).smoothstep(0.35, 0.7);
    let mut hands = [Vec3::ZERO; 2];
    for (hand, (side, phase)) in hands.iter_mut().zip([(-1.0, cycle), (1.0, cycle + PI)]) {
        let kick = fallen * (0.5 + 0.35 * (3.0 * cycle + 2.0 * side).sin());
        let thigh = squat + kick + 0.45 * stride * phase.sin();
        let knee = 2.0 * squat + 1.3 * kick + 0.3 * stride * (1.0 + phase.cos());
        leg(scene, body, hips + Vec3::Z * side * 0.095, [thigh, thigh - knee], look);
        let has_drink = side > 0.0 && state.can_be_called();
        let pose = match state.doing {
            Doing::MakingScene => {
                ([2.5, 2.9].map(|up| up + 0.45 * (4.0 * cycle + side).sin()), 0.1)
            }
            Doing::Holding => ([0.75, 0.95].map(|out| out + 0.1 * side), -0.36),
            // The drink is never spilt.
            Doing::Down if side > 0.0 => ([1.5, 1.6], 0.1),
            Doing::Down => ([2.3, 2.8], 0.6),
            _ if has_drink => ([0.1, 1.5], 0.1),
            _ => {
                let [upper, lower] = [0.0, 0.25].map(|bend| bend - 0.5 * stride * phase.sin());
                ([upper.lerp(1.7, flinch), lower.lerp(2.7, flinch)], 0.1f32.lerp(-0.25, flinch))
            }
        };
        *hand = arm(scene, chest, side, pose, look);
        if has_drink || (side > 0.0 && state.doing == Doing::Down) {
            scene.rod(*hand, *hand + Vec3::Y * 0.14, 0.04, hex(0x2f8a4a));
        }
    }
    drips(scene, chest, state, (index, frame.t));
    rope.map(|_| hands[0].midpoint(hands[1]))
}

/// Water running off someone who is soaked, into a puddle while they stand still.
fn drips(
    scene: &mut Scene,
    chest: Affine3A,
    &GuestState { pos, speed, soaked, .. }: &GuestState,
    (index, t): (usize, f64),
) {
    const WATER: [u8; 3] = hex(0x8fd4ff);
    if soaked == 0.0 {
        return;
    }
    let puddle = if speed > 0.0 { 0.01 } else { 0.25 + 0.4 * soaked };
    scene.lump(
        Prop::Ball,
        Affine3A::from_translation(pos),
        [0.0; 3],
        [puddle, 0.05, puddle],
        shade(WATER, 0.7),
    );
    let mut rng = Rng::stream(index as u32, "render/drips");
    for _ in 0..(4.0 + 18.0 * soaked) as u8 {
        let from = chest
            .transform_point3(heading(rng.range(0.0, TAU)) * 0.27 + Vec3::Y * rng.range(0.0, 0.95));
        let age = (t * 1.6 + rng.unit()).fract() as f32 / 1.6;
        let at = from - Vec3::Y * GRAVITY * age * age / 2.0;
        scene.lump(
            Prop::Ball,
            Affine3A::from_translation(at),
            [0.0; 3],
            [0.024, 0.035 + 0.1 * age, 0.024],
            WATER,
        );
    }
}

fn trunk(scene: &mut Scene, chest: Affine3A, look: &Appearance) {
    let (top, outer, legs) =
        (look.top.colour.rgb(), look.outer.colour.rgb(), look.legs.colour.rgb());
    let mut block = |centre, half, colour| scene.lump(Prop::Block, chest, centre, half, colour);
    block([0.0, 0.02, 0.0], [0.11, 0.1, 0.175], legs);
    block([0.0, 0.33, 0.0], [0.115, 0.23, 0.185], top);
    if look.legs.garment == Garment::Skirt {
        block([0.0, -0.14, 0.0], [0.15, 0.2, 0.21], legs);
    }
    match look.top.garment {
        Garment::FootyJumper => {
            [0.22, 0.42].into_iter().for_each(|y| block([0.0, y, 0.0], [0.118, 0.045, 0.188], TRIM))
        }
        Garment::LoudShirt => [(0.2, 0.1), (0.32, -0.09), (0.45, 0.06)]
            .into_iter()
            .for_each(|(y, z)| block([0.0, y, z], [0.118, 0.035, 0.035], TRIM)),
        _ => {}
    }
    if look.outer.garment != Garment::NoJacket {
        block([-0.02, 0.32, 0.0], [0.11, 0.245, 0.19], outer);
        [-0.13, 0.13].into_iter().for_each(|z| block([0.0, 0.32, z], [0.128, 0.245, 0.068], outer));
    }
    match (look.outer.garment, look.accessory.garment) {
        (Garment::HiVis, _) => block([0.0, 0.25, 0.0], [0.133, 0.028, 0.203], TRIM),
        (Garment::Flanno, _) => [0.2, 0.4]
            .into_iter()
            .for_each(|y| block([-0.01, y, 0.0], [0.124, 0.02, 0.203], shade(outer, 0.5))),
        (_, Garment::Lanyard) => block([0.12, 0.3, 0.0], [0.008, 0.055, 0.04], TRIM),
        _ => {}
    }
}

fn head(scene: &mut Scene, head: Affine3A, look: &Appearance) {
    face::place(scene, head, look);
    let (hair, extra) = (look.hair.colour.rgb(), look.accessory.colour.rgb());
    let mut lump = |prop, centre, half, colour| scene.lump(prop, head, centre, half, colour);
    if look.hair.garment != Garment::Bald {
        lump(
            Prop::Ball,
            [-0.028, 0.062, 0.0],
            [0.145, 0.122, look.face.shape.size()[0] * face::UNIT + 0.016],
            hair,
        );
    }
    match look.hair.garment {
        Garment::Mullet => lump(Prop::Block, [-0.11, -0.08, 0.0], [0.035, 0.12, 0.1], hair),
        Garment::LongHair => lump(Prop::Block, [-0.09, -0.12, 0.0], [0.06, 0.2, 0.145], hair),
        Garment::Bob => lump(Prop::Ball, [-0.04, -0.02, 0.0], [0.135, 0.14, 0.17], hair),
        Garment::Bun => lump(Prop::Ball, [-0.06, 0.2, 0.0], [0.07; 3], hair),
        _ => {}
    }
    match look.accessory.garment {
        Garment::Sunnies => lump(Prop::Block, [0.105, 0.11, 0.0], [0.025, 0.025, 0.1], CHARCOAL),
        Garment::Glasses | Garment::Disguise => {
            for y in [-0.035, 0.035] {
                lump(Prop::Block, [0.15, y, 0.0], [0.005, 0.006, 0.105], extra);
            }
            for z in [-0.1, 0.0, 0.1] {
                lump(Prop::Block, [0.15, 0.0, z], [0.005, 0.035, 0.007], extra);
            }
        }
        Garment::Moustache => lump(Prop::Block, [0.14, -0.072, 0.0], [0.015, 0.014, 0.06], hair),
        Garment::Cap => {
            lump(Prop::Ball, [-0.005, 0.115, 0.0], [0.145, 0.09, 0.16], extra);
            lump(Prop::Block, [0.17, 0.085, 0.0], [0.07, 0.01, 0.09], extra);
        }
        Garment::BucketHat => {
            lump(Prop::Ball, [0.0, 0.13, 0.0], [0.145, 0.1, 0.145], extra);
            lump(Prop::Ball, [0.0, 0.085, 0.0], [0.21, 0.03, 0.21], extra);
        }
        _ => {}
    }
}

fn leg(scene: &mut Scene, body: Affine3A, hip: Vec3, swings: [f32; 2], look: &Appearance) {
    let [hip, knee, ankle] = joints(body, hip, LEG_BONE, swings, hip.z * 0.3);
    let (cloth, leather, skin) = (look.legs.colour.rgb(), look.shoes.colour.rgb(), look.skin.rgb());
    let is_covered = matches!(look.legs.garment, Garment::Jeans | Garment::Trackies);
    scene.rod(hip, hip.lerp(knee, 0.8), 0.092, cloth);
    for (from, to) in [(hip, knee), (knee, ankle)] {
        scene.rod(
            from,
            to,
            if is_covered { 0.078 } else { 0.062 },
            if is_covered { cloth } else { skin },
        );
    }
    let foot = Affine3A { translation: ankle.into(), ..body };
    let upper = if look.shoes.garment == Garment::Thongs { skin } else { leather };
    scene.lump(Prop::Block, foot, [0.04, -0.015, 0.0], [0.115, 0.04, 0.055], upper);
    scene.lump(Prop::Block, foot, [0.045, -0.06, 0.0], [0.13, 0.012, 0.065], leather);
    if matches!(look.shoes.garment, Garment::Boots | Garment::Uggs) {
        scene.rod(knee.lerp(ankle, 0.65), ankle, 0.084, leather);
    }
}

/// Returns where the hand is.
fn arm(
    scene: &mut Scene,
    chest: Affine3A,
    side: f32,
    (swings, splay): ([f32; 2], f32),
    look: &Appearance,
) -> Vec3 {
    let [shoulder, elbow, hand] =
        joints(chest, vec3(0.0, 0.5, side * 0.235), ARM_BONE, swings, side * splay);
    let skin = look.skin.rgb();
    let [upper, lower] = match (look.outer.garment, look.top.garment) {
        (Garment::Flanno | Garment::Cardigan | Garment::Blazer, _) => [look.outer.colour.rgb(); 2],
        (_, Garment::Singlet) => [skin; 2],
        (_, Garment::FootyJumper) => [look.top.colour.rgb(); 2],
        _ => [look.top.colour.rgb(), skin],
    };
    scene.rod(shoulder.move_towards(elbow, -0.05), elbow, 0.06, upper);
    scene.rod(elbow, hand, 0.047, lower);
    scene.lump(Prop::Ball, Affine3A::from_translation(hand), [0.0; 3], [0.055; 3], skin);
    hand
}
