//! What is to be planned: fixings in a yard, the sails between them, and all that is known of each.

use glam::{Vec2, Vec3, Vec3Swizzles};
use shades_contracts::core::{Finding, Rect};
use shades_contracts::game::Scenario;
use shades_contracts::world::Site;

use super::catalogue::Fitting;
use super::guess::{Cut, Guess, cuts};
use crate::strength::{Footing, Section, Soil};
use crate::survey::{
    Clock, KnownCloth, MARKS, ReadyMade, SetOut, SetOutSail, Support, Survey, Taped,
};
use crate::units::Units;

/// Sails in their yard.
#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    /// The yard and the mesh. Its storm and its rig count for nothing.
    pub scenario: Scenario,
    /// The fixings, clockwise seen from above.
    pub mounts: Vec<Mount>,
    /// The sails.
    pub sails: Vec<LaidSail>,
    /// The mounts at the ends of each tape that sets them out.
    pub tapes: Vec<[usize; 2]>,
    /// Those of its [guesses](Self::guesses) that its other fields do not show.
    pub(super) guessed: Vec<Guess>,
    /// The ground, if it is known.
    pub soil: Option<Soil>,
    /// The units to word its plan in.
    pub units: Units,
    /// The clock that its shade goes by.
    pub clock: Clock,
    /// The degrees to add to a bearing in the yard, to make it a true one.
    pub turn: f32,
    /// How far a survey's tapes were from agreeing, m, if any was spare.
    pub misclosure: Option<f32>,
}

/// One fixing. What is `None` is not known.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mount {
    /// The id of its anchor.
    pub anchor: String,
    /// Where it is.
    pub pos: Vec3,
    /// How high it is above the ground under it, m.
    pub height: f32,
    /// What it is on.
    pub on: Support,
    /// The post that is there.
    pub post: Option<Section>,
    /// That post's lean away from the sail, in degrees.
    pub lean: Option<f32>,
    /// Its footing.
    pub footing: Option<Footing>,
    /// How hard it resists a pull, N/m.
    pub stiffness: Option<f32>,
    /// What it has been shown to hold, N.
    pub holds: Option<f32>,
    /// The hardware that is there. A survey gives it no name.
    pub hardware: Option<Fitting>,
}

/// One sail.
#[derive(Clone, Debug, PartialEq)]
pub struct LaidSail {
    /// The places of its mounts, clockwise.
    pub corners: Vec<usize>,
    /// What was given of its cloth.
    pub known: KnownCloth,
    /// The tautest that it may be, then any others that must be tried, and last the slackest.
    pub cuts: Vec<Cut>,
    /// How it lies, if it was bought.
    pub ready_made: Option<ReadyMade>,
}

impl LaidSail {
    pub(super) fn of(
        SetOutSail { corners, cloth, ready_made }: SetOutSail,
        guessed: &mut Vec<Guess>,
    ) -> Self {
        Self { corners, cuts: cuts(&cloth, guessed), known: cloth, ready_made }
    }

    /// How many of its edge and its tension are not known.
    pub(super) fn gaps(&self) -> usize {
        let KnownCloth { fabric, edge, tension, .. } = &self.known;
        usize::from(edge.is_none() && fabric.edge_stiffness.is_none())
            + usize::from(tension.is_none())
    }

    /// Its corners' letters, such as `ABC`.
    pub fn name(&self) -> String {
        self.corners.iter().map(|&place| MARKS[place]).collect()
    }
}

impl Mount {
    /// Whether it is on a post of which only the stiffness is known.
    pub(super) fn is_post_undescribed(&self) -> bool {
        self.on == Support::Post && self.post.is_none() && self.stiffness.is_some()
    }

    /// The length of its post from the ground to the eye, m.
    pub fn post_length(&self) -> f32 {
        self.height / libm::cosf(self.lean.unwrap_or(0.0).to_radians())
    }
}

impl Layout {
    /// The sails that were taped, or everything that is wrong with the survey.
    pub fn of_survey(survey: &Survey) -> Result<Self, Vec<Finding>> {
        let SetOut { scenario, sails, tapes, turn, misclosure, taped, clock } = survey.set_out()?;
        let mounts: Vec<_> = (survey.corners.iter().zip(&scenario.site.anchors))
            .map(|(corner, anchor)| Mount {
                anchor: anchor.id.clone(),
                pos: anchor.pos,
                height: corner.height,
                on: corner.on,
                post: corner.post.and_then(|post| post.section()),
                lean: corner.lean,
                footing: corner.footing,
                stiffness: corner.stiffness,
                holds: corner.holds,
                hardware: corner.rating.map(|rating| Fitting { name: String::new(), rating }),
            })
            .collect();
        let is_sloping = mounts.iter().any(|mount| mount.pos.y != mounts[0].pos.y);
        let mut guessed = Vec::new();
        guessed.extend(
            (survey.taped.is_none() && taped == Taped::Level && is_sloping).then_some(Guess::Taped),
        );
        guessed.extend((misclosure.is_none() && mounts.len() > 3).then_some(Guess::Unchecked));
        let sails = sails.into_iter().map(|sail| LaidSail::of(sail, &mut guessed)).collect();
        let Survey { soil, units, .. } = *survey;
        Ok(Self { scenario, mounts, sails, tapes, guessed, soil, units, clock, turn, misclosure })
    }

    /// The same with each fixing moved up by so many metres, unless a bought sail then does not fit.
    pub(crate) fn raised(&self, by: &[f32]) -> Option<Self> {
        let mut raised = self.clone();
        for (mount, by) in raised.mounts.iter_mut().zip(by) {
            (mount.pos.y, mount.height) = (mount.pos.y + by, mount.height + by);
        }
        for place in 0..raised.sails.len() {
            let eyes = raised.eyes(&raised.sails[place]);
            if let Some(bought) = &mut raised.sails[place].ready_made {
                *bought = ReadyMade::between(&eyes, &bought.sides).ok()?;
            }
        }
        Some(raised)
    }

    /// For each way in which its sails may be tried, the place of each one's cut. First they go together, from the
    /// tautest to the [slackest](Self::slackest). Then each of a pair is the only taut one. For more sails that
    /// would triple the wait, and gain a few percent.
    pub(super) fn mixes(&self) -> Vec<Vec<usize>> {
        let lasts = self.slackest();
        let most = lasts.iter().copied().max().unwrap_or(0);
        let mut mixes: Vec<Vec<_>> =
            (0..=most).map(|cut| lasts.iter().map(|last| cut.min(*last)).collect()).collect();
        for taut in (0..2).filter(|_| lasts.len() == 2) {
            let mut mix = lasts.clone();
            mix[taut] = 0;
            if !mixes.contains(&mix) {
                mixes.push(mix);
            }
        }
        mixes
    }

    /// The place of each sail's last cut.
    pub(super) fn slackest(&self) -> Vec<usize> {
        self.sails.iter().map(|sail| sail.cuts.len() - 1).collect()
    }

    /// Where a sail's fixings are.
    pub fn eyes(&self, sail: &LaidSail) -> Vec<Vec3> {
        sail.corners.iter().map(|&place| self.mounts[place].pos).collect()
    }

    /// The mount of each corner of each sail in turn.
    pub(crate) fn corners(&self) -> impl Iterator<Item = usize> {
        self.sails.iter().flat_map(|sail| sail.corners.iter().copied())
    }

    /// The sails that hang from a mount.
    pub fn sails_on(&self, mount: usize) -> impl Iterator<Item = &LaidSail> {
        self.sails.iter().filter(move |sail| sail.corners.contains(&mount))
    }

    /// The level unit vector from a mount toward the middle of its sails. A post leans the other way.
    pub fn inward(&self, mount: usize) -> Vec2 {
        let from = self.mounts[mount].pos;
        let toward = |sail| (mean(&self.eyes(sail)) - from).xz().normalize_or_zero();
        self.sails_on(mount).map(toward).sum::<Vec2>().normalize_or_zero()
    }

    /// Where a mount's post meets the ground, or else the point under it.
    pub fn foot(&self, place: usize) -> Vec2 {
        let Mount { pos, height, lean, .. } = self.mounts[place];
        pos.xz() + self.inward(place) * height * libm::tanf(lean.unwrap_or(0.0).to_radians())
    }

    /// The least, among the sails, of the steepest fall from one fixing to another, as a share of the distance.
    pub fn fall(&self) -> f32 {
        let steepest = |sail| {
            let eyes = self.eyes(sail);
            let spans = eyes.iter().flat_map(|&from| eyes.iter().map(move |to| to - from));
            spans.map(|span| span.y / span.xz().length().max(0.01)).fold(0.0, f32::max)
        };
        self.sails.iter().map(steepest).fold(f32::MAX, f32::min)
    }

    /// The height of the highest fixing, m.
    pub fn height(&self) -> f32 {
        self.mounts.iter().map(|mount| mount.height).fold(0.0, f32::max)
    }

    /// A corner's letter, with its name if it has another.
    pub fn label(&self, corner: usize) -> String {
        match (MARKS[corner], &self.mounts[corner].anchor) {
            (mark, anchor) if mark == anchor => mark.into(),
            (mark, anchor) => format!("{mark} ({anchor})"),
        }
    }

    /// The mean of the fixings.
    pub fn middle(&self) -> Vec3 {
        mean(&Vec::from_iter(self.mounts.iter().map(|mount| mount.pos)))
    }

    /// The level unit vector, in the yard, toward a true `bearing`.
    pub fn toward(&self, bearing: f32) -> Vec3 {
        let (east, north) = libm::sincosf((bearing - self.turn).to_radians());
        Vec3::new(east, 0.0, -north)
    }

    /// The true bearing of a direction in the yard.
    pub fn bearing_of(&self, way: Vec3) -> f32 {
        (libm::atan2f(way.x, -way.z).to_degrees() + self.turn).rem_euclid(360.0)
    }
}

pub(crate) fn corners_of(rect: Rect) -> [Vec2; 4] {
    [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]
        .map(|sign| rect.centre() + rect.half() * Vec2::from(sign))
}

pub(super) fn mean(points: &[Vec3]) -> Vec3 {
    points.iter().sum::<Vec3>() / points.len() as f32
}

/// The y of the ground.
pub(super) fn ground_at(site: &Site, point: Vec2) -> f32 {
    site.terrain.rise_at(point) - site.terrain.rise_at(Vec2::ZERO)
}
