//! Cloth that flaps: a blown corner as fast as it really whips about, and a slack one in a wind.

use shades_contracts::audio::StormSound;
use shades_contracts::sail::MOST_CORNERS;

use super::{Scatter, heard_from};
use crate::dsp::share;
use crate::layer::Layer;

/// A blown corner cracks its loudest at this speed, m/s.
const WHIPPING: f32 = 12.0;
/// A corner with less load than this is slack, N.
const SLACK: f32 = 250.0;

const FLAP: &[Layer] = &[
    Layer::burst([520.0, 190.0], 1.0, 3.0, 0.11).held(0.006, 0.0),
    Layer::burst([2400.0, 1300.0], 1.0, 0.75, 0.03),
];

#[derive(Default)]
pub(super) struct Flogging {
    /// How fast each corner is moving, m/s.
    speeds: [f32; MOST_CORNERS],
    /// How far each is through its flap, 0 to 1.
    phases: [f32; MOST_CORNERS],
}

impl Flogging {
    pub(super) fn follow(&mut self, before: &StormSound, now: &StormSound) {
        let seconds = (now.t - before.t) as f32;
        let moves = before.corners().iter().zip(now.corners()).filter(|_| seconds > 0.0);
        for (speed, (before, now)) in self.speeds.iter_mut().zip(moves) {
            *speed = now.pos.distance(before.pos) / seconds;
        }
    }

    /// `wind` is in m/s.
    pub(super) fn steer(&mut self, storm: &StormSound, wind: f32, scatter: &mut Scatter) {
        let (corners, blowing) = (storm.corners().iter(), share(wind, 2.0, 25.0));
        for ((corner, speed), phase) in corners.zip(self.speeds).zip(&mut self.phases) {
            let violence = match corner.broken {
                true => 0.35 * blowing + 0.65 * share(speed, 0.0, WHIPPING),
                false => 0.45 * blowing * share(corner.load, SLACK, 0.0),
            };
            *phase += (2.5 + 7.0 * blowing) * scatter.step;
            if *phase >= 1.0 {
                *phase = scatter.chance.range(-0.35, 0.35);
                if violence > 0.02 {
                    scatter.play(FLAP, heard_from(storm, corner.pos).times(violence));
                }
            }
        }
    }
}
