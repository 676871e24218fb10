//! What each corner must hold, what will hold it, and whether what is there does.

use glam::Vec3;
use serde::Serialize;

use super::bench::Bench;
use super::catalogue::{CATALOGUE, Fitting, lightest};
use super::post;
use super::post::FIXING_MARGIN;
use super::posts_needed::Solved;
use super::take_down::Part;
use super::trial::{Case, Peak, Trial, envelope};
use crate::survey::{MARKS, Support, Tube};

/// One corner of the plan. Forces are in N.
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
    /// The most that it pulls in any case.
    pub design_load: f32,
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

/// The post that a corner needs. Moments are in N·m.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct PlannedPost {
    /// The tube to use, unless nothing listed is enough.
    pub tube: Option<Tube>,
    /// That tube's stiffness at the eye, N/m.
    pub stiffness: Option<f32>,
    /// The moment at which it first yields.
    pub yield_moment: Option<f32>,
    /// The most that the sail pulls sideways, N.
    pub level_pull: f32,
    /// And up or down, N.
    pub upright_pull: f32,
    /// The wind on the post itself, N.
    pub drag: f32,
    /// The moment of all three at the ground.
    pub base_moment: f32,
    /// That with its margin: what any other post must be shown to hold.
    pub must_hold: f32,
    /// The depth of its footing in clay, m, unless that is past the formula's reach.
    pub footing_depth: Option<f32>,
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
}

impl Verdicts {
    /// That on `part`, if the corner has one.
    pub fn on(&self, part: Part) -> Option<Verdict> {
        match part {
            Part::Hardware => Some(self.hardware),
            Part::Post => self.post,
            Part::Fixing => Some(self.fixing),
        }
    }
}

impl Verdict {
    fn of(passes: Option<bool>) -> Self {
        passes.map_or(Self::Unknown, |passes| if passes { Self::Pass } else { Self::Fail })
    }
}

impl PlannedCorner {
    /// For a load that has no ceiling, nothing is enough.
    pub(super) fn withhold_advice(&mut self) {
        (self.hardware, self.turnbuckle) = (None, None);
        if let Some(post) = &mut self.post {
            (post.tube, post.stiffness, post.yield_moment, post.footing_depth) = Default::default();
        }
        let Verdicts { hardware, post, fixing } = &mut self.verdicts;
        let verdicts = [hardware, fixing].into_iter().chain(post);
        verdicts.filter(|verdict| **verdict == Verdict::Pass).for_each(|it| *it = Verdict::Fail);
    }
}

impl Bench<'_> {
    /// `all` holds the `advised` rig's cases, and those of any other posts that the sail may hang from.
    pub(super) fn corner(&self, place: usize, advised: &Solved, all: &[Trial]) -> PlannedCorner {
        let mount = &self.layout.mounts[place];
        let load_in = |trial: &Trial| trial.peaks[place].load;
        let worst =
            all.iter().max_by(|a, b| load_in(a).total_cmp(&load_in(b))).expect("it was tried");
        let Peak { load, direction, .. } = worst.peaks[place];
        let toward = self.layout.bearing_of(direction);
        let rise = libm::asinf(direction.y.clamp(-1.0, 1.0)).to_degrees();
        let to_true = glam::Quat::from_rotation_y(-self.layout.turn.to_radians());
        let most_in = |case| CaseLoad {
            case,
            load: all.iter().filter(|trial| trial.case == case).map(load_in).fold(0.0, f32::max),
        };
        let (tube, is_on_post) = (advised.posts[place], mount.on == Support::Post);
        let pull = envelope(&advised.trials)[place];
        PlannedCorner {
            mark: MARKS[place],
            anchor: mount.anchor.clone(),
            on: mount.on,
            height: mount.height,
            design_load: load,
            governed_by: worst.case,
            wind_from: worst.from,
            toward,
            rise,
            force: to_true * direction * load,
            loads: Case::ALL.map(most_in).into(),
            hardware: lightest(&CATALOGUE.shackles, load),
            turnbuckle: lightest(&CATALOGUE.turnbuckles, load),
            post: is_on_post.then(|| self.post(tube, mount.height, &pull)),
            fixing_must_hold: FIXING_MARGIN * load,
            verdicts: Verdicts {
                hardware: Verdict::of(mount.hardware.as_ref().map(|own| own.rating >= load)),
                post: is_on_post.then(|| Verdict::of(mount.post.map(|own| Some(own) == tube))),
                fixing: Verdict::of(mount.holds.map(|holds| holds >= FIXING_MARGIN * load)),
            },
        }
    }

    fn post(&self, tube: Option<Tube>, height: f32, pull: &Peak) -> PlannedPost {
        let gust = self.conditions.gust.speed;
        let outline = tube.unwrap_or(CATALOGUE.posts[CATALOGUE.posts.len() - 1]);
        let base_moment = post::base_moment(outline, height, pull, gust);
        PlannedPost {
            tube,
            stiffness: tube.map(|tube| post::stiffness(tube, height)),
            yield_moment: tube.map(post::yield_moment),
            level_pull: pull.level,
            upright_pull: pull.upright,
            drag: post::drag(outline, height, gust),
            base_moment,
            must_hold: post::POST_MARGIN * base_moment,
            footing_depth: post::footing_depth(base_moment, height),
        }
    }
}
