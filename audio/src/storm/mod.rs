//! The storm, heard from the figures and the events of the simulation.

mod blows;
mod creak;
mod falling;
mod flogging;
mod wind;

use glam::{Vec2, Vec3, Vec3Swizzles};
use shades_contracts::audio::StormSound;
use shades_contracts::core::Rng;
use shades_contracts::debris::DebrisEvent;
use shades_contracts::game::EventKind;
use shades_contracts::sail::MOST_CORNERS;
use shades_contracts::weather::WeatherEvent;

use crate::dsp::{CONTROL_STEP, share, within};
use crate::layer::Layer;
use crate::voices::{Strike, Voices};
use creak::Creak;
use falling::Falling;
use flogging::Flogging;
use wind::Wind;

/// With no news for this long the storm dies away, so a stalled or hidden window does not howl on, s.
const NEWS_LASTS: f32 = 0.5;
/// How long the rain effect runs by itself, s.
const SHOWER_TIME: f32 = 4.0;
/// How hard it and the rain ambience fall, mm/h.
const SHOWER_RATE: f32 = 20.0;
/// Debris that arrives within this long makes one sound. Each of a wave's own would drown a gust's warning, s.
const ONE_ARRIVAL: f64 = 0.3;

pub(crate) struct Storm {
    /// Whether the place's ambience is rain.
    pub(crate) always_rains: bool,
    now: StormSound,
    /// The seconds until `now` is stale, and until a shower ends.
    fresh_for: f32,
    shower_for: f32,
    /// When debris was last heard to arrive, on the storm's clock, s.
    arrived_at: f64,
    wind: Wind,
    falling: Falling,
    flogging: Flogging,
    creaks: [Creak; MOST_CORNERS],
    /// The most corners that it has heard of. The other creaks are silent, and cost nothing.
    corners: usize,
    scatter: Scatter,
    /// The events have voices of their own, so that no downpour can crowd out a snap.
    blows: Voices,
}

/// The small sounds that come at random: drops, stones, flaps and clatter.
struct Scatter {
    voices: Voices,
    chance: Rng,
    /// The time between two rolls of the dice, s.
    step: f32,
}

impl Scatter {
    /// Whether something that comes this many `times` a second, on average, comes now.
    fn happens(&mut self, times: f32) -> bool {
        self.chance.range(0.0, 1.0) < times * self.step
    }

    fn play(&mut self, recipe: &[Layer], strike: Strike) {
        let (gain, pitch) = (self.chance.range(0.45, 1.0), self.chance.range(0.7, 1.4));
        let pan = strike.pan + self.chance.range(-0.3, 0.3);
        self.voices.play(recipe, Strike { pan, ..strike.times(gain).pitched(pitch) });
    }
}

/// How a sound at `pos` reaches the listener. Distance counts for less than it really does, since a
/// warning must carry across the yard.
fn heard_from(storm: &StormSound, pos: Vec3) -> Strike {
    let offset = pos - storm.ears;
    let distance = within(offset.length(), 0.0, 40.0);
    let pan = side_of(storm, offset.xz() / (distance + 1.5));
    Strike { gain: 1.0 / (1.0 + distance / 18.0), pan, ..Strike::PLAIN }
}

/// The pan for something that lies along `way`. Neither ear is ever left with nothing.
fn side_of(storm: &StormSound, way: Vec2) -> f32 {
    0.75 * within(Vec2::from_angle(storm.yaw).perp_dot(way), -1.0, 1.0)
}

impl Storm {
    pub(crate) fn new(rate: f32) -> Self {
        let (chance, step) = (Rng::stream(0, "audio/storm"), CONTROL_STEP as f32 / rate);
        Self {
            always_rains: false,
            now: StormSound::default(),
            fresh_for: 0.0,
            shower_for: 0.0,
            arrived_at: f64::MIN,
            wind: Wind::new(rate),
            falling: Falling::new(rate),
            flogging: Flogging::default(),
            creaks: std::array::from_fn(|corner| Creak::new(corner as u32, rate)),
            corners: 0,
            scatter: Scatter { voices: Voices::new(40, rate), chance, step },
            blows: Voices::new(64, rate),
        }
    }

    pub(crate) fn follow(&mut self, storm: &StormSound) {
        self.corners = self.corners.max(storm.corners().len());
        self.flogging.follow(&self.now, storm);
        self.creaks[..self.corners].iter_mut().for_each(|creak| creak.follow(&self.now, storm));
        (self.now, self.fresh_for) = (*storm, NEWS_LASTS);
    }

    pub(crate) fn hear(&mut self, event: EventKind) {
        if event == WeatherEvent::RainStart.into() {
            self.start_shower();
        }
        if matches!(event, EventKind::Debris(DebrisEvent::Spawn { .. })) {
            if (self.now.t - self.arrived_at).abs() < ONE_ARRIVAL {
                return;
            }
            self.arrived_at = self.now.t;
        }
        if let Some((recipe, strike)) = blows::of(event, &self.now) {
            self.blows.play(recipe, strike);
        }
    }

    pub(crate) fn start_shower(&mut self) {
        self.shower_for = SHOWER_TIME;
    }

    pub(crate) fn stop(&mut self) {
        (self.fresh_for, self.shower_for) = (0.0, 0.0);
    }

    /// The wind that is being heard, m/s.
    pub(crate) fn wind_speed(&self) -> f32 {
        self.wind.speed()
    }

    pub(crate) fn next(&mut self, frame: u64, noise: Vec2) -> Vec2 {
        if frame.is_multiple_of(CONTROL_STEP) {
            self.steer();
        }
        let creaks: Vec2 = self.creaks[..self.corners].iter_mut().map(Creak::next).sum();
        let struck = self.scatter.voices.next(noise.y) + self.blows.next(noise.x);
        self.wind.next(noise) + self.falling.next(noise) + creaks + struck
    }

    fn steer(&mut self) {
        let step = self.scatter.step;
        self.fresh_for = (self.fresh_for - step).max(0.0);
        self.shower_for = (self.shower_for - step).max(0.0);
        if self.fresh_for == 0.0 {
            self.now = StormSound::default();
        }
        let (storm, scatter) = (&self.now, &mut self.scatter);
        let least_rain = if self.always_rains || self.shower_for > 0.0 { SHOWER_RATE } else { 0.0 };
        self.wind.steer(storm, scatter);
        self.falling.steer(storm, least_rain, scatter);
        self.flogging.steer(storm, self.wind.speed(), scatter);
        self.creaks[..self.corners]
            .iter_mut()
            .for_each(|creak| creak.steer(storm, self.wind.speed()));
        if let Some((pos, speed)) = storm.tumbling {
            let pace = share(speed, 0.4, 10.0).sqrt();
            if scatter.happens(9.0 * pace) {
                scatter.play(blows::CLATTER, heard_from(storm, pos).times(pace));
            }
        }
    }
}
