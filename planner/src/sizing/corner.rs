//! What each corner must hold, what will hold it, and whether what is there does.

use glam::Vec3;
use serde::Serialize;

use super::bench::Bench;
use super::catalogue::{CATALOGUE, Fitting, lightest};
use super::link::{Demand, Part};
use super::post::PlannedPost;
use super::rebuild::Advised;
use super::trial::{Case, Peak, Pulls, Trial, by_case};
use crate::strength::PROOF_FACTOR;
use crate::survey::{MARKS, Support};

/// One fixing of the plan. Forces are in N.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct PlannedCorner {
    /// Its letter.
    pub mark: &'static str,
    /// The id of its anchor.
    pub anchor: String,
    /// What it is on.
    pub on: Support,
    /// How high it is above the ground, m.
    pub height: f32,
    /// The most that its sails pull on it together in any case, with no factor.
    pub design_load: f32,
    /// How much of that is what fixings of unknown stiffness may shed on to this one.
    pub shed: f32,
    /// That case.
    pub governed_by: Case,
    /// The true bearing that its wind comes from.
    pub wind_from: Option<f32>,
    /// The true bearing that the design load pulls toward.
    pub toward: f32,
    /// And its degrees above level.
    pub rise: f32,
    /// The same load on the fixing, as [east, up, south].
    pub force: Vec3,
    /// The most that it pulls in each case.
    pub loads: Vec<CaseLoad>,
    /// The most that any one of its sails pulls, times that case's load factor. Its hardware is chosen for this.
    pub factored_load: f32,
    /// The shackle to use, unless nothing listed is enough.
    pub hardware: Option<Fitting>,
    /// The turnbuckle, likewise.
    pub turnbuckle: Option<Fitting>,
    /// The post, for a corner that is on one.
    pub post: Option<PlannedPost>,
    /// What the fixing must be shown to hold.
    pub fixing_must_hold: f32,
    /// Whether what is there now will do.
    pub verdicts: Verdicts,
}

/// The most that a corner pulls in one kind of case.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct CaseLoad {
    /// Which.
    pub case: Case,
    /// N.
    pub load: f32,
}

/// Whether a part will do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// It covers its load, with its margin.
    Pass,
    /// It does not.
    Fail,
    /// Its strength was not given, so it is not passed.
    Unknown,
}

/// A verdict on each part that is there now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Verdicts {
    /// On the hardware.
    pub hardware: Verdict,
    /// On the post, for a corner that is on one.
    pub post: Option<Verdict>,
    /// On the fixing.
    pub fixing: Verdict,
    /// On the footing, for a corner that is on a post.
    pub footing: Option<Verdict>,
}

impl Verdicts {
    /// That on `part`, if the corner has one. A sail's own are with that sail.
    pub fn on(&self, part: Part) -> Option<Verdict> {
        match part {
            Part::Hardware => Some(self.hardware),
            Part::Post => self.post,
            Part::Fixing => Some(self.fixing),
            Part::Footing => self.footing,
            Part::Cloth | Part::Edge => None,
        }
    }
}

impl Verdict {
    pub(super) fn of(passes: Option<bool>) -> Self {
        passes.map_or(Self::Unknown, |passes| if passes { Self::Pass } else { Self::Fail })
    }
}

impl PlannedCorner {
    /// For a load that has no ceiling, nothing is enough.
    pub(super) fn withhold_advice(&mut self) {
        (self.hardware, self.turnbuckle) = (None, None);
        self.post.iter_mut().for_each(PlannedPost::withhold_advice);
        let Verdicts { hardware, post, fixing, footing } = &mut self.verdicts;
        let verdicts = [hardware, fixing].into_iter().chain(post).chain(footing);
        verdicts.filter(|verdict| **verdict == Verdict::Pass).for_each(|it| *it = Verdict::Fail);
    }
}

impl Bench<'_> {
    pub(super) fn corner(&self, place: usize, advised: &Advised) -> PlannedCorner {
        let Advised { trials, links, .. } = advised;
        let mount = &self.layout.mounts[place];
        let load_in = |trial: &Trial| trial.pulls.mounts[place].load;
        let worst =
            trials.iter().max_by(|a, b| load_in(a).total_cmp(&load_in(b))).expect("it was tried");
        let Peak { load, direction, shed, .. } = worst.pulls.mounts[place];
        let to_true = glam::Quat::from_rotation_y(-self.layout.turn.to_radians());
        let demand = |&(case, ref pulls): &(Case, Pulls)| Demand {
            mount,
            case,
            pull: pulls.mounts[place],
            gust: self.gust.speed,
        };
        let demands: Vec<_> = by_case(trials).iter().map(demand).collect();
        let factored = |of: fn(Peak) -> f32| {
            demands.iter().map(|it| it.case.action().factor() * of(it.pull)).fold(0.0, f32::max)
        };
        let factored_load = factored(|pull| pull.alone);

        let passes = |part| {
            let own = links.iter().filter(|link| (link.corner, link.part) == (place, part));
            own.map(|link| link.usage <= 1.0).reduce(|all, passes| all && passes)
        };
        let is_on_post = mount.on == Support::Post;
        let footing = passes(Part::Footing);
        let post = mount.post.filter(|_| passes(Part::Post) == Some(true));
        // A post that fails cannot be changed in its concrete.
        let is_kept = footing == Some(true) && passes(Part::Post) != Some(false);
        let kept = (post, mount.footing.filter(|_| is_kept));
        PlannedCorner {
            mark: MARKS[place],
            anchor: mount.anchor.clone(),
            on: mount.on,
            height: mount.height,
            design_load: load,
            shed: load * shed / (1.0 + shed),
            governed_by: worst.case,
            wind_from: worst.from,
            toward: self.layout.bearing_of(direction),
            rise: libm::asinf(direction.y.clamp(-1.0, 1.0)).to_degrees(),
            force: to_true * direction * load,
            loads: demands
                .iter()
                .map(|it| CaseLoad { case: it.case, load: it.pull.load })
                .collect(),
            factored_load,
            hardware: lightest(&CATALOGUE.shackles, factored_load),
            turnbuckle: lightest(&CATALOGUE.turnbuckles, factored_load),
            post: is_on_post.then(|| PlannedPost::carrying(&demands, self.layout, kept)),
            fixing_must_hold: factored(Peak::on_the_eye) / PROOF_FACTOR,
            verdicts: Verdicts {
                hardware: Verdict::of(passes(Part::Hardware)),
                post: is_on_post.then(|| Verdict::of(passes(Part::Post))),
                fixing: Verdict::of(passes(Part::Fixing)),
                footing: is_on_post.then(|| Verdict::of(footing)),
            },
        }
    }
}
