//! Posts that are bought in prep: what they hold, and where they may stand.

use std::borrow::Cow;
use std::collections::BTreeSet;

use glam::{Vec2, Vec3Swizzles};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::core::limits::*;
use crate::core::{Declared, Findings, Rect, folded, quoted};
use crate::game::{FOOTING, Scenario};
use crate::world::{ANCHOR_STIFFNESS, Site, SiteAnchor, Terrain, Work};

/// The most posts that a rig can buy.
pub const MOST_POSTS: usize = 12;
/// The height at which [`PostTuning`] gives its figures, m.
pub const USUAL_POST_HEIGHT: f32 = 2.5;
const HEIGHT: Limit = within(1.0, 8.0, "m");
/// What a post keeps between itself and a wall, a roof, a trunk or another anchor, m. Any nearer to a
/// structure, and its anchor would count as fixed to that.
const ROOM: f32 = 0.6;
/// The radius of its footing, m.
const FOOT: f32 = 0.25;

/// A post that is bought with the rig.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RigPost {
    /// The name that a corner knows it by, as it does an anchor.
    #[schemars(transform = NAME)]
    pub id: String,
    /// Its foot, m east.
    #[schemars(title = "East", transform = PLACE)]
    pub x: f32,
    /// Its foot, m south.
    #[schemars(title = "South", transform = PLACE)]
    pub z: f32,
    /// From the ground to its eye, m. `tuning.posts` says which heights are sold.
    #[schemars(transform = HEIGHT)]
    pub height: f32,
}

impl RigPost {
    /// Where it stands.
    pub fn foot(&self) -> Vec2 {
        Vec2::new(self.x, self.z)
    }

    /// Its eye, when it stands on `terrain`.
    pub fn anchor(&self, terrain: &Terrain, tuning: &PostTuning) -> SiteAnchor {
        let eye = self.foot().extend(terrain.height_at(self.foot()) + self.height).xzy();
        SiteAnchor {
            work: if self.height > tuning.ladder_above { Work::Ladder } else { Work::Ground },
            stiffness: tuning.stiffness_at(self.height),
            rating_hint: Some(tuning.holds_at(self.height)),
            ..SiteAnchor::post(&self.id, eye)
        }
    }
}

/// The posts that are on sale. The usual one is a 114 x 4.5 mm steel tube.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct PostTuning {
    /// The least height that one can be set to, m.
    #[schemars(title = "Shortest post", transform = HEIGHT)]
    pub shortest: f32,
    /// The greatest, m.
    #[schemars(title = "Tallest post", transform = HEIGHT)]
    pub tallest: f32,
    /// The pull that folds one of 2.5 m, N. One twice as tall holds half.
    #[schemars(title = "Post holds", transform = RATING)]
    pub holds: f32,
    /// How hard one of 2.5 m resists a pull, N/m. One twice as tall has an eighth of that.
    #[schemars(title = "Post's stiffness", transform = ANCHOR_STIFFNESS)]
    pub stiffness: f32,
    /// One that is taller than this is worked from the ladder, m.
    #[schemars(transform = HEIGHT)]
    pub ladder_above: f32,
}

impl Default for PostTuning {
    fn default() -> Self {
        Self { shortest: 1.8, tallest: 4.5, holds: 4500.0, stiffness: 90_000.0, ladder_above: 3.0 }
    }
}

impl PostTuning {
    /// What a post of this height holds, N. It is a cantilever, which folds at one moment about its foot.
    pub fn holds_at(&self, height: f32) -> f32 {
        RATING.clamp(self.holds * USUAL_POST_HEIGHT / height)
    }

    /// Its stiffness at the eye, N/m: a cantilever's 3EI / L³.
    pub fn stiffness_at(&self, height: f32) -> f32 {
        let ratio = USUAL_POST_HEIGHT / height;
        ANCHOR_STIFFNESS.clamp(self.stiffness * ratio * ratio * ratio)
    }
}

impl Scenario {
    /// The site, with the rig's posts after its own anchors. It has every anchor that a corner can name.
    pub fn site_with_posts(&self) -> Cow<'_, Site> {
        let mut site = Cow::Borrowed(&self.site);
        for post in &self.rig.posts {
            site.to_mut().anchors.push(post.anchor(&self.site.terrain, &self.tuning.posts));
        }
        site
    }
}

pub(super) fn check_posts(scenario: &Scenario, found: &mut Findings) {
    let Scenario { site, rig, tuning, .. } = scenario;
    let PostTuning { shortest, tallest, .. } = tuning.posts;
    if rig.posts.is_empty() {
        return;
    }
    found.repeats("rig.posts", "id", rig.posts.iter().map(|post| &post.id));
    let taken: BTreeSet<_> = site.anchors.iter().map(|anchor| folded(&anchor.id)).collect();
    for (index, post) in rig.posts.iter().enumerate() {
        let (path, id) = (format!("rig.posts[{index}]"), quoted(&post.id));
        let help = "give the post a name of its own, that a corner can ask for";
        if post.id.trim().is_empty() {
            found.add(&format!("{path}.id"), "it is empty".into(), help);
        } else if taken.contains(&folded(&post.id)) {
            found.add(&format!("{path}.id"), format!("the site has an anchor called {id}"), help);
        }
        if !post.is_in_range() {
            continue;
        }
        if !(shortest..=tallest).contains(&post.height) {
            found.add(
                &format!("{path}.height"),
                format!("posts are sold from {shortest} to {tallest} m, and not {} m", post.height),
                "choose another height, or change tuning.posts",
            );
        }
        if let Some(place) = in_the_way(post, &rig.posts[..index], site) {
            found.add(&path, format!("the post would stand {place}"), "move it");
        }
    }
}

/// Where `post` may not stand, if it does, worded to follow "would stand".
fn in_the_way(post: &RigPost, others: &[RigPost], site: &Site) -> Option<String> {
    let foot = post.foot();
    let top = site.terrain.height_at(foot) + post.height;
    let anchors = site.anchors.iter().map(|anchor| (&anchor.id, anchor.pos.xz()));
    let mut anchors = anchors.chain(others.iter().map(|other| (&other.id, other.foot())));
    let solid = site.solids.iter().find(|it| {
        it.rect().distance(foot) < ROOM && it.solid(&site.terrain, FOOTING).bottom < top + ROOM
    });

    if !Rect::YARD.contains(foot) {
        Some("outside the yard".into())
    } else if site.garden_bed.distance(foot) < FOOT {
        Some("in the garden bed".into())
    } else if let Some(solid) = solid {
        let how = if solid.rect().contains(foot) { "in" } else { "too near" };
        Some(format!("{how} the {}", if solid.kind.is_empty() { "building" } else { &solid.kind }))
    } else if site.trees.iter().any(|it| it.foot().distance(foot) < it.trunk_radius + ROOM) {
        Some("too near a tree".into())
    } else if let Some((id, _)) = anchors.find(|(_, at)| at.distance(foot) < ROOM) {
        Some(format!("too near the anchor {}", quoted(id)))
    } else {
        let ways =
            [("shed's door", site.shed_door), ("gate", site.gate), ("tools", site.player_start)];
        let (what, _) =
            ways.iter().find(|(_, at)| at.is_some_and(|it| it.distance(foot) < ROOM))?;
        Some(format!("in the way of the {what}"))
    }
}
