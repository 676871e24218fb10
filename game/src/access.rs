//! Whether a rig's posts and defences leave the yard open to walk in.

use glam::{Vec2, Vec3Swizzles};
use shades_contracts::core::{Finding, Rect, quoted};
use shades_contracts::game::{Lanes, Scenario};
use shades_contracts::sail::{Rig, RigPost};
use shades_contracts::world::{Cell, World};

use crate::clearance::ground_in_the_way;
use crate::start::starting_spot;

/// A door, a gate or the bed has been reached from this near, m.
const NEAR: f32 = 0.75;

/// Everything that stops `scenario` being played: its own [problems](Scenario::problems), or else ground
/// that rises through a sail, and the first post or defence that cuts the shed off from the bed, the gate, the
/// tools or a rigged anchor.
pub fn problems_of(scenario: &Scenario, lanes: Lanes) -> Vec<Finding> {
    let problems = scenario.problems();
    if !problems.is_empty() {
        return problems;
    }
    ground_in_the_way(scenario).chain(barred_way(scenario, lanes)).collect()
}

/// Why the scenario's rig may not be put up: [`problems_of`] it, or else whatever passes through a sail.
pub fn problems_in_rigging(scenario: &Scenario, lanes: Lanes) -> Vec<Finding> {
    let problems = problems_of(scenario, lanes);
    if problems.is_empty() { scenario.rig_clashes() } else { problems }
}

/// Somewhere that must stay within reach of the shed.
struct Place {
    name: String,
    outline: Rect,
    reach: f32,
}

/// A post that nobody could walk to, or the first post or defence that cuts off a place which could be
/// reached with none.
fn barred_way(scenario: &Scenario, lanes: Lanes) -> Option<Finding> {
    let Scenario { site, rig, .. } = scenario;
    let stood = rig.posts.len() + rig.defences.len();
    if stood == 0 {
        return None;
    }
    let bare = (lanes.world)(site);
    let start = site.player_start.unwrap_or_else(|| starting_spot(&*bare, None));
    let door = site.shed_door.unwrap_or(start);
    let point = |name: &str, at: Vec2, reach| Place {
        name: name.into(),
        outline: Rect { x: at.x, z: at.y, w: 0.0, d: 0.0 },
        reach,
    };
    let mut places = vec![Place { name: "the bed".into(), outline: site.garden_bed, reach: NEAR }];
    places.extend(site.gate.map(|gate| point("the gate", gate, NEAR)));
    places.push(point("the tools", start, NEAR));
    let is_rigged = |id: &String| rig.all_corners().any(|corner| corner.anchor == *id);
    let anchors = &scenario.site_with_posts().anchors;
    places.extend(anchors.iter().filter(|anchor| is_rigged(&anchor.id)).map(|anchor| {
        let name = format!("the anchor {}", quoted(&anchor.id));
        point(&name, anchor.pos.xz(), scenario.tuning.work.reach)
    }));
    // What a yard has already walled off is no fault of a defence.
    let doorstep = Cell::nearest_free(door, &*bare)?;
    let reached = walkable_from(doorstep, &*bare);
    let is_beyond = |post: &RigPost| !point("", post.foot(), NEAR).is_near_any(&reached);
    if let Some(index) = rig.posts.iter().position(is_beyond) {
        return Some(Finding {
            path: format!("rig.posts[{index}]"),
            message: "the post would stand on ground that is fenced off".into(),
            help: Some("move it to where it can be walked to from the shed".into()),
        });
    }
    places.retain(|place| place.is_near_any(&reached));

    // The posts are stood first, and then the defences.
    let cut_off_by = |count: usize| {
        let posts = rig.posts[..count.min(rig.posts.len())].to_vec();
        let defences = rig.defences[..count - posts.len()].into();
        let rig = Rig { posts, defences, ..Rig::default() };
        let yard = Scenario { site: site.clone(), rig, ..Scenario::default() }.yard();
        let reached = walkable_from(doorstep, &*(lanes.world)(&yard));
        places.iter().find(|place| !place.is_near_any(&reached))
    };
    cut_off_by(stood)?;
    let (index, place) = (0..stood).find_map(|index| Some((index, cut_off_by(index + 1)?)))?;
    let (path, name, help) = match index.checked_sub(rig.posts.len()) {
        Some(at) => {
            (format!("rig.defences[{at}]"), &*rig.defences[at].model.name, "move it, or turn it,")
        }
        None => (format!("rig.posts[{index}]"), "post", "move it"),
    };
    Some(Finding {
        path,
        message: format!("the {name} would cut the shed off from {}", place.name),
        help: Some(format!("{help} to leave a way through")),
    })
}

impl Place {
    fn is_near_any(&self, spots: &[Vec2]) -> bool {
        spots.iter().any(|&spot| self.outline.distance(spot) <= self.reach)
    }
}

/// The centre of every cell that can be walked to.
fn walkable_from(start: Cell, world: &dyn World) -> Vec<Vec2> {
    let steps = start.steps_to_all(|cell| world.is_walkable(cell.centre()));
    Cell::all().filter(|cell| steps[cell.index()].is_some()).map(Cell::centre).collect()
}
