//! What can be wrong with the jobs, and with what is said, earned and heard in them.

use shades_contracts::audio::TEMPO_RANGE;
use shades_contracts::core::quoted;
use shades_contracts::game::Scenario;

use super::findings::{Findings, Known};
use crate::definition::{Definition, Job, Scene};

impl Definition {
    pub(super) fn check_story(&self, found: &mut Findings) {
        let fabrics = found.registry("fabrics", "name", &self.fabrics, |fabric| &fabric.name);
        let defences = found.registry("defences", "name", &self.defences, |model| &model.name);
        let props = found.registry("props", "id", &self.props, |prop| &prop.id);
        let people = found.registry("people", "id", &self.people, |person| &person.id);
        let dialogue = found.registry("dialogue", "id", &self.dialogue, |dialogue| &dialogue.id);
        let jobs = found.registry("jobs", "id", &self.jobs, |job| &job.id);
        found.registry("achievements", "id", &self.achievements, |achievement| &achievement.id);

        for (index, said) in self.dialogue.iter().enumerate() {
            found.refers(format!("dialogue[{index}].speaker"), &said.speaker, "person", &people);
            if said.lines.is_empty() {
                found.add(
                    format!("dialogue[{index}].lines"),
                    "there are none",
                    Some("add a line".into()),
                );
            }
        }
        for (index, job) in self.jobs.iter().enumerate() {
            let at = |field: &str| format!("jobs[{index}].{field}");
            found.refers(at("client"), &job.client, "person", &people);
            found.within(at("pay"), job.pay, 0.0, 1e6);
            found.within(at("heat"), job.heat, -50.0, 60.0);
            for (field, id) in [("brief", &job.brief), ("won", &job.won), ("lost", &job.lost)] {
                id.iter().for_each(|id| found.refers(at(field), id, "dialogue", &dialogue));
            }
            for (place, name) in job.fabrics.iter().enumerate() {
                found.refers(at(&format!("fabrics[{place}]")), name, "fabric", &fabrics);
            }
            for (place, name) in job.defences.iter().enumerate() {
                found.refers(at(&format!("defences[{place}]")), name, "defence", &defences);
            }
            for (place, placed) in job.props.iter().enumerate() {
                found.refers(at(&format!("props[{place}].prop")), &placed.prop, "prop", &props);
            }
            if !self.scenarios.contains_key(&job.scenario) {
                let message = format!("there is no scenario called {}", quoted(&job.scenario));
                found.add(at("scenario"), message, None);
            } else if self.earlier_in_the_yard_of(index).next().is_none()
                && let Some(scenario) = self.example_of(job)
            {
                self.check_yard(found, at("scenario"), &scenario);
            }
        }
        for (index, achievement) in self.achievements.iter().enumerate() {
            let path = format!("achievements[{index}].job");
            achievement.job.iter().for_each(|job| found.refers(path.clone(), job, "job", &jobs));
        }
        self.check_content(found, &people);
        found.refers("scenes.backdrop".into(), &self.scenes.backdrop, "job", &jobs);
        self.scenes
            .welcome
            .iter()
            .for_each(|id| found.refers("scenes.welcome".into(), id, "dialogue", &dialogue));
    }

    /// The jobs before the one at `index` that have its scenario and props. A yard is checked only once.
    pub fn earlier_in_the_yard_of(&self, index: usize) -> impl Iterator<Item = &Job> {
        let job = &self.jobs[index];
        self.jobs[..index].iter().filter(|it| it.scenario == job.scenario && it.props == job.props)
    }

    fn check_yard(&self, found: &mut Findings, path: String, scenario: &Scenario) {
        // Its rig is only an example, so a pack's tighter budget is not held against it. Its goods have
        // been checked already.
        let mut own = Scenario { budget: None, ..scenario.clone() };
        own.restock(Default::default());
        for problem in own.problems() {
            found.add(path.clone(), problem.to_string(), problem.help);
        }
        let cheapest =
            4.0 * self.hardware.iter().map(|hardware| hardware.cost).fold(f32::MAX, f32::min);
        if scenario.site.anchors.len() < 4 {
            found.add(path, "its site has fewer than four anchors, so no sail can be rigged", None);
        } else if let Some(budget) = scenario.budget.filter(|&budget| budget < cheapest) {
            found.add(
                path,
                format!("its budget of ${budget} buys no rig; the cheapest is ${cheapest}"),
                None,
            );
        }
    }

    pub(super) fn check_sound(&self, found: &mut Findings) {
        let jobs: Known<'_> = self.jobs.iter().map(|job| job.id.as_str()).collect();
        for (index, place) in self.sound.iter().enumerate() {
            let at = |field: &str| format!("sound[{index}].{field}");
            place.job.iter().for_each(|job| found.refers(at("job"), job, "job", &jobs));
            if place.job.is_some() && place.scene != Scene::Yard {
                found.add(
                    at("scene"),
                    "a job is heard only in its yard",
                    Some("use \"yard\"".into()),
                );
            }
            let mut earlier = self.sound[..index].iter();
            if let Some(first) =
                earlier.position(|it| (it.scene, &it.job) == (place.scene, &place.job))
            {
                found.add(at("scene"), format!("sound[{first}] is for the same place"), None);
            }
            if let Some(tempo) = place.music {
                found.within(at("music"), tempo, *TEMPO_RANGE.start(), *TEMPO_RANGE.end());
            }
        }
    }
}
