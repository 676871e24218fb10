//! What one load case does to the sails, and the worst of many.

use glam::{FloatExt, Vec3, Vec3Swizzles};
use serde::Serialize;
use shades_contracts::core::AIR_DENSITY;
use shades_contracts::sail::MOST_CORNERS;

use super::hung::Hung;
use super::shedding::Shed;
use crate::strength::Action;

/// The compass directions that are tried, and the degrees between them.
pub(super) const SECTORS: usize = 8;
pub(super) const SECTOR: f32 = 360.0 / SECTORS as f32;

/// ½ρV², Pa.
pub(super) fn dynamic_pressure(speed: f32) -> f32 {
    AIR_DENSITY / 2.0 * speed * speed
}

/// A kind of load.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Case {
    /// Its own tension and weight.
    StillAir,
    /// The code's wind, lifting.
    Uplift,
    /// The code's wind, pressing down.
    Downforce,
    /// A simulated storm.
    Storm,
    /// A downpour.
    Ponding,
    /// A layer of hail.
    Hail,
}

impl Case {
    /// Every kind.
    pub const ALL: [Self; 6] =
        [Self::StillAir, Self::Uplift, Self::Downforce, Self::Storm, Self::Ponding, Self::Hail];

    /// How its load comes.
    pub fn action(self) -> Action {
        match self {
            Self::StillAir => Action::Permanent,
            Self::Uplift | Self::Downforce | Self::Storm => Action::Wind,
            Self::Ponding | Self::Hail => Action::Weight,
        }
    }
}

/// The most that the sails pull on one fixing, N. The figures need not come at the same moment.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Peak {
    /// All of them together, and the unit vector of that.
    pub(super) load: f32,
    pub(super) direction: Vec3,
    /// The share by which that was raised, for what other fixings may shed on to this one.
    pub(super) shed: f32,
    /// The most that any one of them pulls, which is what its own hardware carries.
    pub(super) alone: f32,
    /// The most sideways, up and down, together or alone: one may be down while another is up.
    pub(super) level: f32,
    pub(super) up: f32,
    pub(super) down: f32,
}

impl Peak {
    fn along(force: Vec3) -> Self {
        let (direction, load) = force.normalize_and_length();
        Self {
            load,
            direction,
            shed: 0.0,
            alone: 0.0,
            level: force.xz().length(),
            up: force.y,
            down: -force.y,
        }
    }

    fn max(self, other: Self) -> Self {
        Self {
            alone: self.alone.max(other.alone),
            level: self.level.max(other.level),
            up: self.up.max(other.up),
            down: self.down.max(other.down),
            ..if other.load > self.load { other } else { self }
        }
    }

    /// What goes through the eye.
    pub(super) fn on_the_eye(self) -> f32 {
        self.load.max(self.alone)
    }
}

/// The most that is pulled in one case.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Pulls {
    /// On each mount.
    pub(super) mounts: Vec<Peak>,
    /// By each corner of each sail, in the layout's order, N.
    pub(super) corners: Vec<f32>,
}

impl Pulls {
    /// Those of the solver's corners of `hung` pulling with these `forces`.
    pub(super) fn of(hung: &Hung, forces: &[Vec3]) -> Self {
        let mounts = hung.mounts.iter().max().map_or(0, |last| last + 1);
        let mut pulls =
            Self { mounts: vec![Peak::default(); mounts], corners: vec![0.0; forces.len()] };
        pulls.note(hung, forces);
        pulls
    }

    /// Takes in another moment.
    pub(super) fn note(&mut self, hung: &Hung, forces: &[Vec3]) {
        let mut together = [Vec3::ZERO; MOST_CORNERS];
        for (most, &place) in self.corners.iter_mut().zip(&hung.places) {
            let (mount, force) = (hung.mounts[place], forces[place] * hung.allowance);
            let own = Peak::along(force);
            together[mount] += force;
            self.mounts[mount] = self.mounts[mount].max(Peak { alone: own.load, load: 0.0, ..own });
            *most = most.max(own.load);
        }
        self.mounts
            .iter_mut()
            .zip(together)
            .for_each(|(most, sum)| *most = most.max(Peak::along(sum)));
    }

    pub(super) fn max(mut self, other: &Self) -> Self {
        self.mounts.iter_mut().zip(&other.mounts).for_each(|(own, other)| *own = own.max(*other));
        self.corners.iter_mut().zip(&other.corners).for_each(|(own, other)| *own = own.max(*other));
        self
    }

    /// With what may be shed on to each mount of `hung`.
    pub(super) fn with(mut self, hung: &Hung, sheds: &[Shed]) -> Self {
        for (peak, shed) in self.mounts.iter_mut().zip(sheds) {
            peak.shed = shed.share_of(peak.on_the_eye() / hung.allowance);
            let Peak { load, alone, level, up, down, shed, .. } = peak;
            [load, alone, level, up, down].into_iter().for_each(|it| *it *= 1.0 + *shed);
        }
        for (pull, &place) in self.corners.iter_mut().zip(&hung.places) {
            *pull *= 1.0 + self.mounts[hung.mounts[place]].shed;
        }
        self
    }

    /// `share` of the way to `stronger`, and never less than this.
    pub(super) fn toward(&self, stronger: &Self, share: f32) -> Self {
        let mut between = self.clone().max(stronger);
        for (to, from) in between.mounts.iter_mut().zip(&self.mounts) {
            *to = Peak {
                load: from.load.lerp(to.load, share),
                direction: from.direction.lerp(to.direction, share).normalize_or_zero(),
                shed: from.shed.lerp(to.shed, share),
                alone: from.alone.lerp(to.alone, share),
                level: from.level.lerp(to.level, share),
                up: from.up.lerp(to.up, share),
                down: from.down.lerp(to.down, share),
            };
        }
        between
            .corners
            .iter_mut()
            .zip(&self.corners)
            .for_each(|(to, from)| *to = from.lerp(*to, share));
        between
    }
}

/// How the cloth hangs, m. Of several sails, each figure is the worst.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Hang {
    /// How far its middle is below the mean of its fixings.
    pub sag: f32,
    /// From the ground to the lowest of it. Below 0, it would lie on the ground.
    pub headroom: f32,
    /// How much longer its most stretched edge is than in still air, as a share.
    pub stretch: f32,
}

impl Hang {
    pub(super) fn worse(self, other: Self) -> Self {
        Self {
            sag: self.sag.max(other.sag),
            headroom: self.headroom.min(other.headroom),
            stretch: self.stretch.max(other.stretch),
        }
    }
}

/// One load case, solved.
#[derive(Clone, Debug)]
pub(super) struct Trial {
    pub(super) case: Case,
    /// The true bearing that its wind comes from.
    pub(super) from: Option<f32>,
    pub(super) pulls: Pulls,
    /// A storm has none.
    pub(super) hang: Option<Hang>,
}

/// The most that is pulled in each kind of case among `trials`.
pub(super) fn by_case(trials: &[Trial]) -> Vec<(Case, Pulls)> {
    let most = |case| {
        let mut pulls = trials.iter().filter(|trial| trial.case == case).map(|trial| &trial.pulls);
        let first = pulls.next()?.clone();
        Some((case, pulls.fold(first, Pulls::max)))
    };
    Case::ALL.into_iter().filter_map(most).collect()
}
