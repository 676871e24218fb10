//! The tail that trails from each blown corner, and those that the player or guests have hold of.

use glam::Vec3;

use super::Scene;
use crate::frame::Frame;
use crate::palette::{Rgb, hex};

/// It is drawn about three times life size, so that it reads from across the yard, m.
const RADIUS: f32 = 0.025;
/// Striped, so that it shows against grass, sky and any cloth.
const STRIPES: [Rgb; 2] = [hex(0xffffff), hex(0x1e5cff)];
const PIECES: u8 = 12;
/// A loose one, m.
const LENGTH: f32 = 3.0;
/// The wind that blows a loose one out at 45°, m/s.
const STREAMING: f32 = 22.0;

/// `player` is the place between their hands, and `crew` the same for each guest who is on a rope.
pub(super) fn place(scene: &mut Scene, frame: &Frame, player: Vec3, mut crew: Vec<Vec3>) {
    let Some(sail) = &frame.sail else { return };
    let wind = frame.weather.wind * frame.weather.wind.length() / STREAMING.powi(2);
    for (index, corner) in (0..).zip(&sail.corners).filter(|(_, corner)| corner.broken) {
        let (own, theirs) =
            [frame.rope, frame.guests_rope].map(|it| it.filter(|it| it.corner == index)).into();
        if let Some(rope) = theirs {
            let away = |hands: &Vec3| hands.distance(rope.turn.unwrap_or(corner.cloth));
            crew.sort_by(|a, b| away(a).total_cmp(&away(b)));
        }
        let holders = if own.is_some() { &[player] } else { &crew[..] };
        let (Some(rope), Some(&hands), Some(&last)) =
            (own.or(theirs), holders.first(), holders.last())
        else {
            trail(scene, corner.cloth, LENGTH, (wind, frame.t), corner.ground);
            continue;
        };
        let lead = rope.turn.unwrap_or(hands);
        // A shallow parabola is longer than its span by 8/3 of its sag² over that span.
        let span = lead.distance(corner.cloth);
        let sag = (0.375 * span * (rope.length - span).max(0.0)).sqrt().min(rope.length / 2.0);
        line(scene, corner.ground, |along| {
            corner.cloth.lerp(lead, along) - Vec3::Y * 4.0 * sag * along * (1.0 - along)
        });
        if rope.turn.is_some() {
            line(scene, corner.ground, |along| lead.lerp(hands, along));
            let coil = Vec3::Y * if rope.eye.is_some() { 0.02 } else { 0.06 };
            scene.rod(lead - coil, lead + coil, 0.085, STRIPES[1]);
        }
        for pair in holders.windows(2) {
            line(scene, corner.ground, |along| pair[0].lerp(pair[1], along));
        }
        trail(scene, last, 1.4, (wind * 0.3, frame.t), corner.ground);
    }
}

/// Hangs from `top`, streaming down a `wind` whose length is its drag over its weight, with a wave running down it.
fn trail(scene: &mut Scene, top: Vec3, length: f32, (wind, t): (Vec3, f64), ground: f32) {
    let (way, across) = ((wind - Vec3::Y).normalize(), Vec3::Y.cross(wind).clamp_length_max(1.0));
    let phase = (t * 2.5).fract() as f32;
    line(scene, ground, |along| {
        let wave = (std::f32::consts::TAU * (1.5 * along - phase)).sin();
        let at = top + way * length * along + across * 0.25 * along * wave;
        // What reaches the grass lies along it.
        at + wind.normalize_or(Vec3::X) * (ground - at.y).max(0.0)
    });
}

/// Through the places `at` each share of the way along, and nowhere under the `ground`.
pub(super) fn line(scene: &mut Scene, ground: f32, at: impl Fn(f32) -> Vec3) {
    let point = |piece: u8| {
        let at = at(f32::from(piece) / f32::from(PIECES));
        at.with_y(at.y.max(ground + 2.0 * RADIUS))
    };
    for piece in 0..PIECES {
        scene.rod(point(piece), point(piece + 1), RADIUS, STRIPES[usize::from(piece % 2)]);
    }
}
