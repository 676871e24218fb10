//! Scenes that could not be: things inside solids, under the ground or outside the yard.
//!
//! The lanes can run such a scene, so that a recording of one still plays. Its figures mean nothing.

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::{Fouling, Scenario, Span};
use crate::core::{Finding, Findings, Footprint, Rect, Solid, quoted};
use crate::world::{Obstacle, Site};

/// Things may overlap by this much, since people measure to the nearest brick, m.
pub const LEEWAY: f32 = 0.1;
/// Below any ground that a site can have, m.
pub const FOOTING: f32 = -1000.0;
/// What is lower than this is a deck or a planter, m.
const LOWEST_BUILDING: f32 = 1.5;
/// What is thinner than this is a fence, which a gate may be in, m.
const THICKEST_FENCE: f32 = 0.5;
/// Debris can wait this far beyond the fence for the wind to bring it in, m.
const VERGE: f32 = 3.0;

impl Scenario {
    /// Everything that could not be where this scenario, which has no [problems](Self::problems), puts it.
    pub fn clashes(&self) -> Vec<Finding> {
        let mut scene = Scene::of(self);
        scene.check_bed();
        scene.check_anchors();
        scene.check_trees();
        scene.check_spots();
        scene.check_sails();
        scene.check_debris();
        scene.found.list
    }

    /// Those of its clashes that come of the choice of rig.
    pub fn rig_clashes(&self) -> Vec<Finding> {
        let mut scene = Scene::of(self);
        scene.check_sails();
        scene.found.list
    }
}

struct Scene<'a> {
    scenario: &'a Scenario,
    /// The site, whose anchors end with the rig's posts, and whose solids with the rig's defences.
    yard: Site,
    obstacles: Vec<(Obstacle, Solid)>,
    spans: Vec<Span>,
    found: Findings,
}

impl<'a> Scene<'a> {
    fn of(scenario: &'a Scenario) -> Self {
        let yard = scenario.yard();
        let (obstacles, spans) = (yard.obstacles(FOOTING), Span::each_of(scenario));
        Self { scenario, yard, obstacles, spans, found: Findings::default() }
    }

    /// The place among the rig's defences of `obstacle`, if it is one.
    fn defence(&self, obstacle: Obstacle) -> Option<usize> {
        let Obstacle::Structure(place) = obstacle else { return None };
        place.checked_sub(self.scenario.site.solids.len())
    }

    fn name(&self, obstacle: Obstacle) -> String {
        match (obstacle, self.defence(obstacle)) {
            (_, Some(place)) => format!("the {}", self.scenario.rig.defences[place].model.name),
            (Obstacle::Structure(place), _) => match self.yard.solids[place].kind.as_str() {
                "" => format!("site.solids[{place}]"),
                kind => format!("the {kind}"),
            },
            (Obstacle::Trunk(place), _) => match self.yard.trees[place].id.as_str() {
                "" => format!("the trunk of site.trees[{place}]"),
                id => format!("the trunk of {}", quoted(id)),
            },
            (Obstacle::Post(place), _) => {
                format!("the post {}", quoted(&self.yard.anchors[place].id))
            }
        }
    }

    /// The name of the first of the site's own obstacles that `holds`.
    fn first(&self, holds: impl Fn(Obstacle, &Solid) -> bool) -> Option<String> {
        let mut own = self.obstacles.iter().filter(|(it, _)| self.defence(*it).is_none());
        own.find(|(it, solid)| holds(*it, solid)).map(|(it, _)| self.name(*it))
    }

    /// The name of the first building whose outline `holds`. Plants can grow in a hedge or through a deck.
    fn building(&self, holds: impl Fn(Rect) -> bool) -> Option<String> {
        let place = self.scenario.site.solids.iter().position(|it| {
            let is_closed = it.clearance == 0.0 && it.porosity == 0.0;
            is_closed
                && it.height >= LOWEST_BUILDING
                && it.w.min(it.d) > THICKEST_FENCE
                && holds(it.rect())
        });
        place.map(|place| self.name(Obstacle::Structure(place)))
    }

    fn check_bed(&mut self) {
        let (path, bed) = ("site.garden_bed", self.yard.garden_bed);
        let beyond = bed.ends().map(|end| Rect::YARD.distance(end)).into_iter().fold(0.0, f32::max);
        if beyond > LEEWAY {
            self.found.add(
                path,
                format!("it reaches {beyond:.2} m outside the yard"),
                in_the_yard(),
            );
        }
        let overlaps = |it: Rect| {
            (bed.half() + it.half() - (bed.centre() - it.centre()).abs()).min_element()
                > 2.0 * LEEWAY
        };
        if let Some(solid) = self.building(overlaps) {
            self.found.add(path, format!("it is inside {solid}"), "move one of the two");
        }
    }

    fn check_anchors(&mut self) {
        let site = &self.scenario.site;
        for (place, anchor) in site.anchors.iter().enumerate() {
            let (pos, ground) = (anchor.pos, site.terrain.height_at(anchor.pos.xz()));
            let tree = site.trees.iter().position(|tree| anchor.tree.as_ref() == Some(&tree.id));
            let is_inside = |obstacle, solid: &Solid| {
                Some(obstacle) != tree.map(Obstacle::Trunk) && solid.distance(pos).0 < -LEEWAY
            };
            let is_off_its_tree = tree.map(|tree| &site.trees[tree]).is_some_and(|tree| {
                let limbs = tree.crown_radius.max(tree.trunk_radius) + 0.5;
                pos.y > tree.crown(&site.terrain)[1] || pos.xz().distance(tree.foot()) > limbs
            });
            let (wrong, help) = if pos.y < ground {
                let help =
                    format!("pos is [east, up, south], and the ground there is at y = {ground:.2}");
                (format!("{:.2} m under the ground", ground - pos.y), help)
            } else if Rect::YARD.distance(pos.xz()) > self.scenario.tuning.work.reach {
                ("out of reach outside the yard".into(), in_the_yard())
            } else if let Some(solid) = self.first(is_inside) {
                (format!("inside {solid}"), "move it out to the face that it is fixed to".into())
            } else if is_off_its_tree {
                ("in mid-air, clear of its tree".into(), "move it into the tree".into())
            } else {
                continue;
            };
            let message = format!("anchor {} is {wrong}", quoted(&anchor.id));
            self.found.add(&format!("site.anchors[{place}].pos"), message, help);
        }
    }

    fn check_trees(&mut self) {
        for (place, tree) in self.scenario.site.trees.iter().enumerate() {
            let is_round_it =
                |it| Footprint::Rect(it).distance(tree.foot()).0 < -tree.trunk_radius - LEEWAY;
            if let Some(solid) = self.building(is_round_it) {
                let path = format!("site.trees[{place}]");
                self.found.add(&path, format!("it grows inside {solid}"), "move one of the two");
            }
        }
    }

    /// The places where people stand.
    fn check_spots(&mut self) {
        let Scenario { site, street, .. } = self.scenario;
        let party = street.as_ref().and_then(|scene| scene.party.as_ref());
        for (path, spot) in [
            ("site.player_start", site.player_start),
            ("site.shed_door", site.shed_door),
            ("site.gate", site.gate),
            ("street.party.gather", party.map(|party| party.gather)),
        ] {
            let Some(spot) = spot else { continue };
            let feet = site.terrain.height_at(spot);
            let is_inside = |_, solid: &Solid| {
                let leeway = if path == "site.gate" { THICKEST_FENCE / 2.0 } else { LEEWAY };
                solid.bars_walker(feet) && solid.footprint.distance(spot).0 < -leeway
            };
            if Rect::YARD.distance(spot) > LEEWAY {
                self.found.add(path, format!("{spot} is outside the yard"), in_the_yard());
            } else if let Some(solid) = self.first(is_inside) {
                self.found.add(path, format!("{spot} is inside {solid}"), "move it to open ground");
            }
        }
    }

    fn check_sails(&mut self) {
        for sail in 0..self.spans.len() {
            self.check_piercing(sail);
            (0..sail).for_each(|other| self.check_fouling(sail, other));
        }
    }

    fn check_piercing(&mut self, sail: usize) {
        let (span, path) = (&self.spans[sail], self.scenario.rig.corners_path(sail));
        for (obstacle, solid) in &self.obstacles {
            // An anchor may be given at the heart of its trunk, for a strap that goes round it.
            let is_strapped = matches!(obstacle, Obstacle::Trunk(_))
                && span.ring().iter().any(|&anchor| solid.distance(anchor).0 < 0.0);
            let Some(at) = span.pierced_by(solid).filter(|_| !is_strapped) else { continue };
            let message = format!("{} stands through the sail, {}", self.name(*obstacle), spot(at));
            match self.defence(*obstacle) {
                Some(place) => {
                    self.found.add(&format!("rig.defences[{place}]"), message, "move it")
                }
                None => self.found.add(&path, message, "choose other anchors, or move it"),
            }
        }
    }

    fn check_fouling(&mut self, sail: usize, other: usize) {
        let (wrong, at) = match self.spans[sail].fouling(&self.spans[other]) {
            Some(Fouling::Crossing(at)) => ("passes through", at),
            Some(Fouling::Coinciding(at)) => ("lies in the same place as", at),
            None => return,
        };
        self.found.add(
            &self.scenario.rig.corners_path(sail),
            format!("this sail {wrong} rig.sails[{other}], {}", spot(at)),
            "hang one wholly above the other, or side by side",
        );
    }

    fn check_debris(&mut self) {
        let storm = &self.scenario.storm;
        let models = storm.models();
        for (place, spawn) in storm.debris.iter().enumerate() {
            let model = models.iter().find(|model| model.name == spawn.model);
            let Some((pos, model)) = spawn.pos.zip(model) else { continue };
            let ground = self.yard.terrain.height_at(pos.xz());
            // One that is partly in the ground is lifted on to it.
            let start = pos.with_y(pos.y.max(ground + model.r));
            let outside = pos.xz() - Rect::YARD.nearest(pos.xz());
            let is_coming_in = outside.dot(spawn.velocity.unwrap_or_default().xz()) < 0.0;
            let (wrong, help) = if pos.y + model.r < ground {
                let help =
                    format!("pos is [east, up, south], and the ground there is at y = {ground:.2}");
                ("under the ground".into(), help)
            } else if outside.abs().max_element() > VERGE && !is_coming_in {
                (
                    "outside the yard, and never comes in".into(),
                    "give it a velocity toward the yard".into(),
                )
            } else if let Some(solid) = self.first(|_, solid| solid.distance(start).0 < -LEEWAY) {
                (format!("inside {solid}"), "move it clear".into())
            } else if self.spans.iter().any(|span| span.within(start, model.r).is_some()) {
                ("in the sail's cloth".into(), format!("start it {} m clear of the cloth", model.r))
            } else {
                continue;
            };
            let message = format!("the {} starts {wrong}", model.name);
            self.found.add(&format!("storm.debris[{place}].pos"), message, help);
        }
    }
}

/// Where `point` is on a plan of the yard, in words.
pub fn spot(point: Vec3) -> String {
    // Adding zero drops the sign of a -0.
    let [x, z] = [point.x, point.z].map(|metres| (10.0 * metres).round() / 10.0 + 0.0);
    format!("at x = {x} and z = {z}")
}

fn in_the_yard() -> String {
    let Vec2 { x, y } = Rect::YARD.half();
    format!("the yard reaches {x} m east and west of the centre, and {y} m north and south")
}
