//! What is wrong with the yard that a survey stands for, in the survey's own terms.

use glam::Vec3;
use shades_contracts::core::{Finding, Findings};
use shades_contracts::game::{FOOTING, LEEWAY, Scenario, Span};
use shades_contracts::world::Obstacle;

use super::{MARKS, Support, Survey};

/// Where a problem of the yard that a survey stands for is in the survey. The first match counts.
const PLACES: [(&str, &str); 5] = [
    ("site.anchors", "corners"),
    ("site.terrain.slope", "corners"),
    ("rig.corners", "sides"),
    ("site.", ""),
    ("rig.", ""),
];

impl Survey {
    /// Its solids and trees that stand where the sail or a post does, in the `yard` that it stands for.
    pub(super) fn clashes(&self, yard: &Scenario) -> Vec<Finding> {
        let (mut found, spans) = (Findings::default(), Span::each_of(yard));
        for (obstacle, solid) in yard.site.obstacles(FOOTING) {
            let path = match obstacle {
                Obstacle::Structure(place) => format!("solids[{place}]"),
                Obstacle::Trunk(place) if place < self.trees.len() => format!("trees[{place}]"),
                _ => continue,
            };
            // A post may rise out of a deck or a planter, so it goes by its middle.
            let holds = |&place: &usize| {
                let (corner, eye) = (&self.corners[place], yard.site.anchors[place].pos);
                let drop = if corner.on == Support::Post { corner.height / 2.0 } else { 0.0 };
                [eye, eye - Vec3::Y * drop].iter().any(|&it| solid.distance(it).0 < -LEEWAY)
            };
            let is_pierced = spans.iter().any(|span| span.pierced_by(&solid).is_some());
            let message = match ((0..self.corners.len()).find(holds), obstacle) {
                // A strap goes round the trunk.
                (Some(place), Obstacle::Trunk(_)) if self.corners[place].on == Support::Tree => {
                    continue;
                }
                (Some(place), _) => format!("corner {} is inside it", MARKS[place]),
                (None, _) if is_pierced => "it stands through the sail".into(),
                _ => continue,
            };
            let help = "x and z are its middle, measured from A: x toward B, and z into the sail";
            found.add(&path, message, help);
        }
        if !found.list.is_empty() {
            return found.list;
        }
        // A survey has no fence, so only what is inside a building counts, and sails that foul each other.
        // The usual bed is not its own.
        let is_given = |path: &str| {
            path.starts_with("site.trees") || self.garden_bed.is_some() && path == "site.garden_bed"
        };
        let counts = |it: &Finding| {
            is_given(&it.path) && it.message.contains("inside") || it.message.contains("rig.sails")
        };
        yard.clashes().into_iter().filter(counts).map(in_the_survey).collect()
    }
}

pub(super) fn in_the_survey(mut problem: Finding) -> Finding {
    if problem.path == "site.terrain.slope" {
        problem.message = format!("the ground's slope of {}", problem.message);
    } else if problem.path.ends_with(".corners") || problem.path.ends_with(".pos") {
        problem.help = Some("check the tapes and the heights, or move a fixing".into());
    }
    if let Some((there, here)) = PLACES.iter().find(|(there, _)| problem.path.starts_with(there)) {
        problem.path = problem.path.replacen(there, here, 1).replace(".pos", ".height");
    }
    // That place is in the yard, which is not measured from A.
    let said = problem.message.split(", at x = ").next().unwrap_or_default();
    problem.message = said
        .replace("site.anchors", "corners")
        .replace("site.solids", "solids")
        .replace("rig.sails", "sails");
    problem
}
