//! What can be wrong with a survey.

use chrono::Datelike;
use glam::Vec3;
use shades_contracts::core::{Declared, Finding, Findings, quoted};
use shades_contracts::game::{FOOTING, LEEWAY, Scenario, Span};
use shades_contracts::sail::SIDE_RANGE;
use shades_contracts::world::{Obstacle, Site};

use crate::survey::{
    Clock, Edge, FOOT, MARKS, Misclosure, SetOut, Support, Survey, SurveyCorner, Taped,
};

/// A tube that is wider than this many walls may buckle before it yields.
const SLENDEREST_TUBE: f32 = 60.0;

/// Where a problem of the yard that a survey stands for is in the survey. The first match counts.
const PLACES: [(&str, &str); 5] = [
    ("site.anchors", "corners"),
    ("site.terrain.slope", "corners"),
    ("rig.corners", "sides"),
    ("site.", ""),
    ("rig.", ""),
];

impl Survey {
    /// The yard that it stands for, or everything that is wrong with it.
    pub fn set_out(&self) -> Result<SetOut, Vec<Finding>> {
        let mut found = Findings::default();
        found.ranges("", self);
        // Places are held to their ranges later, on the yard's axes.
        found.list.retain(|it| !it.path.ends_with(".x") && !it.path.ends_with(".z"));
        let is_within_limits = found.list.iter().all(|it| it.path.contains(".post."));
        self.ask_about_feet(&mut found.list);
        for (index, corner) in self.corners.iter().enumerate() {
            check_post(corner, &format!("corners[{index}].post"), &mut found);
        }
        self.check_edge(&mut found);
        let clock = self.clock(&mut found);
        if !is_within_limits {
            return Err(found.list);
        }
        let checked = |taped| self.checked(taped, &clock);
        let set_out = match self.taped {
            Some(taped) => checked(taped),
            // Level tapes make the larger sail.
            None => {
                checked(Taped::EyeToEye).map(|smaller| checked(Taped::Level).unwrap_or(smaller))
            }
        };
        match set_out {
            Ok(set_out) if found.list.is_empty() => Ok(set_out),
            other => Err([found.list, other.err().unwrap_or_default()].concat()),
        }
    }

    fn checked(&self, taped: Taped, clock: &Clock) -> Result<SetOut, Vec<Finding>> {
        let set_out = self.place(taped, clock.clone()).map_err(|misclosure| {
            let path = match misclosure {
                Misclosure::Steep { tape: ..4, .. } => "sides",
                _ => "diagonals",
            };
            let (message, help) = (misclosure.to_string(), Some(self.way_to_close().into()));
            vec![Finding { path: path.into(), message, help }]
        })?;
        let problems: Vec<_> = set_out.scenario.problems().into_iter().map(in_the_survey).collect();
        let problems = if problems.is_empty() { self.clashes(&set_out.scenario) } else { problems };
        if problems.is_empty() { Ok(set_out) } else { Err(problems) }
    }

    /// Its solids and trees that stand where the sail or a post does, in the `yard` that it stands for.
    fn clashes(&self, yard: &Scenario) -> Vec<Finding> {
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
            let message = match ((0..4).find(holds), obstacle) {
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
        // A survey has no fence, so only what is inside a building counts. The usual bed is not its own.
        let is_given = |path: &str| {
            path.starts_with("site.trees") || self.garden_bed.is_some() && path == "site.garden_bed"
        };
        let indoors = yard
            .clashes()
            .into_iter()
            .filter(|it| is_given(&it.path) && it.message.contains("inside"));
        indoors.map(in_the_survey).collect()
    }

    fn way_to_close(&self) -> &'static str {
        let closes = |taped| self.place(taped, Clock::Solar).is_ok();
        if closes(Taped::Level) {
            "they do close if the tape was held level. If it was, set taped to \"level\""
        } else if closes(Taped::EyeToEye) {
            "they do close if the tape ran from eye to eye. If it did, set taped to \"eye to eye\""
        } else {
            "any of the six may be the wrong one, or a height. Tape them again, pulled tight"
        }
    }

    /// Adds the question to lengths that are out of range, if the sides would do as feet.
    fn ask_about_feet(&self, problems: &mut [Finding]) {
        let would_do = self.sides.iter().all(|side| SIDE_RANGE.contains(&(side * FOOT)));
        let is_of_length = |Finding { path, .. }: &&mut Finding| {
            ["sides", "diagonals"].contains(&path.as_str())
                || (path.starts_with("corners") && path.ends_with(".height"))
        };
        for problem in problems.iter_mut().filter(is_of_length).filter(|_| would_do) {
            problem.help = Some(format!("are these feet? Multiply each length by {FOOT}"));
        }
    }

    fn check_edge(&self, found: &mut Findings) {
        let as_soft_as_webbing = |&figure: &f32| figure <= Edge::Webbing.stiffness();
        if let (Some(Edge::Wire), Some(figure)) =
            (self.edge, self.fabric.edge_stiffness.filter(as_soft_as_webbing))
        {
            let message = format!("the edge is wire, but {figure} N is as soft as webbing");
            found.add("fabric.edge_stiffness", message, "leave the figure out, or give the wire's");
        }
    }

    fn clock(&self, found: &mut Findings) -> Clock {
        let fixed = self.utc_offset.map(|utc_offset| Clock::Fixed { utc_offset });
        let Some(name) = &self.time_zone else { return fixed.unwrap_or(Clock::Solar) };
        if fixed.is_some() {
            found.add("utc_offset", "there is a time_zone too".into(), "keep one of the two");
        }
        Clock::of_zone(name, Site::default().time.year() as i16).unwrap_or_else(|help| {
            found.add("time_zone", format!("there is no time zone called {}", quoted(name)), help);
            Clock::Solar
        })
    }
}

fn check_post(corner: &SurveyCorner, path: &str, found: &mut Findings) {
    let Some(tube) = corner.post.filter(Declared::is_in_range) else { return };
    if corner.on != Support::Post {
        let message = format!("this corner is on a {}, so it has no post", corner.on.name());
        found.add(path, message, "leave the post out, or put the corner on a post");
    } else if tube.diameter <= 2.0 * tube.wall {
        let message = format!("a {} mm tube cannot have a {} mm wall", tube.diameter, tube.wall);
        found.add(path, message, "give the outside diameter, and the thickness of the steel");
    } else if tube.diameter > SLENDEREST_TUBE * tube.wall {
        let message =
            format!("a wall under 1/{SLENDEREST_TUBE} of the diameter is too thin to judge");
        found.add(path, message, "leave the post out, to be told what it should be");
    }
}

fn in_the_survey(mut problem: Finding) -> Finding {
    if problem.path == "site.terrain.slope" {
        problem.message = format!("the ground's slope of {}", problem.message);
    } else if problem.path == "rig.corners" || problem.path.ends_with(".pos") {
        problem.help = Some("check the tapes and the heights, or move a fixing".into());
    }
    if let Some((there, here)) = PLACES.iter().find(|(there, _)| problem.path.starts_with(there)) {
        problem.path = problem.path.replacen(there, here, 1).replace(".pos", ".height");
    }
    problem.message =
        problem.message.replace("site.anchors", "corners").replace("site.solids", "solids");
    problem
}
