//! How hard each part of a corner works.

use serde::Serialize;

use super::bench::Bench;
use super::layout::Mount;
use super::trial::{Case, Peak, Pulls, dynamic_pressure};
use crate::strength::{Action, BaseLoad, CLOTH_FACTOR, LimitState, PROOF_FACTOR, Section};

/// A post of unknown lean may lean this many degrees.
pub const MOST_USUAL_LEAN: f32 = 10.0;
/// A footing whose post is not given takes the wind on a square one that fills it, up to this width in m.
const WIDEST_POST: f32 = 0.3;

/// One of the things that hold a corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Part {
    /// The shackle, the turnbuckle and any chain.
    Hardware,
    /// The post.
    Post,
    /// The eye, and what holds that.
    Fixing,
    /// The post's concrete, and the ground round it.
    Footing,
    /// The cloth of a sail, beside this corner.
    Cloth,
    /// Its webbing or its wire.
    Edge,
}

impl Part {
    /// Every part, from the hardware to the ground, and then the sail's own.
    pub const ALL: [Self; 6] =
        [Self::Hardware, Self::Fixing, Self::Post, Self::Footing, Self::Cloth, Self::Edge];
}

/// A part of the rig, and how hard it works in one kind of case.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Link {
    /// Its corner's place in the plan, from 0.
    pub corner: usize,
    /// Which part.
    pub part: Part,
    /// Which case.
    pub case: Case,
    /// Its load, as a share of its limit.
    pub usage: f32,
}

/// What one kind of case puts on one mount.
#[derive(Clone, Copy)]
pub(super) struct Demand<'a> {
    pub(super) mount: &'a Mount,
    pub(super) case: Case,
    pub(super) pull: Peak,
    /// That of the cases that have wind, m/s.
    pub(super) gust: f32,
}

impl Demand<'_> {
    /// The wind on a `post` itself, N.
    pub(super) fn drag(self, post: Section) -> f32 {
        let gust = if self.case.action() == Action::Wind { self.gust } else { 0.0 };
        post.drag_coefficient() * dynamic_pressure(gust) * post.width() * self.mount.height
    }

    /// What comes down a `post`. The eye stands a post's width from its middle, and the drag acts half-way up.
    /// A lean gives uplift a lever, and the relief that it gives to a pull downward is not counted on.
    pub(super) fn at_the_base(self, post: Section, state: LimitState) -> BaseLoad {
        let (Peak { level, up, down, .. }, drag) = (self.pull, self.drag(post));
        let lean = libm::tanf(self.mount.lean.unwrap_or(MOST_USUAL_LEAN).to_radians());
        let moment =
            (level + drag / 2.0 + up * lean) * self.mount.height + up.max(down) * post.width();
        let by = state.on_load(self.case.action());
        BaseLoad { moment: by * moment, shear: by * (level + drag), up: by * up, down: by * down }
    }

    pub(super) fn on_post(self, post: Section, state: LimitState) -> f32 {
        post.usage(
            self.mount.post_length(),
            self.at_the_base(post, state),
            self.case.action(),
            state,
        )
    }
}

impl Bench<'_> {
    /// Each part whose strength is known, in each of these `cases`.
    pub(super) fn links(&self, cases: &[(Case, Pulls)], gust: f32, state: LimitState) -> Vec<Link> {
        let mut links = Vec::new();
        for &(case, ref pulls) in cases {
            for (corner, (mount, &pull)) in self.layout.mounts.iter().zip(&pulls.mounts).enumerate()
            {
                let (demand, by) =
                    (Demand { mount, case, pull, gust }, state.on_load(case.action()));
                let post = |hole: f32| {
                    let timber = 1e3 * hole.min(WIDEST_POST);
                    mount.post.unwrap_or(Section::Timber { timber, grade: 0.0 })
                };
                // Of the sails on it whose strength is known.
                let of_sails = |which: usize| {
                    let pulled = self.layout.sails.iter().enumerate().flat_map(|(place, sail)| {
                        sail.corners.iter().map(move |&mount| (place, mount))
                    });
                    let usage = |((place, _), pull): ((usize, usize), &f32)| {
                        let known = &self.layout.sails[place].known;
                        let strength = [known.cloth_strength, known.edge_strength][which]?;
                        let factor = state.on_strength([CLOTH_FACTOR, PROOF_FACTOR][which]);
                        Some(by * pull * self.cloth_shares[place][which] / (factor * strength))
                    };
                    pulled
                        .zip(&pulls.corners)
                        .filter(|it| it.0.1 == corner)
                        .filter_map(usage)
                        .reduce(f32::max)
                };
                let usage = |part| match part {
                    Part::Cloth => of_sails(0),
                    Part::Edge => of_sails(1),
                    Part::Hardware => {
                        Some(by * pull.alone / state.of_fitting(mount.hardware.as_ref()?.rating))
                    }
                    Part::Fixing => Some(
                        by * pull.on_the_eye() / (state.on_strength(PROOF_FACTOR) * mount.holds?),
                    ),
                    Part::Post => Some(demand.on_post(mount.post?, state)),
                    Part::Footing => mount.footing.map(|it| {
                        it.usage(
                            self.layout.soil.unwrap_or_default(),
                            demand.at_the_base(post(it.width), state),
                            state,
                        )
                    }),
                };
                let link = |part| Some(Link { corner, part, case, usage: usage(part)? });
                links.extend(Part::ALL.into_iter().filter_map(link));
            }
        }
        links
    }
}

/// The first of `links` that works hardest.
pub(super) fn weakest(links: impl IntoIterator<Item = Link>) -> Option<Link> {
    links.into_iter().reduce(|most, link| if link.usage > most.usage { link } else { most })
}
