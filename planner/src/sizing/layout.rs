//! What is to be planned: four fixings in a yard, and all that is known of them.

use glam::{Vec2, Vec3, Vec3Swizzles};
use shades_contracts::core::Finding;
use shades_contracts::game::Scenario;
use shades_contracts::sail::{AttachError, Hardware, Rig, RigCorner, ring_order};
use shades_contracts::world::{POST_STIFFNESS, Site, SiteAnchor, Tree};

use super::catalogue::Fitting;
use super::guess::{Guess, cuts};
use super::post::FIXING_MARGIN;
use crate::survey::{Clock, KnownCloth, MARKS, SetOut, Support, Survey, Taped, Tube};

/// The words that tell what an anchor is on, when its type has one.
const SUPPORTS: [(Support, &[&str]); 3] = [
    (Support::Post, &["post", "pole", "column", "mast", "leg"]),
    (Support::Tree, &["tree", "trunk", "branch"]),
    (
        Support::Wall,
        &["house", "wall", "building", "carport", "garage", "shed", "roof", "eave", "fascia"],
    ),
];

/// A sail in its yard.
#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    /// The yard, the mesh, and the tautest that the cloth may be. Its storm and its hardware count for
    /// nothing.
    pub scenario: Scenario,
    /// The other cloths and tensions that must be tried, for want of knowing which it has.
    pub(super) slacker: Vec<Rig>,
    /// Those of its [guesses](Self::guesses) that its other fields do not show.
    pub(super) guessed: Vec<Guess>,
    /// The clock that its shade goes by.
    pub clock: Clock,
    /// The fixings, clockwise seen from above.
    pub mounts: [Mount; 4],
    /// The degrees to add to a bearing in the yard, to make it a true one.
    pub turn: f32,
    /// How far a survey's tapes were from agreeing, m.
    pub misclosure: Option<f32>,
}

/// One fixing. What is `None` is not known.
#[derive(Clone, Debug, PartialEq)]
pub struct Mount {
    /// The id of its anchor.
    pub anchor: String,
    /// Where it is.
    pub pos: Vec3,
    /// How high it is above the ground under it, m.
    pub height: f32,
    /// What it is on.
    pub on: Support,
    /// The steel post that is there.
    pub post: Option<Tube>,
    /// How hard it resists a pull, N/m.
    pub stiffness: Option<f32>,
    /// What it has been shown to hold, N.
    pub holds: Option<f32>,
    /// The hardware that is there. A survey gives it no name.
    pub hardware: Option<Fitting>,
}

/// Why a scenario has nothing to plan.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum LayoutError {
    /// It does not say which anchors the sail hangs from.
    #[error("the rig has no corners, and the site has {0} anchors, not four")]
    NoSail(usize),
    /// It has several sails.
    #[error("a plan is for one sail, but the rig has {0}")]
    Sails(usize),
    /// Its sail is not four-cornered.
    #[error("a plan is for a sail with 4 corners, but this has {0}")]
    Corners(usize),
    /// Its four anchors make no sail.
    #[error(transparent)]
    Ring(#[from] AttachError),
}

/// An anchor this near a trunk is on it, m.
const BESIDE: f32 = 0.5;

impl Layout {
    /// The rig of a valid scenario or, where it has none, a sail on its site's only four anchors. Its
    /// own cloth gives way to `cloth`, which is as much of that as was given.
    pub fn of_scenario(mut scenario: Scenario, cloth: &KnownCloth) -> Result<Self, LayoutError> {
        let sails = scenario.rig.all_sails();
        match sails.as_slice() {
            [] => {}
            [sail] if sail.corners.len() == 4 => scenario.rig.set_sails(sails),
            [sail] => return Err(LayoutError::Corners(sail.corners.len())),
            _ => return Err(LayoutError::Sails(sails.len())),
        }
        scenario.site = scenario.yard();
        scenario.rig.posts.clear();
        scenario.rig.defences.clear();
        let Site { anchors, trees, .. } = &mut scenario.site;
        // A type such as `oak` tells nothing, but the trunk beside it does.
        let is_on_a_tree = |anchor: &&mut SiteAnchor| {
            let is_by =
                |tree: &Tree| anchor.pos.xz().distance(tree.foot()) <= tree.trunk_radius + BESIDE;
            support_of(&anchor.kind).map_or(trees.iter().any(is_by), |on| on == Support::Tree)
        };
        for anchor in anchors.iter_mut().filter(is_on_a_tree) {
            anchor.kind = Support::Tree.name().into();
        }
        scenario.site.tie_anchors_to_trees();

        let Scenario { site, rig, .. } = &scenario;
        let hardware_on = |id: &str| rig.corners.iter().find(|corner| corner.anchor == id);
        let is_rigged = |id: &str| rig.corners.is_empty() || hardware_on(id).is_some();
        let anchors: Vec<_> = site.anchors.iter().filter(|anchor| is_rigged(&anchor.id)).collect();
        let anchors: [_; 4] =
            anchors.try_into().map_err(|_| LayoutError::NoSail(site.anchors.len()))?;
        let order = ring_order(&anchors.map(|anchor| (anchor.id.as_str(), anchor.pos)))?;

        let mut guessed = Vec::new();
        let mounts = [0, 1, 2, 3].map(|place| {
            let anchor = anchors[order[place]];
            // Whether a post may be changed for another is its owner's to say, so it goes by the type.
            let on = anchor.tree.as_ref().map(|_| Support::Tree).or(support_of(&anchor.kind));
            guessed.extend(on.is_none().then_some(Guess::Support(place)));
            let hardware = hardware_on(&anchor.id).map(|RigCorner { hardware, .. }| {
                // A strength is a load at which it lets go, so it needs the margin that a fixing does.
                let allowed = hardware.strength.map_or(f32::MAX, |it| it / FIXING_MARGIN);
                guessed.extend((allowed < hardware.rating).then_some(Guess::Stamp(place)));
                Fitting { name: hardware.name.clone(), rating: hardware.rating.min(allowed) }
            });
            Mount {
                anchor: anchor.id.clone(),
                pos: anchor.pos,
                height: (anchor.pos.y - ground_at(site, anchor.pos.xz())).max(0.01),
                on: on.unwrap_or(Support::Wall),
                post: None,
                stiffness: Some(anchor.stiffness).filter(|&given| given != POST_STIFFNESS),
                holds: anchor.rating_hint,
                hardware,
            }
        });
        if scenario.rig.corners.is_empty() {
            let corner = |mount: &Mount| RigCorner {
                anchor: mount.anchor.clone(),
                hardware: Hardware::rated_shackle(),
            };
            scenario.rig = Rig { corners: mounts.iter().map(corner).collect(), ..scenario.rig };
        }
        let utc_offset = scenario.site.time.offset().local_minus_utc() as f32 / 3600.0;
        let clock = Clock::Fixed { utc_offset };
        let layout =
            Self { scenario, slacker: vec![], guessed, clock, mounts, turn: 0.0, misclosure: None };
        Ok(layout.in_cloth(cloth))
    }

    /// The sail that was taped, or everything that is wrong with the survey.
    pub fn of_survey(survey: &Survey) -> Result<Self, Vec<Finding>> {
        let SetOut { scenario, turn, misclosure, taped, clock } = survey.set_out()?;
        let mounts = [0, 1, 2, 3].map(|place| {
            let (corner, anchor) = (&survey.corners[place], &scenario.site.anchors[place]);
            Mount {
                anchor: anchor.id.clone(),
                pos: anchor.pos,
                height: corner.height,
                on: corner.on,
                post: corner.post,
                stiffness: corner.stiffness,
                holds: corner.holds,
                hardware: corner.rating.map(|rating| Fitting { name: String::new(), rating }),
            }
        });
        let is_sloping = mounts.iter().any(|mount| mount.pos.y != mounts[0].pos.y);
        let was_guessed = survey.taped.is_none() && taped == Taped::Level && is_sloping;
        let guessed = was_guessed.then_some(Guess::Taped).into_iter().collect();
        let misclosure = Some(misclosure);
        let layout = Self { scenario, slacker: vec![], guessed, clock, mounts, turn, misclosure };
        Ok(layout.in_cloth(&survey.cloth()))
    }

    fn in_cloth(mut self, cloth: &KnownCloth) -> Self {
        self.slacker = cuts(cloth, &mut self.guessed);
        let taut = self.slacker.remove(0);
        (self.scenario.rig.fabric, self.scenario.rig.tension) = (taut.fabric, taut.tension);
        self
    }

    /// A corner's letter, with its name if it has another.
    pub fn label(&self, corner: usize) -> String {
        match (MARKS[corner], &self.mounts[corner].anchor) {
            (mark, anchor) if mark == anchor => mark.into(),
            (mark, anchor) => format!("{mark} ({anchor})"),
        }
    }

    /// The mean of the four fixings.
    pub fn middle(&self) -> Vec3 {
        self.mounts.iter().map(|mount| mount.pos).sum::<Vec3>() / 4.0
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

/// What an anchor of this type is on. The last telling word counts, as in `carport_post` or `Post 2`.
fn support_of(kind: &str) -> Option<Support> {
    kind.to_lowercase().rsplit(|c: char| !c.is_alphabetic()).find_map(|word| {
        let word = word.strip_suffix('s').unwrap_or(word);
        SUPPORTS.iter().find(|(_, words)| words.contains(&word)).map(|(on, _)| *on)
    })
}

/// The y of the ground.
pub(super) fn ground_at(site: &Site, point: Vec2) -> f32 {
    site.terrain.rise_at(point) - site.terrain.rise_at(Vec2::ZERO)
}
