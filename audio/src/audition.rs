//! Each sound by its name, with the cues that play it by itself.

use glam::{Vec3, vec3};
use shades_contracts::audio::{Ambience, CornerSound, Cue, Effect, SailSound, StormSound};
use shades_contracts::core::{TICK, seconds_at, ticks_in};
use shades_contracts::debris::PieceId;
use shades_contracts::sail::{BreakCause, FailedPart, SailEvent};
use shades_contracts::weather::{GUST_WARNING, GustWarning, gust_envelope};

use crate::effects::recipe;

/// One sound, to be heard by itself.
#[derive(Clone, Copy, Debug)]
pub struct Audition {
    /// What it is called.
    pub name: &'static str,
    /// What it is, in a few words.
    pub about: &'static str,
    /// How long it takes to hear, s.
    pub seconds: f64,
    script: Script,
}

#[derive(Clone, Copy, Debug)]
enum Script {
    Once(fn() -> Cue),
    Effect(Effect),
    /// Changes a still yard to how it stands at this many seconds.
    Storm(fn(&mut StormSound, &mut SailSound, f32)),
}

impl Audition {
    /// The cues for tick number `tick`, counting from 0.
    pub fn cue_at(&self, tick: u32) -> Option<Cue> {
        match self.script {
            Script::Once(cue) => (tick == 0).then(cue),
            Script::Effect(effect) => (tick == 0).then_some(Cue::Effect(effect)),
            Script::Storm(change) => {
                let corner = CornerSound { pos: NEARBY, load: 500.0, share: 0.2, broken: false };
                let mut sail =
                    SailSound { corners: [corner; 4].into_iter().collect(), area: 25.0, pond: 0.0 };
                let mut storm = StormSound { t: seconds_at(tick), ..StormSound::default() };
                change(&mut storm, &mut sail, tick as f32 * TICK);
                storm.wind = Vec3::NEG_X * storm.open_wind;
                Some(Cue::Storm(StormSound { sail: Some(sail), ..storm }))
            }
        }
    }

    /// How many ticks it takes.
    pub fn ticks(&self) -> u32 {
        ticks_in(self.seconds)
    }
}

const NEARBY: Vec3 = vec3(3.0, 1.0, 0.0);

/// Every sound but the music: the ten effects, and then the storm's and the places'.
pub fn auditions() -> Vec<Audition> {
    use Script::{Once, Storm};
    let others: [(_, _, f64, Script); 13] = [
        ("wind", "Wind, rising to 40 m/s", 8.0, Storm(|it, _, t| it.open_wind = 5.0 * t)),
        ("gust", "A gust's warning, and then the gust", 6.5, Storm(gust)),
        ("rain-on-cloth", "Heavy rain on a sail, as a pond grows", 6.0, Storm(downpour)),
        ("hail", "Hail on the sail and the roofs", 4.0, Storm(|it, _, _| it.hail = 40.0)),
        ("creak", "A corner loaded up to its limit", 5.0, Storm(overload)),
        ("snap", "A fitting letting go", 1.0, Once(|| snap(FailedPart::Hardware))),
        ("splinter", "A fixing tearing out", 1.0, Once(|| snap(FailedPart::Fixing))),
        ("flogging", "A blown corner in a gale", 4.0, Storm(flogging)),
        ("debris-hit", "Debris striking the cloth", 0.6, Once(debris_hit)),
        (
            "tumbling",
            "Debris along the ground",
            4.0,
            Storm(|it, _, _| it.tumbling = Some((NEARBY, 8.0))),
        ),
        ("splash", "A pond coming off", 2.0, Once(splash)),
        (
            "garden",
            "A breeze, cicadas and a magpie",
            20.0,
            Once(|| Cue::Ambience(Ambience::Garden)),
        ),
        ("party", "People talking", 8.0, Once(|| Cue::Ambience(Ambience::Party))),
    ];
    let others =
        others.map(|(name, about, seconds, script)| Audition { name, about, seconds, script });
    Effect::ALL.map(of_effect).into_iter().chain(others).collect()
}

fn of_effect(effect: Effect) -> Audition {
    let about = match effect {
        Effect::StampSlam => "A stamp landing",
        Effect::StampInk => "The stamp peeling off its ink",
        Effect::ClickerClunk => "One count of the clicker",
        Effect::DoorBang => "The shed's door",
        Effect::RadioStatic => "The radio's hiss",
        Effect::RadioChirp => "The radio calling",
        Effect::PhoneBuzz => "A text arriving",
        Effect::RopeUnhook => "The rope coming off the side gate",
        Effect::CrowdOoh => "Onlookers seeing a corner go",
        Effect::RainLoop => "A shower of rain",
    };
    let end = recipe(effect).iter().map(|layer| layer.delay + layer.length()).reduce(f32::max);
    let seconds = end.map_or(6.0, |end| f64::from(end) + 0.1);
    Audition { name: effect.name(), about, seconds, script: Script::Effect(effect) }
}

fn gust(storm: &mut StormSound, _: &mut SailSound, t: f32) {
    let (eta, power) = (2.5 - t, 12.0);
    let is_announced = (0.0..GUST_WARNING as f32).contains(&eta);
    storm.gust = is_announced.then_some(GustWarning { eta, dir: 2.5, power });
    storm.open_wind = 14.0 + power * gust_envelope((-eta).into()) as f32;
}

fn downpour(storm: &mut StormSound, sail: &mut SailSound, t: f32) {
    (storm.rain, sail.pond) = (100.0, 40.0 * t);
}

fn overload(_: &mut StormSound, sail: &mut SailSound, t: f32) {
    sail.corners[0].share = 0.4 + 0.12 * t;
}

fn flogging(storm: &mut StormSound, sail: &mut SailSound, t: f32) {
    storm.open_wind = 18.0;
    sail.corners[0].broken = true;
    sail.corners[0].pos.y += libm::sinf(14.0 * t);
}

fn snap(part: FailedPart) -> Cue {
    let (load, cause) = (3200.0, BreakCause::Gust);
    Cue::Event(SailEvent::Break { corner: 0, load, limit: load, part, cause }.into())
}

fn debris_hit() -> Cue {
    Cue::Event(SailEvent::DebrisHit { piece: PieceId(0), speed: 12.0, pos: NEARBY }.into())
}

fn splash() -> Cue {
    Cue::Event(SailEvent::PondDump { mass: 200.0, pos: NEARBY }.into())
}
