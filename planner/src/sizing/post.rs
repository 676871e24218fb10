//! The post and the footing that a corner needs.

use serde::Serialize;

use super::catalogue::{CATALOGUE, Stock};
use super::layout::Layout;
use super::link::Demand;
use super::trial::Case;
use crate::strength::{BaseLoad, Footing, LimitState, STEEL_FACTOR, Section, Tube};

/// The widths that holes are bored to, m. The first three that leave this much room round a post are offered.
const WIDTHS: [f32; 5] = [0.3, 0.45, 0.6, 0.75, 0.9];
const LEAST_COVER: f32 = 0.065;
/// The width that `footing_depth` is for, m.
const USUAL_WIDTH: f32 = 0.6;

/// A post stands this far above its eye, m.
const CAP: f32 = 0.1;

/// The post that a corner needs. Moments are in N·m, and forces in N.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct PlannedPost {
    /// The post to use: the one that is there if that passes, or else `tube`, or in an imperial plan a pipe.
    pub section: Option<Section>,
    /// The round steel tube to use, unless nothing listed is enough.
    pub tube: Option<Tube>,
    /// The lightest of each other kind that would do.
    pub others: OtherPosts,
    /// That tube's stiffness at the eye, N/m.
    pub stiffness: Option<f32>,
    /// The moment at which it first yields.
    pub yield_moment: Option<f32>,
    /// The case whose factored moment is greatest.
    pub case: Case,
    /// The most that the sail pulls sideways in that case.
    pub level_pull: f32,
    /// And up or down.
    pub upright_pull: f32,
    /// And up.
    pub uplift: f32,
    /// The wind on the post itself.
    pub drag: f32,
    /// The greatest moment at the ground in any case, with no factor.
    pub base_moment: f32,
    /// The same with each case's load factor.
    pub factored_moment: f32,
    /// The nominal strength that any other steel post needs.
    pub must_hold: f32,
    /// The shallowest footing of each of up to three widths.
    pub footings: Vec<Footing>,
    /// The footing to use: the one that is there if that passes with its post, or else one of those.
    pub footing: Option<Footing>,
    /// The depth of one that is 0.6 m across, m, unless that is too deep.
    pub footing_depth: Option<f32>,
    /// The post's length, from the bottom of that footing to just above the eye, m.
    pub length: Option<f32>,
}

/// Posts that may be easier to buy than the round tube. Each is null where none listed is enough.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct OtherPosts {
    /// American pipe.
    pub pipe: Option<Stock>,
    /// A square steel tube.
    pub square: Option<Stock>,
    /// Timber.
    pub timber: Option<Stock>,
}

impl PlannedPost {
    /// For these `demands` on one mount. The post and the footing that are to be `kept` have passed.
    pub(super) fn carrying(
        demands: &[Demand<'_>],
        layout: &Layout,
        kept: (Option<Section>, Option<Footing>),
    ) -> Self {
        let (mount, margins) = (demands[0].mount, LimitState::Margins);
        let soil = layout.soil.unwrap_or_default();
        let will_do = |post: Section| demands.iter().all(|it| it.on_post(post, margins) <= 1.0);
        let lightest = |list: &[Stock]| list.iter().find(|it| will_do(it.section)).cloned();
        let tube = match kept.0 {
            Some(Section::Round(own)) => Some(own),
            _ => CATALOGUE.posts.iter().copied().find(|&tube| will_do(Section::Round(tube))),
        };
        let pipe = lightest(&CATALOGUE.pipes);
        let usual = layout.units.pick(None, pipe.as_ref().map(|it| it.section));
        let section = kept.0.or(usual).or(tube.map(Section::Round));
        let outline = section.unwrap_or(Section::Round(CATALOGUE.posts[CATALOGUE.posts.len() - 1]));

        let bases = |state| demands.iter().map(move |it| (it, it.at_the_base(outline, state)));
        let worst = |state| bases(state).max_by(|a, b| a.1.moment.total_cmp(&b.1.moment));
        let (governing, BaseLoad { moment, .. }) = worst(margins).expect("every case was tried");
        let footing_of = |width| {
            Footing::shallowest(width, |it| {
                bases(margins).all(|(_, load)| it.usage(soil, load, margins) <= 1.0)
            })
        };
        let widths =
            WIDTHS.into_iter().filter(|width| *width >= outline.width() + 2.0 * LEAST_COVER);
        // With no post there is no hole to dig.
        let widths = widths.filter(|_| section.is_some());
        let footings: Vec<_> = widths.clone().take(3).filter_map(footing_of).collect();
        // Always the same one of the three, so that a greater load or a weaker soil can only deepen it.
        let usual = widths.clone().nth(1).and_then(footing_of);
        let footing = kept.1.or(usual).or(footings.last().copied());
        let along = mount.post_length() / mount.height;
        Self {
            section,
            tube,
            others: OtherPosts {
                pipe,
                square: lightest(&CATALOGUE.squares),
                timber: lightest(&CATALOGUE.timbers),
            },
            stiffness: tube.map(|it| Section::Round(it).stiffness(mount.post_length())),
            yield_moment: tube.map(|it| Section::Round(it).yield_moment()),
            case: governing.case,
            level_pull: governing.pull.level,
            upright_pull: governing.pull.up.max(governing.pull.down),
            uplift: governing.pull.up,
            drag: governing.drag(outline),
            base_moment: worst(LimitState::Failure).map_or(0.0, |it| it.1.moment),
            factored_moment: moment,
            must_hold: moment / STEEL_FACTOR,
            footings,
            footing,
            footing_depth: footing_of(USUAL_WIDTH).map(|it| it.depth),
            length: footing.map(|it| (mount.height + it.depth) * along + CAP),
        }
    }

    /// Of all those that are offered, the one that gives most.
    pub(super) fn softest(&self) -> Option<Section> {
        let OtherPosts { pipe, square, timber } = &self.others;
        let others = [pipe, square, timber].into_iter().flatten().map(|it| it.section);
        others.chain(self.section).min_by(|a, b| a.stiffness(1.0).total_cmp(&b.stiffness(1.0)))
    }

    /// For a load that has no ceiling, nothing is enough.
    pub(super) fn withhold_advice(&mut self) {
        (self.section, self.tube, self.others, self.stiffness, self.yield_moment) =
            Default::default();
        (self.footings, self.footing, self.footing_depth, self.length) = Default::default();
    }
}
